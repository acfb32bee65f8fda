// Each writing command runs on generated files, in states that git does not show. What it has no reason to change stays.
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { seeded } from '../support/generators.js';
import { removeScratchFolders } from '../support/git-repo.js';
import { guarded, shellCall } from '../support/guarded.js';

afterAll(removeScratchFolders);

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** `mark` gives a new word each time, which stands for something that the user wrote. */
const KINDS = {
  jsonAgent: {
    path: (id) => `.kiro/agents/${id}.json`,
    text: (id, mark) =>
      json({
        name: id,
        prompt: mark(),
        tools: ['read', 'shell'],
        allowedTools: ['shell'],
        toolsSettings: { shell: { allowedCommands: ['git status'] } },
        [mark()]: [mark()],
      }),
  },
  markdownAgent: {
    path: (id) => `.kiro/agents/${id}.md`,
    allowsBom: true,
    text: (id, mark) => `---
name: ${id} # ${mark()}
tools: [shell, write]
permissions:
  rules:
    - capability: shell # ${mark()}
      # ${mark()}
      effect: allow
      ${mark()}: ${mark()}
    - capability: fs_write
      match: # ${mark()}
        - docs/** # ${mark()}
      ${mark()}: ${mark()}
      effect: allow
---
${mark()}
`,
  },
  legacyHook: {
    path: (id) => `.kiro/hooks/${id}.kiro.hook`,
    text: (id, mark) =>
      json({
        name: id,
        [mark()]: mark(),
        when: { type: 'agentStop', [mark()]: 1 },
        then: { type: 'runCommand', command: `make ${mark()}`, prompt: mark() },
      }),
  },
};

const POLICY = {
  path: () => '.github/agent-fence.yml',
  allowsBom: true,
  text: (_, mark) => `# ${mark()}\nversion: 1 # ${mark()}\nguard: # ${mark()}\n  mode: observe # ${mark()}\n`,
};
const GUARD_HOOKS = {
  path: () => '.kiro/hooks/agent-fence.json',
  text: (_, mark) =>
    json({ version: 'v1', hooks: [{ name: mark(), trigger: 'Stop', action: { type: 'command', command: 'make' } }] }),
};

const STATES = ['committed', 'edited', 'skip-worktree', 'assume-unchanged', 'ignored', 'linked'];

const layout = fc.record({ lineBreak: fc.constantFrom('\n', '\r\n'), hasBom: fc.boolean() });
const fileOf = (kind, state) => fc.record({ kind: fc.constant(kind), state, layout });
const plans = fc.tuple(
  ...Object.values(KINDS).flatMap((kind) => STATES.map((state) => fileOf(kind, fc.constant(state)))),
  fileOf(POLICY, fc.constantFrom(...STATES)),
  // Kiro skips a hook file that is a link.
  fileOf(GUARD_HOOKS, fc.constantFrom(...STATES.filter((state) => state !== 'linked'))),
);

function checkOut(plan) {
  let count = 0;
  const mark = () => `mine${count++}x`;
  const files = plan.map(({ kind, state, layout: { lineBreak, hasBom } }, index) => {
    const id = `a${index}`;
    const version = () => (hasBom && kind.allowsBom ? '\uFEFF' : '') + kind.text(id, mark).replaceAll('\n', lineBreak);
    const name = kind.path(id);
    return { id, name, state, real: state === 'linked' ? `shared/${id}` : name, old: version(), text: version() };
  });
  const named = (wanted) => files.filter(({ state }) => state === wanted).map(({ name }) => name);
  const committed = { '.gitignore': named('ignored').join('\n') };
  for (const { name, state, real, old, text } of files) {
    if (state === 'linked') committed[name] = { link: path.relative(path.dirname(name), real) };
    if (state !== 'ignored') committed[real] = state === 'committed' ? text : old;
  }
  const shop = guarded(committed);
  for (const flag of ['skip-worktree', 'assume-unchanged']) shop.repo.git('update-index', `--${flag}`, ...named(flag));
  for (const { real, text } of files) shop.write(real, text);
  return { shop, files };
}

const textsIn = ({ repo, read }) =>
  readdirSync(repo.folder, { recursive: true })
    .filter((name) => !name.startsWith('.git/') && lstatSync(path.join(repo.folder, name)).isFile())
    .map(read);

const formOf = (text) => ({ bom: text.startsWith('\uFEFF'), crlf: text.includes('\r\n'), lf: /(?<!\r)\n/.test(text) });

/** One real call, and a copy of its record for each other agent. */
async function useShell(shop, files) {
  await shop.call(shellCall('make'));
  const state = shop.stateFolder();
  const [log] = readdirSync(state, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
  const record = readFileSync(path.join(state, log), 'utf8');
  writeFileSync(path.join(state, log), files.map(({ id }) => record.replaceAll('"dev"', `"${id}"`)).join(''));
}

test.concurrent.each(
  [
    [['migrate']],
    [['migrate --hooks']],
    [['check --fix']],
    [['tighten --write --least-calls 1'], useShell],
    [['guard install', 'guard uninstall']],
    [['test --generate --ceilings', 'new critic --template planner']],
  ].map(([commands, prepare]) => ({ commands, prepare })),
)('$commands loses nothing', async ({ commands, prepare }) => {
  const { seed, numRuns } = seeded(1);
  const property = fc.asyncProperty(plans, async (plan) => {
    const { shop, files } = checkOut(plan);
    await prepare?.(shop, files);
    for (const command of commands) {
      const before = textsIn(shop).join();
      const { stderr } = await shop.run(...command.split(' '));
      const after = textsIn(shop).join();
      expect({ stderr, wrote: after !== before }).toMatchObject({ wrote: true });
      expect(before.match(/mine\d+x/g).filter((word) => !after.includes(word))).toEqual([]);
      for (const { name, real, state, text } of files) {
        const isThere = existsSync(path.join(shop.repo.folder, real));
        if (isThere || state === 'linked') expect([name, formOf(shop.read(real))]).toEqual([name, formOf(text)]);
        else expect(name).toMatch(/\.kiro\.hook$/);
      }
    }
  });
  await fc.assert(property, { seed: seed + commands[0].length, numRuns, endOnFailure: true });
});
