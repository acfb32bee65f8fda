import type { Hit } from '../../../rules/lint.js';
import type { KiroLint } from './kiro-lint.js';

export const trustAllInCi: KiroLint = {
  id: 'trust-all-in-ci',
  workspace: ({ workspace }) =>
    workspace.runs.flatMap(({ place, origin, trustsShellBy: flag }): Hit[] =>
      place.kind === 'job' && flag !== undefined ? [{ origin, fact: { kind: 'trusts-all', flag } }] : [],
    ),
};
