import type { Workspace } from '../../../model/model.js';
import type { AgentFile } from '../agents/agent-file.js';
import type { KiroFile } from './formats.js';

/** The model of a workspace, with the files behind it for the rules that look at their text. */
export interface KiroWorkspace extends Workspace {
  files: KiroFile[];
  agentFiles: AgentFile[];
}
