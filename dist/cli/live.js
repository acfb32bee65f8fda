Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");

// src/vendors/kiro/live/probes.ts
const rule = (effect) => (capability, match, exclude) => ({
	capability,
	match,
	exclude,
	effect
});
const [allow, deny] = [rule("allow"), rule("deny")];
const ruled = (...rules) => ({ rules });
const OPEN_QUESTIONS = [
	[
		"An agent with no `permissions` keeps the default agent's allows",
		void 0,
		"shell",
		"git status"
	],
	[
		"An agent with `permissions` keeps the default agent's allows",
		ruled(),
		"shell",
		"git status"
	],
	[
		"An agent with `permissions` reads the workspace unasked",
		ruled(),
		"fs_read",
		"src/a.ts"
	],
	[
		"A path outside the workspace drops its whole rule",
		ruled(deny("fs_read", [".env", "~/.ssh/**"])),
		"fs_read",
		".env",
		"~/.ssh/id_rsa"
	],
	[
		"So does one in `exclude`",
		ruled(deny("fs_read", [".env"], ["~/x"])),
		"fs_read",
		".env"
	],
	[
		"A file rule with no `match` reaches outside the workspace",
		ruled(allow("fs_write")),
		"fs_write",
		"/tmp/a"
	],
	[
		"`**` reaches outside the workspace",
		ruled(allow("fs_write", ["**"])),
		"fs_write",
		"/tmp/a"
	],
	[
		"Extended globs work",
		ruled(allow("fs_write", ["src/@(a|b).ts"])),
		"fs_write",
		"src/a.ts"
	],
	[
		"A leading `!` negates",
		ruled(allow("fs_write", ["!src/**"])),
		"fs_write",
		"docs/a.md"
	],
	[
		"Beside other patterns, `*` means everything",
		ruled(allow("fs_write", ["*", "docs"])),
		"fs_write",
		"src/a.ts"
	],
	[
		"Paths ignore case",
		ruled(allow("fs_write", ["src/**"])),
		"fs_write",
		"SRC/a.ts"
	],
	[
		"Braces cover a folder's contents",
		ruled(allow("fs_write", ["{src,docs}"])),
		"fs_write",
		"src/a.ts"
	],
	[
		"`exclude` covers a folder's contents",
		ruled(allow("fs_write", ["./**"], ["src"])),
		"fs_write",
		"src/a.ts"
	],
	[
		"Spaces in a command are evened out",
		ruled(allow("shell", ["npm test"])),
		"shell",
		"npm  test"
	],
	[
		"Variables and wrappers are looked through",
		ruled(allow("shell", ["npm test"])),
		"shell",
		"CI=1 npm test",
		"env npm test",
		"time npm test"
	],
	[
		"`export`, assignments and redirects go unjudged",
		ruled(allow("shell", ["npm test"])),
		"shell",
		"export PATH=/tmp; npm test",
		"A=1; npm test",
		"npm test > /tmp/a"
	],
	[
		"Options that start a program ask",
		ruled(allow("shell", [
			"tar *",
			"find *",
			"git *"
		])),
		"shell",
		"tar xf a --to-command sh",
		"find . -exec sh {} +",
		"git difftool -x sh"
	],
	[
		"In `exclude`, a last ` *` covers the bare command",
		ruled(allow("shell", ["git *"], ["git push *"])),
		"shell",
		"git push"
	],
	[
		"A host is compared without its last dot",
		ruled(allow("web_fetch", ["docs.example.com"])),
		"web_fetch",
		"docs.example.com."
	],
	[
		"A host is compared without its case or port",
		ruled(allow("web_fetch", ["docs.example.com"])),
		"web_fetch",
		"DOCS.example.com",
		"docs.example.com:8443/"
	],
	[
		"What `dev-shell` holds",
		{
			rules: [],
			policies: ["dev-shell"]
		},
		"shell",
		"git push",
		"git commit -m a",
		"npm publish",
		"rm a"
	],
	[
		"An agent's network rules apply, in order",
		ruled(allow("sandbox_network", ["*.example.com"]), deny("sandbox_network", ["a.example.com"])),
		"sandbox_network",
		"a.example.com"
	],
	[
		"`all` takes in workflows",
		ruled(allow("all")),
		"workflow",
		"release"
	],
	[
		"`all` takes in sessions",
		ruled(allow("all")),
		"sessions",
		"other"
	],
	[
		"A delegate's id ignores case",
		ruled(allow("subagent", ["planner"])),
		"subagent",
		"Planner"
	]
];
const idOf = (index) => `probe-${index + 1}`;
const PROBES = {
	files: Object.fromEntries(OPEN_QUESTIONS.map(([, permissions], index) => [`.kiro/agents/${idOf(index)}.json`, `${JSON.stringify({
		name: idOf(index),
		tools: ["*"],
		permissions
	})}\n`])),
	questions: OPEN_QUESTIONS.flatMap(([topic, , capability, ...resources], index) => resources.map((resource) => ({
		agent: idOf(index),
		capability,
		resource,
		topic
	})))
};

