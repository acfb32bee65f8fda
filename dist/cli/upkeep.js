const require_review = require("./review.js");

// src/shell/upkeep.ts
const inUsualSpelling = (words) => {
	const { index, isSure } = require_review.programIn(words);
	if (!isSure) return words;
	return words.map((word, at) => at === index && word === "python3" ? "python" : word).filter((word, at) => !(at < index && words[at - 1] === "npx" && /^(-y|--yes)$/.test(word)));
};
const withoutNamedEnvironment = (words) => {
	const [program = "", verb, option = "", name = "", ...rest] = words;
	return /^(conda|(micro)?mamba)$/.test(program) && verb === "run" && /^(-n|--name)$/.test(option) && /^\w[\w.-]*$/.test(name) && /^[\w./]/.test(rest[0] ?? "") ? rest : words;
};
const LEVEL = /^(trace|debug|verbose|info|notice|warn(ing)?|error|critical|fatal|silent|quiet|off|none)$/i;
const LEVEL_VARIABLE = /^(\w+_)?(LOG(GING)?_?LEVEL|RUST_LOG)$/i;
const LEVEL_OPTION = /^--log-?level$/i;
const isLogLevel = (name, value) => LEVEL_VARIABLE.test(name) && LEVEL.test(value);
const partsOf = (word = "") => word.split(/=(.*)/s, 2);
const withAnyLogLevel = (words) => {
	const { index } = require_review.programIn(words);
	return words.map((word, at) => {
		const [name, value = ""] = partsOf(word);
		if (isLogLevel(name, value) || LEVEL_OPTION.test(name) && LEVEL.test(value)) return `${name}=`;
		return at > index && LEVEL_OPTION.test(words[at - 1] ?? "") && LEVEL.test(word) ? "" : word;
	});
};
const withoutLogOption = (words) => {
	const { index } = require_review.programIn(words);
	const at = words.findIndex((word, place) => place > index && LEVEL_OPTION.test(partsOf(word)[0]));
	const attached = partsOf(words[at])[1];
	if (at < 0 || !LEVEL.test(attached ?? words[at + 1] ?? "")) return words;
	const rest = words.slice(at + (attached === void 0 ? 2 : 1));
	return words[at - 1]?.startsWith("-") && rest[0]?.startsWith("-") === false ? words : [...words.slice(0, at), ...rest];
};
const LINTERS = require_review.wordSet(`
  eslint oxlint prettier stylelint markdownlint markdownlint-cli2 codespell standard xo tsc
  biome:check biome:lint biome:format biome:ci dprint:check dprint:fmt deno:lint deno:fmt
  ruff:check ruff:format black isort flake8 pylint pyflakes pycodestyle mypy pyright bandit
  gofmt gofumpt goimports go:vet go:fmt golangci-lint:run staticcheck rustfmt rubocop standardrb
  shellcheck shfmt yamllint hadolint actionlint`);
const LINTER_FLAG = /^(-[lqw]|--(fix|fix-only|write|check|diff|quiet|cache|strict|noEmit|ignore-unknown|ignore-missing-imports|no-[\w-]+|[\w-]+=.*))$/s;
const LINTER_OPTION_WITH_VALUE = /^(-c|--(config|ext|max-warnings|ignore-path|select|ignore|line-length|log-?level))$/;
function isProjectPath(word) {
	const path = word.replaceAll("\\", "");
	return /^[\w.*][\w./*{},-]*$/.test(path) && !/[{,][./]|[{,][,}]/.test(path) && path.split("/").every((name) => !name.startsWith(".") || name === "." || name === "...");
}
const withoutLintedPaths = (words) => {
	const { index, isSure } = require_review.programIn(words);
	const at = require_review.baseProgram(words[index]) === "python" && words[index + 1] === "-m" ? index + 2 : index;
	const program = (words[at] ?? "").replace(/^(\.\/)?node_modules\/\.bin\/|@[\w.]+$/g, "");
	const hasVerb = LINTERS.has(`${program}:${words[at + 1]}`);
	const emits = program === "tsc" && !words.includes("--noEmit");
	if (!isSure || emits || !(hasVerb || LINTERS.has(program))) return words;
	let next = at + (hasVerb ? 2 : 1);
	const kept = words.slice(0, next);
	for (; next < words.length; next++) {
		const word = words[next] ?? "";
		if (LINTER_OPTION_WITH_VALUE.test(word)) kept.push(word, words[++next] ?? "");
		else if (LINTER_FLAG.test(word)) kept.push(word);
		else if (!isProjectPath(word)) break;
	}
	return [...kept, ...words.slice(next)];
};
function recipeWithoutLintedPaths(recipe) {
	if (/\\\r?\n|<<|#!|["']/.test(recipe)) return recipe;
	return recipe.replace(/^([ \t]+@?)(\w[\w ./*=,-]*)$/gm, (_, start, command) => start + withoutLintedPaths(command.trim().split(/ +/)).join(" "));
}

Object.defineProperty(exports, "inUsualSpelling", {
  enumerable: true,
  get: function () {
    return inUsualSpelling;
  }
});
Object.defineProperty(exports, "isLogLevel", {
  enumerable: true,
  get: function () {
    return isLogLevel;
  }
});
Object.defineProperty(exports, "recipeWithoutLintedPaths", {
  enumerable: true,
  get: function () {
    return recipeWithoutLintedPaths;
  }
});
Object.defineProperty(exports, "withAnyLogLevel", {
  enumerable: true,
  get: function () {
    return withAnyLogLevel;
  }
});
Object.defineProperty(exports, "withoutLintedPaths", {
  enumerable: true,
  get: function () {
    return withoutLintedPaths;
  }
});
Object.defineProperty(exports, "withoutLogOption", {
  enumerable: true,
  get: function () {
    return withoutLogOption;
  }
});
Object.defineProperty(exports, "withoutNamedEnvironment", {
  enumerable: true,
  get: function () {
    return withoutNamedEnvironment;
  }
});