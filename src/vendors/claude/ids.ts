// The ids of Claude Code's agents. The guard needs them too, so this imports nothing of the model.
import { agentIdOf } from '../../model/vendor-ids.js';

export const VENDOR_ID = 'claude';

export const MAIN_AGENT_ID = agentIdOf(VENDOR_ID);

/** A subagent named `default` must not pass for the main agent. */
export const idOfSubagent = (name: string): string =>
  agentIdOf(VENDOR_ID, name === 'default' ? 'agents/default' : name);
