import { lazy } from '../../common/collections.js';
import type { Fact, Flaw } from '../../common/facts.js';
import type { Finding } from '../../rules/rule.js';
import { capitalized } from '../../wording/quote.js';
import { CORE_WORDS } from './core.js';
import { KIRO_WORDS } from './kiro.js';
import { POLICY_WORDS } from './policy.js';
import { RUN_WORDS } from './run-facts.js';
import type { Wording } from './wording.js';

const ANY_VENDOR = "the agent's tool";

export function wordsFrom<F extends { kind: string }>(wording: Wording<F>, fact: F, vendor = ANY_VENDOR): string {
  const words = wording[fact.kind as F['kind']];
  return typeof words === 'string' ? words : words(fact, { vendor, say, flawText });
}

const WORDING = lazy((): Wording<Fact> => ({
  ...CORE_WORDS,
  ...POLICY_WORDS,
  ...RUN_WORDS,
  ...KIRO_WORDS,
}));

/** A fact in words. A reason is a clause with no full stop; a piece of advice is whole sentences. */
export const say = (fact: Fact, vendor?: string): string => wordsFrom(WORDING(), fact, vendor);

export const sentence = (fact: Fact): string => `${capitalized(say(fact))}.`;

export const because = ({ reason }: { reason: Fact }): string => sentence(reason);

/** What is wrong, and then what to write instead. */
export const flawText = ({ reason, advice }: Flaw): string => sentence(reason) + (advice ? ` ${say(advice)}` : '');

export const messageOf = ({ message, vendor }: Finding): string =>
  message.text({ vendor: vendor?.title ?? ANY_VENDOR, say, flawText });
