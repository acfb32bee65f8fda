// The order in which Claude Code decides a call: deny, then ask, then allow, then the mode.
import { type Clause, clause, type Clauses, type Decision, NO_RULE, originOf } from '../../../model/clauses.js';
import { insideWorkspace, outsideWorkspace } from '../../../model/paths.js';
import { anyOf, EVERYTHING, type Language, NOTHING, without } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { written } from '../../../syntax/node.js';
import { folderAndBelow } from '../../kit/folders.js';
import { because } from '../../kit/note.js';
import * as builtIn from './built-in.js';
import type { Governed } from './offer.js';
import { commandDialect } from './patterns.js';
import { promptIn, Ruled } from './ruled.js';
import { type Mode, modeOf, type Setup } from './setup.js';

const REASONS = {
  readOnly: because('Claude Code runs read-only commands without asking.'),
  critical: because('No rule approves the removal of the working folder, the home folder or a top-level one.'),
  inside: because('Claude Code reads the workspace without asking.'),
  protects: because('Claude Code protects this path, and no allow rule lifts that.'),
  delegates: because('Claude Code starts a subagent without asking.'),
};

const INSTEAD_OF_ASKING: Partial<Record<Mode['name'], Decision>> = {
  auto: 'evaluate',
  dontAsk: 'deny',
  bypassPermissions: 'allow',
};

/** What the mode makes of a prompt that no rule asked for. */
function underMode(setup: Setup, prompt: Clause): Clause {
  const mode = modeOf(setup);
  const decision = mode && INSTEAD_OF_ASKING[mode.name];
  return mode && decision ? clause(decision, prompt.match, mode.origin) : prompt;
}

function whereNoRuleFits(setup: Setup): Clause[] {
  const [mode, rest] = [modeOf(setup), underMode(setup, NO_RULE)];
  if (rest !== NO_RULE) return [rest];
  // An agent's mode that brings prompts back is their cause.
  return mode?.name === 'default' && setup.mode?.name === 'dontAsk' ? [clause('ask', EVERYTHING, mode.origin)] : [];
}

function ifEditsAreAccepted(setup: Setup, language: Language): Clause[] {
  const mode = modeOf(setup);
  return mode?.name === 'acceptEdits' || mode?.name === 'auto' ? [clause('allow', language, mode.origin)] : [];
}

const except = (clauses: Clause[], spared: Language) =>
  clauses.map((item) => ({ ...item, language: without(item.language, spared) }));

const furtherFolders = ({ store, setup }: Ruled) =>
  setup.folders.map(({ path, origin }) => ({ language: folderAndBelow(store, path), origin }));

const inFurtherFolders = (ruled: Ruled) =>
  furtherFolders(ruled).map(({ language, origin }) => clause('allow', language, origin));

function blockedOutside(ruled: Ruled, capability: 'fs_read' | 'fs_write'): Clause[] {
  const origin = ruled.setup.blocks[capability];
  return origin ? [clause('deny', outsideWorkspace(ruled.store), origin, furtherFolders(ruled))] : [];
}

function inSandbox({ store, setup: { sandbox } }: Ruled): Clause[] {
  if (!sandbox) return [];
  const excluded = sandbox.excluded.map((entry) => ({
    language: commandDialect(store, entry.text).language,
    origin: written(entry),
  }));
  return [clause('allow', EVERYTHING, sandbox.origin, excluded)];
}

function shell(ruled: Ruled): Clause[] {
  const { store, setup } = ruled;
  const [bareAsks, allows] = [ruled.bare('ask'), ruled.withPattern('allow')];
  const hasWildcard = (item: Clause) => originOf(item)?.pattern?.includes('*');
  const critical = clause(promptIn(setup), builtIn.criticalRemovals(store), REASONS.critical);
  return [
    ...ruled.all('deny'),
    ...ruled.withPattern('ask'),
    modeOf(setup)?.name === 'auto' ? underMode(setup, critical) : critical,
    // The sandbox approves past a bare ask. Without one it comes last, so that a rule which fits is named first.
    ...(bareAsks.length > 0 ? [...inSandbox(ruled), ...bareAsks] : []),
    clause('allow', builtIn.readOnlyCommands(store), REASONS.readOnly),
    ...ruled.bare('allow'),
    ...allows.filter((item) => !hasWildcard(item)),
    ...except(allows.filter(hasWildcard), builtIn.commandsThatStartOthers(store)),
    ...ifEditsAreAccepted(setup, builtIn.fileCommands(store)),
    ...(bareAsks.length > 0 ? [] : inSandbox(ruled)),
  ];
}

function write(ruled: Ruled): Clause[] {
  const { store, setup } = ruled;
  const protectedPaths = anyOf([builtIn.protectedPaths(store), builtIn.ownFolder(store)]);
  const inside = ifEditsAreAccepted(setup, insideWorkspace(store));
  return [
    ...ruled.all('deny'),
    // What may not be read may not be edited, except as a notebook.
    ...except(
      ruled.withPattern('deny', ['Read']),
      ruled.live.includes('NotebookEdit') ? builtIn.notebooks(store) : NOTHING,
    ),
    ...blockedOutside(ruled, 'fs_write'),
    ...ruled.all('ask'),
    underMode(setup, clause('forcedAsk', protectedPaths, REASONS.protects)),
    ...ruled.all('allow'),
    ...(inside.length > 0 ? [...inside, ...inFurtherFolders(ruled)] : []),
  ];
}

const read = (ruled: Ruled): Clause[] => [
  ...ruled.all('deny'),
  ...blockedOutside(ruled, 'fs_read'),
  ...ruled.all('ask'),
  clause('allow', insideWorkspace(ruled.store), REASONS.inside),
  ...inFurtherFolders(ruled),
  ...ruled.all('allow'),
];

const delegate = (ruled: Ruled): Clause[] => [
  ...ruled.all('deny'),
  ...ruled.all('ask'),
  clause('allow', EVERYTHING, REASONS.delegates),
];

const byRulesOnly = (ruled: Ruled): Clause[] => [...ruled.all('deny'), ...ruled.all('ask'), ...ruled.all('allow')];

const ORDERS: Partial<Record<Governed, typeof shell>> = { shell, fs_write: write, fs_read: read, subagent: delegate };

/** `offered` are the capability's tools that the agent has. */
export function clausesOf(store: Store, setup: Setup, capability: Governed, offered: readonly string[]): Clauses {
  const clauses = (ORDERS[capability] ?? byRulesOnly)(new Ruled(store, setup, capability, offered));
  return [...clauses, ...whereNoRuleFits(setup)];
}
