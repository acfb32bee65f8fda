// The hooks that run the guard: one file for V3, and one hook inside each agent that V2 loads.
import { guardCommand, isSafeInCommand, ownGuardIn } from '../../../model/own-guard.js';
import { Refusal } from '../../../common/errors.js';
import { joinPath } from '../../../common/paths.js';
import { itemsAt, jsonIn, textAt } from '../../../common/records.js';
import { END } from '../../../syntax/edit.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import { refusal } from '../files/config-file.js';
import { GUARD_HOOK_PATH } from '../files/formats.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { rewriterOf } from './agent-rewriter.js';

/** The first call of a session reads the workspace, and a hook that times out lets the call through. */
const TIMEOUT_SECONDS = 60;

function hookFileText(failsClosed: boolean): string {
  const command = guardCommand({ agent: undefined, engine: undefined, failsClosed });
  const hook = {
    name: 'agent-fence',
    trigger: 'PreToolUse',
    action: { type: 'command', command },
    timeout: TIMEOUT_SECONDS,
  };
  return `${JSON.stringify({ version: 'v1', hooks: [hook] }, null, 2)}\n`;
}

const LIST = ['hooks', 'preToolUse'];

const indexOfGuard = (agent: Rewriter) =>
  agent.nodeAt(LIST)?.items.findIndex((hook) => ownGuardIn(hook.get('command')?.text)) ?? -1;

/** V3 converts this hook and runs it beside the file's, so it names its engine, and each call is judged once. */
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

/** A file that holds other hooks too keeps them. */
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
  if (failsClosed === undefined)
    return index < 0 ? file.text : hooks.length === 1 ? null : file.delete(['hooks', index]).text;
  const [fresh] = itemsAt(jsonIn(hookFileText(failsClosed)), 'hooks');
  if (index < 0) return file.set(['hooks', END], fresh).text;
  for (const key of ['matcher', 'enabled']) file.delete(['hooks', index, key]);
  return file.set(['hooks', index, 'action', 'command'], textAt(fresh, 'action', 'command')).text;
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
