import { type Capability, isPath } from '../../../model/capabilities.js';
import { type Clause, originOf } from '../../../model/clauses.js';
import type { PermissionRule } from '../../../model/engine.js';
import { Examples } from '../../../model/examples.js';
import type { Workspace } from '../../../model/model.js';
import { insideWorkspace, liesOutside } from '../../../model/paths.js';
import { shownAction } from '../../../model/resource-kinds.js';
import { unique } from '../../../common/collections.js';
import { allOf, anyOf, EVERYTHING, type Language, not, NOTHING, without } from '../../../patterns/language.js';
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

/** What the preset holds of the commands that nearly every agent runs. All of it would overflow one `exclude`. */
const isEveryday = ({ match }: Wildcard) =>
  /^(git (status|diff|log|blame|branch|rev-parse|ls-files)\b|\w+$)/.test(match);

export function translate(workspace: Workspace, root: Node, capability: Capability): Translation {
  const { store } = workspace;
  const patterns = new V3Patterns(store, capability);
  const { rules: clauses, otherwise } = upgradedRules(store, root, capability, 'tools');
  const denies = clauses.filter(({ decision }) => decision === 'deny');
  const grants = clauses.filter((item) => item.decision === 'allow' && originOf(item));
  const isTrusted = grants.some(({ language }) => language === EVERYTHING);
  const preset = isTrusted ? undefined : grants.find(({ language }) => language === readOnlyShell(store));

  const denied = languagesOf(denies);
  const bound = anyOf([languagesOf(clauses), capability === 'fs_read' ? insideWorkspace(store) : NOTHING]);
  const allowed = grants.flatMap((entry) => (entry.source.kind === 'read-only' ? [] : patterns.within(entry, bound)));
  const kept = anyOf([
    patterns.languageOf(allowed),
    preset?.language ?? NOTHING,
    capability === 'fs_read' ? insideWorkspace(store) : NOTHING,
  ]);

  /** An exception has none of its own, so those become a second deny. */
  const allBut = (spared: Wildcard[]): Wildcard[] => [
    { match: '*', exclude: patterns.asExclusions(spared).slice(0, MOST_PATTERNS_IN_A_RULE) },
    ...spared.flatMap(({ match, exclude }) => exclude.filter((pattern) => `${pattern} *` !== match).map(plainWildcard)),
  ];
  const refusals = new Map(
    denies.map((entry) => {
      const spared = entry.exceptions.flatMap(({ language, origin }) =>
        patterns.within({ match: language, source: origin }, not(entry.language)),
      );
      return [entry, entry.exceptions.length > 0 ? allBut(spared) : patterns.around(entry, denied)];
    }),
  );
  for (const entry of isTrusted ? [] : otherwise)
    refusals.set(entry, allBut([...allowed, ...(preset ? patterns.within(preset, bound).filter(isEveryday) : [])]));

  const examples = new Examples(store, capability, workspace);
  const shiftOf = (entry: Clause, after: Shift['after'], ...languages: Language[]): Shift[] => {
    const source = originOf(entry);
    const resource = languages.reduce<string | undefined>((found, part) => found ?? examples.plain(part), undefined);
    return source && resource !== undefined ? [{ source, after, action: shownAction(capability, resource) }] : [];
  };
  const shifts = [
    ...grants.flatMap((entry) =>
      shiftOf(entry, otherwise.length > 0 ? 'deny' : 'ask', without(entry.language, anyOf([kept, denied]))),
    ),
    ...[...refusals].flatMap(([entry, wildcards]) => {
      const grown = without(patterns.languageOf(wildcards), denied);
      return shiftOf(entry, 'deny', allOf([grown, kept]), otherwise.length > 0 ? NOTHING : grown);
    }),
  ];

  const refused = [...refusals.values()].flat();
  // Kiro may drop a deny that lies outside the workspace. An allow of everything must then not take that path in.
  const outside = isPath(capability) ? refused.map(({ match }) => match).filter(liesOutside) : [];
  const inWorkspace = plainWildcard('./**');
  const reads =
    capability === 'fs_read' &&
    strings(root.get('tools')).some(({ text }) => offering(store, capability)(text) !== NOTHING);
  const allowing = isTrusted
    ? outside.length > 0
      ? [inWorkspace, { match: '*', exclude: unique(outside) }]
      : [EVERY_RESOURCE]
    : [...(reads ? [inWorkspace] : []), ...allowed];
  return { rules: [...patterns.rules('allow', allowing), ...patterns.rules('deny', refused)], shifts };
}
