// Runs that do not get what they name, and servers whose tools never reach an agent.
import { describe, expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import {
  allow,
  ciJob,
  commandHook,
  defaultAgentFile,
  deleted,
  deny,
  hookFile,
  inFolder,
  jsonAgent,
  markdownAgent,
  mcpFile,
  policyFile,
} from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';
import { checkOf, fixed, testRule, textOf } from '../support/rule-tests.js';

const chat = (flags) => `kiro-cli chat --no-interactive ${flags} "Go"`;
const run = (flags, ...before) => ciJob([...before, chat(flags)]);
const saying = (words, level = 'warning') => ({ level, message: says(words) });
const ofRule = ({ findings }, id) => findings.filter(({ rule }) => rule === id);
const desk = { desk: { command: 'desk-mcp' } };

describe('missing-agent', () => {
  const auditor = jsonAgent({ tools: ['read'] }, 'auditor');
  const onlyV3 = markdownAgent({ tools: ['read'] }, 'auditor');

  testRule('missing-agent', {
    finds: {
      'a misspelling': [{ ...run('--agent auditer'), ...auditor }, saying('Did you mean `auditor`')],
      'a Markdown agent under V2': [{ ...run('--v2 --agent auditor'), ...onlyV3 }, saying('with `--v3`')],
      'a Markdown agent with no engine': [{ ...run('--agent auditor'), ...onlyV3 }, saying('may get the other')],
      'the same where trust chooses V3': [{ ...run('-a --agent auditor'), ...onlyV3 }, saying('`--v3`', 'notice')],
      "the file's name": [
        { ...run('--agent auditor'), ...jsonAgent({ name: 'inspector', tools: [] }, 'auditor') },
        saying('is `inspector`'),
      ],
      'a file that does not load': [
        { ...run('--agent auditor'), ...jsonAgent({ tools: 1 }, 'auditor') },
        saying('does not load'),
      ],
      'another folder': [
        { ...ciJob({ run: chat('--agent auditor'), 'working-directory': 'web' }), ...auditor, 'web/a.txt': '' },
        saying('starts in a folder'),
      ],
      'the flag on a later line': [
        { 'go.sh': 'kiro-cli chat --no-interactive \\\n  --agent auditer Go\n', ...ciJob('sh go.sh'), ...auditor },
        { location: { path: 'go.sh', line: 2, column: 11 } },
      ],
      'a misspelling beside an unknown flag': { ...run('--agent auditer --new-flag'), ...auditor },
      'a name like none': [{ ...run('--agent planner'), ...auditor }, saying('no file here defines', 'notice')],
      'a misspelling in a hook': { ...hookFile(commandHook('Stop', chat('--agent auditer'))), ...auditor },
      'a misspelt default': [{ ...defaultAgentFile('auditer'), ...auditor }, saying('`chat.defaultAgent`')],
    },
    spares: {
      'the right engine': { ...run('--v3 --agent auditor'), ...onlyV3 },
      'an engine that is not judged': { ...run('--v3 --agent auditor'), ...onlyV3, ...policyFile({ engines: ['v2'] }) },
      'a built-in agent': run('--agent kiro_planner'),
      'an agent that the job installs': { ...run('--agent auditor2', 'cp ci/*.json ~/.kiro/agents/'), ...auditor },
      'an agent in a home folder that the job chooses': {
        ...ciJob(`KIRO_HOME=ci/kiro ${chat('--agent auditor2')}`),
        'ci/kiro/agents/auditor2.json': { name: 'auditor2', tools: [] },
        ...auditor,
      },
      'a name from an input': { ...run('--agent "${{ inputs.agent }}"'), ...auditor },
      'the agent of another workspace': {
        ...ciJob(`cd web && ${chat('--agent auditor')}`),
        ...inFolder('web', auditor),
      },
      "the user's own agent in a hook": hookFile(commandHook('Stop', chat('--agent mine'))),
      "the user's own default": defaultAgentFile('mine'),
    },
  });

  test('a misspelling is mended', async () => {
    const files = { ...run('--agent auditer'), ...auditor };
    expect(await fixed(files)).toBe(textOf(files).replace('auditer', 'auditor'));
  });

  test('no fix starts an agent that may do more', async () => {
    const files = { ...run('--agent auditer'), ...jsonAgent({ tools: ['*'], allowedTools: ['shell'] }, 'auditor') };
    expect(await fixed(files)).toBe(textOf(files));
  });

  const other = jsonAgent({ tools: ['read'] }, 'other');
  test.each([
    ['renames', { ...deleted(auditor), ...jsonAgent({ tools: ['read'] }, 'examiner') }],
    ['deletes', deleted(auditor)],
    ['converts', { ...deleted(auditor), ...onlyV3 }],
  ])("a pull request that %s a run's agent is told", async (_, edits) => {
    const report = await reviewOf({ ...run('--agent auditor'), ...auditor, ...other }, edits);
    expect(ofRule(report, 'missing-agent')).toMatchObject([{ level: 'warning', introduced: true }]);
  });

  test.each([
    ['job', run('--agent auditor')],
    ['hook', hookFile(commandHook('Stop', chat('--agent auditor')))],
    ['setting', defaultAgentFile('auditor')],
  ])('an agent that a review may leave out is not missing from a %s', async (_, start) => {
    const near = (description) => jsonAgent({ tools: ['read'], description }, 'auditer');
    const report = await reviewOf({ ...start, ...auditor, ...near('Old.') }, near('New.'));
    expect(ofRule(report, 'missing-agent')).toEqual([]);
  });
});

describe('trust-list', () => {
  const agent = jsonAgent({ tools: ['read', '@desk'], mcpServers: desk });
  const trusting = (list, flags = '') => ({ ...run(`${flags} --agent dev --trust-tools=${list}`), ...agent });

  testRule('trust-list', {
    finds: {
      'an empty list': [trusting(''), saying('Leave the flag out', 'notice')],
      "a server's tool": [trusting('read,find_ticket'), saying('`@desk/find_ticket`')],
      'a server with no `@`': [trusting('desk'), saying('Did you mean `@desk`')],
      'a misspelling': [trusting('raed,grep'), saying('`raed`')],
      "Claude Code's name": [trusting('Bash'), saying('Did you mean `shell`')],
      spaces: [trusting('"read grep"'), saying('with commas')],
      'one command': [trusting('"shell(git diff)"'), saying('whole tools')],
      '`use_aws` under V3': [trusting('use_aws', '--v3'), saying('through the shell')],
    },
    spares: {
      'the names of both engines': trusting('fs_read,read_file,execute_bash,run_command,thinking,web_search'),
      'servers and globs': trusting('"@desk,@mine/find,@builtin,fs_*"'),
      '`use_aws` under V2': trusting('use_aws', '--v2'),
      'a list from an input': trusting('"${{ inputs.tools }}"'),
    },
  });

  test.each(['', '""'])('the empty list %s is removed', async (list) => {
    const files = trusting(list, '--v2');
    expect(await fixed(files)).toBe(textOf(files).replace(` --trust-tools=${list}`, ''));
  });
});

describe('idle-server', () => {
  testRule('idle-server', {
    finds: {
      'a V3 agent': [markdownAgent({ tools: ['read'], mcpServers: desk }), saying('Add `@desk`')],
      'only built-in tools': jsonAgent({ tools: ['@builtin'], mcpServers: desk }),
      '`includeMcpJson` under V2': jsonAgent({ tools: ['read'], mcpServers: desk, includeMcpJson: true }),
    },
    spares: {
      'one tool': jsonAgent({ tools: ['@desk/find'], mcpServers: desk }),
      'every tool': jsonAgent({ tools: ['*'], mcpServers: desk }),
      'a disabled server': jsonAgent({ tools: ['read'], mcpServers: { desk: { ...desk.desk, disabled: true } } }),
      'a server of `mcp.json`': { ...jsonAgent({ tools: ['read'], includeMcpJson: true }), ...mcpFile(desk) },
      '`includeMcpJson` under V3': markdownAgent({ tools: ['read'], mcpServers: desk, includeMcpJson: true }),
      'a V3 parent': markdownAgent({ tools: ['subagent'], mcpServers: desk }),
    },
  });
});

describe('unloaded-server', () => {
  testRule('unloaded-server', {
    finds: {
      'two tools of one server': { ...jsonAgent({ tools: ['@desk/a', '@desk/b'] }), ...mcpFile(desk) },
      'a server that is nowhere': [jsonAgent({ tools: ['@desk'] }), saying("not even the user's")],
      'a misspelling': [{ ...markdownAgent({ tools: ['@desks'] }), ...mcpFile(desk) }, saying('Did you mean `@desk`')],
    },
    spares: {
      'a V3 agent': { ...markdownAgent({ tools: ['@desk'] }), ...mcpFile(desk) },
      'a team on V3': { ...jsonAgent({ tools: ['@desk'] }), ...mcpFile(desk), ...policyFile({ engines: ['v3'] }) },
      "the user's own server": jsonAgent({ tools: ['@desk'], useLegacyMcpJson: true }),
      tags: jsonAgent({ tools: ['@builtin', '@builtin/read', '@mcp', '@powers'] }),
    },
  });
});

describe("a delegate's allow under V3", () => {
  const worker = markdownAgent(
    { tools: ['shell'], permissions: { rules: [allow('shell', ['git status'])] } },
    'worker',
  );
  const parent = (rules, tool = 'subagent/worker', id = 'worker') =>
    markdownAgent({ tools: [tool], permissions: { rules: [allow('subagent', [id]), ...rules] } });
  const noGit = deny('shell', ['git *']);
  const inRun = run('--v3 --agent dev');

  test.each([
    ['a deny of the parent', { ...parent([noGit]), ...inRun }, [['shadowed-rule', 'dev']]],
    ['a run whose agent does not allow it', { ...parent([]), ...inRun }, [['unused-approval', 'worker']]],
    ['a deny with an exception', parent([deny('shell', ['git *'], ['git status'])]), []],
    ['a parent that can start any agent', parent([noGit], 'subagent', '*'), []],
    ['a person to ask', parent([]), []],
    ['a run whose agent allows it', { ...parent([allow('shell', ['git status'])]), ...inRun }, []],
    ['a run that trusts the shell', { ...parent([]), ...run('--v3 --agent dev --trust-tools=shell') }, []],
  ])('with %s', async (_, files, expected) => {
    const report = await checkOf({ ...files, ...worker });
    const found = [...ofRule(report, 'shadowed-rule'), ...ofRule(report, 'unused-approval')];
    expect(found.map(({ rule, location }) => [rule, location.path])).toEqual(
      expected.map(([rule, id]) => [rule, `.kiro/agents/${id}.md`]),
    );
  });

  test('a pull request that edits only the delegate is told', async () => {
    const report = await reviewOf({ ...parent([noGit]), ...markdownAgent({ tools: ['shell'] }, 'worker') }, worker);
    expect(ofRule(report, 'shadowed-rule')).toMatchObject([{ introduced: true, message: says('`worker` is refused') }]);
  });
});
