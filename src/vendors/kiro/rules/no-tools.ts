import { fileOrigin } from '../../../common/origin.js';
import type { KiroRule } from './kiro-rule.js';
import { defineMessages } from '../../../rules/message.js';

const messages = defineMessages({
  noTools:
    'With no `tools` key the agent has no tool at all: it cannot even read a file. List its tools, or write `tools: []` if that is meant.',
});

export const noTools: KiroRule = {
  id: 'no-tools',
  level: 'warning',
  summary: 'An agent has no `tools` key, and so no tool.',
  check: {
    agentFile({ file, loads }) {
      const root = file.document?.root;
      if (!root || !loads || root.get('tools')) return [];
      // `unused-approval` reports a JSON agent that lists its tools in `allowedTools`.
      if (file.kind === 'jsonAgent' && root.get('allowedTools')?.children.length) return [];
      return [{ origin: root.get('name') ?? fileOrigin(file.source.path), message: messages.noTools() }];
    },
  },
};
