import type { Capability } from './capabilities.js';

/** One of a vendor's built-in tools, as one engine has it. A tool with two capabilities has a row for each. */
export interface Tool {
  name: string;
  engine: string;
  /** Every name by which a configuration file can select it. `name` is among them. */
  spellings: string[];
  /** Undefined if it touches nothing outside the agent. */
  capability: Capability | undefined;
  /** The keys of a call's input that hold what it acts on. With none, the capability is all or nothing. */
  inputKeys: string[];
}
