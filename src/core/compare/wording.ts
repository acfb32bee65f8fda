import { CAPABILITIES, resourceKind } from '../access/capabilities.js';
import { type Decision, plain } from '../access/clauses.js';
import type { Gain } from '../access/gains.js';
import type { Origin } from '../common/origin.js';
import { redact } from '../common/secrets.js';
import type { Example, Location, Side } from './change.js';

export const DECISION_WORDS: Record<Decision, string> = {
  absent: 'no such tool',
  deny: 'denied',
  forcedAsk: 'always asks',
  ask: 'asks',
  evaluate: 'a model decides',
  allow: 'allowed',
};

const CONDITIONS: Partial<Record<Decision, string>> = { allow: 'without asking', evaluate: 'if a model agrees' };

export function describeGain({ capability, before, after, risk, severity }: Gain): string {
  const { verb, more } = CAPABILITIES[capability];
  if (before === 'forcedAsk' && after === 'ask')
    return `no longer has to ask to ${verb}, if the user's own rules allow it`;
  const action = risk && severity !== 'low' ? risk.phrase : before === 'absent' ? verb : more;
  return `can ${action} ${CONDITIONS[after] ?? 'after asking'}`;
}

/** A loss is a gain read backwards, so `before` is what is left. */
export function describeLoss({ capability, before }: Gain): string {
  const { verb } = CAPABILITIES[capability];
  if (before === 'absent') return `can no longer ${verb}`;
  return before === 'deny' ? `is refused more when it tries to ${verb}` : `must ask more often to ${verb}`;
}

export function describeCause({ label }: Origin, side: Side): string {
  const [verb, preposition] = side === 'head' ? ['Adds', 'to'] : ['Removes', 'from'];
  return `${verb} ${label.replace(/^((`+).+?\2) in /, `$1 ${preposition} `)}.`;
}

export function exampleOf({ capability, resource, ...gain }: Gain, location: Location, isLoss: boolean): Example {
  const [before, after] = isLoss ? [gain.after, gain.before] : [gain.before, gain.after];
  return {
    capability,
    resource: redact(resourceKind(capability).display(resource)),
    before: plain(before),
    after: plain(after),
    shift: [DECISION_WORDS[before], DECISION_WORDS[after]],
    location,
  };
}
