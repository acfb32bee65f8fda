import { capitalized, code } from '../../core/common/text.js';
import { joinPath } from '../../core/tree/tree.js';
import type { Lint } from '../../rules/lint.js';
import { resourceEntries } from '../agents/resources.js';
import { missingScript } from './missing-scripts.js';

export const missingFile: Lint = {
  id: 'missing-file',
  level: 'warning',
  summary: 'A prompt, a resource or a script that is named is not in the repository.',

  agentFile({ file, outcomes }, { repository, workspace }) {
    const prompts = (outcomes.v3?.problems ?? []).filter(({ kind }) => kind === 'missing-file');
    const resources = resourceEntries(file.document?.root).filter(
      ({ glob }) =>
        !/^[/~$]|[*?[{]/.test(glob) && repository.tree.resolve(joinPath(workspace.root, glob)).kind === 'missing',
    );
    return [
      ...prompts.map(({ origin, message, advice }) => ({
        origin,
        key: 'prompt',
        message: `${capitalized(message)}, so V3 skips the agent and starts its default one, which has every tool.${advice}`,
      })),
      ...resources.map(({ node, glob }) => ({
        origin: node,
        key: glob,
        message: `The resource ${code(glob)} is not in the repository, so Kiro skips it in silence. Its path starts at the workspace.`,
      })),
    ];
  },

  repository: ({ policy, documents }) =>
    policy.roles
      .filter(({ iamPolicy }) => documents.some(({ path, id }) => path === iamPolicy && id === ''))
      .map(({ node, iamPolicy = '' }) => ({
        origin: node.get('iamPolicy') ?? node,
        key: iamPolicy,
        message: `The IAM policy ${code(iamPolicy)} is not in the repository. Its path starts at the root.`,
      })),

  launch(launch, scope) {
    const path = 'guard' in launch && launch.guard ? undefined : missingScript(launch, scope);
    return path === undefined
      ? []
      : [
          {
            origin: launch.origin,
            key: path,
            message: `${capitalized(launch.title)} runs ${code(path)}, which is not in the repository.`,
          },
        ];
  },
};
