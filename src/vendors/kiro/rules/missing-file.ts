import type { Flaw } from '../../../common/facts.js';
import { joinPath } from '../../../common/paths.js';
import { capitalized, code } from '../../../wording/quote.js';
import { defineMessages } from '../../../rules/message.js';
import { missingFile } from '../../../rules/missing-file.js';
import type { Hit } from '../../../rules/rule.js';
import { namedResources } from '../agents/resources.js';
import type { KiroRule } from './kiro-rule.js';

const messages = defineMessages({
  prompt: ({ flaw: { reason, advice } }: { flaw: Flaw }, { say }) =>
    `${capitalized(say(reason))}, so V3 skips the agent and starts its default one, which has every tool.${advice ? ` ${say(advice)}` : ''}`,
  resource: ({ path }: { path: string }) =>
    `The resource ${code(path)} is not in the repository, so Kiro skips it with no warning. Commit it, or correct the path, which starts at the workspace.`,
});

export const kiroMissingFile: KiroRule = {
  ...missingFile,
  check: {
    agentFile({ file, outcomes }, { repository, workspace }) {
      const prompts = (outcomes.v3?.problems ?? []).filter(({ kind }) => kind === 'missing-file');
      const resources = namedResources(file.document?.root).filter(
        ({ glob }) => repository.tree.resolve(joinPath(workspace.root, glob)).kind === 'missing',
      );
      return [
        ...prompts.map((flaw): Hit => ({ origin: flaw.origin, key: 'prompt', message: messages.prompt({ flaw }) })),
        ...resources.map(({ node, glob }): Hit => ({
          origin: node,
          key: glob,
          message: messages.resource({ path: glob }),
        })),
      ];
    },
  },
};
