export const ENGINE_NAMES = ['v2', 'v3'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export const DEFAULT_AGENT_ID = 'kiro_default';
