const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
const require_review_policy = require("./review-policy.js");
let node_fs = require("node:fs");
let node_util = require("node:util");

// src/compare/change.ts
const DIRECTIONS = [
	"wider",
	"unknown",
	"narrower",
	"same"
];
function locate(origin, side) {
	const { path, line, column, endColumn } = origin.position;
	return {
		path,
		line,
		column,
		endColumn,
		side
	};
}
const lineOf$1 = ({ side, path, line }) => `${side} ${path} ${line}`;
const spotOf = (location) => `${lineOf$1(location)}:${location.column}`;
const about = (audience, drafts) => drafts.map((draft) => ({
	...draft,
	audience
}));
const isReplacement = ({ kind }) => kind === "falls-back" || kind === "default-agent";
const worstDirection = (changes) => DIRECTIONS.find((direction) => changes.some((change) => change.direction === direction)) ?? "same";
function byImportance(a, b) {
	const weight = ({ direction, severity }) => direction === "wider" ? require_review_policy.severityRank(severity ?? "low") : direction === "unknown" ? 1.5 : -1;
	return weight(b) - weight(a);
}
const keyOfChange = ({ vendor, workspace, agents, direction, audience, what, location, examples }) => require_review_guard.placeless([
	vendor.id,
	workspace,
	agents,
	direction,
	audience,
	what,
	spotOf(location),
	examples.map(({ resource }) => resource)
]);

// src/shell/programs.ts
const KNOWN_COMMANDS = [
	["sh, bash, zsh, dash, ash, ksh", {
		interprets: "shell",
		isShell: true,
		takesLine: "posix"
	}],
	["csh, tcsh, fish, nu", {
		interprets: "other",
		isShell: true,
		takesLine: "posix"
	}],
	["pwsh, powershell", {
		interprets: "other",
		isShell: true,
		takesLine: "windows"
	}],
	["cmd", { takesLine: "windows" }],
	["su", { takesLine: "posix" }],
	["eval", {
		evaluates: true,
		takesLine: "arguments"
	}],
	["source, ., iex, invoke-expression", { evaluates: true }],
	["node, nodejs, bun, deno, tsx, ts-node, ts-node-esm", { interprets: "javascript" }],
	["zx, vite-node, jiti, esno, babel-node, nodemon", { interprets: "javascript" }],
	["python, py, pypy, pythonw", { interprets: "python" }],
	["ruby, perl, php, lua, luajit, rscript, java, groovy, kotlin, julia", { interprets: "other" }],
	["elixir, escript, osascript, tclsh, expect, swift, bb", { interprets: "other" }],
	["env, exec, command, builtin, sudo, doas, xargs, watch, wsl, busybox", { wraps: true }],
	["nohup, nice, ionice, time, timeout, gtimeout, stdbuf, setsid, chronic, caffeinate", { wraps: true }],
	["cross-env, dotenv, corepack, op run, doppler run, devbox run", { wraps: true }],
	["pnpm exec, yarn exec, bundle exec, composer exec", { wraps: true }],
	["mise exec, mise x, asdf exec, pyenv exec, rbenv exec", { wraps: true }],
	["uv run, poetry run, pipenv run, pdm run, hatch run, rye run", { wraps: true }],
	["pixi run, conda run, mamba run, micromamba run", { wraps: true }],
	["npx, bunx, pnpx, npm exec, npm x, pnpm dlx, yarn dlx, bun x", {
		wraps: true,
		registry: "npm"
	}],
	["uvx, uv tool run, pipx run", {
		wraps: true,
		registry: "python"
	}],
	["docker run, podman run", { registry: "image" }]
].flatMap(([commands, traits]) => commands.split(", ").map((command) => {
	const [program = "", ...subcommand] = command.split(" ");
	return {
		program,
		subcommand,
		...traits
	};
}));
const BY_PROGRAM = require_main.groupBy(KNOWN_COMMANDS.toSorted((a, b) => b.subcommand.length - a.subcommand.length), ({ program }) => program);
const SHELLS = new Set(KNOWN_COMMANDS.filter(({ isShell }) => isShell).map(({ program }) => program));
const INTERPRETERS = KNOWN_COMMANDS.filter(({ interprets }) => interprets).map(({ program }) => program);
const wordSet = (words) => new Set(words.trim().split(/\s+/));
const programName = (word = "") => word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1).replace(/\.(exe|cmd)$/i, "");
const VERSIONED_NAME = /^(?:(python|pypy|pip|node|ruby|perl|php|lua|bash|zsh)-?[\d.]+|(.[^@]*)@.*)$/s;
const withoutVersion = require_main.memoizeRecent((word) => programName(word).toLowerCase().replace(VERSIONED_NAME, "$1$2"));
const baseProgram = (word = "") => withoutVersion(word);
const commandAt = (words, index) => BY_PROGRAM.get(baseProgram(words[index]))?.find(({ subcommand }) => subcommand.every((word, offset) => words[index + 1 + offset] === word));
const traitsOf = (program = "") => commandAt([program], 0) ?? {};
function runsCode(program) {
	const { interprets, evaluates = false } = traitsOf(program);
	return interprets !== void 0 || evaluates;
}
const FLAG = /^(--?|-[yqiE0r]|--(yes|no|quiet|silent|no-[\w-]+|frozen|locked|offline|foreground|preserve-status|bun)|-\w\d+|--?[\w-]+=.*)$/s;
const VALUED = /^(-[knupsCI]|--(with|from|package|python|project|directory|extra|group|env-file|name|signal|kill-after|prefix))$/;
const ASSIGNMENT = /^\w+=/;
const DURATION = /^\d[\d.]*[smhd]?$/;
function programIn(words) {
	let index = 0;
	let isSure = true;
	let isWrapped = false;
	while (index < words.length) {
		const word = words[index] ?? "";
		if (ASSIGNMENT.test(word) || isWrapped && DURATION.test(word)) index++;
		else if (isWrapped && word.startsWith("-")) {
			const takesValue = VALUED.test(word);
			isSure &&= takesValue || FLAG.test(word);
			index += takesValue ? 2 : 1;
		} else {
			const command = commandAt(words, index);
			if (!command?.wraps) break;
			isWrapped = true;
			index += 1 + command.subcommand.length;
		}
	}
	return {
		index,
		isSure
	};
}
const LINE_OPTION = {
	posix: /^-[a-z]*c[a-z]*$/,
	windows: /^(\/[ck]|-c(ommand)?)$/i
};
function inlineShellCode(words) {
	const { takesLine } = traitsOf(words[0]);
	if (takesLine === void 0) return void 0;
	const option = takesLine === "arguments" ? 0 : words.findIndex((word) => LINE_OPTION[takesLine].test(word));
	if (option < 0) return void 0;
	const rest = words.slice(option + 1);
	if (takesLine !== "posix") return {
		code: rest.join(" "),
		args: []
	};
	const start = rest.findIndex((word, index) => !/^[-+]/.test(word) && !/^[-+][a-z]*o$/.test(rest[index - 1] ?? ""));
	return {
		code: rest[start] ?? "",
		args: rest.slice(start + 2)
	};
}

// src/shell/languages.ts
const syntaxRunBy = (word) => traitsOf(word).interprets;
const ENDINGS = {
	shell: /\.(sh|bash|zsh|ksh|bats)$/i,
	javascript: /\.([cm]?[jt]s|[jt]sx)$/i,
	python: /\.pyw?$/i,
	other: /\.(rb|p[lm]|php|lua|r|java|groovy|kts?|jl|exs?|swift|tcl|clj|ps[md]?1|bat|cmd|vbs|fish|nu|awk|sed|jq|rego|go|rs|cs|fsx?|c|cpp|dart|scala|mk|jar|wasm|node|exe|pyz|pyc|so)$/i
};
const DATA_ENDING = /\.(mdx?|rst|txt|jsonc?|ya?ml|toml|xml|html?|s?css|csv|lock|log|svg|png|jpe?g|gif|ico|pdf|woff2?|snap|map)$/i;
const SOURCE_SYNTAXES = [
	"javascript",
	"python",
	"other"
];
const SYNTAXES = ["shell", ...SOURCE_SYNTAXES];
const namesOfSyntax = (syntax) => ENDINGS[syntax];
const syntaxOfName = require_main.memoizeRecent((path) => SYNTAXES.find((syntax) => ENDINGS[syntax].test(path)));
function syntaxOfShebang(text) {
	const words = /^\uFEFF?#!(.*)/.exec(text)?.[1]?.split(/\s+/);
	if (!words) return void 0;
	return syntaxRunBy(words.find(syntaxRunBy)) ?? "other";
}
const isDataName = (path) => DATA_ENDING.test(path);

// src/shell/packages.ts
const REGISTRIES = {
	npm: {
		naming: ["-p", "--package"],
		valued: /^(--registry|--prefix|--cache|-c|--call)$/,
		spec: /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([\w.^~<>=*+-]+))?$/,
		exact: /^v?\d+\.\d+\.\d+([-+][\w.-]+)?(?<!\.(tgz|tar|tar.gz))$/i,
		pin: "@1.2.3"
	},
	python: {
		naming: ["--from", "--spec"],
		valued: /^(--python|-p|--with|--index(-url)?|--extra-index-url|--default-index|--directory|--env-file)$/,
		spec: /^(\w[\w.-]*(?:\[[\w,-]+\])?)(?:(?:@|==|(?=[<>~]))([\w.<>=~,*+-]+))?$/,
		exact: /^\d+(\.\d+)+[\w.+-]*$/,
		pin: "@1.2.3"
	},
	image: {
		naming: [],
		valued: /^(-[evpwuml]|--(env|env-file|volume|mount|publish|name|network|net|workdir|user|entrypoint|platform|pull|label|add-host|memory|cpus|cap-add|cap-drop|security-opt))$/,
		spec: /^([\w][\w./-]*(?::\d+\/[\w./-]+)?)(?:[:@]([\w.-]+(?:@sha256)?(?::[\da-f]{64})?))?$/,
		exact: /sha256:[\da-f]{64}$|^v?\d+\.\d+\.\d+([-+.][\w.-]+)?$/,
		pin: ":1.2.3"
	}
};
const isExactVersion = (registry, version) => REGISTRIES[registry].exact.test(version);
function runnerIn(words) {
	const program = programIn(words);
	const last = program.isSure && baseProgram(words[program.index]) !== "cmd" ? program.index : words.length;
	for (let index = 0; index <= last; index++) {
		const command = commandAt(words, index);
		if (command?.registry) return {
			registry: command.registry,
			start: index + 1 + command.subcommand.length
		};
	}
}
function findPackage(words, start, { naming, valued }) {
	const options = [];
	let index = start;
	for (;;) {
		const word = words[index] ?? "";
		const namer = naming.find((option) => word === option || word.startsWith(`${option}=`));
		if (namer) return {
			index: word === namer ? index + 1 : index,
			options: [...options, [namer]]
		};
		if (!word.startsWith("-")) return {
			index,
			options
		};
		const length = valued.test(word) || require_git_guard.isSecretName(word) ? 2 : 1;
		options.push(words.slice(index, index + length));
		index += length;
	}
}
function packageRunBy(words) {
	const runner = runnerIn(words);
	if (!runner) return void 0;
	const registry = REGISTRIES[runner.registry];
	const { index, options } = findPackage(words, runner.start, registry);
	const [, name, version = ""] = registry.spec.exec(words[index]?.replace(/^--\w+=/, "") ?? "") ?? [];
	if (name === void 0) return void 0;
	return {
		index,
		runner: words.slice(0, runner.start),
		options,
		registry: runner.registry,
		name,
		version: version === "latest" ? "" : version,
		pinned: registry.exact.test(version),
		example: name + registry.pin
	};
}

// src/shell/options.ts
function valuesOf(args, option) {
	const values = [];
	for (const [index, word] of args.entries()) {
		const cut = word.indexOf("=");
		const value = cut < 0 ? args[index + 1] : word.slice(cut + 1);
		if (value !== void 0 && option.test(cut < 0 ? word : word.slice(0, cut))) values.push(value);
	}
	return values;
}
const operandsOf = (args, valued) => args.filter((word, index) => !word.startsWith("-") && !valued.test(args[index - 1] ?? ""));
const exportsAll = (word) => /^-[a-z]*a|^allexport$/.test(word);

// src/shell/subjects.ts
const PROJECT_TOOLS = wordSet(`
  eslint eslint_d oxlint biome prettier dprint stylelint markdownlint markdownlint-cli markdownlint-cli2 cspell codespell typos vale standard xo knip depcheck madge
  ruff black isort flake8 pylint pyflakes pycodestyle autopep8 autoflake yapf mypy pyright basedpyright ty bandit radon vulture pip-audit
  gofmt gofumpt goimports golangci-lint staticcheck govulncheck rustfmt rubocop standardrb phpstan phpcs php-cs-fixer pint ktlint swiftlint swiftformat clang-format clang-tidy
  shellcheck shfmt yamllint hadolint actionlint zizmor tflint tfsec checkov cfn-lint sqlfluff semgrep gitleaks trufflehog detect-secrets trivy
  tsc tsgo vue-tsc svelte-check esbuild swc tsup rollup webpack typedoc jsdoc javac kotlinc rustc gcc g++ cc clang protoc buf compileall py_compile
  jest vitest mocha ava playwright cypress pytest py.test unittest rspec phpunit bats ctest
  git gh pip tree cloc tokei du server-filesystem mcp-server-git`);
const SUBCOMMANDS = {
	go: /^(test|vet|build|fmt|mod|list|version|install)$/,
	cargo: /^(test|nextest|check|clippy|build|fmt|doc|audit)$/,
	deno: /^(test|lint|fmt|check)$/,
	bun: /^(test|build)$/,
	bash: /^-n$/,
	sh: /^-n$/,
	vite: /^build$/,
	next: /^(build|lint)$/,
	mkdocs: /^build$/,
	dotnet: /^(test|build|format|restore)$/,
	dart: /^(test|analyze|format)$/,
	flutter: /^(test|analyze)$/,
	terraform: /^(fmt|validate)$/,
	mix: /^(test|format|credo|compile)$/
};
const READERS$1 = wordSet("cat head tail grep egrep fgrep rg wc diff cmp comm cut sort uniq jq yq sed awk gawk base64 sha256sum shasum md5sum");
const BYSTANDERS = wordSet(`
  echo printf : true false test [ cd pushd popd ls find fd stat file basename dirname realpath readlink which type
  mkdir touch rm rmdir chmod chown tee tr date sleep exit return read unset set shift logger notify-send say`);
const BUILT_INS = wordSet("echo printf : true false test [ cd exit return read unset set shift continue break");
function startsTestsOrTool(args) {
	const operand = args.findIndex((word, index) => !word.startsWith("-") && !LOADING_OPTION.test(args[index - 1] ?? ""));
	const options = operand < 0 ? args : args.slice(0, operand);
	const tool = /(?:^|\/)node_modules\/(?:\.bin\/)?([\w-]+)/.exec(args[operand] ?? "")?.[1];
	return options.includes("--test") || options.includes("--check") || PROJECT_TOOLS.has(tool ?? "");
}
function subjectKind(words) {
	const program = baseProgram(words[0]);
	if (program === "python" && words[1] === "-m") return subjectKind(words.slice(2));
	if (PROJECT_TOOLS.has(program) || Object.hasOwn(SUBCOMMANDS, program) && SUBCOMMANDS[program]?.test(words[1] ?? "")) return "project";
	if (syntaxRunBy(program) === "javascript" && startsTestsOrTool(words.slice(1))) return "project";
	if (READERS$1.has(program)) return "reader";
	return BYSTANDERS.has(program) ? "bystander" : void 0;
}
const LOADING_OPTION = /^(-[crfp]|--(config|rc|rcfile|require|import|loader|plugin|file|from-file|rulesdir|rules|pre|format(ter)?|reporter|setup[\w-]*|global-?setup|pre-?load))$/i;
const loadedByOptions = (args) => valuesOf(args, LOADING_OPTION);
function commandInside(words) {
	const marker = {
		find: /^-(exec|execdir|ok)$/,
		fd: /^(-[xX]|--exec(-batch)?)$/,
		git: /^(run|foreach|-x|--exec)$/
	}[baseProgram(words[0])];
	const index = marker instanceof RegExp ? words.findIndex((word) => marker.test(word)) : -1;
	return index < 0 ? void 0 : words.slice(index + 1);
}
const TAKES_A_PATTERN = /^([ef]?grep|rg|sed|g?awk|jq|yq)$/;
const PATTERN_OPTION = /^(-[a-zA-Z]*e|--(regexp|expression))$/;
function filesReadBy(words) {
	const [program, args] = [baseProgram(words[0]), words.slice(1)];
	const operands = operandsOf(args, /^[jy]q$/.test(program) ? /^--indent$/ : PATTERN_OPTION);
	const hasPatternOption = args.some((word) => PATTERN_OPTION.test(word) || /^(-[a-z]*f|--(from-)?file)$/.test(word));
	return TAKES_A_PATTERN.test(program) && !hasPatternOption ? operands.slice(1) : operands;
}

// src/ci/audience.ts
const AUDIENCE = {
	nobody: 0,
	mergers: 1,
	writers: 2,
	triagers: 3,
	forks: 4,
	anyone: 5
};
const OF_NOBODY = /^(schedule|workflow_call)$/;
const OF_WRITERS = /^(push|create|delete|release|merge_group|workflow_dispatch|repository_dispatch|deployment(_status)?|label|milestone|registry_package|page_build|branch_protection_rule|public)$/;
const TYPES_OF_TRIAGERS = /^(un)?(labeled|assigned|locked|pinned)$|^(de)?milestoned$|^transferred$/;
const isDisarmedForForks = ({ event }) => /^pull_request(_review(_comment)?)?$/.test(event);
function isOfNamedBranches({ event, filters }) {
	const isNamed = (names) => names?.every((name) => !/[*!]/.test(name)) ?? false;
	return event === "push" && isNamed(filters.get("branches")) && filters.get("tags")?.length === 0;
}
function audienceOf(trigger) {
	const { event, filters } = trigger;
	if (OF_NOBODY.test(event)) return AUDIENCE.nobody;
	if (isOfNamedBranches(trigger) || event === "merge_group") return AUDIENCE.mergers;
	if (OF_WRITERS.test(event) || trigger.isForWriters) return AUDIENCE.writers;
	if (filters.get("types")?.every((type) => TYPES_OF_TRIAGERS.test(type))) return AUDIENCE.triagers;
	return isDisarmedForForks(trigger) ? AUDIENCE.forks : AUDIENCE.anyone;
}

// src/ci/condition-tree.ts
const ALWAYS = {
	kind: "constant",
	value: true
};
const isConstant = (condition, value) => condition.kind === "constant" && condition.value === value;
function onEvent(condition, event) {
	if (condition.kind === "event") return {
		kind: "constant",
		value: condition.name === event
	};
	if (!("items" in condition)) return condition;
	const deciding = condition.kind === "any";
	const items = condition.items.map((item) => onEvent(item, event)).filter((item) => !isConstant(item, !deciding));
	if (items.some((item) => isConstant(item, deciding))) return {
		kind: "constant",
		value: deciding
	};
	return items.length > 1 ? {
		...condition,
		items
	} : items[0] ?? {
		kind: "constant",
		value: !deciding
	};
}
const isImpersonal = (condition) => "items" in condition ? condition.items.every(isImpersonal) : condition.kind === "expression" && condition.isImpersonal;
function personalPartsOf(condition) {
	if (isImpersonal(condition)) return ALWAYS;
	return condition.kind === "all" ? {
		kind: "all",
		items: condition.items.map(personalPartsOf)
	} : condition;
}
function withoutSources(condition) {
	if ("items" in condition) return {
		...condition,
		items: condition.items.map(withoutSources)
	};
	return condition.kind === "expression" ? {
		...condition,
		sources: []
	} : condition;
}
const admitsAll = (condition) => implies(ALWAYS, personalPartsOf(condition));
const keyOf$1 = require_main.memoizeWeakly((condition) => condition.kind === "expression" ? JSON.stringify(condition).toLowerCase() : JSON.stringify(condition));
function implies(given, wanted) {
	if (given.kind === "constant" && !given.value) return true;
	if (wanted.kind === "constant" && wanted.value) return true;
	if (wanted.kind === "all") return wanted.items.every((item) => implies(given, item));
	if (given.kind === "any") return given.items.every((item) => implies(item, wanted));
	if (wanted.kind === "any" && wanted.items.some((item) => implies(given, item))) return true;
	if (given.kind === "all") return given.items.some((item) => implies(item, wanted));
	return given.kind === wanted.kind && keyOf$1(given) === keyOf$1(wanted);
}
function keepsOutsidersOut(condition, event) {
	switch (condition.kind) {
		case "all": return condition.items.some((item) => keepsOutsidersOut(item, event));
		case "any": return condition.items.every((item) => keepsOutsidersOut(item, event));
		case "constant": return !condition.value;
		case "event": return condition.name !== event;
		default: return condition.asksWho;
	}
}

// src/ci/openness.ts
const isInDoubt = (opening) => opening.kind === "condition" && opening.isStillWritten;
const ACCESS_LEVELS = [
	"none",
	"read",
	"write"
];
const WRITE_RANK = ACCESS_LEVELS.indexOf("write");
function rankIn(permissions, scope) {
	const level = permissions.isObject ? permissions.get(scope)?.text ?? "none" : permissions.text.replace(/-all$/, "");
	return ACCESS_LEVELS.includes(level) ? ACCESS_LEVELS.indexOf(level) : WRITE_RANK;
}
function writableScopes({ permissions }) {
	if (!permissions) return void 0;
	return (permissions.isObject ? permissions.members.map(({ name }) => name) : ["*"]).filter((scope) => rankIn(permissions, scope) === WRITE_RANK);
}
const openTriggers = ({ triggers, conditions }) => triggers.filter((trigger) => audienceOf(trigger) >= AUDIENCE.forks && !conditions.some(({ condition }) => keepsOutsidersOut(condition, trigger.event)));

// src/compare/listing.ts
const isListed = ({ listings = [] }) => listings.length > 0 && listings.every(({ entry, obstacle }) => entry !== void 0 && obstacle === void 0);

