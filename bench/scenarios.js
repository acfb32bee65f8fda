// The inputs of the benchmark: the files on `main`, and the edits on `change`.
import { allow, deny, jsonAgent, markdownAgent } from '../__tests__/support/files.js';

const PROMPT = 'Read the code before you change it, keep changes small, and run the checks. '.repeat(12);

/** Agents alternate between the two formats, and no two share all their patterns. */
function agent(n, isChanged) {
  const extra = isChanged ? [`make deploy-${n}`] : [];
  const common = { description: `Works on service ${n}`, tools: ['read', 'write', 'shell'] };
  const folders = [`services/s${n}/**`, `docs/s${n}/**`];
  if (n % 2 === 0) {
    const shell = {
      allowedCommands: ['git (status|diff|log)( .*)?', `make test-${n}( .*)?`, ...extra],
      deniedCommands: ['sudo( .*)?', 'git push.*'],
    };
    return jsonAgent(
      {
        ...common,
        prompt: PROMPT,
        toolsSettings: { shell, write: { allowedPaths: folders }, read: { deniedPaths: ['**/.env'] } },
      },
      `agent${n}`,
    );
  }
  const rules = [
    allow('shell', ['git status', 'git diff *', `make test-${n} *`, ...extra]),
    deny('shell', ['sudo *', 'git push*']),
    allow('fs_write', folders),
    deny('fs_read', ['**/.env']),
  ];
  const [[path, text]] = Object.entries(markdownAgent({ ...common, permissions: { rules } }, `agent${n}`));
  return { [path]: text + PROMPT };
}

const many = (count, make) => Object.assign({}, ...Array.from({ length: count }, (_, n) => make(n)));
export const team = (count, isChanged = false) => many(count, (n) => agent(n, isChanged));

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

export const SCENARIOS = [
  {
    name: '10 agents, only an unrelated file changed',
    alsoAsAction: true,
    expected: 'same',
    files: () => [team(10), { 'src/index.ts': 'export {};\n' }],
  },
  {
    name: '10 agents, one changed',
    hasRival: true,
    alsoAsAction: true,
    expected: 'wider',
    files: () => [team(10), agent(0, true)],
  },
  { name: '100 agents, all changed', expected: 'wider', files: () => [team(100), team(100, true)] },
  {
    name: '1,000 agents, one changed',
    alsoAsAction: true,
    expected: 'wider',
    files: () => [team(1000), agent(0, true)],
  },
  { name: '1,000 agents, all changed', expected: 'wider', files: () => [team(1000), team(1000, true)] },
  {
    name: '1,000 denies, one removed',
    expected: 'wider',
    files: () => [denying(STARRY), denying(STARRY.slice(1))],
  },
  {
    name: '1,000 denies, all respelt as wildcards',
    expected: 'same',
    files: () => [denying(STARRY), denying(asRegex('**').reverse())],
  },
  // These parse to different patterns, so each of the thousand needs a proof of its own.
  {
    name: '1,000 denies, all respelt as regexes',
    expected: 'same',
    files: () => [denyingByRegex(asRegex('.*')), denyingByRegex(asRegex('(.+)?'))],
  },
  {
    name: 'one agent among 100,000 files',
    expected: 'wider',
    files: () => [{ ...unrelated(), ...team(1) }, agent(0, true)],
  },
];
