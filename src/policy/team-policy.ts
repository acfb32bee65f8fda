import type { Flaw } from '../common/facts.js';
import { type Origin, placeless } from '../common/origin.js';
import type { Capability } from '../model/capabilities.js';
import type { PermissionRule } from '../model/engine.js';
import type { GuardSettings } from './guard-settings.js';
import type { ServerList } from './servers/list.js';
import type { Threshold } from './thresholds.js';

export const POLICY_PATH = '.github/agent-fence.yml';

/** Stands for the path of an organisation's policy, which is in no commit. */
export const ORGANISATION_POLICY_PATH = "the organisation's policy";

/** Names the policy that a line stands in. */
export const policyTitle = (origin: Origin | undefined): string =>
  origin?.position.path === ORGANISATION_POLICY_PATH ? ORGANISATION_POLICY_PATH : 'the policy file';

/** Where people save it by mistake. */
export const MISNAMED_POLICIES = ['.github/', '.github/.', '', '.']
  .flatMap((start) => ['yml', 'yaml', 'json'].map((ending) => `${start}agent-fence.${ending}`))
  .filter((path) => path !== POLICY_PATH && path !== 'agent-fence.json');

export const CHANGE_KINDS = ['grant', 'protection', 'command', 'script', 'run'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** Where the keys of a block stand. */
type Places = Partial<Record<string, Origin>>;

export interface Waiver extends Origin {
  rule: string;
  /** Patterns. Absent means any. */
  agent: string | undefined;
  path: string | undefined;
  reason: string;
  /** The last day on which it holds, as YYYY-MM-DD. */
  expires: string;
}

export interface Role extends Origin {
  name: string;
  /** Patterns of ids. */
  agents: string[];
  /** Absent means no limit. */
  ceiling: PermissionRule[] | undefined;
  /** From the repository's root. */
  iamPolicy: string | undefined;
  places: Places;
}

export const EXPECTATIONS = ['deny', 'ask', 'allow'] as const;

/** One action of a test. */
export interface TestedAction extends Origin {
  expected: (typeof EXPECTATIONS)[number];
  capability: Capability;
  resource: string;
}

export interface BoundaryTest extends Origin {
  /** A pattern of ids. */
  agent: string;
  /** With nobody to ask, an ask is a refusal. */
  headless: boolean;
  actions: TestedAction[];
}

/** A glob or a wildcard as it is written, for the rule about their spelling. */
export interface PolicyPattern extends Origin {
  text: string;
  names: 'paths' | 'commands' | 'names';
}

/** The team's policy file, as plain data. Of an invalid one, the keys that hold no mistake count. */
export interface TeamPolicy {
  /** Changes when the file does. */
  content: string;
  mistakes: Flaw[];
  places: Places;
  /** Absent means all, in both. */
  vendors: readonly string[] | undefined;
  engines: readonly string[] | undefined;
  failOn: Threshold | undefined;
  /** Logins, and teams as `organisation/team`. */
  approvers: readonly string[] | undefined;
  selfApproval: boolean | undefined;
  kinds: Partial<Record<ChangeKind, Origin & Pick<TeamPolicy, 'failOn' | 'approvers'>>>;
  ignore: (Origin & { glob: string })[];
  /** Files that count as a guard's code. */
  watch: (Origin & { glob: string })[];
  /** A level, or `off`, by rule. */
  levels: Partial<Record<string, Origin & { level: string }>>;
  waivers: Waiver[];
  roles: Role[];
  requireRole: boolean;
  tests: BoundaryTest[];
  servers: ServerList | undefined;
  guard: GuardSettings;
  patterns: PolicyPattern[];
}

/** Equal for roles and tests that say the same, wherever they stand. */
export const meaningOf = (item: Role | BoundaryTest): string => placeless({ ...item, places: undefined });
