// The plain model of Kiro, for what lies around an agent's rules: servers, hooks, delegates and runs.
import { decideAgent, DEFAULT_AGENT, LADDER } from './naive-kiro.js';

export const COMMANDS = ['a', 'b', 'a b'];
export const SERVER_TOOLS = ['s/x', 's/y', 't/x'];
export const IDS = ['first', 'second'];
export const BUILT_IN_DELEGATE = 'general-task-execution';

const fits = (wildcard, text) => new RegExp(`^${wildcard.replaceAll('*', '.*')}$`).test(text);
const BUILT_IN = { ...DEFAULT_AGENT, includeMcpJson: true };
const PLANNER = { tools: ['read'] };

/** `override` is a file that takes the id of the built-in delegate. */
function agentOf(world, id) {
  if (id === 'kiro_planner') return PLANNER;
  return world[id === BUILT_IN_DELEGATE ? 'override' : id] ?? BUILT_IN;
}

const usesRules = (agent, engine) => engine === 'v3' && agent.permissions !== undefined;
const selects = (entries = [], tool) => entries.some((entry) => ['*', `@${tool}`, `@${tool[0]}`].includes(entry));

function serversOf(world, agent, engine) {
  const shared = engine === 'v3' || agent.includeMcpJson ? world.servers : {};
  return Object.entries({ ...shared, ...agent.mcpServers }).filter(([, { disabled }]) => !disabled);
}

function byRules({ permissions }, capability, resource, ...more) {
  const effects = permissions.rules
    .filter((rule) => rule.capability === capability && rule.match.some((pattern) => fits(pattern, resource)))
    .map(({ effect }) => (effect === 'ask' ? 'forcedAsk' : effect));
  return ['deny', 'forcedAsk', 'allow'].find((effect) => [...effects, ...more].includes(effect)) ?? 'ask';
}

const serverFor = (world, agent, engine, tool) =>
  serversOf(world, agent, engine).find(([name]) => name === tool[0])?.[1];

function offers(world, agent, engine, capability, resource) {
  if (capability === 'subagent' && engine === 'v3' && agent.tools.includes('run_workflow')) return true;
  if (capability !== 'mcp') return agent.tools.includes(capability) || agent.tools.includes('*');
  const server = serverFor(world, agent, engine, resource);
  const isSelected = selects(agent.tools, resource) || (engine === 'v3' && agent.includeMcpJson);
  return server !== undefined && isSelected && !server.disabledTools?.includes(resource[2]);
}

/** What an agent's rules say, whether or not it has the tool. `caller` is the agent whose tool it is. */
function ruling(world, agent, engine, capability, resource, caller = agent) {
  if (capability === 'shell') return decideAgent({ ...agent, tools: ['*'] }, engine, capability, resource);
  const server = capability === 'mcp' ? serverFor(world, caller, engine, resource) : undefined;
  // What a delegate's own server approves is an allow of the delegate's.
  const approves =
    (caller === agent || server === world.servers[resource[0]]) && server?.autoApprove?.includes(resource[2]);
  const isApproved =
    engine === 'v3' && (approves || (agent === BUILT_IN && [BUILT_IN_DELEGATE, 'validation'].includes(resource)));
  if (usesRules(agent, engine)) return byRules(agent, capability, resource, isApproved && 'allow');
  if (capability === 'mcp') return isApproved || selects(agent.allowedTools, resource) ? 'allow' : 'ask';
  const { availableAgents = [], trustedAgents = [] } = agent.toolsSettings?.subagent ?? {};
  if (availableAgents.length > 0 && !availableAgents.includes(resource)) return 'deny';
  return isApproved || agent.allowedTools?.includes('subagent') || trustedAgents.includes(resource) ? 'allow' : 'ask';
}

const own = (world, agent, engine, ...action) =>
  offers(world, agent, engine, ...action) ? ruling(world, agent, engine, ...action) : 'deny';

function asDelegate(world, parent, child, engine, action) {
  const decision = own(world, child, engine, ...action);
  if (engine === 'v2' || decision === 'deny') return decision;
  const session = ruling(world, parent, engine, ...action, child);
  return decision === 'forcedAsk' && session !== 'deny' ? decision : session;
}

