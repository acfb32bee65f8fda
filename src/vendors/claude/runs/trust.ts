// Reads trust from a statement of any file. There, a word that is not understood is no cause for doubt unless it says what is trusted.
import type { TrustReader } from '../../../reach/loose/starts.js';
import type { RunOptions } from '../../../reach/starter.js';
import { isKnown } from '../../../shell/unknowns.js';
import { actionStart } from './action.js';
import { runOptionsIn, TRUST_FLAG } from './command.js';

const aboutTrust = (options: RunOptions | undefined): RunOptions | undefined =>
  options && {
    ...options,
    files: [],
    unresolved: options.unresolved.filter((word) => TRUST_FLAG.test(word) && !isKnown(word) && !options.trustsAllBy),
  };

export const CLAUDE_TRUST: TrustReader = {
  flag: TRUST_FLAG,
  inWords(words, flagsAloneCount) {
    if (!flagsAloneCount && !words.some((word) => word.includes('claude'))) return undefined;
    // The program may be named elsewhere, as where its flags are collected in a variable.
    const first = words.findIndex((word) => word.startsWith('-'));
    const isFlagList = words.slice(0, 2).some((word) => word.startsWith('-') || !isKnown(word));
    const hasFlag = isFlagList && words.some((word) => TRUST_FLAG.test(word));
    return aboutTrust(runOptionsIn(words) ?? (hasFlag ? runOptionsIn(['claude', ...words.slice(first)]) : undefined));
  },
  inAction: (uses, inputs) => Promise.resolve(aboutTrust(actionStart(uses, inputs)?.options)),
};
