import type { Capability } from '../../../../model/capabilities.js';
import { clause, type Clause } from '../../../../model/clauses.js';
import { insideWorkspace } from '../../../../model/paths.js';
import { memoize } from '../../../../common/collections.js';
import { builtIn } from '../../../../common/origin.js';
import { listCompiler } from '../../../../patterns/compile.js';
import { EVERYTHING, type Language } from '../../../../patterns/language.js';
import { perStore, perStoreAndKey, type Store } from '../../../../patterns/store.js';
import { type Node, strings, written } from '../../../../syntax/node.js';
import { v2EntriesOf, type V2List, v2ListOf } from '../lists.js';
import { readOnlyAwsCalls, readOnlyCommands } from './built-in-lists.js';
import { selecting, settingsOf, trustedBy } from './tools.js';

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

function clausesOfList(store: Store, agent: Node, list: V2List | undefined): Clause[] {
  if (!list) return [];
  const compile = listCompiler(store);
  const entries = v2EntriesOf(agent, list).map((node) => ({ node, ...compile(list.dialect, node.text) }));
  const { effect, failsClosed } = list;
  if (effect === 'only') {
    const listNode = entries[0]?.node.parent;
    const listed = entries.map(({ node, language }) => ({ language, origin: written(node) }));
    return listNode ? [clause('deny', EVERYTHING, written(listNode), listed)] : [];
  }
  return entries.map(({ node, language, error }) =>
    error && failsClosed
      ? clause('deny', EVERYTHING, written(node, 'broken-deny', ''))
      : clause(effect, language, written(node)),
  );
}

function lower(store: Store, agent: Node, capability: Capability): V2Rules {
  const settings = settingsOf(agent, capability);
  const fromList = (effect: V2List['effect']) =>
    settings ? clausesOfList(store, agent, v2ListOf(capability, effect)) : [];
  const trusted = selecting(strings(agent.get('allowedTools')), trustedBy(store, capability), 'trust');
  return {
    denies: [...fromList('deny'), ...fromList('only')],
    trust: trusted.map(({ language, origin }) => clause('allow', language, origin)),
    allows: [...fromList('allow'), ...builtInAllows(store, capability, settings)],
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
