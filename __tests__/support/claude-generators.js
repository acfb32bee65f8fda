// Small repositories for Claude Code, and edits to them.
import fc from 'fast-check';
import { localSettings, settings, skill, subagent } from './claude-files.js';
import { joined } from './generators.js';

const oneOf = (...values) => fc.constantFrom(...values);
const rarely = (arbitrary, absentFor = 2) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: absentFor }, arbitrary);
const listOf = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength });
const ruleOf = (tool, specifier) => fc.tuple(tool, specifier).map(([name, text]) => `${name}(${text})`);

const command = fc
  .tuple(oneOf('a', 'a', 'b', 'a b', '*', 'a *', 'ls', 'rm', 'find', 'watch', 'sudo'), oneOf('', '*', ' *', ':*', ' a'))
  .map((parts) => parts.join(''));

const pathPattern = fc
  .tuple(
    oneOf('', '', '', '!', '!', '/', '/', './', '~/', '//srv/', '//**/', '**/'),
    oneOf('a', 'b', 'a*', '*', '*b', 'a/b', 'a/*', '.git'),
    oneOf('', '', '/**'),
  )
  .map((parts) => parts.join(''));

const host = joined(['a.', 'b.', '*.', 'A.'], 1, 0).chain((start) =>
  oneOf(`${start}a.io`, `${start}a.*`, '*', 'a.io.'),
);
const BUILT_IN = ['Bash', 'Read', 'Grep', 'Edit', 'Write', 'WebFetch', 'WebSearch', 'Agent', 'Skill'];
const SERVER_TOOLS = ['mcp__a', 'mcp__a__*', 'mcp__a__get', 'mcp__b'];

const RULES = {
  shell: fc.oneof({ arbitrary: ruleOf(oneOf('Bash'), command), weight: 6 }, oneOf('Bash')),
  files: fc.oneof(
    { arbitrary: ruleOf(oneOf('Read', 'Read', 'Edit', 'Edit', 'Write'), pathPattern), weight: 5 },
    oneOf('Read', 'Grep', 'Edit', 'Write'),
  ),
  others: fc.oneof(
    host.map((name) => `WebFetch(domain:${name})`),
    oneOf(...SERVER_TOOLS, 'mcp__a__g*', 'mcp__*', 'mcp__a*', 'mcp__*__get'),
    oneOf('Agent(one)', 'Task(two)', 'Agent(general-purpose)', 'Skill(ship)', 'Skill(ship *)'),
    oneOf(...BUILT_IN, '*', 'Web*'),
  ),
};

const mode = oneOf('default', 'acceptEdits', 'auto', 'dontAsk', 'bypassPermissions');
const flag = rarely(fc.boolean());
const tools = listOf(oneOf(...BUILT_IN, ...SERVER_TOOLS, 'Bash(a *)', 'Agent(one)', 'Agent(one, two)'), 4, 1);
const removed = listOf(oneOf('Bash', 'Edit', 'Write', 'Read', 'Agent', 'Bash(a *)', 'mcp__a', 'mcp__*'), 2, 1);

const agent = fc.record({ tools: rarely(tools, 1), disallowedTools: rarely(removed), permissionMode: rarely(mode) });

/** Each value that an edit may change. A world's rules are of one kind, so that they often meet. */
const slotsWith = (rule) => ({
  allow: listOf(rule, 3),
  ask: listOf(rule, 2),
  deny: listOf(rule, 3),
  localAllow: rarely(listOf(rule, 2)),
  localDeny: rarely(listOf(rule, 2)),
  mode: rarely(mode, 1),
  localMode: rarely(mode, 6),
  folders: rarely(listOf(oneOf('/srv', '/srv/a', '~/a'), 1)),
  blocksReads: rarely(fc.boolean(), 6),
  blocksWrites: rarely(fc.boolean(), 6),
  sandbox: flag,
  approvesInSandbox: flag,
  excluded: rarely(listOf(command, 1)),
  mainAgent: rarely(oneOf('one', 'two')),
  one: agent,
  two: rarely(agent, 1),
  granted: rarely(listOf(rule, 2), 1),
  withheld: rarely(removed, 4),
  grantedByOther: rarely(listOf(rule, 2)),
});

const present = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

