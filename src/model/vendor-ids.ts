/** The vendor whose agents have bare ids, and whose engines a policy chooses among. */
export const MAIN_VENDOR_ID = 'kiro';

/** Their agents' ids start with theirs and a colon. Users' policy files depend on this list. */
export const OTHER_VENDOR_IDS = ['claude', 'cursor', 'codex', 'gemini', 'opencode', 'copilot'] as const;

/** Matches any vendor's id, as a part of a regex. */
export const ANY_VENDOR_ID = `(${[MAIN_VENDOR_ID, ...OTHER_VENDOR_IDS].join('|')})`;

export const isMainVendor = ({ id }: { id: string }): boolean => id === MAIN_VENDOR_ID;

/** The id of an agent of another vendor. Its main agent is named `default`. */
export const agentIdOf = (vendorId: string, name = 'default'): string => `${vendorId}:${name}`;

/** A subagent named `default` must not pass for the main agent. */
export const subagentIdOf = (vendorId: string, name: string): string =>
  agentIdOf(vendorId, name === 'default' ? 'agents/default' : name);

export const vendorIdOf = (agentId: string): string =>
  OTHER_VENDOR_IDS.find((id) => agentId.startsWith(`${id}:`)) ?? MAIN_VENDOR_ID;

/** The id of an agent of the main vendor. It is its name, unless that would pass it off as another vendor's. */
export const bareId = (name: string): string =>
  vendorIdOf(name) === MAIN_VENDOR_ID ? name : agentIdOf(MAIN_VENDOR_ID, name);
