import type { Severity } from '../core/access/model.js';
import type { Origin } from '../core/common/origin.js';
import { dialect } from '../core/patterns/compile.js';
import { AND_BELOW, expandGlob, parseSegments } from '../core/patterns/glob.js';
import { anyOf, type Language, matching } from '../core/patterns/language.js';
import { type Node, strings, texts } from '../core/syntax/node.js';
import { v3Wildcard } from '../kiro/engines/dialects.js';
import { type Engine, ENGINES } from '../kiro/engines/engines.js';

export const POLICY_PATH = '.github/agent-fence.yml';

export const THRESHOLDS = ['low', 'medium', 'high', 'critical', 'never'] as const;
export type Threshold = Severity | 'never';

export interface Mistake {
  origin: Origin;
  /** Whole sentences. */
  message: string;
}

export interface Waiver {
  node: Node;
  rule: string;
  /** Absent means any. */
  agents: Language | undefined;
  paths: Language | undefined;
  reason: string;
  /** The last day on which it holds, as YYYY-MM-DD. */
  expires: string;
}

export interface Role {
  node: Node;
  name: string;
  agents: Language;
  /** Absent means no limit. */
  ceiling: Node | undefined;
  /** From the repository's root. */
  iamPolicy: string | undefined;
}

/** The team's policy file. Of an invalid one, the keys that hold no mistake count. */
export interface TeamPolicy {
  /** Its valid keys. */
  settings: ReadonlyMap<string, Node>;
  /** Changes when the file does. */
  content: string;
  mistakes: Mistake[];
  engines: readonly Engine[];
  failOn: Threshold | undefined;
  approvers: readonly string[] | undefined;
  selfApproval: boolean | undefined;
  ignored: Language;
  /** A level, or `off`, by rule. */
  levels: ReadonlyMap<string, Node>;
  waivers: Waiver[];
  roles: Role[];
  requireRole: boolean;
  tests: Node[];
}

/** A glob on paths from the repository's root. A folder covers its contents. */
export const repositoryGlob = dialect('repository glob', (source) =>
  anyOf(
    expandGlob(source.replace(/^\.?\/|\/$/g, '')).map((glob) => matching(parseSegments(glob.split('/')), AND_BELOW)),
  ),
);

export const agentIds = (pattern: string): Language => v3Wildcard(pattern).language;

function waiverOf(node: Node): Waiver {
  const [agent, path] = [node.get('agent'), node.get('path')];
  const text = (key: string) => node.get(key)?.text ?? '';
  return {
    node,
    rule: text('rule'),
    reason: text('reason'),
    expires: text('expires'),
    agents: agent && agentIds(agent.text),
    paths: path && repositoryGlob(path.text).language,
  };
}

const roleOf = (node: Node): Role => ({
  node,
  name: node.name,
  agents: anyOf(texts(node.get('agents')).map(agentIds)),
  ceiling: node.get('ceiling'),
  iamPolicy: node.get('iamPolicy')?.text.replace(/^\.?\//, ''),
});

export function policyOf(keys: Node[], content: string, mistakes: Mistake[] = []): TeamPolicy {
  const settings = new Map(keys.map((node) => [node.name, node]));
  const named = texts(settings.get('engines'));
  const [approvers, selfApproval] = [settings.get('approvers'), settings.get('selfApproval')];
  return {
    settings,
    content,
    mistakes,
    engines: ENGINES.filter((engine) => named.length === 0 || named.includes(engine)),
    failOn: THRESHOLDS.find((threshold) => threshold === settings.get('failOn')?.value),
    approvers: approvers && texts(approvers).map((login) => login.replace(/^@/, '')),
    selfApproval: selfApproval && selfApproval.value === true,
    ignored: anyOf(strings(settings.get('ignore')).map(({ text }) => repositoryGlob(text).language)),
    levels: new Map(settings.get('rules')?.members.map((node) => [node.name, node])),
    waivers: settings.get('waivers')?.items.map(waiverOf) ?? [],
    roles: settings.get('roles')?.members.map(roleOf) ?? [],
    requireRole: settings.get('requireRole')?.value === true,
    tests: settings.get('tests')?.items ?? [],
  };
}
