import { digest } from '../../core/common/digest.js';
import type { Origin } from '../../core/common/origin.js';
import { type Secret, secretsIn } from '../../core/common/secrets.js';
import { code } from '../../core/common/text.js';
import type { Node } from '../../core/syntax/node.js';
import type { Hit, Lint } from '../../rules/lint.js';
import { secretValues } from '../files/secret-values.js';

const PLACEHOLDER =
  /your|example|sample|dummy|placeholder|change[_-]?me|replace|insert|redacted|fake|todo|[_-]here|x{4}|\*{3}|\.{3}|<.*>|^__.*__$|0{6}|12345/i;
const DEFAULT_PASSWORD = /^(pass(word)?|secret|postgres|root|admin|test|user|guest|dev)$/i;

const looksRandom = (value: string) =>
  value.length >= 16 && /\d/.test(value) && /[a-z]/i.test(value) && !/^[./~]|:\/\/|^arn:|\s/.test(value);

function isReal({ value, evidence }: Secret, node: Node): boolean {
  if (PLACEHOLDER.test(value) || evidence === 'look') return false;
  if (evidence === 'shape') return /\d|[a-z][A-Z]|^A[KS]IA|^-----/.test(value);
  // In a prompt, a labelled value is far more often an illustration.
  if (['prompt', 'description', 'welcomeMessage'].includes(node.field)) return false;
  if (evidence === 'password') return !DEFAULT_PASSWORD.test(value) && !/@(localhost|127\.0\.0\.1)\b/.test(node.text);
  return looksRandom(value) || (/passw/i.test(node.name) && value.length >= 8 && /\d/.test(value));
}

const hitOf = (origin: Origin, { value }: Secret, where: string): Hit => ({
  origin,
  key: digest(value),
  message: `${where} holds what looks like a real secret, which everyone who can read the repository now has. Revoke it, and write \`\${NAME}\` to take it from the environment.`,
});

export const literalSecret: Lint = {
  id: 'literal-secret',
  level: 'error',
  summary: 'A token or a password is committed in a configuration file.',
  file(file) {
    if (file.kind === 'editor') return [];
    const { source } = file;
    const inValues = secretValues(file).filter(({ secret, node }) => isReal(secret, node));
    // A Markdown body, a comment, or a file that does not parse has no values.
    const inText = secretsIn(source.text).filter(
      ({ evidence, value }) => evidence === 'shape' && !PLACEHOLDER.test(value) && /\d/.test(value),
    );
    return [
      ...inValues.map(({ node, secret, label }) =>
        hitOf({ position: node.position, label: '', list: '' }, secret, code(label || node.field)),
      ),
      ...inText.map((secret) =>
        hitOf(source.origin(secret.start, secret.start + secret.value.length, ''), secret, 'This line'),
      ),
    ];
  },
};
