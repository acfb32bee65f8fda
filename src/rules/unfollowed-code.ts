import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import { pastLimit } from '../common/limits.js';
import type { LaunchName } from '../model/launch.js';
import { POLICY_PATH } from '../policy/team-policy.js';
import { redact } from '../secrets/masking.js';
import { capitalized, code } from '../wording/quote.js';
import { launchTitle } from '../wording/terms.js';
import { defineMessages, type Words } from './message.js';
import type { Hit, Rule } from './rule.js';

const REMEDY = `List what it runs under \`watch\` in ${code(POLICY_PATH)}, so that an edit to that is reviewed.`;

const messages = defineMessages({
  limit: ({ launch, path, reason }: { launch: LaunchName; path: string; reason: Fact }, { say }: Words) =>
    `The code of ${launchTitle(launch)} was not followed past ${code(path)}, since ${say(reason)}. ${REMEDY}`,
  computedName: ({ launch, path, text }: { launch: LaunchName; path: string; text: string }) =>
    `${capitalized(launchTitle(launch))} runs ${code(redact(text))} in ${code(path)}, whose file is known only when it runs. ${REMEDY}`,
});

export const unfollowedCode: Rule = {
  id: 'unfollowed-code',
  level: 'notice',
  loudest: 'warning',
  summary: 'A hook or a server may run code that cannot be followed, so an edit to that code passes.',
  check: {
    launch(launch, { workspace, policy }) {
      if (policy.watch.length > 0) return [];
      return workspace.codeOf(launch).gaps.flatMap((gap): Hit | [] => {
        // Such a file counts whole.
        if (gap.kind === 'unread-tasks') return [];
        const { origin } = launch;
        const path = gap.path ?? origin.position.path;
        return gap.kind === 'limit'
          ? {
              origin,
              key: gap.limit,
              level: 'warning',
              message: messages.limit({ launch, path, reason: pastLimit(gap.limit) }),
            }
          : { origin, key: digest(gap.text), message: messages.computedName({ launch, path, text: gap.text }) };
      });
    },
  },
};
