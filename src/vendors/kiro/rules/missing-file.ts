import { nameOfLaunch } from '../../../model/launch.js';
import { joinPath } from '../../../common/paths.js';
import type { Hit } from '../../../rules/lint.js';
import { namedResources } from '../agents/resources.js';
import type { KiroLint } from './kiro-lint.js';
import { missingScript } from './missing-scripts.js';

export const missingFile: KiroLint = {
  id: 'missing-file',

  agentFile({ file, outcomes }, { repository, workspace }) {
    const prompts = (outcomes.v3?.problems ?? []).filter(({ kind }) => kind === 'missing-file');
    const resources = namedResources(file.document?.root).filter(
      ({ glob }) => repository.tree.resolve(joinPath(workspace.root, glob)).kind === 'missing',
    );
    return [
      ...prompts.map((flaw): Hit => ({ origin: flaw.origin, key: 'prompt', fact: { kind: 'prompt-missing', flaw } })),
      ...resources.map(({ node, glob }): Hit => ({
        origin: node,
        key: glob,
        fact: { kind: 'resource-missing', path: glob },
      })),
    ];
  },

  launch(launch, scope) {
    const path = launch.guard ? undefined : missingScript(launch, scope);
    if (path === undefined) return [];
    return [{ origin: launch.origin, key: path, fact: { kind: 'script-missing', launch: nameOfLaunch(launch), path } }];
  },
};
