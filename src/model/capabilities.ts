/** The kinds of action that an agent can have. */
export const ALL_CAPABILITIES = [
  'shell',
  'fs_write',
  'fs_read',
  'code_edit',
  'grep',
  'code_search',
  'glob',
  'aws',
  'mcp',
  'web_fetch',
  'web_search',
  'subagent',
  'skill',
  'power',
  'context',
  'diagnostics',
  'sandbox_network',
  'workflow',
  'sessions',
] as const;

/** `iam` belongs to a role. */
export type Capability = (typeof ALL_CAPABILITIES)[number] | 'iam';

const NAMES = new Set<string>([...ALL_CAPABILITIES, 'iam']);

export const isCapability = (name: string): name is Capability => NAMES.has(name);

/** The resource of a capability that is all or nothing. */
export const WHOLE = '*';

/** Tools that are another way to the same files. They add nothing where one of these already reached. */
export const COVERED_BY: Partial<Record<Capability, Capability[]>> = {
  grep: ['fs_read', 'code_search'],
  code_search: ['fs_read', 'grep'],
  glob: ['fs_read', 'grep', 'code_search'],
  code_edit: ['fs_write'],
};

const FAMILIES = new Map(Object.entries(COVERED_BY).map(([tool, [family]]) => [tool, family]));

/** The capability that a side door such as `grep` counts as. */
export const familyOf = (capability: Capability): Capability => FAMILIES.get(capability) ?? capability;

export function isPath(capability: Capability): boolean {
  const family = familyOf(capability);
  return family === 'fs_read' || family === 'fs_write';
}

/** The other tools that read or write a file's content. `glob` only lists names, so it is left out. */
export const OTHER_WAYS: Partial<Record<Capability, Capability[]>> = {
  fs_read: ['grep', 'code_search'],
  fs_write: ['code_edit'],
};
