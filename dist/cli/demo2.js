Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_demo = require("./demo.js");
const require_main = require("./main.js");
const require_review = require("./review.js");

// src/hosts/cli/demo.ts
async function demoCommand(options) {
	await require_review.printReport(await require_demo.reviewDemo(require_main.MAIN_VENDOR), options);
	return require_main.EXIT.passed;
}

exports.demoCommand = demoCommand;