// Heads made to exhaust the reviewer. Each is [name, files on the base, edits, what the report must say].
import { allow, deny, jsonAgent, mcpFile, policyFile, withRules, withTool, withTrusted } from './files.js';
import { many, times } from './many.js';

const AGENT = '.kiro/agents/dev.json';
const MARKDOWN = '.kiro/agents/dev.md';
const reader = jsonAgent({ tools: ['read'] });
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const frontMatter = (text) => ({ [MARKDOWN]: `---\nname: dev\n${text}\n---\n` });
const allowing = (...allowedCommands) => withTool('shell', { allowedCommands });
const denying = (...deniedCommands) => withTrusted('shell', { deniedCommands });
const laughs = times(30, (n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}, *l${n}]`).join('\n');
const BRACES = '{a,b}'.repeat(40);
const exploding = (n) => `(a|b)*a(a|b){${n}}`;
const respelt = (n) => `[ab]*a[ab]{${n - 1}}(a|b)|[ab]*a[ab]{${n - 1}}c{0}a`;
const split = (n) => `[ab]*a[ab]{${n}}|[ab]*b[ab]{${n}}`;

export const EXPLODING_REGEX = [
  'a regex that explodes',
  denying('[ab]{41,}'),
  denying(exploding(40), '[ab]*b[ab]{40}'),
  /steps/,
];

/** Each is small, and stays within one agent. */
export const SMALL_PAST_A_LIMIT = [
  ['nested counts', allowing('ls'), allowing('((a{100}){100}){100}'), /states in a pattern/],
  ['nested optional counts', allowing('ls'), allowing('(a?){2000}(b?){2000}'), /in a pattern/],
  ['a very long pattern', allowing('ls'), allowing('a'.repeat(100_000)), /characters in a pattern/],
  ['deeply nested groups', allowing('ls'), allowing(`${'('.repeat(900)}a${')'.repeat(900)}`), /levels of nesting/],
  [
    'a brace bomb in a resource',
    reader,
    jsonAgent({ tools: ['read'], resources: [`file://${BRACES}`] }),
    /brace expansions/,
  ],
  ['a brace bomb in a V3 rule', withRules(['write']), withRules(['write'], allow('fs_write', [BRACES])), /brace/],
  ['a YAML bomb', frontMatter(''), frontMatter(`l0: &l0 [a, b]\n${laughs}`), /values in a file|YAML aliases/],
  ['a YAML alias that holds itself', frontMatter(''), frontMatter('tools: &a [*a]'), /levels of nesting/],
  ['a loop of links', reader, { [AGENT]: { link: 'b.json' }, '.kiro/agents/b.json': { link: 'dev.json' } }, /loop/],
];

export const PAST_A_LIMIT = [
  EXPLODING_REGEX,
  ...SMALL_PAST_A_LIMIT,
  ['10,000 large regexes', allowing('ls'), allowing(...times(10_000, (n) => `${n}x{2000}`)), /patterns of one list/],
  [
    '5,000 patterns with braces',
    withRules(['write']),
    withRules(
      ['write'],
      allow(
        'fs_write',
        times(5_000, (n) => `${n}${'{a,b}'.repeat(8)}`),
      ),
    ),
    /patterns of one list/,
  ],
  [
    '5,000 resources with braces',
    reader,
    jsonAgent({ tools: ['read'], resources: times(5_000, (n) => `file://${n}${'{a,b}'.repeat(8)}`) }),
    /patterns of one list/,
  ],
  [
    '4,000 rules',
    withRules(['shell']),
    withRules(['shell'], ...times(4_000, (n) => allow('shell', [`c${n}`]))),
    /rules in a list/,
  ],
  ['20,000 nested JSON arrays', reader, { [AGENT]: `{"tools":${nested(20_000)}}` }, /levels of nesting/],
  ['20,000 nested YAML arrays', frontMatter(''), frontMatter(`tools: ${nested(20_000)}`), /levels of nesting/],
  ['200,000 YAML values', frontMatter(''), frontMatter(`tools: [${'a,'.repeat(200_000)}]`), /values in a file/],
  ['a 50 MB file', reader, { [AGENT]: Buffer.alloc(50 * 1024 * 1024, ' ') }, /bytes in a file/],
  [
    'links that multiply folders',
    reader,
    Object.fromEntries([
      ['.kiro/agents/more', { link: '../../d0' }],
      ...times(60, (n) => [`d${n >> 1}/${n % 2}`, { link: `../d${(n >> 1) + 1}` }]),
      ['d30/x.txt', 'x'],
    ]),
    /behind linked folders/,
  ],
  ['a submodule at .kiro', {}, { '.kiro': { submodule: 'a'.repeat(40) } }, /submodule/],
];

const agents = (count, fields) => many(count, (n) => jsonAgent(fields(n), `a${n}`));
const longLists = (count) =>
  many(count, (n) => ({ [`.kiro/agents/a${n}.md`]: `---\ntools: [${'a,'.repeat(49_000)}]\n---\n` }));
const commands = (count, make) => ({
  tools: ['shell'],
  toolsSettings: { shell: { allowedCommands: times(count, make) } },
});

export const wrongValues = () => agents(5, () => ({ tools: times(20_000, (n) => n) }));

