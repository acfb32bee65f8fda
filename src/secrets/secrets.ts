const TOKEN_SHAPES = new RegExp(
  [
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
  ]
    .map((shape) => `(?<![\\w-])${shape}`)
    .join('|'),
  'dg',
);

/** Every shape holds one of these, which is far quicker to rule out. */
const MAY_HOLD_TOKEN = /gh[pousr]_|github_pat_|glpat-|A[KS]IA|xox|sk-|[sr]k_|AIza|npm_|hf_|eyJ|-----BEGIN|slack\.com/;

const SECRET_WORDS =
  'secret token pass passwd password passphrase pwd credential credentials authorization auth cookie key sig pat'.split(
    ' ',
  );
const NAME_ENDINGS = [...SECRET_WORDS, 'value', 'string'];
const SECRET_NAME = new RegExp(
  `(?:^|[^a-z]|api|access|secret|private|client|auth|pg)(?:${SECRET_WORDS.join('|')})(?:[_-]?(?:value|string|\\d))?$`,
  'i',
);
const VALUE = `(?:"([^"\\n]{1,2000})"|'([^'\\n]{1,2000})'|([^\\s"'&,;]{1,2000}))`;
const SCHEME = '(?:(?:Bearer|Basic|Token|token) +)';

const NAME_BEFORE_VALUE = /(?<![\w-])(?:([\w-]{1,60})(?:=|["']?: *)|(--[\w-]{1,60}) +(?!-))/g;
const VALUE_HERE = new RegExp(`${SCHEME}?${VALUE}`, 'dy');
const WHOLE_VALUE = new RegExp(`^${SCHEME}?(.+)`, 'dgs');
const URL_PASSWORD = /:\/\/[^\s/:@]{0,200}:([^\s/]{1,200})@/dg;
/** A long random-looking word, or an id in a URL's path, may be a key although nothing says so. */
const OPAQUE =
  /(?<![A-Za-z\d])(?=[A-Za-z]{0,40}\d)(?=[a-z\d]{0,40}[A-Z])(?=[A-Z\d]{0,40}[a-z])[A-Za-z\d]{20,}|(?=[\da-f-]{32})(?<=:\/\/[^\s]{1,200}\/)[\da-f-]{32,}/dg;
const BEARER = /\bBearer +([\w.~+/=-]{8,})/dg;

/** The expression is slow to compile, and most files have no name that ends like one of these. */
export function isSecretName(name: string): boolean {
  if (name.length < 3) return false;
  const lower = name.toLowerCase();
  const mayBe = NAME_ENDINGS.some((word) => lower.endsWith(word)) || /\d$/.test(name);
  return mayBe && SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, '$1_$2'));
}

/** `${TOKEN}`, `$(gh auth token)` and the like name a secret without holding it. */
const isReference = (value: string): boolean => /\$\{|\$\(|\{\{|^\$\w+$|^%\w+%$|^op:\/\//.test(value);

export interface Secret {
  value: string;
  start: number;
  /** `shape` is a known token format; `password` stands in a URL; `name` has a label that says so; `look` only looks random. */
  evidence: 'shape' | 'password' | 'name' | 'look';
}

function secretAt(match: RegExpExecArray, evidence: Secret['evidence']): Secret {
  const [start = 0, end] = match.indices?.findLast(Boolean) ?? [];
  return { value: match.input.slice(start, end), start, evidence };
}

function namedValues(text: string): Secret[] {
  return [...text.matchAll(NAME_BEFORE_VALUE)].flatMap((label) => {
    if (!isSecretName(label[1] ?? label[2] ?? '')) return [];
    VALUE_HERE.lastIndex = label.index + label[0].length;
    const match = VALUE_HERE.exec(text);
    return match ? [secretAt(match, 'name')] : [];
  });
}

/** The secrets in a text that have a known token's format. */
export const tokensIn = (text: string): Secret[] =>
  MAY_HOLD_TOKEN.test(text) ? [...text.matchAll(TOKEN_SHAPES)].map((match) => secretAt(match, 'shape')) : [];

/** What looks like a secret in a text, which may itself be the value of `name`. */
export function secretsIn(text: string, name = ''): Secret[] {
  if (name === '' && !/[:=]|--|[\w-]{16}|Bearer/.test(text)) return [];
  const all = (expression: RegExp, evidence: Secret['evidence']) =>
    [...text.matchAll(expression)].map((match) => secretAt(match, evidence));
  return [
    ...tokensIn(text),
    ...all(URL_PASSWORD, 'password'),
    ...(isSecretName(name) ? all(WHOLE_VALUE, 'name') : []),
    ...all(BEARER, 'name'),
    ...namedValues(text),
    ...all(OPAQUE, 'look'),
  ].filter(({ value }) => /\w/.test(value) && !isReference(value));
}

/** Letters of both cases with a digit among them, and nothing that makes it a path, a version or a sentence. */
export const looksLikePassword = (value: string): boolean =>
  /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d[a-zA-Z])[^\s/\\.]{8,200}$/.test(value);
