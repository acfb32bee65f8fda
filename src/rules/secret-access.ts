import { HOME } from '../model/paths.js';
import { risk, type Risk } from '../model/risks.js';
import { perStore } from '../patterns/store.js';
import type { Hit, Lint } from './lint.js';
import { grantsOf, hitOf } from './grants.js';

// Every agent may read the workspace, so only secrets outside it are the file's doing.
const homeSecrets = perStore((store): Risk => {
  const secrets = risk(store, 'readSecrets');
  return { ...secrets, examples: secrets.examples.filter((path) => path.startsWith(HOME)) };
});

export const secretAccess: Lint = {
  id: 'secret-access',
  holder: (holder, scope) => [
    ...(['fs_read', 'grep', 'code_search'] as const).flatMap((tool) =>
      grantsOf(holder, scope, homeSecrets(scope.store), tool).map((grant) =>
        hitOf(grant, { kind: 'reads-secrets' }, 'read'),
      ),
    ),
    ...grantsOf(holder, scope, 'printSecrets').map((grant): Hit => {
      const isVendorsList = grant.source.kind === 'read-only' || grant.source.kind === 'preset';
      return { ...hitOf(grant, { kind: 'prints-secrets' }, 'print'), level: isVendorsList ? 'notice' : 'warning' };
    }),
  ],
};
