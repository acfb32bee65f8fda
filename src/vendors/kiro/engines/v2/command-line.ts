import { clause, type Clause, type Clauses, decide, RANK } from '../../../../model/clauses.js';
import type { Decided } from '../../../../model/engine.js';
import { builtIn } from '../../../../common/origin.js';
import { EVERYTHING } from '../../../../patterns/language.js';
import type { Store } from '../../../../patterns/store.js';
import { parseCommandLine, type SimpleCommand } from '../../../../shell/parse.js';
import { programName, SHELLS } from '../../../../shell/programs.js';
import { readOnlyCommands } from './built-in-lists.js';

const PIPE_SCREEN = clause('ask', EVERYTHING, builtIn({ kind: 'screens-pipes' }));

/**
 * Unless the tool is trusted, V2 also screens a pipe into a shell and a carriage return. No redirect counts as
 * read-only.
 */
function decidePart(store: Store, clauses: Clauses, command: SimpleCommand, line: string): Clause {
  const rules =
    command.redirects.length > 0 ? clauses.filter((item) => item.match !== readOnlyCommands(store)) : clauses;
  const decidedBy = decide(rules, command.text);
  const isScreened = line.includes('\r') || (command.pipedFrom && SHELLS.has(programName(command.words[0])));
  if (decidedBy.decision !== 'allow' || !isScreened || decidedBy.source.kind === 'trust') return decidedBy;
  if (line.includes('\r')) return PIPE_SCREEN;
  return clauses.findLast((item) => item.decision === 'deny' && item.match === EVERYTHING) ?? PIPE_SCREEN;
}

export function decideUnderV2(store: Store, clauses: Clauses, line: string): Decided[] {
  const parts = parseCommandLine(line)
    .commands.filter(({ nested }) => !nested)
    .map((command) => ({ resource: command.text, decidedBy: decidePart(store, clauses, command, line) }));
  if (parts.length > 0) return parts;
  const whole = decide(clauses, line);
  const unparsable = clause('ask', EVERYTHING, builtIn({ kind: 'unparsable-command' }));
  return [{ resource: line, decidedBy: RANK[whole.decision] === RANK.deny ? whole : unparsable }];
}
