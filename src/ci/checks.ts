import { memoizeWeakly } from '../common/collections.js';
import { canonical, digest } from '../common/digest.js';
import type { Node } from '../syntax/node.js';

// Steps and jobs that look at who started a workflow, and so act as an `if` does.

const CHECKING_ACTION = /permission|membership|authori[sz]|collaborator|is-(org|team)/i;
const CHECKING_LINE =
  /^\s*(if|elif|case|test|\[\[?)[\s(].{0,200}?[$.]\{{0,2}\s*[\w.]{0,60}((?<![a-z])actor|association|permission)/i;

export interface Check {
  condition: string;
  text: string;
  origin: Node;
}

/** The word `permission` makes it count as a question of who. One that only looks for bots lets outsiders through. */
const checkOf = (text: string, origin: Node, content: unknown): Check => ({
  condition: `${/bot/i.test(text) ? 'check' : 'permission'} ${digest(content)}`,
  text,
  origin,
});

export const checksInStep = memoizeWeakly((step: Node): Check[] => {
  const [uses, inputs] = [step.get('uses'), step.get('with')];
  const action = uses?.text.replace(/@.*/s, '') ?? '';
  if (uses && CHECKING_ACTION.test(action))
    return [
      checkOf(
        `uses: ${action}`,
        uses,
        canonical([action, inputs?.value, step.get('if')?.value, step.get('continue-on-error')?.value]),
      ),
    ];
  const code = step.get('run') ?? inputs?.get('script');
  const lines = code?.text.split('\n').filter((line) => CHECKING_LINE.test(line)) ?? [];
  return lines.map((line) => checkOf(line.trim(), code ?? step, line.replace(/[\s"'{}]/g, '')));
});

/** A job that is waited for may fail for those whom it does not know. */
export const checksWho = memoizeWeakly((job: Node) =>
  /permission(?!s")|author_association|collaborator|membership/i.test(job.spelling),
);
