// Repositories that are large but ordinary. Each is made at any size, as [files on the base, edits].
import { jsonAgent, withRules } from './files.js';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

const IGNORE_FILE = [
  ...[
    '.env',
    '.env.*',
    '!.env.example',
    '*.pem',
    '*.key',
    'id_rsa',
    '.npmrc',
    'secrets/',
    'node_modules/',
    '*.log',
    'dist/',
  ],
  ...['.vscode/*', ...['settings', 'tasks', 'launch', 'extensions'].map((name) => `!.vscode/${name}.json`)],
  ...['.yarn/*', ...['patches', 'plugins', 'releases', 'versions'].map((name) => `!.yarn/${name}`), ''],
].join('\n');

export const manyIgnoreFiles = (count) => [
  {
    ...withRules(['read']),
    '.kiroignore': IGNORE_FILE,
    ...Object.fromEntries(times(count, (n) => [`packages/service-${n}/.kiroignore`, IGNORE_FILE])),
  },
  { '.kiroignore': `${IGNORE_FILE}dump.sql\n` },
];

export function longIgnoreFile(lines) {
  const text = times(
    lines / 5,
    (n) => `*.ext${n}\nout${n}/\ncache${n}/*\n!cache${n}/keep.txt\n/gen/file${n}.json\n`,
  ).join('');
  return [{ ...withRules(['read']), '.kiroignore': text }, { '.kiroignore': `${text}dump.sql\n` }];
}

function serviceAgent(n, isTight) {
  const tasks = ['npm run', 'make', 'pnpm', 'cargo', 'go'].flatMap((tool) =>
    ['build', 'lint', 'test', 'fmt'].map((task) => `${tool} ${task}${n}( .*)?`),
  );
  const shell = {
    autoAllowReadonly: true,
    allowedCommands: isTight ? tasks.slice(1) : tasks,
    deniedCommands: [
      '.*rm -rf.*',
      '.*--force.*',
      '.*sudo .*',
      'git push.*',
      `.*prod${n}.*`,
      ...(isTight ? ['.*curl .*'] : []),
    ],
  };
  const write = {
    allowedPaths: ['src', 'test', 'lib'].map((folder) => `pkg${n}/${folder}/**/*.{ts,tsx,js}`),
    deniedPaths: ['**/.env*', '**/*.pem', '**/secrets/**', ...(isTight ? ['**/*.key'] : [])],
  };
  return jsonAgent(
    { tools: ['read', 'write', 'shell', 'grep', 'glob'], allowedTools: ['read'], toolsSettings: { shell, write } },
    `a${n}`,
  );
}

export const tightenedAgents = (count) =>
  [false, true].map((isTight) => Object.assign({}, ...times(count, (n) => serviceAgent(n, isTight))));

export const LARGE = [
  ['120 ignore files, one line added', () => manyIgnoreFiles(120)],
  ['9,000 lines in an ignore file, one added', () => longIgnoreFile(9_000)],
  ['300 agents of 30 patterns, all tightened', () => tightenedAgents(300)],
];
