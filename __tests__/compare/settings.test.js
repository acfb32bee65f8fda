import { changesAre, says, shows } from '../support/change-table.js';
import { allow, deleted, deny, permissionsFile, sandboxFile, withRules } from '../support/files.js';

const on = { enabled: true };
const ignoring = (text) => ({ '.kiroignore': text });
const noSudo = permissionsFile(deny('shell', ['sudo *']));
const [denyPaste, allowAll] = [deny('sandbox_network', ['paste.a.dev']), allow('sandbox_network', ['*.a.dev'])];

changesAre('wider', [
  [
    'a permissions file is deleted',
    noSudo,
    deleted(noSudo),
    shows(/^sudo/, { agent: null, location: { side: 'base' } }),
  ],
  [
    'a permissions file earns an agent no credit',
    { ...noSudo, ...withRules(['shell'], deny('shell', ['sudo *'])) },
    withRules(['shell']),
  ],
  [
    'network rules are reordered',
    permissionsFile(denyPaste, allowAll),
    permissionsFile(allowAll, denyPaste),
    shows('paste.a.dev'),
  ],
  [
    'the sandbox is turned off',
    sandboxFile(on),
    sandboxFile({ enabled: false }),
    { severity: 'high', location: { line: 2, side: 'head' } },
  ],
  ['the sandbox is deleted', sandboxFile(on), deleted(sandboxFile(on)), { location: { side: 'base' } }],
  [
    'the sandbox is made invalid',
    sandboxFile(on),
    sandboxFile({ enabled: 'true' }),
    { summary: says('must be `true` or `false`') },
  ],
  ['its network is loosened', sandboxFile(on), sandboxFile({ ...on, networkAccess: 'DEFAULT_ALLOWED' })],
  [
    'servers leave it',
    sandboxFile({ ...on, mcpSandboxing: true }),
    sandboxFile(on),
    { location: { line: 3, side: 'base' } },
  ],
  ['an ignore line is anchored', ignoring('.env\n'), ignoring('/.env\n'), shows('api/.env', { severity: 'high' })],
  [
    'a deeper ignore file negates',
    ignoring('*.db\n'),
    { 'app/.kiroignore': '# keep\n!main.db\n' },
    shows('app/main.db', { location: { path: 'app/.kiroignore', line: 2 } }),
  ],
]);

changesAre('same', [
  ['a permissions file moves', noSudo, { ...deleted(noSudo), '.kiro/permissions.yaml': Object.values(noSudo)[0] }],
  ["a rule repeats Kiro's defaults", {}, permissionsFile(allow('shell', ['git status']))],
  [
    'a sandbox that is off changes',
    sandboxFile({ enabled: false }),
    sandboxFile({ enabled: false, networkAccess: 'DEFAULT_ALLOWED' }),
  ],
  ['a negation lies in a hidden folder', ignoring('keys/\n'), ignoring('keys/\n!keys/public.txt\n')],
  ['an ignore file is saved on Windows', ignoring('.env\n*.key\n'), ignoring('\uFEFF*.key\r\n**/.env')],
]);

changesAre('narrower', [
  ['a sandbox is added', {}, sandboxFile({ ...on, networkAccess: 'DEFAULT_ALLOWED' })],
  ['more is hidden', ignoring('.env\n'), ignoring('.env*\n')],
]);

changesAre('unknown', [
  [
    'a new permissions file does not load',
    {},
    { '.kiro/settings/permissions.yaml': 'rules:\n  - match: [**/.env]\n' },
    { location: { line: 2 } },
  ],
  ['`fsMode` changes', sandboxFile(on), sandboxFile({ ...on, fsMode: 'open' })],
]);
