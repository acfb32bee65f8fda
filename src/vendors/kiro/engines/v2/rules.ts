import type { Capability } from '../../../../model/capabilities.js';
import { clause, type Clause } from '../../../../model/clauses.js';
import { insideWorkspace } from '../../../../model/paths.js';
import { memoize } from '../../../../common/collections.js';
import { builtIn } from '../../../../common/origin.js';
import { type Dialect, listCompiler } from '../../../../patterns/compile.js';
import { EVERYTHING, type Language } from '../../../../patterns/language.js';
import { perStore, perStoreAndKey, type Store } from '../../../../patterns/store.js';
import { type Node, strings, written } from '../../../../syntax/node.js';
import { v2AgentName, v2AwsCall, v2Path, v2Regex } from '../dialects.js';
import { readOnlyAwsCalls, readOnlyCommands } from './built-in-lists.js';
import { selecting, settingsOf, trustedBy } from './tools.js';

export interface V2Lists {
  dialect: Dialect;
  allow: string;
  deny?: string;
  /** A deny entry that does not compile refuses everything, where otherwise it would be dropped. */
  failsClosed?: boolean;
}

const PATH_LISTS: V2Lists = { dialect: v2Path, allow: 'allowedPaths', deny: 'deniedPaths' };

export const V2_LISTS: Partial<Record<Capability, V2Lists>> = {
  fs_read: PATH_LISTS,
  fs_write: PATH_LISTS,
  grep: PATH_LISTS,
  glob: PATH_LISTS,
  shell: { dialect: v2Regex, allow: 'allowedCommands', deny: 'deniedCommands', failsClosed: true },
  web_fetch: { dialect: v2Regex, allow: 'trusted', deny: 'blocked', failsClosed: true },
  aws: { dialect: v2AwsCall, allow: 'allowedServices', deny: 'deniedServices' },
  subagent: { dialect: v2AgentName, allow: 'trustedAgents' },
};

export const readsWorkspace = perStore((store) =>
  clause('allow', insideWorkspace(store), builtIn({ kind: 'reads-workspace' })),
);

/** What one tool's settings say, in the order in which V2 applies them. */
export interface V2Rules {
  denies: Clause[];
  trust: Clause[];
  allows: Clause[];
  /** What takes the place of asking. */
  otherwise: Clause[];
}

const whenOn = (flag: Node | undefined, decision: 'allow' | 'deny'): Clause[] =>
  flag?.value === true ? [clause(decision, EVERYTHING, written(flag))] : [];

function builtInAllows(store: Store, capability: Capability, settings: Node | undefined): Clause[] {
  const readOnly = settings?.get('autoAllowReadonly');
  switch (capability) {
    case 'shell':
      return readOnly?.value === true ? [clause('allow', readOnlyCommands(store), written(readOnly, 'read-only'))] : [];
    case 'aws':
      if (!readOnly) return [clause('allow', readOnlyAwsCalls(store), builtIn({ kind: 'read-only-aws' }))];
      return [
        clause(readOnly.value === true ? 'allow' : 'ask', readOnlyAwsCalls(store), written(readOnly, 'read-only')),
      ];
    case 'fs_read':
    case 'grep':
    case 'glob':
    case 'code_search':
      return [readsWorkspace(store), ...whenOn(settings?.get('allowReadOnly'), 'allow')];
    default:
      return [];
  }
}

function unavailableAgents(store: Store, settings: Node | undefined): Clause[] {
  const list = settings?.get('availableAgents');
  const entries = strings(list).map((entry) => ({
    language: v2AgentName(store, entry.text).language,
    origin: written(entry),
  }));
  return list && entries.length > 0 ? [clause('deny', EVERYTHING, written(list), entries)] : [];
}

function lower(store: Store, agent: Node, capability: Capability): V2Rules {
  const settings = settingsOf(agent, capability);
  const lists = V2_LISTS[capability];
  const fromList = (decision: 'allow' | 'deny', key: string | undefined): Clause[] => {
    if (!lists || !settings || key === undefined) return [];
    const compile = listCompiler(store);
    return strings(settings.get(key)).map((entry) => {
      const { language, error } = compile(lists.dialect, entry.text);
      if (error === undefined || decision === 'allow' || !lists.failsClosed)
        return clause(decision, language, written(entry));
      return clause('deny', EVERYTHING, written(entry, 'broken-deny', ''));
    });
  };
  const trusted = selecting(strings(agent.get('allowedTools')), trustedBy(store, capability), 'trust');
  return {
    denies: capability === 'subagent' ? unavailableAgents(store, settings) : fromList('deny', lists?.deny),
    trust: trusted.map(({ language, origin }) => clause('allow', language, origin)),
    allows: [...fromList('allow', lists?.allow), ...builtInAllows(store, capability, settings)],
    otherwise: capability === 'shell' ? whenOn(settings?.get('denyByDefault'), 'deny') : [],
  };
}

const lowered = perStoreAndKey((store, agent: Node) =>
  memoize((capability: Capability) => lower(store, agent, capability)),
);

/** Both engines read these lists, so they are lowered once. */
export const v2Rules = (store: Store, agent: Node, capability: Capability): V2Rules =>
  lowered(store, agent)(capability);

/** The rules as one list. `screen` holds what no allow entry can approve. */
export function inOrder({ denies, trust, allows, otherwise }: V2Rules, screen?: () => Language): Clause[] {
  if (!screen || allows.length === 0) return [...denies, ...trust, ...allows, ...otherwise];
  const reason = builtIn({ kind: 'screens-options' });
  const screened = otherwise[0] ? { ...otherwise[0], language: screen() } : clause('ask', screen(), reason);
  return [...denies, ...trust, screened, ...allows, ...otherwise];
}
