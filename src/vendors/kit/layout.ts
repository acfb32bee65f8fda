import type { Layout } from '../../load/layout.js';

export const NO_PATH = /^(?!)/;

/** The parts of a layout that most vendors have no use for. */
export const PLAIN_LAYOUT = {
  harmless: NO_PATH,
  scattered: NO_PATH,
  agentFolders: NO_PATH,
  otherCaseEnding: NO_PATH,
  instructions: [],
  prose: NO_PATH,
  mayBeMisplaced: NO_PATH,
  namesFiles: false,
  commandKey: /command/i,
  startsNoAgent: () => false,
  agentsStartedBy: () => undefined,
} satisfies Partial<Layout>;
