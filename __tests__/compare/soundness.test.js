import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { defaultAgentFile, jsonAgent, permissionsFile } from '../support/files.js';
import { ACTIONS, seeded } from '../support/generators.js';
import { reviewOf } from '../support/in-memory.js';
import { decideAgent, decidePermissionsFile, DEFAULT_AGENT, ignoredBy, LADDER } from '../support/naive-kiro.js';
import { agent, editedAgent, editedWorkspace } from '../support/workspace-generators.js';

/** `npm run fuzz` runs the first property for far longer. */
const NO_TIME_LIMIT = 2 ** 31 - 1;

const filesOf = (workspace, side) => ({
  ...jsonAgent(workspace.first[side], 'first'),
  '.kiro/agents/second.json': workspace.second[side] ? { name: 'second', ...workspace.second[side] } : null,
  ...defaultAgentFile('second'),
  ...permissionsFile(...workspace.permissions[side]),
  '.kiroignore': workspace.ignored[side].join('\n'),
});

/** For each thing that decides actions, its decision on a side. */
function judgesOf(workspace) {
  const hidden = workspace.ignored.map(ignoredBy);
  const ofAgent = (name) =>
    ['v2', 'v3'].map((engine) => ({
      name,
      decide: (side, capability, resource) =>
        decideAgent(workspace[name][side] ?? DEFAULT_AGENT, engine, capability, resource),
    }));
  return [
    ...ofAgent('first'),
    ...ofAgent('second'),
    {
      name: null,
      decide: (side, capability, resource) => decidePermissionsFile(workspace.permissions[side], capability, resource),
    },
    {
      name: null,
      decide: (side, capability, resource) => (capability === 'fs_read' && hidden[side](resource) ? 'deny' : 'allow'),
    },
  ];
}

const climbs = ({ decide }, action) => LADDER[decide(1, ...action)] > LADDER[decide(0, ...action)];

/** Kiro's lists of harmless and of dangerous commands are left out of the plain model. */
const isModelled = ({ capability, resource }) =>
  capability === 'fs_read' ||
  capability === 'fs_write' ||
  (capability === 'shell' &&
    !/[$`<=]|-[ab]*[c-zA-Z]|^(git|npm|cargo|docker|kubectl|rustup|date|basename|cal|id|lsb_release|free|pwd|sleep|dirname|groups|tty|uname|uptime|which|whoami)\b/.test(
      resource,
    ));

test(
  'no action climbs unless the verdict is wider, and every example does',
  async () => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(editedWorkspace, async (workspace) => {
        const { direction, changes } = await reviewOf(filesOf(workspace, 0), filesOf(workspace, 1));
        const judges = judgesOf(workspace);
        seen.add(direction);
        if (direction !== 'wider')
          expect(ACTIONS.filter((action) => judges.some((judge) => climbs(judge, action)))).toEqual([]);
        for (const change of changes.filter((item) => item.direction === 'wider')) {
          const own = judges.filter(({ name }) => name === change.agent);
          const untrue = [change.example, ...change.moreExamples]
            .filter(isModelled)
            .filter(({ capability, resource }) => !own.some((judge) => climbs(judge, [capability, resource])));
          expect(untrue).toEqual([]);
        }
      }),
      seeded(200),
    );
    expect([...seen].sort()).toEqual(['narrower', 'same', 'wider']);
  },
  NO_TIME_LIMIT,
);

test('swapping the sides turns narrower into wider and keeps same', async () => {
  await fc.assert(
    fc.asyncProperty(editedAgent, async ([before, after]) => {
      const forwards = (await reviewOf(jsonAgent(before), jsonAgent(after))).direction;
      const backwards = (await reviewOf(jsonAgent(after), jsonAgent(before))).direction;
      expect({ same: ['same'], narrower: ['wider'], wider: ['wider', 'narrower'] }[forwards]).toContain(backwards);
    }),
    seeded(130),
  );
});

const reversed = (value) => {
  if (Array.isArray(value)) return value.map(reversed).reverse();
  return typeof value === 'object'
    ? Object.fromEntries(
        Object.entries(value)
          .map(([key, item]) => [key, reversed(item)])
          .reverse(),
      )
    : value;
};

test('reformatting and reordering change nothing', async () => {
  await fc.assert(
    fc.asyncProperty(agent, fc.constantFrom('', '\t', '    '), async (fields, indent) => {
      const text = JSON.stringify(reversed({ name: 'dev', ...fields }), null, indent).replaceAll('\n', '\r\n');
      expect(await reviewOf(jsonAgent(fields), { '.kiro/agents/dev.json': text })).toMatchObject({
        changes: [],
        blocked: false,
      });
    }),
    seeded(100),
  );
});
