import { keyOfPlace, type Run, type RunPlace } from '../../../model/run.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit, Rule } from '../../../rules/rule.js';
import { unusedApproval } from '../../../rules/vendor-checked.js';
import { runTitle } from '../../../wording/terms.js';
import { entriesIn } from './entries.js';

const messages = defineMessages({
  untrusted: ({ place }: { place: RunPlace }) =>
    `The project's \`allow\` rules count for nothing in ${runTitle(place)}: nobody has trusted the folder there, and nobody is there to ask. List what the job needs in \`--allowedTools\`.`,
});

/** A run that is given any access of its own was written by someone who knows. */
const reliesOnProject = ({ place, settings, trustsShellBy, unresolved }: Run) =>
  place.kind === 'job' && !unresolved && trustsShellBy === undefined && settings.every(([name]) => name === 'deny');

export const claudeUnusedApproval: Rule = {
  ...unusedApproval,
  check: {
    workspace({ workspace: { files, runs } }) {
      const rules = files.filter(({ kind }) => kind === 'settings').flatMap(entriesIn);
      if (!rules.some(({ list }) => list === 'allow')) return [];
      return runs.filter(reliesOnProject).map((run): Hit => ({
        origin: run.origin,
        key: keyOfPlace(run),
        message: messages.untrusted({ place: run.place }),
      }));
    },
  },
};
