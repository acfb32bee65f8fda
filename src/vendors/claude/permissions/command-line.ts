// How Claude Code judges a whole command line, where the clauses judge one plain command.
import type { Access } from '../../../model/agent.js';
import { type Clause, type Clauses, decide, NO_RULE, originOf, RANK, rulesOf } from '../../../model/clauses.js';
import type { Decided } from '../../../model/engine.js';
import { modelPath } from '../../../model/paths.js';
import { EVERYTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { parseCommandLine, type SimpleCommand } from '../../../shell/parse.js';

const LONGEST_PARSED = 10_000;

const VALUE = String.raw`(?:"[^"]*"|'[^']*'|[^\s"'])*`;
const WRAPPER = String.raw`timeout(?: -\S+)* \d\S*|time(?: -p)?|nice(?: -n)?(?: -?\d+)?|nohup|stdbuf(?: -\S+)+|builtin|noglob|command|xargs`;
const before = (...starts: string[]) => new RegExp(String.raw`^(?:(?:${starts.join('|')})\s+(?=[^-\s]))+`);

/** What an allow looks past, and what a deny or an ask does. */
const HARMLESS_START = before(WRAPPER, String.raw`(?:NODE_ENV|LANG|NO_COLOR)=[\w.-]*`);
const ANY_START = before(WRAPPER, String.raw`\w+=${VALUE}`, String.raw`(?:env|sudo|watch|ionice|setsid)(?: -\S+)*`);

export const withoutWrappers = (command: string): string => command.replace(HARMLESS_START, '');

const rankOf = ({ decision }: Clause) => RANK[decision];
const strictest = (first: Clause, others: Clause[]) => others.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a), first);

/** Whether a clause is a deny or an ask with a pattern. */
const isRestriction = (item: Clause) =>
  rankOf(item) <= RANK.forcedAsk && /\((?!\*\)$)/.test(originOf(item)?.pattern ?? '');

function decideCommand(clauses: Clauses, { text }: SimpleCommand): Clause {
  const [asWritten, unwrapped, bare] = [text, withoutWrappers(text), text.replace(ANY_START, '')].map((spelling) =>
    decide(clauses, spelling),
  ) as [Clause, Clause, Clause];
  const granted = asWritten.decision === 'allow' && asWritten.match !== EVERYTHING ? asWritten : unwrapped;
  return strictest(granted, [asWritten, unwrapped, bare].filter(isRestriction));
}

/** The files that Claude Code knows a command to name. */
function operandsOf({ words: [program = '', ...rest] }: SimpleCommand) {
  const paths = /^(cat|head|tail|sed|tee)$/.test(program) ? rest.filter((word) => !word.startsWith('-')) : [];
  const isWritten = program === 'tee' || (program === 'sed' && rest.some((word) => word.startsWith('-i')));
  return paths
    .filter((path) => path !== '/dev/null')
    .map((path) => ({ path, isWritten, onlyRules: program !== 'tee' }));
}

export function decideCommandLine(_: Store, clauses: Clauses, line: string, access: Access): Decided[] {
  const { commands, files, valid } = parseCommandLine(line);
  // An allow with a pattern never approves what cannot be taken apart.
  const blanket = decide(
    clauses.filter(({ decision, match }) => decision !== 'allow' || match === EVERYTHING),
    line,
  );
  if (!valid || commands.length === 0 || line.length > LONGEST_PARSED) return [{ resource: line, decidedBy: blanket }];

  const named = [
    ...files.map((file) => ({ ...file, onlyRules: false })),
    ...commands.flatMap(operandsOf).map((file) => ({ ...file, isLiteral: true })),
  ];
  const ofFiles = named.flatMap(({ path, isWritten, isLiteral, onlyRules }) => {
    // To remove a file tool stops no command.
    const rules = rulesOf(access(isWritten ? 'fs_write' : 'fs_read')).filter(
      (item) => item.decision === 'allow' || originOf(item)?.kind !== 'entry' || isRestriction(item),
    );
    const decidedBy = isLiteral ? decide(rules, modelPath(path)) : NO_RULE;
    const counts = isRestriction(decidedBy) || !(onlyRules || blanket.decision === 'allow');
    return counts && decidedBy.decision !== 'allow' ? { resource: line, decidedBy } : [];
  });
  return [
    ...commands.map((command) => ({ resource: command.text, decidedBy: decideCommand(clauses, command) })),
    ...(commands.length > 1 && isRestriction(blanket) ? [{ resource: line, decidedBy: blanket }] : []),
    ...ofFiles,
  ];
}
