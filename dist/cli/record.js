// src/tools/organisation/record.ts
const POWERS = [
	"any-command",
	"push",
	"secrets"
];
const noContents = () => ({
	gate: false,
	agents: [],
	runs: [],
	servers: [],
	hooks: [],
	unloaded: [],
	breaches: []
});

Object.defineProperty(exports, "POWERS", {
  enumerable: true,
  get: function () {
    return POWERS;
  }
});
Object.defineProperty(exports, "noContents", {
  enumerable: true,
  get: function () {
    return noContents;
  }
});