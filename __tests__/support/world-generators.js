// Workspaces with servers, hooks, delegates and a run in CI, and small edits to them.
import fc from 'fast-check';
import { ciJob, commandHook, defaultAgentFile, hookFile, jsonAgent, mcpFile } from './files.js';
import { BUILT_IN_DELEGATE, IDS } from './naive-workspace.js';

const some = (item, maxLength = 2) => fc.array(item, { maxLength });
const partly = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys });
const maybe = (item) => fc.option(item, { nil: undefined, freq: 3 });

const command = fc.constantFrom('p', 'q');
const names = fc.subarray(['x', 'y']);
const server = partly({ command, disabled: fc.boolean(), disabledTools: names, autoApprove: names }, 'command');
const servers = partly({ s: server, t: server });
const tools = fc.subarray(['shell', 'subagent', '@s', '@s/x', '@t']);
const matcher = fc.constantFrom('shell', 'write');
const commands = fc.subarray(['a', 'b', 'a.*']);
const ids = fc.subarray(IDS);
const startable = fc.constantFrom(...IDS, 'kiro_planner');

const ruleFor = (capability, ...patterns) =>
  fc.record({
    capability: fc.constant(capability),
    effect: fc.constantFrom('allow', 'allow', 'ask', 'deny'),
    match: fc.subarray(patterns, { minLength: 1, maxLength: 2 }),
  });
const rule = fc.oneof(
  ruleFor('shell', 'a', 'b', 'a*'),
  ruleFor('mcp', 's/x', 's/*', 't/*'),
  ruleFor('subagent', ...IDS, BUILT_IN_DELEGATE, 'validation', '*'),
);

const agent = partly(
  {
    tools: fc.oneof(
      tools,
      fc.constant(['*']),
      tools.map((names) => [...names, 'run_workflow']),
    ),
    allowedTools: tools,
    toolsSettings: partly({
      shell: partly({ allowedCommands: commands, deniedCommands: commands }),
      subagent: partly({ availableAgents: ids, trustedAgents: ids }),
    }),
    permissions: fc.record({ rules: some(rule, 3) }),
    includeMcpJson: fc.boolean(),
    mcpServers: servers,
    hooks: partly({
      preToolUse: some(partly({ command, matcher }, 'command'), 1),
      stop: some(fc.record({ command }), 1),
    }),
  },
  'tools',
);

const world = fc.record({
  first: agent,
  second: maybe(agent),
  override: fc.option(fc.record({ tools }), { nil: undefined, freq: 2 }),
  defaultAgent: maybe(startable),
  servers,
  hooks: some(
    fc.record({
      trigger: fc.constantFrom('preToolUse', 'stop'),
      command,
      matcher: maybe(matcher),
      enabled: fc.boolean(),
    }),
  ),
  run: maybe(
    fc.record({
      agent: maybe(startable),
      engine: maybe(fc.constantFrom('v2', 'v3')),
      trust: maybe(fc.constantFrom('*', 'shell', 'subagent', '@s', '@s/x')),
      event: fc.constantFrom('push', 'issue_comment'),
      token: fc.constantFrom('read', 'write'),
    }),
  ),
});

const isRecord = (value) => typeof value === 'object' && !Array.isArray(value);

/** The ways down to each value that differs, at every depth. */
const differences = (a, b) =>
  Object.keys({ ...a, ...b })
    .filter((key) => JSON.stringify(a[key]) !== JSON.stringify(b[key]))
    .flatMap((key) => [
      [key],
      ...(isRecord(a[key]) && isRecord(b[key]) ? differences(a[key], b[key]) : []).map((way) => [key, ...way]),
    ]);

function taking(target, source, [key, ...way]) {
  const value = way.length > 0 && isRecord(target[key]) ? taking(target[key], source[key], way) : source[key];
  if (value !== undefined) return { ...target, [key]: value };
  return Object.fromEntries(Object.entries(target).filter(([name]) => name !== key));
}

/** A workspace, and the same with one or two values of another. */
export const editedWorld = fc
  .tuple(world, world, fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 2 }))
  .map(([before, other, picks]) => {
    const ways = differences(before, other);
    const chosen = ways.length > 0 ? picks.map((pick) => ways[pick % ways.length]) : [];
    return [before, chosen.reduce((after, way) => taking(after, other, way), before)];
  });

function jobOf({ agent: id, engine, trust, event, token }) {
  const flags = [
    id && `--agent ${id}`,
    engine && `--${engine}`,
    trust && (trust === '*' ? '-a' : `--trust-tools=${trust}`),
  ];
  return ciJob(`kiro-cli chat --no-interactive ${flags.filter(Boolean).join(' ')} go`, {
    on: event,
    permissions: { contents: token },
  });
}

const hookOf = ({ trigger, command: text, ...more }) =>
  commandHook(trigger === 'stop' ? 'Stop' : 'PreToolUse', text, more);

export const filesOfWorld = ({ first, second, override, defaultAgent, servers: shared, hooks, run }) => ({
  ...jsonAgent(first, 'first'),
  ...(second && jsonAgent(second, 'second')),
  ...(override && jsonAgent(override, BUILT_IN_DELEGATE)),
  ...(defaultAgent && defaultAgentFile(defaultAgent)),
  ...mcpFile(shared),
  ...(hooks.length > 0 && hookFile(...hooks.map(hookOf))),
  ...(run && jobOf(run)),
});
