import { isPath } from '../../../model/capabilities.js';
import { liesOutside } from '../../../model/paths.js';
import { type Node, strings } from '../../../syntax/node.js';
import type { Hit } from '../../../rules/rule.js';
import { capabilitiesOfRule } from '../engines/lists.js';
import type { KiroRule } from './kiro-rule.js';
import { ruleNodes } from './pattern-entries.js';
import { code, codes } from '../../../wording/quote.js';
import { defineMessages } from '../../../rules/message.js';

const messages = defineMessages({
  outside({ pattern, lost }: { pattern: string; lost: string[] }) {
    const advice =
      lost.length > 0
        ? `, with ${codes(lost)}. Move this pattern to a rule of its own.`
        : ". Put it in each user's `permissions.yaml` instead.";
    return `${code(pattern)} lies outside the workspace, and V3 is reported to drop such a rule whole${advice}`;
  },
});

const isOutside = ({ text }: Node) => liesOutside(text);

export const droppedRule: KiroRule = {
  id: 'dropped-rule',
  level: 'warning',
  loudest: 'error',
  summary: "V3 is reported to drop a repository agent's file rule that names a path outside the workspace.",
  check: {
    agentFile: ({ file }) =>
      ruleNodes(file).flatMap((rule): Hit[] => {
        const capabilities = capabilitiesOfRule(rule);
        const patterns = strings(rule.get('match'));
        const outside = patterns.find(isOutside);
        if (!outside || capabilities.length === 0 || !capabilities.every(isPath)) return [];
        const inside = patterns.filter((node) => !isOutside(node)).map(({ text }) => text);
        const losesDeny = inside.length > 0 && rule.get('effect')?.text === 'deny';
        return [
          {
            origin: outside,
            key: `${String(losesDeny)} ${rule.get('effect')?.text ?? ''}`,
            level: losesDeny ? 'error' : 'warning',
            message: messages.outside({ pattern: outside.text, lost: inside }),
          },
        ];
      }),
  },
};
