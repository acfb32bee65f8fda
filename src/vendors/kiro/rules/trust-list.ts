import { only, unique } from '../../../common/collections.js';
import { keyOfPlace, type Run } from '../../../model/run.js';
import { partOfCommand } from '../../../rules/command-text.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit, Scope } from '../../../rules/rule.js';
import { code, suggestion } from '../../../wording/quote.js';
import { V2_TOOLS } from '../engines/v2/tools.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { toolCalled } from '../tools.js';
import type { KiroRule } from './kiro-rule.js';
import { serverNodes, sharedServerNodes } from './pattern-entries.js';
import type { Advice } from '../../../rules/unknown-tool.js';
import { adviceOn, namesNoTool } from './unknown-tool.js';

const messages = defineMessages({
  empty:
    'An empty `--trust-tools=` reads as "trust nothing", but some releases were reported to trust tools with it. Leave the flag out: a run then refuses whatever would ask.',
  noSuchTool: ({ name, advice, meant }: Advice & { name: string }) =>
    `The run trusts ${code(name)}, which is no tool of Kiro's, so this approves nothing and calls that would ask are refused.${suggestion(advice, meant)}`,
  awsUnderV3: ({ name }: { name: string }) =>
    `The run trusts ${code(name)}, but V3 has no such tool: it runs \`aws\` through the shell. Allow the \`aws\` commands that it needs in the agent's \`permissions\`.`,
});

const EMPTY_FLAG = / --trust-tools(=(""|'')?| (""|''))(?=\s|$)/;

function adviceInRun(name: string, { ways }: Run, workspace: KiroWorkspace): Advice {
  if (/^[\w@/-]+( +[\w@/-]+)+$/.test(name)) return { advice: 'Separate the names with commas.' };
  if (/^(shell|execute_bash)[(:]/.test(name))
    return { advice: "The list takes whole tools. Allow single commands in the agent's file." };
  const own = workspace.agentFiles.filter(({ agents }) => ways.some(({ agent }) => agents.includes(agent)));
  const servers = [...own.flatMap(({ file }) => serverNodes(file)), ...sharedServerNodes(workspace)];
  const specific = adviceOn('allowedTools', name, servers);
  if (specific.meant !== undefined || adviceOn('allowedTools', name, []).advice !== undefined) return specific;
  const server = only(unique(servers.map((node) => node.name))) ?? 'server';
  return { advice: `If it is a tool of an MCP server, write ${code(`@${server}/${name}`)}.` };
}

function checkRun(run: Run, { store, workspace }: Scope<KiroWorkspace>): Hit[] {
  const { trustedTools, ways } = run;
  if (trustedTools.length === 0 && !run.hasEmptyTrustList) return [];
  const origin = partOfCommand(workspace.tree, run.origin, /--trust-tools/)?.origin ?? run.origin;
  const keyOf = (name: string) => `${keyOfPlace(run)} ${name}`;
  if (trustedTools.length === 0) {
    const edit = partOfCommand(workspace.tree, run.origin, EMPTY_FLAG)?.replacedBy('');
    const fix = edit && { title: 'Remove the flag', edit };
    return [{ origin, key: keyOf(''), level: 'notice', fix, message: messages.empty() }];
  }
  const isUnderV3 = ways.every(({ agent }) => agent.engine.name === 'v3');
  return unique(trustedTools).flatMap((name): Hit[] => {
    if (isUnderV3 && V2_TOOLS.aws?.spellings.includes(name))
      return [{ origin, key: keyOf(name), message: messages.awsUnderV3({ name }) }];
    if (toolCalled(name) || !namesNoTool(store, 'tools', name) || !namesNoTool(store, 'allowedTools', name)) return [];
    return [{ origin, key: keyOf(name), message: messages.noSuchTool({ name, ...adviceInRun(name, run, workspace) }) }];
  });
}

export const trustList: KiroRule = {
  id: 'trust-list',
  level: 'warning',
  summary: "A run's list of trusted tools does not mean what it seems to.",
  check: { workspace: (scope) => scope.workspace.runs.flatMap((run) => checkRun(run, scope)) },
};
