// The ids of Claude Code's agents. The guard needs them too, so this imports nothing of the model.
import { agentIdOf, subagentIdOf } from '../../model/vendor-ids.js';

export const VENDOR_ID = 'claude';

export const MAIN_AGENT_ID = agentIdOf(VENDOR_ID);

export const idOfSubagent = (name: string): string => subagentIdOf(VENDOR_ID, name);
