import type { LaunchName } from '../model/launch.js';
import { capitalized, code } from '../wording/quote.js';
import { launchTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import { missingScript } from './missing-scripts.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  script: ({ launch, path }: { launch: LaunchName; path: string }) =>
    `${capitalized(launchTitle(launch))} runs ${code(path)}, which is not in the repository. Commit the file, or correct the path.`,
  iamPolicy: ({ path }: { path: string }) =>
    `The IAM policy ${code(path)} is not in the repository. Commit it, or correct the path, which starts at the repository's root.`,
});

export const missingFile: Rule = {
  id: 'missing-file',
  level: 'warning',
  summary: 'A prompt, a resource or a script that is named is not in the repository.',
  check: {
    launch(launch, scope) {
      // `dead-guard` reports a guard's script.
      const path = launch.guard ? undefined : missingScript(launch, scope);
      return path === undefined
        ? []
        : [{ origin: launch.origin, key: path, message: messages.script({ launch, path }) }];
    },

    repository: ({ policy, documents }) =>
      policy.roles.flatMap((role) =>
        documents
          .filter(({ path, id }) => path === role.iamPolicy && id === '')
          .map(({ path }): Hit => ({
            origin: role.places.iamPolicy ?? role,
            key: path,
            message: messages.iamPolicy({ path }),
          })),
      ),
  },
};
