const require_review = require("./review.js");

// src/ci/harmless-packages.ts
const among = (names) => {
	const known = require_review.wordSet(names);
	return (name) => known.has(name);
};
const isUsualProgram = among(`
  bash bc build-essential bubblewrap ca-certificates clang cmake coreutils curl fd-find g++ gcc gettext gh git git-lfs
  gnupg jq make ninja-build nodejs npm pkg-config protobuf-compiler python3 python3-pip python3-venv ripgrep shellcheck
  socat sqlite3 tar tree unzip wget xz-utils yq zip zstd`);
const REGISTRIES = {
	npm: {
		installer: /^((npm|pnpm|yarn|bun) (install|i|add)|corepack (prepare|install))(?= )/,
		valued: {
			npm: /^(-w|--(prefix|workspace|omit|include|loglevel))$/,
			pnpm: /^(-[CF]|--(dir|filter|loglevel))$/,
			yarn: /^--(cwd|network-timeout)$/,
			bun: /^--(cwd|filter)$/
		},
		local: /^\.$/,
		known: among("npm pnpm yarn bun corepack typescript tsx eslint prettier @biomejs/biome jest vitest playwright")
	},
	python: {
		installer: /^((python -m |uv )?pip|pipx|uv tool) install(?= )/,
		valued: /^(-[cpr]|--(requirements?|constraints?|python|group|extra))$/,
		local: /^\.|\//,
		known: among("pip setuptools wheel build uv pipx poetry tox ruff black isort flake8 pylint mypy pytest pytest-cov coverage")
	},
	system: {
		installer: /^((apt-get|apt)( -\w+)* install|apk add|brew install)(?= )/,
		known: (name) => isUsualProgram(name) || /^lib[\w.+-]+-dev$/.test(name)
	},
	rust: {
		installer: /^cargo install(?= )/,
		valued: /^--(version|features|path|bin)$/,
		known: among("cargo-audit cargo-deny cargo-llvm-cov cargo-nextest nextest just ripgrep")
	},
	go: {
		installer: /^go install(?= )/,
		valued: /^-(tags|ldflags)$/,
		local: /^\./,
		known: (name) => name.startsWith("golang.org/x/")
	},
	ruby: {
		installer: /^gem install(?= )/,
		valued: /^(-v|--version)$/,
		known: among("bundler rake rubocop")
	}
};
const NO_OPTION = /(?!)/;
const NAMES_PYTHON_PACKAGE = /^--(with|from|spec|preinstall)$/;
const VERSION = /(?<=.)(@[\w.^~<>=*+-]+|[=<>~!][\w.*,<>=~!+-]+)$/;
function unknownAmong(registry, written) {
	const { local, known } = REGISTRIES[registry];
	return written.filter((word) => !local?.test(word) || word.includes(":")).map((word) => word.replace(VERSION, "").toLowerCase()).filter((name) => !known(name)).map((name) => ({
		registry,
		name
	}));
}
function fetchedByRunner(command, index) {
	const runner = command.slice(0, index);
	const registry = runner.some((_, at) => require_review.commandAt(runner, at)?.registry === "npm") ? "npm" : "python";
	const named = require_review.valuesOf(runner, registry === "npm" ? /^(-p|--package)$/ : NAMES_PYTHON_PACKAGE);
	const aliased = command.slice(index, index + 1).filter((word) => word.replace(VERSION, "").includes("@"));
	return unknownAmong(registry, [...named, ...aliased]);
}
function unknownPackagesOf(command) {
	const { index } = require_review.programIn(command);
	const words = [require_review.baseProgram(command[index]), ...command.slice(index + 1)];
	const installed = Object.keys(REGISTRIES).flatMap((registry) => {
		const { installer, valued } = REGISTRIES[registry];
		const verb = installer.exec(words.join(" "))?.[0];
		if (verb === void 0) return [];
		const args = words.slice(verb.split(" ").length);
		const option = (valued instanceof RegExp ? valued : valued?.[words[0] ?? ""]) ?? NO_OPTION;
		return unknownAmong(registry, [...require_review.operandsOf(args, option), ...require_review.valuesOf(args, NAMES_PYTHON_PACKAGE)]);
	});
	return [...fetchedByRunner(command, index), ...installed];
}

