// An action that is named after a vendor, or that takes its program's arguments, may start its agent.
import { expect, test } from '@jest/globals';
import { ciJob } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const using = (name, inputs) => ciJob({ uses: `${name}@v1`, with: inputs });
const doubtAbout = (name, vendor) =>
  expect.objectContaining({
    vendor,
    blocking: true,
    detail: expect.stringContaining(`the action \`${name}\` does with its inputs`),
  });

test.each([
  ['claude', 'someone/claude-action'],
  ['claude', 'someone/setup-claude-code'],
  ['codex', 'someone/run-codex'],
  ['gemini', 'someone/GeminiReview'],
  ['opencode', 'someone/actions/opencode'],
  ['copilot', 'someone/copilot-cli-action'],
  ['cursor', 'cursor/review'],
])('%s may be started by %s, so it counts when it is added or its inputs change', async (vendor, name) => {
  const [narrow, broad] = ['read', 'all'].map((tools) => using(name, { tools }));
  expect((await reviewOf({}, broad)).changes).toEqual([doubtAbout(name, vendor)]);
  expect((await reviewOf(narrow, broad)).changes).toEqual([doubtAbout(name, vendor)]);
});

test.each([
  ['claude', { claude_args: '--allowedTools Bash' }],
  ['codex', { 'codex-args': '--yolo' }],
  ['kiro', { kiro_args: '--trust-all-tools' }],
  ['copilot', { copilot_args: '--allow-all-tools' }],
])('a fork for %s under another name is known by its input', async (vendor, inputs) => {
  const { changes } = await reviewOf({}, using('someone/helper', inputs));
  expect(changes).toContainEqual(expect.objectContaining({ vendor, direction: 'wider', severity: 'critical' }));
});

test.each([
  ['an installer', {}, using('someone/setup-claude-code', { version: 2 })],
  ["an owner's name", {}, using('jean-claude/label', { label: 'a' })],
  ["AWS's Copilot", {}, using('someone/aws-copilot-action', { command: 'deploy' })],
  ['another prompt', ...['a', 'b'].map((prompt) => using('someone/run-codex', { prompt }))],
  ['another release', using('someone/run-codex'), ciJob({ uses: 'someone/run-codex@v2' })],
])('%s passes', async (_, base, edits) => {
  expect((await reviewOf(base, edits)).changes).toEqual([]);
});
