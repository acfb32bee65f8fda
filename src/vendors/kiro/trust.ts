// Reads trust from a statement of any file. There, a word that is not understood is no cause for doubt unless it says what is trusted.
import { parseRunFlags } from '../../reach/flags.js';
import type { TrustReader } from '../../reach/loose/starts.js';
import type { RunOptions } from '../../reach/starter.js';
import { isKnown } from '../../shell/unknowns.js';
import { FLAGS, runOptionsIn } from './runs/command.js';

const TRUST_FLAG = /--trust-(all-)?tools(?![\w-])/;

const aboutTrust = (options: RunOptions | undefined): RunOptions | undefined =>
  options && {
    ...options,
    unresolved: options.unresolved.filter((word) => TRUST_FLAG.test(word) && !isKnown(word) && !options.trustsAllBy),
  };

export const KIRO_TRUST: TrustReader = {
  flag: TRUST_FLAG,
  inWords(words, flagsAloneCount) {
    const hasFlag = flagsAloneCount && words.some((word) => word.startsWith('--') && TRUST_FLAG.test(word));
    // The program may be named elsewhere, as where its flags are collected in a variable.
    const fromFirstFlag = () => words.slice(words.findIndex((word) => word.startsWith('--')));
    return aboutTrust(runOptionsIn(words) ?? (hasFlag ? parseRunFlags(FLAGS, fromFirstFlag()) : undefined));
  },
  inAction: async (uses, inputs) => aboutTrust((await import('./runs/actions.js')).actionStart(uses, inputs)?.options),
};
