import { possible } from '../../../model/clauses.js';
import { nearest } from '../../../common/suggest.js';
import { NOTHING } from '../../../patterns/language.js';
import type { Node } from '../../../syntax/node.js';
import type { Hit } from '../../../rules/lint.js';
import type { AgentFile } from '../agents/agent-file.js';
import type { ConfigFile, Problem } from '../files/config-file.js';
import type { KeyAdvice } from './facts.js';
import { type KiroLint, renaming } from './kiro-lint.js';

/** Keys from a widely copied tutorial, from other vendors' agents, and from guesswork. */
const ADVICE = new Map<string, KeyAdvice>([
  ['deniedTools', 'leave-out'],
  ['disallowedTools', 'leave-out'],
  ['canDelegate', 'delegation'],
  ['delegationRules', 'delegation'],
  ['conditionalPermissions', 'no-conditions'],
  ['trustAll', 'allowed-tools'],
  ['allowedCommands', 'under-shell'],
  ['deniedCommands', 'under-shell'],
  ['allowedPaths', 'under-paths'],
  ['deniedPaths', 'under-paths'],
  ['trustedAgents', 'under-subagent'],
  ['availableAgents', 'under-subagent'],
  ['alwaysAllow', 'allow-lists'],
  ['requireConfirmationFor', 'asks-anyway'],
  ['promptFile', 'prompt-file'],
  ['git', 'no-git'],
  ['timeout', 'timeout'],
]);

const RESTRICTS =
  /den(y|ied)|block|disallow|exclud|forbid|restrict|confirm|^availableAgents$|^disabled(Tools)?$|^mcpSandboxing$|^conditionalPermissions$/i;
const TOOL_WORDS = {
  shell: /shell|bash|execute/i,
  fs_write: /write|edit/i,
  fs_read: /read/i,
  aws: /aws/i,
  web_fetch: /fetch/i,
} as const;

const isEmpty = ({ value, children }: Node) => !value || (typeof value === 'object' && children.length === 0);

function losesRestriction(node: Node, meant: string, agent: AgentFile | undefined): boolean {
  if (isEmpty(node)) return false;
  if (/^(denied|disallowed)Tools$/.test(node.name)) {
    const access = (agent?.outcomes.v3?.agent ?? agent?.outcomes.v2?.agent)?.access;
    return Object.entries(TOOL_WORDS).some(
      ([name, words]) =>
        words.test(node.spelling) && access && possible(access(name as keyof typeof TOOL_WORDS)) !== NOTHING,
    );
  }
  const effect = node.parent?.get('capability') ? node.parent.get('effect')?.text : undefined;
  if (effect !== undefined)
    return (
      (effect === 'allow' || effect === 'evaluate') &&
      (meant === 'exclude' || !node.parent?.get('match')) &&
      Array.isArray(node.value)
    );
  const names = [
    meant,
    ...node
      .descendants()
      .flatMap((inner) => (isEmpty(inner) ? [] : [inner.key === 'effect' ? inner.text : inner.name])),
  ];
  return names.some((name) => RESTRICTS.test(name));
}

function hitsOfKey(file: ConfigFile, { node, origin, reason, known }: Problem, agent?: AgentFile): Hit[] {
  if (!node) return [];
  const synonym = /^(exclude|blocked|disallowed|forbidden|deny)(?=Commands$|Paths$|Services$)/;
  const meant = ADVICE.has(node.name) ? undefined : nearest(node.name.replace(synonym, 'denied'), known);
  const advice = ADVICE.get(node.name);
  const isRecognised = (advice ?? meant) !== undefined;
  const isLost = !file.kind.toLowerCase().includes('hook') && losesRestriction(node, meant ?? node.name, agent);
  return [
    {
      origin,
      key: node.keys.filter((key) => typeof key === 'string').join('.'),
      level: isLost ? 'error' : !isRecognised && file.kind !== 'jsonAgent' ? 'notice' : 'warning',
      fact: { kind: 'ignored-key', reason, losesRestriction: isLost, advice, meant },
      ...(isRecognised && { idle: node.spelling }),
      fix: meant === undefined || node.parent?.get(meant) ? undefined : renaming(node, meant),
    },
  ];
}

const isIgnoredKey = ({ kind, fatal }: Problem) => kind === 'unknown-key' && !fatal;

export const unknownKey: KiroLint = {
  id: 'unknown-key',
  file: (file) =>
    file.loaded ? file.problems.filter(isIgnoredKey).flatMap((problem) => hitsOfKey(file, problem)) : [],
  agentFile(agent) {
    const problems = Object.values(agent.outcomes).flatMap((outcome) => outcome.problems.filter(isIgnoredKey));
    const alias = agent.file.document?.root?.get('systemPrompt');
    const hits = problems.flatMap((problem) => hitsOfKey(agent.file, problem, agent));
    if (alias)
      hits.push({ origin: alias, key: alias.name, fact: { kind: 'system-prompt' }, fix: renaming(alias, 'prompt') });
    return hits;
  },
};
