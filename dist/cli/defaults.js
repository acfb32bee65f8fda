const require_compare = require("./compare.js");

// src/vendors/kit/defaults.ts
const NOTHING_STATED = {
	agentFiles: [],
	defaultAgent: void 0,
	ruleSets: [],
	ignoreSets: [],
	hidden: () => [],
	switches: [],
	hooks: [],
	servers: [],
	serverTools: () => require_compare.NO_ACCESS,
	risks: () => [],
	unanalysed: () => [],
	doubts: [],
	failureOf: ({ problems }) => require_compare.refusal(problems),
	prompts: [],
	starts: []
};
const SHARED_RULES = {
	sharesRules: true,
	builtInDelegates: [],
	delegatesInherit: false,
	runsWorkspaceHooks: true,
	fromWorkspace: () => []
};
const PLAIN_AGENT = {
	description: "",
	mayAllow: () => [],
	readings: [],
	hooks: [],
	servers: [],
	seesSharedServers: true,
	resources: []
};

Object.defineProperty(exports, "NOTHING_STATED", {
  enumerable: true,
  get: function () {
    return NOTHING_STATED;
  }
});
Object.defineProperty(exports, "PLAIN_AGENT", {
  enumerable: true,
  get: function () {
    return PLAIN_AGENT;
  }
});
Object.defineProperty(exports, "SHARED_RULES", {
  enumerable: true,
  get: function () {
    return SHARED_RULES;
  }
});