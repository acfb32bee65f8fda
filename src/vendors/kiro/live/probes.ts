// What Kiro's documentation leaves open, as questions that its engine can answer.
import type { Capability } from '../../../model/capabilities.js';
import type { Trial } from '../../../tools/live/live.js';

const rule = (effect: string) => (capability: string, match?: string[], exclude?: string[]) => ({
  capability,
  match,
  exclude,
  effect,
});
const [allow, deny] = [rule('allow'), rule('deny')];

type Probe = [topic: string, permissions: object | undefined, capability: Capability, ...resources: string[]];

const ruled = (...rules: object[]) => ({ rules });

const OPEN_QUESTIONS: Probe[] = [
  ["An agent with no `permissions` keeps the default agent's allows", undefined, 'shell', 'git status'],
  ["An agent with `permissions` keeps the default agent's allows", ruled(), 'shell', 'git status'],
  ['An agent with `permissions` reads the workspace unasked', ruled(), 'fs_read', 'src/a.ts'],
  [
    'A path outside the workspace drops its whole rule',
    ruled(deny('fs_read', ['.env', '~/.ssh/**'])),
    'fs_read',
    '.env',
    '~/.ssh/id_rsa',
  ],
  ['So does one in `exclude`', ruled(deny('fs_read', ['.env'], ['~/x'])), 'fs_read', '.env'],
  ['A file rule with no `match` reaches outside the workspace', ruled(allow('fs_write')), 'fs_write', '/tmp/a'],
  ['`**` reaches outside the workspace', ruled(allow('fs_write', ['**'])), 'fs_write', '/tmp/a'],
  ['Extended globs work', ruled(allow('fs_write', ['src/@(a|b).ts'])), 'fs_write', 'src/a.ts'],
  ['A leading `!` negates', ruled(allow('fs_write', ['!src/**'])), 'fs_write', 'docs/a.md'],
  ['Beside other patterns, `*` means everything', ruled(allow('fs_write', ['*', 'docs'])), 'fs_write', 'src/a.ts'],
  ['Paths ignore case', ruled(allow('fs_write', ['src/**'])), 'fs_write', 'SRC/a.ts'],
  ["Braces cover a folder's contents", ruled(allow('fs_write', ['{src,docs}'])), 'fs_write', 'src/a.ts'],
  ["`exclude` covers a folder's contents", ruled(allow('fs_write', ['./**'], ['src'])), 'fs_write', 'src/a.ts'],
  ['Spaces in a command are evened out', ruled(allow('shell', ['npm test'])), 'shell', 'npm  test'],
  [
    'Variables and wrappers are looked through',
    ruled(allow('shell', ['npm test'])),
    'shell',
    'CI=1 npm test',
    'env npm test',
    'time npm test',
  ],
  [
    '`export`, assignments and redirects go unjudged',
    ruled(allow('shell', ['npm test'])),
    'shell',
    'export PATH=/tmp; npm test',
    'A=1; npm test',
    'npm test > /tmp/a',
  ],
  [
    'Options that start a program ask',
    ruled(allow('shell', ['tar *', 'find *', 'git *'])),
    'shell',
    'tar xf a --to-command sh',
    'find . -exec sh {} +',
    'git difftool -x sh',
  ],
  [
    'In `exclude`, a last ` *` covers the bare command',
    ruled(allow('shell', ['git *'], ['git push *'])),
    'shell',
    'git push',
  ],
  [
    'A host is compared without its last dot',
    ruled(allow('web_fetch', ['docs.example.com'])),
    'web_fetch',
    'docs.example.com.',
  ],
  [
    'A host is compared without its case or port',
    ruled(allow('web_fetch', ['docs.example.com'])),
    'web_fetch',
    'DOCS.example.com',
    'docs.example.com:8443/',
  ],
  [
    'What `dev-shell` holds',
    { rules: [], policies: ['dev-shell'] },
    'shell',
    'git push',
    'git commit -m a',
    'npm publish',
    'rm a',
  ],
  [
    "An agent's network rules apply, in order",
    ruled(allow('sandbox_network', ['*.example.com']), deny('sandbox_network', ['a.example.com'])),
    'sandbox_network',
    'a.example.com',
  ],
  ['`all` takes in workflows', ruled(allow('all')), 'workflow', 'release'],
  ['`all` takes in sessions', ruled(allow('all')), 'sessions', 'other'],
  ["A delegate's id ignores case", ruled(allow('subagent', ['planner'])), 'subagent', 'Planner'],
];

const idOf = (index: number) => `probe-${index + 1}`;

export const PROBES: Trial = {
  files: Object.fromEntries(
    OPEN_QUESTIONS.map(([, permissions], index) => [
      `.kiro/agents/${idOf(index)}.json`,
      `${JSON.stringify({ name: idOf(index), tools: ['*'], permissions })}\n`,
    ]),
  ),
  questions: OPEN_QUESTIONS.flatMap(([topic, , capability, ...resources], index) =>
    resources.map((resource) => ({ agent: idOf(index), capability, resource, topic })),
  ),
};
