import { isPath } from '../../core/access/capabilities.js';
import { code, codes } from '../../core/common/text.js';
import { type Node, strings } from '../../core/syntax/node.js';
import type { Hit, Lint } from '../../rules/lint.js';
import { capabilitiesNamed } from '../engines/v3/rules.js';
import { ruleNodes } from '../files/pattern-entries.js';

const isOutside = ({ text }: Node) => /^(\/|~(\/|$)|(\.\/)?\.\.(\/|$))/.test(text);

export const droppedRule: Lint = {
  id: 'dropped-rule',
  level: 'warning',
  loudest: 'error',
  summary: "V3 is reported to drop a repository agent's file rule that names a path outside the workspace.",
  agentFile: ({ file }) =>
    ruleNodes(file).flatMap((rule): Hit[] => {
      const capabilities = capabilitiesNamed(rule.get('capability')?.text ?? '');
      const patterns = strings(rule.get('match'));
      const outside = patterns.find(isOutside);
      if (!outside || capabilities.length === 0 || !capabilities.every(isPath)) return [];
      const inside = patterns.filter((node) => !isOutside(node)).map(({ text }) => text);
      const losesDeny = inside.length > 0 && rule.get('effect')?.text === 'deny';
      const advice =
        inside.length > 0
          ? `, with ${codes(inside)}. Move this pattern to a rule of its own.`
          : ". Put it in each user's `permissions.yaml` instead.";
      const message = `${code(outside.text)} lies outside the workspace, and V3 is reported to drop such a rule whole${advice}`;
      return [
        {
          origin: outside,
          key: `${String(losesDeny)} ${rule.get('effect')?.text ?? ''}`,
          level: losesDeny ? 'error' : 'warning',
          message,
        },
      ];
    }),
};
