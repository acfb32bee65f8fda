import { checkAgents, duplicateAgent } from '../../../rules/duplicate-agent.js';
import type { KiroRule } from './kiro-rule.js';

export const kiroDuplicateAgent: KiroRule = {
  ...duplicateAgent,
  check: {
    agentFile: ({ outcomes }, scope) =>
      checkAgents(
        Object.values(outcomes).flatMap(({ agent }) => agent ?? []),
        scope,
      ),
  },
};
