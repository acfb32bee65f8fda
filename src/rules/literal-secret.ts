import { digest } from '../common/digest.js';
import type { Origin } from '../common/origin.js';
import { type Secret, tokensIn } from '../secrets/secrets.js';
import type { Node } from '../syntax/node.js';
import { secretValues } from '../syntax/secret-values.js';
import { code } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  committed: ({ key }: { key: string | undefined }) =>
    `${key === undefined ? 'This line' : code(key)} holds what looks like a real secret, which everyone who can read the repository now has. Revoke it, and refer to an environment variable instead, which Kiro and Claude Code write as \`\${NAME}\`.`,
});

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

const hitOfSecret = (origin: Origin, { value }: Secret, key?: string): Hit => ({
  origin,
  key: digest(value),
  message: messages.committed({ key }),
});

export const literalSecret = {
  id: 'literal-secret',
  level: 'error',
  summary: 'A token or a password is committed in a configuration file.',
  check: {
    file({ source, document }) {
      const inValues = secretValues(document).filter(({ secret, node }) => isReal(secret, node));
      // A Markdown body, a comment, or a file that does not parse has no values.
      const inText = tokensIn(source.text).filter(({ value }) => !PLACEHOLDER.test(value) && /\d/.test(value));
      return [
        ...inValues.map(({ node, secret, label }) => hitOfSecret(node, secret, label || node.field)),
        ...inText.map((secret) => hitOfSecret(source.origin(secret.start, secret.start + secret.value.length), secret)),
      ];
    },
  },
} satisfies Rule;
