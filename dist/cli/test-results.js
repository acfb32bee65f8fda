const require_main = require("./main.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_rules = require("./rules.js");

// src/report/test-results.ts
const failureText = ({ engine }, what) => engine.sharesRules ? `${require_git_guard.capitalized(what)}.` : `Under ${engine.name} ${what}.`;
function worded(result) {
	switch (result.kind) {
		case "ceiling": return {
			title: result.roles.length > 0 ? `stays within ${result.roles.map((name) => require_git_guard.code(name)).join(" and ")}` : "has a role",
			failures: result.breaches.map((finding) => ({
				message: require_review.messageOf(finding),
				location: finding.origin.position
			}))
		};
		case "empty": return {
			title: "has a test",
			failures: [{
				message: `The test ${require_review.say(result.reason)}.`,
				location: result.test.position
			}]
		};
		case "action": {
			const [{ action, test }] = result.outcomes;
			return {
				title: `${action.expected} ${action.capability} ${require_git_guard.code(action.resource)}${test.headless ? ", headless" : ""}`,
				failures: result.outcomes.filter(({ passed }) => !passed).map(({ agent, actual, doubt, origin, through }) => ({
					message: failureText(agent, doubt ? require_review.say(doubt) : `it gets ${require_git_guard.code(actual)}${require_review.throughTool(through)}`),
					location: origin.position
				}))
			};
		}
	}
}
function testResultJson(result) {
	const { title, failures } = worded(result);
	return {
		agent: result.agent,
		title,
		passed: result.passed,
		failures
	};
}
function testResultsText(results, paint) {
	const linesOf = ({ passed, title, failures }) => [`  ${passed ? paint("green", "pass") : paint("red", "FAIL")}  ${title}`, ...failures.map(({ message, location }) => `        ${message}  ${paint("cyan", require_review.placeText(location))}`)];
	const groups = [...require_main.groupBy(results.map(testResultJson), ({ agent }) => agent)].map(([agent, group]) => [paint("bold", `Agent ${require_git_guard.printableName(agent)}`), ...group.flatMap(linesOf)].join("\n"));
	const failed = results.filter(({ passed }) => !passed).length;
	return [...groups, paint(failed > 0 ? "red" : "green", `${results.length - failed} passed, ${failed} failed`)].join("\n\n");
}

// src/review/test-results.ts
function ceilingResults(surroundings) {
	const { policy, repository, store } = surroundings;
	const found = require_rules.runRules([require_rules.roleCeiling], surroundings).filter(({ latent }) => !latent);
	return require_main.unique(repository.workspaces.flatMap(require_compare.agentsIn).map(({ id }) => id)).flatMap((agent) => {
		const roles = require_compare.rolesOf(store, policy.roles, agent).flatMap(({ ceiling, name }) => ceiling ? [name] : []);
		const breaches = found.filter((finding) => finding.agent === agent);
		return roles.length + breaches.length > 0 ? [{
			kind: "ceiling",
			agent,
			passed: breaches.length === 0,
			roles,
			breaches
		}] : [];
	});
}
function boundaryResults({ policy, repository: { workspaces } }) {
	return policy.tests.flatMap((test) => {
		const reason = require_rules.emptinessOf(test, workspaces);
		if (reason) return [{
			kind: "empty",
			agent: test.agent,
			passed: false,
			test,
			reason
		}];
		const all = workspaces.flatMap((workspace) => require_rules.testedAgents(test, workspace).flatMap((agent) => require_rules.runTest(test, agent, workspace)));
		return [...require_main.groupBy(all, ({ agent, action }) => `${agent.id}\0${test.actions.indexOf(action)}`).values()].map((outcomes) => ({
			kind: "action",
			agent: outcomes[0].agent.id,
			passed: outcomes.every(({ passed }) => passed),
			outcomes
		}));
	});
}
const testResults = (surroundings) => [...ceilingResults(surroundings), ...boundaryResults(surroundings)];

Object.defineProperty(exports, "testResultJson", {
  enumerable: true,
  get: function () {
    return testResultJson;
  }
});
Object.defineProperty(exports, "testResults", {
  enumerable: true,
  get: function () {
    return testResults;
  }
});
Object.defineProperty(exports, "testResultsText", {
  enumerable: true,
  get: function () {
    return testResultsText;
  }
});