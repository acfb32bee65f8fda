// The words of a command, however a language writes them: on a shell's line, in one text, or as a list of texts.
import { unknownValue } from '../../shell/unknowns.js';

const TOKEN =
  /"((?:\\[^]|[^"\\])*)"|'([^']*)'|([|;&`]|\$\()|\\["']|((?:\$\{\{.{0,200}?\}\}|[^\s"'`|;&()[\]\\+,]|,(?=[\w@*]))+)/g;

export const QUOTED = /\\["']|"(?:\\.|[^"\\])*"|'[^']*'/g;

const UNKNOWN = unknownValue();

/** A word with a part that is filled in later keeps only the flag that it starts with. */
function literalOf(word: string): string {
  if (!/[${%]/.test(word)) return word;
  return (/^--[\w-]+=/.exec(word)?.[0] ?? '') + UNKNOWN;
}

const END = Symbol('end of a command');

function tokensIn(text: string, mention: RegExp, isSource: boolean): (string | typeof END)[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, 1: double, 2: single, 3: mark, 4: bare, index }) => {
    if (mark !== undefined) return isSource ? [] : [END];
    if (bare !== undefined) {
      // As `f` in `f"…"`.
      const isPrefix = /^[a-z]{1,2}$/.test(bare) && /["']/.test(text.charAt(index + token.length));
      if (isSource) return isPrefix ? [] : [UNKNOWN];
      return [literalOf(bare.replace(/^\w+=(?=-)/, ''))];
    }
    if (token.startsWith('\\')) return [];
    const quoted = (double ?? single ?? '').replace(/\\(["'])/g, '$1');
    if (mention.test(quoted) || /^\s*-/.test(quoted)) return tokensIn(quoted, mention, false);
    // A separator, as in `",".join(tools)`, stands for what it joins.
    return [/^\W+$/.test(quoted) && quoted !== '*' ? UNKNOWN : literalOf(quoted)];
  });
}

/** In source code only texts are known, and a template is one. A command outside quotes lies in a text of many lines. */
export function commandsOfStatement(text: string, mention: RegExp, isSourceFile: boolean): string[][] {
  const quoted = text.replace(/`([^`\n]*)`/g, (_, inner: string) => JSON.stringify(inner));
  const isSource = isSourceFile && !mention.test(quoted.replace(QUOTED, ''));
  const plain = isSource ? quoted : text;
  const commands: string[][] = [[]];
  for (const token of tokensIn(plain.replace(/[\\`^]\n|^\s*- /gm, ' '), mention, isSource)) {
    const words = commands.at(-1) ?? [];
    if (token === END) commands.push([]);
    else if (/^--[\w-]+=$/.test(words.at(-1) ?? '') && !token.startsWith('-'))
      words.push(`${words.pop() ?? ''}${token}`);
    else words.push(token);
  }
  return commands;
}
