const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_review = require("./review.js");
const require_upkeep = require("./upkeep.js");
const require_review_guard = require("./review-guard.js");
const require_canonical = require("./canonical.js");

// src/compare/commands.ts
const settingsKey = ({ settings }) => settings.map(({ kind, name, value, scopes }) => JSON.stringify([
	kind,
	name,
	value,
	scopes
])).sort();
const withoutDotSlash = (words) => {
	const { index } = require_review.programIn(words);
	const takesPaths = (require_review.syntaxRunBy(words[index]) ?? require_review.subjectKind(words.slice(index))) !== void 0 && require_review.baseProgram(words[index]) !== "go";
	return words.map((word, at) => {
		const rest = /^(?:\.\/)+(\w.*|\.\w.*)$/s.exec(word)?.[1];
		if (rest === void 0) return word;
		const isProgram = at === 0 || at === 1 && [".", "source"].includes(words[0] ?? "");
		const isOperand = at > index && takesPaths && /[./]/.test(rest.slice(1)) && !/^(-r|--(require|import|loader|plugin|preload))$/.test(words[at - 1] ?? "");
		return isProgram && rest.includes("/") || isOperand ? rest : word;
	});
};
const stepsOf$1 = ({ invocation, address = "", simplify = (words) => words }, rewrite = (words) => words) => invocation === void 0 ? [address] : require_canonical.canonicalSteps(invocation, (words) => rewrite(withoutDotSlash(require_upkeep.inUsualSpelling(simplify(words)))));
const ownStepsOf = require_main.memoizeWeakly((launch) => stepsOf$1(launch));
const keyWith = (launch, rewrite) => JSON.stringify([
	launch.remote,
	stepsOf$1(launch, rewrite),
	settingsKey(launch)
]);
const programKey = require_main.memoizeWeakly((launch) => keyWith(launch));
const packagesOf = require_main.memoizeWeakly((launch) => {
	const packages = [];
	const key = keyWith(launch, (words) => {
		const used = require_review.packageRunBy(words.map((word) => word.replaceAll("\\", "")));
		if (!used) return words;
		packages.push(used);
		return words.with(used.index, used.name);
	});
	return {
		packages,
		key: packages.length > 0 ? key : void 0
	};
});
function contentAround(started, { pieces }, contentOf) {
	const { path } = started;
	const folder = require_git_guard.folderOf(path);
	const others = [...pieces.values()].map((piece) => [
		piece.path === path ? "" : require_git_guard.isInside(folder, piece.path) && piece.task === void 0 ? `./${require_git_guard.pathFrom(folder, piece.path)}` : piece.path,
		piece.task,
		contentOf(piece)
	].join());
	return require_review_guard.digest(contentOf(started), /\.\w+$/.exec(path)?.[0], others.sort());
}
function keyByContent(workspace, launch, contentOf) {
	const code = workspace.codeOf(launch);
	const started = [...code.pieces.values()].filter(({ isStarted }) => isStarted);
	if (started.length === 0) return void 0;
	const byContent = (word) => {
		const [, start = "", path] = /^(.*\}"?\/|.*\)"?\/|(?:\.\/)*)(.*)$/s.exec(word) ?? [];
		const piece = started.find((item) => require_git_guard.pathFrom(workspace.root, item.path) === path);
		return piece ? start.replace(/^(\.\/)+$/, "") + contentAround(piece, code, contentOf) : word;
	};
	return keyWith(launch, (words) => words.map(byContent));
}
function movedKeys({ base, head }, before, after) {
	const outlineOf = (workspace, launch) => keyByContent(workspace, launch, () => "");
	const outlinesIn = require_main.memoize((workspace) => new Set((workspace === base ? before : after).map((launch) => outlineOf(workspace, launch))));
	return (launch, workspace) => outlinesIn(workspace === base ? head : base).has(outlineOf(workspace, launch)) ? keyByContent(workspace, launch, (piece) => piece.meaning()) : void 0;
}
function isCutShort(before, after) {
	const [old, current] = [ownStepsOf(before), ownStepsOf(after)];
	return current.length < old.length && current.every((step, index) => step === old[index]) && settingsKey(before).join() === settingsKey(after).join();
}
function contentOf({ head }, launch, ...more) {
	const counts = ({ isApplication }) => !isApplication || launch.topic === "mcp_server";
	const versions = [...head.codeOf(launch).pieces].filter(([, piece]) => counts(piece)).map(([key, { version }]) => [key, version]);
	return require_review_guard.digest(programKey(launch), versions.sort(), more);
}

