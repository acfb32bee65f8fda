import type { Access, RuleSet } from '../access/model.js';
import { pairLone, pairUp, unique } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import { joinPath } from '../tree/tree.js';
import type { Draft } from './change.js';
import type { Context } from './context.js';
import { compareLadder, type Subject } from './ladder.js';

/** Ladder rows are worded for one agent, and these are about all of them. */
export const withSubject = (subject: string, draft: Draft): Draft => ({
  ...draft,
  summary: `${subject} ${draft.summary.replace(/^(no longer )?has /, '$1have ').replace(/^is (.*) it tries/, 'are $1 they try')}`,
});

function compareVersions(
  context: Context,
  ruleSet: RuleSet,
  before: Access,
  after: Access,
  anchor: Subject['anchor'],
): Draft[] {
  const { kind, path, capabilities, subject } = ruleSet;
  const drafts = compareLadder(context, { key: `${kind} ${path}`, before, after, anchor, capabilities });
  return drafts.map((draft) => withSubject(subject, draft));
}

export function compareRuleSets(context: Context): Draft[] {
  const { base, head } = context;
  return unique([...base.ruleSets, ...head.ruleSets].map(({ kind }) => kind)).flatMap((kind) => {
    const ofKind = (ruleSets: RuleSet[]) => ruleSets.filter((ruleSet) => ruleSet.kind === kind);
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
  const anchor: Subject['anchor'] =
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
  const lift = {
    wider: 'files that were hidden can be read',
    narrower: 'more files are hidden from agents',
    unknown: 'the ignore files cannot be compared',
  };
  return drafts.map((draft) => ({
    ...draft,
    summary: draft.severity === 'high' ? 'secrets that were hidden can be read' : lift[draft.direction],
  }));
}
