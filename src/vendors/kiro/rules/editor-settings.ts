// The editor's settings file is shared with other extensions. Only Kiro's own keys in it are checked.
import { overridden } from '../../../syntax/node.js';
import { duplicateKey, hitOfOverridden } from '../../../rules/duplicate-key.js';
import { hiddenUnicode } from '../../../rules/hidden-unicode.js';
import { literalSecret } from '../../../rules/literal-secret.js';
import type { KiroRule } from './kiro-rule.js';

export const kiroDuplicateKey: KiroRule = {
  ...duplicateKey,
  check: {
    file(file) {
      const root = file.document?.root;
      if (file.kind !== 'editor' || !root) return duplicateKey.check.file(file);
      return overridden(root)
        .filter(({ name }) => name.startsWith('kiroAgent'))
        .map(hitOfOverridden);
    },
  },
};

const exceptInEditor = (rule: typeof literalSecret | typeof hiddenUnicode): KiroRule => ({
  ...rule,
  check: { file: (file) => (file.kind === 'editor' ? [] : rule.check.file(file)) },
});

export const kiroLiteralSecret = exceptInEditor(literalSecret);
export const kiroHiddenUnicode = exceptInEditor(hiddenUnicode);
