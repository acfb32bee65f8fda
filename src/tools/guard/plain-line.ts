// Most lines are plain words with `&&`, `;` or `|` between them. Loading the parser for those would double their cost.
import { LIMITS } from '../../common/limit-table.js';
import { baseProgram, programIn, traitsOf, wordSet } from '../../shell/programs.js';
import type { Effects, StartedCommand } from './line-effects.js';

/** An operator, or a word that the shell changes in no way but to take off its quotes. */
const TOKEN = / *(?:(&&|\|\||[;|])|([\w./=:@,+%-]+|'[^'\r\n]*'|"[^"$`\\\r\n]*")(?=[ ;&|]|$))/gy;

const RESERVED = wordSet('if then elif else fi for select while until do done case esac in function coproc time');

function isPlain(words: string[]): boolean {
  const [first] = words;
  if (first === undefined || RESERVED.has(first) || first.includes('=')) return false;
  const program = words[programIn(words).index];
  return baseProgram(program) !== 'find' && traitsOf(program).takesLine === undefined;
}

/** What the parser would give, or undefined if it is needed. */
export function plainEffects(line: string): Effects | undefined {
  if (line.length > LIMITS.commandLength) return undefined;
  const tokens = [...line.matchAll(TOKEN)];
  if (tokens.map(([token]) => token).join('') !== line) return undefined;
  const groups: RegExpExecArray[][] = [[]];
  for (const token of tokens) {
    if (token[1] === undefined) groups.at(-1)?.push(token);
    else groups.push([]);
  }
  const commands = groups.map((group): StartedCommand => {
    const written = group.map(([, , word = '']) => word);
    return {
      text: group
        .map(([token]) => token)
        .join('')
        .trimStart(),
      spaced: written.join(' '),
      words: written.map((word) => (/^["']/.test(word) ? word.slice(1, -1) : word)),
    };
  });
  return commands.every(({ words }) => isPlain(words))
    ? { commands, files: [], variables: [], unparsed: [] }
    : undefined;
}