// src/reach/scan.ts
const OTHER_IMPORT = /\b(?:require(?:_relative|_once)?|load|use|import)[^\w\n]+([\w./:-]+)/g;
const scanOther = (text) => ({
	code: text.replace(/^[ \t]*(#|\/\/|::|--\s|rem\s).*/gim, ""),
	imports: []
});

// src/reach/task-files.ts
const MAKEFILES = [
	"GNUmakefile",
	"makefile",
	"Makefile"
];
const JUSTFILES = ["justfile", ".justfile"];
const DENO_FILES = ["deno.json", "deno.jsonc"];
const COMPOSE = {
	names: [
		"compose.yaml",
		"compose.yml",
		"docker-compose.yaml",
		"docker-compose.yml"
	],
	verbs: /^(up|run)$/
};
const WHOLE_FILES = {
	task: { names: [
		"Taskfile.yml",
		"Taskfile.yaml",
		"Taskfile.dist.yml",
		"Taskfile.dist.yaml"
	] },
	mise: {
		names: ["mise.toml", ".mise.toml"],
		verbs: /^(run|r)$/
	},
	rake: { names: ["Rakefile"] },
	nox: { names: ["noxfile.py"] },
	tox: { names: ["tox.ini", "tox.toml"] },
	invoke: { names: ["tasks.py"] },
	gulp: { names: ["gulpfile.js", "gulpfile.mjs"] },
	"pre-commit": {
		names: [".pre-commit-config.yaml"],
		verbs: /^run$/
	},
	lefthook: {
		names: ["lefthook.yml", ".lefthook.yml"],
		verbs: /^run$/
	},
	composer: {
		names: ["composer.json"],
		verbs: /^run(-script)?$/
	},
	compose: COMPOSE,
	"docker-compose": COMPOSE
};
const TASK_FILES = [
	...MAKEFILES,
	...JUSTFILES,
	...DENO_FILES,
	...Object.values(WHOLE_FILES).flatMap(({ names }) => names)
];
const FOLDER_RUNNERS = {
	go: /(?<!_test)\.go$/,
	cargo: /\.rs$/,
	dotnet: /\.([cf]s|[cf]sproj)$/
};
const PACKAGE_MANAGERS = [
	"npm",
	"pnpm",
	"yarn",
	"bun"
];
const SCRIPT_LISTS = [
	"npm-run-all",
	"run-s",
	"run-p",
	"concurrently"
];
const MONOREPO_RUNNERS = [
	"turbo",
	"lerna",
	"nx"
];
const INSTALLING = [
	"install",
	"prepublish",
	"prepare",
	"dependencies"
];
const LIFE_CYCLES = [
	[/^(t|tst)$/, ["test"]],
	[/^(|i|in|ins|inst\w*|isnt\w*|add|ci|clean-install|ic|rebuild|rb|up|update|upgrade|link)$/, INSTALLING],
	[/^(it|cit|install-(ci-)?test)$/, [...INSTALLING, "test"]],
	[/^restart$/, ["stop", "start"]],
	[/^(pack|publish)$/, [
		"prepublishOnly",
		"pack",
		"prepare"
	]]
];
const PYTHON_INDIRECT_MODULES = `
  argparse ast base64 bisect bz2 calendar collections contextlib contextvars copy copyreg dataclasses datetime decimal dis email enum fnmatch
  fractions functools gettext glob hashlib heapq hmac http inspect ipaddress json keyword linecache locale logging lzma numbers opcode operator
  pathlib pickle platform queue random re reprlib selectors shlex shutil signal socket sre_compile sre_constants sre_parse ssl string struct
  subprocess tempfile textwrap threading token tokenize traceback types typing urllib warnings weakref sitecustomize usercustomize`.trim().split(/\s+/);

// src/reach/own-folder.ts
function isInOwnFolder(script, path) {
	const folder = require_git_guard.folderOf(script);
	return folder === "" ? !path.includes("/") : require_git_guard.isInside(folder, path);
}
const TOOLING = /(^|\/)node_modules\/|^(\.[^/]+|scripts?|hooks|tools|ci)\//;
const isTooling = (path) => TOOLING.test(path);
const isHelperOf = (script, path) => isInOwnFolder(script, path) || isTooling(path);

// src/reach/prefilter/path-index.ts
function placesOf(part, text) {
	const places = [];
	for (let at = -1; (at = text.indexOf(part, at + 1)) >= 0;) if (!/[\w.+-]/.test(text.charAt(at - 1))) places.push(at);
	return places;
}
const MOST_SEARCHES = 20;
const lastNameIn = (path) => /[\w.+-]*$/.exec(require_git_guard.baseName(path))?.[0] ?? "";
var PathText = class {
	paths;
	#text;
	#folded;
	#searches = 0;
	constructor(paths) {
		this.paths = paths;
		this.#text = `\0${paths.join("\0")}\0`;
		this.#folded = require_git_guard.foldCase(this.#text);
	}
	#byFolded = require_main.lazy(() => require_main.groupBy(this.paths, require_git_guard.foldCase));
	#holding(part) {
		const [text, folded] = [this.#text, this.#folded];
		return placesOf(part, folded).flatMap((at) => {
			const [start, end] = [folded.lastIndexOf("\0", at) + 1, folded.indexOf("\0", at)];
			return text.length === folded.length ? [text.slice(start, end)] : this.#byFolded().get(folded.slice(start, end)) ?? [];
		});
	}
	#byLastName = require_main.lazy(() => require_main.groupBy(this.paths, (path) => lastNameIn(require_git_guard.foldCase(path))));
	endingIn = require_main.memoize((name) => {
		if (this.#searches++ < MOST_SEARCHES) return this.#holding(`${name}\0`);
		return (this.#byLastName().get(lastNameIn(name)) ?? []).filter((path) => placesOf(`${name}\0`, `${require_git_guard.foldCase(path)}\0`).length > 0);
	});
	stems = require_main.lazy(() => new Set(this.#folded.match(/[\w-]+(?=[./\0])/g)));
	byName = require_main.lazy(() => require_main.groupBy(this.paths, (path) => require_git_guard.baseName(path).toLowerCase()));
};
const textOfPaths = require_main.memoizeWeakly((paths) => new PathText(paths));
var PathIndex = class {
	tree;
	#lists;
	constructor(tree) {
		this.tree = tree;
		this.#lists = tree.pathLists.map(textOfPaths);
	}
	#present(find) {
		return this.#lists.flatMap(find).filter((path) => this.tree.entry(path)).sort(require_main.byText);
	}
	mayHave(name) {
		const [stem = ""] = require_git_guard.baseName(name).split(".");
		return /[^\w-]|^$/.test(stem) || this.#lists.some((list) => list.stems().has(stem));
	}
	endingIn = require_main.memoize((name) => name === "" ? [] : this.#present((list) => list.endingIn(name)));
	withEndings = require_main.memoize((endings) => require_main.memoize((stem) => this.mayHave(require_git_guard.foldCase(stem)) ? endings.map((end) => stem + end).filter((path) => this.tree.spelledLike(path).length > 0) : []));
	named = require_main.memoize((name) => this.#present((list) => list.byName().get(name) ?? []));
};
var Candidates = class {
	paths;
	constructor(paths) {
		this.paths = paths;
	}
	#folded = require_main.lazy(() => require_git_guard.foldCase(this.paths.join("\0")).split("\0"));
	beside = require_main.memoize((folder) => this.paths.filter((path) => require_git_guard.folderOf(path) === folder));
	below = require_main.memoize((folder) => {
		const folded = this.#folded();
		return this.paths.filter((_, index) => placesOf(`${folder}/`, folded[index] ?? "").length > 0);
	});
};
const indexes = require_main.weakTable();
const indexOf = (tree) => require_main.cached(indexes(), tree.shape, () => new PathIndex(tree));

// src/reach/prefilter/words.ts
const decoded = (digits, base) => String.fromCharCode(parseInt(digits, base));
function withoutEscapes(text) {
	if (!text.includes("\\")) return text;
	return text.replace(/\\(?:x|U000000|u)((?<=u)[\da-f]{4}|[2-7][\da-f])|\\(1[0-7]{2})/gi, (_, hex, octal) => hex === void 0 ? decoded(octal ?? "", 8) : decoded(hex, 16));
}
const COMMENT_LINE = /^[ \t]*#(?!.*(\$\(|["']\s*[;&|])).*/gm;
function plainText(text) {
	const expandsBackticks = /<<-? *\w/.test(text);
	const code = withoutEscapes(text).replace(COMMENT_LINE, (line) => expandsBackticks && line.includes("`") ? line : "");
	return require_git_guard.foldCase(code.replace(/\\\r?\n|\$'|["']/g, ""));
}
const lastWordOf = (path) => path.split(/[\s=:;,|&<>@`"'$*?%(){}[\]]/).at(-1) ?? "";
const wordOfPath = (path) => lastWordOf(require_git_guard.foldCase(path));
function holdsWord(text, word) {
	for (let at = -1; word !== "" && (at = text.indexOf(word, at + 1)) >= 0;) if (!/\w/.test(text.charAt(at - 1) + text.charAt(at + word.length))) return true;
	return word === "";
}
function linesWith(text, word) {
	const lines = [];
	for (let at = 0; word !== "" && (at = text.indexOf(word, at)) >= 0;) {
		const start = text.lastIndexOf("\n", at) + 1;
		const end = text.indexOf("\n", at);
		at = end < 0 ? text.length : end;
		lines.push(text.slice(start, at));
	}
	return lines;
}

// src/reach/prefilter/tasks.ts
const FILES_OF_RUNNERS = new Map(Object.entries({
	...Object.fromEntries(Object.entries(WHOLE_FILES).map(([program, { names }]) => [program, names])),
	make: MAKEFILES,
	gmake: MAKEFILES,
	just: [...JUSTFILES, "mod.just"],
	deno: DENO_FILES
}));
const anyWordOf = (words, rest = "", flags = "") => new RegExp(String.raw`(?<![\w.-])(?:${words.join("|")})(?![\w/:-])${rest}`, flags);
const SCRIPT_RUNNERS = [
	...PACKAGE_MANAGERS,
	...SCRIPT_LISTS,
	...MONOREPO_RUNNERS,
	"node --run",
	"deno task"
];
const FILE_RUNNER = anyWordOf([...FILES_OF_RUNNERS.keys()], "", "g");
const SCRIPT_COMMAND = anyWordOf(SCRIPT_RUNNERS, ".*", "g");
const RUNS_TASKS = anyWordOf([
	...SCRIPT_RUNNERS,
	"npx",
	"uvx?",
	"poetry",
	"pdm",
	"poe",
	"pipx?",
	"hatch",
	"rye"
]);
const foldersRunBy = require_main.memoizeWeakly(({ plain }) => Object.entries(FOLDER_RUNNERS).flatMap(([program, sources]) => plain.includes(`${program} run`) ? sources : []));
const TASK_FILE_NAMES = new Set([...FILES_OF_RUNNERS.values()].flat().map((name) => name.toLowerCase()));
const isTaskFileName = (name) => TASK_FILE_NAMES.has(name);
const taskFilesFor = require_main.memoizeWeakly(({ plain, language }) => require_main.unique(language ? [] : plain.match(FILE_RUNNER) ?? []).flatMap((program) => FILES_OF_RUNNERS.get(program) ?? []).map((name) => name.toLowerCase()));
const MANIFESTS = [
	"package.json",
	"pyproject.toml",
	".npmrc"
];
const isManifest = (path) => MANIFESTS.includes(require_git_guard.baseName(path));
function tasksOfPackage(text) {
	const data = require_review_guard.jsonIn(text);
	if (data === void 0) return [{
		name: void 0,
		isScript: true,
		text
	}];
	const bin = require_review_guard.at(data, "bin");
	const bins = typeof bin === "string" ? { [require_git_guard.baseName(String(require_review_guard.at(data, "name")))]: bin } : bin;
	const tasksAmong = (table, isScript) => Object.entries(table ?? {}).map(([name, value]) => ({
		name: name.toLowerCase(),
		isScript,
		text: String(value)
	}));
	return [...tasksAmong(require_review_guard.at(data, "scripts"), true), ...tasksAmong(bins, false)];
}
const TABLE_NAME = /^\s*\[(project|tool\.\w+)\.(scripts|tasks)\]/;
const tasksOfProject = (text) => text.split(/^(?=\s*\[)/m).filter((table) => /^\s*(\[.*|[\w.]*)(scripts|tasks)\b/m.test(table)).flatMap((table) => [...table.replace(TABLE_NAME, "").matchAll(/([\w-]+)["']?\s*[=\]]/g)].map(([, name = ""]) => ({
	name: name.toLowerCase(),
	isScript: false,
	text: table
})));
const tasksOfSettings = (text) => [{
	name: void 0,
	isScript: true,
	text
}];
const READERS = {
	"package.json": require_main.memoizeWeakly(({ text }) => tasksOfPackage(text)),
	"pyproject.toml": require_main.memoizeWeakly(({ text }) => tasksOfProject(text)),
	".npmrc": require_main.memoizeWeakly(({ text }) => tasksOfSettings(text))
};
const ANY_SCRIPT = /\b(run|yarn|pnpm|run-[sp]|npm-run-all)\s+(-\S+\s+)*[\w:.-]*[$*]/;
const withArrays = (commands, plain) => commands.replace(/\$\{(\w+)\[@\]\}/g, (whole, name) => {
	const words = [...plain.matchAll(new RegExp(String.raw`\b${name}\+?=\(([^)]*)`, "g"))].map(([, list = ""]) => list.trim().replace(/\s+/g, " "));
	return /^\w/.test(words[0] ?? "") ? words.join(" ") : whole;
});
const taskTest = require_main.memoizeWeakly(({ plain }) => {
	const commands = withArrays(plain.match(SCRIPT_COMMAND)?.join("\n") ?? "", plain);
	const given = require_main.unique(commands.match(/[\w-]+/g) ?? []);
	const ofLifeCycles = LIFE_CYCLES.flatMap(([verb, scripts]) => given.some((word) => verb.test(word) || word === "yarn") ? scripts : []);
	const named = /* @__PURE__ */ new Set([...commands.split(/[\s,;&|()`=]+/).flatMap((word) => [word, word.replace(/^\w+:|^.*#/, "")]), ...ofLifeCycles.map((name) => name.toLowerCase())]);
	const isAnyScript = ANY_SCRIPT.test(commands);
	return ({ name, isScript }) => {
		if (!isScript) return holdsWord(plain, name ?? "");
		if (commands === "") return false;
		return name === void 0 || isAnyScript || named.has(name) || named.has(name.replace(/^(pre|post)/, ""));
	};
});
const tasksIn = (path, content) => READERS[require_git_guard.baseName(path)]?.(content) ?? [];
const tasksStartedBy = (text, path, content) => tasksIn(path, content).filter(taskTest(text));

// src/reach/prefilter/linked-files.ts
const JAVASCRIPT_ENDINGS = [
	".js",
	".ts",
	".tsx",
	".jsx",
	".mjs",
	".cjs",
	".mts",
	".cts",
	".json"
];
function filesOfModule(name, language) {
	if (language === "python") return [
		".py",
		"/__init__.py",
		"/__main__.py",
		".pyc",
		".so"
	].map((ending) => name + ending);
	if (language === "other") return [
		".rb",
		".pm",
		".pl",
		".php",
		".lua"
	].map((ending) => name + ending);
	const bare = name.replace(/\.[cm]?jsx?$/, "");
	const inFolder = bare === name ? [
		"index.js",
		"index.ts",
		"index.tsx",
		"index.mjs",
		"index.cjs"
	].map((file) => require_git_guard.joinPath(name, file)) : [];
	return [
		name,
		...JAVASCRIPT_ENDINGS.map((ending) => bare + ending),
		...inFolder
	];
}
var LinkedFiles = class {
	tree;
	constructor(tree) {
		this.tree = tree;
	}
	folderLinks = require_main.lazy(() => {
		const links = this.tree.links.filter((link) => this.tree.resolve(link).kind === "folder");
		return new Set(links.map((link) => wordOfPath(require_git_guard.baseName(link))));
	});
	isScript(path) {
		const syntax = syntaxOfName(path);
		if (syntax !== void 0) return syntax === "shell";
		const kind = this.tree.entry(path)?.kind;
		return (kind === "executable" || kind === "link") && !isDataName(path);
	}
	passesLink(name) {
		const links = this.folderLinks();
		return links.size > 0 && name.split("/").slice(0, -1).some((folder) => links.has(folder));
	}
	named = require_main.memoize((name) => indexOf(this.tree).endingIn(this.passesLink(name) ? require_git_guard.baseName(name) : name));
	modules = require_main.memoize((language) => require_main.memoize((name) => filesOfModule(name, language).flatMap(this.named).filter((path) => syntaxOfName(path) === language)));
	scripts = require_main.lazy(() => {
		const { tree } = this;
		const candidates = [
			...tree.pathsMatching(namesOfSyntax("shell")),
			...tree.executables,
			...tree.links
		];
		return new Candidates(require_main.unique(candidates).filter((path) => this.isScript(path)));
	});
	sources = require_main.memoize((language) => new Candidates(this.tree.pathsMatching(namesOfSyntax(language))));
	beside = require_main.memoize((folder) => this.tree.under(folder).filter((path) => !path.includes("/", folder === "" ? 0 : folder.length + 1)));
	manifests = require_main.lazy(() => MANIFESTS.flatMap((name) => this.named(name)).filter((path) => !path.includes("node_modules/")));
};

// src/reach/prefilter/kept-links.ts
const WORD = /[\w-]+/g;
const wordsIn = require_main.memoizeRecent((name) => require_git_guard.foldCase(name).match(WORD) ?? []);
const ANY_DIFFERENCE = "";
const ROOT = "/";
var Lookups = class {
	marks = /* @__PURE__ */ new Set();
	name(name) {
		if (name !== "") this.marks.add(wordsIn(require_git_guard.baseName(name))[0] ?? ANY_DIFFERENCE);
	}
	folder(folder) {
		const [word] = wordsIn(require_git_guard.baseName(folder));
		this.marks.add(folder === "" ? ROOT : word === void 0 ? ANY_DIFFERENCE : `${word}/`);
	}
	everything() {
		this.marks.add(ANY_DIFFERENCE);
	}
};
function marksOf(path) {
	const folder = require_git_guard.folderOf(path);
	const ofFolders = folder === "" ? [ROOT] : wordsIn(folder).map((word) => `${word}/`);
	return [
		...wordsIn(require_git_guard.baseName(path)),
		...wordsIn(require_git_guard.baseName(folder)),
		...ofFolders
	];
}
const MOST_PATHS = 500;
function differenceOf(before, after) {
	const linksOf = (tree) => JSON.stringify(tree.links.map((link) => [link, tree.resolve(link).kind]));
	const paths = before.changedPaths(after).filter((path) => before.entry(path)?.kind !== after.entry(path)?.kind);
	if (paths.length > MOST_PATHS || linksOf(before) !== linksOf(after)) return void 0;
	return /* @__PURE__ */ new Set([ANY_DIFFERENCE, ...paths.flatMap(marksOf)]);
}
var Line = class {
	#last;
	differences = [];
	kept = require_main.memoizeWeakly(() => /* @__PURE__ */ new Map());
	add(tree) {
		this.differences.push(this.#last && differenceOf(this.#last, tree));
		this.#last = tree;
		return this.differences.length - 1;
	}
};
const lineOf = require_main.memoizeWeakly(() => new Line());
var KeptLinks = class {
	#line;
	#place;
	constructor(tree) {
		this.#line = lineOf(tree.pathLists[0] ?? tree);
		this.#place = this.#line.add(tree);
	}
	#holds({ marks, place }) {
		return this.#line.differences.slice(Math.min(place, this.#place) + 1, Math.max(place, this.#place) + 1).every((difference) => difference !== void 0 && !marks.some((mark) => difference.has(mark)));
	}
	get(text, kind, find) {
		const table = this.#line.kept(text);
		let kept = table.get(kind);
		if (!kept || kept.place !== this.#place && !this.#holds(kept)) {
			const lookups = new Lookups();
			kept = {
				found: find(lookups),
				marks: [...lookups.marks],
				place: this.#place
			};
			table.set(kind, kept);
		}
		kept.place = this.#place;
		return kept.found;
	}
};

// src/reach/prefilter/links.ts
const ACTION_FILES = ["action.yml", "action.yaml"];
const USES_LOCAL = /uses:\s*[.$]\/(\S*)/g;
const COMPUTED_MODULE = /\s-m\s+\$|\b(node|tsx|bun)\s+\.\/?(\s|$)/;
const STARTS_ANY_NAME = /(^|[;&|(]|\b(do|then|\w*sh|source|exec|in)\s|\s\.\s)\s*(\$\(.{0,300}\)|[$.]\S*)\/[^\s/]*[$*]/m;
const IN_WORKSPACES = /\b(turbo|lerna|nx|workspaces?)\b|\s(-r|-w|--recursive|--filter)\b/;
const RUNS_TASKS_IN_SOURCE = /["'`](npm|pnpm|yarn|bun run)\b/;
const MOST_STARTED_BY_GLOB = 20;
const IS_TEST = /\.(test|spec)\.\w+$|(^|\/)test_[^/]*\.py$/;
var LinkSearch = class {
	files;
	text;
	lookups;
	#unlikely = /* @__PURE__ */ new Set();
	constructor(files, text, lookups) {
		this.files = files;
		this.text = text;
		this.lookups = lookups;
	}
	#named(name) {
		this.lookups.name(name);
		return this.files.named(name);
	}
	#mayHave(name) {
		this.lookups.name(name);
		return name !== "" && indexOf(this.files.tree).mayHave(name);
	}
	#modules(name, language) {
		if (this.files.passesLink(`${name}/`)) this.lookups.everything();
		return this.#mayHave(name) ? this.files.modules(language)(name) : [];
	}
	#manifests() {
		for (const name of MANIFESTS) this.lookups.name(name);
		return this.files.manifests();
	}
	#isNear(folder) {
		const { text } = this;
		return require_git_guard.isInside(folder, text.path) || holdsWord(text.plain, wordOfPath(require_git_guard.baseName(folder)));
	}
	#spelledOut(names) {
		const { text } = this;
		return names.flatMap((name) => {
			const found = this.#named(name);
			const far = found.filter((path) => !this.#isNear(path.slice(0, Math.max(0, path.length - name.length - 1))));
			if (far.length < found.length || text.language) {
				for (const path of far) if (!isInOwnFolder(text.path, path)) this.#unlikely.add(path);
			}
			return found.length > 0 && text.mayUse(name) ? found : [];
		});
	}
	#matched(candidatesFor) {
		const { text } = this;
		return text.wildcards().flatMap(({ word, folder, ending }) => {
			if (ending === "" ? folder === "" && !text.matches(STARTS_ANY_NAME) : !syntaxOfName(ending)) return [];
			this.lookups.folder(folder === "" ? require_git_guard.folderOf(text.path) : folder);
			const found = candidatesFor(word).flatMap((candidates) => folder === "" ? candidates.beside(require_git_guard.folderOf(text.path)) : candidates.below(folder)).filter((path) => path.endsWith(ending)).sort(require_main.byText);
			return found.length > 0 && text.mayUse(word) ? found : [];
		});
	}
	handedOver() {
		const { text } = this;
		return [...text.operands().filter((name) => /(^|\/)[^./]+(\.txt)?$/.test(name)), ...text.givenScripts().filter((name) => syntaxOfName(name) === void 0)].flatMap((name) => this.#mayHave(name) ? this.#named(name) : []).filter((path) => !/dockerfile|license/i.test(path));
	}
	scripts() {
		const { text } = this;
		const named = this.#spelledOut(text.files().filter((name) => (syntaxOfName(name) ?? "shell") === "shell" && !isDataName(name)));
		const called = [...text.plain.matchAll(USES_LOCAL)].flatMap(([, target = ""]) => {
			return (/\.ya?ml$/.test(target) ? [target] : ACTION_FILES.map((name) => require_git_guard.normalPath(require_git_guard.joinPath(target, name)))).flatMap((name) => this.#named(name).filter((path) => wordOfPath(path) === name || this.files.folderLinks().size > 0));
		});
		const implied = ACTION_FILES.includes(require_git_guard.baseName(text.path)) ? [wordOfPath(require_git_guard.joinPath(require_git_guard.folderOf(text.path), "entrypoint.sh"))] : [];
		return [
			...named.filter((path) => this.files.isScript(path)),
			...this.handedOver(),
			...called,
			...this.#spelledOut(text.files().filter((name) => name.endsWith(".mk"))),
			...[...implied, ...taskFilesFor(text)].flatMap((name) => this.#named(name)),
			...this.#matched(() => [this.files.scripts()])
		];
	}
	#importsOf(language) {
		const { text } = this;
		const own = require_git_guard.folderOf(text.path);
		const isOwnKind = (path) => syntaxOfName(path) === language;
		const imported = text.imports().flatMap((name) => {
			const found = this.#modules(name, language);
			return language === "javascript" && this.files.folderLinks().size === 0 ? found.filter((path) => filesOfModule(name, language).includes(wordOfPath(path))) : found;
		});
		const isImplied = (path) => require_git_guard.baseName(path) === "__init__.py" || PYTHON_INDIRECT_MODULES.includes(require_git_guard.baseName(path).slice(0, -3));
		if (language === "python" || text.computedImports().length > 0) this.lookups.folder(own);
		const implied = language === "python" ? this.files.beside(own).filter(isImplied) : [];
		const computed = text.computedImports().length > 0 ? own === "" ? this.files.beside(own) : this.files.tree.under(own) : [];
		return [...imported, ...[...implied, ...computed].filter(isOwnKind)];
	}
	sources() {
		const { text } = this;
		const isSource = (path) => (syntaxOfName(path) ?? "shell") !== "shell";
		const imports = new Set(text.imports().map(require_git_guard.baseName));
		const named = this.#spelledOut(text.files().filter((name) => isSource(name) && !imports.has(require_git_guard.baseName(name))));
		for (const path of named) if (IS_TEST.test(path)) this.#unlikely.add(path);
		if (text.language) return [...named, ...this.#importsOf(text.language)];
		const entries = foldersRunBy(text).flatMap((sources) => [
			"main.go",
			"main.rs",
			"program.cs"
		].filter((name) => sources.test(name)));
		const globbed = this.#matched((word) => SOURCE_SYNTAXES.filter((language) => text.mayRunAll(word, language)).map(this.files.sources));
		for (const path of globbed) if (globbed.length > MOST_STARTED_BY_GLOB || IS_TEST.test(path)) this.#unlikely.add(path);
		return [
			...named,
			...text.nodeModules().filter((name) => this.#named(name).length === 0).flatMap((name) => this.#modules(name, "javascript")),
			...text.started().flatMap((name) => this.#modules(name, "python")),
			...entries.flatMap((name) => this.#named(name)),
			...globbed
		];
	}
	manifests() {
		const { text } = this;
		if (!text.matches(text.language ? RUNS_TASKS_IN_SOURCE : RUNS_TASKS)) return text.isCommand ? this.#manifests().filter((path) => require_git_guard.isInside(require_git_guard.folderOf(path), text.path)) : [];
		if (!text.matches(IN_WORKSPACES)) {
			for (const path of this.#manifests()) if (!this.#isNear(require_git_guard.folderOf(path))) this.#unlikely.add(path);
		}
		return this.#manifests();
	}
	isVague() {
		const { text } = this;
		const modules = text.language === "javascript" ? text.imports() : text.nodeModules();
		const packages = modules.length === 0 ? [] : this.#named("package.json").map((path) => wordOfPath(require_git_guard.folderOf(path)));
		const isPackage = (name) => this.files.passesLink(`${name}/`) || packages.some((folder) => folder.endsWith(name));
		if (packages.length > 0 && modules.some((name) => isPackage(name) && this.#named(`${name}/package.json`).length > 0)) return true;
		if (text.language) return text.computedImports().some((call) => /["'`]\.\.|^from/.test(call)) || text.imports().includes("") && text.language === "javascript";
		return text.wildcards().some(({ folder }) => this.files.folderLinks().has(require_git_guard.baseName(folder))) || text.matches(COMPUTED_MODULE) || foldersRunBy(text).length > 0;
	}
	linksOf(kind) {
		const all = require_main.unique(this[kind]());
		return {
			all,
			likely: all.filter((path) => !this.#unlikely.has(path))
		};
	}
};
var Linker = class {
	#files;
	#kept;
	constructor(tree) {
		this.#files = new LinkedFiles(tree);
		this.#kept = new KeptLinks(tree);
	}
	linksOf(text, kind) {
		return this.#kept.get(text, kind, (lookups) => new LinkSearch(this.#files, text, lookups).linksOf(kind));
	}
	isVague(text) {
		return this.#kept.get(text, "vague", (lookups) => new LinkSearch(this.#files, text, lookups).isVague());
	}
};
const linkers = require_main.weakTable();
const linkerOf = (tree) => require_main.cached(linkers(), tree.shape, () => new Linker(tree));

// src/reach/prefilter/text.ts
const IN_A_WORD = String.raw`[^\s=:;,|&<>@"'\x60]`;
const SCRIPT_ENDING = String.raw`\.(?:(?:ba|z|k)?sh|bats|py|[cm]?[jt]s|[jt]sx|rb|p[lm]|php|lua|ps[md]?1|bat|cmd|fish|nu|awk|mk|go|java|kts|swift|exs|r)\b`;
const PATH_WORD = new RegExp(String.raw`(?<!${IN_A_WORD})${IN_A_WORD}{0,300}?(?:[/\\]|${SCRIPT_ENDING})${IN_A_WORD}*`, "g");
const SCRIPT_IN_SOURCE = new RegExp(String.raw`${SCRIPT_ENDING}(?=["'\x60\s])|["'\x60]\.?/?(?:bin|scripts?|tools|ci)/[\w/-]+(?=["'\x60\s])`, "g");
const INTERPRETER = new RegExp(String.raw`(?<![\w.-])(${INTERPRETERS.join("|")}|source|eval|exec)[\d.]*(?:\.exe)?(?![\w:/-])(.*)|(?:^|[\s(])\. (.*)`, "gm");
const COMMENT_OR_CONTINUATION = /^[ \t]*(\/\/|\*[ \n](?!.*\brequire\()|# ).*|\\\r?\n/gm;
const SHELL_OPERAND = new RegExp(String.raw`(?:(?<![\w.-])(?:${[...SHELLS, "source"].join("|")}) +(?:-\w+ +)*|\b(?:g?make|just|task) (?:.{0,200} )?(?:-[ft]|--\w*file)[= ]|\bbash_env[=:] ?)([^\s;&|)]+)`, "g");
const REMOTE_ADDRESS = /\b(?!file:)[a-z]{2,20}:\/\/[^\s;&|()`]*/g;
const IS_UNKNOWN = /[$*?%(){}[\]]/;
function literalEnd(path) {
	const names = path.split("/");
	const start = names.findLastIndex((name) => name === ".." || IS_UNKNOWN.test(name)) + 1;
	return names.slice(start).filter((name) => name !== "" && name !== ".").join("/");
}
const tailOf = (word) => IS_UNKNOWN.test(word) || word.startsWith("/") ? require_git_guard.baseName(word) : literalEnd(word);
function readingsOf(found) {
	const word = found.replace(/^(.*\$\(|[\w.]*[([{]|-+(?=.*\/))+|(?<!\$\{\w+)[)}\]]+$|\.$/g, "");
	const withoutOption = found.startsWith("-") ? [word.slice(1)] : [];
	return word.includes("\\") ? [word.replaceAll("\\", "/"), word.replaceAll("\\", "")] : [word, ...withoutOption];
}
function wildcardOf(word) {
	const names = word.split("/");
	while (IS_UNKNOWN.test(names.at(-1) ?? "")) names.pop();
	return {
		word,
		folder: literalEnd(names.join("/")),
		ending: /[^/.](\.\w+)$/.exec(word)?.[1] ?? ""
	};
}
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, ...parts]) => parts.join(""));
const pythonModules = (dotted) => dotted.split(".").map((_, index, names) => names.slice(0, index + 1).filter(Boolean).join("/"));
const PYTHON_IMPORT = /\b(?:from\s+[\w.]+\s+import|import)\b[ \t]*(?:\([^)]*|.*)|(?:import_module|__import__|run_module)\(.*/g;
const JAVASCRIPT_IMPORT = /\b(?:from|import|require|resolve)\s*\(?\s*(?:\/\*.{0,200}?\*\/\s*)?["'`]?(\.\.?(?:\/[^\s"'`)?]*)?)(?![\w.])/g;
const COMPUTED_IMPORT = /\b(?:require|import|import_module|__import__|run_module)\s*\((?!\s*["'][^"']*["']\s*\)).*|from\s*["']#/g;
const NODE_OPERAND = /\b(?:node|tsx|bun|ts-node)\s+(?:-\S+\s+)*([\w./-]+)|[\s=](?:-r|--require|--import)[= ]([\w./-]+)/g;
const STARTED_MODULE = /\s(?:-[a-z]*m|--module)\s+([\w.]+)|(?:corn |= ?)([\w.]+):[a-z_]/g;
const LISTS_AND_RUNS = /\brun-parts\s.*|\b(?:find|ls|fd)\s.{0,500}(?:\s-(?:exec|execdir|ok|x)\s|\|\s*(?:xargs|while|parallel|\w*sh\b)).*|[(`]\s*(?:find|ls|fd)\s.*/g;
const LISTS = /\b(run-parts|find|ls|fd)\s/;
const CASE_PATTERN = /(?<=\bin\s|;;)\s*\(?[^\s()]+(\s*\|\s*[^\s()]+)*\)/g;
function pythonImportsIn(text) {
	const names = text.match(PYTHON_IMPORT)?.join(" ").replace(/\b(from|import|as \w+)\b/g, "").match(/[\w.]+/g) ?? [];
	return require_main.unique(names.flatMap(pythonModules));
}
var Text = class Text {
	path;
	text;
	isCommand;
	language;
	constructor(path, text, isCommand = false) {
		this.path = path;
		this.text = text;
		this.isCommand = isCommand;
		const syntax = syntaxOfName(path) ?? syntaxOfShebang(text);
		this.language = syntax === "shell" ? void 0 : syntax;
	}
	#plain = require_main.lazy(() => this.language ? this.text.replace(COMMENT_OR_CONTINUATION, "").toLowerCase() : plainText(this.text));
	get plain() {
		return this.#plain();
	}
	#letters = require_main.lazy(() => this.plain.replaceAll("\\", ""));
	holdsLetters(letters) {
		return this.#letters().includes(letters);
	}
	without(pattern, filler) {
		return new Text(this.path, this.text.replace(pattern, filler));
	}
	matches = require_main.memoize((pattern) => pattern.test(this.plain));
	#pathWords = require_main.lazy(() => {
		const { plain } = this;
		if (!this.language) return require_main.unique(require_main.unique((plain.includes(";;") ? plain.replace(CASE_PATTERN, " ") : plain).match(PATH_WORD) ?? []).flatMap(readingsOf));
		const wordBefore = (end) => lastWordOf(plain.slice(Math.max(0, end - 200), end));
		return require_main.unique([...plain.matchAll(SCRIPT_IN_SOURCE)].map(({ 0: found, index }) => wordBefore(index + found.length)));
	});
	files = require_main.lazy(() => require_main.unique(this.#pathWords().filter((word) => !IS_UNKNOWN.test(require_git_guard.baseName(word))).map(tailOf)));
	#handedOver = require_main.lazy(() => this.language ? [] : [...this.plain.matchAll(INTERPRETER)]);
	interpreted = require_main.lazy(() => new Set(this.#handedOver().flatMap(([line]) => line.split(/\W+/).map(syntaxRunBy))));
	#shellOperands = require_main.lazy(() => this.language ? [] : captured(this.plain, SHELL_OPERAND));
	givenScripts = require_main.lazy(() => this.#shellOperands().filter((word) => !IS_UNKNOWN.test(require_git_guard.baseName(word))).map(tailOf));
	operands = require_main.lazy(() => {
		const lines = this.#handedOver().map(([line]) => line);
		if (!this.language) lines.push(...this.text.includes("PATH=") || this.#shellOperands().some((word) => /^\$[^/]*$/.test(word)) ? [this.plain] : this.plain.match(/\bcat\s.{0,300}\|.{0,100}sh\b|awk\s.{0,300}-f\s+\S+/g) ?? []);
		return require_main.unique(lines.join(" ").match(/[\w.+/$*-]+/g) ?? []).filter((word) => !word.startsWith("-") && !word.includes("requirements") && !IS_UNKNOWN.test(require_git_guard.baseName(word))).map(tailOf);
	});
	nodeModules = require_main.lazy(() => {
		if (!this.interpreted().has("javascript")) return [];
		const words = [...captured(this.plain, NODE_OPERAND).map(tailOf), ...this.operands().filter((word) => word.includes("/"))];
		return require_main.unique([...words, ...captured(this.plain, JAVASCRIPT_IMPORT).map(literalEnd)]).filter((word) => word !== "" && !isDataName(word) && this.mayUse(word));
	});
	started = require_main.lazy(() => {
		if (this.language) return [];
		return [...[...this.plain.matchAll(STARTED_MODULE)].flatMap(([, module, application]) => pythonModules(module ?? application ?? "")), ...this.interpreted().has("python") ? pythonImportsIn(this.plain) : []];
	});
	imports = require_main.lazy(() => {
		const { plain, language } = this;
		if (language === "python") return pythonImportsIn(plain);
		if (language === "other") return captured(plain, OTHER_IMPORT).map((name) => literalEnd(name.replaceAll("::", "/")));
		return (language ? require_main.unique(captured(plain, JAVASCRIPT_IMPORT)) : []).map((name) => wordOfPath(require_git_guard.normalPath(require_git_guard.joinPath(require_git_guard.folderOf(this.path), name))));
	});
	computedImports = require_main.lazy(() => this.language ? this.plain.match(COMPUTED_IMPORT) ?? [] : []);
	wildcards = require_main.lazy(() => {
		if (this.language) return [];
		const listed = this.plain.match(LISTS_AND_RUNS)?.flatMap((line) => line.split(" | ").filter((command) => LISTS.test(command))).join(" ").match(/[\w./-]+/g) ?? [];
		const local = this.isCommand ? this.plain.replace(REMOTE_ADDRESS, " ") : "";
		const isFolderLike = (word) => local.includes(`${word}/`) || local.includes(`/${word}`) || word.includes("/") && local.includes(require_git_guard.baseName(word));
		const folders = [...listed, ...this.isCommand ? this.files().filter(isFolderLike) : []];
		return [...this.#pathWords().filter((word) => IS_UNKNOWN.test(require_git_guard.baseName(word))).map(wildcardOf), ...folders.map((word) => ({
			word,
			folder: literalEnd(word),
			ending: ""
		})).filter(({ folder }) => folder !== "")];
	});
	#handling = require_main.memoize((word) => {
		const kinds = (this.language ? [] : linesWith(this.plain, word).flatMap((line) => line.split(/[;&|`]|(?<!\\)[()]|:\s/))).filter((command) => command.includes(word)).map((command) => subjectKindIn(command, word));
		return kinds.length > 0 ? kinds : [void 0];
	});
	mayUse(word) {
		return this.#handling(word).some((kind) => kind !== "project");
	}
	mayRunAll(word, language) {
		return this.interpreted().has(language) || this.isCommand && this.#handling(word).includes(void 0);
	}
};
function subjectKindIn(command, word) {
	const words = command.replace(/^\s*((if|then|elif|else|do|!)\s+)*/, "").trim().split(/\s+/);
	const { index, isSure } = programIn(words);
	const rest = words.slice(index);
	const isLoaded = [...words.slice(0, index + 1), ...loadedByOptions(rest)].some((other) => other.includes(word));
	if (!isSure || isLoaded || commandInside(rest)) return void 0;
	return rest[0] === "[[" ? "bystander" : subjectKind(rest);
}
const textsOf = require_main.memoizeWeakly((owner) => require_main.memoize((path) => new Text(path, owner.text)));
const textOf = (path, content) => textsOf(content)(path);

// src/reach/prefilter/closure.ts
const MOST_LEVELS = 30;
const MOST_WILDCARDS = 500;
const MOST_NAMES = 5e3;
const MOVES_HOME = /(home|config_dir)\s*[:=]/;
const USERS_CONFIGURATION = /(^|\/)((agents|settings|hooks|rules|workspace-roots)\/.*\.(jsonc?|ya?ml|toml|md|hook|rules)|(config|settings|hooks)\.(json|toml))$/is;
const namesIn = require_main.memoizeRecent((path) => path.replace(/\.[^/]*$/, "").split("/").map(wordOfPath));
var Prefilter = class {
	tree;
	#closures = require_main.memoize(() => /* @__PURE__ */ new Map());
	#steps = require_main.memoize(() => /* @__PURE__ */ new Map());
	constructor(tree) {
		this.tree = tree;
	}
	#newStep(text, depth) {
		const { tree } = this;
		const linker = linkerOf(tree);
		const step = {
			next: [],
			leaves: [],
			paths: [],
			missing: [],
			isVague: depth === "all" && linker.isVague(text)
		};
		const follow = (kind, take) => {
			const { all, likely } = linker.linksOf(text, kind);
			for (const named of (depth === "all" ? all : likely).slice(0, require_git_guard.LIMITS.importedFiles + 1)) {
				const { kind: found, path } = tree.resolve(named);
				step.paths.push(named);
				if (path !== named) step.paths.push(path);
				if (found !== "file") continue;
				const content = tree.loadAtOnce(path) ? tree.content(path) : void 0;
				if (!content) step.missing.push(path);
				else if ("text" in content) take(named, content);
				else step.isVague = true;
			}
		};
		follow("scripts", (path, content) => step.next.push(textOf(path, content)));
		follow("manifests", (path, content) => step.next.push(...tasksStartedBy(text, path, content).map((task) => textOf(path, task))));
		const isLeaf = (path) => depth === "helpers" && text.language !== void 0 && !isTooling(path);
		if (depth !== "scripts") follow("sources", (path, content) => (isLeaf(path) ? step.leaves : step.next).push(textOf(path, content)));
		return step;
	}
	#stepFrom(text, depth) {
		const steps = this.#steps(depth);
		const step = steps.get(text) ?? this.#newStep(text, depth);
		if (step.missing.length === 0) steps.set(text, step);
		return step;
	}
	closureSoFar(starts, depth, endsIfVague = false) {
		const [texts, leaves] = [new Set(starts), /* @__PURE__ */ new Set()];
		const [paths, missing] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
		let [isVague, isTooWordy] = [false, false];
		for (const text of texts) {
			isTooWordy = text.wildcards().length > MOST_WILDCARDS || text.files().length > MOST_NAMES;
			if (isTooWordy || paths.size > require_git_guard.LIMITS.importedFiles) break;
			const step = this.#stepFrom(text, depth);
			for (const next of step.next) texts.add(next);
			for (const leaf of step.leaves) leaves.add(leaf);
			for (const path of step.paths) paths.add(path);
			for (const path of step.missing) missing.add(path);
			isVague ||= step.isVague;
			if (isVague && endsIfVague) return {
				texts: [...texts],
				paths,
				missing: [],
				isVague,
				isPastLimit: false
			};
		}
		const isPastLimit = isTooWordy || paths.size > require_git_guard.LIMITS.importedFiles;
		for (const leaf of leaves) texts.add(leaf);
		return {
			texts: [...texts],
			paths,
			missing: isPastLimit ? [] : [...missing],
			isVague: isVague || isPastLimit,
			isPastLimit
		};
	}
	closureOf(start, depth) {
		const closures = this.#closures(depth);
		const closure = closures.get(start) ?? this.closureSoFar([start], depth);
		if (closure.missing.length === 0) closures.set(start, closure);
		return closure;
	}
	async closure(starts, depth, endsIfVague = false) {
		for (let level = 0;; level++) {
			const closure = this.closureSoFar(starts, depth, endsIfVague);
			if (closure.missing.length === 0) return closure;
			if (level === MOST_LEVELS) return {
				...closure,
				missing: [],
				isVague: true,
				isPastLimit: true
			};
			await this.tree.load(closure.missing);
		}
	}
	startsSource({ texts }) {
		return texts.some((text) => linkerOf(this.tree).linksOf(text, "sources").all.length > 0);
	}
	#names(text, path, word) {
		const name = require_git_guard.baseName(word);
		const language = syntaxOfName(path);
		const importer = /\.(pyc|so)$/.test(name) ? "python" : language;
		if (text.plain.includes(name) && text.mayUse(name)) return true;
		const isModule = (module, own) => filesOfModule(module, own).some((spelling) => `/${word}`.endsWith(`/${spelling}`));
		if (text.language) return [language, importer].includes(text.language) && isInOwnFolder(text.path, path) && !this.tree.entry(path) || (importer ?? "javascript") === text.language && text.imports().some((module) => isModule(module, text.language));
		if (USERS_CONFIGURATION.test(path) && text.matches(MOVES_HOME)) return true;
		if (/^action\.ya?ml$|^entrypoint\.sh$/.test(name) && text.plain.includes("uses:")) return true;
		if (isTaskFileName(name) && taskFilesFor(text).includes(name)) return true;
		const isBeside = !isDataName(path) && require_git_guard.folderOf(path) === require_git_guard.folderOf(text.path);
		if (!isBeside && !namesIn(path).some((part) => text.holdsLetters(part))) return false;
		if (importer === "python" && text.started().some((module) => isModule(module, importer))) return true;
		if (language === "javascript" && text.nodeModules().some((module) => isModule(module, language))) return true;
		if (/\.(exe|cmd|bat)$/.test(name) && holdsWord(text.plain, name.slice(0, -4))) return true;
		const isIn = (folder) => `/${require_git_guard.foldCase(path)}`.includes(`/${folder}/`) || `/${word}`.includes(`/${folder}/`);
		if (language === void 0 && text.files().some((folder) => isIn(folder) && text.mayUse(folder))) return true;
		const isProgram = (language ?? "shell") === "shell" || this.tree.entry(path)?.kind === "executable";
		if (!isProgram && !text.isCommand && !text.interpreted().has(language)) return false;
		return text.wildcards().filter(({ folder, ending }) => word.endsWith(ending) && (folder === "" ? isBeside : isIn(folder))).some((wildcard) => text.mayUse(wildcard.word) && (isProgram || text.mayRunAll(wildcard.word, language)));
	}
	namedIn(texts, path) {
		const word = wordOfPath(path);
		return isManifest(path) || path.includes("node_modules/") || texts.some((text) => this.#names(text, path, word));
	}
	uses({ texts, paths }, path) {
		const buildsIt = (text) => !text.language && foldersRunBy(text).some((sources) => sources.test(path));
		return texts.length > 0 && (paths.has(path) || this.namedIn(texts, path) || texts.some(buildsIt));
	}
	dependsOn(closure, path) {
		if (closure.paths.has(path)) return true;
		const isNew = this.tree.entry(path) === void 0;
		const mayBeCode = !isDataName(path) || /\.(ya?ml|toml|jsonc?)$/.test(path);
		return (isNew ? mayBeCode : !require_git_guard.baseName(path).includes(".")) && this.uses(closure, path);
	}
};
const prefilterOf = require_main.memoizeWeakly((tree) => new Prefilter(tree));
const joined$1 = (closures) => ({
	texts: require_main.unique(closures.flatMap(({ texts }) => texts)),
	paths: new Set(closures.flatMap(({ paths }) => [...paths])),
	missing: require_main.unique(closures.flatMap(({ missing }) => missing)),
	isVague: closures.some(({ isVague }) => isVague),
	isPastLimit: closures.some(({ isPastLimit }) => isPastLimit)
});
const mayMention = ({ texts, missing, isPastLimit }, pattern) => isPastLimit || missing.length > 0 || texts.some((text) => text.matches(pattern));

// src/tree/attribute-files.ts
const NAME = ".gitattributes";
const isAttributesFile = (path) => require_git_guard.baseName(path) === NAME;
const attributeFilesOf = (tree, path) => attributeFilesIn(tree)(require_git_guard.folderOf(path));
const attributeFilesIn = require_main.memoizeWeakly((tree) => require_main.memoize((folder) => require_git_guard.foldersUpFrom(folder).reverse().map((outer) => require_git_guard.joinPath(outer, NAME)).filter((file) => tree.entry(file) && tree.entry(file)?.kind !== "link" && tree.entry(file)?.kind !== "submodule")));

// src/shell/runner-files.ts
const OF_NPM = [".npmrc", "node_modules"];
const OF_PNPM = [
	...OF_NPM,
	"pnpm-workspace.yaml",
	".pnpmfile.cjs"
];
const OF_BUN = [
	...OF_NPM,
	"bunfig.toml",
	".env"
];
const SETTINGS = {
	npx: OF_NPM,
	npm: OF_NPM,
	pnpm: OF_PNPM,
	pnpx: OF_PNPM,
	bun: OF_BUN,
	bunx: OF_BUN,
	yarn: [
		...OF_NPM,
		".yarnrc",
		".yarnrc.yml"
	],
	uvx: [],
	uv: [],
	pipx: [],
	docker: [],
	podman: [],
	cmd: []
};
const BY_RUNNER = new Map(Object.entries(SETTINGS).map(([runner, names]) => [runner, [...names, ...[
	"exe",
	"com",
	"cmd",
	"bat"
].map((ending) => `${runner}.${ending}`)]]));
const ALL_NAMES = new Set([...BY_RUNNER.values()].flat());
function runnerFilesFor(words) {
	const used = packageRunBy(words);
	return (used?.runner.flatMap((word) => BY_RUNNER.get(baseProgram(word)) ?? []) ?? []).map((name) => name === "node_modules" ? require_git_guard.joinPath(name, used?.name ?? "") : name);
}
const isRunnerFile = (path) => ALL_NAMES.has(require_git_guard.baseName(path).toLowerCase()) || /(^|\/)node_modules\//i.test(path);
const HARMLESS = new RegExp(`^(${`
  access audit(-level)? auto-?install-?peers color engine-?strict fund legacy-peer-deps lockfile(-version)? loglevel
  message min(imum)?-?release-?age package-lock prefer-(offline|online|dedupe) progress provenance resolution-?mode
  save(-?(exact|prefix|dev|workspace-?protocol))? (shamefully-?|public-?)?hoist(-?pattern)? node-?linker
  strict-?peer-?(deps|dependencies) (link|prefer)-?workspace-?packages dedupe-?peer-?dependents update-notifier
  (sign-)?git-tag(-version)? tag-version-prefix fetch-(retries|timeout) packages catalogs? enable-?telemetry
  always-auth enable-?pre-?post-?scripts package-?manager-?strict manage-?package-?manager-?versions side-?effects-?cache
  shell-?emulator ignore-?workspace-?root-?check include-?workspace-?root shared-?workspace-?lockfile fetch-retry-\\w+`.trim().split(/\s+/).join("|")})(\\[\\])? *[=:]`, "i");
const HARMLESS_LINE = /^(registry *= *https:\/\/registry\.npmjs\.org\/?|ignore-scripts *= *true|\/\/registry\.npmjs\.org\/:_authToken *=.*)$/;
function settingsIn$1(path, text) {
	const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
	if (require_git_guard.baseName(path) === ".npmrc") return lines.map((line) => line.trim()).filter((line) => !/^([#;]|$)/.test(line) && !HARMLESS.test(line) && !HARMLESS_LINE.test(line));
	if (!/\.ya?ml$/.test(path)) return [lines.join("\n")];
	return lines.filter((line) => !/^\s*(#|$)/.test(line)).join("\n").split(/\n(?![\s-])/).filter((block) => block !== "" && !HARMLESS.test(block));
}

// src/reach/prefilter/pieced-names.ts
const GAP = "\0";
const FILLED_LATER = /\$\{\{.{0,200}?\}\}|\$\{[^{}\n]{0,200}\}|\$(?:[\d@*]|\w+)|\$\(echo [^()\n]{0,200}\)|`echo [^`\n]{0,200}`|\{[\w.-]*(?:,|\.\.)[\w,.-]*\}|\\(?=[\w-])/g;
const WORD_WITH_GAP = /(?<![\w-])[\w-]*\0[\w\0-]*/g;
const ONLY_GAPS = /^\0+$/;
const VALUE = /(?:(?<=:-)|(?<![\w.-]))(?!(?<=:)-)[a-z-]{1,12}(?![\w/-]|\.\w)/g;
const BEFORE_COMMAND = /^[\s@-]*((run|command|script|cmd|entrypoint):\s+)?((if|then|elif|else|do|while|until|[!{])\s+)*/;
const valuesIn = (plain) => new Set(plain.match(VALUE));
const withGaps = (text) => plainText(withoutEscapes(text).replace(FILLED_LATER, GAP).replaceAll("+=", `=${GAP}`));
const saysEnough = (word) => word.replaceAll(GAP, "").length >= 3;
const commandsIn$1 = (outline) => outline.split(/[\n;&|()`]/).filter((command) => command.includes(GAP)).map((command) => command.replace(BEFORE_COMMAND, "").trim().split(/\s+/)).map((words) => words.slice(programIn(words).index));
function fillings([literal = "", ...others], name) {
	if (!name.startsWith(literal)) return [];
	const rest = name.slice(literal.length);
	if (others.length === 0) return rest === "" ? [[]] : [];
	return Array.from({ length: rest.length + 1 }, (_, at) => fillings(others, rest.slice(at)).map((later) => at === 0 ? later : [rest.slice(0, at), ...later])).flat();
}
const MANY_GAPS = /(\0{3})\0+/g;
const spellingsAmong = require_main.memoizeWeakly((programs) => require_main.memoizeRecent((word) => {
	const literals = word.replace(MANY_GAPS, "$1").split(GAP);
	return programs.filter((name) => literals.length <= name.length + 1 && literals.every((literal) => name.includes(literal))).flatMap((name) => fillings(literals, name).map((pieces) => ({
		word,
		name,
		pieces
	}))).filter(({ name, pieces }) => !pieces.includes(name));
}));
function wayToRun(name, [first, ...rest], mention) {
	const [program, [next = ""]] = [baseProgram(first), rest];
	if (program !== name && !ONLY_GAPS.test(program)) return void 0;
	const showsStart = mention.test([name, ...rest].join(" "));
	if (program === name) return (next.startsWith("-") || next.includes(GAP)) && !showsStart ? "surely" : void 0;
	if (showsStart) return "surely";
	return next.includes(GAP) ? "if-assigned" : void 0;
}
const piecesOf = require_main.memoizeWeakly((text) => {
	const outline = withGaps(text.text);
	const words = require_main.unique(outline.match(WORD_WITH_GAP) ?? []);
	const commands = require_main.lazy(() => commandsIn$1(outline));
	const values = require_main.lazy(() => valuesIn(text.plain));
	const isProgram = (word) => commands().some(([first]) => baseProgram(first) === word);
	const mayBeName = require_main.memoize((word) => saysEnough(word) || isProgram(word));
	return {
		runs: require_main.memoize((mention) => require_main.memoize((name) => {
			const ways = commands().map((command) => wayToRun(name, command, mention));
			return {
				surely: ways.includes("surely"),
				ifAssigned: ways.includes("if-assigned")
			};
		})),
		spellings: require_main.memoize((programs) => words.flatMap(spellingsAmong(programs)).filter(({ word }) => mayBeName(word))),
		hasValue: require_main.memoize((piece) => text.plain.includes(piece) && values().has(piece))
	};
});
const assignmentOf = require_main.memoize((name) => new RegExp(String.raw`[=:] ?\[?${name}\s*([;,\]]|$)`, "m"));
function mayPieceTogether(texts, { programs, mention }) {
	const scripts = texts.filter(({ language }) => !language);
	const all = scripts.map(piecesOf);
	const isValue = require_main.memoize((piece) => all.some(({ hasValue }) => hasValue(piece)));
	const isAssigned = (name) => scripts.some((text) => text.matches(assignmentOf(name)));
	const isRun = (name) => {
		const ways = isValue(name) && !mention.test(name) ? all.map(({ runs }) => runs(mention)(name)) : [];
		return ways.some(({ surely }) => surely) || ways.some(({ ifAssigned }) => ifAssigned) && isAssigned(name);
	};
	return all.some(({ spellings }) => spellings(programs).some(({ pieces }) => pieces.every(isValue))) || programs.some(isRun);
}
const WRITTEN_WORD = new RegExp(String.raw`(?<![\w-])[\w-]*(?:${FILLED_LATER.source}|["'])(?:${FILLED_LATER.source}|[\w"'-])*`, "g");
const ONE_PIECE = /^["']*(\$\w+|[\w-]*|\$\{\w+\})["']*$/;
function withNamesJoined(script, programs) {
	const values = require_main.lazy(() => valuesIn(plainText(script)));
	return script.replace(WRITTEN_WORD, (written) => {
		if (ONE_PIECE.test(written)) return written;
		const word = written.replace(FILLED_LATER, GAP).replace(/["']/g, "");
		const spelling = spellingsAmong(programs)(word).find(({ pieces }) => pieces.every((piece) => values().has(piece)));
		if (!spelling || written.includes(spelling.name)) return written;
		return ["\"", "'"].filter((quote) => written.split(quote).length % 2 === 0).join("") + spelling.name;
	});
}

// src/reach/prefilter/signs.ts
const startsIn = require_main.memoizeWeakly((closure) => require_main.memoize((names) => mayMention(closure, names.mentionHint ?? names.mention) && mayMention(closure, names.mention) || mayPieceTogether(closure.texts, names)));
const mayStart = (closure, names) => startsIn(closure)(names);
const provides = ({ texts }, vendors) => texts.some((text) => !text.language && vendors.some(({ provision }) => text.matches(provision)));

// src/load/commands.ts
const keyInText = require_main.memoizeWeakly(({ source }) => new RegExp(`(${source})["']?\\s*[:=]|^\\s*\\?\\s`, "im"));
const settingsIn = (text) => /^\uFEFF?---.*?\n---/s.exec(text)?.[0] ?? text;
const holdersOf = require_main.memoizeWeakly((key) => require_main.memoizeWeakly((content) => "text" in content && keyInText(key).test(withoutEscapes(settingsIn(content.text)))));
const mayHoldCommand = (content, key) => holdersOf(key)(content);
function stringsIn(data) {
	if (typeof data === "string") return [data];
	return typeof data === "object" && data !== null ? Object.values(data).flatMap(stringsIn) : [];
}
function commandsIn(data, commandKey, depth = 0) {
	require_review_guard.enforce("nesting", depth);
	if (typeof data !== "object" || data === null) return [];
	const members = Object.entries(data);
	const isCommand = ([key, value]) => commandKey.test(key) && typeof [value].flat()[0] === "string";
	const lineOf = (...values) => stringsIn(values).join(" ");
	return members.flatMap((member) => isCommand(member) ? [
		lineOf(require_review_guard.at(data, "env"), require_review_guard.at(data, "environment")),
		lineOf(require_review_guard.at(data, "cwd")),
		lineOf(member[1], require_review_guard.at(data, "args"))
	].join("\n") : commandsIn(member[1], commandKey, depth + 1));
}
const commandText = (root, command) => new Text(require_git_guard.joinPath(root, "command"), command, true);
const commandTexts = require_main.memoizeWeakly(({ text }) => require_main.memoize((key) => require_main.memoize((root) => {
	const data = require_review_guard.jsonIn(text);
	const whole = () => [settingsIn(text)];
	return (data === void 0 ? whole() : require_git_guard.withinLimits(() => commandsIn(data, key), whole)).map((command) => commandText(root, command));
})));
function commandsOf(content, root, key, { name, format }) {
	if (!("text" in content)) return [];
	return [...!(format.syntax === "text" && format.commandsIn) && mayHoldCommand(content, key) ? commandTexts(content)(key)(root) : [], ...(format.commandsIn?.(name, content.text) ?? []).map((line) => commandText(root, line))];
}

// src/tree/walk.ts
function walk(tree, start, isSkipped) {
	const found = [];
	let behindLinks = 0;
	const visit = (path, target, entered) => {
		if (target.kind === "file" || target.kind === "unseen") found.push({
			path,
			target
		});
		if (target.kind !== "folder" || entered.includes(target.path)) return;
		for (const real of tree.under(target.path)) {
			if (entered.length > 0) require_review_guard.enforce("linkedFiles", ++behindLinks);
			if (entered.length === 0 && isSkipped(real) && !tree.links.includes(real)) continue;
			const entry = tree.entry(real);
			const isPlain = entry && (entry.kind === "file" || entry.kind === "executable");
			const inner = require_git_guard.joinPath(path, target.path === "" ? real : real.slice(target.path.length + 1));
			if (isPlain) found.push({
				path: inner,
				target: {
					kind: "file",
					path: real,
					entry
				}
			});
			else visit(inner, tree.resolve(real), [...entered, target.path]);
		}
	};
	visit(start, tree.resolve(start), []);
	return found;
}

// src/load/layout.ts
const entriesOf = require_main.memoizeWeakly((formats) => Object.entries(formats));
const formatOf = ({ formats }, name) => entriesOf(formats).find(([, { path }]) => path.test(name));
const hasFormat = (layout, path, text) => require_git_guard.foldersUpFrom(require_git_guard.folderOf(path)).some((root) => {
	const [, format] = formatOf(layout, require_git_guard.pathFrom(root, path)) ?? [];
	return format && (text === void 0 || (format.countsIf?.test(text) ?? true));
});
const isMentionedIn = ({ mentionHint, mention }, text) => mentionHint.test(text) && mention.test(text);

// src/load/discover.ts
const nothingFound = (vendor, root) => ({
	vendor,
	root,
	files: [],
	strays: [],
	doubts: [],
	furtherPlaces: []
});
function isLinkItself(tree, path) {
	return tree.entry(require_git_guard.joinPath(tree.resolve(require_git_guard.folderOf(path)).path, require_git_guard.baseName(path)))?.kind === "link";
}
const doubtAboutUnseen = (name, target, mayApply) => ({
	path: name,
	content: target.id,
	mayApply,
	reason: target.reason,
	origin: require_review_guard.fileOrigin(target.path)
});
function discoverWorkspace(tree, vendor, root, marked, sight) {
	const { layout } = vendor;
	const workspace = nothingFound(vendor, root);
	const engines = sight.enginesOf(vendor);
	const isInOtherCase = (name) => {
		const lower = name.toLowerCase();
		return lower !== name && layout.places.some((place) => !name.startsWith(place) && lower.startsWith(place));
	};
	const scattered = marked.filter((path) => {
		const name = require_git_guard.pathFrom(root, path);
		return layout.scattered.test(name) || isInOtherCase(name);
	});
	const seen = /* @__PURE__ */ new Set();
	const take = ({ path, target }) => {
		const name = require_git_guard.pathFrom(root, path);
		if (seen.has(name) || sight.isIgnored(path)) return;
		seen.add(name);
		const [kind, format] = formatOf(layout, name) ?? [];
		if (format?.engine !== void 0 && !engines.includes(format.engine)) workspace.strays.push({
			name,
			path,
			skipped: "engine"
		});
		else if (target.kind === "unseen") {
			const mayApply = format !== void 0 || layout.readFolders.test(name);
			if (!mayApply && tree.entry(target.path)?.kind === "submodule") return;
			workspace.doubts.push(doubtAboutUnseen(name, target, mayApply));
		} else if (kind === void 0 || !format) workspace.strays.push({
			name,
			path: target.path
		});
		else if (format.skipsLinks && isLinkItself(tree, path)) workspace.strays.push({
			name,
			path,
			skipped: "link"
		});
		else workspace.files.push({
			kind,
			format,
			name,
			path: target.path
		});
	};
	for (const place of [...layout.places.map((name) => require_git_guard.joinPath(root, name)), ...scattered]) require_git_guard.withinLimits(() => walk(tree, place, (path) => layout.harmless.test(path)).forEach(take), (limit) => {
		const content = tree.under("").map((path) => tree.entry(path)?.id).join();
		workspace.doubts.push({
			path: require_git_guard.pathFrom(root, place),
			content,
			mayApply: true,
			reason: require_review_guard.pastLimit(limit),
			origin: require_review_guard.fileOrigin(place)
		});
	});
	return workspace;
}
function countsByText(tree, { format: { countsIf }, path }) {
	if (!countsIf) return true;
	const content = tree.content(path);
	return !("text" in content) || countsIf.test(withoutEscapes(content.text));
}
const mentionsIn = require_main.memoizeWeakly((mention) => require_main.memoizeWeakly((content) => "text" in content && mention.test(withoutEscapes(content.text))));
async function addBroughtFiles(tree, workspace, sight) {
	const { vendor, root, files } = workspace;
	const { brings, formats } = vendor.layout;
	const mayBring = ({ name, path }) => brings !== void 0 && (brings.mention.test(name) || mentionsIn(brings.mention)(tree.content(path)));
	if (!brings || !files.some(mayBring)) return;
	const brought = await (await brings.load())(tree, root, files);
	workspace.furtherPlaces = brought.places;
	for (const { kind, path, plugin } of brought.files.filter((file) => !sight.isIgnored(file.path))) {
		const [format, name, target] = [
			formats[kind],
			require_git_guard.pathFrom(root, path),
			tree.resolve(path)
		];
		if (target.kind === "unseen") workspace.doubts.push(doubtAboutUnseen(name, target, true));
		else if (format && target.kind === "file" && !files.some((file) => file.path === target.path && file.kind === kind)) files.push({
			kind,
			format,
			name,
			path: target.path,
			plugin
		});
	}
	workspace.strays = workspace.strays.filter(({ name }) => !files.some((file) => file.plugin && file.name === name));
}
function discover(tree, vendor, sight) {
	const { marked, workspaceMark } = vendor.layout;
	const paths = tree.pathsMatching(marked).filter((path) => !path.startsWith(".") || !vendor.layout.harmless.test(path));
	const markedBelow = /* @__PURE__ */ new Map([["", [...paths]]]);
	for (const path of paths) for (const { index } of path.matchAll(workspaceMark)) markedBelow.set(path.slice(0, index), []);
	for (const path of markedBelow.size > 1 ? paths : []) for (const folder of require_git_guard.foldersUpFrom(require_git_guard.folderOf(path)).slice(0, -1)) markedBelow.get(folder)?.push(path);
	return [...markedBelow].filter(([root]) => root === "" || !sight.isIgnored(root)).map(([root, below]) => discoverWorkspace(tree, vendor, root, below, sight));
}

// src/load/survey.ts
const isWorkflowPath = (path) => /^\.github\/workflows\/[^/]+\.ya?ml$/s.test(path);
const workflowPathsIn = (tree) => tree.under(".github/workflows").filter(isWorkflowPath);
const linksWithin = require_main.memoizeWeakly((tree) => tree.links.flatMap((link) => tree.resolve(link).kind === "unseen" ? [] : [[link, tree.resolve(link).path]]));
function spellingsOf(tree, path) {
	const spellings = /* @__PURE__ */ new Set([path]);
	const links = linksWithin(tree);
	for (const spelling of spellings) {
		for (const [link, target] of links) if (spelling === target || require_git_guard.isInside(target, spelling) && !require_git_guard.isInside(link, spelling)) spellings.add(require_git_guard.joinPath(link, require_git_guard.pathFrom(target, spelling)));
		if (spellings.size > require_git_guard.LIMITS.linkHops + links.length) break;
	}
	return [...spellings];
}
const isVendorsPath = ({ vendors }, path) => vendors.some(({ layout }) => layout.marked.test(path) && !layout.harmless.test(path) || layout.instructions.includes(require_git_guard.baseName(path)));
function changeTo(path, base, head) {
	const differs = (name) => base.resolve(name).kind !== head.resolve(name).kind;
	return {
		path,
		comesOrGoes: differs(path) ? [path, ...require_git_guard.foldersUpFrom(require_git_guard.folderOf(path)).filter(differs)] : [],
		isEdit: head.keepsFile(base, path)
	};
}
const foldedText = require_main.memoizeWeakly(({ text }) => require_git_guard.foldCase(withoutEscapes(text)));
const wordsOfChange = require_main.memoizeWeakly(({ path, comesOrGoes }) => {
	const wordOf = (name) => wordOfPath(require_git_guard.baseName(name));
	return {
		own: wordOf(path),
		comesOrGoes: comesOrGoes.map(wordOf)
	};
});
function mayName(tree, { path: own, format }, change) {
	const content = tree.content(own);
	if (!("text" in content) || format.syntax === "text") return false;
	const text = foldedText(content);
	if (wordsOfChange(change).comesOrGoes.some((word) => text.includes(word))) return true;
	const { own: word } = wordsOfChange(change);
	return format.reads !== void 0 && text.includes(word) && (text.match(format.reads)?.join() ?? "").includes(word);
}
function workflowsIn(tree) {
	return workflowPathsIn(tree).flatMap((path) => {
		const content = tree.content(path);
		return "text" in content ? textOf(path, content) : [];
	});
}
const knownByShape$1 = require_main.memoizeWeakly(() => /* @__PURE__ */ new WeakMap());
function workspacesIn(tree, sight) {
	const known = knownByShape$1(sight);
	const found = known.get(tree.shape) ?? sight.vendors.flatMap((vendor) => discover(tree, vendor, sight));
	if (found.every(({ doubts }) => doubts.length === 0)) known.set(tree.shape, found);
	return found.map((workspace) => ({
		...workspace,
		doubts: [...workspace.doubts]
	}));
}
const vendorFiles = require_main.memoizeWeakly((sight) => require_main.memoizeWeakly(async (tree) => {
	const workspaces = workspacesIn(tree, sight);
	await tree.load([...workspaces.flatMap(({ files }) => files.map(({ path }) => path)), ...workflowPathsIn(tree)]);
	for (const workspace of workspaces) {
		workspace.files = workspace.files.filter((file) => countsByText(tree, file));
		await addBroughtFiles(tree, workspace, sight);
	}
	return workspaces;
}));
const loadVendorFiles = (tree, sight) => vendorFiles(sight)(tree);
function providingAmong(tree, { vendors }, workflows, behindAll) {
	const [prefilter, signs] = [prefilterOf(tree), vendors.map(({ layout }) => layout)];
	return (provides(behindAll, signs) ? workflows : []).filter((workflow) => {
		const closure = prefilter.closureOf(workflow, "scripts");
		return provides(closure, signs) && prefilter.startsSource(closure);
	});
}
const MOST_NAMED_OUTRIGHT = 50;
var Survey = class Survey {
	tree;
	workspaces;
	workflows;
	commands;
	depth;
	behindWorkflows;
	providing;
	#prefilter;
	constructor(tree, workspaces, workflows, commands, depth, behindWorkflows, providing) {
		this.tree = tree;
		this.workspaces = workspaces;
		this.workflows = workflows;
		this.commands = commands;
		this.depth = depth;
		this.behindWorkflows = behindWorkflows;
		this.providing = providing;
		this.#prefilter = prefilterOf(tree);
	}
	static async of(tree, sight, depth) {
		const workspaces = await loadVendorFiles(tree, sight);
		const workflows = depth === "none" ? [] : workflowsIn(tree).filter(({ path }) => !sight.isIgnored(path));
		const commands = workspaces.flatMap(({ vendor, root, files }) => files.flatMap((file) => commandsOf(tree.content(file.path), root, vendor.layout.commandKey, file)));
		const near = await prefilterOf(tree).closure(workflows, depth);
		const providing = require_main.lazy(() => providingAmong(tree, sight, workflows, near));
		const behind = depth === "helpers" && providing().length > 0 ? joined$1([near, await prefilterOf(tree).closure(providing(), "imports")]) : near;
		return new Survey(tree, workspaces, workflows, commands, depth, behind, providing);
	}
	get paths() {
		return this.workspaces.flatMap(({ files }) => files.map(({ path }) => path));
	}
	behindCommands = require_main.lazy(() => this.#prefilter.closure(this.commands, "all"));
	allWorkflows = require_main.lazy(() => workflowsIn(this.tree));
	startingWorkflows = require_main.memoize(({ layout }) => {
		if (!mayStart(this.behindWorkflows, layout)) return [];
		return this.workflows.filter((workflow) => mayStart(this.#behind(workflow), layout));
	});
	#behind = require_main.memoize((workflow) => {
		const isDeep = this.depth === "helpers" && this.providing().includes(workflow);
		return this.#prefilter.closureOf(workflow, isDeep ? "imports" : this.depth);
	});
	behindStarts = require_main.lazy(() => {
		const vendors = require_main.unique(this.workspaces.map(({ vendor }) => vendor));
		return joined$1(require_main.unique(vendors.flatMap(this.startingWorkflows)).map(this.#behind));
	});
	startsMayUse(path) {
		const mayUse = (closure) => closure.isPastLimit || closure.missing.length > 0 || closure.texts.some((text) => text.path === path) || this.#prefilter.uses(closure, path);
		return mayUse(this.behindWorkflows) && mayUse(this.behindStarts());
	}
	async leadsTo(paths) {
		if (paths.some((path) => this.startsMayUse(path))) return true;
		const commands = await this.behindCommands();
		return !commands.isPastLimit && paths.some((path) => this.#prefilter.uses(commands, path));
	}
	async commandsUse(paths) {
		const closure = await this.#prefilter.closure(this.commands, "all", true);
		if (closure.paths.size <= MOST_NAMED_OUTRIGHT && paths.some((path) => closure.paths.has(path))) return true;
		return closure.isVague || paths.some((path) => this.#prefilter.uses(closure, path)) ? void 0 : false;
	}
	unreadScripts = require_main.lazy(() => [...this.behindWorkflows.paths].filter((path) => syntaxOfName(path) === "shell" && this.tree.isLoaded(path) && "problem" in this.tree.content(path)));
	jobsName(path) {
		return this.#prefilter.uses(this.behindWorkflows, path);
	}
	mayLeadFromCi(path) {
		return this.#prefilter.dependsOn(this.behindWorkflows, path);
	}
	mayAlterCi(path) {
		return spellingsOf(this.tree, path).some(isWorkflowPath) || this.mayLeadFromCi(path);
	}
	mayName(change) {
		return this.workspaces.some(({ vendor, files, furtherPlaces }) => furtherPlaces.some((place) => place === change.path || require_git_guard.isInside(place, change.path)) || vendor.layout.namesFiles && files.some((file) => mayName(this.tree, file, change)));
	}
};
const surveys = require_main.memoizeWeakly((sight) => require_main.memoizeWeakly((tree) => require_main.memoize((depth) => Survey.of(tree, sight, depth))));
const surveyOf = (tree, sight, depth = "helpers") => surveys(sight)(tree)(depth);

// src/load/scope.ts
const everyPath = () => true;
const noPath = () => false;
function standingAlone(tree, { vendor, files }, changes, ids, isChanged) {
	const agents = files.filter(({ format }) => format.role === "agent");
	const textOfAgent = ({ path }) => withoutEscapes(tree.loadedText(path));
	if (files.some(({ format }) => format.role === "names-agents") || !agents.map(textOfAgent).every(vendor.layout.startsNoAgent)) return [];
	const words = require_main.unique(ids.map(lastWordOf));
	const mayShareId = (file) => words.some((word) => holdsWord(file.name, word) || holdsWord(textOfAgent(file), word));
	return agents.filter((file) => !isChanged(file.path) && !mayHoldCommand(tree.content(file.path), vendor.layout.commandKey) && !mayShareId(file)).filter((file) => !changes.some((change) => mayName(tree, file, change))).map(({ path }) => path);
}
const MOST_CHANGES = 20;
async function isLocal(survey, changedPaths) {
	const { tree, workspaces } = survey;
	const roles = new Map(workspaces.flatMap(({ files }) => files.map(({ path, format }) => [path, format.role])));
	const others = changedPaths.filter((path) => roles.get(path) !== "agent");
	if (others.some((path) => roles.has(path) || tree.links.includes(path))) return false;
	const vendors = require_main.unique(workspaces.map(({ vendor }) => vendor));
	const commands = await survey.behindCommands();
	if (commands.isVague || vendors.some(({ layout }) => mayStart(commands, layout))) return false;
	return !await survey.leadsTo(others.flatMap((path) => spellingsOf(tree, path)));
}
async function agentsToLeaveOut(surveys, changedPaths, idsOf) {
	const [base, head] = surveys;
	const changed = new Set(changedPaths);
	if (head.workspaces.flatMap(({ files }) => files.filter(({ path, format }) => format.role === "agent" && !changed.has(path))).length === 0 || changed.size > MOST_CHANGES) return noPath;
	if (!await isLocal(base, changedPaths) || !await isLocal(head, changedPaths)) return noPath;
	const ids = await idsOf();
	if (!ids) return noPath;
	const changes = changedPaths.flatMap((path) => spellingsOf(head.tree, path)).map((path) => changeTo(path, base.tree, head.tree));
	const needed = /* @__PURE__ */ new Set();
	const hadParent = ({ vendor, files }) => files.some(({ path, format }) => changed.has(path) && format.role === "agent" && !vendor.layout.startsNoAgent(withoutEscapes(base.tree.loadedText(path))));
	for (const workspace of base.workspaces.filter(hadParent)) for (const { path } of workspace.files) needed.add(path);
	for (const workspace of head.workspaces) {
		const alone = new Set(standingAlone(head.tree, workspace, changes, ids, (path) => changed.has(path)));
		for (const { path } of workspace.files) if (!alone.has(path)) needed.add(path);
	}
	return (path) => !needed.has(path) && !changed.has(path);
}

// src/wording/capabilities.ts
const CAPABILITY_WORDS = {
	shell: {
		verb: "run",
		object: "commands",
		action: "",
		gerund: "running",
		everything: "any command",
		heading: "Commands",
		trial: {
			label: "run",
			example: "git push"
		}
	},
	fs_write: {
		verb: "write",
		object: "files",
		action: "write",
		gerund: "writing",
		everything: "any file on the machine",
		heading: "Files to write",
		trial: {
			label: "write",
			example: "src/app.ts"
		}
	},
	fs_read: {
		verb: "read",
		object: "files",
		action: "read",
		gerund: "reading",
		everything: "any file on the machine",
		heading: "Files to read",
		trial: {
			label: "read",
			example: ".env"
		}
	},
	web_fetch: {
		verb: "fetch",
		object: "URLs",
		action: "fetch",
		gerund: "fetching",
		everything: "any URL",
		heading: "The web",
		trial: {
			label: "fetch",
			example: "https://example.com/"
		}
	},
	mcp: {
		verb: "call",
		object: "MCP tools",
		action: "call",
		gerund: "calling",
		everything: "any tool",
		heading: "MCP tools",
		trial: {
			label: "call",
			example: "server/tool"
		}
	},
	subagent: {
		verb: "start",
		object: "agents",
		action: "start",
		gerund: "starting",
		everything: "any agent",
		ability: "start other agents",
		heading: "Agents to start",
		trial: {
			label: "start",
			example: "planner"
		}
	},
	aws: {
		verb: "make",
		object: "AWS calls",
		action: "aws",
		gerund: "calling",
		everything: "any call",
		ability: "call AWS",
		heading: "AWS",
		trial: {
			label: "call AWS",
			example: "s3:ls"
		}
	},
	web_search: {
		verb: "search the web",
		action: "web_search",
		everything: "any search",
		trial: {
			label: "search the web",
			example: "*"
		}
	},
	grep: {
		verb: "search",
		object: "files",
		action: "grep",
		heading: "Folders to search",
		trial: {
			label: "grep",
			example: "src"
		}
	},
	glob: {
		verb: "list",
		object: "files",
		action: "list",
		heading: "Folders to list",
		trial: {
			label: "list",
			example: "src"
		}
	},
	skill: {
		verb: "use",
		object: "skills",
		action: "use the skill",
		trial: {
			label: "use the skill",
			example: "release"
		}
	},
	power: {
		verb: "use",
		object: "powers",
		action: "use the power",
		trial: {
			label: "use the power",
			example: "stripe"
		}
	},
	sandbox_network: {
		verb: "reach",
		object: "hosts from the sandbox",
		action: "reach",
		trial: {
			label: "reach the host",
			example: "example.com"
		}
	},
	code_edit: {
		verb: "edit",
		object: "files with the code tool",
		action: "edit"
	},
	code_search: {
		verb: "read",
		object: "files with the code tool",
		action: "read"
	},
	context: {
		verb: "use",
		object: "knowledge bases",
		action: "use the knowledge base"
	},
	diagnostics: {
		verb: "read diagnostics",
		action: "diagnostics"
	},
	workflow: {
		verb: "run",
		object: "workflows",
		action: "run the workflow"
	},
	sessions: {
		verb: "use",
		object: "sessions",
		action: "use the session"
	},
	iam: {
		verb: "make",
		object: "AWS requests",
		action: ""
	}
};

// src/wording/terms.ts
const DECISION_WORDS = {
	absent: "no such tool",
	deny: "denied",
	forcedAsk: "always asks",
	ask: "asks",
	evaluate: "a model decides",
	allow: "allowed"
};
const STANDINGS = {
	...DECISION_WORDS,
	on: "on",
	off: "off",
	unset: "unset",
	listed: "listed",
	unlisted: "not listed",
	empty: "empty",
	"not-run": "not run",
	runs: "runs by itself",
	unused: "not used",
	connects: "connects by itself",
	checks: "checks tool calls",
	"old-settings": "old settings",
	"new-settings": "new settings",
	loaded: "loaded"
};
const standingText = (standing) => typeof standing === "string" ? STANDINGS[standing] : require_git_guard.code(standing.text);
const isRewritten = ({ capability, shift }) => (capability === "command" || capability === "server") && typeof shift[0] !== "string";
function shiftOf(example) {
	const [before, after] = example.shift;
	if (typeof before === "string" || typeof after === "string") return [standingText(before), standingText(after)];
	return require_git_guard.quotedApart(before.text, after.text);
}
function doing(capability, amount) {
	const { verb, object } = CAPABILITY_WORDS[capability];
	return object === void 0 ? verb : `${verb} ${amount ? `${amount} ` : ""}${object}`;
}
const BARE_TOPICS = [
	"command",
	"server",
	"setting"
];
function wordBefore(topic) {
	if (require_review_guard.isCapability(topic)) return CAPABILITY_WORDS[topic].action;
	return BARE_TOPICS.includes(topic) ? "" : topic;
}
function actionOf({ capability, resource }) {
	if ((resource === "*" || resource === "example" && capability !== "shell") && require_review_guard.isCapability(capability)) return doing(capability);
	return `${wordBefore(capability)} ${require_git_guard.code(resource)}`.trimStart();
}
function conditionText(decision) {
	if (decision === "allow") return "without asking";
	return decision === "evaluate" ? "if a model agrees" : "after asking";
}
const RISK_WORDS = {
	anyCommand: "run any command",
	anyProgram: "run any program",
	destroy: "destroy data",
	publish: "publish or deploy",
	printSecrets: "print secrets",
	sendByCommand: "send data to any host",
	throughOptions: "start other programs through a tool",
	cloudIdentity: "create cloud credentials or roles",
	cloudSecrets: "read cloud secrets",
	writeAnywhere: "write anywhere",
	writeStartup: "write files that run by themselves",
	writeWorkflows: "rewrite CI workflows",
	writeConfiguration: "rewrite agents' configuration",
	writeCommandCode: "rewrite the code of a hook or a server",
	writeAgentSettings: "rewrite another agent tool's configuration",
	readSecrets: "read secrets",
	fetchAnyHost: "send data to any host",
	reachAnyHost: "reach any host from the sandbox",
	anyServerTool: "call any tool of an MCP server",
	destroyByTool: "call MCP tools that destroy or publish",
	runByTool: "call MCP tools that run code or queries",
	writeByTool: "call MCP tools that write or send",
	awsIdentity: "create AWS credentials or roles",
	awsDestroy: "destroy AWS resources",
	awsSecrets: "read AWS secrets",
	iamAdminister: "do anything in AWS",
	iamEscalate: "take more rights in AWS",
	iamHarm: "read secrets or destroy resources in AWS"
};
function labelOfSource(source, preposition = "in") {
	const { key, pattern } = source;
	const entry = pattern === void 0 ? "an entry" : require_git_guard.code(pattern);
	switch (source.kind) {
		case "setting":
		case "read-only":
		case "sandbox": return require_git_guard.code(pattern === void 0 ? key : `${key}: ${pattern}`);
		case "broken-deny": return `${entry} ${preposition} ${require_git_guard.code(key)}, which is invalid and so refuses everything`;
		case "rule":
		case "exception": {
			const rule = `the ${require_git_guard.code(`${source.effect} ${source.capability}`)} rule`;
			if (source.kind === "exception") return `${entry} ${preposition} ${require_git_guard.code(key)} of ${rule}`;
			return pattern === void 0 ? `${rule} for everything` : `${entry} ${preposition} ${rule}`;
		}
		case "statement": {
			const where = source.resources.length > 0 ? ` on ${require_git_guard.codes(source.resources, 2)}` : "";
			return `the ${require_git_guard.code(source.effect)} of ${pattern === void 0 ? "all other actions" : entry}${where}`;
		}
		default: return `${entry} ${preposition} ${require_git_guard.code(key)}`;
	}
}
const LAUNCH_NOUNS = {
	guard: "blocking hook",
	ownGuard: "guard",
	hook: "hook",
	mcp_server: "MCP server",
	language_server: "language server",
	watch: "watch",
	plugin: "plugin"
};
const guardNoun = (isOwn) => LAUNCH_NOUNS[isOwn ? "ownGuard" : "guard"];
const launchNoun = ({ topic, guard, isOwnGuard }) => guard ? guardNoun(isOwnGuard) : LAUNCH_NOUNS[topic];
function launchTitle(launch) {
	if (launch.name === "") return `a ${launchNoun(launch)}`;
	return `the ${launchNoun(launch)} ${launch.topic === "language_server" ? "for " : ""}${require_git_guard.code(launch.name)}`;
}
const agentText = (id, vendorTitle) => id === void 0 ? `${vendorTitle}'s default agent` : require_git_guard.code(id);
function runTitle(place) {
	if (place.kind === "hook") return `${launchTitle(place.launch)}${place.owner === void 0 ? "" : ` of ${require_git_guard.code(place.owner)}`}`;
	if (place.kind === "file") return require_git_guard.code(place.path);
	const [noun, name] = place.kind === "job" ? ["job", place.job] : ["step", place.step];
	return `${name === "" ? "" : `the ${noun} ${require_git_guard.code(name)} in `}${require_git_guard.code(require_git_guard.baseName(place.workflow))}`;
}
function startersText({ events, openEvents }) {
	if (openEvents.length > 0) return `Anyone can start it, by ${require_git_guard.codes(openEvents, 3, "or")}.`;
	return events.length > 0 ? `It starts on ${require_git_guard.codes(events, 3)}.` : "";
}
const throughTool = (way) => way === void 0 ? "" : ` through the ${require_git_guard.code(way.replace(/_.*/, ""))} tool`;

// src/syntax/masked-source.ts
const PRIVATE_KEY = /^(env|header|oauth$|secret|credential|var(iable)?s$)/i;
const UP_TO_KEY = /^[\s\uFEFF{[,/#*-]*["']?[\w.$@/-]+["']?\s*(?::(?=[\s"'[{]|$)|=)/;
const pastKeys = (text, [from, to]) => [...text.slice(from, to).matchAll(/[^\r\n]+/g)].map(({ 0: line, index }) => [from + index + (UP_TO_KEY.exec(line)?.[0].length ?? 0), from + index + line.length]);
const isScalar = ({ value }) => typeof value !== "object";
function privateValues(node, isPrivate = false) {
	const isHidden = isPrivate || node.parent?.isObject === true && PRIVATE_KEY.test(node.name);
	if (isScalar(node)) {
		const isNamed = typeof node.value !== "boolean" && require_git_guard.isSecretName(node.field);
		return isHidden || isNamed || require_git_guard.redact(node.text) !== node.text ? [node] : [];
	}
	const words = [node.parent?.get("command")?.text ?? "", ...node.items.map(({ spelling }) => spelling)];
	const shown = node.key === "args" || node.key === "command" ? require_git_guard.redactWords(words) : words;
	return node.children.flatMap((child, at) => privateValues(child, isHidden || shown[at + 1] !== words[at + 1]));
}
function ownSpans(node) {
	const key = [node.keyStart, node.keyEnd];
	if (node.alias) return [key, node.alias];
	return node.children.length === 0 && !require_review_guard.isBracketed(node) ? [key, [node.start, node.end]] : [key];
}
const COMMENT = /(?:#|\/\/).*|\/\*[^]*?\*\//dg;
function commentsIn({ root, file: { text }, end = text.length }) {
	const taken = (root?.descendants() ?? []).flatMap(ownSpans).sort((a, b) => a[0] - b[0]);
	taken.push([end, end]);
	const comments = [];
	let from = 0;
	for (const [start, stop] of taken) {
		if (start > from) comments.push(...require_git_guard.shifted(require_git_guard.spansOf(text.slice(from, start), COMMENT), from));
		from = Math.max(from, stop);
	}
	return comments;
}
function hiddenInDocument(document) {
	const { root, error, file, end = file.text.length } = document;
	if (error || !root) return pastKeys(file.text, [0, end]);
	return [...privateValues(root).map(({ start, end: stop }) => [start, stop]), ...commentsIn(document).flatMap((comment) => /[:="]/.test(file.text.slice(...comment)) ? pastKeys(file.text, comment) : [])];
}
function maskedSource(text, document) {
	const units = text.split("");
	const inDocument = document ? hiddenInDocument(document) : [];
	for (const [start, end] of [...inDocument, ...require_git_guard.hiddenSpans(text)]) for (let at = start; at < end; at++) if (!"\" \r\n".includes(units[at] ?? "")) units[at] = "*";
	return units.join("");
}

// src/policy/kinds.ts
function kindsOfDifference(what) {
	switch (what.kind) {
		case "climb":
		case "fall":
		case "incomparable":
		case "agent-removed":
		case "agent-unread":
		case "resource":
		case "resource-incomparable": return ["grant"];
		case "falls-back":
		case "default-agent": return what.gains.some((gain) => kindsOfDifference(gain)[0] !== "grant") ? [
			"grant",
			"protection",
			"command"
		] : ["grant"];
		case "started":
		case "stopped":
		case "cut-short":
		case "tightened": return ["command"];
		case "runner-settings": return what.decidesCalls ? ["protection", "command"] : ["command"];
		case "launch-changed":
		case "pinned":
		case "pin-moved": return what.launch.guard ? ["protection", "command"] : ["command"];
		case "firing": return [
			"more",
			"less",
			"confirmed",
			"unconfirmed"
		].includes(what.how) ? ["command"] : ["protection"];
		case "matcher-incomparable": return what.guard ? ["protection"] : ["command"];
		case "guarded":
		case "guard-lost":
		case "run-sandbox": return ["protection"];
		case "script": return what.decidesCalls ? ["protection"] : ["script"];
		case "switch": return what.isProtection ? ["protection"] : ["grant"];
		case "run-exposed":
		case "run-less-exposed":
		case "run-removed":
		case "run-unresolved": return ["run"];
		default: return [];
	}
}
function kindsOf({ what, audience }) {
	if (audience?.kind === "hidden-files") return ["protection"];
	const kinds = kindsOfDifference(what);
	return audience?.kind === "run" ? ["run", ...kinds.filter((kind) => kind === "protection")] : kinds;
}
const thresholdOf = (policy, kind, given) => require_review_policy.strictest((kind && policy.kinds[kind]?.failOn) ?? policy.failOn, given);
const approversOf = (policy, kind) => (kind && policy.kinds[kind]?.approvers) ?? policy.approvers;

// src/policy/verdict.ts
const concernsTheGate = ({ capability }) => capability === "policy" || capability === "gate";
function blockingKinds(change, policy, given) {
	const { direction, severity, approved } = change;
	if (approved || direction === "narrower" || isListed(change)) return [];
	const kinds = kindsOf(change);
	if (kinds.length === 0) return [void 0, ...require_review_guard.CHANGE_KINDS].every((kind) => thresholdOf(policy, kind, given) === "never") ? [] : [void 0];
	const weight = require_review_policy.THRESHOLDS.indexOf(direction === "unknown" ? "critical" : severity ?? "critical");
	return kinds.filter((kind) => weight >= require_review_policy.THRESHOLDS.indexOf(thresholdOf(policy, kind, given)));
}
const findingBlocks = (finding, failOn) => failOn !== "never" && finding.level === "error" && finding.introduced && !finding.approved;

// src/review/approval.ts
const approvalRulesOf = (policy, kind) => ({
	approvers: approversOf(policy, kind),
	selfApproval: policy.selfApproval
});
const kindOfFinding = ({ aboutGrants }) => aboutGrants ? "grant" : void 0;

// src/review/report.ts
function withVerdict(report) {
	const { changes, findings } = report;
	return {
		...report,
		direction: worstDirection(changes),
		risk: require_review_policy.SEVERITIES.findLast((severity) => changes.some((change) => change.severity === severity)) ?? "none",
		blocked: [...changes, ...findings].some(({ blocking }) => blocking)
	};
}
function buildReport(evidence, { policy, options }, failOn = require_review_policy.strictest(policy.failOn, options.failOn)) {
	const owner = options.isOrganisations ? "organisation" : "repository";
	const judged = (item, kinds) => Object.assign({}, item, {
		blocking: kinds.length > 0,
		holds: kinds.map((kind) => ({
			owner,
			kind: kind && policy.kinds[kind]?.approvers && kind,
			rules: approvalRulesOf(policy, kind)
		}))
	});
	return withVerdict({
		...evidence,
		failOn,
		run: null,
		organisationPolicy: null,
		changes: evidence.changes.map((change) => judged(change, blockingKinds(change, policy, options.failOn))),
		findings: evidence.findings.filter(({ waiver }) => !waiver).map((finding) => judged(finding, findingBlocks(finding, failOn) ? [kindOfFinding(finding)] : [])),
		waived: evidence.findings.filter(({ waiver }) => waiver)
	});
}
const ownersOf = (holds) => require_main.unique(holds.map(({ owner }) => owner));
const holdsIn = ({ changes, findings }) => [...changes, ...findings].flatMap(({ holds }) => holds);

// src/report/wording/limits.ts
const LIMIT_UNITS = {
	fileBytes: "bytes in a file",
	nesting: "levels of nesting",
	aliases: "YAML aliases",
	values: "values in a file",
	patternLength: "characters in a pattern",
	patternStates: "states in a pattern",
	patternEdges: "transitions in a pattern",
	listStates: "states in the patterns of one list",
	rules: "rules in a list",
	commandLength: "characters in a command",
	braceExpansion: "brace expansions in a pattern",
	linkHops: "symbolic links in a row",
	linkedFiles: "paths behind linked folders",
	searchSteps: "steps in one search",
	runSteps: "search steps in one run",
	commitBytes: "bytes read from one commit",
	searchedFiles: "changed scripts and source files",
	searchedBytes: "bytes of changed scripts and source files",
	runTokens: "tokens of JSON and YAML in one run",
	codeSteps: "tokens of scripts and CI workflows in one run",
	commitSteps: "steps through the code behind all commands of one commit",
	traceSteps: "steps through the code behind one command",
	importedBytes: "bytes that one command imports",
	importedFiles: "files that one command imports",
	runFindings: "findings in one run",
	runStates: "states in all patterns of one run"
};
const limitText = (limit) => `past the limit of ${String(require_git_guard.LIMITS[limit]).replace(/\B(?=(\d{3})+$)/g, ",")} ${LIMIT_UNITS[limit]}`;

// src/report/wording/patterns.ts
const FAULTS = {
	"named-class": "it holds a named class",
	"backward-range": "a range runs backwards",
	"open-class": "a `[` is never closed",
	"last-backslash": "it ends in a backslash",
	"leading-mark": "a leading `!` or `#` has no documented meaning",
	"extended-glob": "extended globs have no documented meaning",
	"wide-class": "a class holds more than ASCII",
	"open-brace": "a `{` is never closed",
	"stray-brace": "nested or stray braces depend on the version of Kiro",
	"cut-short": "it ends too soon",
	"bad-hex": "a hexadecimal escape names no character",
	"open-property": "a `\\p{` is never closed",
	property: "it names a Unicode property",
	"wide-escape": "a backslash stands before a character that has no escape",
	backreference: "backreferences are not supported",
	"class-in-range": "a range starts or ends with a class",
	"stray-parenthesis": "a `)` closes nothing",
	"bad-count": "a `{` does not start a count; write `\\{` for a brace",
	"backward-count": "a count runs backwards",
	"half-boundary": "it uses half a word boundary",
	"look-around": "look-ahead and look-behind are not supported",
	"repeated-group": "two groups have one name",
	"open-group": "a `(` is never closed",
	"unknown-flag": "`(?` is followed by no known flag",
	"rare-flag": "it uses the `x`, `R` or `-u` flag",
	variable: "it depends on an environment variable",
	"inner-star": "only `*.suffix` has a documented meaning",
	"brace-contents": "whether a brace covers the contents of a folder is not documented",
	"lone-star": "beside other patterns, `*` may mean everything",
	"not-a-regex": "it is not a valid regex",
	unportable: "it uses syntax that differs between regex engines",
	"leading-negation": "a leading `!` has no documented meaning",
	"no-escape": (letter) => `\`\\${letter}\` is not an escape`,
	"repeats-nothing": (symbol) => `a \`${symbol}\` repeats nothing`
};
function patternFaultText(fault, character = "") {
	const words = FAULTS[fault];
	return typeof words === "string" ? words : words(character);
}

// src/report/wording/core.ts
const JSON_ERRORS = {
	InvalidSymbol: "this is not JSON; text and keys need straight double quotes",
	InvalidNumberFormat: "this is not a number",
	PropertyNameExpected: "a key in double quotes is missing here",
	ValueExpected: "a value is missing here",
	ColonExpected: "a colon is missing here",
	CommaExpected: "a comma is missing before this",
	CloseBraceExpected: "a closing `}` is missing",
	CloseBracketExpected: "a closing `]` is missing",
	EndOfFileExpected: "there is more text after the end of the JSON",
	UnexpectedEndOfComment: "a comment is never closed",
	UnexpectedEndOfString: "a string is not closed on its line; write a line break as `\\n`",
	InvalidEscapeCharacter: "a backslash in a string must be doubled, as in `\\\\s`",
	InvalidCharacter: "a string holds a raw tab or control character; write a tab as `\\t`"
};
const QUOTE_THE_GLOB = "YAML reads a leading `*` as an alias; put the pattern in quotes";
const YAML_ERRORS = {
	TAB_AS_INDENT: "YAML cannot be indented with tabs; use spaces",
	BLOCK_AS_IMPLICIT_KEY: "a value holds `: ` or is indented wrongly; put text with a colon in quotes",
	MULTIPLE_DOCS: "there is more than one YAML document",
	TAG_RESOLVE_FAILED: "YAML reads a leading `!` as a tag; put the value in quotes",
	BAD_ALIAS: QUOTE_THE_GLOB,
	BAD_SCALAR_START: "YAML lets no value start with `@`, `%` or a backtick; put the value in quotes",
	BAD_DQ_ESCAPE: "a backslash between double quotes must be doubled; or use single quotes",
	BAD_INDENT: "a line is indented wrongly, or a `[` or `{` is not closed",
	BLOCK_IN_FLOW: "a value inside `[ ]` or `{ }` holds `: ` or starts with `- `; put it in quotes",
	MISSING_CHAR: "a quote, a bracket, a comma or the colon after a key is missing",
	MULTILINE_IMPLICIT_KEY: "a key has no colon and space after it",
	UNEXPECTED_TOKEN: "YAML does not expect this here; if it is text, put the whole value in quotes"
};
const TYPE_NAMES = {
	array: "a list",
	object: "an object",
	string: "text",
	boolean: "`true` or `false`",
	integer: "a whole number",
	number: "a number"
};
const valueOfType = (type) => TYPE_NAMES[type] ?? "empty";
const fieldText = (field) => !field ? "the file" : field.isEntry ? `an entry of ${require_git_guard.code(field.key)}` : require_git_guard.code(field.key);
const CORE_WORDS = {
	"json-error": (error) => JSON_ERRORS[error.code] ?? "this is not valid JSON",
	"yaml-error": (error) => YAML_ERRORS[error.code] ?? "this is not valid YAML",
	"toml-error": ({ message }) => `this is not valid TOML (${message.charAt(0).toLowerCase()}${message.slice(1)})`,
	"yaml-for-json": "this is YAML or Markdown, but the file must be JSON",
	comment: "there is a comment",
	"trailing-comma": "there is a trailing comma",
	"empty-file": "the file is empty",
	"empty-yaml": "there is nothing in it",
	"unquoted-glob": QUOTE_THE_GLOB,
	"open-front-matter": "the front matter has no closing `---`",
	"bare-carriage-return": "a line ends in a bare carriage return; save it with LF or CRLF line endings",
	"no-break-space": "a no-break space stands where a plain space must",
	"given-twice": ({ key }) => `${require_git_guard.code(key)} is given twice`,
	"wrong-type": ({ field, expected, actual }) => `${fieldText(field)} must be ${require_git_guard.listed(expected.flatMap((type) => TYPE_NAMES[type] ?? []), 1e400, "or")}, but it is ${valueOfType(actual)}`,
	"missing-key": ({ field, key }) => `${fieldText(field)} has no ${require_git_guard.code(key)}`,
	"unknown-key": ({ field, key }) => `${require_git_guard.code(key)} is not a known key${field ? ` of ${fieldText(field)}` : ""}`,
	"not-the-constant": ({ field, constant }) => `${fieldText(field)} must be ${require_git_guard.code(constant)}`,
	"not-a-choice": ({ field, actual, scalar }) => `${fieldText(field)} cannot be ${scalar === void 0 ? valueOfType(actual) : require_git_guard.code(scalar)}`,
	"too-small": ({ field, least }) => `${fieldText(field)} must be at least ${least}`,
	"empty-value": ({ field }) => `${fieldText(field)} is empty`,
	"invalid-value": ({ field }) => `${fieldText(field)} is not valid`,
	"did-you-mean": ({ name }) => `Did you mean ${require_git_guard.code(name)}?`,
	"choose-from": ({ choices }) => `Write ${require_git_guard.codes(choices, 8, "or")}.`,
	"schema-hint": ({ text }) => text,
	"not-utf8": "it is not UTF-8 text; save it as UTF-8",
	submodule: "it is a submodule, whose files are out of sight",
	"link-loop": () => `it is a loop, or ${limitText("linkHops")}`,
	"leaves-repository": ({ target }) => `it leads out of the repository, to ${require_git_guard.code(target)}`,
	"other-case": ({ path }) => `macOS and Windows take it for ${require_git_guard.code(path)}, since they ignore case`,
	"altered-at-checkout": ({ states }) => `\`.gitattributes\` gives it ${require_git_guard.codes(states)}, so a checkout may hold other text`,
	"through-link": ({ link, target }) => `A rule names ${require_git_guard.code(link)}, which is a link to ${require_git_guard.code(target)}.`,
	"missing-blob": "this copy of the repository lacks its content; `git fetch --refetch` brings it",
	"past-limit": ({ limit }) => `it is ${limitText(limit)}`,
	"pattern-past-limit": ({ limit }) => `a pattern is ${limitText(limit)}`,
	"search-past-limit": ({ limit }) => `the search is ${limitText(limit)}`,
	"pattern-fault": ({ fault, character }) => patternFaultText(fault, character),
	unprovable: ({ pattern, reason }, { say }) => `what ${require_git_guard.code(pattern)} matches cannot be proved: ${say(reason)}`,
	"shared-server": ({ path, isReplaced }) => isReplaced ? `Its own server replaces the one in ${require_git_guard.code(path)}, and with it that one's disabled tools.` : `It now gets a server of ${require_git_guard.code(path)}, with the tools that are approved there.`,
	"vendor-note": ({ text }) => text,
	"no-rule": (_, { vendor }) => `No rule covers it, so ${vendor} asks.`,
	"not-hidden": "No ignore file hides it.",
	"nobody-to-ask": (_, { vendor }) => `Nobody is there to ask, so ${vendor} refuses.`,
	"clients-differ": ({ vendor, key }) => `${require_git_guard.code(key)} is given twice, and ${vendor}'s clients differ on which counts`,
	"cannot-load": ({ vendor, reason }, { say }) => `${vendor} cannot load it, since ${say(reason)}`,
	"no-tool": "The agent has no tool for it.",
	"agent-unreadable": ({ path, reason }, { say }) => `${require_git_guard.code(path)} cannot be read: ${say(reason)}.`,
	"id-unsafe-in-hook": ({ id }) => `The id ${require_git_guard.code(id)} cannot stand in a hook's command. Give the agent a \`name\` with no quote, \`$\`, \`%\`, \`!\` or backslash.`,
	"cannot-edit": ({ path, keys }) => `Editing ${require_git_guard.code(keys.join("."))} in ${require_git_guard.code(path)} would change more than that, as when a YAML anchor shares a list. Write the list out first.`,
	"no-such-agent"({ id, known }, { say }) {
		const withVendor = known.find((other) => other.endsWith(`:${id}`));
		const meant = require_review_policy.didYouMean(withVendor ?? id, known);
		const others = known.length > 0 ? `The agents here are ${require_git_guard.codes(known, 10)}.` : "This workspace has none.";
		return `There is no agent ${require_git_guard.code(id)}. ${meant ? say(meant) : others}`;
	}
};

// src/report/wording/kiro.ts
const ENGINE_WORDS = {
	v2: "V2: Kiro CLI 2; V3 upgrades it",
	v3: "V3: Kiro CLI 3 and the IDE"
};
const NETWORK_MODES = {
	DEFAULT_BLOCKED: "only allowed hosts",
	COMMON_DEPENDENCIES: "common package and source hosts",
	DEFAULT_ALLOWED: "any host"
};
const EDITOR_LISTS = {
	trustedTools: (tool, isListed) => isListed ? `runs the tool ${tool} without asking` : `asks before it runs the tool ${tool}`,
	mcpApprovedEnvVars: (name, isListed) => isListed ? `gives MCP servers the variable ${name}` : `keeps the variable ${name} from MCP servers`,
	agentIgnoreFiles: (file, isListed) => `${isListed ? "hides" : "does not hide"} what ${file} lists`
};
const KIRO_WORDS = {
	"matcher-respelt": ({ matcher, name }) => `The hook's matcher ${require_git_guard.code(matcher)} is now ${require_git_guard.code(name)}, which both engines read alike.`,
	"matcher-for-v2": ({ matcher, name }) => `V3 calls the tool ${require_git_guard.code(matcher)} ${require_git_guard.code(name)}, so the hook with that matcher needs a twin to run there.`,
	"outside-apart": ({ patterns }) => `V3 is reported to drop a rule that names a path outside the workspace, so ${require_git_guard.codes(patterns)} may not hold there. Such a rule stands apart, and \`check\` reports it as \`dropped-rule\`. Copy it to each user's \`~/.kiro/settings/permissions.yaml\`, and then waive the finding.`,
	"hosts-are-wider": ({ hosts }) => `V3 allows a whole host or none of it. A \`web_fetch\` rule for ${require_git_guard.codes(hosts)} would spare the prompts, but is a widening.`,
	"no-aws-tool": "V3 has no AWS tool. There the agent needs `aws` commands in the shell, or an MCP server.",
	"no-regex-for-glob": "one of its patterns negates or is an extended glob, which a matcher cannot say",
	"keys-kept-aside": ({ keys }) => `What the new form has no place for is kept under \`legacy\`, which Kiro ignores: ${require_git_guard.codes(keys, 8)}.`,
	"labels-left-out": ({ keys }) => `The IDE's labels of the old file are left out: ${require_git_guard.codes(keys, 8)}.`,
	"name-taken": ({ path }) => `${require_git_guard.code(path)} exists already`,
	"reads-workspace": "Kiro reads the workspace without asking.",
	"read-only-aws": "Kiro runs read-only AWS calls without asking.",
	"screens-options": "Kiro screens out substitutions and options that start other programs.",
	"screens-pipes": "Kiro screens out a pipe into a shell, and a carriage return.",
	"screens-launchers": "Kiro asks about an option that starts another program, even where the command is allowed.",
	"unparsable-command": "Kiro cannot parse the command.",
	"no-such-server": "There is no such server.",
	"undeclared-server": "The agent has no such server.",
	"protects-settings": "Kiro never lets an agent write its settings.",
	"protects-path": "Kiro always asks before a write to this path.",
	"default-allow": "Kiro's default agent does this without asking.",
	"default-setup": "This is how Kiro's default agent is set up.",
	"built-in-setup": "This is how Kiro sets up this built-in agent.",
	"live-signed-out": "Kiro is signed out. Run `kiro-cli login`, and try again.",
	"live-unknown-method": ({ method }) => `This Kiro does not know ${require_git_guard.code(method)}. Only the V3 engine of CLI 2.7 or later can be asked.`,
	"live-error": ({ method, message }) => `Kiro answered ${require_git_guard.code(method)} with ${require_git_guard.code(message, 400)}.`,
	"live-not-loaded": ({ agent, message }) => `Kiro did not load ${require_git_guard.code(agent)}, so its default agent would have answered. It says ${require_git_guard.code(message, 400)}.`,
	"live-not-migrated": ({ agent }) => `${require_git_guard.code(agent)} has only V2 rules, and only the V3 engine can be asked. Run \`agent-fence migrate\` first.`,
	"as-intended": "The file has no `tools` yet. This holds once it lists the tools in `allowedTools`.",
	"classic-client": "This holds in Kiro's classic client.",
	"search-root": "Kiro tests only the folder that a search starts in, so a search of a parent reaches denied files.",
	"byte-order-mark": "the file starts with a byte-order mark",
	"save-without-bom": "Save it as UTF-8 without one.",
	"remove-it": "Remove it.",
	"tools-as-text": "in JSON, `tools` must be a list or `\"*\"`",
	"prompt-path": "The path starts at the folder of the agent file.",
	"no-front-matter": "it has no front matter",
	"legacy-folder": "Kiro reads `.amazonq/cli-agents` only while there is no `.kiro/agents`",
	"not-loaded": "it holds no agent",
	"fs-mode": "Kiro does not document what `fsMode` does",
	"dev-shell": "Kiro does not document all the commands in the preset `dev-shell`",
	synonyms: ({ key, other }) => `${require_git_guard.code(key)} and ${require_git_guard.code(other)} are one field, given twice`,
	"workflow-include": ({ path, isSteered }) => isSteered ? `it includes ${require_git_guard.code(path)}, whose inputs choose what its steps start` : `it includes ${require_git_guard.code(path)}, which is no workflow at the top of \`.kiro/workflows\`, so the agents and commands of its steps are not known`,
	"keep-key": ({ key }) => `Keep ${require_git_guard.code(key)}.`,
	"too-many-aliases": ({ most }) => `the front matter has more than ${most} aliases`,
	"reserved-id": ({ id }) => `the id ${require_git_guard.code(id)} is reserved`,
	"no-prompt-file": ({ prompt, isOutside }) => `the prompt file ${require_git_guard.code(prompt)} ${isOutside ? "lies outside the workspace" : "does not exist"}`,
	"where-installed": "where this file is installed",
	"in-the-editor": "in the IDE",
	"sandbox-on": "the sandbox is on",
	"starts-sandbox": "This turns Kiro's sandbox on for everyone. Commands that an agent runs then obey its file rules, and reach only common package and source hosts, so one that needs your own servers fails until a `sandbox_network` rule allows them.",
	"sandbox-off": ({ failure }, { say }) => `the sandbox is off${failure ? `, since ${say(failure)}` : ""}`,
	"sandbox-network": ({ mode }) => `sandboxed commands reach ${NETWORK_MODES[mode]}`,
	"sandbox-servers": ({ isInside }) => `local MCP servers run ${isInside ? "inside" : "outside"} the sandbox`,
	"no-ignore-file": "the IDE honours no ignore file",
	"editor-mode": ({ key, value }) => `${require_git_guard.code(key)} is ${value === void 0 ? "left to each user" : require_git_guard.code(value)}`,
	"editor-entry": ({ list, entry, isListed }) => `the IDE ${EDITOR_LISTS[list](require_git_guard.code(entry), isListed)}`
};

// src/report/wording/servers.ts
const NO_ENTRY = "can fit no entry of the approved servers";
const STILL = "needs approval even as an approved server";
function obstacleText(obstacle) {
	switch (obstacle.why) {
		case "unpinned": return `${NO_ENTRY} until it is pinned, as in ${require_git_guard.code(obstacle.example)}`;
		case "no-package": return `${NO_ENTRY}, since it is neither a URL nor a package that \`npx\`, \`uvx\`, \`docker run\` or the like starts`;
		case "wrapped": return `${NO_ENTRY} until its \`command\` is the plain name of its runner, such as \`npx\`, with no folder, shell or wrapper`;
		case "odd-url": return `${NO_ENTRY} until its address is a plain URL, with no user, variable, escape, fragment or \`..\``;
		case "field": return `${NO_ENTRY} while it sets ${require_git_guard.code(obstacle.name)}`;
		case "secret": return "is given what may be a secret, so the entry that would approve it is not shown. Pass secrets in variables";
		case "setting": return `builds ${require_git_guard.code(obstacle.name)} from something other than its own variable, so an entry must give it as \`NAME=VALUE\``;
		case "own-file": return `${STILL}, since it uses ${require_git_guard.code(obstacle.path)} of this repository`;
		case "runner-file": return `${STILL}, since ${require_git_guard.code(obstacle.path)} can change what its runner fetches or starts`;
		case "other-value": return `${STILL}, since the value of ${require_git_guard.code(obstacle.name)} changes`;
		case "unprompted": return `${STILL}, since its tools may run without asking`;
		case "other-name": return `${STILL}, since the denies or blocking hooks on the tools of ${require_git_guard.code(obstacle.name)} may not hold under another name`;
	}
}
const RANGES = {
	npm: "`>=1.2.0 <2`",
	python: "`>=1.2,<2`",
	image: "`>=1.2.0 <2`, or a digest"
};
const SERVER_WORDS = {
	"approves-server": ({ entry }) => `approves more servers, by the entry ${require_git_guard.code(entry)}`,
	"drops-server-list": "drops its list of servers, so that the organisation's wider one holds",
	"refuses-no-server": "no longer refuses the servers that it does not list",
	"server-obstacle": obstacleText,
	"server-entry-unclear": "an approved server needs either `package` or `url`",
	"server-key-misplaced": ({ key }) => `${require_git_guard.code(key)} goes with \`package\`, and not with \`url\``,
	"server-package-invalid": ({ name }) => `${require_git_guard.code(name)} is not the name of one package. It takes no wildcard, and a version goes in \`versions\``,
	"server-range-invalid": ({ versions, registry }) => `${require_git_guard.code(versions)} is no range of versions. Write one such as ${RANGES[registry]}`,
	"server-url-invalid": ({ url }) => `${require_git_guard.code(url)} is no glob of URLs. Write one such as \`https://*.example.com/mcp/**\`, with a fixed domain, one \`*\` in a name at most, and \`**\` only at the end`
};

// src/report/wording/policy.ts
const GATE_PARTS = {
	action: "its action",
	triggers: "its triggers",
	inputs: "its inputs",
	step: "its settings",
	"check-name": "its job's name",
	steps: "the other steps of its job",
	job: "its job's settings",
	inherited: "what its job takes from the workflow",
	files: "a script or a local action that its job runs",
	if: "its `if`",
	"job-if": "its job's `if`",
	needs: "the jobs that it waits for",
	continues: "its `continue-on-error`",
	"job-continues": "its job's `continue-on-error`"
};
const KIND_WORDS = {
	grant: "grants",
	protection: "protections",
	command: "hooks and servers",
	script: "scripts",
	run: "unattended runs"
};
const MOST_MISTAKES = 20;
const POLICY_WORDS = {
	"drops-vendors": ({ ids }) => `stops judging the files of ${require_git_guard.codes(ids, 7)}`,
	"drops-engine": ({ engine }) => `stops judging the ${engine} engine`,
	"raises-threshold": ({ from, to, of }) => `raises \`failOn\`${of ? ` for ${KIND_WORDS[of]}` : ""} from ${from} to ${to}`,
	"opens-approval": ({ of }) => `lets anyone with write access approve${of ? ` ${KIND_WORDS[of]}` : ""}`,
	"needs-no-role": "no longer requires a role",
	"adds-approvers": ({ logins, of }) => `lets ${require_git_guard.codes(logins)} approve${of ? ` ${KIND_WORDS[of]}` : ""}`,
	"allows-self-approval": ({ always }) => `lets ${always ? "authors" : "a lone maintainer"} approve their own changes`,
	"only-observes": "has the guard only observe",
	"raises-cap": ({ key, to }) => to === void 0 ? `drops the guard's ${require_git_guard.code(key)}` : `raises the guard's ${require_git_guard.code(key)} to ${to}`,
	"admits-tool": ({ tool }) => `has the guard let ${require_git_guard.code(tool)} through`,
	"denies-less": ({ capability, match }) => `no longer has the guard deny all of ${capability ?? "every action"}${match.length > 0 ? ` ${require_git_guard.codes(match)}` : ""} where it did`,
	"checks-less": ({ tool, argument }) => `lets ${require_git_guard.code(argument)} of ${require_git_guard.code(tool)} take more values`,
	"ignores-more": ({ glob }) => `ignores ${require_git_guard.code(glob)}`,
	"watches-less": ({ glob }) => `no longer watches all of ${require_git_guard.code(glob)}`,
	"quietens-rule": ({ rule, level }) => level === "off" ? `turns ${require_git_guard.code(rule)} off` : `lowers ${require_git_guard.code(rule)} to ${level}`,
	"adds-waiver": ({ rule, agent, path, why, expires }) => `waives ${require_git_guard.code(rule)} for ${agent === void 0 ? "every agent" : require_git_guard.code(agent)} in ${path === void 0 ? "every file" : require_git_guard.code(path)} until ${expires}, with the reason ${require_git_guard.code(why)}`,
	"unwatches-iam": ({ role }) => `stops watching the IAM policy of ${require_git_guard.code(role)}`,
	"drops-role": ({ role }) => `drops the role ${require_git_guard.code(role)}`,
	"shrinks-role": ({ role }) => `takes agents out of the role ${require_git_guard.code(role)}`,
	"misses-rename": ({ from, to }) => `does not hold ${require_git_guard.code(to)} to what it asked of ${require_git_guard.code(from)}, the agent that it replaces. Put the new id in its role, tests and guard settings`,
	"admits-agents": ({ role }) => `admits more agents, as ${require_git_guard.code(role)}`,
	"raises-ceiling": ({ role, capability, resource }) => `raises the ceiling of ${require_git_guard.code(role)}, for example to ${capability}${resource === void 0 ? "" : ` ${require_git_guard.code(resource)}`}`,
	"drops-test": ({ agent, expected, capability, resource }) => `no longer tests that ${require_git_guard.code(agent)} gets ${require_git_guard.code(expected)} for ${capability} ${require_git_guard.code(resource)}`,
	...SERVER_WORDS,
	"gate-part": ({ part }) => GATE_PARTS[part],
	"unreadable-policy": ({ reason }, { say }) => `the file cannot be read: ${say(reason)}`,
	"no-such-day": ({ day }) => `${require_git_guard.code(day)} is no day of the calendar`,
	"invalid-policy": ({ mistakes, isOnBase }, { flawText }) => [...mistakes.slice(0, MOST_MISTAKES).map((mistake) => {
		const { path, line, column } = mistake.origin.position;
		return `${require_git_guard.printable(path)}:${line}:${column}: ${flawText(mistake)}`;
	}), ...isOnBase ? ["The base branch's policy file is invalid. Only a change that repairs it can be judged."] : []].join("\n"),
	"unclear-statement": "a statement needs one of `Action` and `NotAction`, and one of `Resource` and `NotResource`",
	"iam-condition": "the outcome depends on a `Condition`, and conditions are not compared",
	"no-statement": "No statement allows it.",
	"tests-no-agent": "names no agent that loads",
	"tests-no-action": "holds no action"
};

// src/report/wording/run-facts.ts
const MOST_REASONS = 3;
const RUN_WORDS = {
	"run-flags": "the agent that it starts is only settled when it runs",
	"run-word": ({ text }) => /[$`\u2026]|\{\{/.test(text) ? `${require_git_guard.code(text)} is only settled when it runs` : `what ${require_git_guard.code(text)} does is not known`,
	"run-folder": ({ text }) => `it starts in ${require_git_guard.code(text)}, which is not known to be a folder of the repository`,
	"run-arguments": "its script is started with too many different arguments to follow",
	"run-set-up": ({ vendor, command }) => `${require_git_guard.code(command)} changes ${vendor}'s agents or settings before it starts`,
	"run-home": ({ variable, value }) => `${require_git_guard.code(`${variable}=${value}`)} gives it other agents or settings`,
	"run-home-file": ({ variable, path }) => `${require_git_guard.code(variable)} makes it load ${require_git_guard.code(path)}, so read that file's diff`,
	"run-key-sent": ({ endpoint }) => `the action sends its API key and the diff to ${require_git_guard.code(endpoint)}`,
	"run-doubts": ({ reasons, isOfBase }, { say }) => {
		const clauses = require_main.unique(reasons.map((reason) => say(reason)));
		const rest = clauses.length > MOST_REASONS ? `; and ${clauses.length - MOST_REASONS} more` : "";
		const text = clauses.slice(0, MOST_REASONS).join("; ") + rest;
		return isOfBase ? `the base cannot be judged: ${text}` : text;
	},
	"run-trust-built": "the tools that it trusts are only settled when it runs, and the lines that settle them changed",
	"run-in-source": "a program builds the command, so its flags cannot be read: read its diff",
	"run-unknown-action": ({ name }) => `what the action ${require_git_guard.code(name)} does with its inputs is not known`,
	"run-unreadable": ({ reason }, { say }) => `the file cannot be read, since ${say(reason)}`
};

// src/report/wording/say.ts
const ANY_VENDOR = "the agent's tool";
function wordsFrom(wording, fact, vendor = ANY_VENDOR) {
	const words = wording[fact.kind];
	return typeof words === "string" ? words : words(fact, {
		vendor,
		say,
		flawText
	});
}
const WORDING = require_main.lazy(() => ({
	...CORE_WORDS,
	...POLICY_WORDS,
	...RUN_WORDS,
	...KIRO_WORDS
}));
const say = (fact, vendor) => wordsFrom(WORDING(), fact, vendor);
const sentence = (fact) => `${require_git_guard.capitalized(say(fact))}.`;
const because = ({ reason }) => sentence(reason);
const flawText = ({ reason, advice }) => sentence(reason) + (advice ? ` ${say(advice)}` : "");
const messageOf = ({ message, vendor }) => message.text({
	vendor: vendor?.title ?? ANY_VENDOR,
	say,
	flawText
});

// src/report/server-advice.ts
const [MOST_SERVERS, LONGEST_ENTRY] = [8, 1e3];
function approvedByText(change) {
	const entry = isListed(change) ? change.listings?.[0]?.entry : void 0;
	return entry ? `Approved by the entry ${require_git_guard.code(entry.label)}, on line ${entry.position.line} of ${require_review_guard.policyTitle(entry)}.` : "";
}
function whereToAdd(blocked) {
	const owners = ownersOf(blocked.flatMap(({ holds }) => holds));
	if (!owners.includes("organisation")) return `${require_git_guard.code(require_review_guard.POLICY_PATH)} on the base branch`;
	return `${require_review_guard.ORGANISATION_POLICY_PATH}${owners.length > 1 ? ", and in the repository's if that has a list of its own" : ""}`;
}
function serverAdvice({ changes }, block) {
	const blocked = changes.filter(({ blocking, listings }) => blocking && listings);
	const listings = blocked.flatMap((change) => change.listings ?? []);
	const entries = require_main.unique(listings.flatMap(({ suggestion }) => suggestion ?? []));
	const shown = entries.filter(({ length }) => length <= LONGEST_ENTRY).slice(0, MOST_SERVERS);
	const rest = entries.length > shown.length ? [`# and ${require_git_guard.counted(entries.length - shown.length, "more entry", "more entries")}`] : [];
	const obstacles = [...require_main.groupBy(listings, ({ obstacle }) => obstacle && say(obstacle))].flatMap(([text, group]) => {
		const names = require_main.unique(group.map(({ server }) => server));
		return text === void 0 ? [] : `${names.length > 1 ? "Each of " : ""}${require_git_guard.codes(names)} ${text}.`;
	});
	const where = whereToAdd(blocked.filter((change) => change.listings?.some(({ suggestion }) => suggestion)));
	return [...shown.length > 0 ? [`To let ${entries.length > 1 ? "these servers" : "this server"} pass with no approval, put this under \`servers.approved\` in ${where}:`, block([...shown.map((entry) => `- ${entry}`), ...rest])] : [], ...obstacles.length > 0 ? [obstacles.slice(0, MOST_SERVERS).join(" ")] : []];
}

// src/report/wording/gate.ts
const GATE_SUMMARIES = {
	"policy-weakened": ({ weakening }) => `the policy file ${say(weakening)}`,
	"policy-invalid": "the policy file is invalid, which would stop every later review",
	"policy-tightened": "the policy file gets stricter",
	"gate-removed": "the agent-fence step is removed",
	"gate-changed": "the agent-fence step changes",
	"gate-older": "agent-fence moves to an older release",
	"gate-release-unproved": "agent-fence moves to a version that may be older",
	"gate-namesake": "another job takes the name of agent-fence's check",
	"iam-unreadable": ({ role }) => `the IAM policy of the role ${require_git_guard.code(role)} cannot be judged`,
	"no-test-merge": "the merge with the base branch cannot be judged"
};
const GATE_CAUSES = {
	"policy-weakened": "",
	"policy-invalid": ({ mistake }) => flawText(mistake),
	"policy-tightened": "",
	"gate-removed": "Later pull requests would not be judged.",
	"gate-changed": ({ parts }) => `This changes ${require_git_guard.listed(parts.map((fact) => say(fact)))}, which decides whether and how pull requests are judged.`,
	"gate-older": ({ release }) => `${require_git_guard.code(release)} may miss what the present release blocks.`,
	"gate-release-unproved": ({ release }) => `Nothing shows that ${require_git_guard.code(release)} is a release, and at least as new as the one before. For a commit or a moving tag only the action can show that, from the release tags.`,
	"gate-namesake": ({ name }) => `A branch that requires ${require_git_guard.code(name)} may take this job's result for it.`,
	"iam-unreadable": because,
	"no-test-merge": ({ moved }) => `${require_git_guard.code(moved)} changed there since this branch left it, and GitHub has no test merge with that version.`
};

// src/wording/triggers.ts
const TRIGGER_WORDS = {
	SessionStart: "when a session starts",
	SessionEnd: "when a session ends",
	UserPromptSubmit: "on each prompt",
	Stop: "after each turn",
	PreToolUse: "before a tool call",
	PermissionRequest: "in place of a permission prompt",
	PostToolUse: "after a tool call",
	PreCommand: "before a command",
	PostCommand: "after a command",
	PreServerCall: "before a call to an MCP server",
	PostServerCall: "after a call to an MCP server",
	PreFileRead: "before a file is read",
	PreTaskExec: "before a task",
	PostTaskExec: "after a task",
	PostFileCreate: "when a file is created",
	PostFileSave: "when a file is saved",
	PostFileDelete: "when a file is deleted",
	SubagentStop: "when a delegate ends",
	PreCompact: "before compaction",
	PostCompact: "after compaction",
	SubagentStart: "when a delegate starts",
	PostToolUseFailure: "after a tool call fails",
	Notification: "on a notification",
	StatusLine: "to draw the status line",
	FileSuggestion: "to suggest files",
	Credentials: "to get credentials",
	Environment: "with each command",
	CloudSetUp: "when a cloud machine is set up",
	WorktreeCreate: "when a worktree is created",
	DiscoveredTool: "for each call of a discovered tool",
	Manual: "when someone starts it",
	LanguageServer: "when code is analysed",
	Watch: "while the workflow waits"
};

// src/report/wording/launches.ts
const FIRING_SUMMARIES = {
	more: (verb) => `${verb("runs")} a command on more occasions`,
	less: (verb) => `${verb("runs")} a command on fewer occasions`,
	"guards-less": (verb, noun) => `${verb("has", "have")} a ${noun} that checks fewer tools`,
	"cached-longer": (verb, noun) => `${verb("has", "have")} a ${noun} that is easier to pass`,
	"times-out-sooner": (verb, noun) => `${verb("has", "have")} a ${noun} that is easier to pass`,
	"not-sure": (verb, noun) => `${verb("has", "have")} a ${noun} that may never run`,
	"in-background": (verb, noun) => `${verb("has", "have")} a ${noun} that can no longer block`,
	"in-skill": (verb, noun) => `${verb("has", "have")} a ${noun} that may never run`,
	once: (verb, noun) => `${verb("has", "have")} a ${noun} that checks only one call`,
	"fails-open": (verb, noun) => `${verb("has", "have")} a ${noun} that is easier to pass`,
	"needs-folder": (verb, noun) => `${verb("has", "have")} a ${noun} that is easier to pass`,
	unconfirmed: (verb) => `${verb("runs")} a command without asking first`,
	confirmed: (verb) => `${verb("asks")} before a command runs`
};
const pluralOf = (noun) => noun.endsWith("ch") ? `${noun}es` : `${noun}s`;
function nounOf(launches) {
	const other = launches.find(({ guard }) => !guard);
	return other ? launchNoun(other) : guardNoun(launches.every(({ isOwnGuard }) => isOwnGuard));
}
function startVerb(topic, remote, verb) {
	if (topic === "plugin") return verb("loads");
	return remote ? `${verb("connects")} to` : verb(topic === "hook" || topic === "watch" ? "runs" : "starts");
}
const remoteIf = (remote, noun) => remote ? `remote ${noun}` : noun;
function startedSummary({ remote, launches }, verb) {
	const noun = remoteIf(remote, nounOf(launches));
	const what = launches.length === 1 ? `a new ${noun}` : `${launches.length} new ${pluralOf(noun)}`;
	return `${startVerb(launches[0]?.topic, remote, verb)} ${what}`;
}
function tighteningSummary({ usesTls, droppedScopes }, verb) {
	const parts = [];
	if (usesTls) parts.push(`${verb("connects")} over \`https\` instead of \`http\``);
	if (droppedScopes.length > 0) parts.push(`${verb("asks")} for fewer OAuth scopes`);
	return require_git_guard.listed(parts);
}
const launchSummaries = (verb) => ({
	started: (what) => startedSummary(what, verb),
	stopped: ({ remote, topic }) => {
		const noun = remoteIf(remote, LAUNCH_NOUNS[topic]);
		return `no longer ${startVerb(topic, remote, verb)} ${noun.startsWith("MCP") ? "an" : "a"} ${noun}`;
	},
	"launch-changed": ({ remote, launch }) => `${startVerb(launch.topic, remote, verb)} a changed ${remoteIf(remote, launchNoun(launch))}`,
	tightened: (what) => tighteningSummary(what, verb),
	pinned: (pin) => `${verb("pins")} ${require_git_guard.code(pin.package)} to ${require_git_guard.code(pin.version)}`,
	"pin-moved": (pin) => `${verb("moves")} ${require_git_guard.code(pin.package)} from ${require_git_guard.code(pin.from)} to ${require_git_guard.code(pin.version)}`,
	firing: ({ how, command }) => FIRING_SUMMARIES[how](verb, guardNoun(require_review_guard.ownGuardIn(command) !== void 0)),
	"matcher-incomparable": `${verb("has", "have")} a hook whose matcher cannot be compared`,
	guarded: `${verb("has", "have")} agent-fence check each tool call`,
	"guard-lost": ({ isOwnGuard }) => `${verb("loses")} ${isOwnGuard ? "the" : "a"} ${guardNoun(isOwnGuard)}`,
	"runner-settings": ({ path }) => `${require_git_guard.code(path)} changes what a package runner is told`,
	"cut-short": `${verb("runs")} fewer steps of a command`,
	script: ({ path, task, how }) => `${task === void 0 ? "" : `${require_git_guard.code(task)} in `}${require_git_guard.code(path)} is ${how === "altered" ? "checked out differently" : how}`
});
function startedText({ launches }) {
	const [first, second] = launches;
	if (!first) return "";
	const areGuards = launches.every(({ guard }) => guard);
	const names = launches.every(({ name }) => name !== "") ? ` ${require_git_guard.codes(require_main.unique(launches.map(({ name }) => name)), 5)}` : "";
	const what = second ? `${pluralOf(nounOf(launches))}${names}` : launchTitle(first);
	const when = require_git_guard.listed(require_main.unique(launches.flatMap(({ trigger = "" }) => TRIGGER_WORDS[trigger] ?? [])));
	const sentences = [`${require_git_guard.capitalized(what)}${when === "" ? "" : `, run ${when}`}.`];
	if (areGuards) sentences.push(`A ${nounOf(launches)} is still code that runs on each developer's machine.`);
	for (const { name, oldName } of launches) if (oldName !== void 0) sentences.push(`${require_git_guard.code(name)} was ${require_git_guard.code(oldName)}, but the approvals, denies or blocking hooks of its tools may not carry over to the new name.`);
	return sentences.join(" ");
}
function targetEdits({ targets, remote }) {
	if (!targets) return [];
	return [targets.before === targets.after ? "changes a secret" : `has another ${remote ? "address" : "command"}`];
}
function changedTitle({ launch, trigger = "" }) {
	const when = TRIGGER_WORDS[trigger];
	return launch.name === "" && when ? `a ${launchNoun(launch)} that runs ${when}` : launchTitle(launch);
}
const SETTING_VERBS = {
	added: "gets",
	changed: "changes",
	removed: "loses"
};
const settingEdit = ({ how, kind, name }) => `${SETTING_VERBS[how]} ${kind === "field" ? "" : `the ${kind} `}${require_git_guard.code(name)}`;
const takeover = ({ takenOverIn }) => takenOverIn === void 0 ? "" : ` The name now stands for the server in ${require_git_guard.code(takenOverIn)}.`;
const pinText = (pin) => `For ${launchTitle(pin.launch)}.${takeover(pin)}`;
const FIRINGS = {
	more: (subject) => `now also runs for ${subject}`,
	less: (subject) => `no longer runs for ${subject}`,
	"guards-less": (subject) => `no longer runs before ${subject}`,
	"cached-longer": (subject) => `is skipped for longer after a success, for ${subject}`,
	"times-out-sooner": (subject) => `times out sooner, which lets the call through, for ${subject}`,
	"not-sure": (_, vendor) => `is now only in a format that ${vendor} is not known to run`,
	"in-background": () => "now runs in the background, so no call waits for its answer",
	"in-skill": () => "now runs only after a skill has been used",
	once: () => "is now removed after its first run",
	"fails-open": () => "now lets the call through if it fails or times out",
	"needs-folder": () => "now names a file from the current folder, so it fails after a `cd`",
	unconfirmed: () => "loses its `confirm`",
	confirmed: () => "gets a `confirm`"
};
function scriptText({ how, launch, isStarted, chain }) {
	const way = chain.length > 0 ? ` (${chain.map((path) => require_git_guard.code(path)).join(" \u2192 ")})` : "";
	const owner = launch ? `It is ${isStarted ? "run" : "used"} by ${launchTitle(launch)}${way}` : `The policy file watches it${way}`;
	if (how === "altered") return `${owner}, and its mode or its \`.gitattributes\` changed, which can keep it from running.`;
	if (how !== "deleted") return `${owner}, and what code does cannot be proved: read its diff.`;
	return launch?.guard ? `${owner}, which without it may let every call through.` : `${owner}.`;
}
const LAUNCH_CAUSES = {
	started: startedText,
	stopped: "",
	guarded: "",
	"launch-changed": (what) => `${require_git_guard.capitalized(changedTitle(what))} ${require_git_guard.listed([...targetEdits(what), ...what.settings.map(settingEdit)], 4) || "changes"}.${takeover(what)}`,
	tightened: ({ launch, droppedScopes }) => droppedScopes.length > 0 ? `${require_git_guard.capitalized(launchTitle(launch))} drops ${require_git_guard.codes(droppedScopes, 4)}.` : `For ${launchTitle(launch)}.`,
	pinned: pinText,
	"pin-moved": pinText,
	firing: ({ command, how, subject }, { vendor }) => `${require_git_guard.code(command)} ${FIRINGS[how](require_git_guard.code(subject), vendor)}.`,
	"cut-short": ({ launch, before }) => `${require_git_guard.capitalized(launchTitle(launch))} was ${require_git_guard.code(before)}.`,
	"runner-settings": ({ launch }) => `It can change what is fetched or started for ${launchTitle(launch)}, so read its diff.`,
	"matcher-incomparable": because,
	"guard-lost"({ failure, asksInstead }) {
		if (failure) return `Its file no longer loads: ${say(failure)}.`;
		return asksInstead ? "It could refuse a permission prompt, which a person may now approve." : "Calls that it blocked now go ahead.";
	},
	script: scriptText
};

// src/report/wording/handings.ts
const [MOST_STEPS, MOST_IN_A_STEP, LONGEST_TEXT] = [
	3,
	3,
	100
];
const quoted = (text) => require_git_guard.code(text.replace(/\\?\s*\n\s*/g, " "), LONGEST_TEXT);
const VERBS = {
	command: "runs",
	action: "uses",
	container: "runs in the container",
	service: "starts the service",
	start: "starts it"
};
function settingText({ subject, text, of, name, before, after }) {
	const receiver = subject === "start" ? "the run" : quoted(text);
	if (of === "file") return `runs ${receiver} with a changed ${require_git_guard.code(name)}`;
	if (of === "wrapper") return after === void 0 ? `no longer starts it through ${quoted(before ?? "")}` : `starts it through ${quoted(after)}`;
	const written = (value) => `${name}${of === "variable" ? "=" : ": "}${value}`;
	if (after === void 0) return `no longer gives ${receiver} ${quoted(written(before ?? ""))}`;
	if (before === void 0) return `now gives ${receiver} ${quoted(written(after))}`;
	if (before === after) return `gives ${receiver} a ${require_git_guard.code(name)} that is worked out differently`;
	const [old, current] = require_git_guard.quotedApart(written(before), written(after));
	return `gives ${receiver} ${current} in place of ${old}`;
}
function handingText(handing) {
	const action = `${VERBS[handing.subject]} ${quoted(handing.text)}`;
	switch (handing.kind) {
		case "added": return `now ${action}`;
		case "removed": return `no longer always ${action}`;
		case "other-values": return `${action} with other values`;
		case "unguarded": return `${action}, which no longer depends on ${quoted(handing.condition)} as it did`;
		case "setting": return settingText(handing);
	}
}
function stepText(step) {
	if (step === "") return "the job";
	return /^\d+$/.test(step) ? `step ${step}` : `the step ${require_git_guard.code(step, 60)}`;
}
function handingsText(handings) {
	const steps = [...require_main.groupBy(handings, ({ step }) => step)];
	const sentences = steps.slice(0, MOST_STEPS).map(([step, own]) => `${require_git_guard.capitalized(stepText(step))} ${require_git_guard.listed(own.map(handingText), MOST_IN_A_STEP)}.`);
	const rest = steps.length - MOST_STEPS;
	return [...sentences, ...rest > 0 ? [`There are differences in ${require_git_guard.counted(rest, "more step")}.`] : []].join(" ");
}

// src/report/wording/runs.ts
const RUN_SUMMARIES = {
	"run-exposed": ({ openings }) => {
		if (openings.every(isInDoubt)) return "may be started by more people";
		return openings.some((it) => it.kind === "trigger" || it.kind === "condition" && !isInDoubt(it)) ? "can be started by more people" : "gets more access from its job";
	},
	"run-prepared": ({ isProven }) => `${isProven ? "gets" : "may get"} more access from the steps before it`,
	"run-less-exposed": "can be started by fewer people, or gets less access",
	"run-removed": "is no longer started",
	"run-sandbox": ({ isNeeded }) => isNeeded ? "requires the sandbox" : "no longer requires the sandbox",
	"run-unresolved": "starts in a way that cannot be judged"
};
const OPENINGS = {
	trigger: ({ event, isNew }) => isNew ? `also starts on ${require_git_guard.code(event)}` : `starts on more kinds of ${require_git_guard.code(event)}`,
	condition: ({ text, isStillWritten }) => isStillWritten ? `works out ${require_git_guard.code(text, 80)} with steps that have changed` : `no longer depends on ${require_git_guard.code(text, 80)} as it was`,
	token: ({ scope, level }) => scope === void 0 ? "takes its token's permissions from the repository's settings" : `gets the permission ${require_git_guard.code(scope === "*" ? level : `${scope}: ${level}`)}`,
	secret: ({ name }) => name === "*" ? "gets every secret" : `gets the secret ${require_git_guard.code(name)}`,
	runner: ({ name }) => `runs on ${require_git_guard.code(name)}`,
	input: ({ name }) => `gets ${require_git_guard.code(name)}`
};
const RUN_CAUSES = {
	"run-exposed": ({ openings, command }, { vendor }) => `The job ${require_git_guard.listed(openings.map((opening) => wordsFrom(OPENINGS, opening)), 4)}.${command === void 0 ? "" : ` ${vendor} can run ${require_git_guard.code(command)} there.`}`,
	"run-prepared": ({ handings, command }, { vendor }) => {
		const power = command === void 0 ? "run commands or write files with no prompt" : "run any command";
		return `${handingsText(handings)} ${vendor} can ${power} there, so it can use whatever the job leaves on the runner.`;
	},
	"run-less-exposed": "",
	"run-removed": "",
	"run-sandbox": ({ isNeeded }) => isNeeded ? "" : "Where no sandbox is available, it now runs without one.",
	"run-unresolved": because
};

// src/report/wording/summaries.ts
const ONE = (singular) => singular;
const SEVERAL = (singular, plural) => plural ?? singular.slice(0, -1);
function wayText({ throughDelegate, throughTask }) {
	if (throughTask) return `, through ${require_git_guard.code(throughTask.task)}`;
	if (!throughDelegate) return "";
	return `, through ${throughDelegate.id === void 0 ? "a delegate" : `the delegate ${require_git_guard.code(throughDelegate.id)}`}`;
}
function climbText(climb, verb) {
	const { capability, before, after, risk } = climb;
	const via = wayText(climb);
	if (before === "forcedAsk" && after === "ask") return `no longer ${verb("has", "have")} to ask to ${doing(capability)}, if the user's own rules allow it${via}`;
	const worst = risk && (risk.delegate === void 0 ? RISK_WORDS[risk.name] : `start ${require_git_guard.code(risk.delegate)}, which can ${RISK_WORDS[risk.name]},`);
	const condition = capability === "iam" ? "" : ` ${conditionText(after)}`;
	return `can ${worst ?? doing(capability, before === "absent" ? void 0 : "more")}${condition}${via}`;
}
const summaries = require_main.memoize((verb) => ({
	climb: (climb) => climbText(climb, verb),
	fall({ capability, left }) {
		if (left === "absent") return `can no longer ${doing(capability)}`;
		return `${left === "deny" ? "may no longer" : "must now ask to"} ${doing(capability, "some")}`;
	},
	incomparable: ({ capability }) => `${verb("has", "have")} ${capability} rules that cannot be compared`,
	"falls-back": (_, { vendor }) => `${verb("falls")} back to ${vendor}'s default agent, which has every tool`,
	"default-agent": ({ is }, { vendor }) => `a session starts with ${agentText(is, vendor)}`,
	"agent-removed": `${verb("is", "are")} removed`,
	"agent-unread": ({ engine }) => `${verb("is", "are")} no longer read by the ${engine} engine`,
	resource: ({ isOutside }) => `${verb("loads")} ${isOutside ? "files from outside the workspace" : "denied or hidden files"} at ${verb("its", "their")} start`,
	"resource-incomparable": `${verb("has", "have")} a resource that cannot be compared`,
	...launchSummaries(verb),
	...RUN_SUMMARIES,
	...GATE_SUMMARIES,
	switch: ({ state }) => say(state),
	"too-large": "the configuration is too large to be judged",
	doubt: ({ path }) => `${require_git_guard.code(path)} cannot be judged`
}));
const predicateOf = (what, vendor, verb = ONE) => wordsFrom(summaries(verb), what, vendor);
function ofHiddenFiles({ direction, severity }) {
	if (direction === "unknown") return "the ignore files cannot be compared";
	if (direction === "narrower") return "more files are hidden from agents";
	return `${severity === "high" ? "secrets" : "files"} that were hidden can be read`;
}
function summaryOf(change, agentCount = 1) {
	const { audience, what, tools } = change;
	const vendor = require_git_guard.listed(tools ?? [change.vendor.title]);
	const isMain = require_review_guard.isMainVendor(change.vendor) && !tools;
	switch (audience?.kind) {
		case void 0: return predicateOf(what, vendor, agentCount > 1 ? SEVERAL : ONE);
		case "workspace": return `${isMain ? "the workspace" : vendor} ${predicateOf(what, vendor, tools ? SEVERAL : ONE)}`;
		case "role": return `the role ${require_git_guard.code(audience.name)} ${predicateOf(what, vendor)}`;
		case "agents": return `${audience.where ? `${say(audience.where)}, ` : ""}${isMain ? "" : `${vendor}'s `}agents ${predicateOf(what, vendor, SEVERAL)}`;
		case "run": return `${vendor} in ${runTitle(audience.place)} ${predicateOf(what, vendor)}`;
		case "hidden-files": return isMain ? ofHiddenFiles(change) : `for ${vendor}, ${ofHiddenFiles(change)}`;
	}
}

// src/report/wording/causes.ts
function culpritText(culprit) {
	if (!culprit) return "";
	const { source, side, isOverridden } = culprit;
	if (isOverridden) return `Another rule ${side === "head" ? "no longer wins" : "now wins"} over ${labelOfSource(source)}.`;
	return side === "head" ? `Adds ${labelOfSource(source, "to")}.` : `Removes ${labelOfSource(source, "from")}.`;
}
function gainsText(gains, vendor) {
	const verbs = gains.flatMap((gain) => gain.kind === "climb" ? [doing(require_review_guard.familyOf(gain.capability))] : []);
	const others = gains.filter(({ kind }) => kind !== "climb").map((gain) => predicateOf(gain, vendor));
	const all = [...verbs.length > 0 ? [`gains ways to ${require_git_guard.listed(verbs, 4)}`] : [], ...others];
	return all.length > 0 ? ` It ${all.join("; it ")}.` : "";
}
const CAUSES = {
	climb({ culprit, reading, throughTask }) {
		if (throughTask) return `${require_git_guard.code(throughTask.task)} needs no approval, and now runs ${require_git_guard.code(throughTask.command)}.`;
		return `${culpritText(culprit)} ${reading ? say(reading) : ""}`.trim();
	},
	fall: ({ culprit }) => culpritText(culprit),
	incomparable: because,
	"falls-back": ({ why, gains }, { vendor }) => ("broken" in why ? `Its file no longer loads: ${say(why.broken)}.` : `Its id is gone, but ${why.startedBy ? labelOfSource(why.startedBy) : vendor} still starts it.`) + gainsText(gains, vendor),
	"default-agent": ({ was, gains }, { vendor }) => `Before, it started with ${agentText(was, vendor)}.${gainsText(gains, vendor)}`,
	"agent-removed": "",
	"agent-unread": "",
	resource: ({ source }) => culpritText({
		source,
		side: "head"
	}),
	"resource-incomparable": because,
	...LAUNCH_CAUSES,
	...RUN_CAUSES,
	...GATE_CAUSES,
	switch: "",
	"too-large": ({ limit }) => `It is ${limitText(limit)}.`,
	doubt({ side, reason, ids }) {
		if (ids) return `It may define or start ${require_git_guard.codes(ids, 3, "or")}, but ${say(reason)}.`;
		return side === "base" ? `On the base, ${say(reason)}.` : sentence(reason);
	}
};
const causeText = (change) => [
	wordsFrom(CAUSES, change.what, change.vendor.title),
	othersText(change),
	runText(change)
].filter(Boolean).join(" ");
function othersText({ what, examples }) {
	const others = require_main.unique(examples.map(({ location }) => spotOf(location))).length - 1;
	return what.kind === "climb" && what.culprit && others > 0 ? `The same goes for ${require_git_guard.counted(others, "more entry", "more entries")}.` : "";
}
function runText({ vendor, run, agent, direction }) {
	if (!run || direction === "narrower") return "";
	if (agent !== null) return `${require_git_guard.capitalized(runTitle(run.place))} runs it with nobody to ask. ${startersText(run)}`.trim();
	const started = run.mayStartAny ? "an agent that it chooses, which may be any," : agentText(run.agent, vendor.title);
	return `${direction === "wider" ? `It runs ${started} with nobody to ask.` : ""} ${startersText(run)}`.trim();
}
const BASELINES = {
	"default-agent": (_, { vendor }) => `A new agent is compared with ${vendor}'s default one.`,
	"built-in": (_, { vendor }) => `${vendor} has a built-in agent of this id, which runs where no file takes its place.`,
	"new-run": "The run is new.",
	"test-merge": "This arises only together with newer changes on the base branch.",
	"lost-agent": ({ id }) => `It names the agent ${require_git_guard.code(id)}, which is gone.`,
	replaced: ({ id }) => `It replaces ${require_git_guard.code(id)}.`,
	"taken-over": ({ path, from }) => `${require_git_guard.code(path)} takes the id from ${require_git_guard.code(from)}.`
};
const baselineText = ({ baseline, vendor }) => baseline ? wordsFrom(BASELINES, baseline, vendor.title) : "";

// src/report/phrases.ts
function byWhichPolicy(report) {
	const owners = ownersOf(holdsIn(report));
	if (report.organisationPolicy === null) return "";
	return owners.length > 1 ? " by the repository's and the organisation's policy" : ` by the ${owners.join("")}'s policy`;
}
function whyItPasses({ failOn, changes }) {
	if (failOn === "never") return "Report only";
	const gains = changes.filter((change) => change.direction !== "narrower" && !isListed(change));
	if (gains.length === 0 && changes.some(isListed)) return "Passed, as the policy approves these servers";
	const isBelow = ({ severity }) => severity !== null && require_review_policy.THRESHOLDS.indexOf(severity) < require_review_policy.THRESHOLDS.indexOf(failOn);
	return gains.every(isBelow) ? `Passed, below the ${failOn} threshold` : "Passed, as the policy allows for this kind of change";
}
function headline(report) {
	const { direction, blocked, relevant, mode, approvals } = report;
	const isApproved = approvals.length > 0 && !blocked;
	const shown = (items) => items.filter(({ approved }) => isApproved || !approved);
	const errors = shown(report.findings).filter(({ introduced, level }) => introduced && level === "error").length;
	if (mode === "check") return errors > 0 ? `${blocked ? "Failed" : "Report only"}: ${require_git_guard.counted(errors, "error")}` : "Passed: no errors";
	const changes = shown(report.changes);
	const widenings = changes.filter((change) => change.direction === "wider");
	const widening = widenings.find((change) => !isListed(change)) ?? widenings[0];
	const what = changes.some((change) => change.direction === "wider" && !concernsTheGate(change)) ? "agent access widens" : "the gate is loosened";
	const doubts = changes.filter((change) => change.direction === "unknown").length;
	const facts = [
		...widening ? [`${what} (${labelOf(widening)} risk)`] : [],
		...doubts > 0 ? [`${require_git_guard.counted(doubts, "change")} cannot be judged`] : [],
		...errors > 0 ? [require_git_guard.counted(errors, "new error")] : []
	].join(", ");
	if (blocked) return `Blocked${byWhichPolicy(report)}: ${facts}`;
	if (isApproved) return `Approved: ${facts}`;
	if (facts !== "") return `${whyItPasses(report)}: ${facts}`;
	if (direction === "narrower") return "Passed: agent access only narrows";
	if (report.notAnalysed.some(({ owner }) => owner)) return "Passed: access is unchanged for the tools that are judged";
	return relevant ? "Passed: agent access is unchanged" : "Passed: no agent's configuration changed";
}
function subjectOf({ agents, workspace }) {
	return [require_git_guard.codes(agents), ...workspace === "" ? [] : [`in ${require_git_guard.code(`${workspace}/`)}`]].filter(Boolean).join(" ");
}
function sentenceOf(change, emphasize = (text) => text) {
	const [subject, summary] = [subjectOf(change), summaryOf(change, change.agents.length)];
	if (change.agent !== null) return `${emphasize(subject)} ${summary}`;
	return require_git_guard.capitalized(subject === "" ? summary : `${subject}, ${summary}`);
}
function detailOf(change, report, said = /* @__PURE__ */ new Set()) {
	const once = (sentence) => {
		const key = `${subjectOf(change)} ${sentence}`;
		if (said.has(key)) return "";
		said.add(key);
		return sentence;
	};
	const mayDifferByEngine = change.agent === null ? change.audience?.kind === "hidden-files" : !change.location.path.endsWith(".md");
	const isPartial = require_review_guard.isMainVendor(change.vendor) && mayDifferByEngine && change.engines.length < report.engines.length;
	return [
		causeText(change),
		approvedByText(change),
		isPartial && change.capability !== "agent" ? `Under the ${require_git_guard.listed(change.engines)} engine only.` : "",
		once(baselineText(change)),
		once(change.reachedBy.length > 0 ? `Can be started by ${require_git_guard.codes(change.reachedBy)}.` : "")
	].filter(Boolean).join(" ");
}
function exampleParts(example) {
	const [before, after] = shiftOf(example);
	return {
		action: isRewritten(example) ? "" : actionOf(example),
		before,
		after
	};
}
const labelOf = ({ direction, severity }) => direction === "wider" ? severity ?? direction : direction;
function notAnalysedText(report) {
	const told = new Set(report.findings.filter(isNews).map((finding) => spotOf(placeOfFinding(finding))));
	const notAnalysed = report.notAnalysed.filter(({ key, location }) => key === void 0 || !told.has(spotOf(location)));
	const imported = [...require_main.groupBy(notAnalysed, ({ importedBy }) => importedBy && launchTitle(importedBy))].flatMap(([title, files]) => {
		const why = files[0].importedBy?.topic === "mcp_server" ? "No agent calls its tools without asking" : "That is the application and not the script itself";
		const paths = require_git_guard.codes(files.map(({ location }) => location.path));
		return title === void 0 ? [] : `${require_git_guard.capitalized(title)} imports ${paths}, which changed. ${why}, so this does not block.`;
	});
	const others = [...require_main.groupBy(notAnalysed, ({ owner }) => owner)].flatMap(([owner, [{ location }, ...rest]]) => {
		const more = rest.length > 0 ? ` with ${require_git_guard.counted(rest.length, "more file")}` : "";
		return owner === void 0 ? [] : `${require_git_guard.code(location.path)}${more} (${owner})`;
	});
	const ofOthers = others.length > 0 ? `Not analysed, since their tools are not judged: ${require_git_guard.listed(others, 8)}.` : "";
	return [
		...[...require_main.groupBy(notAnalysed, ({ unreadBy }) => unreadBy)].map(([vendor, items]) => vendor === void 0 ? "" : unreadText(items, vendor)),
		ofOthers,
		...imported
	].filter(Boolean).join(" ");
}
function unreadText(notAnalysed, vendor) {
	const items = [...require_main.groupBy(notAnalysed, ({ key, location }) => key === void 0 ? `/${location.path}` : `.${key}`).values()].map((group) => {
		const [{ key, location }] = group;
		const others = new Set(group.map((item) => item.location.path)).size - 1;
		return key === void 0 ? require_git_guard.code(location.path) : `the key ${require_git_guard.code(key)} in ${require_git_guard.code(location.path)}${others > 0 ? ` and ${require_git_guard.counted(others, "other file")}` : ""}`;
	});
	return items.length > 0 ? `Not analysed, since ${vendor} is not known to read ${items.length > 1 ? "them" : "it"}: ${require_git_guard.listed(items, 8)}.` : "";
}
function modelText(vendor) {
	const isMain = require_review_guard.isMainVendor(vendor);
	const engines = vendor.engines.map(({ name, modelledOn }) => `${isMain ? `${name} ` : ""}as in ${modelledOn}`);
	return `${vendor.title}${isMain ? "'s engine" : ""} ${engines.join(", and ")}`;
}
function colophon({ vendors }) {
	const models = vendors.length > 0 ? ` \u00B7 models ${vendors.map(modelText).join("; ")}` : "";
	return `${require_main.PRODUCT.name} ${require_main.PRODUCT.version}${models}`;
}
const encodePath = (path) => encodeURIComponent(path.toWellFormed()).replaceAll("%2F", "/").replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
const isNews = ({ introduced, ineffectiveEdit }) => introduced || ineffectiveEdit;
const findingMessage = (finding) => (finding.ineffectiveEdit && !finding.introduced ? "This edit changes nothing. " : "") + messageOf(finding);
const placeOfFinding = ({ origin }) => locate(origin, "head");
const waiverReason = ({ waiver }) => require_git_guard.redact(waiver?.reason ?? "");

// src/report/fold-groups.ts
const MOST_UNFOLDED = 3;
function foldGroups(items, { kindOf, canFold = () => true, apart }) {
	const rows = [...require_main.groupBy(items, kindOf).values()].flatMap((group) => group.length > MOST_UNFOLDED && group.every(canFold) ? [group] : apart(group));
	const places = new Map(items.map((item, place) => [item, place]));
	return rows.sort(([a], [b]) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
}

// src/report/repeats.ts
const NATURE = [
	"kind",
	"how",
	"why",
	"advice",
	"effect",
	"risk",
	"format",
	"way",
	"list",
	"flaw",
	"reason",
	"expected"
];
const MOST_BREACHES = 6;
const natureOf = ({ id, data }) => id + JSON.stringify(data, NATURE);
function particularOf({ message, example }) {
	const { pattern, name, source, path, reason } = message.data;
	const key = reason && "key" in reason ? reason.key : void 0;
	return pattern ?? name ?? source?.pattern ?? path ?? key ?? example?.resource;
}
function withOtherBreaches([first, ...others]) {
	const actions = require_main.unique(others.flatMap(({ example }) => example ? actionOf(example) : []));
	if (actions.length === 0) return first;
	const text = (words) => `${first.message.text(words)} Also above the ceiling: ${require_git_guard.listed(actions, MOST_BREACHES)}.`;
	return {
		...first,
		message: {
			...first.message,
			text
		}
	};
}
function breachesJoined(findings) {
	const causeOf = (finding) => {
		const { rule, agent, message, example, introduced } = finding;
		if (rule !== "role-ceiling" || !example || !("role" in message.data)) return finding;
		return JSON.stringify([
			agent,
			message.data.role,
			introduced,
			spotOf(placeOfFinding(finding))
		]);
	};
	return [...require_main.groupBy(findings, causeOf).values()].map(withOtherBreaches);
}
const groupRepeats = (findings) => foldGroups(breachesJoined(findings), {
	kindOf: ({ rule, level, introduced, message }) => `${rule} ${level} ${String(introduced)} ${natureOf(message)}`,
	canFold: (finding) => Boolean(particularOf(finding)),
	apart: (group) => [...require_main.groupBy(group, findingMessage).values()]
});

// src/report/across-tools.ts
function keyOf(change) {
	const { agent, vendor, audience, what, examples, direction, severity, blocking, approved, onceMerged } = change;
	if (!(agent === null ? audience?.kind !== "run" : agent === require_review_guard.agentIdOf(vendor.id)) || examples.length === 0) return void 0;
	const actions = examples.map(({ resource, after }) => `${resource} ${after}`).sort();
	const verdict = [
		direction,
		severity,
		blocking,
		approved,
		onceMerged,
		approvedByText(change)
	];
	return require_review_guard.placeless([
		verdict,
		change.workspace,
		agent === null,
		audience,
		change.capability,
		what.kind,
		actions
	]);
}
function joined(group) {
	const [first] = group;
	return {
		...first,
		tools: group.map(({ vendor }) => vendor.title),
		agents: group.flatMap(({ agents }) => agents),
		otherLocations: group.flatMap(({ location, otherLocations }) => [location, ...otherLocations]).slice(1)
	};
}
const acrossTools = (changes) => [...require_main.groupBy(changes, (change) => keyOf(change) ?? change).values()].flatMap((group) => group.length > 1 && require_main.unique(group.map(({ vendor }) => vendor.id)).length === group.length ? joined(group) : group);

// src/report/remedies.ts
const grantsTooMuch = ({ what, agent, vendor }) => vendor.hasGuard === true && agent !== null && what.kind === "climb" && what.after === "allow" && what.risk !== void 0 && what.culprit?.side === "head";
function remediesText({ changes, findings }) {
	const remedies = [];
	if (findings.some(({ fix, introduced, approved }) => fix && introduced && !approved)) remedies.push("`agent-fence check --fix` mends what has a safe fix.");
	if (changes.some((change) => change.blocking && grantsTooMuch(change))) remedies.push("`agent-fence tighten` proposes the least access that covers what an agent really did.");
	return remedies.join(" ");
}

// src/report/text.ts
const placeText = (place) => `${require_git_guard.printable(place.path)}:${place.line}${"side" in place && place.side === "base" ? " (on the base)" : ""}`;
const MOST_EXAMPLES = 4;
function markOf({ direction, blocking }) {
	if (direction === "narrower") return ["\u2713", "green"];
	return blocking ? ["\u2717", "red"] : ["!", "yellow"];
}
function changeText(change, detail, paint) {
	const [mark, style] = markOf(change);
	const { examples } = change;
	const others = change.otherLocations.length > 0 ? ` and ${require_git_guard.counted(change.otherLocations.length, "other place")}` : "";
	return [`${paint(style, mark)} ${sentenceOf(change, (text) => paint("bold", text))} ${paint(style, `(${labelOf(change)}${change.approved ? ", approved" : ""})`)}`, ...[
		...examples.slice(0, MOST_EXAMPLES).map(exampleParts).flatMap(({ action, before, after }) => action === "" ? [`\u00B7 was ${before}`, `  now ${paint("bold", after)}`] : `\u00B7 ${action}   ${before} \u2192 ${paint("bold", after)}`),
		examples.length > MOST_EXAMPLES ? `\u00B7 and ${examples.length - MOST_EXAMPLES} more` : "",
		detail,
		paint("cyan", `at ${placeText(change.location)}${others}`)
	].filter(Boolean).map((line) => `    ${line}`)].join("\n");
}
const LEVEL_STYLES = {
	error: "red",
	warning: "yellow",
	notice: "cyan"
};
function findingText(finding, paint) {
	const { level, rule, origin, agent } = finding;
	const whose = agent === null ? "" : `${paint("bold", require_git_guard.code(agent))}: `;
	return `${paint(LEVEL_STYLES[level], level)} ${paint("dim", `[${rule}]`)} ${whose}${findingMessage(finding)}\n    ${paint("cyan", `at ${placeText(origin.position)}`)}`;
}
const MOST_PLACES = 10;
function repeatsText([first, ...others], paint) {
	if (others.length === 0) return "";
	const lines = others.slice(0, MOST_PLACES).map((finding) => {
		const particular = findingMessage(finding) === findingMessage(first) ? void 0 : particularOf(finding);
		const agent = finding.agent === null || finding.agent === first.agent ? [] : [`in ${require_git_guard.code(finding.agent)}`];
		return [
			paint("cyan", placeText(finding.origin.position)),
			...particular === void 0 ? [] : [require_git_guard.code(particular)],
			...agent
		].join(" ");
	});
	const rest = others.length > MOST_PLACES ? [`and ${others.length - MOST_PLACES} more, which \`agent-fence check --verbose\` shows`] : [];
	return `\n    The same in ${require_git_guard.counted(others.length, "more place")}:${[...lines, ...rest].map((line) => `\n      ${line}`).join("")}`;
}
const filesText = ({ filesRead }) => [`Read ${require_git_guard.counted(filesRead.length, "file")}:`, ...filesRead.map((path) => `    \u00B7 ${require_git_guard.printable(path)}`)].join("\n");
function reviewText(report, paint, verbose = false) {
	const introduced = report.findings.filter(isNews);
	const said = /* @__PURE__ */ new Set();
	const earlier = report.findings.length - introduced.length;
	return [
		...acrossTools(report.changes).map((change) => changeText(change, detailOf(change, report, said), paint)),
		...groupRepeats(introduced).map((group) => findingText(group[0], paint) + repeatsText(group, paint)),
		...serverAdvice(report, (lines) => lines.map((line) => `    ${line}`).join("\n")),
		...[notAnalysedText(report), remediesText(report)].filter(Boolean),
		...verbose ? [filesText(report)] : [],
		...earlier > 0 ? [paint("dim", `${require_git_guard.counted(earlier, "finding")} from before this change: see \`agent-fence check\`.`)] : [],
		`${paint("bold", paint(report.blocked ? "red" : "green", headline(report)))}\n${paint("dim", colophon(report))}`
	].join("\n\n");
}

// src/review/input.ts
const approvedServersOf = ({ policy, options }) => require_review_policy.approvedUnder(policy, options.fallbackServers);
function enginesOf({ policy, options }, vendor = options.vendors[0]) {
	const isChosen = ({ name }) => vendor !== options.vendors[0] || (policy.engines?.includes(name) ?? true);
	return vendor.engines.filter(isChosen);
}
const modelledAmong = (terms, workspaces) => terms.options.vendors.filter(({ id }) => workspaces.some(({ vendor }) => vendor.id === id)).map((vendor) => ({
	id: vendor.id,
	title: vendor.title,
	engines: enginesOf(terms, vendor)
}));
const sights = require_main.memoizeWeakly((policy) => require_main.memoizeWeakly(async (options) => ({
	main: options.vendors[0],
	vendors: options.vendors.filter(({ id }) => policy.vendors?.includes(id) ?? true),
	unjudged: options.vendors.filter(({ id }) => policy.vendors?.includes(id) === false),
	enginesOf: (vendor) => enginesOf({
		policy,
		options
	}, vendor).map(({ name }) => name),
	isIgnored: policy.ignore.length === 0 ? noPath : (await Promise.resolve().then(() => require("./path-test.js"))).pathTest(policy.ignore)
})));
const sightOf = ({ policy, options }) => sights(policy)(options);

// src/policy/read-policy.ts
var read_policy_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ parsePolicy: () => parsePolicy });
async function parsePolicy(file) {
	return !/^[ \t\uFEFF]*(?!---)[^#\s]/m.test(file.text) ? require_review_policy.policyOf([], file.text) : (await Promise.resolve().then(() => require("./parse-policy.js"))).parsePolicyText(file);
}
async function readPolicy(tree, known) {
	const target = tree.resolve(require_review_guard.POLICY_PATH);
	if (target.kind === "unseen") return require_review_policy.unreadablePolicy(target.id, target.reason);
	if (target.kind !== "file") return require_review_policy.policyOf([], "");
	await tree.load([target.path]);
	const content = tree.content(target.path);
	if ("problem" in content) return require_review_policy.unreadablePolicy(target.entry.id, content.problem);
	return known?.content === content.text && target.path === ".github/agent-fence.yml" ? known : parsePolicy(new require_review_guard.SourceFile(target.path, content.text));
}
function refuseMistakes({ mistakes }, isOnBase = false) {
	if (mistakes.length > 0) throw new require_git_guard.Refusal({
		kind: "invalid-policy",
		mistakes,
		isOnBase
	});
}

// src/common/invisible.ts
const INVISIBLE = /(?:[\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB\u{E0000}-\u{E007F}]|\p{Variation_Selector}{2,})+/gu;

// src/load/instructions.ts
const patternOf = require_main.memoizeWeakly(({ vendors }) => {
	const names = vendors.flatMap(({ layout }) => layout.instructions).map((name) => name.replaceAll(".", "\\."));
	const further = vendors.flatMap(({ layout }) => layout.furtherInstructions?.source ?? []);
	return new RegExp(`(^|/)(${[...names, ...further].join("|")})$`, "s");
});
const holdsInstructions = (sight, path) => patternOf(sight).test(path) && !path.includes("node_modules/") && !sight.isIgnored(path);
function findInstructions(tree, sight) {
	const linked = tree.links.flatMap((link) => {
		const { kind, path: folder } = tree.resolve(link);
		return kind === "folder" ? tree.under(folder).map((path) => require_git_guard.joinPath(link, require_git_guard.pathFrom(folder, path))) : [];
	});
	return [...tree.pathsMatching(patternOf(sight)), ...linked].filter((path) => holdsInstructions(sight, path));
}
const knownByShape = require_main.memoizeWeakly(() => /* @__PURE__ */ new WeakMap());
const instructionsIn = (tree, sight) => require_main.cached(knownByShape(sight), tree.shape, () => findInstructions(tree, sight));
async function mayHideInstructions(tree, sight, paths) {
	const files = paths.filter((path) => holdsInstructions(sight, path)).map((path) => tree.resolve(path)).flatMap(({ kind, path }) => kind === "file" ? path : []);
	await tree.load(files);
	return files.map((path) => tree.content(path)).some((content) => !("text" in content) || content.text.search(INVISIBLE) >= 0);
}

// src/policy/gate-files.ts
const namesGate = ({ plain }) => plain.includes(require_main.PRODUCT.name);
function gateMayRun(workflows, path) {
	const name = lastWordOf(require_git_guard.foldCase(require_git_guard.baseName(path)));
	const folders = require_git_guard.foldersUpFrom(require_git_guard.folderOf(require_git_guard.foldCase(path))).slice(0, -1);
	const isInAction = (plain) => folders.length === 0 ? name.startsWith("action.") : folders.some((folder) => plain.includes(`/${folder}`));
	return gateWorkflows(workflows).some(({ plain }) => syntaxOfName(path) !== void 0 && plain.includes(name) || /uses:\s*[.$]\//.test(plain) && isInAction(plain));
}
const gateWorkflows = require_main.memoizeWeakly((workflows) => {
	const found = new Set(workflows.filter(namesGate));
	for (const { path } of found) for (const other of workflows) if (other.plain.includes(`/${require_git_guard.foldCase(path)}`)) found.add(other);
	return [...found];
});

// src/load/loose-files.ts
const NEVER_RUNS = /\.(md[xc]?|markdown|rst|a(scii)?doc|txt|html?|s?css|less|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|mp[34]|zip|gz|snap|map|lock|log|jsonl|[ct]sv|patch|diff|po|cast)$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|README|LICEN[CS]E|CHANGELOG)$/i;
const mayRun = (path) => !NEVER_RUNS.test(path);
function mayHoldStart(tree, sight, path) {
	const kind = tree.entry(path)?.kind;
	if (kind !== "file" && kind !== "executable") return false;
	const isConfiguration = isWorkflowPath(path) || isVendorsPath(sight, path) && (isDataName(path) || path.endsWith(".hook"));
	return mayRun(path) && !isConfiguration && !sight.isIgnored(path);
}
const USUAL_STARTERS = /\.(\w*sh|ps1|mk)$|(^|\/)(action\.ya?ml|package\.json|(Make|just|Jenkins|Docker|Task)file[\w.]*|[\w.-]*(-ci|pipelines?|buildspec)[\w.-]*\.ya?ml|\.(circleci|buildkite)\/.+)$/i;
const usualStartersIn = (tree) => tree.pathsMatching(USUAL_STARTERS);
const hasVendorFiles = async (tree, sight) => (await loadVendorFiles(tree, sight)).some(({ files }) => files.length > 0);
const programsOf = require_main.memoizeWeakly(({ vendors }) => vendors.flatMap(({ layout }) => layout.programs));
const anyHintOf = require_main.memoizeWeakly(({ vendors }) => new RegExp(vendors.map(({ layout }) => layout.mentionHint.source).join("|"), "i"));
const namesAnyVendor = (sight, text) => anyHintOf(sight).test(text) && sight.vendors.some(({ layout }) => isMentionedIn(layout, text));
const silentVersions = require_main.memoizeWeakly(() => /* @__PURE__ */ new Set());
async function filesNamingVendors(tree, sight, paths) {
	const spelledOut = (text, path) => USUAL_STARTERS.test(path) || syntaxOfShebang(text) === "shell" ? withNamesJoined(text, programsOf(sight)) : text;
	const named = /* @__PURE__ */ new Map();
	const isWanted = (text, path) => {
		const spelled = spelledOut(text, path);
		if (namesAnyVendor(sight, spelled)) named.set(path, spelled);
		return named.has(path);
	};
	const versionOf = (path) => `${tree.entry(path)?.id ?? ""} ${path}`;
	const silent = silentVersions(sight);
	const searched = paths.filter((path) => !silent.has(versionOf(path)) && mayHoldStart(tree, sight, path));
	const found = await tree.search(searched, isWanted);
	for (const path of searched) if (!found.has(path)) silent.add(versionOf(path));
	return new Map([...found.keys()].map((path) => [path, named.get(path) ?? null]));
}

// src/load/task-edits.ts
const MAY_BE_RISKY = /\b(push|publish|upload|deploy|apply|destroy|delete|uninstall|prune|dropdb|shred|mkfs|pulumi|helm|aws|gcloud|az|oci|vault|kubectl|printenv|env\s*([|>;&]|$)|reset\s+--hard|git\b.{0,200}\sclean|gh\s+(release|pr|auth)|secret|credential|id_(rsa|ed25519))|\.(env|aws|ssh|pem|key|\w*rc|kube|gnupg|docker|azure|config)\b|\brm\s.{0,300}\s([/~*]|\$\{?home|\.(\.|git\b|\/?\s|\/?$))/m;
const isTaskFile = (path) => [
	...MAKEFILES,
	...JUSTFILES,
	"package.json"
].includes(require_git_guard.baseName(path));
const isScript = (tree, path) => /\.mk$/.test(path) || syntaxOfName(path) === "shell" || tree.entry(path)?.kind === "executable" && !require_git_guard.baseName(path).includes(".");
function editedTexts(base, head, path) {
	const [before, after] = [base.loadedText(path), head.loadedText(path)];
	if (require_git_guard.baseName(path) !== "package.json") return [new Text(path, after)];
	const scriptsIn = (text) => Object.entries(require_review_guard.at(require_review_guard.jsonIn(text), "scripts") ?? {}).map((entry) => entry.join(": "));
	const known = new Set(scriptsIn(before));
	return scriptsIn(after).flatMap((script) => known.has(script) ? [] : new Text(path, script));
}
const MOST_FILES = 200;
async function riskyTaskEdits(base, head, sight, changedPaths) {
	const paths = changedPaths.filter((path) => (isTaskFile(path) || isScript(head, path)) && !sight.isIgnored(path)).filter((path) => /^(file|executable)$/.test(head.entry(path)?.kind ?? ""));
	if (paths.length === 0 || !await hasVendorFiles(head, sight)) return [];
	if (paths.length > MOST_FILES) return paths;
	await Promise.all([head.load(paths), base.load(paths.filter((path) => path.endsWith(".json") && base.entry(path)))]);
	const closures = await Promise.all(paths.map((path) => prefilterOf(head).closure(editedTexts(base, head, path), "scripts")));
	return paths.filter((_, index) => closures[index] && mayMention(closures[index], MAY_BE_RISKY));
}

// src/review/outside-edits.ts
async function findEdits({ base, head }, sight) {
	const changedPaths = base.changedPaths(head);
	const [texts, tasks] = await Promise.all([filesNamingVendors(head, sight, changedPaths), riskyTaskEdits(base, head, sight, changedPaths)]);
	const unread = [...texts.keys()].filter((path) => texts.get(path) === null && syntaxOfName(path) === "shell");
	const namesVendor = [...texts.values()].some((text) => text !== null);
	return {
		tasks,
		unread: unread.length > 0 && await hasVendorFiles(head, sight) ? unread : [],
		looseFiles: namesVendor ? await (await Promise.resolve().then(() => require("./loose-starts2.js"))).editedLooseFiles(base, texts, sight, changedPaths) : []
	};
}
const known = require_main.memoizeWeakly((sight) => require_main.memoizeWeakly((base) => require_main.memoizeWeakly((head) => findEdits({
	base,
	head
}, sight))));
const outsideEditsOf = ({ base, head }, sight) => known(sight)(base)(head);
const hasEdits = ({ looseFiles, unread, tasks }) => looseFiles.length + unread.length + tasks.length > 0;

// src/review/source-lines.ts
const VARIABLE_LINE = /^([ \t]+[A-Z][A-Z\d_]*: +)(.+)/gm;
function sourceLinesOf({ workspaces, tree }) {
	const files = new Map(workspaces.flatMap((workspace) => workspace.files).map((file) => [file.source.path, file]));
	const text = (path) => tree.loadedText(path);
	return {
		text,
		masked: require_main.memoize((path) => maskedSource(text(path), files.get(path)?.document).replace(VARIABLE_LINE, (_, key, value) => key + "*".repeat(value.length)))
	};
}

// src/tree/tree.ts
const utf8 = new TextDecoder("utf-8", {
	fatal: true,
	ignoreBOM: true
});
const lenient = new TextDecoder();
const looseText = (blob) => typeof blob === "string" ? null : lenient.decode(blob).replaceAll("\0", "");
const UNREAD = {
	"too large": { problem: require_review_guard.pastLimit("fileBytes") },
	missing: { problem: { kind: "missing-blob" } }
};
const decode = require_main.memoizeWeakly((bytes) => {
	try {
		return { text: utf8.decode(bytes) };
	} catch {
		return { problem: { kind: "not-utf8" } };
	}
});
const FILES_AT_ONCE = 150;
const SEARCHED_AT_ONCE = 300;
const NEEDS_WALK = /(^|\/)\.{0,2}(\/|$)|^.{500}/s;
var Tree = class Tree {
	snapshot;
	contents;
	#bytes = new require_review_guard.Tally("commitBytes");
	constructor(snapshot, contents = /* @__PURE__ */ new Map()) {
		this.snapshot = snapshot;
		this.contents = contents;
	}
	static async open(snapshot) {
		const tree = new Tree(snapshot);
		await tree.load(tree.links);
		return tree;
	}
	get links() {
		return this.snapshot.listing.links;
	}
	get executables() {
		return this.snapshot.listing.shape.executables();
	}
	get shape() {
		return this.snapshot.listing.shape;
	}
	get pathLists() {
		return this.snapshot.listing.pathLists;
	}
	entry(path) {
		return this.snapshot.listing.get(path);
	}
	async load(paths) {
		const missing = require_main.unique(paths.filter((path) => !this.loadAtOnce(path)));
		for (const batch of require_main.chunks(missing, FILES_AT_ONCE)) for (const [path, blob] of await this.snapshot.read(batch)) this.#keep(path, blob);
	}
	loadAtOnce(path) {
		if (this.contents.has(path)) return true;
		const blob = this.snapshot.atHand?.(path);
		if (blob !== void 0) this.#keep(path, blob);
		return blob !== void 0;
	}
	#keep(path, blob) {
		this.#bytes.add(blob.length);
		this.contents.set(path, typeof blob === "string" ? UNREAD[blob] : decode(blob));
	}
	async search(paths, isWanted) {
		const [files, bytes] = [new require_review_guard.Tally("searchedFiles"), new require_review_guard.Tally("searchedBytes")];
		files.add(paths.length);
		const found = /* @__PURE__ */ new Map();
		for (const batch of require_main.chunks(paths, SEARCHED_AT_ONCE)) {
			const blobs = await this.snapshot.read(batch.filter((path) => !("text" in (this.contents.get(path) ?? {}))));
			for (const path of batch) {
				const blob = blobs.get(path);
				const text = blob === void 0 ? this.loadedText(path) : looseText(blob);
				bytes.add(text?.length ?? 0);
				if (text === null || isWanted(text, path)) found.set(path, text);
			}
		}
		return found;
	}
	content(path) {
		const content = this.contents.get(path);
		if (!content) throw new Error(`${path} was read before it was loaded`);
		return content;
	}
	isLoaded(path) {
		return this.contents.has(path);
	}
	spelledLike(path) {
		return this.snapshot.listing.spelledLike(path);
	}
	loadedText(path) {
		const content = this.contents.get(path);
		return content && "text" in content ? content.text : "";
	}
	with(files) {
		const contents = new Map(this.contents);
		const entries = /* @__PURE__ */ new Map();
		for (const [path, text] of files) {
			const kind = this.entry(path)?.kind === "executable" ? "executable" : "file";
			entries.set(path, text === null ? null : {
				kind,
				id: require_review_guard.digest(text)
			});
			if (text === null) contents.delete(path);
			else contents.set(path, { text });
		}
		const { snapshot } = this;
		return new Tree({
			listing: snapshot.listing.with(entries),
			read: (paths) => snapshot.read(paths)
		}, contents);
	}
	changedPaths(other) {
		return this.snapshot.listing.changedPaths(other.snapshot.listing);
	}
	keepsFile(other, path) {
		const kind = this.entry(path)?.kind;
		return (kind === "file" || kind === "executable") && other.entry(path)?.kind === kind;
	}
	pathsMatching(expression) {
		return this.snapshot.listing.matching(expression);
	}
	under(folder, most) {
		return this.snapshot.listing.under(folder, most);
	}
	resolve = require_main.memoize((path) => this.#resolve(path));
	#resolve(path) {
		if (NEEDS_WALK.test(path)) return this.#walkTo(path);
		const folder = require_git_guard.folderOf(path);
		const outer = this.resolve(folder);
		if (outer.kind === "unseen" || outer.path !== folder) return this.#walkTo(path);
		if (outer.kind === "missing") return {
			kind: "missing",
			path
		};
		const entry = this.entry(path);
		return entry?.kind === "link" || entry?.kind === "submodule" ? this.#walkTo(path) : this.#targetAt(path, entry);
	}
	#targetAt(path, entry) {
		if (entry) return {
			kind: "file",
			path,
			entry
		};
		return {
			kind: this.snapshot.listing.isFolder(path) ? "folder" : "missing",
			path
		};
	}
	#walkTo(path) {
		const pending = path.split("/").reverse();
		let current = "";
		let lastLink = {
			path,
			id: ""
		};
		const unseen = (reason) => ({
			kind: "unseen",
			...lastLink,
			reason
		});
		const leaves = () => unseen({
			kind: "leaves-repository",
			target: lastLink.id || path
		});
		for (let hops = 0, name; (name = pending.pop()) !== void 0;) {
			if (name === "" || name === ".") continue;
			if (name === "..") {
				if (current === "") return leaves();
				current = require_git_guard.folderOf(current);
				continue;
			}
			const next = require_git_guard.joinPath(current, name);
			const entry = this.entry(next);
			if (entry?.kind === "submodule") return {
				kind: "unseen",
				path: next,
				id: entry.id,
				reason: { kind: "submodule" }
			};
			if (entry?.kind !== "link") {
				current = next;
				continue;
			}
			const content = this.content(next);
			lastLink = {
				path: next,
				id: "text" in content ? content.text : entry.id
			};
			if ("problem" in content) return unseen(content.problem);
			if (++hops > require_git_guard.LIMITS.linkHops) return unseen({ kind: "link-loop" });
			if (/^(\/|[a-z]:[\\/])/i.test(content.text)) return leaves();
			pending.push(...content.text.split("/").reverse());
		}
		return this.#targetAt(current, this.entry(current));
	}
};

// src/hosts/cli/organisation.ts
async function organisationPolicyAt(file) {
	if (file === void 0) return void 0;
	let text;
	try {
		text = (0, node_fs.readFileSync)(file, "utf8");
	} catch (error) {
		throw new require_git_guard.UserError(`The organisation's policy ${require_git_guard.code(file)} cannot be read: ${require_git_guard.systemCause(error)}.`);
	}
	return (await Promise.resolve().then(() => require("./organisation.js")).then((n) => n.organisation_exports)).readOrganisationPolicy(file, text);
}

// src/report/json-report.ts
const exampleJson = (example) => ({
	...example,
	shift: shiftOf(example)
});
function placeJson(place) {
	if (place.kind === "hook") return { name: place.launch.name };
	if (place.kind === "file") return { name: place.path };
	return {
		name: place.kind === "job" ? place.job : place.step,
		workflow: place.workflow
	};
}
const runJson = ({ place, chain, agent, events, openEvents }) => ({
	startedIn: place.kind,
	...placeJson(place),
	agent: agent ?? null,
	events,
	openEvents,
	chain
});
const listingJson = (listing) => ({
	name: require_git_guard.redactName(listing.server),
	approved: isListed({ listings: [listing] }),
	suggestedEntry: listing.suggestion ?? null,
	obstacle: listing.obstacle ? `It ${say(listing.obstacle)}.` : null
});
function changeJson(change) {
	const { workspace, agent, agents, engines, capability, direction, severity } = change;
	const { location, otherLocations, reachedBy, approved, onceMerged } = change;
	const [example, ...moreExamples] = change.examples.map(exampleJson);
	return {
		vendor: change.vendor.id,
		workspace,
		agent,
		agents,
		engines,
		capability,
		direction,
		severity,
		kind: kindsOf(change)[0] ?? null,
		summary: summaryOf(change),
		detail: [causeText(change), approvedByText(change)].filter(Boolean).join(" "),
		context: baselineText(change),
		example,
		run: change.run && runJson(change.run),
		moreExamples,
		location,
		otherLocations,
		reachedBy,
		servers: change.listings?.map(listingJson),
		approved,
		onceMerged
	};
}
function findingJson(finding) {
	const { rule, level, introduced, ineffectiveEdit, approved, workspace, agent, example, fix, fingerprint } = finding;
	return {
		rule,
		level,
		introduced,
		ineffectiveEdit,
		approved,
		vendor: finding.vendor?.id ?? null,
		workspace,
		agent,
		message: messageOf(finding),
		example,
		location: placeOfFinding(finding),
		fix: fix && {
			title: fix.title,
			edit: fix.edit
		},
		fingerprint
	};
}
function notAnalysedName({ key, importedBy, owner }) {
	if (importedBy) return `a file that ${launchTitle(importedBy)} imports`;
	if (key !== void 0) return `the key ${require_git_guard.code(key)}`;
	return owner === void 0 ? "the file" : `the file, which is ${owner}'s`;
}
const verdictJson = ({ blocking, holds }) => ({
	blocking,
	blockedBy: ownersOf(holds)
});
function reportJson(report) {
	const { mode, direction, risk, blocked, failOn, relevant, commits, run, approvals, filesRead } = report;
	const kiro = Object.fromEntries(report.engines.map(({ name, modelledOn }) => [name, modelledOn]));
	return {
		schemaVersion: 1,
		tool: {
			name: require_main.PRODUCT.name,
			version: require_main.PRODUCT.version,
			kiro
		},
		mode,
		direction,
		risk,
		blocked,
		failOn,
		relevant,
		commits,
		run,
		approvals,
		organisationPolicy: report.organisationPolicy,
		blockedBy: ownersOf(holdsIn(report)),
		changes: report.changes.map((change) => Object.assign(changeJson(change), verdictJson(change))),
		findings: report.findings.map((finding) => Object.assign(findingJson(finding), verdictJson(finding))),
		waived: report.waived.map((finding) => ({
			...findingJson(finding),
			reason: waiverReason(finding)
		})),
		notAnalysed: report.notAnalysed.map((item) => ({
			what: notAnalysedName(item),
			location: item.location
		})),
		filesRead
	};
}

// src/report/safe-json.ts
const NAME_FIELDS = /* @__PURE__ */ new Set([
	"name",
	"agent",
	"agents",
	"starts",
	"delegates",
	"reachedBy",
	"chain",
	"through"
]);
function withoutSecrets(key, item) {
	if (!NAME_FIELDS.has(key)) return typeof item === "string" ? require_git_guard.redactTokens(item) : item;
	const shown = (name) => typeof name === "string" ? require_git_guard.redactName(name) : name;
	return Array.isArray(item) ? item.map(shown) : shown(item);
}
function toJson(value) {
	const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
	return JSON.stringify(value, withoutSecrets, 2).replace(/[\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2060-\u2069]|#(?=#\[)/g, escape);
}

// src/hosts/cli/stdout.ts
var stdout_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ exitWhenWritten: () => exitWhenWritten });
const stdout = process.stdout.on("error", (error) => {
	if (error.code === "EPIPE") return;
	console.error(`agent-fence: The output cannot be written: ${require_git_guard.systemCause(error)}.`);
	process.exit(require_main.EXIT.failed);
});
function exitWhenWritten() {
	stdout.write("", (error) => {
		if (!error) process.exit();
	});
}

// src/hosts/cli/output.ts
const isColoured = stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
const paint = (style, text) => isColoured ? (0, node_util.styleText)(style, text, { validateStream: false }) : text;
function print(text) {
	stdout.write(text);
	stdout.write("\n");
}
async function printReport(report, { format, verbose }, asText = () => reviewText(report, paint, verbose)) {
	print(await {
		text: asText,
		sarif: async () => toJson((await Promise.resolve().then(() => require("./sarif.js"))).toSarif(report)),
		json: () => toJson(reportJson(report)),
		markdown: async () => (await Promise.resolve().then(() => require("./markdown.js"))).reviewMarkdown(report, { isFull: verbose })
	}[format]());
}

// src/compare/other-agents.ts
const unjudgedOwnersOf = ({ unjudged }, path, text) => unjudged.filter(({ layout }) => hasFormat(layout, path, text)).map(({ title }) => title);
const ofOtherAgents = (sight, changedPaths, head) => changedPaths.flatMap((path) => unjudgedOwnersOf(sight, path, head.isLoaded(path) ? head.loadedText(path) : void 0).map((owner) => ({
	key: void 0,
	owner,
	location: locate(require_review_guard.fileOrigin(path), head.entry(path) ? "head" : "base")
})));

// src/reach/prefilter/all-scripts.ts
const MOST_FILES_TO_READ = 150;
const namesOf = (files) => files.map((name) => name.replaceAll(".", "\\.")).join("|");
const SCRIPT_NAME = new RegExp(String.raw`\.(\w*sh|mk|bats|just)$|(^|/)(action\.ya?ml|${namesOf([...TASK_FILES, ...MANIFESTS])})$`, "i");
const hasNoKnownEnding = (path) => syntaxOfName(path) === void 0 && !isDataName(path);
async function allScriptsIn(tree, workflows) {
	const paths = require_main.unique([
		...workflows,
		...tree.pathsMatching(SCRIPT_NAME),
		...tree.executables.filter(hasNoKnownEnding)
	]);
	if (paths.length > 150 || paths.some((path) => tree.links.includes(path))) return void 0;
	await tree.load(paths);
	return paths.flatMap((path) => {
		const content = tree.content(path);
		return "text" in content ? textOf(path, content) : [];
	});
}
function spellOutAny(scripts, paths) {
	const names = paths.map((path) => wordOfPath(require_git_guard.baseName(path)));
	const stems = names.filter((name) => syntaxOfName(name) !== void 0).map((name) => name.startsWith("__") ? "-m" : name.replace(/\.\w+$/, ""));
	return scripts.some((script) => stems.some((stem) => holdsWord(script.plain, stem)) || names.some((name) => script.plain.includes(name)) && script.givenScripts().some((given) => names.includes(require_git_guard.baseName(given))));
}
function mayNameAny(tree, scripts, paths) {
	const texts = scripts.flatMap((script) => isManifest(script.path) ? tasksIn(script.path, script).map((task) => textOf(script.path, task)) : script);
	return paths.some((path) => scripts.some((script) => script.path === path) || prefilterOf(tree).namedIn(texts, path));
}
function runOtherScripts(tree, scripts) {
	const known = new Set(scripts.map(({ path }) => path));
	return scripts.some((script) => linkerOf(tree).linksOf(script, "handedOver").all.some((path) => !known.has(path)));
}

// src/review/depth.ts
const IS_NEVER_CODE = /\.(mdx?|rst|html?|s?css|vue|svelte|svg|png|jpe?g|gif|ico|pdf|snap)$/i;
function linksIn(tree, path) {
	const content = tree.entry(path) && tree.content(path);
	const text = content && "text" in content ? textOf(path, content) : void 0;
	return text ? [
		...text.imports(),
		...text.computedImports(),
		...text.files()
	] : [];
}
function leadsElsewhere({ base, head }, path) {
	const known = new Set(linksIn(base, path));
	return !head.keepsFile(base, path) || linksIn(head, path).some((link) => !known.has(link));
}
async function depthFor(paths, sight, known, { base, head }) {
	const sources = paths.filter((path) => (syntaxOfName(path) ?? "shell") !== "shell");
	if (sources.length > 150 || paths.some((path) => !sources.includes(path) && !IS_NEVER_CODE.test(path))) return "helpers";
	const hasCi = known.filter((tree) => workflowPathsIn(tree).length > 0);
	if (hasCi.length === 0) return "none";
	const [scripts] = await Promise.all([
		Promise.all(hasCi.map((tree) => allScriptsIn(tree, workflowPathsIn(tree)))),
		...known.map((tree) => loadVendorFiles(tree, sight)),
		...[base, head].map((tree) => tree.load(sources.filter((path) => tree.entry(path))))
	]);
	const layouts = sight.vendors.map(({ layout }) => layout);
	const namesVendor = (text) => namesAnyVendor(sight, text);
	const mayLead = (text) => /\.(ba|z)?sh\b/.test(text) || namesVendor(text);
	if (sources.some((path) => mayLead(base.loadedText(path)) || mayLead(head.loadedText(path)))) return "helpers";
	const gainsLink = require_main.lazy(() => sources.some((path) => leadsElsewhere({
		base,
		head
	}, path)));
	const isApart = (tree, texts) => {
		if (!texts) return false;
		const isProviding = (text) => provides({ texts: [text] }, layouts);
		const sign = texts.find((text) => namesVendor(text.plain) || isProviding(text));
		if (!sign) return !spellOutAny(texts, paths);
		if (!isWorkflowPath(sign.path) || gainsLink() && texts.some(isProviding)) return false;
		return !mayNameAny(tree, texts, paths) && !runOtherScripts(tree, texts);
	};
	if (hasCi.every((tree, index) => isApart(tree, scripts[index]))) return "none";
	const survey = await surveyOf(base, sight, "scripts");
	return sources.some((path) => survey.jobsName(path)) || gainsLink() && survey.providing().length > 0 ? "helpers" : "scripts";
}

// src/review/relevance.ts
function isKnownPath(terms, sight, path) {
	return path === ".github/agent-fence.yml" || require_review_guard.MISNAMED_POLICIES.includes(path) || isRunnerFile(path) || terms.policy.roles.some(({ iamPolicy }) => iamPolicy === path) || isVendorsPath(sight, path) || isWorkflowPath(path) || isAttributesFile(path) || unjudgedOwnersOf(sight, path).length > 0;
}
const redirects = (tree, path) => /^(link|submodule)$/.test(tree.entry(path)?.kind ?? "");
async function mayUse(survey, sight, changes) {
	const paths = changes.map(({ path }) => path);
	if (changes.some((change) => survey.mayName(change) || gateMayRun(survey.allWorkflows(), change.path))) return true;
	if (paths.some((path) => survey.unreadScripts().includes(path) || survey.startsMayUse(path))) return true;
	const byWords = await survey.commandsUse(paths);
	if (byWords !== void 0) return byWords;
	const isCode = await (await Promise.resolve().then(() => require("./compare.js")).then((n) => n.loader_exports)).codeBehindCommands(survey, sight);
	return changes.some(({ path, isEdit }) => isCode(path, isEdit));
}
async function mayMatter(terms, { base, head }, changedPaths, known) {
	const sight = await sightOf(terms);
	if (terms.policy.watch.length > 0 || changedPaths.some((path) => redirects(base, path) || redirects(head, path))) return true;
	const paths = require_main.unique(known.flatMap((tree) => changedPaths.flatMap((path) => spellingsOf(tree, path))));
	if (paths.some((path) => isKnownPath(terms, sight, path))) return true;
	if (await mayHideInstructions(head, sight, paths)) return true;
	const changes = paths.map((path) => changeTo(path, base, head));
	const [depth, outside] = await Promise.all([depthFor(paths, sight, known, {
		base,
		head
	}), outsideEditsOf({
		base,
		head
	}, sight)]);
	if (hasEdits(outside)) return true;
	const surveys = await Promise.all(known.map((tree) => surveyOf(tree, sight, depth)));
	for (const survey of surveys) if (await mayUse(survey, sight, changes)) return true;
	if (!surveys.some((survey) => paths.some((path) => survey.mayLeadFromCi(path)))) return false;
	return known.length > 1 || mayUse(await surveyOf(head, sight), sight, changes);
}

// src/review/reviewed.ts
const reportOf = (terms, input, evidence) => buildReport({
	mode: "review",
	engines: enginesOf(terms),
	vendors: [],
	relevant: false,
	commits: {
		...input.commits,
		testMerge: null
	},
	approvals: [],
	changes: [],
	findings: [],
	notAnalysed: [],
	filesRead: [],
	...evidence
}, terms);
const withoutSource = ({ head }, report) => ({
	report,
	source: sourceLinesOf({
		tree: head,
		workspaces: []
	})
});

// src/review/review.ts
async function reviewUnder(terms, input) {
	const { tip, base, head } = input;
	const changedPaths = base.changedPaths(head);
	const known = tip.changedPaths(base).length === 0 ? [base] : [base, tip];
	const policyIn = (tree) => tree.entry(tree.resolve(require_review_guard.POLICY_PATH).path)?.id;
	const isPolicyOlder = policyIn(tip) !== policyIn(base);
	const isRelevant = async () => changedPaths.length > 0 && (isPolicyOlder || await mayMatter(terms, input, changedPaths, known));
	try {
		if (input.everyFinding || await isRelevant()) return await (await Promise.resolve().then(() => require("./compare.js")).then((n) => n.review_change_exports)).reviewChange(terms, input, changedPaths);
	} catch (error) {
		if (!(error instanceof require_git_guard.TotalError)) throw error;
		return (await Promise.resolve().then(() => require("./compare.js")).then((n) => n.review_change_exports)).refuseWhole(terms, input, error.limit, changedPaths);
	}
	refuseMistakes(terms.policy, true);
	return withoutSource(input, reportOf(terms, input, {}));
}
async function review(input) {
	const { organisation } = input;
	const policy = await readPolicy(input.tip);
	const fallbackServers = organisation?.policy.servers?.approved;
	const own = await reviewUnder({
		policy,
		options: {
			...input,
			fallbackServers
		}
	}, input);
	if (!organisation) return own;
	const { joinReports, termsOf } = await Promise.resolve().then(() => require("./organisation.js")).then((n) => n.organisation_exports);
	const other = await reviewUnder(termsOf(organisation, {
		...input,
		fallbackServers: policy.servers && []
	}), input);
	const sourceOf = (path) => (own.report.filesRead.includes(path) ? own : other).source;
	return {
		report: joinReports(own.report, other.report, organisation),
		source: {
			text: own.source.text,
			masked: (path) => sourceOf(path).masked(path)
		}
	};
}

// src/hosts/cli/review-snapshots.ts
var review_snapshots_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ reviewSnapshots: () => reviewSnapshots });
async function reviewSnapshots(snapshots, commits, options) {
	const treeOf = require_main.memoize((snapshot) => Tree.open(snapshot));
	const [tip, base, head] = await Promise.all([
		treeOf(snapshots[0]),
		treeOf(snapshots[1]),
		treeOf(snapshots[2])
	]);
	const organisation = await organisationPolicyAt(options.orgPolicy);
	const { report } = await review({
		vendors: require_main.VENDORS,
		tip,
		base,
		head,
		commits,
		organisation,
		failOn: options.failOn
	});
	await printReport(report, options);
	return report.blocked ? require_main.EXIT.blocked : require_main.EXIT.passed;
}

Object.defineProperty(exports, "ACCESS_LEVELS", {
  enumerable: true,
  get: function () {
    return ACCESS_LEVELS;
  }
});
Object.defineProperty(exports, "AUDIENCE", {
  enumerable: true,
  get: function () {
    return AUDIENCE;
  }
});
Object.defineProperty(exports, "BUILT_INS", {
  enumerable: true,
  get: function () {
    return BUILT_INS;
  }
});
Object.defineProperty(exports, "CAPABILITY_WORDS", {
  enumerable: true,
  get: function () {
    return CAPABILITY_WORDS;
  }
});
Object.defineProperty(exports, "DECISION_WORDS", {
  enumerable: true,
  get: function () {
    return DECISION_WORDS;
  }
});
Object.defineProperty(exports, "DENO_FILES", {
  enumerable: true,
  get: function () {
    return DENO_FILES;
  }
});
Object.defineProperty(exports, "ENGINE_WORDS", {
  enumerable: true,
  get: function () {
    return ENGINE_WORDS;
  }
});
Object.defineProperty(exports, "FOLDER_RUNNERS", {
  enumerable: true,
  get: function () {
    return FOLDER_RUNNERS;
  }
});
Object.defineProperty(exports, "INVISIBLE", {
  enumerable: true,
  get: function () {
    return INVISIBLE;
  }
});
Object.defineProperty(exports, "JUSTFILES", {
  enumerable: true,
  get: function () {
    return JUSTFILES;
  }
});
Object.defineProperty(exports, "LAUNCH_NOUNS", {
  enumerable: true,
  get: function () {
    return LAUNCH_NOUNS;
  }
});
Object.defineProperty(exports, "LEVEL_STYLES", {
  enumerable: true,
  get: function () {
    return LEVEL_STYLES;
  }
});
Object.defineProperty(exports, "LIFE_CYCLES", {
  enumerable: true,
  get: function () {
    return LIFE_CYCLES;
  }
});
Object.defineProperty(exports, "MAKEFILES", {
  enumerable: true,
  get: function () {
    return MAKEFILES;
  }
});
Object.defineProperty(exports, "MONOREPO_RUNNERS", {
  enumerable: true,
  get: function () {
    return MONOREPO_RUNNERS;
  }
});
Object.defineProperty(exports, "OTHER_IMPORT", {
  enumerable: true,
  get: function () {
    return OTHER_IMPORT;
  }
});
Object.defineProperty(exports, "PACKAGE_MANAGERS", {
  enumerable: true,
  get: function () {
    return PACKAGE_MANAGERS;
  }
});
Object.defineProperty(exports, "PYTHON_INDIRECT_MODULES", {
  enumerable: true,
  get: function () {
    return PYTHON_INDIRECT_MODULES;
  }
});
Object.defineProperty(exports, "RISK_WORDS", {
  enumerable: true,
  get: function () {
    return RISK_WORDS;
  }
});
Object.defineProperty(exports, "SCRIPT_LISTS", {
  enumerable: true,
  get: function () {
    return SCRIPT_LISTS;
  }
});
Object.defineProperty(exports, "SHELLS", {
  enumerable: true,
  get: function () {
    return SHELLS;
  }
});
Object.defineProperty(exports, "TASK_FILES", {
  enumerable: true,
  get: function () {
    return TASK_FILES;
  }
});
Object.defineProperty(exports, "TRIGGER_WORDS", {
  enumerable: true,
  get: function () {
    return TRIGGER_WORDS;
  }
});
Object.defineProperty(exports, "Text", {
  enumerable: true,
  get: function () {
    return Text;
  }
});
Object.defineProperty(exports, "Tree", {
  enumerable: true,
  get: function () {
    return Tree;
  }
});
Object.defineProperty(exports, "WHOLE_FILES", {
  enumerable: true,
  get: function () {
    return WHOLE_FILES;
  }
});
Object.defineProperty(exports, "WRITE_RANK", {
  enumerable: true,
  get: function () {
    return WRITE_RANK;
  }
});
Object.defineProperty(exports, "about", {
  enumerable: true,
  get: function () {
    return about;
  }
});
Object.defineProperty(exports, "acrossTools", {
  enumerable: true,
  get: function () {
    return acrossTools;
  }
});
Object.defineProperty(exports, "actionOf", {
  enumerable: true,
  get: function () {
    return actionOf;
  }
});
Object.defineProperty(exports, "admitsAll", {
  enumerable: true,
  get: function () {
    return admitsAll;
  }
});
Object.defineProperty(exports, "agentText", {
  enumerable: true,
  get: function () {
    return agentText;
  }
});
Object.defineProperty(exports, "agentsToLeaveOut", {
  enumerable: true,
  get: function () {
    return agentsToLeaveOut;
  }
});
Object.defineProperty(exports, "approvalRulesOf", {
  enumerable: true,
  get: function () {
    return approvalRulesOf;
  }
});
Object.defineProperty(exports, "approvedByText", {
  enumerable: true,
  get: function () {
    return approvedByText;
  }
});
Object.defineProperty(exports, "approvedServersOf", {
  enumerable: true,
  get: function () {
    return approvedServersOf;
  }
});
Object.defineProperty(exports, "approversOf", {
  enumerable: true,
  get: function () {
    return approversOf;
  }
});
Object.defineProperty(exports, "attributeFilesOf", {
  enumerable: true,
  get: function () {
    return attributeFilesOf;
  }
});
Object.defineProperty(exports, "audienceOf", {
  enumerable: true,
  get: function () {
    return audienceOf;
  }
});
Object.defineProperty(exports, "baseProgram", {
  enumerable: true,
  get: function () {
    return baseProgram;
  }
});
Object.defineProperty(exports, "buildReport", {
  enumerable: true,
  get: function () {
    return buildReport;
  }
});
Object.defineProperty(exports, "byImportance", {
  enumerable: true,
  get: function () {
    return byImportance;
  }
});
Object.defineProperty(exports, "causeText", {
  enumerable: true,
  get: function () {
    return causeText;
  }
});
Object.defineProperty(exports, "changeJson", {
  enumerable: true,
  get: function () {
    return changeJson;
  }
});
Object.defineProperty(exports, "changeTo", {
  enumerable: true,
  get: function () {
    return changeTo;
  }
});
Object.defineProperty(exports, "colophon", {
  enumerable: true,
  get: function () {
    return colophon;
  }
});
Object.defineProperty(exports, "commandAt", {
  enumerable: true,
  get: function () {
    return commandAt;
  }
});
Object.defineProperty(exports, "commandInside", {
  enumerable: true,
  get: function () {
    return commandInside;
  }
});
Object.defineProperty(exports, "commentsIn", {
  enumerable: true,
  get: function () {
    return commentsIn;
  }
});
Object.defineProperty(exports, "conditionText", {
  enumerable: true,
  get: function () {
    return conditionText;
  }
});
Object.defineProperty(exports, "decode", {
  enumerable: true,
  get: function () {
    return decode;
  }
});
Object.defineProperty(exports, "detailOf", {
  enumerable: true,
  get: function () {
    return detailOf;
  }
});
Object.defineProperty(exports, "doing", {
  enumerable: true,
  get: function () {
    return doing;
  }
});
Object.defineProperty(exports, "encodePath", {
  enumerable: true,
  get: function () {
    return encodePath;
  }
});
Object.defineProperty(exports, "enginesOf", {
  enumerable: true,
  get: function () {
    return enginesOf;
  }
});
Object.defineProperty(exports, "everyPath", {
  enumerable: true,
  get: function () {
    return everyPath;
  }
});
Object.defineProperty(exports, "exampleParts", {
  enumerable: true,
  get: function () {
    return exampleParts;
  }
});
Object.defineProperty(exports, "exitWhenWritten", {
  enumerable: true,
  get: function () {
    return exitWhenWritten;
  }
});
Object.defineProperty(exports, "exportsAll", {
  enumerable: true,
  get: function () {
    return exportsAll;
  }
});
Object.defineProperty(exports, "filesNamingVendors", {
  enumerable: true,
  get: function () {
    return filesNamingVendors;
  }
});
Object.defineProperty(exports, "filesReadBy", {
  enumerable: true,
  get: function () {
    return filesReadBy;
  }
});
Object.defineProperty(exports, "filesText", {
  enumerable: true,
  get: function () {
    return filesText;
  }
});
Object.defineProperty(exports, "findingMessage", {
  enumerable: true,
  get: function () {
    return findingMessage;
  }
});
Object.defineProperty(exports, "findingText", {
  enumerable: true,
  get: function () {
    return findingText;
  }
});
Object.defineProperty(exports, "flawText", {
  enumerable: true,
  get: function () {
    return flawText;
  }
});
Object.defineProperty(exports, "foldGroups", {
  enumerable: true,
  get: function () {
    return foldGroups;
  }
});
Object.defineProperty(exports, "formatOf", {
  enumerable: true,
  get: function () {
    return formatOf;
  }
});
Object.defineProperty(exports, "gateMayRun", {
  enumerable: true,
  get: function () {
    return gateMayRun;
  }
});
Object.defineProperty(exports, "gateWorkflows", {
  enumerable: true,
  get: function () {
    return gateWorkflows;
  }
});
Object.defineProperty(exports, "groupRepeats", {
  enumerable: true,
  get: function () {
    return groupRepeats;
  }
});
Object.defineProperty(exports, "hasEdits", {
  enumerable: true,
  get: function () {
    return hasEdits;
  }
});
Object.defineProperty(exports, "hasFormat", {
  enumerable: true,
  get: function () {
    return hasFormat;
  }
});
Object.defineProperty(exports, "headline", {
  enumerable: true,
  get: function () {
    return headline;
  }
});
Object.defineProperty(exports, "holdsIn", {
  enumerable: true,
  get: function () {
    return holdsIn;
  }
});
Object.defineProperty(exports, "implies", {
  enumerable: true,
  get: function () {
    return implies;
  }
});
Object.defineProperty(exports, "indexOf", {
  enumerable: true,
  get: function () {
    return indexOf;
  }
});
Object.defineProperty(exports, "inlineShellCode", {
  enumerable: true,
  get: function () {
    return inlineShellCode;
  }
});
Object.defineProperty(exports, "instructionsIn", {
  enumerable: true,
  get: function () {
    return instructionsIn;
  }
});
Object.defineProperty(exports, "isAttributesFile", {
  enumerable: true,
  get: function () {
    return isAttributesFile;
  }
});
Object.defineProperty(exports, "isDataName", {
  enumerable: true,
  get: function () {
    return isDataName;
  }
});
Object.defineProperty(exports, "isDisarmedForForks", {
  enumerable: true,
  get: function () {
    return isDisarmedForForks;
  }
});
Object.defineProperty(exports, "isExactVersion", {
  enumerable: true,
  get: function () {
    return isExactVersion;
  }
});
Object.defineProperty(exports, "isHelperOf", {
  enumerable: true,
  get: function () {
    return isHelperOf;
  }
});
Object.defineProperty(exports, "isInDoubt", {
  enumerable: true,
  get: function () {
    return isInDoubt;
  }
});
Object.defineProperty(exports, "isInOwnFolder", {
  enumerable: true,
  get: function () {
    return isInOwnFolder;
  }
});
Object.defineProperty(exports, "isListed", {
  enumerable: true,
  get: function () {
    return isListed;
  }
});
Object.defineProperty(exports, "isManifest", {
  enumerable: true,
  get: function () {
    return isManifest;
  }
});
Object.defineProperty(exports, "isMentionedIn", {
  enumerable: true,
  get: function () {
    return isMentionedIn;
  }
});
Object.defineProperty(exports, "isNews", {
  enumerable: true,
  get: function () {
    return isNews;
  }
});
Object.defineProperty(exports, "isReplacement", {
  enumerable: true,
  get: function () {
    return isReplacement;
  }
});
Object.defineProperty(exports, "isRunnerFile", {
  enumerable: true,
  get: function () {
    return isRunnerFile;
  }
});
Object.defineProperty(exports, "isTooling", {
  enumerable: true,
  get: function () {
    return isTooling;
  }
});
Object.defineProperty(exports, "isVendorsPath", {
  enumerable: true,
  get: function () {
    return isVendorsPath;
  }
});
Object.defineProperty(exports, "isWorkflowPath", {
  enumerable: true,
  get: function () {
    return isWorkflowPath;
  }
});
Object.defineProperty(exports, "keyOfChange", {
  enumerable: true,
  get: function () {
    return keyOfChange;
  }
});
Object.defineProperty(exports, "kindOfFinding", {
  enumerable: true,
  get: function () {
    return kindOfFinding;
  }
});
Object.defineProperty(exports, "kindsOf", {
  enumerable: true,
  get: function () {
    return kindsOf;
  }
});
Object.defineProperty(exports, "labelOf", {
  enumerable: true,
  get: function () {
    return labelOf;
  }
});
Object.defineProperty(exports, "labelOfSource", {
  enumerable: true,
  get: function () {
    return labelOfSource;
  }
});
Object.defineProperty(exports, "launchNoun", {
  enumerable: true,
  get: function () {
    return launchNoun;
  }
});
Object.defineProperty(exports, "launchTitle", {
  enumerable: true,
  get: function () {
    return launchTitle;
  }
});
Object.defineProperty(exports, "limitText", {
  enumerable: true,
  get: function () {
    return limitText;
  }
});
Object.defineProperty(exports, "lineOf", {
  enumerable: true,
  get: function () {
    return lineOf$1;
  }
});
Object.defineProperty(exports, "loadedByOptions", {
  enumerable: true,
  get: function () {
    return loadedByOptions;
  }
});
Object.defineProperty(exports, "locate", {
  enumerable: true,
  get: function () {
    return locate;
  }
});
Object.defineProperty(exports, "maskedSource", {
  enumerable: true,
  get: function () {
    return maskedSource;
  }
});
Object.defineProperty(exports, "mayHoldCommand", {
  enumerable: true,
  get: function () {
    return mayHoldCommand;
  }
});
Object.defineProperty(exports, "mayMention", {
  enumerable: true,
  get: function () {
    return mayMention;
  }
});
Object.defineProperty(exports, "mayPieceTogether", {
  enumerable: true,
  get: function () {
    return mayPieceTogether;
  }
});
Object.defineProperty(exports, "mayRun", {
  enumerable: true,
  get: function () {
    return mayRun;
  }
});
Object.defineProperty(exports, "mayStart", {
  enumerable: true,
  get: function () {
    return mayStart;
  }
});
Object.defineProperty(exports, "messageOf", {
  enumerable: true,
  get: function () {
    return messageOf;
  }
});
Object.defineProperty(exports, "modelledAmong", {
  enumerable: true,
  get: function () {
    return modelledAmong;
  }
});
Object.defineProperty(exports, "namesOfSyntax", {
  enumerable: true,
  get: function () {
    return namesOfSyntax;
  }
});
Object.defineProperty(exports, "noPath", {
  enumerable: true,
  get: function () {
    return noPath;
  }
});
Object.defineProperty(exports, "notAnalysedText", {
  enumerable: true,
  get: function () {
    return notAnalysedText;
  }
});
Object.defineProperty(exports, "nothingFound", {
  enumerable: true,
  get: function () {
    return nothingFound;
  }
});
Object.defineProperty(exports, "ofOtherAgents", {
  enumerable: true,
  get: function () {
    return ofOtherAgents;
  }
});
Object.defineProperty(exports, "onEvent", {
  enumerable: true,
  get: function () {
    return onEvent;
  }
});
Object.defineProperty(exports, "openTriggers", {
  enumerable: true,
  get: function () {
    return openTriggers;
  }
});
Object.defineProperty(exports, "operandsOf", {
  enumerable: true,
  get: function () {
    return operandsOf;
  }
});
Object.defineProperty(exports, "organisationPolicyAt", {
  enumerable: true,
  get: function () {
    return organisationPolicyAt;
  }
});
Object.defineProperty(exports, "outsideEditsOf", {
  enumerable: true,
  get: function () {
    return outsideEditsOf;
  }
});
Object.defineProperty(exports, "packageRunBy", {
  enumerable: true,
  get: function () {
    return packageRunBy;
  }
});
Object.defineProperty(exports, "paint", {
  enumerable: true,
  get: function () {
    return paint;
  }
});
Object.defineProperty(exports, "parsePolicy", {
  enumerable: true,
  get: function () {
    return parsePolicy;
  }
});
Object.defineProperty(exports, "personalPartsOf", {
  enumerable: true,
  get: function () {
    return personalPartsOf;
  }
});
Object.defineProperty(exports, "placeOfFinding", {
  enumerable: true,
  get: function () {
    return placeOfFinding;
  }
});
Object.defineProperty(exports, "placeText", {
  enumerable: true,
  get: function () {
    return placeText;
  }
});
Object.defineProperty(exports, "prefilterOf", {
  enumerable: true,
  get: function () {
    return prefilterOf;
  }
});
Object.defineProperty(exports, "print", {
  enumerable: true,
  get: function () {
    return print;
  }
});
Object.defineProperty(exports, "printReport", {
  enumerable: true,
  get: function () {
    return printReport;
  }
});
Object.defineProperty(exports, "programIn", {
  enumerable: true,
  get: function () {
    return programIn;
  }
});
Object.defineProperty(exports, "programName", {
  enumerable: true,
  get: function () {
    return programName;
  }
});
Object.defineProperty(exports, "provides", {
  enumerable: true,
  get: function () {
    return provides;
  }
});
Object.defineProperty(exports, "rankIn", {
  enumerable: true,
  get: function () {
    return rankIn;
  }
});
Object.defineProperty(exports, "readPolicy", {
  enumerable: true,
  get: function () {
    return readPolicy;
  }
});
Object.defineProperty(exports, "read_policy_exports", {
  enumerable: true,
  get: function () {
    return read_policy_exports;
  }
});
Object.defineProperty(exports, "refuseMistakes", {
  enumerable: true,
  get: function () {
    return refuseMistakes;
  }
});
Object.defineProperty(exports, "repeatsText", {
  enumerable: true,
  get: function () {
    return repeatsText;
  }
});
Object.defineProperty(exports, "reportOf", {
  enumerable: true,
  get: function () {
    return reportOf;
  }
});
Object.defineProperty(exports, "review", {
  enumerable: true,
  get: function () {
    return review;
  }
});
Object.defineProperty(exports, "reviewUnder", {
  enumerable: true,
  get: function () {
    return reviewUnder;
  }
});
Object.defineProperty(exports, "review_snapshots_exports", {
  enumerable: true,
  get: function () {
    return review_snapshots_exports;
  }
});
Object.defineProperty(exports, "runJson", {
  enumerable: true,
  get: function () {
    return runJson;
  }
});
Object.defineProperty(exports, "runTitle", {
  enumerable: true,
  get: function () {
    return runTitle;
  }
});
Object.defineProperty(exports, "runnerFilesFor", {
  enumerable: true,
  get: function () {
    return runnerFilesFor;
  }
});
Object.defineProperty(exports, "runsCode", {
  enumerable: true,
  get: function () {
    return runsCode;
  }
});
Object.defineProperty(exports, "say", {
  enumerable: true,
  get: function () {
    return say;
  }
});
Object.defineProperty(exports, "scanOther", {
  enumerable: true,
  get: function () {
    return scanOther;
  }
});
Object.defineProperty(exports, "sentence", {
  enumerable: true,
  get: function () {
    return sentence;
  }
});
Object.defineProperty(exports, "sentenceOf", {
  enumerable: true,
  get: function () {
    return sentenceOf;
  }
});
Object.defineProperty(exports, "serverAdvice", {
  enumerable: true,
  get: function () {
    return serverAdvice;
  }
});
Object.defineProperty(exports, "settingsIn", {
  enumerable: true,
  get: function () {
    return settingsIn$1;
  }
});
Object.defineProperty(exports, "shiftOf", {
  enumerable: true,
  get: function () {
    return shiftOf;
  }
});
Object.defineProperty(exports, "sightOf", {
  enumerable: true,
  get: function () {
    return sightOf;
  }
});
Object.defineProperty(exports, "sourceLinesOf", {
  enumerable: true,
  get: function () {
    return sourceLinesOf;
  }
});
Object.defineProperty(exports, "spellingsOf", {
  enumerable: true,
  get: function () {
    return spellingsOf;
  }
});
Object.defineProperty(exports, "spotOf", {
  enumerable: true,
  get: function () {
    return spotOf;
  }
});
Object.defineProperty(exports, "startersText", {
  enumerable: true,
  get: function () {
    return startersText;
  }
});
Object.defineProperty(exports, "stdout", {
  enumerable: true,
  get: function () {
    return stdout;
  }
});
Object.defineProperty(exports, "stdout_exports", {
  enumerable: true,
  get: function () {
    return stdout_exports;
  }
});
Object.defineProperty(exports, "subjectKind", {
  enumerable: true,
  get: function () {
    return subjectKind;
  }
});
Object.defineProperty(exports, "subjectOf", {
  enumerable: true,
  get: function () {
    return subjectOf;
  }
});
Object.defineProperty(exports, "summaryOf", {
  enumerable: true,
  get: function () {
    return summaryOf;
  }
});
Object.defineProperty(exports, "surveyOf", {
  enumerable: true,
  get: function () {
    return surveyOf;
  }
});
Object.defineProperty(exports, "syntaxOfName", {
  enumerable: true,
  get: function () {
    return syntaxOfName;
  }
});
Object.defineProperty(exports, "syntaxOfShebang", {
  enumerable: true,
  get: function () {
    return syntaxOfShebang;
  }
});
Object.defineProperty(exports, "syntaxRunBy", {
  enumerable: true,
  get: function () {
    return syntaxRunBy;
  }
});
Object.defineProperty(exports, "thresholdOf", {
  enumerable: true,
  get: function () {
    return thresholdOf;
  }
});
Object.defineProperty(exports, "throughTool", {
  enumerable: true,
  get: function () {
    return throughTool;
  }
});
Object.defineProperty(exports, "toJson", {
  enumerable: true,
  get: function () {
    return toJson;
  }
});
Object.defineProperty(exports, "traitsOf", {
  enumerable: true,
  get: function () {
    return traitsOf;
  }
});
Object.defineProperty(exports, "usualStartersIn", {
  enumerable: true,
  get: function () {
    return usualStartersIn;
  }
});
Object.defineProperty(exports, "valuesOf", {
  enumerable: true,
  get: function () {
    return valuesOf;
  }
});
Object.defineProperty(exports, "waiverReason", {
  enumerable: true,
  get: function () {
    return waiverReason;
  }
});
Object.defineProperty(exports, "walk", {
  enumerable: true,
  get: function () {
    return walk;
  }
});
Object.defineProperty(exports, "withVerdict", {
  enumerable: true,
  get: function () {
    return withVerdict;
  }
});
Object.defineProperty(exports, "withoutEscapes", {
  enumerable: true,
  get: function () {
    return withoutEscapes;
  }
});
Object.defineProperty(exports, "withoutSource", {
  enumerable: true,
  get: function () {
    return withoutSource;
  }
});
Object.defineProperty(exports, "withoutSources", {
  enumerable: true,
  get: function () {
    return withoutSources;
  }
});
Object.defineProperty(exports, "wordSet", {
  enumerable: true,
  get: function () {
    return wordSet;
  }
});
Object.defineProperty(exports, "workflowPathsIn", {
  enumerable: true,
  get: function () {
    return workflowPathsIn;
  }
});
Object.defineProperty(exports, "worstDirection", {
  enumerable: true,
  get: function () {
    return worstDirection;
  }
});
Object.defineProperty(exports, "writableScopes", {
  enumerable: true,
  get: function () {
    return writableScopes;
  }
});