// The hook that runs the guard. One entry in the settings sees every call, those of subagents too.
import { Refusal } from '../../../common/errors.js';
import { joinPath } from '../../../common/paths.js';
import { guardCommand, ownGuardIn } from '../../../model/own-guard.js';
import { END } from '../../../syntax/edit.js';
import type { Node } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import type { FileEdits, HookSite } from '../../../tools/repair/vendor-edits.js';
import { note } from '../../kit/note.js';
import { VENDOR_ID } from '../ids.js';
import { SETTINGS_PATH } from '../layout.js';
import { settingsRewriter } from './settings-rewriter.js';

const GROUPS = ['hooks', 'PreToolUse'];

const guardsIn = (settings: Rewriter): Node[] =>
  (settings.nodeAt(GROUPS)?.items ?? [])
    .flatMap((group) => group.get('hooks')?.items ?? [])
    .filter((hook) => ownGuardIn(hook.get('command')?.text));

/** A group goes with its last hook, whatever matcher it has. */
function withoutGuard(settings: Rewriter): Rewriter {
  const [hook] = guardsIn(settings);
  if (!hook) return settings;
  const isAlone = hook.parent?.items.length === 1;
  return withoutGuard(settings.prune(isAlone ? hook.keys.slice(0, -2) : hook.keys));
}

/** Whether a hook runs before every call, and is waited for. */
const seesAll = (hook: Node) =>
  ['', '*'].includes(hook.parent?.parent?.get('matcher')?.text ?? '') &&
  hook.get('type')?.text === 'command' &&
  hook.members.every(({ name }) => !['if', 'async', 'asyncRewake', 'args'].includes(name));

function refuseOtherShapes(settings: Rewriter): void {
  const [root, events, groups] = [[], ['hooks'], GROUPS].map((keys) => settings.nodeAt(keys));
  if (root?.isObject && (events?.isObject ?? true) && (!groups || Array.isArray(groups.value))) return;
  const reason = note('it must be an object, with an object under `hooks` and a list under `hooks.PreToolUse`');
  throw new Refusal({ kind: 'agent-unreadable', path: settings.document.file.path, reason });
}

/** It sets no time-out: a hook that times out lets the call through, and the default is ten minutes. */
function withGuard(settings: Rewriter, failsClosed: boolean): Rewriter {
  refuseOtherShapes(settings);
  const command = guardCommand({ vendor: VENDOR_ID, agent: undefined, engine: undefined, failsClosed });
  const [hook, ...others] = guardsIn(settings);
  if (!hook || others.length > 0 || !seesAll(hook))
    return withoutGuard(settings).set([...GROUPS, END], { matcher: '*', hooks: [{ type: 'command', command }] });
  return hook.get('command')?.text === command ? settings : settings.set([...hook.keys, 'command'], command);
}

export function guardHookFiles({ root, read }: HookSite, failsClosed: boolean | undefined): FileEdits {
  const path = joinPath(root, SETTINGS_PATH);
  const text = read(path);
  if (failsClosed !== undefined) return new Map([[path, withGuard(settingsRewriter(path, text), failsClosed).text]]);
  if (text === undefined || !text.includes('agent-fence')) return new Map();
  const settings = withoutGuard(settingsRewriter(path, text));
  return new Map([[path, settings.document.root?.members.length === 0 ? null : settings.text]]);
}
