import { isHook } from '../model/launch.js';
import type { Fact } from '../common/facts.js';
import type { Written } from '../common/origin.js';
import type { Node } from '../syntax/node.js';
import { code } from '../wording/quote.js';
import { labelOfSource } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

/** What the vendor's tool does about a pattern that does not compile. */
const EFFECTS = {
  skipped: 'skips it',
  'refuses-all': 'then refuses every use of the tool',
  dropped: 'drops it, so it protects nothing',
};

export type PatternEffect = keyof typeof EFFECTS;

const messages = defineMessages({
  entry({ pattern, error, effect }: { pattern: string; error: Fact; effect: PatternEffect }, { say, vendor }) {
    const looksAround = error.kind === 'pattern-fault' && error.fault === 'look-around';
    const advice = looksAround ? ' List what may run in the allow list instead.' : '';
    return `${code(pattern)} does not compile: ${say(error)}. ${vendor} ${EFFECTS[effect]}.${advice}`;
  },
  matcher: ({ matcher, error }: { matcher: Written; error: Fact }, { say }) =>
    `${labelOfSource(matcher)} does not compile: ${say(error)}. The hook never fires.`,
});

/** For a vendor's lists: an entry that does not compile leaves no trace in the model. */
export const hitOfInvalidEntry = (node: Node, error: Fact, effect: PatternEffect): Hit => ({
  origin: node,
  key: node.text,
  message: messages.entry({ pattern: node.text, error, effect }),
});

export const invalidPattern: Rule = {
  id: 'invalid-pattern',
  level: 'error',
  summary: 'A regex or a glob does not compile.',
  check: {
    launch(hook) {
      // `dead-guard` reports a guard's matcher.
      if (!isHook(hook) || hook.guard) return [];
      const { matcher, matcherError: error } = hook;
      return matcher && error
        ? [{ origin: matcher, key: hook.matcherText, message: messages.matcher({ matcher, error }) }]
        : [];
    },
  },
};
