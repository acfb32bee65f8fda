import { joinPath } from '../../../common/paths.js';
import { isJudged } from '../../../load/layout.js';
import type { Capability } from '../../../model/capabilities.js';
import { type Clause, type Listed, originOf } from '../../../model/clauses.js';
import { anyOf, EVERYTHING, type Language, NOTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { matchDialect } from '../../../policy/dialect.js';
import { unattended } from '../../../reach/runs.js';
import type { AgentStart, Starter } from '../../../reach/starter.js';
import { serverAddedBy } from '../../kit/added-servers.js';
import { flagSource } from '../../kit/program.js';
import { serversInText } from '../../kit/servers.js';
import { ENGINE_NAMES } from '../engines/names.js';
import { trustedBy, V2_TOOLS } from '../engines/v2/tools.js';
import { offering } from '../engines/v3/tools.js';
import { KIRO, LAYOUT } from '../files/layout.js';
import { actionStart } from './actions.js';
import { altersSetUp, runOptionsIn, runOptionsInSource } from './command.js';

/** What an entry of `--trust-tools` approves. Each engine takes the other's names for the shell. */
function trustedByEntry(store: Store, engine: string, capability: Capability, entry: string): Language {
  if (V2_TOOLS[capability]?.trustFlagNames?.includes(entry)) return EVERYTHING;
  return anyOf([trustedBy(store, capability)(entry), engine === 'v3' ? offering(store, capability)(entry) : NOTHING]);
}

function trustOf(store: Store, { options, origin }: AgentStart, engine: string, capability: Capability): Listed[] {
  const flag = (key: string, pattern?: string) => flagSource({ origin }, key, pattern);
  return [
    ...(options.trustsAllBy === undefined ? [] : [{ language: EVERYTHING, origin: flag(options.trustsAllBy) }]),
    ...options.trustedTools.map((entry) => ({
      language: trustedByEntry(store, engine, capability, entry),
      origin: flag('--trust-tools', entry),
    })),
    ...(capability === 'shell' ? options.trustedCommands : []).map((entry) => ({
      language: matchDialect(store, entry).language,
      origin: flag('allowed_shell_commands', entry),
    })),
  ].filter(({ language }) => language !== NOTHING);
}

function placesInHome(variable: string, path: string): string[] {
  if (variable === 'KIRO_DEFAULT_SETTINGS') return [path];
  const home = variable === 'HOME' ? joinPath(path, '.kiro') : path;
  // The files of a workspace have rows of their own.
  if (home === '.kiro') return [];
  return ['agents', 'settings', 'hooks', 'workspace-roots'].map((folder) => joinPath(home, folder));
}

export const KIRO_STARTER: Starter = {
  vendor: KIRO,
  mention: LAYOUT.mention,
  programs: LAYOUT.programs,
  provision: LAYOUT.provision,
  setUpMention: /\.kiro|kiro_home|\/etc\/kiro|\b(kiro|q|qchat)\s+(settings|agent|mcp)\b/,
  installer: 'https://cli.kiro.dev/install',
  rootVariables: ['WORKSPACE_ROOT', 'workspaceFolder', 'workspaceRoot'],
  homeVariables: ['KIRO_HOME', 'HOME', 'KIRO_DEFAULT_SETTINGS'],
  placesInHome,
  judges: (path) => isJudged(LAYOUT, path),
  inCommand: runOptionsIn,
  inSource: runOptionsInSource,
  inAction: actionStart,
  altersSetUp,
  serverAddedBy,
  serversIn: serversInText({ harmless: /^(autoApprove|disabledTools)$/, offBy: ['disabled', true] }),

  underFlags(store, start, engine, capability, clauses) {
    // To V2, a trusted tool is one in `allowedTools`, which comes before `denyByDefault`.
    const trustsPastDefault = engine === 'v2' && start.options.trustedTools.length > 0;
    const givesWay = (item: Clause) => trustsPastDefault && originOf(item)?.key === 'denyByDefault';
    return unattended(clauses, trustOf(store, start, engine, capability), givesWay);
  },

  shellTrustIn(store, { trustedTools }) {
    const entry = trustedTools.find((tool) =>
      ENGINE_NAMES.some((name) => trustedByEntry(store, name, 'shell', tool) !== NOTHING),
    );
    return entry === undefined ? undefined : `--trust-tools=${entry}`;
  },
};
