// Plays Kiro's part: it runs a checkout's hooks before each tool call, as a shell would.
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './git-repo.js';
import { installedCopy, runCommand, runProgram } from './processes.js';
import { project } from './project.js';

export const shellCall = (command, more) => ['execute_bash', { command, cwd: null, timeout: null, ...more }];
export const writeCall = (file) => ['fs_write', { path: file, text: 'x' }];
export const readCall = (file) => ['read_file', { path: file, offset: null }];

/** A checkout on a machine that has `agent-fence` on its PATH, and homes of its own. */
export function guarded(files, variables = {}) {
  const checkout = project(files);
  const { folder } = checkout.repo;
  const [bin, home, kiroHome] = [scratchFolder(), path.join(scratchFolder(), 'state'), scratchFolder()];
  symlinkSync(path.join(installedCopy(), 'dist/cli/index.js'), path.join(bin, 'agent-fence'));
  checkout.repo.git('config', 'user.name', 'Test');
  const env = {
    PATH: `${bin}${path.delimiter}${process.env.PATH}`,
    HOME: scratchFolder(),
    AGENT_FENCE_HOME: home,
    KIRO_HOME: kiroHome,
    ...variables,
  };
  const sh = (command, input, more) =>
    runProgram('/bin/sh', ['-c', command], { cwd: folder, env: { ...env, ...more }, input });
  const run = (...args) => runCommand(args, { cwd: folder, env });
  const json = async (...args) => JSON.parse((await run(...args, '--format', 'json')).stdout);
  const eventOf = ([tool_name, tool_input], more) =>
    JSON.stringify({
      session_id: 'sess_1',
      hook_event_name: 'PreToolUse',
      cwd: folder,
      tool_name,
      tool_input,
      ...more,
    });

  /** V3 runs the hook file's command and the agent's own, and V2 only the agent's. */
  async function throughHooks(agent, call, more = {}) {
    const agentFile = `.kiro/agents/${agent}.json`;
    const own = existsSync(path.join(folder, agentFile)) ? JSON.parse(checkout.read(agentFile)).hooks.preToolUse : [];
    const shared =
      more.hook_event_name === 'preToolUse'
        ? []
        : JSON.parse(checkout.read('.kiro/hooks/agent-fence.json')).hooks.map(({ action }) => action);
    const results = await Promise.all([...shared, ...own].map(({ command }) => sh(command, eventOf(call, more))));
    return results.find(({ status }) => status !== 0) ?? results[0];
  }

  return {
    ...checkout,
    ...{ env, sh, run, json, eventOf, throughHooks, kiroHome },
    call: (call, more) => sh('agent-fence guard --agent dev', eventOf(call, more)),
    calls: async (...args) => (await json('log', ...args)).calls,
    stateFolder: () => path.join(home, readdirSync(home)[0]),
  };
}
