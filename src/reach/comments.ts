// Python and JavaScript without their comments. Where it is not sure what is a comment, or who reads one, the text stays whole.
import jsTokens, { type Token } from 'js-tokens';

const READS_ITSELF =
  /\b(open|read\w*|file)\(\s*(new URL\(\s*)?(__file(__|name)|import\.meta\.\w+|(sys|process)\.argv\[[01]\])\s*(\)|,(?!\s*["']\.))|\(__file__\)(\.resolve\(\))?\.(read|open)|\b(getsource\w*|getcomments|linecache)\b/;

/** Even in a comment, a null or bytes that are no UTF-8 can keep a file from loading. */
const hasOddCharacter = (text: string) => text.includes('\0') || text.includes('\uFFFD');

const PYTHON_TOKEN =
  /#[^\n]*|\\\n[ \t]*[#\n]?|([a-zA-Z]{0,2})("""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?:[^\\"\n]|\\[^])*"|'(?:[^\\'\n]|\\[^])*')|["']/g;

/** Since Python 3.12, the code inside an f-string may hold the string's own quote. */
function isCutInsideBraces(literal: string): boolean {
  const bare = literal.replaceAll('{{', '');
  return bare.lastIndexOf('{') > bare.lastIndexOf('}') || literal.split('{').length !== literal.split('}').length;
}

/** An encoding decides what the rest means, and only on the first two lines. */
const namesOtherEncoding = (text: string) =>
  text.split('\n', 2).some((line) => /coding[:=](?![ \t]*utf-?8(?![\w.-]))/i.test(line));

/** A shebang, its further lines for `nix-shell`, and the dependencies that uv and pipx install. */
function pythonDirectives(source: string): string[] {
  const [first, last] = [source.indexOf('# ///'), source.lastIndexOf('# ///')];
  const metadata = first < 0 ? '' : source.slice(source.lastIndexOf('\n', first) + 1, last);
  return [/^#!.*\r?/.exec(source)?.[0] ?? '', metadata, ...(source.match(/^#\s*(!|\/\/\/).*/gm) ?? [])];
}

function pythonCode(source: string): unknown {
  const text = source.replace(/\r\n?/g, '\n');
  if (namesOtherEncoding(text)) return undefined;
  const literals: string[] = [];
  let [code, end] = ['', 0];
  for (const { 0: token, 1: prefix = '', 2: literal, index } of text.matchAll(PYTHON_TOKEN)) {
    code += text.slice(end, index);
    end = index + token.length;
    if (token.startsWith('#')) continue;
    // After a backslash, a comment or an empty line ends the statement.
    if (literal === undefined ? !/^\\\n[ \t]*$/.test(token) : /[ft]/i.test(prefix) && isCutInsideBraces(literal))
      return undefined;
    literals.push(token);
    code += '\0';
  }
  const lines = (code + text.slice(end)).split('\n').map(withoutEndSpaces);
  return [pythonDirectives(source), lines.filter(Boolean), literals];
}

function withoutEndSpaces(line: string): string {
  let end = line.length;
  while (line[end - 1] === ' ' || line[end - 1] === '\t') end--;
  return line.slice(0, end);
}

const DOCUMENTATION_TAG =
  /@(param|returns?|throws|example|see|link|since|deprecated|description|summary|remarks|todo|author|file(overview)?|module|type(def)?|property|template|callback|default|private|public|internal|async)(?![\w-])/g;

/** Runtimes and bundlers take orders from comments such as `// @jsxImportSource`, `/// <reference>` and `//# sourceURL`. */
const mayBeDirective = (comment: string) =>
  /^\/\/\/|^\/[/*]\s*[#!]|(?<!\w)@\w|webpack[A-Z]/.test(comment.replace(DOCUMENTATION_TAG, ''));

/** After these, only a parser can tell a regex from a division, or from the end of a JSX tag. */
const BEFORE_DOUBTFUL_SLASH = /^(\}|<|>+|\+\+|--|yield|await|of)$/;

function isDoubtfulSlash({ value }: Token, [second = '', last = '']: string[]): boolean {
  // In TypeScript, `!` may also follow a value.
  const followsAssertion = last === '!' && /[\w)\]]$/.test(second) && second !== 'return';
  return value.startsWith('/') && (BEFORE_DOUBTFUL_SLASH.test(last) || followsAssertion || value.startsWith('/>'));
}

function javaScriptCode(source: string): unknown {
  if (/<!--|^[ \t]*-->/m.test(source)) return undefined;
  const kept: string[] = [];
  let previous: string[] = [];
  // A line break can end a statement, also from inside a comment.
  const breakLine = () => kept.length > 0 && kept.at(-1) !== '\n' && kept.push('\n');
  for (const token of jsTokens(source)) {
    const { type, value } = token;
    if (type === 'Invalid' || ('closed' in token && !token.closed)) return undefined;
    if (type === 'HashbangComment') kept.push(source.slice(0, value.length + 1));
    else if (type.endsWith('Comment') && mayBeDirective(value)) kept.push(value);
    else if (type.endsWith('Comment') || type === 'LineTerminatorSequence') {
      if (/[\n\r\u2028\u2029]/.test(value)) breakLine();
    } else if (type !== 'WhiteSpace') {
      if (isDoubtfulSlash(token, previous) || (previous[1] === '/' && value === '>')) return undefined;
      previous = [previous[1] ?? '', value];
      kept.push(value);
    }
  }
  breakLine();
  return kept;
}

/** Equal for programs that differ only in comments that nothing reads, and in empty lines. */
export function withoutComments(source: string, syntax: 'python' | 'javascript'): unknown {
  if (hasOddCharacter(source) || READS_ITSELF.test(source)) return source;
  return (syntax === 'python' ? pythonCode(source) : javaScriptCode(source)) ?? source;
}
