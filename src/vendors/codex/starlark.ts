// The part of Starlark that only states data: calls and constants whose values are strings and lists.
import { enforce, type Tally } from '../../common/limits.js';
import { Node } from '../../syntax/node.js';
import type { SourceFile } from '../../syntax/source-file.js';

const STRING = String.raw`r?(?:"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?!"")(?:[^"\\\n]|\\[^])*"|'(?!'')(?:[^'\\\n]|\\[^])*')`;
const TOKEN = new RegExp(String.raw`${STRING}|#[^\r\n]*|\r?\n| +|\w+|[^]`, 'g');
const RESERVED =
  /^(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|load|nonlocal|not|or|pass|raise|return|try|while|with|yield|prefix_rule|network_rule|host_executable)$/;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', '\\': '\\', '"': '"', "'": "'" };

/** Where reading stops. With a `mistake`, Codex stops there too. Without, the text may be Starlark beyond the subset. */
export class Stop extends Error {
  constructor(
    readonly start: number,
    readonly mistake?: string,
  ) {
    super(mistake);
  }
}

interface Token {
  text: string;
  start: number;
}

/** Leaves out comments, spaces and line breaks inside brackets. An indentation stays, as a token. */
export function tokensIn(source: string, tally?: Tally): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (const { 0: written, index: start } of source.matchAll(TOKEN)) {
    tally?.add(1);
    const text = written.replaceAll('\r\n', '\n');
    if (/^["']$/.test(text)) throw new Stop(start, 'this string has no closing quote');
    if (/^[([{]$/.test(text)) enforce('nesting', ++depth);
    if (/^[)\]}]$/.test(text)) depth--;
    if (text === '\n' && tokens.at(-1)?.text.startsWith(' ')) tokens.pop();
    const startsLine = (tokens.at(-1)?.text ?? '\n') === '\n';
    const isBlank = text === '\n' ? depth > 0 || startsLine : text.startsWith(' ') && !startsLine;
    if (!isBlank && !text.startsWith('#')) tokens.push({ text, start });
  }
  while (/^[ \n]/.test(tokens.at(-1)?.text ?? '')) tokens.pop();
  return tokens;
}

function stringOf({ text, start }: Token): string | undefined {
  const [, raw, , body] = /^(r?)("""|'''|"|')([^]*)\2$/.exec(text) ?? [];
  return body?.replace(/\\([^])|\r/g, (escape, character?: string) => {
    if (character === undefined || (raw ? /["'\n]/ : /[abfrvxuU\d\n]/).test(character)) throw new Stop(start);
    return raw ? escape : (ESCAPES[character] ?? escape);
  });
}

/** The name of each call with its arguments, whose keys are their names or their places. */
export function callsIn(file: SourceFile, tally: Tally): { name: string; args: Node }[] {
  const tokens = tokensIn(file.text, tally);
  const tab = tokens.find(({ text }) => text === '\t');
  if (tab) throw new Stop(tab.start, 'Starlark allows no tabs, so write spaces');
  if (file.text.startsWith('\uFEFF')) throw new Stop(0, 'Starlark allows no byte-order mark');
  const constants = new Map<string, Node>();
  let at = 0;
  const peek = (ahead = 0) => tokens[at + ahead] ?? { text: '\n', start: file.text.length };
  const takes = (text: string) => peek().text === text && ++at > 0;
  const takeName = (next: string) =>
    /^[a-z_]\w*$/i.test(peek().text) && peek(1).text === next ? tokens[(at += 2) - 2]?.text : undefined;

  const fill = (node: Node, closing: string, addItem: () => void): Node => {
    while (!takes(closing)) {
      if (at >= tokens.length) throw new Stop(node.start, `the closing ${closing} is missing`);
      addItem();
      if (takes(',') || peek().text === closing || at >= tokens.length) continue;
      const startsItem = /^["']/.test(peek().text) || (/^\w/.test(peek().text) && peek(1).text === '=');
      throw new Stop(peek().start, startsItem ? 'a comma is missing before this' : undefined);
    }
    node.end = peek(-1).start + 1;
    return node;
  };
  const copyOf = ({ value, start, end, items }: Node, depth = 0): Node => {
    tally.add(1);
    enforce('nesting', depth);
    const copy = new Node(file, Array.isArray(value) ? [] : value, start, end);
    for (const item of items) copy.add(copyOf(item, depth + 1));
    return copy;
  };
  const value = (): Node => {
    const token = peek();
    at++;
    const [text, constant] = [stringOf(token), constants.get(token.text)];
    if (text !== undefined) return new Node(file, text, token.start, token.start + token.text.length);
    if (constant) return copyOf(constant);
    if (token.text !== '[') throw new Stop(token.start);
    const list = new Node(file, [], token.start, token.start);
    return fill(list, ']', () => list.add(value()));
  };
  const argumentsAt = (start: number): Node => {
    const args = Node.object(file, start);
    return fill(args, ')', () => {
      const name = takeName('=');
      if (name === undefined && typeof args.children.at(-1)?.key === 'string')
        throw new Stop(peek().start, 'an argument with no name follows one that has a name');
      args.add(value(), name);
    });
  };

  const calls: ReturnType<typeof callsIn> = [];
  while (at < tokens.length) {
    const { start } = peek();
    const constant = takeName('=');
    const name = constant === undefined ? takeName('(') : undefined;
    // A constant may take the place of a function, and a keyword is no name.
    if (RESERVED.test(constant ?? '')) throw new Stop(start);
    if (peek().text.startsWith(' ')) throw new Stop(start, 'this line is indented outside a block');
    if (name === undefined) constants.set(constant ?? '', value());
    else calls.push({ name, args: argumentsAt(start) });
    const hasSemicolon = takes(';');
    if (!takes('\n') && !hasSemicolon) throw new Stop(peek().start);
  }
  return calls;
}
