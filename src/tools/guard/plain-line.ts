// Most lines are plain words and redirects, with `&&`, `;` or `|` between them. Loading the parser for those would double
// their cost.
import { LIMITS } from '../../common/limit-table.js';
import { baseProgram, programIn, traitsOf, wordSet } from '../../shell/programs.js';
import type { Effects, RedirectedFile, StartedCommand } from './line-effects.js';

/** An operator, a redirect to a plain path, or a word that the shell changes in no way but to take off its quotes. */
const TOKEN =
  / *(?:(&&|\|\||[;|])|(?<= )(2>&1|[12]?>>? ?[\w./-]+|< ?[\w./-]+)(?=[ ;&|]|$)|([\w./=:@,+%-]+|'[^'\r\n]*'|"[^"$`\\\r\n]*")(?=[ ;&|]|$))/gy;

const RESERVED = wordSet('if then elif else fi for select while until do done case esac in function coproc time');

/** These move the folder that a later redirect starts in. */
const MOVES = /^(cd|chdir|pushd|popd|(set|push|pop)-location|sl|exit)$/i;

function isPlain(words: string[]): boolean {
  const [first] = words;
  if (first === undefined || RESERVED.has(first) || first.includes('=')) return false;
  const program = words[programIn(words).index];
  return baseProgram(program) !== 'find' && traitsOf(program).takesLine === undefined;
}

function commandOf(tokens: RegExpExecArray[]): StartedCommand {
  const last = tokens.findLastIndex(([, , , word]) => word !== undefined);
  const written = tokens.flatMap(([, , , word]) => word ?? []);
  return {
    text: tokens
      .slice(0, last + 1)
      .map(([token]) => token)
      .join('')
      .trimStart(),
    spaced: written.join(' '),
    words: written.map((word) => (/^["']/.test(word) ? word.slice(1, -1) : word)),
  };
}

function filesOfRedirect(redirect: string): RedirectedFile[] {
  const path = redirect.replace(/^[12]?[<>]+ ?/, '');
  if (/^(&1|\/dev\/(null|std(in|out|err))|nul)$/i.test(path)) return [];
  const paths = [path.startsWith('/') ? path : `./${path}`];
  return [{ written: path, isWritten: redirect.includes('>'), paths, isGlob: false }];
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
  if (groups.some(([first]) => first?.[3] === undefined)) return undefined;
  const commands = groups.map(commandOf);
  const files = tokens.flatMap(([, , redirect]) => (redirect === undefined ? [] : filesOfRedirect(redirect)));
  const mayMove = files.length > 0 && commands.some(({ words }) => words.some((word) => MOVES.test(word)));
  return !mayMove && commands.every(({ words }) => isPlain(words))
    ? { commands, files, variables: [], unparsed: [] }
    : undefined;
}
