// How OpenCode judges a whole command line, where the clauses judge one plain command.
import type { Engine } from '../../model/agent.js';
import { clause, decide } from '../../model/clauses.js';
import { EVERYTHING } from '../../patterns/language.js';
import { parseCommandLine } from '../../shell/parse.js';
import { because } from '../kit/note.js';

const NOT_ASKED = /^(cd|chdir|popd|pushd|export|declare|typeset|readonly|local|unset)$/;
const UNCHECKED = clause(
  'allow',
  EVERYTHING,
  because('OpenCode checks no command that only changes the folder or a variable'),
);

const REDIRECTS = /^(?:[ \t]*(?:\d*|&)[<>]+[&|]?[ \t]*(?:"[^"]*"|'[^']*'|[^\s;&|<>()`])+)+/;

export const decideCommandLine: Engine['decideCommandLine'] = (_, clauses, line) => {
  const { commands, valid } = parseCommandLine(line);
  // A final rule that denies everything takes the tool away.
  const hasNoTool = clauses.length === 1 && clauses[0]?.decision === 'deny';
  if (!valid || commands.length === 0 || hasNoTool) return [{ resource: line, decidedBy: decide(clauses, line) }];
  let from = 0;
  return commands.map(({ text, words: [program = ''] }) => {
    const start = line.indexOf(text, from);
    from = start + 1;
    // Redirects are part of what is matched, but after `&&`, `||` or `|` they belong to the whole list.
    const isLater = /(&&|\|)\s*$/.test(line.slice(0, start));
    const resource = text + (isLater ? '' : (REDIRECTS.exec(line.slice(start + text.length))?.[0] ?? ''));
    return { resource, decidedBy: NOT_ASKED.test(program) ? UNCHECKED : decide(clauses, resource) };
  });
};
