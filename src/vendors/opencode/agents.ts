// The agents that OpenCode brings, and those that the configuration and Markdown files define or add to.
import { groupBy } from '../../common/collections.js';
import { placeless } from '../../common/origin.js';
import type { Reading } from '../../model/agent.js';
import { ALL_CAPABILITIES } from '../../model/capabilities.js';
import type { Store } from '../../patterns/store.js';
import { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import type { OwnRules, Stated, Subagent } from '../kit/model.js';
import { note } from '../kit/note.js';
import { flag } from '../kit/switches.js';
import { accessOf } from './access.js';
import type { OpenCodeFile } from './layout.js';
import { agentRules, builtInRules, hasRuleList, type Rule, sharedRules, type Version } from './rules.js';

const DEFAULTS = [
  ...builtInRules('OpenCode allows whatever no rule names', '* * allow'),
  ...builtInRules('OpenCode asks before it leaves the workspace', 'external_directory * ask'),
  ...builtInRules('OpenCode asks before it reads a `.env` file', 'read *.env ask', 'read *.env.* ask'),
  ...builtInRules('OpenCode reads `.env.example` without asking', 'read *.env.example allow'),
];

const EXPLORES = ['grep', 'glob', 'bash', 'shell', 'webfetch', 'websearch', 'read'].map(
  (action) => `${action} * allow`,
);

/** Their rules come before the configuration's, which can therefore lift them. */
const BUILT_IN = new Map<string, Rule[]>([
  ['build', []],
  [
    'plan',
    builtInRules('`plan` edits only its plans', 'edit * deny', 'edit .opencode/plans/*.md allow', 'task general deny'),
  ],
  ['general', []],
  ['explore', builtInRules('`explore` has only some tools', '* * deny', ...EXPLORES, 'external_directory * ask')],
]);

const NO_NESTING = builtInRules('A subagent starts no further ones', 'task * deny', 'subagent * deny');

export interface Definition {
  name: string;
  file: OpenCodeFile;
  node: Node;
}

function definitionInFile(file: OpenCodeFile): Definition {
  const node = file.loaded ?? Node.object(file.source, 0);
  return { name: node.get('name')?.text || file.name.replace(/^\.opencode\/\w+\/|\.md$/g, ''), file, node };
}

/** In the order in which they are applied. */
export function definitionsIn(configs: OpenCodeFile[], pages: OpenCodeFile[]): Definition[] {
  const under = (...keys: string[]) =>
    configs.flatMap((file) =>
      keys.flatMap((key) => file.loaded?.get(key)?.members ?? []).map((node) => ({ name: node.name, file, node })),
    );
  return [...under('agent', 'agents'), ...pages.map(definitionInFile), ...under('mode')];
}

const lastValue = (nodes: Node[], key: string) => nodes.flatMap((node) => node.get(key) ?? []).at(-1);

export function agentsOf(store: Store, roots: Node[], definitions: Definition[]): Omit<Stated, 'file'> {
  const byName = groupBy(definitions, ({ name }) => name);
  const nodesOf = (name: string) => (byName.get(name) ?? []).map(({ node }) => node);
  const shared = { 1: sharedRules(roots, 1), 2: sharedRules(roots, 2) };
  // Version 1 refuses a configuration with `permissions`, and passes over that key in a Markdown file.
  const isOnlyNew = [...roots, ...definitions.flatMap(({ node }) => (node.parent ? node : []))].some(hasRuleList);
  const mayNest = roots.some((root) => root.get('subagent_depth') ?? root.get('experimental')?.get('subagent_depth'));

  const rulesOf = (name: string, nodes = nodesOf(name)): OwnRules & { readings: Reading[] } => {
    const builtIn = BUILT_IN.get(name) ?? [];
    const last = !mayNest && lastValue(nodes, 'mode')?.text === 'subagent' ? NO_NESTING : [];
    const own = { 1: [...agentRules(nodes, 1), ...last], 2: [...agentRules(nodes, 2), ...last] };
    const under = (version: Version) =>
      accessOf(store, [...DEFAULTS, ...builtIn, ...shared[version], ...own[version]], version);
    const [version, other]: [Version, Version] = isOnlyNew || nodes.some(hasRuleList) ? [2, 1] : [1, 2];
    const [access, otherwise] = [under(version), under(other)];
    const differs = !isOnlyNew && ALL_CAPABILITIES.some((capability) => access(capability) !== otherwise(capability));
    const stated = [...builtIn, ...own[1], ...own[2]];
    return {
      access,
      readings: differs ? [{ note: note(`as OpenCode ${other} reads the files`), access: otherwise }] : [],
      stated: placeless(stated),
      allowsMore: stated.some(({ effect }) => effect !== 'deny'),
    };
  };

  // Version 1 reads only `disable`. Version 2 ignores `name`, and there a later definition brings an agent back.
  const offBy = (name: string) => {
    const nodes = nodesOf(name);
    const readsNewKey = isOnlyNew || nodes.every(({ parent }) => parent?.key === 'agents');
    const last = nodes.at(-1);
    const toggle =
      last?.get('disable') ?? (readsNewKey && last?.parent?.key !== 'agent' ? last?.get('disabled') : undefined);
    return toggle?.value === true && !last?.get('name') ? toggle : undefined;
  };
  const canLead = (name: string) =>
    (lastValue(nodesOf(name), 'mode')?.text ?? (/^(general|explore)$/.test(name) && 'subagent')) !== 'subagent';
  const names = [...new Set([...BUILT_IN.keys(), ...byName.keys()])].filter((name) => !offBy(name));
  const chosen = lastValue(roots, 'default_agent')?.text;
  const leaders = names.filter(canLead);
  const main = leaders.find((name) => name === chosen) ?? leaders[0] ?? '';

  const subagents = names.flatMap((name): Subagent[] => {
    const file = byName.get(name)?.at(-1)?.file;
    const description = lastValue(nodesOf(name), 'description')?.text ?? '';
    return file ? [{ name, file, description, ...rulesOf(name) }] : [];
  });
  const switches = ['general', 'explore'].flatMap((name) => {
    const says: [string, string] = [`The delegate ${code(name)} is off`, `The delegate ${code(name)} is on`];
    return flag({ name: `agent.${name}.disable`, severity: 'medium', protects: true, says }, offBy(name));
  });
  const { access, readings } = rulesOf('', []);
  const builtInAgents = [...BUILT_IN.keys()].map((name) => ({ name, ...rulesOf(name, []) }));
  return { access, readings, main: rulesOf(main), builtIn: builtInAgents, parts: [{ subagents, switches }] };
}
