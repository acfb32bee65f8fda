import type { Doubt } from '../access/model.js';
import { pairUp } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { capitalized, code } from '../common/text.js';
import { type Draft, locate, type Side } from './change.js';
import type { Context } from './context.js';

function draftOf({ path, content, reason, origin }: Doubt, side: Side): Draft {
  return {
    capability: 'file',
    direction: 'unknown',
    summary: `${code(origin.position.path)} cannot be judged`,
    detail: `${side === 'base' ? `On the base, ${reason}` : capitalized(reason)}.`,
    location: locate(origin, side),
    content: digest(path, content, side),
  };
}

/** `found` holds the other changes: a file that is already wider needs no second row. */
export function compareDoubts({ base, head }: Context, found: Draft[]): Draft[] {
  const { added, removed } = pairUp(base.doubts, head.doubts, ({ path, content }) => `${path}\0${content}`);
  const widened = new Set(found.filter(({ direction }) => direction === 'wider').map(({ location }) => location.path));
  const stillInDoubt = new Set(added.map(({ path }) => path));
  return [
    ...added
      .filter((doubt) => doubt.mayApply || !widened.has(doubt.origin.position.path))
      .map((doubt) => draftOf(doubt, 'head')),
    ...removed
      .filter((doubt) => doubt.mayApply && !stillInDoubt.has(doubt.path))
      .map((doubt) => draftOf(doubt, 'base')),
  ];
}
