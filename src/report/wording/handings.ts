// The words for what differs in the steps before a run.
import type { Handing } from '../../ci/preparation.js';
import { groupBy } from '../../common/collections.js';
import { capitalized, code, counted, listed, quotedApart } from '../../wording/quote.js';

const [MOST_STEPS, MOST_IN_A_STEP, LONGEST_TEXT] = [3, 3, 100];

const quoted = (text: string) => code(text.replace(/\\?\s*\n\s*/g, ' '), LONGEST_TEXT);

const VERBS = {
  command: 'runs',
  action: 'uses',
  container: 'runs in the container',
  service: 'starts the service',
  start: 'starts it',
};

function settingText({ subject, text, of, name, before, after }: Extract<Handing, { kind: 'setting' }>): string {
  const receiver = subject === 'start' ? 'the run' : quoted(text);
  if (of === 'file') return `runs ${receiver} with a changed ${code(name)}`;
  if (of === 'wrapper')
    return after === undefined
      ? `no longer starts it through ${quoted(before ?? '')}`
      : `starts it through ${quoted(after)}`;
  const written = (value: string) => `${name}${of === 'variable' ? '=' : ': '}${value}`;
  if (after === undefined) return `no longer gives ${receiver} ${quoted(written(before ?? ''))}`;
  if (before === undefined) return `now gives ${receiver} ${quoted(written(after))}`;
  if (before === after) return `gives ${receiver} a ${code(name)} that is worked out differently`;
  const [old, current] = quotedApart(written(before), written(after));
  return `gives ${receiver} ${current} in place of ${old}`;
}

function handingText(handing: Handing): string {
  const action = `${VERBS[handing.subject]} ${quoted(handing.text)}`;
  switch (handing.kind) {
    case 'added':
      return `now ${action}`;
    case 'removed':
      return `no longer always ${action}`;
    case 'other-values':
      return `${action} with other values`;
    case 'unguarded':
      return `${action}, which no longer depends on ${quoted(handing.condition)} as it did`;
    case 'setting':
      return settingText(handing);
  }
}

function stepText(step: string): string {
  if (step === '') return 'the job';
  return /^\d+$/.test(step) ? `step ${step}` : `the step ${code(step, 60)}`;
}

/** One sentence for each step. */
export function handingsText(handings: Handing[]): string {
  const steps = [...groupBy(handings, ({ step }) => step)];
  const sentences = steps
    .slice(0, MOST_STEPS)
    .map(([step, own]) => `${capitalized(stepText(step))} ${listed(own.map(handingText), MOST_IN_A_STEP)}.`);
  const rest = steps.length - MOST_STEPS;
  return [...sentences, ...(rest > 0 ? [`There are differences in ${counted(rest, 'more step')}.`] : [])].join(' ');
}
