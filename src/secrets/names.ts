const SECRET_WORDS = [
  'secret',
  'token',
  'pass',
  'passwd',
  'password',
  'passphrase',
  'pwd',
  'credential',
  'credentials',
  'authorization',
  'auth',
  'cookie',
  'key',
  'sig',
  'pat',
];
const NAME_ENDINGS = [...SECRET_WORDS, 'value', 'string'];
const SECRET_NAME = new RegExp(
  `(?:^|[^a-z]|api|access|secret|private|client|auth|pg)(?:${SECRET_WORDS.join('|')})(?:[_-]?(?:value|string|\\d))?$`,
  'i',
);

/** Whether a key, a variable or an option says that its value is a secret. */
export function isSecretName(name: string): boolean {
  // The regex is slow to compile, and most files have no name with such an ending.
  const lower = name.toLowerCase();
  const mayBe = NAME_ENDINGS.some((word) => lower.endsWith(word)) || /\d$/.test(name);
  return name.length >= 3 && mayBe && SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, '$1_$2'));
}

/** Letters of both cases with a digit among them, and nothing that makes it a path, a version or a sentence. */
export const looksLikePassword = (value: string): boolean =>
  /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d[a-zA-Z])[^\s/\\.]{8,200}$/.test(value);