// src/ci/harmless-actions.ts
const EVERY_INPUT = /^/;
const EVERY_PERMISSION = "permission-*";
const KNOWN_ACTIONS = [
	{
		name: /^actions\/checkout$/,
		harmless: /^(fetch-(depth|tags)|lfs|clean|show-progress|filter|set-safe-directory)$/,
		defaults: () => [["persist-credentials", "true"]]
	},
	{
		name: /^actions\/create-github-app-token$/,
		harmless: /^$/,
		defaults: (inputs) => [...inputs.keys()].some((name) => name.startsWith("permission-")) ? [] : [[EVERY_PERMISSION, "write"]]
	},
	{
		name: /^(actions\/setup-(node|python|go|java|dotnet)|ruby\/setup-ruby|pnpm\/action-setup|oven-sh\/setup-bun|denoland\/setup-deno|astral-sh\/setup-uv|dtolnay\/rust-toolchain|actions-rust-lang\/setup-rust-toolchain|gradle\/actions\/setup-gradle|shivammathur\/setup-php|erlef\/setup-beam|subosito\/flutter-action|dart-lang\/setup-dart|snok\/install-poetry|taiki-e\/install-action|hashicorp\/setup-terraform)$/,
		harmless: /version|cache|^(distribution|architecture|check-latest|toolchain|components|targets?|channel|sdk|package_json_file|working-directory|extensions|coverage|terraform_wrapper)$/
	},
	{
		name: /^actions\/cache(\/(restore|save))?$/,
		harmless: /^(?!path$)/
	},
	{
		name: /^(swatinem\/rust-cache|mozilla-actions\/sccache-action|actions\/upload-artifact)$/,
		harmless: EVERY_INPUT
	},
	{
		name: /^(dorny\/paths-filter|tj-actions\/changed-files)$/,
		harmless: EVERY_INPUT
	},
	{
		name: /^(peter-evans\/(find|create-or-update)-comment|marocchino\/sticky-pull-request-comment)$/,
		harmless: EVERY_INPUT
	},
	{
		name: /^nick-(fields|invision)\/retry$/,
		harmless: EVERY_INPUT
	},
	{
		name: /^actions\/github-script$/,
		harmless: /^(debug|result-encoding|retries|retry-exempt-status-codes)$/
	}
];
const SCRIPT_REACHES_RUNNER = /\b(require|__original_require__|import|exec|io|process|eval|Function|constructor|global(This)?|fetch|exportVariable|addPath|auth)\b|token|secret|\\u|\bcore\b(?!\.\w)/i;
const CACHE_FOLDER = /(^|\/)\.(cache|npm|pnpm-store|yarn|bun|venv|cargo|rustup|gradle|m2|nuget|next|turbo|tox|\w+_cache)(?=\/|$)/g;
const PACKAGE_STORE = /^~\/\.(npm|pnpm-store)\/?$/;
const isPlainCache = (paths) => paths.split("\n").every((path) => PACKAGE_STORE.test(path.trim()) || !/(^|\/)\.[\w.]|^(~|\.|\/[^/]*|\/home\/\w+)\/?$|credentials/.test(path.trim().replace(CACHE_FOLDER, "")));
const unknownToolsIn = (list) => unknownAmong("rust", list.split(/[\s,]+/).filter(Boolean)).map(({ name }) => name).sort().join(",");
const actionNameOf = (uses) => uses.replace(/@.*|(?<=^docker:\/\/.*):[^:/]*$/s, "").toLowerCase();
function inputsThatCount(name, given) {
	const written = new Map([...given].map(([key, value]) => [key.toLowerCase(), value.trim()]));
	const known = KNOWN_ACTIONS.find((action) => action.name.test(name));
	if (!known) return {
		inputs: written,
		isKnown: false
	};
	if (name === "actions/github-script" && !SCRIPT_REACHES_RUNNER.test(written.get("script") ?? "")) return {
		inputs: /* @__PURE__ */ new Map(),
		isKnown: true
	};
	const tools = written.get("tool");
	if (name === "taiki-e/install-action" && tools) written.set("tool", unknownToolsIn(tools));
	const handsNothing = (key, value) => known.harmless.test(key) || key === "persist-credentials" && /^false$/i.test(value) || key === "run_install" && /^(true|false|null|recursive)$/.test(value) || key === "path" && name.startsWith("actions/cache") && isPlainCache(value);
	const inputs = new Map([...known.defaults?.(written) ?? [], ...[...written].filter(([, value]) => value !== "")]);
	return {
		inputs: new Map([...inputs].filter(([key, value]) => !handsNothing(key, value))),
		isKnown: true
	};
}
const mayRestrict = (name) => /harden|firewall|egress|bullfrog|sandbox|logout|clean/.test(name);

Object.defineProperty(exports, "EVERY_PERMISSION", {
  enumerable: true,
  get: function () {
    return EVERY_PERMISSION;
  }
});
Object.defineProperty(exports, "actionNameOf", {
  enumerable: true,
  get: function () {
    return actionNameOf;
  }
});
Object.defineProperty(exports, "inputsThatCount", {
  enumerable: true,
  get: function () {
    return inputsThatCount;
  }
});
Object.defineProperty(exports, "mayRestrict", {
  enumerable: true,
  get: function () {
    return mayRestrict;
  }
});
Object.defineProperty(exports, "unknownPackagesOf", {
  enumerable: true,
  get: function () {
    return unknownPackagesOf;
  }
});