import type { Capability } from '../../../core/access/capabilities.js';
import { clause, type Clause } from '../../../core/access/clauses.js';
import { IN_WORKSPACE } from '../../../core/access/paths.js';
import { type Dialect, listCompiler } from '../../../core/patterns/compile.js';
import { EVERYTHING, type Language } from '../../../core/patterns/language.js';
import { type Node, relabel, strings } from '../../../core/syntax/node.js';
import { v2AgentName, v2AwsCall, v2Path, v2Regex } from '../dialects.js';
import { readOnlyAwsCalls, readOnlyCommands } from './built-in-lists.js';
import { settingsOf, trustIn } from './tools.js';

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

export const READS_WORKSPACE = clause('allow', IN_WORKSPACE, 'Kiro reads the workspace without asking.');

/** What one tool's settings say, in the order in which V2 applies them. */
export interface V2Rules {
  denies: Clause[];
  trust: Clause[];
  allows: Clause[];
  /** What takes the place of asking. */
  otherwise: Clause[];
}

const whenOn = (flag: Node | undefined, decision: 'allow' | 'deny', language: () => Language): Clause[] =>
  flag?.value === true ? [clause(decision, language(), flag)] : [];

function builtInAllows(capability: Capability, settings: Node | undefined): Clause[] {
  const readOnly = settings?.get('autoAllowReadonly');
  switch (capability) {
    case 'shell':
      return whenOn(readOnly, 'allow', readOnlyCommands);
    case 'aws':
      if (!readOnly) return [clause('allow', readOnlyAwsCalls(), 'Kiro runs read-only AWS calls without asking.')];
      return [clause(readOnly.value === true ? 'allow' : 'ask', readOnlyAwsCalls(), readOnly)];
    case 'fs_read':
    case 'grep':
    case 'glob':
    case 'code_search':
      return [READS_WORKSPACE, ...whenOn(settings?.get('allowReadOnly'), 'allow', () => EVERYTHING)];
    default:
      return [];
  }
}

function unavailableAgents(settings: Node | undefined): Clause[] {
  const list = settings?.get('availableAgents');
  const entries = strings(list).map((entry) => ({ language: v2AgentName(entry.text).language, origin: entry }));
  return list && entries.length > 0 ? [clause('deny', EVERYTHING, list, entries)] : [];
}

export function v2Rules(agent: Node, capability: Capability): V2Rules {
  const settings = settingsOf(agent, capability);
  const lists = V2_LISTS[capability];
  const fromList = (decision: 'allow' | 'deny', key: string | undefined): Clause[] => {
    if (!lists || !settings || key === undefined) return [];
    const compile = listCompiler();
    return strings(settings.get(key)).map((entry) => {
      const { language, error } = compile(lists.dialect, entry.text);
      if (error === undefined || decision === 'allow' || !lists.failsClosed) return clause(decision, language, entry);
      return clause(
        'deny',
        EVERYTHING,
        relabel(entry, () => `${entry.label}, which is invalid and so refuses everything`),
      );
    });
  };
  return {
    denies: capability === 'subagent' ? unavailableAgents(settings) : fromList('deny', lists?.deny),
    trust: trustIn(agent, capability).map(({ language, origin }) => clause('allow', language, origin)),
    allows: [...fromList('allow', lists?.allow), ...builtInAllows(capability, settings)],
    otherwise: capability === 'shell' ? whenOn(settings?.get('denyByDefault'), 'deny', () => EVERYTHING) : [],
  };
}

/** The rules as one list. `screen` holds what no allow entry can approve. */
export function inOrder({ denies, trust, allows, otherwise }: V2Rules, screen?: () => Language): Clause[] {
  if (!screen || allows.length === 0) return [...denies, ...trust, ...allows, ...otherwise];
  const reason = 'Kiro screens out substitutions and options that start other programs.';
  const screened = otherwise[0] ? { ...otherwise[0], language: screen() } : clause('ask', screen(), reason);
  return [...denies, ...trust, screened, ...allows, ...otherwise];
}
