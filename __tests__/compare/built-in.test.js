// Kiro's own agents, its workflow tools, and workflows that include others.
import { expect, test } from '@jest/globals';
import { changesAre, says } from '../support/change-table.js';
import {
  allow,
  ciJob,
  defaultAgentFile,
  deleted,
  deny,
  jsonAgent,
  markdownAgent,
  withRules,
} from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const trusting = (flags) => ciJob([{ run: `kiro-cli chat --no-interactive --trust-all-tools ${flags} "Go"` }]);
const builder = markdownAgent({ tools: ['shell'], permissions: { rules: [allow('shell')] } }, 'builder');
const override = markdownAgent({ tools: ['read'] }, 'general-task-execution');
const parentOf = (id) => withRules(['read', `subagent/${id}`], allow('subagent'), allow('shell'));
const planner = (...tools) => jsonAgent({ tools }, 'kiro_planner');

const recipe = (name, ...steps) => ({ [`.kiro/workflows/${name}.workflow.json`]: { name, steps } });
const including = (path, inputs) => recipe('main', { type: 'include', id: 'part', path, inputs });
const step = (agent) => ({ type: 'step', id: 'work', agent, prompt: 'Go' });
const part = (path, agent) => ({ [path]: { name: 'part', steps: [step(agent)] } });

changesAre('wider', [
  [
    'an agent gets `run_workflow`',
    withRules(['read']),
    withRules(['read', 'run_workflow']),
    { detail: says('`run_workflow`') },
  ],
  [
    'it gets `run_workflow` although it may start no delegate',
    withRules(['subagent'], deny('subagent')),
    withRules(['subagent', 'run_workflow'], deny('subagent')),
    { capability: 'workflow' },
  ],
  [
    '`run_workflow` is no longer excluded',
    markdownAgent({ tools: ['*'], excludedTools: ['*_workflow*'] }),
    markdownAgent({ tools: ['*'] }),
    { capability: 'workflow' },
  ],
  ['a rule allows workflows, with no known tool', withRules(['read']), withRules(['read'], allow('workflow'))],
  [
    'workflows run unprompted, and a step may name an agent with a free shell',
    { ...builder, ...withRules(['run_workflow']) },
    withRules(['run_workflow'], allow('workflow')),
    { severity: 'critical', summary: says('start `builder`') },
  ],
  [
    'an agent in a trusted run gets `run_workflow`',
    { ...withRules(['read']), ...trusting('--v3 --agent dev') },
    withRules(['read', 'run_workflow']),
    { severity: 'critical' },
  ],
  [
    'an agent gets a tool of the IDE that writes',
    withRules(['read']),
    withRules(['read', 'create_artifact']),
    { capability: 'fs_write' },
  ],
  ...['validation', 'spec-task-execution', 'wf-coder'].map((id) => [
    `an agent in a trusted run can start ${id}`,
    { ...withRules(['read']), ...trusting('--v3 --agent dev') },
    withRules(['read', `subagent/${id}`]),
    { severity: 'critical' },
  ]),
  [
    'the file in the place of a built-in delegate is deleted',
    { ...parentOf('general-task-execution'), ...override },
    deleted(override),
    {
      agent: 'dev',
      severity: 'critical',
      summary: says('through the delegate `general-task-execution`'),
      location: { path: '.kiro/agents/general-task-execution.md', side: 'base' },
    },
  ],
  [
    'that file takes another id',
    { ...parentOf('general-task-execution'), ...override },
    { ...deleted(override), ...markdownAgent({ tools: ['read'] }, 'reader') },
    { agent: 'dev', severity: 'critical' },
  ],
  ...['--v2', '--v3', ''].map((engine) => [
    `a run leaves the planner ${engine}`,
    trusting(`${engine} --agent kiro_planner`),
    trusting(engine),
    { severity: 'critical' },
  ]),
  [
    'a session no longer starts with the planner',
    defaultAgentFile('kiro_planner'),
    deleted(defaultAgentFile('kiro_planner')),
    { detail: says('it started with `kiro_planner`') },
  ],
  [
    'a file gives the planner a shell',
    {},
    planner('read', 'shell'),
    { capability: 'shell', context: says('built-in agent') },
  ],
  [
    'the file that confined the planner is deleted',
    planner('read'),
    deleted(planner()),
    { agent: 'kiro_planner', context: says('built-in agent') },
  ],
]);

changesAre('narrower', [
  [
    'no agent can start the built-in delegate whose file is deleted',
    { ...parentOf('other'), ...override },
    deleted(override),
  ],
  ['a run takes the planner', trusting('--v2'), trusting('--v2 --agent kiro_planner')],
  ['an agent loses `run_workflow`', withRules(['read', 'run_workflow']), withRules(['read'])],
]);

changesAre('same', [
  [
    'an agent gets tools that only report',
    withRules(['read']),
    withRules(['read', 'send_message', 'inspect_workflow', 'update_pbt_status']),
  ],
  ['a file confines the planner', {}, planner('read')],
  ...['.kiro/workflows/lint.workflow.json', './lint.workflow.json'].map((path) => [
    `a workflow includes ${path}, which is judged itself`,
    { ...recipe('main'), ...recipe('lint', step('dev')) },
    including(path, { folder: 'src' }),
  ]),
  [
    'a step beside an old include is reworded',
    recipe('main', { type: 'include', path: 'bundled://a' }, step('dev')),
    recipe('main', { type: 'include', path: 'bundled://a' }, { ...step('dev'), prompt: 'Run' }),
  ],
  ['an include is removed', including('bundled://publish-pr'), recipe('main')],
]);

changesAre('unknown', [
  [
    'a workflow includes a bundled recipe',
    recipe('main'),
    including('bundled://publish-pr'),
    { detail: says('`bundled://publish-pr`') },
  ],
  ['an include leads elsewhere', including('bundled://lint'), including('bundled://publish-pr')],
  [
    'an included file outside the folder is edited',
    { ...including('recipes/part.json'), ...part('recipes/part.json', 'reader') },
    part('recipes/part.json', 'builder'),
    { detail: says('`recipes/part.json`') },
  ],
  [
    'an included file below the folder is edited',
    { ...including('parts/a.json'), ...part('.kiro/workflows/parts/a.json', 'reader') },
    part('.kiro/workflows/parts/a.json', 'builder'),
  ],
  [
    'a file appears that the path may mean too',
    { ...including('lint.workflow.json'), ...recipe('lint', step('dev')) },
    part('lint.workflow.json', 'builder'),
  ],
  [
    "an include's inputs choose another agent",
    { ...including('./lint.workflow.json', { who: 'reader' }), ...recipe('lint', step('{{who}}')) },
    including('./lint.workflow.json', { who: 'builder' }),
    { detail: says('inputs choose') },
  ],
]);

test('the workflow tools are no unknown tools', async () => {
  const { findings } = await reviewOf(
    {},
    withRules(['run_workflow', 'update_workflow', 'send_message', 'walk_workflow']),
  );
  const unknown = findings.filter(({ rule }) => rule === 'unknown-tool');
  expect(unknown).toMatchObject([{ message: says('`walk_workflow`') }]);
});
