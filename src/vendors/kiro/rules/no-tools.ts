import { fileOrigin } from '../../../common/origin.js';
import type { KiroLint } from './kiro-lint.js';

export const noTools: KiroLint = {
  id: 'no-tools',
  agentFile({ file, loads }) {
    const root = file.document?.root;
    // `unused-approval` tells of a JSON agent that lists its tools in `allowedTools`.
    if (
      !root ||
      !loads ||
      root.get('tools') ||
      (file.kind === 'jsonAgent' && root.get('allowedTools')?.children.length)
    )
      return [];
    return [{ origin: root.get('name') ?? fileOrigin(file.source.path), fact: { kind: 'has-no-tools' } }];
  },
};
