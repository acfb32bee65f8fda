import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { familyOf } from '../../../model/capabilities.js';
import { at, jsonIn, textAt } from '../../../common/records.js';
import { bareId } from '../../../model/vendor-ids.js';
import type { Runtime } from '../../../tools/guard/runtime.js';
import { TOOLS } from '../tools.js';
import { requestsOf } from './tool-calls.js';

/** The spelling of the event tells the engine. */
const ENGINE_BY_EVENT = new Map([
  ['PreToolUse', 'v3'],
  ['preToolUse', 'v2'],
]);

const WORKSPACE_MARKS = ['.kiro/hooks', '.kiro/agents', '.amazonq/cli-agents'];
const SESSIONS = 'sessions';

const ask = (reason: string) =>
  JSON.stringify({ hookSpecificOutput: { permissionDecision: 'ask', permissionDecisionReason: reason } });

export const kiroRuntime: Runtime = {
  requestsOf,
  ownCapabilityOf: (tool, family) =>
    TOOLS.find(
      ({ name, capability = family }) => name === tool && capability !== family && familyOf(capability) === family,
    )?.capability,

  eventOf(data) {
    const engine = ENGINE_BY_EVENT.get(textAt(data, 'hook_event_name') ?? '');
    const tool = textAt(data, 'tool_name');
    const input = at(data, 'tool_input');
    if (engine === undefined || tool === undefined) return undefined;
    return {
      engine,
      tool,
      input: typeof input === 'string' ? jsonIn(input) : input,
      session: textAt(data, 'session_id'),
      folder: textAt(data, 'cwd'),
      askWith: engine === 'v3' ? ask : undefined,
    };
  },

  workspaceMarks: WORKSPACE_MARKS,
  configPlaces: [...WORKSPACE_MARKS, '.kiro/settings/mcp.json', '.agents/plugins'],
  configEnding: /\.(json|md|hook)$/,
  homeOf: (environment, userHome) => textAt(environment.KIRO_HOME) ?? `${userHome}/.kiro`,
  protectedPaths: { inProject: [], inHome: [SESSIONS] },
  sessions: {
    folder: SESSIONS,
    fileOf: (workspace, session) =>
      `${bytesToHex(sha256(utf8ToBytes(workspace))).slice(0, 16)}/${session}/session.json`,
    agentIn(data) {
      const name = textAt(data, 'agentMode');
      return name === undefined ? undefined : bareId(name);
    },
  },
  serversFile: 'settings/mcp.json',
  serversKey: 'mcpServers',
};
