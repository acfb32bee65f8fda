import { clause, type Clause, type Clauses, decide, NO_RULE, originOf, RANK } from '../../core/access/clauses.js';
import type { Agent } from '../../core/access/model.js';
import { EVERYTHING } from '../../core/patterns/language.js';
import { parseCommandLine, programName, SHELLS, type SimpleCommand } from '../../core/shell/parse.js';
import { readOnlyCommands } from './v2/built-in-lists.js';

export interface Part {
  resource: string;
  decidedBy: Clause;
}

const isTrust = (item: Clause) => originOf(item)?.label.endsWith('`allowedTools`') ?? false;

/** V2 also looks at what stands between the parts, unless the tool is trusted. */
function underV2(clauses: Clauses, command: SimpleCommand, line: string): Clause {
  const rules = command.redirects.length > 0 ? clauses.filter((item) => item.match !== readOnlyCommands()) : clauses;
  const decidedBy = decide(rules, command.text);
  const isScreened = line.includes('\r') || (command.pipedFrom && SHELLS.has(programName(command.words[0])));
  if (decidedBy.decision !== 'allow' || !isScreened || isTrust(decidedBy)) return decidedBy;
  const refusal = line.includes('\r')
    ? undefined
    : clauses.findLast((item) => item.decision === 'deny' && item.match === EVERYTHING);
  return refusal ?? clause('ask', EVERYTHING, 'Kiro screens out a pipe into a shell, and a carriage return.');
}

/** The decision for each simple command of a line, as the agent's engine splits it. The strictest is the line's. */
export function decideCommandLine(agent: Agent, clauses: Clauses, line: string): Part[] {
  const { commands, valid } = parseCommandLine(line);
  const parts =
    agent.engine === 'v2'
      ? commands
          .filter(({ nested }) => !nested)
          .map((command) => ({ resource: command.text, decidedBy: underV2(clauses, command, line) }))
      : commands.map(({ text }) => ({ resource: text, decidedBy: decide(clauses, text) }));
  if (parts.length > 0 && (valid || agent.engine === 'v2')) return parts;

  const whole = decide(clauses, line);
  const isUnconditional =
    whole.language === EVERYTHING && whole !== NO_RULE && !clauses.some((item) => item.decision === 'deny');
  if (RANK[whole.decision] === 0 || (isUnconditional && agent.engine === 'v3'))
    return [{ resource: line, decidedBy: whole }];
  const decision = agent.engine === 'v2' ? 'ask' : 'deny';
  return [{ resource: line, decidedBy: clause(decision, EVERYTHING, 'Kiro cannot parse the command.') }];
}
