// OpenCode 1 and 2. Needs Linux on x64, `unshare` and `ip`. The only programs that a command names are empty stubs.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';

const STUBS = ['vcs', 'pkg'];
const pick = (text) => fc.constantFrom(...text.split(','));
const joined = (separator, ...parts) => fc.tuple(...parts).map((all) => all.filter(Boolean).join(separator));
const some = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: 'max' });
const mapOf = (entry, most) => some(entry, 1, most).map(Object.fromEntries);

const effect = pick('allow,ask,deny');
const command = joined(' ', fc.constantFrom(...STUBS), pick(',push,status,pu,a/b,a\\b'), pick(',,-f,origin,"a b"'));
const commandPattern = joined(
  '',
  pick('vcs,pkg,*,v?s'),
  pick(',, push, status, p*, a/b, a\\b'),
  pick(', *, *,*, ?f, * -f'),
);
const file = joined('/', pick(',,src,src/lib,docs'), pick('a.ts,b.md,.env,.env.local,.env.example,x.env'));
const filePattern = joined('', pick(',,src/,**/,*/,./,docs\\,s?c/'), pick('*,**,*.ts,.env,.env*,*.{ts|md},?.md'));

/** For each kind of request: its capability, its action in each version, resources, and patterns for them. */
const KINDS = [
  ['shell', 'bash', 'shell', command, commandPattern],
  ['shell', 'bash', 'shell', command, commandPattern],
  ['fs_read', 'read', 'read', file, filePattern],
  ['fs_write', 'edit', 'edit', file, filePattern],
  ['subagent', 'task', 'subagent', pick('general,explore,docs'), pick('*,general,ex*,d?cs')],
  ['skill', 'skill', 'skill', pick('pdf,git-release'), pick('*,git-*,pdf *')],
];

const anyTool = pick('*,*,bash,shell,edit,write,patch,read,task,webfetch,db_*,db_query,*_query,my_db_*,ba*');
const kind = fc.constantFrom(...KINDS);
const permission = fc.oneof(
  { weight: 1, arbitrary: effect },
  {
    weight: 9,
    arbitrary: mapOf(
      fc.oneof(
        fc.tuple(anyTool, effect),
        kind.chain(([, action, , , pattern]) => fc.tuple(fc.constant(action), mapOf(fc.tuple(pattern, effect), 6))),
        kind.chain(([, action, , , pattern]) => fc.tuple(fc.constant(action), mapOf(fc.tuple(pattern, effect), 3))),
      ),
      5,
    ),
  },
);
const oldKeys = fc.record(
  { tools: mapOf(fc.tuple(anyTool, fc.boolean()), 3), permission },
  { requiredKeys: ['permission'] },
);
const permissions = some(
  fc.oneof(
    fc.record({ action: anyTool, resource: fc.constant('*'), effect }),
    ...KINDS.map(([, , action, , resource]) => fc.record({ action: fc.constant(action), resource, effect })),
  ),
  1,
  10,
);
const newKeys = fc.record({ permissions });

const page = (keys) =>
  keys.map(
    (fields) =>
      `---\n${Object.entries(fields)
        .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
        .join('')}---\nText\n`,
  );
const withAgents = (keys, name, own) =>
  fc
    .tuple(keys, mapOf(fc.tuple(pick('build,plan,docs'), own), 2))
    .map(([fields, agents]) => ({ ...fields, [name]: agents }));
const oldConfig = fc.oneof(oldKeys, withAgents(oldKeys, 'agent', oldKeys));
const newConfig = fc.oneof(newKeys, withAgents(newKeys, 'agents', newKeys), withAgents(newKeys, 'agent', oldKeys));

const filesOf = (first, further, agent) =>
  fc.record(
    {
      'opencode.json': first,
      'opencode.jsonc': further,
      '.opencode/opencode.json': further,
      '.opencode/agents/docs.md': page(agent),
    },
    { requiredKeys: ['opencode.json', '.opencode/agents/docs.md'] },
  );

