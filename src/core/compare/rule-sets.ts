import type { Access, RuleSet } from '../access/model.js';
import { pairLone, pairUp, unique } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import { joinPath } from '../common/paths.js';
import { about, type Draft } from './change.js';
import type { Anchor, Context } from './context.js';
import { compareLadder } from './ladder.js';

function compareVersions(context: Context, ruleSet: RuleSet, before: Access, after: Access, anchor: Anchor): Draft[] {
  const { holds, path, capabilities } = ruleSet;
  const drafts = compareLadder(context, { key: `${holds.kind} ${path}`, before, after, anchor, capabilities });
  return about({ kind: 'agents', where: holds }, drafts);
}

export function compareRuleSets(context: Context): Draft[] {
  const { base, head } = context;
  return unique([...base.ruleSets, ...head.ruleSets].map(({ holds }) => holds.kind)).flatMap((kind) => {
    const ofKind = (ruleSets: RuleSet[]) => ruleSets.filter((ruleSet) => ruleSet.holds.kind === kind);
    const { pairs, added, removed } = pairLone(
      pairUp(ofKind(base.ruleSets), ofKind(head.ruleSets), ({ path }) => path),
    );
    return [
      ...pairs.flatMap(([old, current]) =>
        compareVersions(context, current, old.access, current.access, [current.origin, 'head']),
      ),
      ...added.flatMap((current) =>
        compareVersions(context, current, current.baseline, current.access, [current.origin, 'head']),
      ),
      ...removed.flatMap((old) => compareVersions(context, old, old.access, old.baseline, [old.origin, 'base'])),
    ];
  });
}

export function compareHiddenPaths(context: Context): Draft[] {
  const { base, head } = context;
  const versions = (workspace: typeof base) =>
    workspace.ignoreFiles.map((path) => [path, workspace.contentOf(joinPath(workspace.root, path))]).join();
  if (versions(base) === versions(head)) return [];
  const changed = head.ignoreFiles.find(
    (path) => base.contentOf(joinPath(base.root, path)) !== head.contentOf(joinPath(head.root, path)),
  );
  const anchor: Anchor =
    changed === undefined
      ? [fileOrigin(joinPath(base.root, base.ignoreFiles[0] ?? '')), 'base']
      : [fileOrigin(joinPath(head.root, changed)), 'head'];
  const drafts = compareLadder(context, {
    key: 'hidden',
    before: base.hidden,
    after: head.hidden,
    anchor,
    capabilities: ['fs_read'],
  });
  return about({ kind: 'hidden-files' }, drafts);
}
