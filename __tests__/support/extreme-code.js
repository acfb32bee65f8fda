// Scripts, Makefiles and CI workflows made to exhaust the reviewer. Each is [name, a function that gives the edits].
import { ciJob, commandHook, hookFile, workflowFile } from './files.js';
import { many, times } from './many.js';

const lines = (count, make) => `${times(count, make).join('\n')}\n`;
const running = (command, files) => ({ ...hookFile(commandHook('PreToolUse', command)), ...files });
const script = (text) => running('sh a.sh', { 'a.sh': text });
const KIRO = 'kiro-cli chat --no-interactive --trust-all-tools go';
const inCi = (text, files) => ({ ...ciJob(['sh a.sh', KIRO]), 'a.sh': text, ...files });

/** Each ends with what the report's first change is and says. */
export const EXTREME_CODE = [
  [
    'a variable that doubles',
    () => script(`A=x\n${'A=$A$A\n'.repeat(60)}$A`),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'copies that are each started',
    () => script(lines(8_000, (n) => `cp -r d${n} /tmp/t; sh /tmp/t/x${n}.sh`)),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'a program that builds names without end',
    () =>
      running('python a.py', {
        'a.py': `"${'a/'.repeat(50_000)}{x}"\n${lines(12_000, (n) => `open(f"config/a${n}{x}.json")`)}`,
      }),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'a function of many variables and returns',
    () => script(`f() {\n${lines(15_000, (n) => `v${n}=a; x && return`)}}\nf`),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'retries inside each other',
    () => script(`${lines(50, (n) => `for i in a; do x $v${n}; v${n}=a`)}${'done\n'.repeat(50)}`),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'a library whose functions each name the one before',
    () =>
      running('sh a.sh', {
        'a.sh': '. ./b.sh; trap f9999 EXIT',
        'b.sh': lines(10_000, (n) => `f${n}() { trap f${n - 1} EXIT; }`),
      }),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'a script of nested substitutions',
    () => script('$('.repeat(200_000)),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'a script of nested groups',
    () => script('('.repeat(100_000) + ')'.repeat(100_000)),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'a script of open quotes and braces',
    () => script('"${a:-`'.repeat(60_000)),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'JavaScript of open regexes',
    () => running('node a.js', { 'a.js': '=/['.repeat(170_000) }),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'a Make variable that doubles',
    () => running('make', { Makefile: `${lines(60, (n) => `V${n} = $(V${n + 1})$(V${n + 1})`)}all:\n\t$(V0)\n` }),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'a Makefile of open references',
    () => running('make', { Makefile: `all:\n\t${'$('.repeat(100_000)}\n${'$(a'.repeat(100_000)}` }),
    ['wider', 'hook', /runs a new blocking hook/],
  ],
  [
    'a local action that calls itself',
    () => ({
      ...ciJob([{ uses: './a' }, KIRO]),
      'a/action.yml': JSON.stringify({ runs: { steps: times(50, () => ({ uses: './a' })) } }),
    }),
    ['unknown', 'file', /past the limit/],
  ],
  [
    'a workflow that calls itself',
    () =>
      workflowFile({
        on: 'push',
        jobs: {
          k: { steps: [{ run: KIRO }] },
          ...many(50, (n) => ({ [`j${n}`]: { uses: './.github/workflows/kiro.yml' } })),
        },
      }),
    ['unknown', 'file', /past the limit/],
  ],
  [
    'a workflow of open expressions',
    () => ciJob([KIRO, '${{'.repeat(150_000)]),
    ['wider', 'shell', /--trust-all-tools/],
  ],
];

