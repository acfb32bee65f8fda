// Asks `codex execpolicy check`, which takes the words of one command. A chain gets the strictest answer of its parts.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';

const SETS = 128;
const LINES = 16;
const PROGRAMS = ['git', 'npm', 'gh', 'gitk', 'Git', '/usr/bin/git', './run.sh', 'run.sh', 'bin/npm', '/my tools/gh'];
const WORDS = [
  'push',
  'run',
  'pr',
  '--force',
  '--force-with-lease',
  '-f',
  '*',
  'a b',
  "it's",
  '',
  '.',
  'a\\d',
  'é',
  '#',
];

const [program, word] = [fc.constantFrom(...PROGRAMS), fc.constantFrom(...WORDS)];
const choices = (one) => fc.oneof(one, one, fc.array(one, { minLength: 1, maxLength: 3 }));
const pattern = fc.tuple(choices(program), fc.array(choices(word), { maxLength: 3 })).map(([a, rest]) => [a, ...rest]);
const rule = fc.record({
  pattern,
  decision: fc.constantFrom(undefined, 'allow', 'prompt', 'forbidden'),
  style: fc.constantFrom('named', 'positional', 'lines', 'constant', 'example'),
  quote: fc.constantFrom('"', "'", '"""'),
  file: fc.constantFrom('a', 'b'),
});
/** Most commands start from a rule, and are then cut short, lengthened or altered. */
const command = fc.record({
  from: fc.nat(9),
  pick: fc.nat(9),
  cut: fc.constantFrom(9, 9, 9, 2, 1),
  other: fc.option(program, { freq: 2 }),
  folder: fc.constantFrom('', '', '', '/opt/', './', '../x/'),
  more: fc.array(word, { maxLength: 2 }),
  quotesAll: fc.boolean(),
});
const line = fc.record({
  commands: fc.oneof({ arbitrary: fc.tuple(command), weight: 5 }, fc.array(command, { minLength: 2, maxLength: 3 })),
  joint: fc.constantFrom(' && ', ' || ', '; ', ' | ', '\n'),
});
const set = fc.record({
  rules: fc.array(rule, { minLength: 2, maxLength: 10, size: 'max' }),
  lines: fc.array(line, { minLength: LINES, maxLength: LINES }),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  asksOtherwise: fc.boolean(),
});

const inShell = (text, always) =>
  /^[\w./-]+$/.test(text) && !always ? text : text.includes("'") ? `"${text}"` : `'${text}'`;
const instanceOf = (words, pick) => words.map((one) => [one].flat().at(pick % [one].flat().length));

function textOf({ pattern, decision, style, quote }, index) {
  const literal = (value) =>
    Array.isArray(value)
      ? `[${value.map(literal).join(', ')}]`
      : quote + value.replaceAll('\\', '\\\\').replaceAll(quote[0], `\\${quote[0]}`) + quote;
  const rest = decision ? [`${style === 'positional' ? '' : 'decision = '}${literal(decision)}`] : [];
  const example = instanceOf(pattern, index).map((text) => inShell(text));
  if (style === 'example') rest.push(`match = ${literal([example.join(' ')])}`, `not_match = ${literal([['other']])}`);
  if (style === 'constant')
    return `P${index} = ${literal(pattern)}\nprefix_rule(${[`P${index}`, ...rest].join(', ')})\n`;
  const args = [`${style === 'positional' ? '' : 'pattern='}${literal(pattern)}`, ...rest];
  if (style !== 'lines') return `prefix_rule(${args.join(', ')})\n`;
  return `# prefix_rule(["git"])\nprefix_rule(\n${args.map((arg) => `    ${arg},  # it's "so"\n`).join('')})\n\n`;
}

function wordsOf(rules, { from, pick, cut, other, folder, more }) {
  const [first, ...rest] = instanceOf(rules[from % rules.length].pattern, pick).slice(0, cut);
  return [folder + (pick < 2 ? (other ?? first) : first), ...rest, ...more];
}

const STRICTEST_FIRST = ['deny', 'ask', 'allow'];
const ANSWERS = { forbidden: 'deny', prompt: 'ask', allow: 'allow' };

export default {
  title: 'Codex',
  packages: { '@openai/codex': '0.169.0' },
  least: 2000,
  *answers({ folder, env, seed }) {
    // The package's own entry would start Node.js for each question.
    const installed = readdirSync(path.join(folder, 'node_modules/@openai'), { recursive: true });
    const binary = path.join(
      folder,
      'node_modules/@openai',
      installed.find((file) => /bin.codex(\.exe)?$/.test(file)),
    );
    mkdirSync(path.join(folder, '.codex/rules'), { recursive: true });
    for (const { rules, lines, lineEnd, asksOtherwise } of fc.sample(set, { seed, numRuns: SETS })) {
      const files = {};
      for (const [index, one] of rules.entries()) {
        const name = `.codex/rules/${one.file}.rules`;
        files[name] = (files[name] ?? '') + textOf(one, index).replaceAll('\n', lineEnd);
      }
      for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
      const check = [
        'execpolicy',
        'check',
        '--resolve-host-executables',
        ...Object.keys(files).flatMap((name) => ['-r', name]),
      ];
      const ask = (words) => {
        const { status, stdout, stderr } = spawnSync(binary, [...check, '--', ...words], { cwd: folder, env });
        if (status !== 0) throw new Error(`Codex refused ${JSON.stringify(files)}: ${stderr}`);
        // The checker says nothing of a command that no rule names. `untrusted` tells that case from an allow.
        return ANSWERS[JSON.parse(stdout).decision] ?? (asksOtherwise ? 'ask' : 'allow');
      };
      const decisions = lines.map(({ commands, joint }) => {
        const parts = commands.map((one) => ({ ...one, words: wordsOf(rules, one) }));
        const answers = parts.map(({ words }) => ask(words));
        return {
          agent: 'codex:default',
          capability: 'shell',
          resource: parts
            .map(({ words, quotesAll }) => words.map((text, at) => inShell(text, quotesAll && at > 0)).join(' '))
            .join(joint),
          decision: STRICTEST_FIRST.find((answer) => answers.includes(answer)),
        };
      });
      yield {
        files: { ...files, ...(asksOtherwise && { '.codex/config.toml': 'approval_policy = "untrusted"\n' }) },
        decisions,
      };
    }
  },
};
