// Asks OpenCode's two versions about the cases on standard input. It runs in a network namespace with only loopback.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const { folder, programs, stubs, cases } = JSON.parse(readFileSync(0, 'utf8'));
const scratch = mkdtempSync(path.join(folder, 'run-'));
const password = randomUUID();

function writeFolder(files) {
  const root = mkdtempSync(path.join(scratch, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), typeof content === 'string' ? content : JSON.stringify(content), {
      mode: 0o755,
    });
  }
  return root;
}

/** Version 1 installs a package into each folder of configuration, unless it seems to be there. */
const seemsInstalled = (place) => ({
  [`${place}/node_modules/.keep`]: '',
  [`${place}/package-lock.json`]: { packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } } },
});

function project(files) {
  const root = writeFolder({ ...files, ...seemsInstalled('.opencode') });
  execFileSync('git', ['init', '--quiet', root]);
  return root;
}

const stubFolder = writeFolder(Object.fromEntries(stubs.map((name) => [name, '#!/bin/sh\n'])));
const switches = ['MODELS_FETCH', 'AUTOUPDATE', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD', 'FILEWATCHER', 'FFF'];
const envOf = () => ({
  ...Object.fromEntries(switches.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
  PATH: `${stubFolder}:${process.env.PATH}`,
  HOME: writeFolder(seemsInstalled('.config/opencode')),
  SHELL: '/bin/bash',
  OPENCODE_PURE: '1',
  OPENCODE_SERVER_PASSWORD: password,
});

async function until(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries > 300) throw error;
      await sleep(100);
    }
  }
}

const children = [];

function serve(version) {
  const port = String(4090 + version);
  const options = { cwd: scratch, env: envOf(), stdio: 'ignore' };
  children.push(spawn(programs[version], ['serve', '--hostname', '127.0.0.1', '--port', port], options));
  const headers = { authorization: `Basic ${btoa(`opencode:${password}`)}`, 'content-type': 'application/json' };
  return async (route, body) => {
    const request = {
      headers,
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(15_000),
    };
    const response = await fetch(`http://127.0.0.1:${port}${route}`, request);
    if (!response.ok) throw new Error(`${route}: ${response.status} ${await response.text()}`);
    return response.json();
  };
}

execFileSync('ip', ['link', 'set', 'lo', 'up']);
const [first, second] = [serve(1), serve(2)];

/** The server of version 2 evaluates a request and runs nothing. */
async function askSecond(files, requests) {
  const directory = project(files);
  const { data: session } = await until(() => second('/api/session', { location: { directory } }));
  const ask = async ({ agent, action, resource }) =>
    (await second(`/api/session/${session.id}/permission`, { agent, action, resources: [resource] })).data.effect;
  // Agents are loaded in the background, and an unknown one is denied everything.
  await until(async () => {
    const { data } = await second(`/api/agent?location[directory]=${directory}`);
    if (!requests.every(({ agent }) => data.some(({ id }) => id === agent))) throw new Error('An agent did not load');
  });
  const effects = [];
  for (const request of requests) effects.push(await ask(request));
  return effects;
}

/** Version 1 has no such route. It gives each agent's merged rules, which version 2 then evaluates as they are. */
async function askFirst(files, requests) {
  const directory = project(files);
  const loaded = await until(() => first(`/agent?directory=${directory}`));
  await first(`/instance/dispose?directory=${directory}`, {});
  const listOf = (rules) =>
    rules.map((rule) => ({ action: rule.permission, resource: rule.pattern, effect: rule.action }));
  const agents = Object.fromEntries(
    loaded.map(({ name, permission }) => [`v1-${name}`, { permissions: listOf(permission) }]),
  );
  const renamed = requests.map((request) => ({ ...request, agent: `v1-${request.agent}` }));
  return askSecond({ 'opencode.json': { agents } }, renamed);
}

const toolEnv = envOf();

/** Has version 1 call its real tool. This tells only a deny from the rest, so these cases have no rule that asks. */
function callTools(files, requests) {
  const cwd = project(files);
  return requests.map(({ agent, action, params }) => {
    const words = ['debug', 'agent', agent, '--tool', action, '--params', JSON.stringify(params)];
    const { status, stderr } = spawnSync(programs[1], words, { cwd, env: toolEnv, encoding: 'utf8', timeout: 90_000 });
    if (status === 0 || /File not found/.test(stderr)) return 'allow';
    if (/specified a rule|is disabled/.test(stderr)) return 'deny';
    throw new Error(stderr);
  });
}

try {
  const ways = { first: askFirst, second: askSecond, tools: callTools };
  const answers = [];
  for (const { way, files, requests } of cases) answers.push(await ways[way](files, requests));
  console.log(JSON.stringify(answers));
} finally {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
