// Agents as a team writes them, in any number.
import { allow, deny, jsonAgent, markdownAgent } from '../__tests__/support/files.js';
import { many } from '../__tests__/support/many.js';

const PROMPT = 'Read the code before you change it, keep changes small, and run the checks. '.repeat(12);

/** Agents alternate between the two formats, and no two share all their patterns. */
export function agent(n, isChanged) {
  const extra = isChanged ? [`make deploy-${n}`] : [];
  const common = { description: `Works on service ${n}`, tools: ['read', 'write', 'shell'] };
  const folders = [`services/s${n}/**`, `docs/s${n}/**`];
  if (n % 2 === 0) {
    const shell = {
      allowedCommands: ['git (status|diff|log)( .*)?', `make test-${n}( .*)?`, ...extra],
      deniedCommands: ['sudo( .*)?', 'git push.*'],
    };
    return jsonAgent(
      {
        ...common,
        prompt: PROMPT,
        toolsSettings: { shell, write: { allowedPaths: folders }, read: { deniedPaths: ['**/.env'] } },
      },
      `agent${n}`,
    );
  }
  const rules = [
    allow('shell', ['git status', 'git diff *', `make test-${n} *`, ...extra]),
    deny('shell', ['sudo *', 'git push*']),
    allow('fs_write', folders),
    deny('fs_read', ['**/.env']),
  ];
  const [[path, text]] = Object.entries(markdownAgent({ ...common, permissions: { rules } }, `agent${n}`));
  return { [path]: text + PROMPT };
}

export const team = (count, isChanged = false) => many(count, (n) => agent(n, isChanged));
