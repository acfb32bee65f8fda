// src/vendors/kit/layout.ts
const NO_PATH = /^(?!)/;
const PLAIN_LAYOUT = {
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
	agentsStartedBy: () => void 0
};

Object.defineProperty(exports, "NO_PATH", {
  enumerable: true,
  get: function () {
    return NO_PATH;
  }
});
Object.defineProperty(exports, "PLAIN_LAYOUT", {
  enumerable: true,
  get: function () {
    return PLAIN_LAYOUT;
  }
});