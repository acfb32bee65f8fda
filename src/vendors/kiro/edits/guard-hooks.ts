// The hooks that run the guard: one file for V3, and one hook inside each agent that V2 loads.
import { Refusal } from '../../../common/errors.js';
import { joinPath } from '../../../common/paths.js';
import { refusal } from '../../../model/config-file.js';
import { guardCommand, isSafeInCommand, ownGuardIn } from '../../../model/own-guard.js';
import { END } from '../../../syntax/edit.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import { GUARD_HOOK_PATH } from '../files/formats.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { rewriterOf } from './agent-rewriter.js';

/** The first call of a session reads the workspace, and a hook that times out lets the call through. */
const TIMEOUT_SECONDS = 60;

const guardHook = (failsClosed: boolean) => ({
  name: 'agent-fence',
  trigger: 'PreToolUse',
  action: { type: 'command', command: guardCommand({ agent: undefined, engine: undefined, failsClosed }) },
  timeout: TIMEOUT_SECONDS,
});

const hookFileText = (failsClosed: boolean) =>
  `${JSON.stringify({ version: 'v1', hooks: [guardHook(failsClosed)] }, null, 2)}\n`;

const LIST = ['hooks', 'preToolUse'];

const indexOfGuard = (agent: Rewriter) =>
  agent.nodeAt(LIST)?.items.findIndex((hook) => ownGuardIn(hook.get('command')?.text)) ?? -1;

/** V3 runs this hook as well as the one in the hook file. It is limited to V2, so that no call is judged twice. */
function withGuardHook(agent: Rewriter, id: string, failsClosed: boolean): Rewriter {
  if (!isSafeInCommand(id)) throw new Refusal({ kind: 'id-unsafe-in-hook', id });
  const [index, command] = [indexOfGuard(agent), guardCommand({ agent: id, engine: 'v2', failsClosed })];
  if (index < 0) return agent.set([...LIST, END], { command, timeout_ms: TIMEOUT_SECONDS * 1000 });
  return agent.nodeAt([...LIST, index, 'command'])?.text === command
    ? agent
    : agent.set([...LIST, index, 'command'], command);
}

function withoutGuardHook(agent: Rewriter): Rewriter {
  const index = indexOfGuard(agent);
  return index < 0 ? agent : withoutGuardHook(agent.prune([...LIST, index]));
}

/** A file that holds other hooks or keys too keeps them. */
function editedHookFile(workspace: KiroWorkspace, failsClosed: boolean | undefined): string | null {
  const existing = workspace.files.find(({ name }) => name === GUARD_HOOK_PATH);
  if (!existing) return failsClosed === undefined ? null : hookFileText(failsClosed);
  const file = existing.loaded && rewriterOf(existing);
  if (!file)
    throw new Refusal({
      kind: 'agent-unreadable',
      path: existing.source.path,
      reason: refusal(existing.problems)?.reason ?? existing.unreadable ?? { kind: 'not-loaded' },
    });

  const hooks = file.nodeAt(['hooks'])?.items ?? [];
  const index = hooks.findIndex((hook) => ownGuardIn(hook.get('action')?.get('command')?.text));
  if (failsClosed === undefined) {
    if (index < 0) return file.text;
    const holdsNothingElse = hooks.length === 1 && file.document.root?.members.length === 2;
    return holdsNothingElse ? null : file.delete(['hooks', index]).text;
  }
  const fresh = guardHook(failsClosed);
  if (index < 0) return file.set(['hooks', END], fresh).text;
  for (const key of ['matcher', 'enabled']) file.delete(['hooks', index, key]);
  return file.set(['hooks', index, 'action', 'command'], fresh.action.command).text;
}

/** The files of a workspace as they must be for the guard to run. With no `failsClosed`, for it not to. */
export function guardHookFiles(workspace: KiroWorkspace, failsClosed: boolean | undefined): Map<string, string | null> {
  const files = new Map([[joinPath(workspace.root, GUARD_HOOK_PATH), editedHookFile(workspace, failsClosed)]]);
  for (const { file, id, outcomes } of workspace.agentFiles) {
    const agent = outcomes.v2?.agent && rewriterOf(file);
    if (agent)
      files.set(
        file.source.path,
        (failsClosed === undefined ? withoutGuardHook(agent) : withGuardHook(agent, id, failsClosed)).text,
      );
  }
  return files;
}
