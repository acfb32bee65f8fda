// The inputs of the benchmark: the files on `main`, and the edits on `change`.
import { allow, deny, jsonAgent, markdownAgent } from '../__tests__/support/files.js';
import { guardEdit, shop, sourceEdit } from './shop/index.js';
import { agent, team } from './team.js';

const WORDS = (prefix, count) =>
  Array.from({ length: count }, (_, n) => prefix + String.fromCharCode(97 + (n % 26), 97 + Math.floor(n / 26)));
const STARRY = ['git', ...WORDS('tool', 39)].flatMap((program) =>
  ['push', ...WORDS('verb', 24)].map((verb) => `*${program}*${verb}*--force*`),
);
const denying = (patterns) =>
  markdownAgent({ tools: ['shell'], permissions: { rules: [allow('shell'), deny('shell', patterns)] } });
const denyingByRegex = (deniedCommands) =>
  jsonAgent({ tools: ['shell'], allowedTools: ['shell'], toolsSettings: { shell: { deniedCommands } } });
const asRegex = (star) => STARRY.map((pattern) => pattern.replaceAll('*', star));

const unrelated = () =>
  Object.fromEntries(
    Array.from({ length: 100_000 }, (_, n) => [`packages/p${n % 500}/src/m${n % 7}/file${n}.ts`, `// ${n % 100}\n`]),
  );

/** `target` is in times bare Node, `targetMegabytes` is for peak memory, and `targetRequests` is the action's. */
export const SCENARIOS = [
  {
    name: 'the shop, an unrelated file changed',
    target: 3,
    alsoAsAction: true,
    targetRequests: 10,
    expected: 'same',
    files: () => [shop(), sourceEdit(1)],
  },
  {
    name: 'the shop, one agent changed',
    target: 5.5,
    alsoAsAction: true,
    expected: 'wider',
    files: () => [shop(), agent(0, true)],
  },
  {
    name: "the shop, a hook's script changed",
    alsoAsAction: true,
    expected: 'unknown',
    files: () => [shop(), guardEdit()],
  },
  {
    name: '10 agents, only an unrelated file changed',
    target: 3,
    targetMegabytes: 56,
    alsoAsAction: true,
    expected: 'same',
    files: () => [team(10), { 'src/index.ts': 'export {};\n' }],
  },
  {
    name: '10 agents, one changed',
    target: 5.5,
    targetMegabytes: 58,
    hasRival: true,
    alsoAsAction: true,
    expected: 'wider',
    files: () => [team(10), agent(0, true)],
  },
  {
    name: '100 agents, all changed',
    targetMegabytes: 82,
    expected: 'wider',
    files: () => [team(100), team(100, true)],
  },
  {
    name: '1,000 agents, one changed',
    target: 8,
    targetMegabytes: 107,
    alsoAsAction: true,
    expected: 'wider',
    files: () => [team(1000), agent(0, true)],
  },
  {
    name: '1,000 agents, all changed',
    target: 40,
    targetMegabytes: 175,
    expected: 'wider',
    files: () => [team(1000), team(1000, true)],
  },
  {
    name: '1,000 denies, one removed',
    targetMegabytes: 79,
    expected: 'wider',
    files: () => [denying(STARRY), denying(STARRY.slice(1))],
  },
  {
    name: '1,000 denies, all respelt as wildcards',
    targetMegabytes: 76,
    expected: 'same',
    files: () => [denying(STARRY), denying(asRegex('**').reverse())],
  },
  // These parse to different patterns, so each of the thousand needs a proof of its own.
  {
    name: '1,000 denies, all respelt as regexes',
    targetMegabytes: 129,
    expected: 'same',
    files: () => [denyingByRegex(asRegex('.*')), denyingByRegex(asRegex('(.+)?'))],
  },
  {
    name: 'one agent among 100,000 files',
    targetMegabytes: 81,
    expected: 'wider',
    files: () => [{ ...unrelated(), ...team(1) }, agent(0, true)],
  },
];
