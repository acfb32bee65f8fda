import { at, textAt } from '../../../common/records.js';
import type { Runtime } from '../../../tools/guard/runtime.js';
import { idOfSubagent, MAIN_AGENT_ID, VENDOR_ID } from '../ids.js';
import { requestsOf } from './tool-calls.js';
import { isWorkingFile } from './working-files.js';

const EVENT = 'PreToolUse';
const SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];

const ask = (reason: string) =>
  JSON.stringify({
    hookSpecificOutput: { hookEventName: EVENT, permissionDecision: 'ask', permissionDecisionReason: reason },
  });

export const claudeRuntime: Runtime = {
  requestsOf,
  isWorkingFile,

  eventOf(data, environment) {
    const [tool, subagent] = [textAt(data, 'tool_name'), textAt(data, 'agent_type')];
    if (textAt(data, 'hook_event_name') !== EVENT || tool === undefined) return undefined;
    return {
      engine: VENDOR_ID,
      tool,
      input: at(data, 'tool_input'),
      session: textAt(data, 'session_id'),
      folder: textAt(data, 'cwd'),
      agent: subagent === undefined ? MAIN_AGENT_ID : idOfSubagent(subagent),
      workspace: textAt(environment.CLAUDE_PROJECT_DIR),
      askWith: ask,
    };
  },

  lendsRoles: MAIN_AGENT_ID,
  workspaceMarks: SETTINGS,
  configPlaces: ['.mcp.json'],
  configEnding: /\.json$/,
  serversKey: 'mcpServers',
  homeOf: (environment, userHome) => textAt(environment.CLAUDE_CONFIG_DIR) ?? `${userHome}/.claude`,
  // Any of these can set `disableAllHooks`, and an edit takes effect in the running session.
  protectedPaths: { inProject: SETTINGS, inHome: ['settings.json'] },
  worktreesFolder: '.claude/worktrees',
};
