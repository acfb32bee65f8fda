// Turns Cursor's files into the model.
import { baseName } from '../../common/paths.js';
import type { Access } from '../../model/agent.js';
import { clause } from '../../model/clauses.js';
import type { ConfigFile } from '../../model/config-file.js';
import { EVERYTHING } from '../../patterns/language.js';
import { written } from '../../syntax/node.js';
import { hooksIn } from '../kit/hooks.js';
import { type KeyTable, sortKeys } from '../kit/keys.js';
import { modelOf, type Subagent } from '../kit/model.js';
import { serversIn } from '../kit/servers.js';
import { unanalysedKey } from '../kit/unjudged.js';
import { mainAccess, readingsOf, unknownRules } from './access.js';
import { environmentCommands, HOOKS, SERVERS, WORKTREE_KEYS, worktreeCommands } from './launches.js';
import { CURSOR, type FileKind } from './layout.js';
import { classifierSwitches, revealedSecrets, sandboxSwitches } from './switches.js';

const SERVER_KEYS = 'type command args env envFile cwd url headers auth disabled description'.split(' ');

const KEYS: [FileKind, KeyTable][] = [
  ['cli', { known: '$schema version editor permissions.allow permissions.deny' }],
  [
    'permissions',
    { known: '$schema terminalAllowlist mcpAllowlist autoRun.allow_instructions autoRun.block_instructions' },
  ],
  [
    'sandbox',
    {
      known: `$schema type readBoundary additionalReadPaths additionalReadonlyPaths additionalReadwritePaths
        disableTmpWrite enableSharedBuildCache networkPolicy.default networkPolicy.allow networkPolicy.deny`,
      unjudged: 'networkPolicyStrict',
    },
  ],
  ['mcp', { known: `$schema ${SERVER_KEYS.map((key) => `mcpServers.*.${key}`).join(' ')}` }],
  ['hooks', { known: '$schema version hooks' }],
  [
    'environment',
    {
      known: '$schema name install start terminals ports agentCanUpdateSnapshot enable_testing',
      unjudged: `build image snapshot user repositoryDependencies egressMode egressAllowlist disableAllMcpServers
        mcpServerAllowlist chromeExecutablePath`,
    },
  ],
  ['worktrees', { known: `$schema ${WORKTREE_KEYS.join(' ')}` }],
  ['settings', { known: '$schema', unjudged: 'plugins enabled_plugins' }],
  ['subagent', { known: 'name description model readonly is_background' }],
];

/** A subagent runs under the main agent's rules, and `readonly` takes edits away. */
function subagentOf(file: ConfigFile, inherited: Access): Subagent {
  const readOnly = file.loaded?.get('readonly');
  const noEdits = readOnly?.value === true ? [clause('deny', EVERYTHING, written(readOnly))] : undefined;
  return {
    file,
    name: file.loaded?.get('name')?.spelling ?? baseName(file.name).replace(/\.md$/, ''),
    description: file.loaded?.get('description')?.text ?? '',
    stated: noEdits !== undefined,
    access: (capability) => (capability === 'fs_write' && noEdits ? noEdits : inherited(capability)),
  };
}

/** Of two files with one name, the last counts. Cursor may load either, so that must be the one which can edit. */
const readOnlyFirst = (a: Subagent, b: Subagent) => Number(b.stated) - Number(a.stated);

export const CURSOR_MODEL = modelOf<FileKind>({
  vendor: CURSOR,
  ignoreFile: '.cursorignore',
  builtInDelegates: ['generalPurpose'],
  starter: async () => (await import('./runs.js')).CURSOR_STARTER,
  lower(store, ofKind) {
    const dataOf = (kind: FileKind) => ofKind(kind)[0]?.loaded;
    const sources = { cli: dataOf('cli'), permissions: dataOf('permissions'), sandbox: dataOf('sandbox') };
    const access = mainAccess(store, sources);
    return {
      file: (['cli', 'permissions', 'sandbox', 'mcp', 'hooks'] as const).flatMap(ofKind)[0],
      access,
      readings: readingsOf(store, sources),
      parts: [
        {
          servers: serversIn(store, dataOf('mcp')?.get('mcpServers'), SERVERS),
          hooks: [
            ...hooksIn(store, dataOf('hooks')?.get('hooks'), HOOKS),
            ...environmentCommands(dataOf('environment')),
            ...worktreeCommands(dataOf('worktrees')),
          ],
          switches: [
            ...sandboxSwitches(store, sources.sandbox),
            ...classifierSwitches(store, sources.permissions),
            ...ofKind('ignore').flatMap((file) => revealedSecrets(store, file)),
          ],
          subagents: ofKind('subagent')
            .map((file) => subagentOf(file, access))
            .sort(readOnlyFirst),
          unanalysed: () => unknownRules(sources.cli).map((node) => unanalysedKey(node, node.text)),
        },
        ...KEYS.flatMap(([kind, table]) => ofKind(kind).map(({ loaded }) => sortKeys(loaded, table))),
      ],
    };
  },
});
