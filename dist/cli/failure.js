const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_git_guard = require("./git-guard.js");
const require_main = require("./main.js");
const require_review = require("./review.js");

// src/report/failure.ts
var failure_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ describeFailure: () => describeFailure });
function describeFailure(error) {
	if (error instanceof require_git_guard.LimitError || error instanceof require_git_guard.TotalError) return `The input is ${require_review.limitText(error.limit)}.`;
	if (error instanceof require_git_guard.Refusal) return require_review.say(error.reason);
	if (error instanceof require_git_guard.UserError) return error.message;
	return `An internal error stopped the run: ${require_git_guard.code(require_git_guard.messageOf(error), 400)}. Please report it ${require_main.whereToReport()}.`;
}

Object.defineProperty(exports, "describeFailure", {
  enumerable: true,
  get: function () {
    return describeFailure;
  }
});
Object.defineProperty(exports, "failure_exports", {
  enumerable: true,
  get: function () {
    return failure_exports;
  }
});