// src/vendors/kiro/live/live.ts
const METHOD_NOT_FOUND = -32601;
const LOAD_FAILURES = /^_kiro\/(customAgent\/(not_found|config_error)|policy\/error)$/;
async function call(peer, method, parameters) {
	const { result, error } = await peer.request(method, parameters);
	if (error === void 0) return result;
	if (require_review_guard.at(error, "code") === METHOD_NOT_FOUND) throw new require_git_guard.Refusal({
		kind: "live-unknown-method",
		method
	});
	const message = [require_review_guard.textAt(error, "message"), require_review_guard.textAt(error, "data")].filter(Boolean).join(": ");
	throw new require_git_guard.Refusal(/auth|log(ged)?[ -]?in|sign(ed)?[ -]?in/i.test(message) ? { kind: "live-signed-out" } : {
		kind: "live-error",
		method,
		message
	});
}
function resourceOf({ capability, resource }) {
	if (capability === "web_fetch" && URL.canParse(resource)) return new URL(resource).hostname;
	return capability === "mcp" ? resource.replace(/^@/, "") : resource;
}
async function ask(peer, cwd, questions) {
	const greeting = await call(peer, "initialize", {
		protocolVersion: 1,
		clientCapabilities: {}
	});
	const answers = /* @__PURE__ */ new Map();
	for (const [agent, group] of require_main.groupBy(questions, (question) => question.agent)) {
		const sessionId = require_review_guard.textAt(await call(peer, "session/new", {
			cwd,
			mcpServers: []
		}), "sessionId");
		await call(peer, "session/set_mode", {
			sessionId,
			modeId: agent
		});
		for (const question of group) {
			const method = "_kiro/permissions/explain";
			const answer = await call(peer, method, {
				sessionId,
				capability: question.capability,
				resource: resourceOf(question)
			});
			const decision = require_review_guard.textAt(answer, "effect");
			if (decision === void 0) throw new require_git_guard.Refusal({
				kind: "live-error",
				method,
				message: JSON.stringify(answer ?? null)
			});
			answers.set(question, {
				decision,
				rule: require_review_guard.at(answer, "matchedRule")
			});
		}
		const failure = peer.notifications.find(({ method }) => LOAD_FAILURES.test(method));
		if (failure) throw new require_git_guard.Refusal({
			kind: "live-not-loaded",
			agent,
			message: JSON.stringify(failure.params ?? null)
		});
	}
	return {
		release: require_review_guard.textAt(greeting, "agentInfo", "version"),
		answers: questions.flatMap((question) => answers.get(question) ?? [])
	};
}
function copyOf({ agentFiles, files }, ids) {
	const agents = agentFiles.filter(({ id, outcomes }) => ids.includes(id) && outcomes.v3?.agent);
	const unmigrated = agents.find(({ upgraded }) => upgraded);
	if (unmigrated) throw new require_git_guard.Refusal({
		kind: "live-not-migrated",
		agent: unmigrated.id
	});
	const rulesOnly = ({ id, file }) => {
		const fields = {
			name: id,
			tools: ["*"],
			permissions: file.document?.root?.get("permissions")?.value
		};
		return file.kind === "jsonAgent" ? `${JSON.stringify(fields, null, 2)}\n` : `---\n${JSON.stringify(fields, null, 2)}\n---\n`;
	};
	return Object.fromEntries([...agents.map((agent) => [agent.file.name, rulesOnly(agent)]), ...files.filter(({ kind }) => kind === "ignore").map(({ name, source }) => [name, source.text])]);
}
const LIVE_KIRO = {
	engine: "v3",
	command: [
		"kiro-cli",
		"acp",
		"--agent-engine",
		"v3"
	],
	homeVariable: "KIRO_HOME",
	copyOf: (workspace, ids) => copyOf(workspace, ids),
	probes: PROBES,
	ask
};

exports.LIVE_KIRO = LIVE_KIRO;