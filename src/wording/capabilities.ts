import type { Capability } from '../model/capabilities.js';

export interface CapabilityWords {
  /** With `object`, it completes "can …". */
  verb: string;
  object?: string;
  /** Stands before one resource, as in "read `.env`". Empty where the resource says it all. */
  action: string;
  /** Completes "refused …". */
  gerund?: string;
  /** The inventory's words for all of its resources. */
  everything?: string;
  /** The inventory's words for having it, where those are not the verb and the object. */
  ability?: string;
  /** The title of its patterns in the editor. */
  heading?: string;
  /** How the editor offers to try it. */
  trial?: { label: string; example: string };
}

/** All that any output calls a capability. The editor offers them in this order. */
export const CAPABILITY_WORDS: Record<Capability, CapabilityWords> = {
  shell: {
    verb: 'run',
    object: 'commands',
    action: '',
    gerund: 'running',
    everything: 'any command',
    heading: 'Commands',
    trial: { label: 'run', example: 'git push' },
  },
  fs_write: {
    verb: 'write',
    object: 'files',
    action: 'write',
    gerund: 'writing',
    everything: 'any file on the machine',
    heading: 'Files to write',
    trial: { label: 'write', example: 'src/app.ts' },
  },
  fs_read: {
    verb: 'read',
    object: 'files',
    action: 'read',
    gerund: 'reading',
    everything: 'any file on the machine',
    heading: 'Files to read',
    trial: { label: 'read', example: '.env' },
  },
  web_fetch: {
    verb: 'fetch',
    object: 'URLs',
    action: 'fetch',
    gerund: 'fetching',
    everything: 'any URL',
    heading: 'The web',
    trial: { label: 'fetch', example: 'https://example.com/' },
  },
  mcp: {
    verb: 'call',
    object: 'MCP tools',
    action: 'call',
    gerund: 'calling',
    everything: 'any tool',
    heading: 'MCP tools',
    trial: { label: 'call', example: 'server/tool' },
  },
  subagent: {
    verb: 'start',
    object: 'agents',
    action: 'start',
    gerund: 'starting',
    everything: 'any agent',
    ability: 'start other agents',
    heading: 'Agents to start',
    trial: { label: 'start', example: 'planner' },
  },
  aws: {
    verb: 'make',
    object: 'AWS calls',
    action: 'aws',
    gerund: 'calling',
    everything: 'any call',
    ability: 'call AWS',
    heading: 'AWS',
    trial: { label: 'call AWS', example: 's3:ls' },
  },
  web_search: {
    verb: 'search the web',
    action: 'web_search',
    everything: 'any search',
    trial: { label: 'search the web', example: '*' },
  },
  grep: {
    verb: 'search',
    object: 'files',
    action: 'grep',
    heading: 'Folders to search',
    trial: { label: 'grep', example: 'src' },
  },
  glob: {
    verb: 'list',
    object: 'files',
    action: 'list',
    heading: 'Folders to list',
    trial: { label: 'list', example: 'src' },
  },
  skill: {
    verb: 'use',
    object: 'skills',
    action: 'use the skill',
    trial: { label: 'use the skill', example: 'release' },
  },
  power: {
    verb: 'use',
    object: 'powers',
    action: 'use the power',
    trial: { label: 'use the power', example: 'stripe' },
  },
  sandbox_network: {
    verb: 'reach',
    object: 'hosts from the sandbox',
    action: 'reach',
    trial: { label: 'reach the host', example: 'example.com' },
  },
  code_edit: { verb: 'edit', object: 'files with the code tool', action: 'edit' },
  code_search: { verb: 'read', object: 'files with the code tool', action: 'read' },
  context: { verb: 'use', object: 'knowledge bases', action: 'use the knowledge base' },
  diagnostics: { verb: 'read diagnostics', action: 'diagnostics' },
  workflow: { verb: 'run', object: 'workflows', action: 'run the workflow' },
  sessions: { verb: 'use', object: 'sessions', action: 'use the session' },
  iam: { verb: 'make', object: 'AWS requests', action: '' },
};