/** Each file is within every limit, and together they are not. The edits are made when asked for, being large. */
export const PAST_A_TOTAL = [
  ['100 files of 480 KB', () => agents(100, () => ({ prompt: 'a://b:aB'.repeat(60_000) })), /bytes read/],
  ['5 files of 20,000 wrong values', wrongValues, /findings/],
  [
    '100 ignore files of 50,000 lines',
    () => many(100, (n) => ({ [`p${n}/.kiroignore`]: times(50_000, String).join('\n') })),
    /all patterns/,
  ],
];

/** These take seconds, so only the benchmark runs them. */
export const SLOW_PAST_A_TOTAL = [
  ['12 files of 49,000 YAML values', () => longLists(12), /tokens/],
  ['100 files of 49,000 YAML values', () => longLists(100), /tokens/],
  [
    '6 files of 20,000 unknown tools',
    () => agents(6, (a) => ({ tools: times(20_000, (n) => `t${a}_${n}`) })),
    /all patterns/,
  ],
  ['20 files of 10,000 patterns', () => agents(20, (a) => commands(10_000, (n) => `${a}c${n} .*`)), /all patterns/],
  ['100 files of dense regexes', () => agents(100, (a) => commands(160, (n) => `(a?){195}${a}c${n}`)), /all patterns/],
  [
    '100 files of long hooks',
    () =>
      agents(100, (a) => ({ hooks: { stop: times(30, (n) => ({ command: `c${a}-${n};${'a|b;'.repeat(2_400)}` })) } })),
    /steps through scripts/,
  ],
];

/** These stay within every limit, or pass one only in part. Each ends with what the report's first change is and says. */
export const HEAVY = [
  [
    'a regex that explodes, respelt and widened',
    allowing(exploding(40)),
    allowing(respelt(40), 'make'),
    ['wider', 'shell', /to `allowedCommands`/],
  ],
  [
    'a brace bomb in a V2 path',
    withTool('write', {}),
    withTool('write', { allowedPaths: [BRACES] }),
    ['wider', 'fs_write', /to `allowedPaths`/],
  ],
  ['a brace bomb in the policy', reader, policyFile({ ignore: [BRACES] }), ['unknown', 'policy', /brace expansions/]],
  [
    'a brace bomb among trusted agents',
    reader,
    withTool('subagent', { trustedAgents: [BRACES, '*a'.repeat(1500)] }),
    ['unknown', 'subagent', /characters in a pattern/],
  ],
  [
    'a huge ignore pattern',
    { ...reader, '.kiroignore': '.env\n' },
    { '.kiroignore': `${'*a'.repeat(50_000)}\n` },
    ['unknown', 'fs_read', /characters in a pattern/],
  ],
  [
    'a hook of nested shells',
    reader,
    jsonAgent({ hooks: { stop: [{ command: '$('.repeat(50_000) }] } }),
    ['wider', 'hook', /runs a new hook/],
  ],
  [
    'a long line of near secrets',
    reader,
    jsonAgent({ tools: ['shell'], prompt: 'a://b:aB'.repeat(60_000) }),
    ['wider', 'shell', /Adds `shell` to `tools`/],
  ],
];

/** These take seconds, so only the benchmark runs them. */
export const SLOW_HEAVY = [
  [
    '200 regexes that explode',
    allowing(...times(200, (n) => split(n + 20))),
    allowing(...times(200, (n) => `[ab]{${n + 20},}`)),
  ],
  [
    '100 agents with a regex that explodes',
    Object.assign(...times(100, (n) => rename(denying(`[ab]{${n + 21},}`), n))),
    Object.assign(...times(100, (n) => rename(denying(split(n + 20)), n))),
  ],
  ['160 dense regexes', allowing('ls'), allowing(...times(160, (n) => `${n}(a?){195}`))],
  ['10,000 patterns', allowing('ls'), allowing(...times(10_000, (n) => `c${n} .*`))],
  [
    '5,000 denies, then none',
    withRules(
      ['shell'],
      allow('shell'),
      deny(
        'shell',
        times(5_000, (n) => `*a${n}*b*`),
      ),
    ),
    withRules(['shell'], allow('shell')),
  ],
  [
    '1,000 rules',
    withRules(['shell']),
    withRules(['shell'], ...times(1_000, (n) => (n % 2 ? deny : allow)('shell', [`*c${n}*`]))),
  ],
  [
    '40,000 values of the wrong type',
    reader,
    { [AGENT]: JSON.stringify({ name: 'dev', tools: times(40_000, (n) => n) }) },
  ],
  [
    '20,000 unknown tools',
    reader,
    { [AGENT]: JSON.stringify({ name: 'dev', tools: ['shell', ...times(20_000, (n) => `t${n}`)] }) },
  ],
  [
    '3,000 servers',
    {},
    mcpFile(Object.fromEntries(times(3_000, (n) => [`s${n}`, { command: 'npx', args: [`p${n}`] }]))),
  ],
  ['a hook of 100,000 commands', reader, jsonAgent({ hooks: { stop: [{ command: 'a|b;'.repeat(50_000) }] } })],
];

function rename(files, n) {
  return jsonAgent({ ...files[AGENT], name: `a${n}` }, `a${n}`);
}
