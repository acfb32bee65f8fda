import { expect, test } from '@jest/globals';
import { jsonAgent, policyFile } from '../support/files.js';
import { bash, guardedClaude, settingsFile } from '../support/guarded-claude.js';
import { shellCall } from '../support/guarded.js';

const allowing = (allow, more) => settingsFile({ permissions: { allow }, ...more });

async function tightened(files, calls) {
  const shop = guardedClaude(files);
  for (const call of calls) await shop.call(call);
  const { stdout } = await shop.run('tighten', '--write');
  return { ...shop, stdout, allow: shop.settings().permissions.allow };
}

test('blanket rules become those that cover what the session and its subagents did', async () => {
  const blanket = ['Bash', 'Edit', 'Read', 'WebFetch', 'WebSearch', 'mcp__desk', 'Skill'];
  const shop = guardedClaude(allowing(blanket));
  for (const call of [
    bash('timeout 60 npm test -- cart > logs/test.txt'),
    bash('git diff main && ls src && cat README.md'),
    ['Edit', { file_path: '@/src/cart.ts' }],
    ['Read', { file_path: '@/src/cart.ts' }],
    ['Read', { file_path: '/opt/sdk/README' }],
    ['WebFetch', { url: 'https://docs.example/cart' }],
    ['Skill', { skill: 'release' }],
  ])
    await shop.call(call);
  await shop.call(['mcp__desk__read_ticket', {}], { agent_type: 'helper' });

  expect((await shop.run('tighten')).stdout).toMatch(
    /claude:default: 8 calls.*Never used.*WebSearch.*Nothing was written/s,
  );
  expect(shop.settings().permissions.allow).toEqual(blanket);
  await shop.run('tighten', '--write');
  expect(shop.settings().permissions.allow).toEqual([
    'Bash(npm test *)',
    'Edit(/logs/**)',
    'Edit(/src/**)',
    'Read(//opt/sdk/README)',
    'mcp__desk__read_ticket',
    'WebFetch(domain:docs.example)',
    'Skill(release)',
  ]);
  expect(await shop.json('review', '--base', 'main')).toMatchObject({ direction: 'narrower', blocked: false });
  expect((await shop.run('tighten')).stdout).toContain('nothing to take away');
});

test('a rule that is no broader than the work stays as it is written, and so does one that a record cannot speak for', async () => {
  const kept = ['Bash(npm test:*)', 'Bash(git diff:*)', 'PowerShell(Get-Date)', 'WebFetch(domain:registry.example)'];
  const sandbox = { enabled: true, autoAllowBashIfSandboxed: false };
  const { allow } = await tightened(allowing([...kept, 'Bash(git push:*)'], { sandbox }), [
    bash('npm test -- cart'),
    bash('git diff main'),
  ]);
  expect(allow).toEqual(kept);
});

test("the mode and a person's local file stay, and what often asked is named as a rule", async () => {
  const local = { '.claude/settings.local.json': '{"permissions": {"allow": ["Bash(make:*)"]}}' };
  const shop = await tightened(
    { ...settingsFile({ permissions: { allow: ['Bash(go:*)'], defaultMode: 'acceptEdits' } }), ...local },
    Array(3).fill(bash('cargo test')),
  );
  expect(shop.settings()).toEqual({ permissions: { allow: [], defaultMode: 'acceptEdits' } });
  expect(shop.repo.git('status', '--porcelain')).not.toContain('local');
  expect(shop.stdout).toContain('asked 3 times: `Bash(cargo test)`');
});

test('what a test of the policy expects follows the narrower rules', async () => {
  const tests = policyFile({ tests: [{ agent: 'claude:default', allow: { shell: ['make lint', 'make all'] } }] });
  const shop = await tightened({ ...allowing(['Bash(make *)']), ...tests }, [bash('make lint')]);
  expect(shop.allow).toEqual(['Bash(make lint)']);
  expect((await shop.run('test')).status).toBe(0);
});

test('one run narrows the agents of both vendors, each by its own calls', async () => {
  const shop = guardedClaude({ ...allowing(['Bash']), ...jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }) });
  await shop.call(bash('make lint'));
  await shop.sh('agent-fence guard --agent dev', shop.eventOf(shellCall('make all'), { session_id: 'sess_2' }));
  expect((await shop.run('tighten', '--write')).stdout).toContain('Wrote 2 files');
  expect(shop.settings().permissions.allow).toEqual(['Bash(make lint)']);
  expect(JSON.parse(shop.read('.kiro/agents/dev.json')).toolsSettings.shell.allowedCommands).toEqual(['make all']);
});

test('a rule that a masked word may have needed stays, with no narrower copy beside it', async () => {
  const calls = [bash('cargo test --all'), bash('deploy hunter2')];
  const { allow } = await tightened(allowing(['Bash(*cargo test*)', 'WebSearch']), calls);
  expect(allow).toEqual(['Bash(*cargo test*)']);
});
