import { unique } from '../../../common/collections.js';
import { type Capability, isPath } from '../../../model/capabilities.js';
import { type Clause, originOf } from '../../../model/clauses.js';
import type { PermissionRule } from '../../../model/engine.js';
import { Examples } from '../../../model/examples.js';
import type { Workspace } from '../../../model/model.js';
import { insideWorkspace, liesOutside } from '../../../model/paths.js';
import { shownAction } from '../../../model/resource-kinds.js';
import { allOf, anyOf, EVERYTHING, type Language, not, NOTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { plainWildcard, type Wildcard } from '../../../patterns/to-wildcards.js';
import { type Node, strings } from '../../../syntax/node.js';
import type { Shift } from '../../../tools/repair/vendor-edits.js';
import { readOnlyShell } from '../engines/v3/built-in-rules.js';
import { offering } from '../engines/v3/tools.js';
import { upgradedRules } from '../engines/v3/upgrade.js';
import { EVERY_RESOURCE, MOST_PATTERNS_IN_A_RULE, V3Patterns } from './v3-patterns.js';

// One capability of a V2 agent as V3 rules, with each entry that they do not say exactly.

export interface Translation {
  rules: PermissionRule[];
  shifts: Shift[];
}

const languagesOf = (clauses: Clause[]) => anyOf(clauses.map(({ language }) => language));

/** The commands of the read-only preset that nearly every agent runs. The whole preset would overflow one `exclude`. */
const isEveryday = ({ match }: Wildcard) =>
  /^(git (status|diff|log|blame|branch|rev-parse|ls-files)\b|\w+$)/.test(match);

const IN_WORKSPACE = plainWildcard('./**');

/** What V2's lists say of one capability. */
interface V2Access {
  denies: Clause[];
  denied: Language;
  grants: Clause[];
  /** Whether the whole tool is trusted. */
  isTrusted: boolean;
  /** The clause of `autoAllowReadonly`, which V3 has a preset for. */
  preset: Clause | undefined;
  /** The clause of `denyByDefault`. */
  otherwise: Clause[];
  /** What is allowed with no rule. */
  builtIn: Language;
  /** What a new allow may take in: all that is allowed now, and all that stays denied anyway. */
  bound: Language;
}

function v2AccessOf(store: Store, root: Node, capability: Capability): V2Access {
  const { rules, otherwise } = upgradedRules(store, root, capability, 'tools');
  const denies = rules.filter(({ decision }) => decision === 'deny');
  const grants = rules.filter((item) => item.decision === 'allow' && originOf(item));
  const isTrusted = grants.some(({ language }) => language === EVERYTHING);
  const preset = isTrusted ? undefined : grants.find(({ language }) => language === readOnlyShell(store));
  const builtIn = capability === 'fs_read' ? insideWorkspace(store) : NOTHING;
  const bound = anyOf([languagesOf(rules), builtIn]);
  return { denies, denied: languagesOf(denies), grants, isTrusted, preset, otherwise, builtIn, bound };
}

/**
 * Denies everything but `spared`. An `exclude` cannot have exceptions, so those of `spared` become denies of their own.
 */
const denyAllBut = (patterns: V3Patterns, spared: Wildcard[]): Wildcard[] => [
  { match: '*', exclude: patterns.asExclusions(spared).slice(0, MOST_PATTERNS_IN_A_RULE) },
  ...spared.flatMap(({ match, exclude }) => exclude.filter((pattern) => `${pattern} *` !== match).map(plainWildcard)),
];

/** For each entry that refuses something, patterns that refuse at least as much. */
function refusalsOf(patterns: V3Patterns, old: V2Access, allowed: Wildcard[]): Map<Clause, Wildcard[]> {
  const refusals = new Map<Clause, Wildcard[]>();
  for (const entry of old.denies) {
    const spared = entry.exceptions.flatMap(({ language, origin }) =>
      patterns.within({ match: language, source: origin }, not(entry.language)),
    );
    refusals.set(
      entry,
      entry.exceptions.length > 0 ? denyAllBut(patterns, spared) : patterns.around(entry, old.denied),
    );
  }
  for (const entry of old.isTrusted ? [] : old.otherwise) {
    const everyday = old.preset ? patterns.within(old.preset, old.bound).filter(isEveryday) : [];
    refusals.set(entry, denyAllBut(patterns, [...allowed, ...everyday]));
  }
  return refusals;
}

/** The entries whose translation allows less or denies more, each with an example. */
function shiftsOf(
  workspace: Workspace,
  capability: Capability,
  old: V2Access,
  grants: Map<Clause, Wildcard[]>,
  refusals: Map<Clause, Wildcard[]>,
): Shift[] {
  const examples = new Examples(workspace.store, capability, workspace);
  const patterns = new V3Patterns(workspace.store, capability);
  const allowed = patterns.languageOf([...grants.values()].flat());
  const allowedNow = anyOf([allowed, old.preset?.language ?? NOTHING, old.builtIn]);
  const settled = anyOf([allowedNow, old.denied]);
  const deniesByDefault = old.otherwise.length > 0;
  const shiftOf = (entry: Clause, after: Shift['after'], resource: string | undefined): Shift[] => {
    const source = originOf(entry);
    return source && resource !== undefined ? [{ source, after, action: shownAction(capability, resource) }] : [];
  };
  return [
    ...[...grants].flatMap(([entry, wildcards]) => {
      const lost = patterns.beyond(entry.language, settled, patterns.languageOf(wildcards));
      return shiftOf(entry, deniesByDefault ? 'deny' : 'ask', examples.plain(lost));
    }),
    ...[...refusals].flatMap(([entry, wildcards]) => {
      const grown = patterns.beyond(patterns.languageOf(wildcards), old.denied, entry.language);
      const wasAllowed = examples.plain(allOf([grown, allowedNow]));
      return shiftOf(entry, 'deny', wasAllowed ?? (deniesByDefault ? undefined : examples.plain(grown)));
    }),
  ];
}

/** Kiro may drop a deny that lies outside the workspace, so an allow of everything must leave such paths out. */
function allowsOfTrustedTool(capability: Capability, refused: Wildcard[]): Wildcard[] {
  const outside = isPath(capability) ? refused.map(({ match }) => match).filter(liesOutside) : [];
  return outside.length > 0 ? [IN_WORKSPACE, { match: '*', exclude: unique(outside) }] : [EVERY_RESOURCE];
}

export function translate(workspace: Workspace, root: Node, capability: Capability): Translation {
  const { store } = workspace;
  const patterns = new V3Patterns(store, capability);
  const old = v2AccessOf(store, root, capability);
  const grants = new Map(
    old.grants.map((entry) => [entry, entry.source.kind === 'read-only' ? [] : patterns.within(entry, old.bound)]),
  );
  const allowed = [...grants.values()].flat();
  const refusals = refusalsOf(patterns, old, allowed);
  const refused = [...refusals.values()].flat();

  const reads =
    capability === 'fs_read' &&
    strings(root.get('tools')).some(({ text }) => offering(store, capability)(text) !== NOTHING);
  const listed = reads ? [IN_WORKSPACE, ...allowed] : allowed;
  const allowing = old.isTrusted ? allowsOfTrustedTool(capability, refused) : listed;
  return {
    rules: [...patterns.rules('allow', allowing), ...patterns.rules('deny', refused)],
    shifts: shiftsOf(workspace, capability, old, grants, refusals),
  };
}
