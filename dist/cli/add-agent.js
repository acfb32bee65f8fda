const require_git_guard = require("./git-guard.js");
const require_review_policy = require("./review-policy.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_policy_edits = require("./policy-edits.js");
const require_compare = require("./compare.js");
const require_yaml_notation = require("./yaml-notation.js");
const require_main = require("./main.js");
const require_working_tree = require("./working-tree.js");
const require_ask = require("./ask.js");
const require_templates = require("./templates.js");
const require_writer = require("./writer.js");

// src/tools/scaffold/agent-name.ts
const LONGEST_NAME = 100;
const RESERVED_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
function faultInName(name = "") {
	if (!/^[a-z\d][\w-]*$/i.test(name)) return "Use the letters a to z, digits, hyphens and underscores, starting with a letter or a digit.";
	if (name.length > LONGEST_NAME) return `It becomes the name of a file, so use at most ${LONGEST_NAME} characters.`;
	return RESERVED_BY_WINDOWS.test(name) ? "Windows reserves that name, and could not check the file out." : void 0;
}
const folded = (name) => require_git_guard.foldCase(name.normalize("NFKC"));
function clashIn({ agentFiles, tree, root }, name, file) {
	const rival = agentFiles.find((agent) => agent.id === name && agent.file.document && agent.file.name !== file);
	if (rival) return `${require_git_guard.code(rival.file.source.path)} already has the id ${require_git_guard.code(name)}.`;
	const ids = agentFiles.map(({ id }) => id).filter((id) => id !== name && folded(id) === folded(name));
	const own = require_git_guard.joinPath(root, file);
	const files = tree.under(require_git_guard.folderOf(own)).filter((path) => path !== own && folded(path) === folded(own));
	const [twin] = [...ids, ...files.map(require_git_guard.baseName)];
	return twin === void 0 ? void 0 : `${require_git_guard.code(twin)} is already there, and ${require_git_guard.code(name)} differs from it only in case or in the form of a letter.`;
}
const otherWorkspaceWith = ({ workspaces }, own, name) => workspaces.find((workspace) => workspace !== own && require_compare.agentIdsIn(workspace).includes(name));

// src/tools/scaffold/blueprint.ts
const TOOL_GROUPS = {
	read: ["fs_read"],
	write: ["fs_write"],
	shell: ["shell"],
	web: ["web_fetch", "web_search"]
};
function parseTemplate(agent, tests) {
	const [, frontMatter = "", prompt = ""] = /^---\r?\n(.*?)\r?\n---\s*(.*)$/s.exec(agent) ?? [];
	const fields = require_yaml_notation.parse(frontMatter);
	return {
		...fields,
		rules: fields.permissions.rules,
		prompt: prompt.trim(),
		tests: require_yaml_notation.parse(tests)
	};
}
const SECRETS = {
	capability: "fs_read",
	effect: "deny",
	match: [
		"**/.env",
		"**/.env.*",
		"**/*.pem",
		"**/*.key"
	]
};
const PROBES = {
	fs_read: "README.md",
	fs_write: ".github/workflows/ci.yml",
	shell: "git push --force",
	web_fetch: "https://untrusted.test/"
};
function blueprintFrom({ description, commands, ...spec }) {
	const folders = spec.folders.map((folder) => folder.replace(/^\.\/|\/(\*\*)?$/g, ""));
	const tools = Object.keys(TOOL_GROUPS).filter((tool) => spec.tools.includes(tool) || tool === "shell" && commands.length > 0 || tool === "write" && folders.length > 0);
	const allowed = {
		...tools.includes("read") && { fs_read: [PROBES.fs_read] },
		...folders.length > 0 && { fs_write: folders.map((folder) => `${folder}/example`) },
		...commands.length > 0 && { shell: commands.map((command) => command.replaceAll("*", "example")) }
	};
	const refused = {
		...PROBES,
		fs_read: ".env"
	};
	return {
		description,
		tools,
		rules: [
			...tools.includes("read") ? [SECRETS] : [],
			...folders.length > 0 ? [{
				capability: "fs_write",
				effect: "allow",
				match: folders.map((folder) => `${folder}/**`)
			}] : [],
			...commands.length > 0 ? [{
				capability: "shell",
				effect: "allow",
				match: commands
			}] : []
		],
		prompt: `${description}\n\nWork only on what you are asked to, and say what you changed and how you checked it.`,
		tests: [{
			headless: true,
			...Object.keys(allowed).length > 0 && { allow: allowed },
			deny: Object.fromEntries(Object.entries(refused).map(([name, resource]) => [name, [resource]]))
		}]
	};
}
const withAllBelow = (rule) => rule.capability === "fs_write" ? {
	...rule,
	match: rule.match?.flatMap((glob) => /\*.*[^*]$/.test(glob) ? [glob, `${glob}/**`] : glob)
} : rule;
function ceilingOf({ tools, rules }) {
	return [
		...tools.includes("read") ? [{
			capability: "fs_read",
			effect: "allow",
			match: ["./**"]
		}] : [],
		...rules.filter(({ effect }) => effect === "allow").map(withAllBelow),
		...tools.flatMap((tool) => TOOL_GROUPS[tool].map((capability) => ({
			capability,
			effect: "ask"
		})))
	];
}

// src/tools/scaffold/fit-blueprint.ts
const STANDS_FOR = [
	[/^(npm (test|run )|pytest|cargo test|go test)/, "checks"],
	[/^(npm |pip-|cargo )audit/, "audits"],
	[/^npm publish/, "publishing"],
	[/^(tests?|__tests__|spec)\//, "tests"],
	[/^(src|lib)\//, "sources"],
	[/^(infra|terraform|deploy)\//, "infrastructure"]
];
function fitted({ capability, effect, match = [] }, project) {
	const patterns = match.flatMap((pattern) => {
		const [, kind] = STANDS_FOR.find(([template]) => template.test(pattern)) ?? [];
		if (kind) return project[kind];
		const tool = /^(terraform|helm|kubectl) /.exec(pattern)?.[1];
		return effect === "allow" && tool !== void 0 && !project.infrastructureTools.includes(tool) ? [] : pattern;
	});
	const existing = patterns.filter((pattern) => project.has(pattern.replace(/\/?\*.*/, "")) || pattern.startsWith("./"));
	return require_main.unique(capability === "fs_write" && existing.length > 0 ? existing : patterns);
}
const instanceOf = (pattern) => pattern.replace(/(\.\/)?\*\*\//, "").replace(/ \*$/, "").replace(/\*+/g, "example");
function fitBlueprint(blueprint, project) {
	const rules = blueprint.rules.map((rule) => rule.match && rule.capability !== "fs_read" ? {
		...rule,
		match: fitted(rule, project)
	} : rule).filter(({ match }) => match?.length !== 0);
	const allowed = (capability) => rules.flatMap((rule) => rule.capability === capability && rule.effect === "allow" ? (rule.match ?? []).map(instanceOf) : []);
	const forOtherProjects = (resource) => resource.startsWith("npm ") && !project.audits.includes("npm audit");
	const each = (lists, change) => Object.fromEntries(Object.entries(lists).map(([capability, resources]) => [capability, change(capability, resources)]).filter(([, resources]) => resources.length > 0));
	const tests = blueprint.tests.map((test) => ({
		...test,
		...test.allow && { allow: each(test.allow, (capability, resources) => capability === "shell" || capability === "fs_write" ? allowed(capability) : resources) },
		...test.deny && { deny: each(test.deny, (_, resources) => resources.filter((resource) => !forOtherProjects(resource))) }
	}));
	return {
		...blueprint,
		rules,
		tests
	};
}

// src/tools/scaffold/project-facts.ts
const TASKS = [
	"test",
	"lint",
	"typecheck",
	"check"
];
const ofNode = (text, has) => {
	const manager = Object.entries({
		pnpm: "pnpm-lock.yaml",
		yarn: "yarn.lock",
		bun: "bun.lock"
	}).find(([, name]) => has(name))?.[0] ?? "npm";
	return {
		checks: TASKS.filter((name) => require_review_guard.textAt(require_review_guard.jsonIn(text), "scripts", name)).map((name) => name === "test" && manager !== "bun" ? `${manager} test` : `${manager} run ${name}`),
		audits: [`${manager} audit`, `${manager} audit --json`],
		publishing: [`${manager} publish *`]
	};
};
const ofPython = (text, has) => {
	const manager = ["uv", "poetry"].find((name) => has(`${name}.lock`));
	const runner = manager === void 0 ? "" : `${manager} run `;
	return {
		checks: [
			"pytest",
			...text.includes("ruff") ? ["ruff check"] : [],
			...text.includes("mypy") ? ["mypy ."] : []
		].map((command) => runner + command),
		audits: ["pip-audit"],
		publishing: ["twine upload *"]
	};
};
const ofTasks = (program) => (text) => ({ checks: TASKS.filter((name) => new RegExp(`^${name}\\s*:(?!=)`, "m").test(text)).map((name) => `${program} ${name}`) });
const ofGradle = (_, has) => ({ checks: [`${has("gradlew") ? "./gradlew" : "gradle"} test`] });
const MANIFESTS = [
	[/^package\.json$/, ofNode],
	[/^Cargo\.toml$/, () => ({
		checks: ["cargo test", "cargo clippy"],
		audits: ["cargo audit"],
		publishing: ["cargo publish *"]
	})],
	[/^go\.mod$/, () => ({
		checks: ["go test ./...", "go vet ./..."],
		audits: ["govulncheck ./..."]
	})],
	[/^(pyproject\.toml|setup\.py|requirements\.txt)$/, ofPython],
	[/^pom\.xml$/, (_, has) => ({ checks: [`${has("mvnw") ? "./mvnw" : "mvn"} test`] })],
	[/^build\.gradle(\.kts)?$/, ofGradle],
	[/\.(sln|csproj)$/, () => ({
		checks: ["dotnet test"],
		audits: ["dotnet list package --vulnerable"]
	})],
	[/^Gemfile$/, (_, has) => ({
		checks: [`bundle exec ${has("spec") ? "rspec" : "rake test"}`],
		audits: ["bundle audit"]
	})],
	[/^composer\.json$/, () => ({
		checks: ["vendor/bin/phpunit"],
		audits: ["composer audit"]
	})],
	[/^Makefile$/, ofTasks("make")],
	[/^[jJ]ustfile$/, ofTasks("just")]
];
const MOST_FOLDERS = 12;
function foldersNamed(paths, names) {
	const folder = new RegExp(`^(?:[\\w-]+/){0,2}?(?:${names})(?=/)`);
	return require_main.unique(paths.flatMap((path) => folder.exec(path)?.[0] ?? [])).sort((a, b) => a.length - b.length).slice(0, MOST_FOLDERS).map((name) => `${name}/**`);
}
const testsBeside = (paths) => require_main.unique(paths.flatMap((path) => {
	const ending = /(_test\.go|\.(test|spec)\.[cm]?[jt]sx?)$/.exec(path)?.[0];
	const top = /^[\w-]+\//.exec(path)?.[0];
	return ending === void 0 ? [] : `${top ?? "./"}**/*${ending}`;
})).slice(0, MOST_FOLDERS);
const TEST_FOLDERS = "tests?|__tests__|spec|e2e";
async function projectFacts(tree, root) {
	const paths = tree.under(root).map((path) => root === "" ? path : path.slice(root.length + 1)).filter((path) => !/(^|\/)(node_modules|vendor|third_party|fixtures|examples)\//.test(path));
	const has = (name) => paths.some((path) => path === name || path.startsWith(`${name}/`));
	const manifests = paths.flatMap((name) => name.includes("/") ? [] : MANIFESTS.flatMap(([pattern, read]) => pattern.test(name) ? {
		path: require_git_guard.joinPath(root, name),
		read
	} : []));
	const infrastructureTools = Object.entries({
		terraform: /\.tf$/,
		helm: /(^|\/)Chart\.yaml$/,
		kubectl: /(^|\/)(Chart|kustomization)\.yaml$/
	}).flatMap(([tool, marker]) => paths.some((path) => marker.test(path)) ? tool : []);
	if (manifests.length + infrastructureTools.length === 0) return void 0;
	await tree.load(manifests.map(({ path }) => path));
	const commands = manifests.map(({ path, read }) => read(tree.loadedText(path), has));
	const all = (kind) => require_main.unique(commands.flatMap((found) => found[kind] ?? []));
	const outsideTests = paths.filter((path) => !new RegExp(`(^|/)(${TEST_FOLDERS})/`).test(path));
	const packages = outsideTests.flatMap((path) => /^([\w-]+)\/__init__\.py$/.exec(path)?.[1] ?? []);
	return {
		checks: all("checks"),
		audits: all("audits"),
		publishing: all("publishing"),
		infrastructureTools,
		has,
		tests: [...foldersNamed(paths, TEST_FOLDERS), ...testsBeside(outsideTests)],
		sources: foldersNamed(outsideTests, ["src|lib|app|cmd|internal|pkg", ...packages].join("|")),
		infrastructure: foldersNamed(outsideTests, "infra|infrastructure|terraform|deploy|charts|helm|k8s|cdk")
	};
}

// src/hosts/cli/new-prompts.ts
const FROM_SCRATCH = "none";
const faultInFolder = (folder) => /^(\.\/)?(?!\.\.?(\/|$))[\w.@ -]+(\/(?!\.\.)[\w.@ -]+)*(\/(\*\*)?)?$/.test(folder) ? void 0 : "Name a folder inside the workspace, such as docs or src/api.";
const items = (list = "") => list.split(",").map((item) => item.trim()).filter(Boolean);
async function askFromScratch(given) {
	const description = given.description ?? await require_ask.answerTo(require_ask.text({
		message: "What is it for?",
		validate: (value) => value?.trim() ? void 0 : "One sentence is enough."
	}));
	const tools = given.tools ?? await require_ask.answerTo(require_ask.multiselect({
		message: "Which tools does it need?",
		options: [
			{
				value: "read",
				label: "Read the workspace"
			},
			{
				value: "write",
				label: "Write files"
			},
			{
				value: "shell",
				label: "Run commands"
			},
			{
				value: "web",
				label: "Use the web"
			}
		],
		initialValues: ["read"]
	}));
	const list = async (tool, message, placeholder, faultIn = () => void 0) => tools.includes(tool) ? items(await require_ask.answerTo(require_ask.text({
		message,
		placeholder,
		defaultValue: "",
		validate: (value) => items(value).map(faultIn).find(Boolean)
	}))) : [];
	return {
		description,
		tools,
		write: given.write ?? await list("write", "Which folders may it write without asking? (Enter for none)", "such as: docs, test", faultInFolder),
		command: given.command ?? await list("shell", "Which commands may it run without asking? (Enter for none)", "such as: npm test, git diff *")
	};
}
async function askForAgent(givenName, given, templates) {
	require_ask.intro(`A new ${require_main.MAIN_VENDOR.title} agent`);
	const choices = [...[...templates].map(([value, hint]) => ({
		value,
		hint
	})), {
		value: FROM_SCRATCH,
		label: "From scratch"
	}];
	const template = given.template ?? await require_ask.answerTo(require_ask.select({
		message: "Start from",
		options: choices
	}));
	const name = givenName ?? await require_ask.answerTo(require_ask.text({
		message: "Its name",
		validate: faultInName,
		...template === "none" ? {} : { initialValue: template }
	}));
	const engines = require_main.MAIN_VENDOR.engines.toReversed().map(({ name: value }) => ({
		value,
		label: require_review.ENGINE_WORDS[value] ?? value
	}));
	const engine = given.engine ?? await require_ask.answerTo(require_ask.select({
		message: "For which engine?",
		options: engines
	}));
	return [name, {
		...given,
		template,
		engine,
		...template === "none" && await askFromScratch(given)
	}];
}

// src/hosts/cli/add-agent.ts
const loadTemplate = (name) => parseTemplate(require_templates.readTemplate(`agents/${name}.md`), require_templates.readTemplate(`agents/${name}.tests.yml`));
function blueprintOf(name, { template = FROM_SCRATCH, description, tools, command = [], write: folders = [] }) {
	if (template === "none") {
		const fault = folders.map(faultInFolder).find(Boolean);
		if (fault !== void 0) throw new require_git_guard.UserError(fault);
		return blueprintFrom({
			description: description ?? `You are ${name}.`,
			tools: tools ?? ["read"],
			commands: command,
			folders
		});
	}
	const known = require_templates.agentTemplates();
	if (!known.includes(template)) {
		const advice = require_review_policy.didYouMean(template, known);
		throw new require_git_guard.UserError(`There is no template ${require_git_guard.code(template)}. ${advice ? require_review.say(advice) : `There are ${require_git_guard.codes(known, 20)}.`}`);
	}
	if (tools ?? command.length + folders.length > 0) throw new require_git_guard.UserError("--tools, --command and --write are for an agent from scratch. With a template, edit the file afterwards.");
	return {
		...loadTemplate(template),
		...description !== void 0 && { description }
	};
}
async function withGuardAsInstalled({ git, analysis, repository, workspace }, file, text) {
	const [guard] = workspace.hooks.flatMap((hook) => require_review_guard.ownGuardOf(hook) ?? []);
	if (!guard) return text;
	const { workspaces } = await analysis.read(repository.tree.with(/* @__PURE__ */ new Map([[file, text]])));
	const withAgent = workspaces.find(({ root }) => root === workspace.root) ?? workspace;
	const site = {
		root: workspace.root,
		workspace: withAgent,
		read: (name) => require_writer.readToEdit(git, name)
	};
	return (await require_main.MAIN_VENDOR.edits()).guardHooks(site, guard.failsClosed).get(file) ?? text;
}
const templateDescriptions = () => new Map(require_templates.agentTemplates().map((template) => [template, loadTemplate(template).description]));
const nameRefused = (why) => new require_git_guard.UserError(`${why} Choose another name.`);
async function addAgent(checkout, name, options, mayReplace) {
	const { git, workspace, analysis, repository } = checkout;
	const fault = faultInName(name);
	if (fault !== void 0) throw new require_git_guard.UserError(`${require_git_guard.code(name, 40)} cannot name an agent. ${fault}`);
	const isFromScratch = (options.template ?? "none") === FROM_SCRATCH;
	const project = isFromScratch ? void 0 : await projectFacts(repository.tree, workspace.root);
	const blueprint = project ? fitBlueprint(blueprintOf(name, options), project) : blueprintOf(name, options);
	const engine = (await require_main.MAIN_VENDOR.model()).engines.filter(({ name }) => options.engine === void 0 ? analysis.engines.some((judged) => judged.name === name) : name === options.engine).reduce((_, newer) => newer);
	if (!engine.write) throw new Error(`The ${engine.name} engine writes no agents.`);
	const { path: inWorkspace, text: agentText } = await engine.write(name, blueprint, workspace.agentFiles.flatMap(({ file }) => file.document ?? []));
	const file = require_git_guard.joinPath(workspace.root, inWorkspace);
	const clash = clashIn(workspace, name, inWorkspace);
	if (clash !== void 0) throw nameRefused(clash);
	const isLocal = await require_working_tree.wouldIgnore(git, file) && !await require_working_tree.wouldIgnore(git, ".github/agent-fence.yml");
	const role = options.role ?? (isLocal ? void 0 : isFromScratch ? name : options.template ?? name);
	const policy = await require_templates.policyToEdit(git);
	const addsTests = !isLocal && !policy.tests.some((test) => test.agent === name);
	const policyText = require_policy_edits.withTests(role === void 0 ? policy.content : require_policy_edits.withRole(policy.content, policy.roles, role, name, ceilingOf(blueprint)), addsTests ? blueprint.tests.map((test) => ({
		agent: name,
		...test
	})) : []);
	const other = policyText === policy.content ? void 0 : otherWorkspaceWith(repository, workspace, name);
	if (other) throw nameRefused(`The workspace ${require_git_guard.code(`${other.root || "."}/`)} has an agent ${require_git_guard.code(name)} too, which would come under the new role and tests.`);
	if (require_writer.readToEdit(git, file) !== void 0 && !await mayReplace(file)) throw nameRefused(`${require_git_guard.code(file)} already exists.`);
	const files = /* @__PURE__ */ new Map([[file, await withGuardAsInstalled(checkout, file, agentText)]]);
	await require_writer.writeFiles(git, policyText === policy.content ? files : files.set(require_review_guard.POLICY_PATH, policyText));
	return {
		file,
		role,
		addsTests,
		isLocal,
		isFitted: project !== void 0,
		joinsRole: policy.roles.some((item) => item.name === role)
	};
}

Object.defineProperty(exports, "addAgent", {
  enumerable: true,
  get: function () {
    return addAgent;
  }
});
Object.defineProperty(exports, "askForAgent", {
  enumerable: true,
  get: function () {
    return askForAgent;
  }
});
Object.defineProperty(exports, "templateDescriptions", {
  enumerable: true,
  get: function () {
    return templateDescriptions;
  }
});