// Builders for the files of a test repository. A file is text, bytes, data to write as JSON, `{ link }`, or null to delete it.
import { stringify } from 'yaml';

export const jsonAgent = (fields, name = 'dev') => ({ [`.kiro/agents/${name}.json`]: { name, ...fields } });

export const markdownAgent = (fields, name = 'dev') => ({
  [`.kiro/agents/${name}.md`]: `---\n${stringify({ name, ...fields })}---\n\nDo the work.\n`,
});

/** A V2 agent with one tool. */
export const withTool = (tool, settings, more) =>
  jsonAgent({ tools: [tool], toolsSettings: { [tool]: settings }, ...more });
export const withTrusted = (tool, settings = {}) => withTool(tool, settings, { allowedTools: [tool] });

/** A V3 agent. */
export const withRules = (tools, ...rules) => markdownAgent({ tools, permissions: { rules } });

const ruleOf = (effect) => (capability, match, exclude) => ({ capability, effect, match, exclude });
export const allow = ruleOf('allow');
export const ask = ruleOf('ask');
export const deny = ruleOf('deny');
export const evaluate = ruleOf('evaluate');

export const policyFile = (settings) => ({ '.github/agent-fence.yml': stringify(settings) });
export const permissionsFile = (...rules) => ({ '.kiro/settings/permissions.yaml': stringify({ rules }) });
export const sandboxFile = (settings) => ({ '.kiro/settings/sandbox.json': settings });
export const mcpFile = (mcpServers) => ({ '.kiro/settings/mcp.json': { mcpServers } });
export const hookFile = (...hooks) => ({ '.kiro/hooks/team.json': { version: 'v1', hooks } });
export const commandHook = (trigger, command, more) => ({
  name: 'hook',
  trigger,
  action: { type: 'command', command },
  ...more,
});
export const defaultAgentFile = (id) => ({ '.kiro/settings/cli.json': { 'chat.defaultAgent': id } });

export const workflowFile = (workflow, name = 'kiro') => ({ [`.github/workflows/${name}.yml`]: stringify(workflow) });

/** A workflow with one job. A step may be given as its command alone. */
export function ciJob(steps, { on = 'pull_request', env, ...job } = {}) {
  const review = {
    'runs-on': 'ubuntu-latest',
    permissions: { contents: 'read' },
    ...job,
    steps: [steps].flat().map((step) => (typeof step === 'string' ? { run: step } : step)),
  };
  return workflowFile({ on, env, jobs: { review } });
}

export const deleted = (files) => Object.fromEntries(Object.keys(files).map((path) => [path, null]));
export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));

export function bytesOf(file) {
  if (typeof file.executable === 'string') return Buffer.from(file.executable);
  if (Buffer.isBuffer(file)) return file;
  return Buffer.from(typeof file === 'string' ? file : (file.link ?? `${JSON.stringify(file, null, 2)}\n`));
}

export const modeOf = (file) =>
  typeof file.link === 'string'
    ? '120000'
    : file.submodule
      ? '160000'
      : typeof file.executable === 'string'
        ? '100755'
        : '100644';
