import { possible } from '../../core/access/clauses.js';
import { nearest } from '../../core/common/suggest.js';
import { capitalized, code } from '../../core/common/text.js';
import { NOTHING } from '../../core/patterns/language.js';
import { renameKey } from '../../core/syntax/edit.js';
import type { Node } from '../../core/syntax/node.js';
import type { Hit, Lint } from '../../rules/lint.js';
import type { AgentFile } from '../agents/agent-file.js';
import type { ConfigFile, Problem } from '../files/config-file.js';

const LEAVE_OUT = 'Leave the tool out of `tools`, or under V3 list it in `excludedTools`.';
const DELEGATION =
  'Offer `subagent` in `tools`, and list agents in `toolsSettings.subagent.availableAgents` or in a V3 `subagent` rule.';

/** Keys from a widely copied tutorial, from other vendors' agents, and from guesswork. */
const ADVICE = new Map([
  ['deniedTools', LEAVE_OUT],
  ['disallowedTools', LEAVE_OUT],
  ['canDelegate', DELEGATION],
  ['delegationRules', DELEGATION],
  ['conditionalPermissions', 'Kiro has no conditions. Write one agent for each situation.'],
  ['trustAll', 'Tools that run without asking go in `allowedTools`.'],
  ['allowedCommands', 'It belongs in `toolsSettings.shell`.'],
  ['deniedCommands', 'It belongs in `toolsSettings.shell`.'],
  ['allowedPaths', 'It belongs in `toolsSettings.write` or `toolsSettings.read`.'],
  ['deniedPaths', 'It belongs in `toolsSettings.write` or `toolsSettings.read`.'],
  ['trustedAgents', 'It belongs in `toolsSettings.subagent`.'],
  ['availableAgents', 'It belongs in `toolsSettings.subagent`.'],
  ['alwaysAllow', 'List commands in `allowedCommands`, services in `allowedServices`, or MCP tools in `autoApprove`.'],
  ['requireConfirmationFor', 'Kiro asks about whatever no allow covers, so list what may run instead.'],
  ['promptFile', 'Write `"prompt": "file://path"`.'],
  ['git', 'Kiro has no `git` tool. Put Git commands in the settings of `shell`.'],
  ['timeout', 'A hook takes `timeout` beside `action`, or in a V2 agent `timeout_ms`.'],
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

function hitOf(file: ConfigFile, { node, origin, message, known }: Problem, agent?: AgentFile): Hit[] {
  if (!node) return [];
  const synonym = /^(exclude|blocked|disallowed|forbidden|deny)(?=Commands$|Paths$|Services$)/;
  const meant = ADVICE.has(node.name) ? undefined : nearest(node.name.replace(synonym, 'denied'), known);
  const advice = ADVICE.get(node.name) ?? (meant === undefined ? undefined : `Did you mean ${code(meant)}?`);
  const isLost = !file.kind.toLowerCase().includes('hook') && losesRestriction(node, meant ?? node.name, agent);
  return [
    {
      origin,
      key: node.keys.filter((key) => typeof key === 'string').join('.'),
      level: isLost ? 'error' : advice === undefined && file.kind !== 'jsonAgent' ? 'notice' : 'warning',
      message: `${capitalized(message)}, so Kiro ignores it${isLost ? ' and the restriction does not apply' : ''}.${advice === undefined ? '' : ` ${advice}`}`,
      ...(advice !== undefined && { idle: node.spelling }),
      fix:
        meant === undefined || node.parent?.get(meant)
          ? undefined
          : { title: `Rename it to ${code(meant)}`, edit: renameKey(node, meant) },
    },
  ];
}

const isIgnoredKey = ({ kind, fatal }: Problem) => kind === 'unknown-key' && !fatal;

export const unknownKey: Lint = {
  id: 'unknown-key',
  level: 'warning',
  loudest: 'error',
  summary: 'Kiro ignores a key, so what it says does not apply.',
  file: (file) => (file.loaded ? file.problems.filter(isIgnoredKey).flatMap((problem) => hitOf(file, problem)) : []),
  agentFile(agent) {
    const problems = Object.values(agent.outcomes).flatMap((outcome) => outcome.problems.filter(isIgnoredKey));
    const alias = agent.file.document?.root?.get('systemPrompt');
    const message =
      "`systemPrompt` works only in V2's interactive client: V3 ignores it, and the classic client refuses the file. Write `prompt`.";
    return [
      ...problems.flatMap((problem) => hitOf(agent.file, problem, agent)),
      ...(alias
        ? [
            {
              origin: alias,
              key: alias.name,
              message,
              fix: { title: 'Rename it to `prompt`', edit: renameKey(alias, 'prompt') },
            },
          ]
        : []),
    ];
  },
};
