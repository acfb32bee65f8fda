const require_main = require("./main.js");
const require_expression_parser = require("./expression-parser.js");
require("./review.js");
const require_workflow = require("./workflow.js");

// src/ci/credentials.ts
function secretAt([context, name]) {
	if (context === "secrets") return name?.toUpperCase() ?? "*";
	return context === "github" && name === "token" ? "GITHUB_TOKEN" : void 0;
}
function secretsIn(origin) {
	if (origin.key === "secrets" && origin.text === "inherit") return [{
		kind: "secret",
		name: "*",
		origin
	}];
	return require_expression_parser.placeholdersIn(origin.text).flatMap(({ text, expression }) => {
		if (!expression) return [{
			kind: "input",
			name: text,
			origin
		}];
		return require_expression_parser.referencesIn(expression).flatMap((path) => secretAt(path) ?? []).map((name) => ({
			kind: "secret",
			name,
			origin
		}));
	});
}
const ROLE_INPUTS = [
	"role-to-assume",
	"service_account",
	"client-id"
];
const isOwnHead = (ref, triggers) => /^\$\{\{\s*github\.(head_ref|event\.pull_request\.head\.(sha|ref))\s*\}\}$/.test(ref) && triggers.every(({ event }) => /^(pull_request|push|workflow_dispatch|schedule)$/.test(event));
function riskyInputsOf(step, triggers) {
	const inputs = step.get("with");
	if (/^actions\/checkout@/i.test(step.get("uses")?.text ?? "")) {
		const ref = inputs?.get("ref");
		return ref && /head[._]|\bpull\//.test(ref.text) && !isOwnHead(ref.text, triggers) ? [{
			kind: "input",
			name: "ref: the pull request's head",
			origin: ref
		}] : [];
	}
	return (inputs?.members.filter(({ name }) => ROLE_INPUTS.includes(name)) ?? []).map((origin) => ({
		kind: "input",
		name: `${origin.name}: ${origin.text}`,
		origin
	}));
}
const environmentName = (environment) => (environment.get("name") ?? environment).text;
const HOSTED_LABEL = /^(ubuntu|windows|macos)-(latest|slim|\d[\d.]*)(-(arm|intel|x?large))?$/i;
function isHostedByGitHub(runner, job) {
	const axis = /^\$\{\{\s*matrix\.([\w-]+)\s*\}\}$/.exec(runner.text)?.[1];
	const inMatrix = job.get("strategy")?.descendants().filter((node) => node.field === axis && node.children.length === 0);
	return (inMatrix?.length ? inMatrix : require_workflow.oneOrMore(runner)).every(({ text }) => HOSTED_LABEL.test(text));
}
const secretsOf = require_main.memoizeWeakly((job) => [...job.parent?.parent?.get("env")?.descendants() ?? [], ...job.descendants()].flatMap(secretsIn));
function credentialsOf(job, triggers) {
	const secrets = secretsOf(job);
	const credentials = [...secrets, ...job.get("steps")?.items.flatMap((step) => riskyInputsOf(step, triggers)) ?? []];
	const runner = job.get("runs-on");
	if (runner && !isHostedByGitHub(runner, job)) credentials.push({
		kind: "runner",
		name: runner.spelling,
		origin: runner
	});
	const environment = job.get("environment");
	if (environment && secrets.length > 0) credentials.push({
		kind: "input",
		name: `environment: ${environmentName(environment)}`,
		origin: environment
	});
	return credentials;
}

Object.defineProperty(exports, "credentialsOf", {
  enumerable: true,
  get: function () {
    return credentialsOf;
  }
});
Object.defineProperty(exports, "environmentName", {
  enumerable: true,
  get: function () {
    return environmentName;
  }
});
Object.defineProperty(exports, "isOwnHead", {
  enumerable: true,
  get: function () {
    return isOwnHead;
  }
});