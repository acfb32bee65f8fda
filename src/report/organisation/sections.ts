/** The lists that `--show` chooses among. */
export const SECTIONS = ['errors', 'agents', 'servers', 'unchecked', 'breaches', 'unloaded'] as const;

export type Section = (typeof SECTIONS)[number];