/** Only the benchmark runs these, since most take seconds. */
export const SLOW_EXTREME_CODE = [
  ['redirects and options without end', () => script(`${'>'.repeat(200_000)}\n${'git -'.repeat(50_000)}`)],
  ['copies of copies', () => script(`${lines(15_000, (n) => `cp -r d${n}/t /tmp/t`)}sh /tmp/t/x.sh`)],
  ['built names beside many files', () => script(lines(12_000, (n) => `echo a > /tmp/x${n}; sh /tmp/$A${n}`))],
  [
    'tasks that all need each other',
    () =>
      running('task', {
        'Taskfile.yml': `tasks:\n${lines(9_000, (n) => `  t${n}: {deps: ['*']}`)}  default: {deps: ['*']}`,
      }),
  ],
  [
    'a task whose variables grow as it calls itself',
    () =>
      running('task', {
        'Taskfile.yml':
          "tasks: {default: {cmds: [{task: default, vars: {A: '{{.A}}a'}}, {task: default, vars: {A: '{{.A}}b'}}]}}",
      }),
  ],
  [
    'many tasks with many variables',
    () =>
      running('task', {
        'Taskfile.yml': `vars:\n${lines(9_000, (n) => `  V${n}: a`)}tasks:\n  default:\n    cmds:\n${lines(9_000, (n) => `      - task: t${n}`)}  't*': ls`,
      }),
  ],
  [
    'open templates in a task',
    () =>
      running('task', {
        'Taskfile.yml': `tasks: {default: '${'{{ '.repeat(100_000)}${'{{ default a'.repeat(10_000)}'}`,
      }),
  ],
  [
    'many scripts of mise',
    () =>
      running(
        'mise run a',
        many(5_000, (n) => ({ [`mise-tasks/a${n || ''}`]: '#MISE depends=["*"]' })),
      ),
  ],
  ['a long value used often', () => script(`A=${'x'.repeat(200_000)}\necho ${'$A'.repeat(100_000)}`)],
  ['values that multiply', () => script(`for A in {1..200}; do\n${'B=$A$A$A$A; ./$B $A\n'.repeat(20_000)}done`)],
  ['functions that fan out', () => script(lines(60, (n) => `f${n}() { f${n + 1} a$1; f${n + 1} b$1; }`) + 'f0')],
  [
    'a function with no command, called often',
    () => script(`f() { ${'A=1;'.repeat(50_000)} }\n${lines(20_000, (n) => `f ${n}`)}`),
  ],
  ['a pipeline of 100,000 stages', () => script(`${'a|'.repeat(100_000)}sh`)],
  ['a command of 100,000 words', () => script(`env ${'env '.repeat(50_000)}${'node '.repeat(50_000)}`)],
  ['50,000 here-documents', () => script('sh <<A\n'.repeat(50_000))],
  ['20,000 folders entered', () => script(lines(20_000, (n) => `a && cd d${n}; ./b`))],
  [
    '2,000 scripts that all start each other',
    () =>
      running(
        'sh s/0.sh',
        many(2_000, (n) => ({ [`s/${n}.sh`]: `for f in s/*; do sh $f ${n}; done` })),
      ),
  ],
  [
    'a chain of 3,000 scripts',
    () =>
      running(
        'sh s/0.sh',
        many(3_000, (n) => ({ [`s/${n}.sh`]: `. s/${n + 1}.sh` })),
      ),
  ],
  [
    'a chain of 3,000 imports',
    () =>
      running(
        'node s/0.js',
        many(3_000, (n) => ({ [`s/${n}.js`]: `import './${n + 1}.js';` })),
      ),
  ],
  [
    '50 Python files of 500 KB',
    () =>
      running(
        'python s/0.py',
        many(50, (n) => ({
          [`s/m${n}.py`]: `#${n}\n${'a(b[c'.repeat(100_000)}`,
          's/0.py': lines(50, (m) => `import m${m}`),
        })),
      ),
  ],
  ['40,000 imports', () => running('node a.js', { 'a.js': lines(40_000, (n) => `import"${n}"`) })],
  [
    '20,000 globs',
    () =>
      running('sh a.sh', {
        'a.sh': lines(20_000, (n) => `sh s/*${n}*`),
        ...many(2_000, (n) => ({ [`s/${n}.txt`]: 'a' })),
      }),
  ],
  [
    '20,000 Make targets in a chain',
    () => running('make', { Makefile: lines(20_000, (n) => `t${n}: t${n + 1}\n\ta`) }),
  ],
  [
    '20,000 just recipes in a chain',
    () => running('just t0', { justfile: lines(20_000, (n) => `t${n}: t${n + 1}\n  a`) }),
  ],
  [
    '10,000 npm scripts that all start each other',
    () =>
      running('npm test', {
        'package.json': { scripts: { test: 'run-s *', ...many(10_000, (n) => ({ [`s${n}`]: 'run-s *' })) } },
      }),
  ],
  [
    '3,000 jobs in a chain',
    () =>
      workflowFile({
        on: 'push',
        jobs: many(3_000, (n) => ({
          [`j${n}`]: { needs: `j${n + 1}`, if: `needs.j${n + 1}.a`, steps: [{ run: KIRO }] },
        })),
      }),
  ],
  [
    '8,000 steps that set variables',
    () => ciJob([...times(8_000, (n) => ({ id: `s${n}`, run: `echo V${n}=1 >>$GITHUB_ENV` })), KIRO]),
  ],
  ['a condition of 20,000 parts', () => ciJob(KIRO, { if: times(10_000, (n) => `(a${n} || b)`).join(' && ') })],
  ['8,000 different runs', () => inCi(lines(8_000, (n) => `kiro-cli chat --trust-tools=@s${n} go`))],
  [
    '20,000 attributes',
    () =>
      running('sh a.sh', {
        'a.sh': lines(500, (n) => `sh s/${n}.sh`),
        ...many(500, (n) => ({ [`s/${n}.sh`]: 'a' })),
        '.gitattributes': lines(20_000, (n) => `*${n}*.sh eol=crlf`),
      }),
  ],
];