function requestOf(version) {
  const ofKind = KINDS.map(([capability, old, current, resource]) =>
    resource.map((text) => ({ capability, action: version === 1 ? old : current, resource: text, ours: text })),
  );
  const ofServer = pick('db/query,db/drop,my.db/query,web/get').map((ours) => ({
    capability: 'mcp',
    action: ours.replace(/\W/g, '_'),
    resource: '*',
    ours,
  }));
  return fc.tuple(pick('build,docs'), fc.oneof(...ofKind, ofServer)).map(([agent, request]) => ({ agent, ...request }));
}

const caseOf = (way, files, request, count) =>
  fc.record({ way: fc.constant(way), files, requests: some(request, count, count) });

const part = joined('', pick(',,,A=1 '), command, pick(',,, > out, 2>&1'));
const line = fc.oneof(
  joined('', part, pick(' && , || ,; , | '), part),
  joined('', pick('cd . && ,export A=1; ,('), part).map((text) => (text.startsWith('(') ? `${text})` : text)),
  fc.tuple(command, command).map(([outer, inner]) => `${outer} $(${inner})`),
);
const allowOrDeny = pick('allow,allow,deny');
const toolFiles = fc
  .record({
    bash: mapOf(fc.tuple(commandPattern, allowOrDeny), 5),
    read: mapOf(fc.tuple(fc.oneof(filePattern, pick('/absent/*,../*')), allowOrDeny), 2),
    external_directory: mapOf(fc.tuple(pick('/absent/*,/absent,/abs*,/absent/a/**,/absent/a/*.ts'), allowOrDeny), 3),
  })
  .map(({ bash, read, external_directory: folders }) => ({
    'opencode.json': {
      permission: { bash, read: { '*': 'allow', ...read }, external_directory: { '*': 'deny', ...folders } },
    },
  }));
const lineCall = line.map((ours) => ({
  capability: 'shell',
  action: 'bash',
  ours,
  params: { command: ours, description: '' },
}));
const readCall = pick('/absent/a.ts,/absent/a/b.ts').map((ours) => ({
  capability: 'fs_read',
  action: 'read',
  ours,
  params: { filePath: ours },
}));
const toolCall = fc.oneof(lineCall, lineCall, lineCall, readCall).map((call) => ({ ...call, agent: 'build' }));

const PACKAGES = { 'opencode-linux-x64': '1.19.5', '@opencode/cli-linux-x64': '2.2.5' };

export default {
  title: 'OpenCode',
  packages: PACKAGES,
  least: 2000,
  *answers({ folder, env, seed }) {
    const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed, numRuns, unbiased: true });
    const cases = [
      ...sample(caseOf('first', filesOf(oldConfig, oldConfig, oldKeys), requestOf(1), 80), 15),
      ...sample(
        caseOf(
          'second',
          filesOf(newConfig, fc.oneof(oldConfig, newConfig), fc.oneof(oldKeys, newKeys)),
          requestOf(2),
          80,
        ),
        15,
      ),
      ...sample(caseOf('tools', toolFiles, toolCall, 2), 6),
    ];
    const [first, second] = Object.keys(PACKAGES).map((name) =>
      path.join(folder, 'node_modules', name, 'bin/opencode'),
    );
    const client = fileURLToPath(new URL('../opencode-client.js', import.meta.url));
    const input = JSON.stringify({ folder, programs: { 1: first, 2: second }, stubs: STUBS, cases });
    const answers = JSON.parse(
      execFileSync('unshare', ['--map-root-user', '--net', process.execPath, client], { env, input }),
    );
    for (const [index, { files, requests }] of cases.entries()) {
      const decisions = requests.map(({ agent, capability, ours }, at) => ({
        agent: agent === 'build' ? 'opencode:default' : `opencode:${agent}`,
        capability,
        resource: ours,
        decision: answers[index][at],
      }));
      yield { files, decisions };
    }
  },
};
