// Repositories that are large but ordinary. Each is made at any size, as [files on the base, edits].
import { ciJob, jsonAgent, withRules, workflowFile } from './files.js';
import { times } from './many.js';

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

/** A large project's CI, in which one job starts Kiro and loses a permission. */
export function manyWorkflows(count) {
  const numbers = (length) => times(length, (n) => n);
  const stepsOf = (name) => [
    { uses: 'actions/checkout@v5' },
    { uses: './.github/actions/setup', with: { name } },
    ...numbers(6).map((n) => ({
      run: `set -e\ncd packages/${name}\nnpm run build${n}\nif [ -f out ]; then cp out "$RUNNER_TEMP"; fi`,
    })),
    { run: `ci/test.sh ${name}` },
  ];
  const workflows = numbers(count).map((w) =>
    workflowFile(
      { on: 'push', jobs: Object.fromEntries(numbers(5).map((j) => [`job${j}`, { steps: stepsOf(`p${w}-${j}`) }])) },
      `w${w}`,
    ),
  );
  const library = numbers(40).map(
    (n) => `step${n}() {\n  echo "step ${n} of $1"\n  tool${n} --out "build/$1" | tee log\n}\n`,
  );
  const kiro = (permissions) => ciJob('kiro-cli chat --no-interactive go', { permissions });
  const files = Object.assign({}, ...workflows, kiro({ contents: 'write' }), {
    '.github/actions/setup/action.yml': JSON.stringify({
      runs: { using: 'composite', steps: numbers(5).map((n) => ({ run: `make tool${n}` })) },
    }),
    'ci/test.sh': `. "$(dirname "$0")/library.sh"\n${numbers(10)
      .map((n) => `step${n} "$1"\n`)
      .join('')}`,
    'ci/library.sh': library.join(''),
    Makefile: numbers(200)
      .map((n) => `tool${n}:\n\tcurl -o bin/tool${n} https://example.com/${n}\n`)
      .join(''),
  });
  return [files, { ...kiro({ contents: 'read' }), 'ci/library.sh': `${library.join('')}echo done\n` }];
}

export const LARGE = [
  ['120 ignore files, one line added', () => manyIgnoreFiles(120)],
  ['9,000 lines in an ignore file, one added', () => longIgnoreFile(9_000)],
  ['300 agents of 30 patterns, all tightened', () => tightenedAgents(300)],
  ['200 CI workflows of 45 steps, a shared script edited', () => manyWorkflows(200)],
];
