export const ENGINES = ['v2', 'v3'] as const;
export type Engine = (typeof ENGINES)[number];

/** The releases of Kiro whose behaviour each engine's model follows. */
export const MODELLED_VERSIONS: Record<Engine, string> = { v2: 'CLI 2.x (read from 2.2.1)', v3: 'CLI 3.5 and IDE 1.5' };
