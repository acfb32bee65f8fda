const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_markdown_parts = require("./markdown-parts.js");
const require_places = require("./places2.js");
const require_state = require("./state.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_readline = require("node:readline");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/report/log-report.ts
const WHY = {
	ceiling: "above the role's ceiling",
	deny: "denied by the policy",
	argument: "an argument is not allowed",
	"unknown-tool": "the tool is not known",
	"too-many-calls": "too many calls",
	"too-many-refusals": "too many refusals",
	"self-protection": "it would change the guard",
	unreadable: "it could not be judged"
};
const MOST_ROWS = 15;
const minuteOf = (time = "") => require_git_guard.printable(time.slice(0, 16).replace("T", " "));
function whatOf({ actions, fault, reason, tool }) {
	if (reason === "too-many-calls" || reason === "too-many-refusals") return "any call";
	const action = actions[fault ?? 0];
	if (action) return require_review.actionOf(action);
	return tool === null ? "a call" : require_git_guard.code(tool);
}
const sessionsIn = (calls) => require_main.unique(calls.map(({ session }) => session)).length;
const objected = (calls, decision) => calls.filter((call) => call.reason !== null && call.decision === decision);
const groupsOf = (calls, keyOf) => [...require_main.groupBy(calls, (call) => JSON.stringify(keyOf(call))).values()].sort((a, b) => b.length - a.length);
const agentsTable = (calls, nameOf) => ({
	title: "Who ran which agent",
	headings: [
		"agent",
		"for",
		"sessions",
		"calls",
		"refused",
		"last"
	],
	rows: groupsOf(calls, ({ agent, onBehalfOf }) => [agent, onBehalfOf]).map((group) => [
		nameOf(group[0].agent),
		nameOf(group[0].onBehalfOf),
		String(sessionsIn(group)),
		String(group.length),
		String(objected(group, "refused").length),
		minuteOf(group.at(-1)?.time)
	])
});
const objectionsTable = (title, calls, nameOf) => ({
	title,
	headings: [
		"times",
		"agent",
		"what",
		"why",
		"last"
	],
	rows: groupsOf(calls, (call) => [
		call.agent,
		call.reason,
		whatOf(call)
	]).map((group) => [
		String(group.length),
		nameOf(group[0].agent),
		whatOf(group[0]),
		(group[0].reason && WHY[group[0].reason]) ?? "",
		minuteOf(group.at(-1)?.time)
	])
});
function risksTable({ calls, riskOf }, nameOf) {
	const risky = calls.filter(({ decision, reason }) => decision === "passed" && reason === null).flatMap(({ agent, time, actions }) => actions.flatMap((action) => {
		const risk = riskOf(action);
		return risk ? [{
			agent,
			time,
			action,
			risk
		}] : [];
	}));
	const groups = groupsOf(risky, ({ agent, action }) => [agent, action]);
	const firsts = require_main.uniqueBy(groups, ([{ risk }]) => risk);
	return {
		title: "Risky calls that passed",
		headings: [
			"times",
			"agent",
			"what",
			"such a call can",
			"last"
		],
		rows: require_main.unique([...firsts, ...groups]).map((group) => [
			String(group.length),
			nameOf(group[0].agent),
			require_review.actionOf(group[0].action),
			require_review.RISK_WORDS[group[0].risk],
			minuteOf(group.at(-1)?.time)
		])
	};
}
function tableBlocks({ title, headings, rows }, isMarkdown) {
	if (rows.length === 0) return [];
	const shown = rows.slice(0, MOST_ROWS).map(require_markdown_parts.tableRow);
	const blocks = [isMarkdown ? `#### ${title}` : title, require_markdown_parts.markdownTable([headings, ...shown])];
	if (rows.length > MOST_ROWS) blocks.push(`And ${rows.length - MOST_ROWS} more, which \`--format json\` lists.`);
	return blocks;
}
function totalsText(calls) {
	const period = `from ${minuteOf(calls[0]?.time)} to ${minuteOf(calls.at(-1)?.time)} UTC`;
	const observed = objected(calls, "passed").length;
	const more = observed > 0 ? `, and ${observed} more would have been` : "";
	return `${require_git_guard.counted(calls.length, "call")} in ${require_git_guard.counted(sessionsIn(calls), "session")}, ${period}. ${objected(calls, "refused").length} refused${more}.`;
}
function logReport(log, isMarkdown, vendorTitles) {
	const { calls, skipped, isFiltered } = log;
	const unread = skipped > 0 ? [`${require_git_guard.counted(skipped, "line")} of the log could not be read: cut short, or written by a newer release.`] : [];
	if (calls.length === 0) return [isFiltered ? "No call fits these filters." : "The guard has logged no call in this workspace. `agent-fence guard install --observe` starts a log.", ...unread].join("\n");
	const quote = isMarkdown ? require_git_guard.code : require_git_guard.printableName;
	const nameOf = (name) => name === null ? "not known" : quote(name);
	const tables = [
		agentsTable(calls, nameOf),
		objectionsTable("Refused most", objected(calls, "refused"), nameOf),
		objectionsTable("Let through only because the guard observes", objected(calls, "passed"), nameOf),
		risksTable(log, nameOf)
	];
	return [
		...isMarkdown ? [`### What ${vendorTitles.map((title) => `${title}'s`).join(" and ")} agents did`] : [],
		totalsText(calls),
		...tables.flatMap((table) => tableBlocks(table, isMarkdown)),
		...unread
	].join("\n\n");
}

// src/tools/repair/masked-commands.ts
function unmasked(store, resource) {
	const pieces = resource.split("***").flatMap((piece) => [require_compare_guard.ANY_TEXT, piece]);
	return store.matching(...pieces.slice(1));
}
function allowsBehindMask(store, rules, resource) {
	if (!resource.includes("***") || require_compare.decide(rules, resource).decision === "allow") return [];
	const allowed = require_compare_guard.allOf([unmasked(store, resource), require_compare.unprompted(rules)]);
	return rules.filter((rule) => rule.decision === "allow" && require_compare.originOf(rule) !== void 0 && rule.match !== require_compare_guard.EVERYTHING && !store.solver.isEmpty(require_compare_guard.allOf([allowed, rule.language])));
}

// src/secrets/harmless-words.ts
const setOf = (words) => new Set(words.trim().split(/\s+/));
const EVERYDAY_WORDS = setOf(`
  add all api app apply apps assets audit auth bench bin branch build cache cat check checks ci clean client clone close
  cmd comment commit compose config configure console container copy coverage cp create data db debug delete deploy
  deployment deployments describe destroy dev development diff dist doc docs down download dump edit env examples exec
  export false fetch fix fmt format generate get head health help image images import index info infra init inspect
  install internal issue issues json latest lib lint list log login logout logs ls main master merge migrate mod new
  node_modules nodes off on open origin out output package packages patch pkg plan pod pods post pr prod production
  prune public publish pull push put release remove repo repos reset restart review rm run s3 scripts search secret
  secrets serve server service services set setup show spec src staging start status stop sync tag target test tests
  text tidy tmp tools true typecheck uninstall up update upgrade upload upstream users v1 v2 v3 validate vendor verify
  version view watch web workflow yaml dockerfile makefile readme license
`);
const FILE_ENDINGS = setOf(`
  bash bat c cc cfg cjs conf cpp crt cs csproj css csv env go gradle gz h hcl html ini ipynb jar java jks jpg js json
  jsonl jsx key kt lock log md mdx mjs mod mts patch pdf pem php png proto ps1 pub py rb rs scss sh sln sql svelte svg
  swift tar tf tfvars tgz toml ts tsx txt vue whl xml yaml yml zip
`);
const isEverydayWord = (word) => word.split(":").every((part) => EVERYDAY_WORDS.has(part.toLowerCase()));
const isSpeltOut = (name) => /^(?:[._-]|(?:[A-Z][a-z])?[a-z]{1,20}(?![a-z]))*$/.test(name);
const hasFileEnding = (name) => FILE_ENDINGS.has(/\.(\w+)$/.exec(name)?.[1] ?? "");
const PATH_CHARACTERS = /^[a-zA-Z\xc0-\u1fff\u3040-\ud7ff\d_./~@*+[\]-]+$/;
const STARTS_AT_KNOWN_FOLDER = /^(?:(?:\.\.?|~|\/(?:bin|dev|etc|home|opt|proc|root|srv|tmp|usr|var|Users))(?:\/|$)|\.[a-z]+\/|[/*]+$)/;
function isPathLike(word) {
	const path = word.replaceAll("\\", "/").replace(/^\$(?:HOME|PWD)\//, "./");
	if (!PATH_CHARACTERS.test(path)) return false;
	if (STARTS_AT_KNOWN_FOLDER.test(path) || hasFileEnding(path)) return true;
	const names = path.split("/");
	if (names.length === 1) return path.startsWith(".") && isSpeltOut(path);
	return isEverydayWord(names[0] ?? "") || /^\/?[^/]{2,}\//.test(path) && names.every(isSpeltOut);
}
const HOST = /^(?:localhost|\d{1,3}(?:\.\d{1,3}){3}|(?:[a-z\d-]+\.)+(?:com|org|net|io|dev|ai|app|cloud|co|edu|gov|internal|local|test|example))(?::\d{1,5})?$/;
const isHost = (word) => HOST.test(word);

// src/secrets/recorded-address.ts
const ADDRESS = /^([a-z][a-z\d+.:-]{0,30}:\/\/)(.*@)?([\w.*-]*|\[[\da-f:]+\])(:\d{1,5})?(\/[^?#]*)?([?#].*)?$/is;
function keptOfAddress(address, isHarmlessName) {
	const [, scheme, user, host = "", port = "", path = "", query] = ADDRESS.exec(address) ?? [];
	if (scheme === void 0) return void 0;
	if (user !== void 0 && /[/?#]/.test(user)) return scheme + "***";
	const names = path.split("/").map((name) => name === "" || isHarmlessName(name) ? name : "***");
	return `${scheme}${user ? `${"***"}@` : ""}${host}${port}${names.join("/")}${query ? query.charAt(0) + "***" : ""}`;
}
const isNameOfPage = (name) => isEverydayWord(name) || isSpeltOut(name) || /^v?\d{1,4}(\.\d+)*$/.test(name);
function recordedAddress(address) {
	if (address === "*") return address;
	const escaped = URL.canParse(address) ? address.replace(/(?<=:\/\/[^/?#]*[/?#].*)@/gs, "%40") : address;
	return require_git_guard.redactTokens(keptOfAddress(escaped, isNameOfPage) ?? "***");
}

// src/tools/guard/recorded-command.ts
const PRINTS = require_review.wordSet("echo printf yes write-output write-host");
const TAKES_ONLY_PATHS = require_review.wordSet(`
  ls cd pushd cat head tail wc mkdir rmdir rm cp mv ln touch stat file tree du diff tee chmod which source
`);
const HAS_SUBCOMMANDS = require_review.wordSet(`
  git gh glab npm pnpm yarn bun deno cargo rustup go dotnet docker podman docker-compose kubectl helm terraform tofu
  pulumi cdk sam aws az gcloud pip uv poetry conda bundle gem rails composer mix swift flutter brew apt apt-get
  systemctl openssl twine vault ruff
`);
const HAS_TWO_SUBCOMMANDS = require_review.wordSet("gh glab aws az gcloud");
const HAS_LONG_OPTIONS_WITH_ONE_DASH = require_review.wordSet("find go terraform tofu java keytool openssl ffmpeg xcodebuild");
const TAKES_NAMES = /^(?:make|mvnw?|gradlew?|pytest|jest|vitest|eslint|prettier|mypy|ping|git (?:add|branch|checkout|diff|fetch|log|merge|mv|pull|push|rebase|reset|restore|rm|show|stash|switch|worktree)|(?:npm|pnpm|yarn|bun|pip|uv|cargo|go|gem|brew|apt|apt-get) (?:i|install|add|remove|uninstall|update|get|test|view))(?: |$)|^(?:(?:npm|pnpm|yarn|bun) run|just|task|rake|ssh)$/;
const REFERENCE = /^"?\$(?:[A-Z_]+\d?|\{[A-Z_]+\d?\}|[?@\d])"?$/;
const SMALL_NUMBER = /^(?:[+-]?\d{1,3}[smhdkKMG]?|v?\d{1,2}(?:\.\d{1,2}){1,2})$/;
const MARKS_AND_MODES = /^(?:--?|\]\]?|\{\}|\\?[;+]|[ugoa]?\+[rwx]+|HEAD(?:[~^]\d{0,2})?)$/;
function keptOfValue(value) {
	if (isEverydayWord(value) || SMALL_NUMBER.test(value) || MARKS_AND_MODES.test(value) || isHost(value)) return value;
	const address = keptOfAddress(value, (name) => isEverydayWord(name) || hasFileEnding(name) && isSpeltOut(name));
	if (address !== void 0) return address;
	const [, user, host = "", path] = /^(.*@)?([^@:]*)(?::(.*))?$/s.exec(value) ?? [];
	if (user === void 0 || !isHost(host)) return isPathLike(value) ? value : "***";
	const place = path === void 0 ? host : `${host}:${isPathLike(path) ? path : "***"}`;
	return `${user === "git@" ? user : `${"***"}@`}${place}`;
}
const unquoted = (written) => written.replace(/["']/g, "");
function recordedValue(written, isSuspect) {
	if (written === "" || REFERENCE.test(written)) return written;
	const value = unquoted(written);
	const kept = isSuspect ? "***" : keptOfValue(value);
	return kept === value ? written : kept;
}
const LONG_OPTION = /^--[a-zA-Z]+\d{0,3}(?:[.-][a-zA-Z]+\d{0,3})*$/;
const LONG_OPTION_WITH_ONE_DASH = /^-[a-z]+\d{0,3}(?:[_-][a-z]+)*$/;
const CMDLET = /^(?:get|set|new|remove|copy|move|test|select|invoke|out)-[a-z]+$/;
const SHORT_OPTIONS = /^-(?:[a-zA-Z]{1,4}|[a-zA-Z]?\d{1,2})$/;
function recordedOption({ written, isSuspect }, program) {
	const [, name = "", value] = /^([^=]*)(?:=(.*))?$/s.exec(written) ?? [];
	if (LONG_OPTION.test(name) || HAS_LONG_OPTIONS_WITH_ONE_DASH.has(program) && LONG_OPTION_WITH_ONE_DASH.test(name) || CMDLET.test(program) && /^-(?:[A-Z][a-z]+)+$/.test(name) || SHORT_OPTIONS.test(name) && !isSuspect) return value === void 0 ? name : `${name}=${recordedValue(value, isSuspect)}`;
	return `${/^-[a-zA-Z]/.exec(written)?.[0] ?? ""}${"***"}`;
}
const ASSIGNMENT = /^([A-Za-z_]\w*\+?=)(.*)$/s;
const ASSIGNMENT_AS_ARGUMENT = /^([A-Z][A-Z_]*(?:\d[A-Z_]*)?=)([^=].*)$/s;
function recordedArgument(word, program, assignment = ASSIGNMENT_AS_ARGUMENT) {
	const { written, value, isSuspect } = word;
	if (/^--?[^-]/.test(written) && !SMALL_NUMBER.test(value)) return recordedOption(word, program);
	const [, name = "", assigned = written] = assignment.exec(written) ?? [];
	return name + recordedValue(assigned, isSuspect);
}
const isName = (value) => isPathLike(value) || /^[a-zA-Z\xc0-\u1fff\u3040-\ud7ff_@/.:*~-]*[\d.]*[a-zA-Z\xc0-\u1fff\u3040-\ud7ff_/:*-]*$/.test(value) && !require_git_guard.looksLikePassword(value);
const isProgram = (value) => /^(?:\[\[?|[a-z]:\\[\w\\. -]+)$/i.test(value) || isName(value.replace(/\.exe$/i, ""));
const FLAG_BEFORE_NAME = /^(?:-[ygDv]|--(?:yes|global|dev|save-dev|force|force-with-lease|cached|staged))$/;
const IS_ADDRESS = /:\/\/|:.*@|\w@[a-z].*\./;
function recordedCall(words) {
	const program = require_review.baseProgram(words[0]?.value).replace(/^pip\d$/, "pip");
	const subcommands = Number(HAS_SUBCOMMANDS.has(program)) + Number(HAS_TWO_SUBCOMMANDS.has(program));
	const operands = [];
	const isKnownByPlace = (value, before) => {
		if (!isName(value) || IS_ADDRESS.test(value)) return false;
		if (TAKES_ONLY_PATHS.has(program)) return true;
		if (/^--(host|hostname|port)$/.test(before) || program === "python" && before === "-m") return true;
		if (/^--?[^=-][^=]*$/.test(before) && !FLAG_BEFORE_NAME.test(before)) return false;
		if (operands.length < subcommands) return /^[a-z]+\d?(?:[:-][a-z]+\d?)*$/.test(value);
		return TAKES_NAMES.test([program, ...operands].join(" "));
	};
	return words.map((word, at) => {
		const { written, value, isSuspect } = word;
		if (at === 0) return isProgram(value) ? written : recordedValue(written, false);
		if (PRINTS.has(program)) return /^-[neE]$/.test(written) ? written : recordedValue(written, true);
		if (value.startsWith("-")) return recordedArgument(word, program);
		const isKnown = !isSuspect && isKnownByPlace(value, words[at - 1]?.value ?? "");
		operands.push(value);
		return isKnown ? written : recordedArgument(word, program);
	});
}
function recordedWrapping(words, assignment) {
	const values = words.map(({ value }) => value);
	let wrapperEnd = 0;
	return words.map((word, at) => {
		const wrapper = word.isSuspect ? void 0 : require_review.commandAt(values, at);
		if (wrapper?.wraps) wrapperEnd = at + 1 + wrapper.subcommand.length;
		return at < wrapperEnd && isName(word.value) ? word.written : recordedArgument(word, "", assignment);
	});
}
const WORD = /(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|\S/gs;
const PLAINLY_QUOTED = /\\.|'[^']*'|"(?:[^"$`\\]|\\.|\$(?![({]))*"/gs;
const HARD_TO_READ = /[(`|;&<>]|\$\{(?!\w+\})|^["'\\]$/;
const isHardToRead = (word) => /^\$'|=\$'/.test(word) || HARD_TO_READ.test(word.replace(PLAINLY_QUOTED, "_"));
const MOST_CHARACTERS = 4e3;
function recordedCommand(text) {
	const all = text.slice(0, MOST_CHARACTERS).replaceAll("\\\n", "").match(WORD) ?? [];
	const hard = all.findIndex(isHardToRead);
	const isCut = hard >= 0 || text.length > MOST_CHARACTERS;
	const split = isCut ? all.slice(0, hard) : all;
	const values = split.map(unquoted);
	const starts = require_git_guard.secretStarts(values);
	const words = split.map((written, at) => ({
		written,
		value: unquoted(written),
		isSuspect: (starts[at] ?? 1e400) < unquoted(written).length
	}));
	const { index, isSure } = require_review.programIn(values);
	const kept = isSure ? [...recordedWrapping(words.slice(0, index), ASSIGNMENT), ...recordedCall(words.slice(index))] : recordedWrapping(words, ASSIGNMENT_AS_ARGUMENT);
	if (isCut) kept.push("***");
	return require_git_guard.redactTokens(kept.every((word, at) => word === all[at]) && !isCut ? text : kept.join(" "));
}

// src/hosts/guard/read-log.ts
async function eachLine(file, take) {
	const lines = (0, node_readline.createInterface)({
		input: (0, node_fs.createReadStream)(file),
		crlfDelay: 1e400
	});
	await new Promise((resolve, reject) => {
		lines.on("line", (line) => line.trim() !== "" && take(line)).on("close", resolve);
		lines.on("error", (error) => reject(new require_git_guard.UserError(`${require_git_guard.code(file)} cannot be read: ${require_git_guard.systemCause(error)}.`)));
	});
}
async function readLog(workspace, take) {
	const maskers = /* @__PURE__ */ new Map([["shell", require_main.memoize(recordedCommand)], ["web_fetch", require_main.memoize(recordedAddress)]]);
	let skipped = 0;
	for (const file of new require_state.WorkspaceState(workspace).logFiles()) await eachLine(file, (line) => {
		const record = require_state.recordIn(line);
		for (const action of record?.actions ?? []) action.resource = maskers.get(action.capability)?.(action.resource) ?? action.resource;
		if (record) take(record);
		else skipped++;
	});
	return skipped;
}
function loggedWorkspace(folder) {
	for (let above = require_places.realPlaceOf(folder);; above = node_path.default.dirname(above)) if (new require_state.WorkspaceState(above).logFiles().length > 0 || require_git_guard.statOf(node_path.default.join(above, ".git")) || node_path.default.dirname(above) === above) return above;
}

Object.defineProperty(exports, "allowsBehindMask", {
  enumerable: true,
  get: function () {
    return allowsBehindMask;
  }
});
Object.defineProperty(exports, "eachLine", {
  enumerable: true,
  get: function () {
    return eachLine;
  }
});
Object.defineProperty(exports, "logReport", {
  enumerable: true,
  get: function () {
    return logReport;
  }
});
Object.defineProperty(exports, "loggedWorkspace", {
  enumerable: true,
  get: function () {
    return loggedWorkspace;
  }
});
Object.defineProperty(exports, "minuteOf", {
  enumerable: true,
  get: function () {
    return minuteOf;
  }
});
Object.defineProperty(exports, "readLog", {
  enumerable: true,
  get: function () {
    return readLog;
  }
});
Object.defineProperty(exports, "recordedAddress", {
  enumerable: true,
  get: function () {
    return recordedAddress;
  }
});
Object.defineProperty(exports, "recordedCommand", {
  enumerable: true,
  get: function () {
    return recordedCommand;
  }
});
Object.defineProperty(exports, "unmasked", {
  enumerable: true,
  get: function () {
    return unmasked;
  }
});