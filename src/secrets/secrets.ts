// The one scanner for secrets. `check` reports those with firm evidence, and every output hides them all.
import { chunks } from '../common/collections.js';
import { secretsInCommandLine } from './command-words.js';
import { isSecretName, looksLikePassword, mayBeSecretName } from './names.js';
import { shifted, type Span, spanOf, spansOf, withoutClosing } from './spans.js';

export interface Secret {
  value: string;
  start: number;
  /**
   * `shape` is a known token format, `password` stands in a URL, and `name` has a label that says so. `look` is a guess
   * from its characters or its place: enough to hide it, and not to report it.
   */
  evidence: 'shape' | 'password' | 'name' | 'look';
}

const secretsAt = (text: string, spans: Span[], evidence: Secret['evidence']): Secret[] =>
  spans.map(([start, end]) => ({ value: text.slice(start, end), start, evidence }));

/** `${TOKEN}`, `$(gh auth token)` and the like name a secret without holding it. */
const HOLDS_REFERENCE = /\$\{|\$\(|\{\{|^\$\w+$|^%\w+%$|^op:\/\//;
const REFERENCE =
  /\$\{\{[^{}]*\}\}|\$\{(?:env:)?\w+\}|\$\([^()]*\)|(?<=^["']?|[:\s])(?:\$[A-Z_][A-Z\d_]*\b|%[A-Z_]+%)|^op:\/\/.*/g;

/** Takes the spans that are written out whole. */
const literals = (text: string, spans: Span[], evidence: Secret['evidence']) =>
  secretsAt(text, spans, evidence).filter(({ value }) => /\w/.test(value) && !HOLDS_REFERENCE.test(value));

/** Takes what stands between the references in each span. A reference stays in view, since it may run code. */
export function guesses(text: string, spans: Span[]): Secret[] {
  const parts = spans.flatMap(([start, end]) => {
    const references = [...text.slice(start, end).matchAll(REFERENCE)];
    const cuts = references.flatMap(({ 0: found, index }) => [start + index, start + index + found.length]);
    return chunks([start, ...cuts, end], 2) as Span[];
  });
  return secretsAt(text, parts, 'look').filter(({ value }) => /[a-z\d\xc0-\u1fff\u3040-\ud7ff]/i.test(value));
}

const TOKEN_SHAPES = [
  'gh[pousr]_[A-Za-z0-9]{20,}',
  'github_pat_\\w{20,}',
  'glpat-[\\w-]{16,}',
  '(?:AKIA|ASIA)[A-Z0-9]{16}',
  'xox[abeprs]-[\\w-]{10,}',
  'sk-[\\w-]{20,}',
  '[sr]k_(?:live|test)_\\w{16,}',
  'AIza[\\w-]{30,}',
  '(?:npm|hf)_[A-Za-z0-9]{30,}',
  'eyJ[\\w-]{10,}\\.[\\w-]{10,}\\.[\\w-]{10,}',
  '-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\\w+/=\\s\\\\]*',
  'hooks\\.slack\\.com/services/[\\w/]{20,}',
];
const TOKEN = new RegExp(`(?<![\\w-])(?:${TOKEN_SHAPES.join('|')})`, 'dg');
/** Every shape holds one of these, which is far quicker to rule out. */
const MAY_HOLD_TOKEN = /gh[pousr]_|github_pat_|glpat-|A[KS]IA|xox|sk-|[sr]k_|AIza|npm_|hf_|eyJ|-----BEGIN|slack\.com/;

/** The secrets in a text that have a known token's format. */
export const tokensIn = (text: string): Secret[] =>
  MAY_HOLD_TOKEN.test(text) ? secretsAt(text, spansOf(text, TOKEN), 'shape') : [];

const URL_PASSWORD = /:\/\/[^\s/:@]{0,200}:([^\s/]{1,200})@/dg;
/** Up to the last `@` before the path. A password may hold `/`, but digits before a `/` are a port. */
const URL_USER = /:\\?\/\\?\/([^\s/:"']{0,300}:(?!\d+(?:[/?#]|$))[^\s"']{0,300}|[^\s/"']{1,300})@/dg;
/** As in `user:password@tcp(host)/db`. */
const BARE_USER = /(?<![^\s"'=])[\w.-]{1,60}:(?!\/\/)([^\s"'/]{1,200})@(?=(?:tcp|unix)\(|[\w.-]+[:/]|[\w-]+\.[a-z])/dg;
/** A report's own example of a host that only looks like an allowed one. */
const DECOY_HOST = /^[a-z\d-]+(\.[a-z\d-]+)+@untrusted\.test/;

function inUserParts(text: string): Secret[] {
  if (!text.includes('@')) return [];
  const users = [...spansOf(text, URL_USER), ...spansOf(text, BARE_USER)].filter(
    ([start]) => !DECOY_HOST.test(text.slice(start, start + 400)),
  );
  return [...literals(text, spansOf(text, URL_PASSWORD), 'password'), ...guesses(text, users)];
}

const URL_WITH_QUERY = /(?::\\?\/\\?\/|(?<![\w.-])[\w-]{1,60}\.[a-z]{2,9}\/)[^\s"'?#]{0,2000}[?#][^\s"']+/g;
const QUERY_VALUE = /[?#&;][^=&;#?]*=([^&]+)/dg;
/** A report's own examples use these as values. */
const MADE_UP = ['example', 'secret'];

function inQueries(text: string): Secret[] {
  if (!/[?#]/.test(text)) return [];
  const values = [...text.matchAll(URL_WITH_QUERY)].flatMap(({ 0: url, index }) =>
    shifted(spansOf(url, QUERY_VALUE), index),
  );
  return guesses(
    text,
    values.filter((span) => !MADE_UP.includes(text.slice(...span))),
  );
}

/** An option and a space, or a name and `=` or `:` in any syntax: JSON, a form, a connection string. */
const LABEL = /(?<![\w-])(?:(?<option>--[\w-]{1,60}) +(?![-=])|(?<key>[\w-]{1,60})(?:\\*["'])?(?: ?=|:) *)/g;
/** The other forms, such as `token = x`, are as often code as configuration. */
const FIRM_LABEL = /^(?:--[\w-]+ +=?|[\w-]+(?:=|["']?: *))$/;
const SCHEME = '(?:(?:Bearer|Basic|Token|token) +)?';
const VALUE_FORMS = [
  String.raw`\\+"(?<escaped>.{1,2000}?)\\+"`,
  String.raw`"((?:[^"\\\n]|\\.){1,2000})"`,
  String.raw`"([^"\n]{1,2000})"`,
  String.raw`'([^'\n]{1,2000})'`,
  String.raw`(?<bare>(?:\$\([^()\n]{0,500}\)|\$\{\{[^{}\n]{0,200}\}\}|[^\s"']){1,2000})`,
];
const VALUE = new RegExp(`${SCHEME}(?:${VALUE_FORMS.join('|')})`, 'dy');

function behindLabel(text: string, label: RegExpExecArray): Secret[] {
  const { option, key } = label.groups ?? {};
  VALUE.lastIndex = label.index + label[0].length;
  const match = VALUE.exec(text);
  if (!match) return [];
  const { bare, escaped } = match.groups ?? {};
  const [start, end] = spanOf(match);
  const value = text.slice(start, end);
  const isNamed = isSecretName(option ?? key ?? '');

  // Without quotes, a separator may end the value or be a part of it. Only what stands before it is firm.
  const separator = bare?.search(/[&,;]/) ?? -1;
  const firm: Span = [start, separator < 0 ? end : start + separator];
  const isFirm = isNamed && escaped === undefined && FIRM_LABEL.test(label[0]);
  // How far an option's value goes is left to `secretsInCommandLine`.
  const isGuessed = key !== undefined && (mayBeSecretName(key) || looksLikePassword(value));
  return [
    ...(isFirm ? literals(text, [firm], 'name') : []),
    ...(isGuessed ? guesses(text, [[start, start + withoutClosing(value).length]]) : []),
  ];
}

const behindLabels = (text: string): Secret[] => [...text.matchAll(LABEL)].flatMap((label) => behindLabel(text, label));

const BEARER = /\bBearer +([\w.~+/=-]{8,})/dg;

const behindBearer = (text: string): Secret[] =>
  text.includes('Bearer') ? literals(text, spansOf(text, BEARER), 'name') : [];

/** As in `PASSWORD 'X'` and `IDENTIFIED BY 'X'`. The quotes may be escaped for a shell, or for a regex. */
const SQL_PASSWORD =
  /\b(?:password|identified(?: with \w+)? by) ?(?:\\?\( ?)?(?:\\*["']){1,5}(?![\s,:\]})])([^"'\n]{0,199}[^"'\n\\])\\*["']/dgi;

const inSql = (text: string): Secret[] =>
  /password|identified/i.test(text) ? guesses(text, spansOf(text, SQL_PASSWORD)) : [];

/** A long random-looking word, or an id in a URL's path, may be a key although nothing says so. */
const OPAQUE =
  /(?<![A-Za-z\d])(?=[A-Za-z]{0,40}\d)(?=[a-z\d]{0,40}[A-Z])(?=[A-Z\d]{0,40}[a-z])[A-Za-z\d]{20,}|(?=[\da-f-]{32})(?<=:\/\/[^\s]{1,200}\/)[\da-f-]{32,}/dg;

const opaqueWords = (text: string): Secret[] =>
  /[A-Za-z\d]{20}|[\da-f-]{32}/.test(text) ? literals(text, spansOf(text, OPAQUE), 'look') : [];

/** Most texts are a name or a path, and have none of these. */
const MAY_HOLD_SECRET = /[:=]|(^|\s)-|--|\\s|[\w-]{16}|Bearer|set|config|passw|PASSW|identified|IDENTIFIED/;

/** All that may be a secret in a text, a URL or a command line. They may overlap. */
export function possibleSecretsIn(text: string): Secret[] {
  if (!MAY_HOLD_SECRET.test(text)) return [];
  return [
    ...tokensIn(text),
    ...inUserParts(text),
    ...behindBearer(text),
    ...behindLabels(text),
    ...inQueries(text),
    ...inSql(text),
    ...opaqueWords(text),
    ...guesses(text, secretsInCommandLine(text)),
  ];
}

/** A password in a URL and a labelled value each need one of these. */
const MAY_HOLD_LABEL = /[:=]|--|Bearer/;

const WHOLE_VALUE = new RegExp(`^${SCHEME}(.+)`, 'dgs');

/** Those with firm evidence, in a text that may itself be the value of `name`. */
export function secretsIn(text: string, name = ''): Secret[] {
  const isNamed = isSecretName(name);
  if (!isNamed && !MAY_HOLD_LABEL.test(text)) return tokensIn(text);
  return [
    ...tokensIn(text),
    ...inUserParts(text),
    ...(isNamed ? literals(text, spansOf(text, WHOLE_VALUE), 'name') : []),
    ...behindBearer(text),
    ...behindLabels(text),
  ].filter(({ evidence }) => evidence !== 'look');
}
