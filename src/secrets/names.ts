import { memoizeRecent } from '../common/collections.js';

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
export const isSecretName = memoizeRecent((name) => {
  // The regex is slow to compile, and most files have no name with such an ending.
  const lower = name.toLowerCase();
  const mayBe = NAME_ENDINGS.some((word) => lower.endsWith(word)) || /\d$/.test(name);
  return name.length >= 3 && mayBe && SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, '$1_$2'));
});

const SECRET_PART =
  /(?:^|_)(?:SECRET|TOKEN|PASS(?:WORD|WD)?|(?:API|ACCESS|PRIVATE)_?KEY)_|(?<!BY|COM|ASK)(?:PASS|PASSWORD|TOKEN|SECRET)$/;
/** Such a variable tells where a secret is or how it is used. */
const ABOUT_SECRET = /_(?:FILE|PATH|DIR|URL|URI|ENDPOINT|HOST|NAME|ID|ARN|TYPE|ENV|VAR|COMMAND|CMD|LIMIT|TTL|ENABLED)$/;
const SECRET_OPTION = /^-(?:-oauth2-bearer|(?:src|dest)?(?:store|key)pass|passin|passout)$/;

/** Enough to hide the value and not to report it, as for `SECRET_KEY_BASE` and `SSHPASS`. */
export const mayBeSecretName = (name: string): boolean =>
  isSecretName(name) || SECRET_OPTION.test(name) || (SECRET_PART.test(name) && !ABOUT_SECRET.test(name));

/** Letters of both cases with a digit among them, and nothing that makes it a path, a version or a sentence. */
export const looksLikePassword = (value: string): boolean =>
  /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d[a-zA-Z])[^\s/\\.]{8,200}$/.test(value);
