import { contains } from '../../core/patterns/language.js';
import { ignoredBy } from '../../policy/globs.js';
import type { Hit } from '../../rules/lint.js';
import type { KiroLint } from './kiro-lint.js';

const TRUST_FLAG =
  /--trust-all-tools|--trust-tools[= ]["']?[\w,@]{0,200}(?:\*|shell|execute_bash)|(?<=\b(?:kiro-cli|q) chat\b[^\n|;&]{0,200} )-a\b/g;

export const trustAllInCi: KiroLint = {
  id: 'trust-all-in-ci',
  repository: ({ repository, policy, store, isAffected }) =>
    repository.ciWorkflows
      .filter(({ path }) => isAffected(path) && !contains(ignoredBy(store, policy), path))
      .flatMap((file) =>
        [...file.text.replace(/^[ \t]*#.*/gm, (comment) => ' '.repeat(comment.length)).matchAll(TRUST_FLAG)].map(
          ({ 0: flag, index }): Hit => ({
            origin: file.origin(index, index + flag.length),
            fact: { kind: 'trusts-all', flag },
          }),
        ),
      ),
};
