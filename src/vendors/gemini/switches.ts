// The settings and rules that bear on access without deciding a tool call.
import type { Switch } from '../../model/model.js';
import type { Severity } from '../../model/severity.js';
import type { Store } from '../../patterns/store.js';
import { type Node, strings } from '../../syntax/node.js';
import { nodeAt } from '../kit/settings.js';
import { entry, flag, type ListSpec, stateOf, switchOf } from '../kit/switches.js';
import { modeOf } from './access.js';
import { safeCommands } from './built-in.js';
import { rulesIn } from './rules.js';
import { ifSetTo, type Setup } from './setup.js';
import { commandsOf } from './shell.js';

/** `#` stands for the verb, which says whether the setting is on. */
const FLAGS: [path: string, value: boolean, protects: boolean, severity: Severity, says: string][] = [
  ['security.toolSandboxing', true, true, 'high', 'each tool call is # confined to a sandbox'],
  ['security.disableYoloMode', true, true, 'medium', 'the mode that approves everything is # refused'],
  ['security.disableAlwaysAllow', true, true, 'low', 'approvals for more than one call are # refused'],
  ['security.blockGitExtensions', true, true, 'medium', 'extensions from git are # refused'],
  ['security.enableConseca', true, true, 'medium', 'tool calls are # checked by a model'],
  ['security.environmentVariableRedaction.enabled', true, true, 'medium', 'secret variables are # kept from commands'],
  ['advanced.ignoreLocalEnv', true, true, 'medium', "the project's `.env` is # ignored"],
  ['tools.sandboxNetworkAccess', true, false, 'high', 'the sandbox is # open to the network'],
  ['security.enablePermanentToolApproval', true, false, 'low', 'an approval is # offered for all later sessions'],
  ['security.autoAddToPolicyByDefault', true, false, 'low', 'an approval is # saved by default'],
  ['security.folderTrust.enabled', false, false, 'medium', 'folders are # trusted without a question'],
  ['mcp.autoAllowInHeadless', true, false, 'high', "servers' tools are # approved when nobody can be asked"],
  ['context.fileFiltering.respectGitIgnore', false, false, 'medium', 'files that git ignores are # shown to the agent'],
  [
    'context.fileFiltering.respectGeminiIgnore',
    false,
    false,
    'high',
    'files in `.geminiignore` are # shown to the agent',
  ],
];

const LISTS: [path: string, protects: boolean, says: string][] = [
  ['tools.sandboxAllowedPaths', false, 'is # open to the sandbox'],
  ['security.environmentVariableRedaction.allowed', false, 'is # passed to commands'],
  ['security.environmentVariableRedaction.blocked', true, 'is # kept from commands'],
];

const worded = (says: string, isOn: boolean) => says.replace('#', isOn ? 'now' : 'no longer');

const bothWays = (says: string): [string, string] => [worded(says, true), worded(says, false)];

const listOf = (name: string, says: string, protects = false): ListSpec => ({
  name,
  protects,
  severity: 'high',
  says: (text, isListed) => `${text} ${worded(says, isListed)}`,
});

const SANDBOXES = {
  container: stateOf(0, 'on', 'Gemini CLI is now confined to a container'),
  any: stateOf(1, 'on', 'Gemini CLI is now confined to a sandbox that need not be a container'),
  none: stateOf(2, 'off', 'Gemini CLI is no longer confined to a sandbox'),
};

function sandboxOf(root: Node | undefined): Switch[] {
  const node = nodeAt(root, 'tools.sandbox');
  const isOff = node?.isObject
    ? !ifSetTo(true, node, 'enabled')
    : /^(false|0|null|)$/i.test(node?.spelling.trim() ?? '');
  if (!node || isOff) return [];
  const kind = /^(docker|podman|runsc|lxc)$/.test((node.get('command') ?? node).text) ? 'container' : 'any';
  return [switchOf({ name: 'tools.sandbox', severity: 'high', protects: true }, node, SANDBOXES[kind], SANDBOXES.none)];
}

/** A run may enter `plan` by itself, and leaves it in `yolo`. */
function planningOf(root: Node | undefined, setup: Setup): Switch[] {
  const source = rulesIn(setup).find(({ tool, decision }) => tool === 'enter_plan_mode' && decision === 'deny')?.source;
  const origin = ifSetTo(false, root, 'general.plan.enabled') ?? (source?.kind === 'built-in' ? undefined : source);
  const says = bothWays('a run is # kept from `plan`, which it leaves with every prompt approved');
  return flag({ name: 'enter_plan_mode', severity: 'medium', protects: true, says }, origin);
}

export function switchesOf(store: Store, root: Node | undefined, setup: Setup): Switch[] {
  const ofRules = rulesIn(setup).flatMap((rule) => {
    const { source, tool } = rule;
    if (rule.decision !== 'allow' || source.kind === 'built-in') return [];
    if (tool.startsWith('discovered_tool_'))
      return entry(listOf('discovered tools', 'is # run with no prompt'), source, tool, store.exactly(tool));
    const redirects = listOf('allowRedirection', 'is # allowed to redirect to any file with no prompt');
    const commands = commandsOf(store, rule);
    // `auto_edit` lets every rule redirect. That is all that a rule adds to a command which needs none.
    const onlyRedirects = modeOf(setup) === 'autoEdit' && store.solver.covers(safeCommands(store), commands);
    return rule.redirects || onlyRedirects ? entry(redirects, source, source.pattern ?? tool, commands) : [];
  });
  return [
    ...sandboxOf(root),
    ...planningOf(root, setup),
    ...FLAGS.flatMap(([name, value, protects, severity, says]) =>
      flag({ name, protects, severity, says: bothWays(says) }, ifSetTo(value, root, name)),
    ),
    ...LISTS.flatMap(([name, protects, says]) =>
      strings(nodeAt(root, name)).map((node) =>
        entry(listOf(name, says, protects), node, node.text, store.exactly(node.text)),
      ),
    ),
    ...ofRules,
  ];
}