const worldOf = (slots) => ({
  shared: {
    agent: slots.mainAgent,
    permissions: {
      allow: slots.allow,
      ask: slots.ask,
      deny: slots.deny,
      defaultMode: slots.mode,
      additionalDirectories: slots.folders,
      blockReadsOutsideWorkingDirectories: slots.blocksReads,
      blockWritesOutsideWorkingDirectories: slots.blocksWrites,
    },
    sandbox: {
      enabled: slots.sandbox,
      autoAllowBashIfSandboxed: slots.approvesInSandbox,
      excludedCommands: slots.excluded,
    },
  },
  local: { permissions: { allow: slots.localAllow, deny: slots.localDeny, defaultMode: slots.localMode } },
  agents: present({ one: slots.one, two: slots.two }),
  skills: present({
    ship: slots.granted && { 'allowed-tools': slots.granted, 'disallowed-tools': slots.withheld },
    lint: slots.grantedByOther && { 'allowed-tools': slots.grantedByOther },
  }),
});

/** Takes a little of `other` into a list or an agent, and all of it otherwise. */
function mixed(value, other, pick) {
  if (Array.isArray(value) && Array.isArray(other)) {
    const list = value.toSpliced(pick % (value.length + 1), pick % 2, ...other.slice(0, pick % 3 ? 1 : 0));
    return list.length > 0 ? list : other;
  }
  if (typeof value !== 'object' || typeof other !== 'object') return other;
  const key = Object.keys(value)[pick % 3];
  return { ...value, [key]: mixed(value[key], other[key], Math.floor(pick / 3)) };
}

function editedWith(rule) {
  const slots = slotsWith(rule);
  const names = [...Object.keys(slots), 'allow', 'ask', 'deny', 'deny', 'one', 'one', 'two', 'granted'];
  const edit = fc.oneof(...names.map((name) => fc.tuple(fc.constant(name), slots[name], fc.nat(35))));
  return fc.tuple(fc.record(slots), listOf(edit, 3, 1)).map(([before, edits]) => {
    const after = { ...before };
    for (const [name, other, pick] of edits) after[name] = mixed(after[name], other, pick);
    return [before, after].map(worldOf);
  });
}

export const editedWorld = fc.oneof(
  ...Object.values(RULES).map(editedWith),
  editedWith(fc.oneof(...Object.values(RULES))),
);

export const filesOf = ({ shared, local, agents, skills }) =>
  Object.assign(
    { ...settings(shared), ...localSettings(local) },
    ...Object.entries(agents).map(([name, fields]) => subagent(fields, name)),
    ...Object.entries(skills).map(([name, fields]) => skill(fields, name)),
  );

const NAMES = ['a', 'b', 'ab', 'x', 'a/a', 'a/b', 'b/a', 'a/x', 'x/a/b', 'x/a/x', 'a/b/x', 'ab/x', '.git/a'];
const PATHS = [
  ...NAMES,
  '.claude/settings.json',
  ...['~/', '/srv/'].flatMap((root) => NAMES.slice(0, 7).map((name) => root + name)),
];
const COMMANDS =
  `a, b, x, ab, a a, a b, a x, b a, x a, a b a, a bx, a x a, ls, ls a, lsx, cat a, cat b, git status, rm a, rm -rf ~,
  rm /srv/a, rm .git/a, cp a .claude/settings.json, mkdir a, find a, find a -delete, watch a, sudo a, X=1 a, NODE_ENV=test a,
  timeout 5 a b, a && b, ls | a b, b a ; ls a`.split(/,\s+/);

export const ACTIONS = Object.entries({
  shell: COMMANDS,
  fs_read: PATHS,
  fs_write: PATHS,
  web_fetch: ['a.io', 'a.a.io', 'b.a.io', 'x.b.a.io', 'a.org', 'b.a.org', 'a.x.org', 'x.io'].map(
    (name) => `https://${name}/x`,
  ),
  web_search: ['*'],
  mcp: ['a/get', 'a/go', 'a/put', 'ab/get', 'b/get', 'b/put'],
  subagent: ['one', 'two', 'general-purpose'],
  skill: ['ship', 'lint'],
}).flatMap(([capability, resources]) => resources.map((resource) => [capability, resource]));
