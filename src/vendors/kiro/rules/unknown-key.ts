import type { Capability } from '../../../model/capabilities.js';
import { possible } from '../../../model/clauses.js';
import { nearest } from '../../../common/suggest.js';
import { NOTHING } from '../../../patterns/language.js';
import type { Node } from '../../../syntax/node.js';
import { renaming } from '../../../rules/fixes.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit } from '../../../rules/rule.js';
import {
  hitOfKey,
  type IgnoredKey,
  ignoredKeysIn,
  isEmpty,
  isIgnoredKey,
  soundsRestrictive,
  unknownKey,
} from '../../../rules/unknown-key.js';
import type { AgentFile } from '../agents/agent-file.js';
import type { FileKind, KiroFile } from '../files/formats.js';
import type { KiroRule } from './kiro-rule.js';

const messages = defineMessages({
  systemPrompt:
    "`systemPrompt` works only in V2's interactive client: V3 ignores it, and the classic client refuses the file. Write `prompt`.",
});

/** Keys from a widely copied tutorial, from other vendors' agents, and from guesswork. */
const ADVICE: [keys: string[], advice: string][] = [
  [['deniedTools', 'disallowedTools'], 'Leave the tool out of `tools`, or under V3 list it in `excludedTools`.'],
  [
    ['canDelegate', 'delegationRules'],
    'Offer `subagent` in `tools`, and list agents in `toolsSettings.subagent.availableAgents` or in a V3 `subagent` rule.',
  ],
  [['conditionalPermissions'], 'Kiro has no conditions. Write one agent for each situation.'],
  [['trustAll'], 'Tools that run without asking go in `allowedTools`.'],
  [['allowedCommands', 'deniedCommands'], 'It belongs in `toolsSettings.shell`.'],
  [['allowedPaths', 'deniedPaths'], 'It belongs in `toolsSettings.write` or `toolsSettings.read`.'],
  [['trustedAgents', 'availableAgents'], 'It belongs in `toolsSettings.subagent`.'],
  [
    ['alwaysAllow'],
    'List commands in `allowedCommands`, services in `allowedServices`, or MCP tools in `autoApprove`.',
  ],
  [['requireConfirmationFor'], 'Kiro asks about whatever no allow covers, so list what may run instead.'],
  [['promptFile'], 'Write `"prompt": "file://path"`.'],
  [['git'], 'Kiro has no `git` tool. Put Git commands in the settings of `shell`.'],
  [['timeout'], 'A hook takes `timeout` beside `action`, or in a V2 agent `timeout_ms`.'],
];

const SYNONYM_OF_DENIED = /^(exclude|blocked|disallowed|forbidden|deny)(?=Commands$|Paths$|Services$)/;
const OTHER_RESTRICTIONS = /^(availableAgents|mcpSandboxing|conditionalPermissions)$/i;
const HOOK_FILES: FileKind[] = ['hooks', 'legacyHook', 'pluginHooks'];

/** How people name a tool in a list that they made up. */
const TOOL_GUESSES: [Capability, RegExp][] = [
  ['shell', /shell|bash|execute/i],
  ['fs_write', /write|edit/i],
  ['fs_read', /read/i],
  ['aws', /aws/i],
  ['web_fetch', /fetch/i],
];

function namesToolThatAgentHas(list: Node, agentFile: AgentFile | undefined): boolean {
  const agent = agentFile?.outcomes.v3?.agent ?? agentFile?.outcomes.v2?.agent;
  if (!agent) return false;
  return TOOL_GUESSES.some(
    ([capability, names]) => names.test(list.spelling) && possible(agent.access(capability)) !== NOTHING,
  );
}

function losesRestriction(node: Node, meant: string | undefined, agent: AgentFile | undefined): boolean {
  if (isEmpty(node)) return false;
  if (/^(denied|disallowed)Tools$/.test(node.name)) return namesToolThatAgentHas(node, agent);
  const effect = node.parent?.get('capability') ? node.parent.get('effect')?.text : undefined;
  if (effect === undefined) return soundsRestrictive(node, meant, OTHER_RESTRICTIONS);
  // An allow rule whose `match` or `exclude` is misspelt allows more than was meant.
  const isAllow = effect === 'allow' || effect === 'evaluate';
  return isAllow && Array.isArray(node.value) && ((meant ?? node.name) === 'exclude' || !node.parent?.get('match'));
}

function checkKey({ kind }: KiroFile, key: IgnoredKey, agent?: AgentFile): Hit {
  const { node, known } = key;
  const advice = ADVICE.find(([keys]) => keys.includes(node.name))?.[1];
  const near = advice === undefined ? nearest(node.name.replace(SYNONYM_OF_DENIED, 'denied'), known) : undefined;
  // Only one of Kiro's clients reads `systemPrompt`.
  const meant = near === 'systemPrompt' ? 'prompt' : near;
  const isLost = !HOOK_FILES.includes(kind) && losesRestriction(node, meant, agent);
  return hitOfKey(key, { advice, meant, losesRestriction: isLost }, kind === 'jsonAgent' ? 'warning' : 'notice');
}

export const kiroUnknownKey: KiroRule = {
  ...unknownKey,
  check: {
    file: (file) => ignoredKeysIn(file).map((key) => checkKey(file, key)),
    agentFile(agent) {
      const keys = Object.values(agent.outcomes).flatMap(({ problems }) => problems.filter(isIgnoredKey));
      const hits = keys.map((key) => checkKey(agent.file, key, agent));
      const alias = agent.file.document?.root?.get('systemPrompt');
      if (alias)
        hits.push({ origin: alias, key: alias.name, message: messages.systemPrompt(), fix: renaming(alias, 'prompt') });
      return hits;
    },
  },
};
