// What shows in plain text that a script or a workflow may start a vendor's agent.
import { memoize, memoizeWeakly } from '../../common/collections.js';
import { type Closure, mayMention } from './closure.js';
import { mayPieceTogether, type Names } from './pieced-names.js';

export interface Signs extends Names {
  /** Matches the plain text of a script or a workflow that installs the program, or sets a variable that only it reads. */
  provision: RegExp;
}

const startsIn = memoizeWeakly((closure: Closure) =>
  memoize(
    (names: Names) =>
      (mayMention(closure, names.mentionHint ?? names.mention) && mayMention(closure, names.mention)) ||
      mayPieceTogether(closure.texts, names),
  ),
);

export const mayStart = (closure: Closure, names: Names): boolean => startsIn(closure)(names);

/** Where a job provides an agent, any module that its programs import may be the one that starts it. */
export const provides = ({ texts }: Pick<Closure, 'texts'>, vendors: readonly Signs[]): boolean =>
  texts.some((text) => !text.language && vendors.some(({ provision }) => text.matches(provision)));
