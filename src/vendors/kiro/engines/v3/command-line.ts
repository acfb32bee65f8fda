import { clause, type Clause, type Clauses, decide, NO_RULE, RANK } from '../../../../model/clauses.js';
import type { Decided } from '../../../../model/engine.js';
import { builtIn } from '../../../../common/origin.js';
import { EVERYTHING } from '../../../../patterns/language.js';
import type { Store } from '../../../../patterns/store.js';
import { parseCommandLine, type SimpleCommand } from '../../../../shell/parse.js';
import { programName } from '../../../../shell/programs.js';

const UNPARSABLE = clause('deny', EVERYTHING, builtIn({ kind: 'unparsable-command' }));
const LAUNCHER_SCREEN = clause('ask', EVERYTHING, builtIn({ kind: 'screens-launchers' }));

/**
 * Kiro asks before an option that starts a program. It documents only this one, so the check is kept out of the clauses
 * that proofs use.
 */
const startsAProgram = ({ words }: SimpleCommand) =>
  programName(words[0]) === 'tar' && words.some((word) => word.startsWith('--to-command'));

/** Kiro was seen to apply no rule to an assignment or an `export`. */
const onlySetsVariables = ({ words }: SimpleCommand) => words.length === 0 || words[0] === 'export';

export function decideUnderV3(_: Store, clauses: Clauses, line: string): Decided[] {
  const { commands, valid } = parseCommandLine(line);
  const isUnconditional = (decidedBy: Clause) =>
    decidedBy.language === EVERYTHING && decidedBy !== NO_RULE && !clauses.some((item) => item.decision === 'deny');

  if (commands.length === 0 || !valid) {
    const whole = decide(clauses, line);
    return [
      { resource: line, decidedBy: RANK[whole.decision] === RANK.deny || isUnconditional(whole) ? whole : UNPARSABLE },
    ];
  }
  const judged = commands.every(onlySetsVariables)
    ? commands
    : commands.filter((command) => !onlySetsVariables(command));
  return judged.map((command) => {
    const decidedBy = decide(clauses, command.text);
    const isScreened = decidedBy.decision === 'allow' && decidedBy.match !== EVERYTHING && startsAProgram(command);
    return { resource: command.text, decidedBy: isScreened ? LAUNCHER_SCREEN : decidedBy };
  });
}