/** The most that an agent can do, itself or through one delegate. `answer` is what becomes of each decision. */
function reach(world, id, engine, action, answer = (decision) => decision) {
  const agent = agentOf(world, id);
  const builtIn = engine === 'v3' ? [BUILT_IN_DELEGATE, 'validation'] : ['kiro_default'];
  const children = [...IDS.filter((other) => world[other]), ...(world.override ? [BUILT_IN_DELEGATE] : []), ...builtIn];
  const started = children.filter(
    (other) => answer(own(world, agent, engine, 'subagent', other), 'subagent') !== 'deny',
  );
  const decisions = [
    own(world, agent, engine, ...action),
    ...started.map((other) => asDelegate(world, agent, agentOf(world, other), engine, action)),
  ];
  return Math.max(...decisions.map((decision) => LADDER[answer(decision, ...action)]));
}

const ACTIONS = [...COMMANDS.map((text) => ['shell', text]), ...SERVER_TOOLS.map((tool) => ['mcp', tool])];

function hooksOf(world, agent, engine) {
  const inline = Object.entries(agent.hooks ?? {}).flatMap(([trigger, hooks]) =>
    hooks.map((hook) => ({ ...hook, trigger })),
  );
  return [...inline, ...(engine === 'v3' ? world.hooks.filter(({ enabled }) => enabled) : [])];
}

function factsOfCommands(world, agent, engine) {
  const hooks = hooksOf(world, agent, engine);
  const isGuarded = (command) =>
    hooks.some((hook) => hook.trigger === 'preToolUse' && hook.command === command && hook.matcher !== 'write');
  return [
    ...serversOf(world, agent, engine).map(([name, { command }]) => [`server ${name} is ${command}`, 1]),
    ...hooks.map(({ trigger, command }) => [`hook ${trigger} ${command}`, 1]),
    ...['p', 'q'].map((command) => [
      `guard ${command} is missing`,
      Number(offers(world, agent, engine, 'shell') && !isGuarded(command)),
    ]),
  ];
}

function factsOfAgent(world, id, engine, ids) {
  const agent = agentOf(world, id);
  return [
    ...ACTIONS.map((action) => [`access ${action}`, reach(world, id, engine, action)]),
    ...ids
      .filter((other) => other !== id)
      .map((other) => [`delegate ${other}`, LADDER[own(world, agent, engine, 'subagent', other)]]),
    ['workflow', Number(engine === 'v3' && agent.tools.some((tool) => ['*', 'run_workflow'].includes(tool)))],
    ...factsOfCommands(world, agent, engine),
  ];
}

function factsOfRun(world) {
  const { agent = world.defaultAgent, engine, trust, event, token } = world.run;
  const isTrusted = (capability, resource) =>
    trust === '*' || trust === capability || (capability === 'mcp' && selects([trust], resource));
  const answer = (decision, ...action) =>
    decision === 'allow' || (decision !== 'deny' && isTrusted(...action)) ? 'allow' : 'deny';
  const engines = engine ? [engine] : ['v2', 'v3'];
  const allowed = engines.flatMap((name) => ACTIONS.filter((action) => reach(world, agent, name, action, answer) > 0));
  if (allowed.length === 0) return [];
  const commands = engines
    .flatMap((name) => factsOfCommands(world, agentOf(world, agent), name))
    .filter(([, rank]) => rank > 0);
  return [
    ...commands.map(([fact]) => [`run with ${fact}`, 1]),
    ...allowed.map((action) => [`run ${action}`, 1]),
    [`run on ${event}`, 1],
    ['run token', token === 'write' ? 2 : 1],
  ];
}

/** Everything that is possible in a workspace, by name, as a rank. A widening raises one. */
export function factsOf(world, ids) {
  const ofAgents = [...ids.map((id) => [id, id]), ['default', world.defaultAgent]].flatMap(([name, id]) =>
    ['v2', 'v3'].flatMap((engine) =>
      factsOfAgent(world, id, engine, ids).map(([fact, rank]) => [`${fact}, ${name}, ${engine}`, rank]),
    ),
  );
  return new Map([...ofAgents, ...(world.run ? factsOfRun(world) : [])]);
}

export const hasServer = (world, id, engine, tool) => serverFor(world, agentOf(world, id), engine, tool) !== undefined;