// src/shell/printing.ts
function literalWordsOf({ name, args, prefix }) {
	const isPlain = (word) => isLiteral(word) || name?.text === "grep" && IS_CHOICE.test(word.text);
	const words = [name, ...args].map((word) => word?.type === "Word" && isPlain(word) ? word.value : void 0);
	return prefix.length === 0 && words.every((word) => word !== void 0) ? words : void 0;
}
const isGlobOrHome = (text) => /\*|\[.|^[~=]|\?.*\/|\/.*\?/s.test(text);
const meansMoreOnWindows = (text) => /%\w{3,}[%:]|\\[$`]|\\".*[;(&|>]/s.test(text) || /[&|>"]/.test(text.replace(/"[^"]*"/g, ""));
function isFixedPart(part, isQuoted, mayRun) {
	switch (part.type) {
		case "Literal": return isQuoted || !isGlobOrHome(part.text);
		case "SingleQuoted": return true;
		case "DoubleQuoted": return part.parts.every((inner) => isFixedPart(inner, true, mayRun));
		case "CommandExpansion": return part.script !== void 0 && !part.script.errors?.length && mayRun(part.script);
		default: return false;
	}
}
function isFixed({ parts, text }, mayRun) {
	if (meansMoreOnWindows(text)) return false;
	return parts ? parts.every((part) => isFixedPart(part, false, mayRun)) : !isGlobOrHome(text);
}
const IS_CHOICE = /^'\^?\(?\w+(\|\w+)+\)?'$/;
const isLiteral = (word) => isFixed(word, () => false);
function isStreamRedirect(redirect) {
	if (redirect.type !== "Redirect" || !redirect.target) return false;
	const { operator, target, descriptor } = redirect;
	if (descriptor !== void 0 && descriptor.type !== "FileDescriptor") return false;
	return (operator === ">&" ? /^[12]$/ : /^\/dev\/(null|stderr)$/).test(target.text);
}
const anyOf = (...sources) => new RegExp(`^(${sources.join("|")})$`, "s");
const allFit = (pattern) => (args) => args.every((word) => pattern.test(word));
function withoutValued(args, option, value) {
	const rest = [];
	for (let at = 0; at < args.length; at++) {
		const word = args[at] ?? "";
		if (option.test(word) && value.test(args[at + 1] ?? "")) at++;
		else rest.push(word);
	}
	return rest;
}
const NUMBER = /^[-+]?\d+$/;
const countsLines = (args) => allFit(/^(-[nc]?|--(lines|bytes)=)[-+]?\d+$/)(withoutValued(args, /^-[nc]$/, NUMBER));
function grepsItsInput(args) {
	const isFlag = (word) => /^(-[EFiovwxcnq]+|-[ABCm]\d+|--colou?r=\w+|--line-buffered)$/.test(word);
	const operands = withoutValued(args, /^-[ABCm]$/, NUMBER).filter((word) => !isFlag(word));
	return operands.length === 1 && !operands[0]?.startsWith("-");
}
const FILTERS = /* @__PURE__ */ new Map([
	["head", countsLines],
	["tail", countsLines],
	["grep", grepsItsInput],
	["egrep", grepsItsInput],
	["wc", allFit(/^-[lwcm]+$/)],
	["sort", allFit(/^-[unrfhV]+$/)],
	["uniq", allFit(/^-[cdui]+$/)],
	["cut", (args) => allFit(/^-[cfd]./)(withoutValued(args, /^-[cfd]$/, /./))],
	["tr", (args) => args.length <= 3],
	["cat", (args) => args.length === 0]
]);
function isFilter(node) {
	if (node.type !== "Command" || !node.redirects.every(isStreamRedirect)) return false;
	const [program = "", ...args] = literalWordsOf(node) ?? [];
	return FILTERS.get(program)?.(args) ?? false;
}
const NAME = String.raw`(?!.*(^|/)\.\.(/|$))[\w.@][\w./@^~{}*-]*`;
const SUMMARY = "--(stat|shortstat|numstat|name-only|name-status)";
const GIT_LISTING = String.raw`${NAME}|--|--no-color|--color=\w+|--diff-filter=\w+`;
const fitsGitDiff = allFit(anyOf(GIT_LISTING, SUMMARY, "--(cached|staged|quiet|exit-code)"));
const GIT_QUERIES = /* @__PURE__ */ new Map([
	["status", allFit(anyOf(GIT_LISTING, "-[sb]+|-u(no|all)?|--(short|branch|porcelain|untracked-files)(=\\w+)?"))],
	["branch", allFit(/^(-[avr]+|--(show-current|list|all|no-color))$/)],
	["log", allFit(anyOf(GIT_LISTING, SUMMARY, String.raw`-n?\d*|--(oneline|graph|decorate|all|no-merges|first-parent|abbrev-commit|reverse)`, "--(format|pretty|date|since|until|author|max-count)=.*"))],
	["diff", (args) => fitsGitDiff(args) && beforePaths(args).some((word) => anyOf(SUMMARY, "--quiet").test(word))],
	["rev-parse", allFit(anyOf(NAME, "--(short|abbrev-ref|show-toplevel|verify|is-inside-work-tree)"))],
	["rev-list", allFit(anyOf(NAME, "--(count|left-right)"))],
	["describe", allFit(/^--(tags|always|dirty|long|abbrev=\d+)$/)],
	["ls-files", allFit(anyOf(NAME, "-[mod]+|--(modified|others|deleted|exclude-standard)"))],
	["stash", (args) => args.join() === "list"],
	["worktree", (args) => args.join() === "list"]
]);
const beforePaths = (args) => args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
function queriesGit(args) {
	const [verb = "", ...rest] = args[0] === "--no-pager" ? args.slice(1) : args;
	return GIT_QUERIES.get(verb)?.(rest) ?? false;
}
const FIND_TEST = /^-(i?name|path|type|m(ax|in)depth|mtime|mmin)$/;
const listsNames = (args) => allFit(anyOf(NAME, "-not|-o"))(withoutValued(args, FIND_TEST, /./));
const testsFile = (args) => /^(! )?-[defs] [\w./-]+( \])?$/.test(args.join(" "));
const asksVersion = (args) => args.join() === "--version";
const runsPrintingLine = ([option, line = "", ...rest]) => option === "-c" && rest.length === 0 && lineOnlyPrints(line);
const QUERIES = new Map([
	["date", allFit(/^(\+.*|-[uR]|-I\w*|--utc|--iso-8601(=\w+)?|--rfc-3339=\w+)$/s)],
	["pwd", (args) => args.length === 0],
	["git", queriesGit],
	["sh", runsPrintingLine],
	["bash", runsPrintingLine],
	["find", listsNames],
	["test", testsFile],
	["[", testsFile],
	["exit", (args) => args.join() === "0"],
	...[
		"docker",
		"node",
		"python",
		"python3"
	].map((program) => [program, asksVersion])
]);
const isPlainFormat = (format) => format !== void 0 && isLiteral(format) && !/^-|\\[0-7xuU]|%(?!-?\d*s)/.test(format.value.replaceAll("%%", ""));
function isMessage(node) {
	if (node.type !== "Command" || node.prefix.length > 0) return false;
	const { name, args, redirects } = node;
	const words = args.filter((word) => word.type === "Word");
	if (name?.text === "cat") {
		const [input, ...rest] = redirects;
		const isText = input?.type === "HereDoc" && !input.descriptor && !/[$`&|>%]/.test(input.body.text);
		return args.length === 0 && isText && rest.every(isStreamRedirect);
	}
	return (/^(echo|true|:)$/.test(name?.text ?? "") || name?.text === "printf" && isPlainFormat(words[0])) && words.length === args.length && words.every((word) => isFixed(word, onlyPrints)) && redirects.every(isStreamRedirect);
}
function isQuery(command) {
	const [program = "", ...args] = literalWordsOf(command) ?? [];
	return command.redirects.every(isStreamRedirect) && (QUERIES.get(program)?.(args) ?? false);
}
function onlyPrints(node) {
	switch (node.type) {
		case "Script":
		case "AndOr": return node.commands.every(onlyPrints);
		case "Statement": return !node.background && onlyPrints(node.command);
		case "Pipeline": return node.commands.every((stage, index) => index === 0 ? onlyPrints(stage) : isFilter(stage));
		case "Command": return isMessage(node) || isQuery(node);
		default: return false;
	}
}
const mayHideInComment = (line) => line.split("\"").map((part, index) => index % 2 === 0 ? part : "").join("").split("\n").some((part) => /[&|>]/.test(/(^|[\s;])#.*/.exec(part)?.[0] ?? ""));
const parsePortably = (line) => line.length > require_git_guard.LIMITS.commandLength || mayHideInComment(line) ? void 0 : require_compare.parseCleanly(line);
function lineOnlyPrints(line) {
	const script = parsePortably(line);
	return script !== void 0 && onlyPrints(script);
}
function printsPlainText(line) {
	const steps = parsePortably(line)?.commands.flatMap(({ command }) => command.type === "AndOr" ? command.commands : [command]);
	return lineOnlyPrints(line) && !/[{$`]|\\(?!n)/.test(line) && (steps?.every(isMessage) ?? false);
}

// src/shell/reporting.ts
const CHANGES_THE_SHELL = /(^|[;&|\n])\s*(exec|eval|alias|trap|hash|enable)\s|\bPATH=|\$\{?([?_]|PIPESTATUS)/;
const isSimple = (node) => node.type === "Command" || node.type === "Pipeline";
const stepsOf = ({ commands }) => commands.flatMap((statement) => {
	const { command, background } = statement;
	if (background) return [{
		operator: ";",
		node: statement
	}];
	if (command.type !== "AndOr") return [{
		operator: ";",
		node: command
	}];
	return command.commands.map((node, index) => ({
		operator: command.operators[index - 1] ?? ";",
		node
	}));
});
function withoutMessages(steps, mayGo) {
	const kept = [];
	let startsList = false;
	for (const [index, { operator, node }] of steps.entries()) {
		startsList ||= operator === ";";
		if (isMessage(node) && mayGo(node) && operator !== "||" && steps[index + 1]?.operator !== "||") continue;
		kept.push({
			operator: startsList ? ";" : operator,
			node
		});
		startsList = false;
	}
	return kept;
}
function workOf(line) {
	const script = parsePortably(line);
	if (!script || line.includes("<<") || CHANGES_THE_SHELL.test(line)) return void 0;
	const all = stepsOf(script);
	if (!all.every(({ node }) => isSimple(node))) return void 0;
	const textOf = ({ pos, end }) => line.slice(pos, end);
	const moves = /\b(cd|pushd)\b/.test(line);
	const mayGo = (node) => !moves || /^echo [^$`]*$/.test(textOf(node)) || /^(true|:|exit 0)$/.test(textOf(node));
	const end = all.findLastIndex(({ node }) => !onlyPrints(node) || !mayGo(node)) + 1;
	const steps = withoutMessages(all.slice(0, end), mayGo);
	const final = steps.pop();
	if (!final) return void 0;
	const without = (node, upTo, cuts) => [{ end: node.pos }, ...cuts].map((cut, index) => line.slice(cut.end, cuts[index]?.pos ?? upTo)).join(" ");
	const levelsOf = (node) => node.type === "Command" && node.name ? node.prefix.filter((item) => item.type === "Assignment" && require_upkeep.isLogLevel(item.name, textOf(item.value))) : [];
	const stages = final.node.type === "Pipeline" ? final.node.commands : [final.node];
	const count = Math.max(1, stages.findLastIndex((stage) => !isFilter(stage)) + 1);
	const producer = stages[count - 1] ?? final.node;
	const redirects = producer.type === "Command" ? producer.redirects : [];
	const streams = redirects.every((item) => isStreamRedirect(item) && item.pos > producer.pos) ? redirects : [];
	const cuts = [...levelsOf(producer), ...streams].sort((a, b) => a.pos - b.pos);
	const last = without(final.node, producer.end, cuts);
	return {
		line: [...steps.map(({ operator, node }) => `${operator} ${without(node, node.end, levelsOf(node))}`), `${final.operator} ${last}`].join(" ").slice(2),
		last,
		filters: [...streams.map(textOf).filter((text) => /^[^2].*null$/.test(text)), ...stages.slice(count).map(textOf)]
	};
}

// src/compare/upkeep.ts
function isPrompt(workspace, hook) {
	const { invocation, topic, guard, answersPrompts, settings } = hook;
	if (topic !== "hook" || answersPrompts || typeof invocation !== "string" || settings.length > 0) return false;
	return (guard ? printsPlainText : lineOnlyPrints)(invocation) && workspace.codeOf(hook).pieces.size === 0;
}
const workOfHook = require_main.memoizeWeakly(({ topic, invocation }) => topic === "hook" && typeof invocation === "string" ? workOf(invocation) : void 0);
const setsLogLevel = ({ kind, name, value }) => kind === "variable" && require_upkeep.isLogLevel(name, value.replaceAll("\"", ""));
const essenceOf = require_main.memoizeWeakly((launch) => {
	if (require_compare.decidesCalls(launch)) return launch;
	const { simplify = (words) => words, topic, settings, invocation } = launch;
	const withoutOwn = topic === "hook" ? require_upkeep.withoutLintedPaths : require_upkeep.withoutLogOption;
	return {
		...launch,
		invocation: workOfHook(launch)?.line ?? invocation,
		settings: settings.filter((setting) => !setsLogLevel(setting)),
		simplify: (words) => require_upkeep.withAnyLogLevel(withoutOwn(simplify(require_upkeep.withoutNamedEnvironment(words))))
	};
});
const CHECK_RUNNER = /^(npm|pnpm|yarn|bun|make|just|mvn|gradle|gradlew|tox|cargo|go|dotnet)$/;
function printsReport(line) {
	const isChecker = ({ words }) => {
		const own = words.slice(require_review.programIn(words).index);
		const program = require_review.baseProgram(own[0]);
		return require_review.syntaxRunBy(program) !== void 0 || (own[0]?.startsWith("./") ?? false) || CHECK_RUNNER.test(program) || require_review.subjectKind(own) === "project" && !/^(git|gh|pip)$/.test(program);
	};
	return require_git_guard.withinLimits(() => require_compare.commandsIn(line).every(isChecker), () => false);
}
function showsNoMore(before, after) {
	const [old, current] = [workOfHook(before), workOfHook(after)];
	if (!old) return true;
	return old.filters.every((filter, index) => filter === current?.filters[index]) || printsReport(old.last);
}
const URL_CLIENT = /^(curl|wget|mcp-remote)$/;
const connectionsOf = require_main.memoizeWeakly((launch) => {
	const isSecure = [];
	const withoutScheme = (word) => word.replace(/^http(s?):\/\//, (_, s) => {
		isSecure.push(s !== "");
		return "https://";
	});
	const essence = essenceOf(launch);
	const settings = essence.settings.map((setting) => ({
		...setting,
		scopes: void 0
	}));
	return {
		key: keyWith({
			...essence,
			settings,
			address: withoutScheme(launch.address ?? "")
		}, (words) => {
			const { index } = require_review.programIn(words);
			return !require_compare.decidesCalls(launch) && URL_CLIENT.test(require_review.baseProgram(words[index])) ? words.map((word, at) => at > index ? withoutScheme(word) : word) : words;
		}),
		isSecure
	};
});
const purposeKey = (launch) => connectionsOf(launch).key;
const isUpkeep = (before, after) => programKey(essenceOf(before)) === programKey(essenceOf(after)) && showsNoMore(before, after);
function tighteningOf(before, after) {
	const [old, current] = [connectionsOf(before), connectionsOf(after)];
	if (old.key !== current.key || !showsNoMore(before, after)) return void 0;
	if (old.isSecure.some((was, index) => was && !current.isSecure[index])) return void 0;
	const droppedScopes = [];
	for (const { kind, name, scopes: had = [] } of before.settings) {
		const has = after.settings.find((setting) => setting.kind === kind && setting.name === name)?.scopes ?? [];
		const isDefault = has.every((scope) => scope.trim() === "");
		if (has.some((scope) => !had.includes(scope)) || isDefault && has.length < had.length) return void 0;
		droppedScopes.push(...had.filter((scope) => !has.includes(scope)));
	}
	const usesTls = current.isSecure.some((is, index) => is && !old.isSecure[index]);
	return usesTls || droppedScopes.length > 0 ? {
		usesTls,
		droppedScopes
	} : void 0;
}

Object.defineProperty(exports, "contentOf", {
  enumerable: true,
  get: function () {
    return contentOf;
  }
});
Object.defineProperty(exports, "essenceOf", {
  enumerable: true,
  get: function () {
    return essenceOf;
  }
});
Object.defineProperty(exports, "isCutShort", {
  enumerable: true,
  get: function () {
    return isCutShort;
  }
});
Object.defineProperty(exports, "isPrompt", {
  enumerable: true,
  get: function () {
    return isPrompt;
  }
});
Object.defineProperty(exports, "isUpkeep", {
  enumerable: true,
  get: function () {
    return isUpkeep;
  }
});
Object.defineProperty(exports, "movedKeys", {
  enumerable: true,
  get: function () {
    return movedKeys;
  }
});
Object.defineProperty(exports, "packagesOf", {
  enumerable: true,
  get: function () {
    return packagesOf;
  }
});
Object.defineProperty(exports, "programKey", {
  enumerable: true,
  get: function () {
    return programKey;
  }
});
Object.defineProperty(exports, "purposeKey", {
  enumerable: true,
  get: function () {
    return purposeKey;
  }
});
Object.defineProperty(exports, "showsNoMore", {
  enumerable: true,
  get: function () {
    return showsNoMore;
  }
});
Object.defineProperty(exports, "tighteningOf", {
  enumerable: true,
  get: function () {
    return tighteningOf;
  }
});