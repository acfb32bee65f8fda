// What holds for a vendor unless it says otherwise.
import type { Lowered } from '../../load/vendor.js';
import type { Agent, Engine } from '../../model/agent.js';
import { NO_ACCESS } from '../../model/clauses.js';
import { refusal } from '../../model/config-file.js';

export const NOTHING_STATED: Omit<Lowered, 'rosters'> = {
  agentFiles: [],
  defaultAgent: undefined,
  ruleSets: [],
  ignoreSets: [],
  hidden: () => [],
  switches: [],
  hooks: [],
  servers: [],
  serverTools: () => NO_ACCESS,
  risks: () => [],
  unanalysed: () => [],
  doubts: [],
  failureOf: ({ problems }) => refusal(problems),
  prompts: [],
  starts: [],
};

/** An engine whose agents all run under the workspace's rules and hooks. */
export const SHARED_RULES = {
  sharesRules: true,
  builtInDelegates: [],
  delegatesInherit: false,
  runsWorkspaceHooks: true,
  fromWorkspace: () => [],
} satisfies Partial<Engine>;

export const PLAIN_AGENT = {
  description: '',
  mayAllow: () => [],
  readings: [],
  hooks: [],
  servers: [],
  seesSharedServers: true,
  resources: [],
} satisfies Partial<Agent>;
