import { pairUp, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { type Doubt, rosterOf } from '../model/model.js';
import { type Draft, locate } from './change.js';
import type { Context } from './context.js';
import type { Side } from './difference.js';

function draftOf({ path, content, reason, origin }: Doubt, side: Side): Draft {
  return {
    capability: 'file',
    direction: 'unknown',
    what: { kind: 'doubt', path: origin.position.path, side, reason },
    location: locate(origin, side),
    content: digest(path, content, side),
  };
}

/** Ids that now lead elsewhere, which matters if a file that cannot be read names one: their file went or moved, or they became the default. */
function openedIds({ base, head }: Context): string[] {
  const left = base.rosters.flatMap((roster) =>
    [...roster.agents]
      .filter(([id, { path }]) => rosterOf(head, roster.engine)?.agents.get(id)?.path !== path)
      .map(([id]) => id),
  );
  const chosen = head.defaultAgent?.id;
  return unique([...left, ...(chosen !== undefined && chosen !== base.defaultAgent?.id ? [chosen] : [])]);
}

function mayTakeOver(doubt: Doubt, ids: string[]): Draft {
  return {
    ...draftOf(doubt, 'head'),
    what: { kind: 'doubt', path: doubt.origin.position.path, side: 'head', reason: doubt.reason, ids },
    content: digest(doubt.path, doubt.content, ids),
  };
}

/** `found` holds the other changes: a file that is already wider needs no second row. */
export function compareDoubts(context: Context, found: Draft[]): Draft[] {
  const { base, head } = context;
  const { pairs, added, removed } = pairUp(base.doubts, head.doubts, ({ path, content }) => `${path}\0${content}`);
  const widened = new Set(found.filter(({ direction }) => direction === 'wider').map(({ location }) => location.path));
  const stillInDoubt = new Set(added.map(({ path }) => path));
  const ids = openedIds(context);
  return [
    ...pairs.filter(([, doubt]) => doubt.mayNameAgents && ids.length > 0).map(([, doubt]) => mayTakeOver(doubt, ids)),
    ...added
      .filter((doubt) => doubt.mayApply || !widened.has(doubt.origin.position.path))
      .map((doubt) => draftOf(doubt, 'head')),
    ...removed
      .filter((doubt) => doubt.mayApply && !stillInDoubt.has(doubt.path))
      .map((doubt) => draftOf(doubt, 'base')),
  ];
}
