const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_compare = require("./compare.js");
const require_scan_python = require("./scan-python.js");

// src/reach/loose/words.ts
const TOKEN = /"((?:\\[^]|[^"\\])*)"|'([^']*)'|([|;&`]|\$\()|\\["']|((?:\$\{\{.{0,200}?\}\}|[^\s"'`|;&()[\]\\+,]|,(?=[\w@*]))+)/g;
const QUOTED = /\\["']|"(?:\\.|[^"\\])*"|'[^']*'/g;
const UNKNOWN = require_compare.unknownValue();
function literalOf(word) {
	if (!/[${%]/.test(word)) return word;
	return (/^--[\w-]+=/.exec(word)?.[0] ?? "") + UNKNOWN;
}
const END = Symbol("end of a command");
function tokensIn(text, mention, isSource) {
	return [...text.matchAll(TOKEN)].flatMap(({ 0: token, 1: double, 2: single, 3: mark, 4: bare, index }) => {
		if (mark !== void 0) return isSource ? [] : [END];
		if (bare !== void 0) {
			const isPrefix = /^[a-z]{1,2}$/.test(bare) && /["']/.test(text.charAt(index + token.length));
			if (isSource) return isPrefix ? [] : [UNKNOWN];
			return [literalOf(bare.replace(/^\w+=(?=-)/, ""))];
		}
		if (token.startsWith("\\")) return [];
		const quoted = (double ?? single ?? "").replace(/\\(["'])/g, "$1");
		if (mention.test(quoted) || /^\s*-/.test(quoted)) return tokensIn(quoted, mention, false);
		return [/^\W+$/.test(quoted) && quoted !== "*" ? UNKNOWN : literalOf(quoted)];
	});
}
function commandsOfStatement(text, mention, isSourceFile) {
	const quoted = text.replace(/`([^`\n]*)`/g, (_, inner) => JSON.stringify(inner));
	const isSource = isSourceFile && !mention.test(quoted.replace(QUOTED, ""));
	const plain = isSource ? quoted : text;
	const commands = [[]];
	for (const token of tokensIn(plain.replace(/[\\`^]\n|^\s*- /gm, " "), mention, isSource)) {
		const words = commands.at(-1) ?? [];
		if (token === END) commands.push([]);
		else if (/^--[\w-]+=$/.test(words.at(-1) ?? "") && !token.startsWith("-")) words.push(`${words.pop() ?? ""}${token}`);
		else words.push(token);
	}
	return commands;
}

// src/reach/loose/statements.ts
const MOST_LINES = 60;
const GOES_ON = /[\\`^,[(+]\s*$/;
const STARTS_WITH_FLAG = /^\s*(- )?([a-z]?["'`] ?)?(--?[a-z]|chat\b)/;
const DESCRIBING_KEY = /^[\s-]*["']?(name|description|title|summary|help|label|message|notes?|comment|prompt|placeholder)["']?\s*[:=]/i;
const PRINTED_BLOCK = /^\s*cat\s+(?:>&2\s+)?<<-?\s*["']?(\w+)["']?(?:\s+>&2)?\s*$/;
const isSource = (path, text) => (require_review.syntaxOfShebang(text) ?? require_review.syntaxOfName(path) ?? "shell") !== "shell";
const indentOf = (line) => line.search(/[^\s-]|$/);
function withoutDescriptions(lines) {
	let skipsPast = 1e400;
	return lines.filter((line) => {
		if (line.trim() === "" || indentOf(line) > skipsPast) return false;
		skipsPast = DESCRIBING_KEY.test(line) && !/",\s*"\w+"\s*:/.test(line) ? indentOf(line) : 1e400;
		return skipsPast === 1e400;
	});
}
function withoutPrintedBlocks(lines) {
	let end;
	return lines.filter((line) => {
		const isPrinted = end !== void 0;
		if (!isPrinted) end = PRINTED_BLOCK.exec(line)?.[1];
		else if (line.trim() === end) end = void 0;
		return !isPrinted || line.includes("$(");
	});
}
function codeLinesOf(path, text) {
	const syntax = require_review.syntaxOfShebang(text) ?? require_review.syntaxOfName(path);
	const lines = (0, {
		javascript: require_scan_python.scanJavaScript,
		python: require_scan_python.scanPython,
		shell: require_review.scanOther,
		other: require_review.scanOther
	}[syntax ?? "other"])(text).code.split(/\r\n?|\n/);
	return withoutPrintedBlocks(require_review.isDataName(path) ? withoutDescriptions(lines) : lines).filter((line) => line.trim() !== "");
}
const PRINTER = /^[\s@-]*(?:(?:run|script):\s*|RUN )?(?:(?:echo|printf|grep|assert|log|info|warn|die|Write-Host)\s|(?:print|println!?|(?:console|log|logger|logging)\.\w+|(?:raise|throw new) \w+|(?:self\.)?assert[\w.]*|expect\([\w.[\]]*\)[\w.]*|it|test|describe)\()/;
function onlySpeaks(text) {
	const printer = PRINTER.exec(text)?.[0];
	if (printer === void 0 || text.includes("$(")) return false;
	const outsideQuotes = text.slice(printer.length).replace(QUOTED, "").replace(/>&2|=> \{|\(\)|;\s*$/g, "");
	return !/[(|;&>`]/.test(outsideQuotes);
}
function statementsIn(text, lines, mention) {
	const groups = [];
	for (const line of lines) {
		const open = groups.at(-1);
		const last = open?.at(-1) ?? "";
		const continues = GOES_ON.test(last) && !/^\s*"[^"]*":/.test(line) || STARTS_WITH_FLAG.test(line);
		if (open && continues && open.length < MOST_LINES) open.push(line);
		else groups.push([line]);
	}
	const startOf = (line) => line.slice(0, 24).trimEnd();
	const places = require_main.groupBy(text.split("\n").entries(), ([, line]) => startOf(line));
	return groups.filter((group) => mention.test(group.join("\n")) && !onlySpeaks(group.join("\n"))).map((group) => {
		const [index = 0] = places.get(startOf(group.find((line) => mention.test(line)) ?? ""))?.shift() ?? [];
		return {
			text: group.join("\n"),
			line: index + 1
		};
	});
}

// src/reach/loose/starts.ts
const givesTrust = ({ trustsAllBy, trustedTools, trustedCommands, settings, unresolved }) => trustsAllBy !== void 0 || trustedTools.length + trustedCommands.length + settings.length + unresolved.length > 0;
const keyOfStart = ({ options }) => JSON.stringify({
	...options,
	trustsAllBy: options.trustsAllBy !== void 0
});
const DEFINITION = /^[\s-]*(?:(?:export|local|readonly|const|let|var|ENV|ARG) +)?["']?\$?([\w-]+)["']?\s*(?:[+?:]?=|:|\.\w+\()/;
const namesIn = (text) => text.match(/[a-z_][\w-]*/gi) ?? [];
function definitionsIn(lines) {
	const definitions = [];
	const open = [];
	for (const line of lines) {
		while (indentOf(line) <= (open.at(-1)?.indent ?? -1)) open.pop();
		for (const outer of open.slice(-2)) outer.text += line.trim();
		const name = DEFINITION.exec(line)?.[1];
		if (name === void 0) continue;
		const definition = {
			name,
			indent: indentOf(line),
			text: line.trim()
		};
		definitions.push(definition);
		open.push(definition);
	}
	return require_main.groupBy(definitions, ({ name }) => name);
}
const MOST_NAMES = 100;
function versionOf(expression, definitions) {
	const texts = [expression];
	const names = new Set(namesIn(expression));
	for (const name of names) for (const { text } of definitions.get(name) ?? []) {
		texts.push(text);
		if (names.size < MOST_NAMES) for (const inner of namesIn(text)) names.add(inner);
	}
	return require_review_guard.digest(texts);
}
function versionOfStarts({ path, text }, mention) {
	const lines = codeLinesOf(path, text);
	return versionOf(statementsIn(text, lines, mention).map((statement) => statement.text).join("\n"), definitionsIn(lines));
}
function isSentence(words, flag, mention) {
	const before = words.slice(0, words.findIndex((word) => flag.test(word)));
	const plain = before.slice(before.findLastIndex((word) => !require_compare.isKnown(word)) + 1);
	const own = plain.slice(require_review.programIn(plain).index);
	if (own.length < 3 || own.join(" ").search(mention) === 0) return false;
	return own.slice(-3).every((word) => /^(?!chat$)[a-z]+:?$/i.test(word));
}
async function startsInAction(path, text, reader) {
	if (!/(^|\/)action\.ya?ml$/.test(path)) return [];
	const { parseYaml } = await Promise.resolve().then(() => require("./yaml.js")).then((n) => n.yaml_exports);
	const root = require_git_guard.withinLimits(() => parseYaml(new require_review_guard.SourceFile(path, text), new require_review_guard.Tally("runTokens")).root, () => void 0);
	const starts = [];
	for (const step of root?.get("runs")?.get("steps")?.items ?? []) {
		const uses = step.get("uses");
		const inputs = new Map(step.get("with")?.members.map(({ name, spelling }) => [name, spelling]));
		const options = uses && await reader.inAction(uses.text, inputs);
		if (uses && options && givesTrust(options)) starts.push({
			path,
			line: uses.position.line,
			options
		});
	}
	return starts;
}
const QUOTES_FLAGS = /[._](test|spec)\.\w+$|(^|\/)(test_[^/]+\.py|(examples?|docs)\/.+\.ya?ml)$/;
function looseStartsIn(path, text, mention, reader) {
	const lines = codeLinesOf(path, text);
	const definitions = require_main.lazy(() => definitionsIn(lines));
	const inSource = isSource(path, text);
	return statementsIn(text, lines, mention).flatMap((statement) => commandsOfStatement(statement.text, mention, inSource).flatMap((words) => {
		const options = inSource && isSentence(words, reader.flag, mention) ? void 0 : reader.inWords(words, !QUOTES_FLAGS.test(path));
		if (!options || !givesTrust(options)) return [];
		if (options.unresolved.length > 0) {
			const [value = ""] = statement.text.slice(statement.text.search(reader.flag) + 2).split(/["'\s]--[a-z]/);
			options.unresolved = [versionOf(value, definitions())];
		}
		return {
			path,
			line: statement.line,
			options
		};
	}));
}

Object.defineProperty(exports, "keyOfStart", {
  enumerable: true,
  get: function () {
    return keyOfStart;
  }
});
Object.defineProperty(exports, "looseStartsIn", {
  enumerable: true,
  get: function () {
    return looseStartsIn;
  }
});
Object.defineProperty(exports, "startsInAction", {
  enumerable: true,
  get: function () {
    return startsInAction;
  }
});
Object.defineProperty(exports, "versionOfStarts", {
  enumerable: true,
  get: function () {
    return versionOfStarts;
  }
});