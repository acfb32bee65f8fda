// A run's access. The command line reads none of VS Code's settings, so its flags alone approve.
import { memoize } from '../../common/collections.js';
import type { Agent } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import { clause, type Clauses, type Listed, NO_ACCESS, NO_RULE, unlessOffered } from '../../model/clauses.js';
import { insideWorkspace } from '../../model/paths.js';
import { allOf, anyOf, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { matchDialect, pathDialect, wildcardDialect } from '../../policy/dialect.js';
import { unattended } from '../../reach/runs.js';
import type { AgentStart, RunOptions, Starter } from '../../reach/starter.js';
import { folderAndBelow } from '../kit/folders.js';
import { flagSource, starterOf, valuesOf } from '../kit/program.js';
import { offeredBy } from './agents.js';
import { ALLOW_ALL, PROGRAM } from './program.js';
import { BY_DEFAULT, urlsOf } from './resources.js';

const KINDS = new Map<string, Capability>([
  ['shell', 'shell'],
  ['write', 'fs_write'],
  ['read', 'fs_read'],
  ['url', 'web_fetch'],
  ['memory', 'context'],
]);

/** A rule is `kind` or `kind(argument)`. Any other kind is the name of a server. */
function namedBy(store: Store, rule: string, capability: Capability): Language {
  const [, kind = '', argument] = /^([^(]*)(?:\((.+)\))?/s.exec(rule) ?? [];
  if ((KINDS.get(kind) ?? 'mcp') !== capability) return NOTHING;
  if (capability === 'mcp') return wildcardDialect(store, `${kind}/${argument ?? '*'}`).language;
  if (argument === undefined || /^:?\*$/.test(argument)) return EVERYTHING;
  if (capability === 'shell') return matchDialect(store, `${argument.replace(/[: ]\*$/, '')} *`).language;
  return capability === 'web_fetch' ? urlsOf(store, argument) : pathDialect(store, argument).language;
}

/** Most things can be done by several tools, and then to exclude one takes nothing away. */
const excludedBy: typeof namedBy = (store, tool, capability) =>
  ['bash', 'web_fetch'].includes(tool) ? offeredBy(store, tool, capability) : NOTHING;

const entriesOfFlag = (options: RunOptions, flag: string) =>
  valuesOf(options, flag).flatMap((value) => value.match(/(?:\([^)]*\)|[^,\s])+/g) ?? []);

function clausesOf(store: Store, start: AgentStart, agent: Agent, capability: Capability): Clauses {
  const own = agent.access(capability);
  if (own === NO_ACCESS || capability === 'subagent') return own;
  const { options } = start;
  const listed = (flag: string, read: typeof namedBy): Listed[] =>
    entriesOfFlag(options, flag)
      .map((text) => ({ language: read(store, text, capability), origin: flagSource(start, flag, text) }))
      .filter(({ language }) => language !== NOTHING);
  const rules = (verb: string) => [
    ...listed(`--${verb}-tool`, namedBy),
    ...(capability === 'web_fetch' ? listed(`--${verb}-url`, urlsOf) : []),
  ];
  const openedBy = (setting: string) => [setting, ALLOW_ALL].flatMap((name) => valuesOf(options, name))[0];
  const allBy = capability === 'web_fetch' ? openedBy('urls') : options.trustsAllBy;
  const allowed = [
    ...rules('allow'),
    ...(allBy === undefined ? [] : [{ language: EVERYTHING, origin: flagSource(start, allBy) }]),
  ];
  const anyPathBy = openedBy('paths');
  const folders = [
    { language: insideWorkspace(store), origin: BY_DEFAULT },
    ...listed('--add-dir', folderAndBelow),
    ...(anyPathBy === undefined ? [] : [{ language: EVERYTHING, origin: flagSource(start, anyPathBy) }]),
  ];
  const within = capability === 'fs_write' ? anyOf(folders.map(({ language }) => language)) : EVERYTHING;
  const hasToolList = valuesOf(options, '--available-tools').length > 0;
  return [
    ...own.filter(({ decision }) => decision === 'absent'),
    ...(hasToolList ? [unlessOffered(listed('--available-tools', offeredBy))] : []),
    ...[...listed('--excluded-tools', excludedBy), ...rules('deny')].map(({ language, origin }) =>
      clause('deny', language, origin),
    ),
    ...(capability === 'fs_read' ? folders : allowed).map(({ language, origin }) =>
      clause('allow', allOf([language, within]), origin),
    ),
    NO_RULE,
  ];
}

export const COPILOT_STARTER: Starter = {
  ...starterOf(PROGRAM),
  accessIn: ({ store }, agent, start) =>
    memoize((capability: Capability) => clausesOf(store, start, agent, capability)),
  underFlags: (_store, _start, _engine, _capability, clauses) => unattended(clauses, [], () => false),
  shellTrustIn(store, options) {
    const rule = entriesOfFlag(options, '--allow-tool').find((text) => namedBy(store, text, 'shell') === EVERYTHING);
    return rule === undefined ? undefined : `--allow-tool ${rule}`;
  },
};
