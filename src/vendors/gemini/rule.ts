import type { Source } from '../../common/origin.js';
import type { Decision } from '../../model/clauses.js';

/** One rule of Gemini CLI's policy engine, for one tool. */
export interface Rule {
  tool: string;
  decision: Decision;
  priority: number;
  source: Source;
  server?: string | undefined;
  /** The words that a command starts with, or else a regex for the call's arguments as JSON. */
  prefix?: string | undefined;
  args?: string | undefined;
  annotations?: string | undefined;
  subagent?: string | undefined;
  modes?: string[];
  isInteractive?: boolean | undefined;
  /** Whether it also allows a command that has a redirect. */
  redirects?: boolean;
}

export const SHELL = 'run_shell_command';
