import type { Capability } from '../../../model/capabilities.js';
import { memoizeWeakly } from '../../../common/collections.js';
import type { Fact } from '../../../common/facts.js';
import { type Dialect, listCompiler } from '../../../patterns/compile.js';
import type { Language } from '../../../patterns/language.js';
import { perStoreAndKey } from '../../../patterns/store.js';
import { type Node, strings } from '../../../syntax/node.js';
import { isAgentFile } from '../agents/agent-file.js';
import type { EngineName } from '../engines/names.js';
import { capabilitiesOfRule, V2_LISTS, v2EntriesOf, v3RulesOf } from '../engines/lists.js';
import { capabilityOfSettings } from '../engines/v2/tools.js';
import { dialectOf } from '../../../policy/dialect.js';
import type { KiroFile } from '../files/formats.js';
import type { KiroWorkspace } from '../files/workspace.js';

/** One pattern as its author wrote it, for the rules about spelling. */
export interface PatternEntry {
  node: Node;
  language: Language;
  /** Why it does not compile. */
  error: Fact | undefined;
  engine: EngineName;
  capability: Capability;
  dialect: Dialect;
  /** `exclude` for an exception to a V3 rule. */
  effect: string;
}

/** The V3 rules of an agent or of a permissions file. */
export function ruleNodes(file: KiroFile): Node[] {
  const root = file.document?.root;
  if (file.kind === 'permissions') return root?.get('rules')?.items ?? [];
  return isAgentFile(file) ? v3RulesOf(root) : [];
}

/** Some patterns, and what they have in common. */
interface PatternList extends Pick<PatternEntry, 'engine' | 'capability' | 'dialect' | 'effect'> {
  nodes: Node[];
}

function v2Lists({ kind, document }: KiroFile): PatternList[] {
  const agent = kind === 'jsonAgent' ? document?.root : undefined;
  const blocks = agent?.get('toolsSettings')?.children;
  if (!agent || !blocks) return [];
  const configured = blocks.map(({ name }) => capabilityOfSettings(name));
  return V2_LISTS.filter(({ capability, effect }) => effect !== 'only' && configured.includes(capability)).map(
    (list) => {
      const { capability, dialect, effect } = list;
      return { engine: 'v2', capability, dialect, effect, nodes: v2EntriesOf(agent, list) };
    },
  );
}

function v3Lists(rule: Node): PatternList[] {
  const [capability, , third] = capabilitiesOfRule(rule);
  // A pattern under `all` or `builtin` is read in every dialect at once.
  if (!capability || third) return [];
  return (['match', 'exclude'] as const).map((key) => {
    const effect = key === 'exclude' ? key : (rule.get('effect')?.text ?? '');
    return { engine: 'v3', capability, dialect: dialectOf(capability, key), effect, nodes: strings(rule.get(key)) };
  });
}

export const patternEntries = perStoreAndKey((store, file: KiroFile): PatternEntry[] => {
  const compile = listCompiler(store);
  const entries: PatternEntry[] = [];
  for (const { engine, capability, dialect, effect, nodes } of [
    ...v2Lists(file),
    ...ruleNodes(file).flatMap(v3Lists),
  ]) {
    for (const node of nodes) {
      const { language, error } = compile(dialect, node.text);
      entries.push({ node, engine, capability, dialect, effect, language, error });
    }
  }
  return entries;
});

/** The enabled MCP servers of an agent or of `mcp.json`. */
export function serverNodes(file: KiroFile): Node[] {
  if (file.kind !== 'mcp' && !isAgentFile(file)) return [];
  const servers = file.document?.root?.get('mcpServers')?.members ?? [];
  return servers.filter((server) => server.get('disabled')?.value !== true);
}

/** The enabled servers of `mcp.json`. */
export const sharedServerNodes = memoizeWeakly(({ files }: KiroWorkspace) =>
  files.filter(({ kind }) => kind === 'mcp').flatMap(serverNodes),
);
