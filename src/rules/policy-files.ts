import { canonical } from '../common/digest.js';
import type { Hit, Lint } from './lint.js';

// The team's own files share two rules with the vendor's.

export const invalidPolicy: Lint = {
  id: 'invalid-config',
  repository: ({ repository, documents }) => [
    ...repository.ownPolicy.mistakes.map((mistake): Hit => ({
      origin: mistake.origin,
      key: canonical(mistake.reason),
      fact: { kind: 'policy-mistake', mistake },
    })),
    ...documents.flatMap(({ flaw }): Hit[] =>
      flaw
        ? [{ origin: flaw.origin, key: canonical(flaw.reason), fact: { kind: 'iam-uncheckable', reason: flaw.reason } }]
        : [],
    ),
  ],
};

export const missingIamPolicy: Lint = {
  id: 'missing-file',
  repository: ({ policy, documents }) =>
    policy.roles.flatMap((role) =>
      documents
        .filter(({ path, id }) => path === role.iamPolicy && id === '')
        .map(({ path }): Hit => ({
          origin: role.places.iamPolicy ?? role,
          key: path,
          fact: { kind: 'iam-missing', path },
        })),
    ),
};
