import { texts } from '../../../syntax/node.js';
import type { Hit } from '../../../rules/rule.js';
import { settingsOf } from '../engines/v2/tools.js';
import type { KiroRule } from './kiro-rule.js';
import { ruleNodes } from './pattern-entries.js';
import { code } from '../../../wording/quote.js';
import { defineMessages } from '../../../rules/message.js';

const messages = defineMessages({
  emptyMatch: ({ effect, capability }: { effect: string; capability: string }) =>
    `An empty \`match\` means everything, so this ${code(effect)} covers all of ${code(capability)}. List patterns, or remove the rule.`,
  emptyAgentList: 'An empty `availableAgents` means every agent. List some, or take `subagent` out of `tools`.',
});

export const emptyMatch: KiroRule = {
  id: 'empty-match',
  level: 'error',
  summary: 'An empty list means everything, not nothing.',
  check: {
    file: (file) =>
      ruleNodes(file).flatMap((rule): Hit[] => {
        const match = rule.get('match');
        const effect = rule.get('effect')?.text ?? '';
        const capability = rule.get('capability')?.text ?? '';
        if (!texts(match).every((pattern) => pattern === '*')) return [];
        return [
          {
            origin: match ?? rule,
            key: `${effect} ${capability}`,
            latent: !Array.isArray(match?.value) || match.items.length > 0,
            level: effect === 'allow' ? 'error' : 'warning',
            message: messages.emptyMatch({ effect, capability }),
          },
        ];
      }),

    agentFile({ file }) {
      const list = file.document?.root && settingsOf(file.document.root, 'subagent')?.get('availableAgents');
      if (!Array.isArray(list?.value) || list.items.length > 0) return [];
      return [{ origin: list, key: list.name, level: 'warning', message: messages.emptyAgentList() }];
    },
  },
};
