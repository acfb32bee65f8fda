import { isPath } from '../../../model/capabilities.js';
import { liesOutside } from '../../../model/paths.js';
import { type Node, strings } from '../../../syntax/node.js';
import type { Hit } from '../../../rules/lint.js';
import { capabilitiesNamed } from '../../../policy/dialect.js';
import type { KiroLint } from './kiro-lint.js';
import { ruleNodes } from './pattern-entries.js';

const isOutside = ({ text }: Node) => liesOutside(text);

export const droppedRule: KiroLint = {
  id: 'dropped-rule',
  agentFile: ({ file }) =>
    ruleNodes(file).flatMap((rule): Hit[] => {
      const capabilities = capabilitiesNamed(rule.get('capability')?.text ?? '');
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
          fact: { kind: 'outside-pattern', pattern: outside.text, lost: inside },
        },
      ];
    }),
};
