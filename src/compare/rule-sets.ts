import { pairLone, pairUp, unique } from '../common/collections.js';
import type { Access } from '../model/agent.js';
import type { RuleSet } from '../model/model.js';
import { about, type Draft } from './change.js';
import type { Anchor, Context } from './context.js';
import { compareLadder, type Subject } from './ladder.js';
import { compareThroughLinks } from './links.js';

function compareVersions(
  context: Context,
  ruleSet: RuleSet,
  before: Access,
  after: Access,
  anchor: Anchor,
  shared?: Subject['shared'],
): Draft[] {
  const { holds, path, capabilities } = ruleSet;
  const subject = { key: `${holds.kind} ${path}`, before, after, anchor, capabilities, shared };
  return about({ kind: 'agents', where: holds }, [
    ...compareLadder(context, subject),
    ...compareThroughLinks(context, subject),
  ]);
}

const joined = (old: RuleSet, current: RuleSet): RuleSet => ({
  ...current,
  capabilities: unique([...old.capabilities, ...current.capabilities]),
});

export function compareRuleSets(context: Context): Draft[] {
  const { base, head } = context;
  return unique([...base.ruleSets, ...head.ruleSets].map(({ holds }) => holds.kind)).flatMap((kind) => {
    const ofKind = (ruleSets: RuleSet[]) => ruleSets.filter((ruleSet) => ruleSet.holds.kind === kind);
    const contentOf = (ruleSet: RuleSet) =>
      (base.ruleSets.includes(ruleSet) ? base : head).contentOf(ruleSet.origin.position.path);
    const { pairs, added, removed } = pairLone(
      pairUp(ofKind(base.ruleSets), ofKind(head.ruleSets), ({ path }) => path, contentOf),
    );
    return [
      ...pairs.flatMap(([old, current]) =>
        compareVersions(context, joined(old, current), old.access, current.access, [current.origin, 'head'], {
          before: old.baseline,
          after: current.baseline,
        }),
      ),
      ...added.flatMap((current) =>
        compareVersions(context, current, current.baseline, current.access, [current.origin, 'head']),
      ),
      ...removed.flatMap((old) => compareVersions(context, old, old.access, old.baseline, [old.origin, 'base'])),
    ];
  });
}
