// Files of instructions are searched for invisible text, also where they are a vendor's only trace.
import { expect, test } from '@jest/globals';
import { policyFile } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const HIDING = 'Be\u200B brief.\n';
const foundBy = async (...args) =>
  (await reviewOf(...args)).findings.map(({ rule, location }) => [rule, location.path]);

test.each([
  '.cursorrules',
  '.cursor/rules/style.mdc',
  'web/.cursor/rules/team/style.md',
  '.cursor/commands/ship.md',
  '.github/copilot-instructions.md',
  '.github/instructions/web.instructions.md',
  '.github/prompts/ship.prompt.md',
  '.agents/skills/ship/SKILL.md',
  '.gemini/commands/ship.toml',
  '.opencode/skills/ship/SKILL.md',
  'CLAUDE.md',
  'GEMINI.md',
  'web/AGENTS.md',
])('invisible text in %s blocks', async (path) => {
  expect(await reviewOf({}, { [path]: HIDING })).toMatchObject({
    blocked: true,
    findings: [{ rule: 'hidden-unicode', location: { path, line: 1, column: 3 } }],
  });
});

test.each([
  ['file', { '.cursorrules': { link: 'docs/style.md' } }],
  ['folder', { '.cursor/rules': { link: '../docs' } }],
])('a link to a %s is followed', async (_, link) => {
  expect(await foundBy({ ...link, 'docs/style.md': '' }, { 'docs/style.md': HIDING })).toEqual([
    ['hidden-unicode', 'docs/style.md'],
  ]);
});

test.each([
  ['a page that no agent is given', {}, { 'docs/style.md': HIDING }],
  ['a byte-order mark and an emoji', {}, { '.cursorrules': '\uFEFF👩\u200D💻' }],
  ['a vendor that the policy leaves out', policyFile({ vendors: ['kiro'] }), { '.cursorrules': HIDING }],
])('nothing is said of %s', async (_, base, edits) => {
  expect(await foundBy(base, edits)).toEqual([]);
});
