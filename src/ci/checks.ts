// Steps and jobs that look at who started a workflow, and so act as an `if` does.
import { memoizeWeakly } from '../common/collections.js';
import { canonical, digest } from '../common/digest.js';
import type { Node } from '../syntax/node.js';
import { withoutRef } from './action-names.js';
import type { Requirement } from './openness.js';

const CHECKING_ACTION = /permission|membership|authori[sz]|collaborator|is-(org|team)/i;
const CHECKING_LINE =
  /^\s*(if|elif|case|test|\[\[?)[\s(].{0,200}?[$.]\{{0,2}\s*[\w.]{0,60}((?<![a-z])actor|association|permission|fork|head.repo|cross.?repo)/i;
/** The key `permissions` sets the job's token, and checks nobody. */
const CHECKING_WORD = /permission(?!s")|author_association|collaborator|membership/i;
const STOPS = /\bexit\s+[1-9]\d*|\bsetFailed\b|\bthrow\b/;

function checkOf(text: string, origin: Node, content: string): Requirement {
  // A check that only looks for bots lets outsiders through.
  const asksWho = !/bot/i.test(text);
  return { condition: { kind: 'checking-step', identity: digest(content), asksWho }, text, origin };
}

const checkingLinesOf = memoizeWeakly(({ text }: { text: string }) =>
  text.split('\n').filter((line) => CHECKING_LINE.test(line)),
);

export const checksInCode = (code: { text: string }, origin: Node): Requirement[] =>
  checkingLinesOf(code).map((line) => checkOf(line.trim(), origin, line.replace(/[\s"'{}]/g, '')));

export const checksInStep = memoizeWeakly((step: Node): Requirement[] => {
  const [uses, inputs] = [step.get('uses'), step.get('with')];
  const action = withoutRef(uses?.text ?? '');
  if (uses && CHECKING_ACTION.test(action)) {
    const content = canonical([action, inputs?.value, step.get('if')?.value, step.get('continue-on-error')?.value]);
    return [checkOf(`uses: ${action}`, uses, content)];
  }
  const code = step.get('run') ?? inputs?.get('script');
  const checks = code ? checksInCode(code, code) : [];
  const stop =
    checks.length > 0 && !step.get('continue-on-error')?.value ? STOPS.exec(code?.text ?? '')?.[0] : undefined;
  if (stop === undefined) return checks;
  // A check holds only while its step runs, and can fail the job.
  const identity = digest('stops', step.get('if')?.value);
  return [...checks, { condition: { kind: 'checking-step', identity, asksWho: false }, text: stop, origin: step }];
});

/** Whether a job seems to check who started it. If it fails, the jobs that wait for it do not run. */
export const checksWho = memoizeWeakly((job: Node) => CHECKING_WORD.test(job.spelling));
