const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_child_process = require("node:child_process");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/common/paths.ts
const joinTwo = (start, end) => start && end ? `${start}/${end}` : start || end;
const joinPath = (...parts) => parts.reduce(joinTwo, "");
const folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
function normalPath(path) {
	if (!/(^|\/)\.\.?(\/|$)|\/(\/|$)/.test(path)) return path;
	const isAbsolute = path.startsWith("/");
	const names = [];
	for (const name of path.split("/")) if (name === ".." && (isAbsolute || names.length > 0 && names.at(-1) !== "..")) names.pop();
	else if (name !== "" && name !== ".") names.push(name);
	return (isAbsolute ? "/" : "") + names.join("/");
}
function pathFrom(folder, path) {
	if (folder === "") return path;
	return `${path}/`.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : `../${pathFrom(folderOf(folder), path)}`;
}
const foldCase = require_main.memoizeRecent((path) => path.normalize("NFC").toLowerCase());
const foldersUpFrom = (folder) => folder === "" ? [""] : [folder, ...foldersUpFrom(folderOf(folder))];
const isInside = (folder, path) => folder === "" || path.startsWith(`${folder}/`);

// src/common/errors.ts
var UserError = class extends Error {};
var Refusal = class extends Error {
	reason;
	constructor(reason) {
		super(reason.kind);
		this.reason = reason;
	}
};
var LimitError = class extends Error {
	limit;
	constructor(limit) {
		super(limit);
		this.limit = limit;
	}
};
var TotalError = class extends Error {
	limit;
	constructor(limit) {
		super(limit);
		this.limit = limit;
	}
};
const messageOf = (error) => error instanceof Error ? error.message : String(error);
function withinLimits(work, otherwise) {
	try {
		return work();
	} catch (error) {
		if (error instanceof LimitError) return otherwise(error.limit);
		throw error;
	}
}

// src/common/limit-table.ts
const LIMITS = {
	fileBytes: 524288,
	nesting: 64,
	aliases: 100,
	values: 5e4,
	patternLength: 2e3,
	patternStates: 5e3,
	patternEdges: 2e4,
	listStates: 1e5,
	rules: 1e3,
	commandLength: 1e4,
	braceExpansion: 256,
	linkHops: 40,
	linkedFiles: 2e4,
	importedFiles: 2e3,
	importedBytes: 16777216,
	traceSteps: 5e5,
	searchSteps: 4e6,
	runSteps: 8e6,
	commitBytes: 33554432,
	searchedFiles: 1e5,
	searchedBytes: 268435456,
	runTokens: 1e6,
	codeSteps: 3e6,
	commitSteps: 2e6,
	runStates: 5e6,
	runFindings: 3e4
};

// src/secrets/names.ts
const SECRET_WORDS = [
	"secret",
	"token",
	"pass",
	"passwd",
	"password",
	"passphrase",
	"pwd",
	"credential",
	"credentials",
	"authorization",
	"auth",
	"cookie",
	"key",
	"sig",
	"pat"
];
const NAME_ENDINGS = [
	...SECRET_WORDS,
	"value",
	"string"
];
const SECRET_NAME = new RegExp(`(?:^|[^a-z]|api|access|secret|private|client|auth|pg)(?:${SECRET_WORDS.join("|")})(?:[_-]?(?:value|string|\\d))?$`, "i");
const isSecretName = require_main.memoizeRecent((name) => {
	const lower = name.toLowerCase();
	const mayBe = NAME_ENDINGS.some((word) => lower.endsWith(word)) || /\d$/.test(name);
	return name.length >= 3 && mayBe && SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1_$2"));
});
const SECRET_PART = /(?:^|_)(?:SECRET|TOKEN|PASS(?:WORD|WD)?|(?:API|ACCESS|PRIVATE)_?KEY)_|(?<!BY|COM|ASK)(?:PASS|PASSWORD|TOKEN|SECRET)$/;
const ABOUT_SECRET = /_(?:FILE|PATH|DIR|URL|URI|ENDPOINT|HOST|NAME|ID|ARN|TYPE|ENV|VAR|COMMAND|CMD|LIMIT|TTL|ENABLED)$/;
const SECRET_OPTION = /^-(?:-oauth2-bearer|(?:src|dest)?(?:store|key)pass|passin|passout)$/;
const mayBeSecretName = (name) => isSecretName(name) || SECRET_OPTION.test(name) || SECRET_PART.test(name) && !ABOUT_SECRET.test(name);
const looksLikePassword = (value) => /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d[a-zA-Z])[^\s/\\.]{8,200}$/.test(value);

// src/secrets/spans.ts
const shifted = (spans, by) => spans.map(([start, end]) => [start + by, end + by]);
const spanOf = (match) => match.indices?.findLast(Boolean) ?? [0, 0];
const spansOf = (text, regex) => [...text.matchAll(regex)].map(spanOf);
const withoutClosing = (value) => value.replace(value.includes("(") ? /[;,]$/ : /[;,)]$/, "");

// src/secrets/command-words.ts
const PASSWORD_OPTIONS = [
	[/^(mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|login|7z[az]?|cqlsh|influx|twine)$/, /^-p/],
	[/^(redis-cli|valkey-cli|https?|xh)$/, /^-a/],
	[/^(sqlcmd|bcp|(un)?zip|mosquitto_\w+|ipmitool)$/, /^-P/],
	[/^ldap\w+$/, /^-w/],
	[/^curl$/, /^-[bE]/],
	[/^secret$/, /^(-b|--body=?)/]
];
const USER_OPTION = /^(-[a-zA-Z]{0,5}?[uU]|--(proxy-)?user(name)?=?)/;
const USER_WITH_PASSWORD = /^(?!\d+:\d+$)[^\s/:%]*[:%](?!\/\/)/;
const HEADER_OPTION = /^(-H|--headers?=?)/;
const PLAIN_HEADER = /^(content-type|accept[\w-]*|user-agent|[\w-]*version):/i;
const INLINE_LABEL = /^((?:--?|\/)?[\w.-]+)(?:=|: *(?!\/\/))/;
const CODE_OPTION = /^(-[a-z]*c|\/c|-command|eval)$/i;
const SCHEME$1 = /^(Bearer|Basic|Token) +/i;
const schemeLength = (value) => SCHEME$1.exec(value)?.[0].length ?? 0;
const readsPasswordFromInput = (words) => words.some((word, at) => /^(--(password-stdin|with-token|stdin)|chpasswd)(?![\w-])/.test(word) || /^(sudo -[a-z]*S|secret (set|create|put))$/.test(`${words[at - 1] ?? ""} ${word}`));
const isPrinted = (word, before) => /^(echo|printf|-n|%s(\\n)?|<<<|<<-?\w+)$/.test(before) && !/^(-n|%s|\|$)/.test(word);
function followsSecretName(word, before, twoBefore) {
	return (/^(--?[\w.-]+|[\w.-]+:)$/.test(before) || /^(set|config|export|setx)$/.test(twoBefore)) && mayBeSecretName(before.replace(/:$/, "")) && !/^(--|[|&<>])/.test(word);
}
const isOptionValue = (word, before) => before.startsWith("-") && !CODE_OPTION.test(before) && !word.startsWith("-");
const valueStart = (option, word, before) => option.exec(before)?.[0] === before && !word.startsWith("-") ? 0 : option.exec(word)?.[0].length;
function startBehindInlineLabel(word, before) {
	const header = valueStart(HEADER_OPTION, word, before);
	const [label, name = ""] = INLINE_LABEL.exec(word.slice(header)) ?? [];
	if (label === void 0) return void 0;
	const isPrivate = header === void 0 ? mayBeSecretName(name) && !CODE_OPTION.test(before) : !PLAIN_HEADER.test(label);
	const start = (header ?? 0) + label.length;
	return isPrivate ? start + schemeLength(word.slice(start)) : void 0;
}
function endingOf(word) {
	if (/;|&&|\|\||^&$/.test(word)) return ";";
	return /\|&?$/.test(word) ? "|" : void 0;
}
function startsInPipeline(words, endings) {
	const pipesPassword = readsPasswordFromInput(words);
	const passwordOptions = /* @__PURE__ */ new Set();
	return words.map((word, at) => {
		const before = words[at - 1] ?? "";
		const program = baseName(before);
		if (endings[at - 1]) passwordOptions.clear();
		else for (const [after, option] of PASSWORD_OPTIONS) if (after.test(program)) passwordOptions.add(option);
		if (followsSecretName(word, before, words[at - 2] ?? "")) return /^(Bearer|Basic ?|Token ?)$/i.test(word) ? void 0 : schemeLength(word);
		if (pipesPassword && isPrinted(word, before)) return 0;
		if (isOptionValue(word, before) && looksLikePassword(word)) return 0;
		for (const option of passwordOptions) {
			const password = valueStart(option, word, before);
			if (password !== void 0) return password;
		}
		const user = valueStart(USER_OPTION, word, before);
		if (user !== void 0 && USER_WITH_PASSWORD.test(word.slice(user))) return user;
		return startBehindInlineLabel(word, before);
	});
}
function secretStarts(words, endings = words.map((word) => /^[;&|]+$/.test(word) ? endingOf(word) : void 0)) {
	let start = 0;
	return words.flatMap((_, at) => {
		if (endings[at] !== ";" && at < words.length - 1) return [];
		const pipeline = [start, at + 1];
		start = at + 1;
		return startsInPipeline(words.slice(...pipeline), endings.slice(...pipeline));
	});
}
const QUOTED_FORMS = [
	String.raw`\\"(?:[^\\\n]|\\[^"\n]){0,2000}\\"`,
	String.raw`"(?:[^"\\\n]|\\.){0,4000}"`,
	String.raw`'[^'\n]{0,4000}'`,
	String.raw`\$\([^()\n]{0,500}\)`,
	String.raw`\$\{\{[^{}\n]{0,200}\}\}`
];
const QUOTED = new RegExp(QUOTED_FORMS.join("|"), "g");
const WORD = new RegExp(String.raw`(?:${QUOTED.source}|(?!\\s|(?<=\\)s|(?<=\\s)[+*])(?:\\ |\S))+`, "g");
const QUOTE = /\\?["']/g;
const GOES_ON = /[\\`,:]$|^<<|^-\w$|^--(password|token|body)$/;
const DEEPEST_QUOTING = 3;
function writtenIndex(word, index) {
	for (const { 0: quote, index: at } of word.matchAll(QUOTE)) if (at <= index) index += quote.length;
	return index;
}
function secretsInQuotes(word, depth) {
	return [...word.matchAll(QUOTED)].flatMap(({ 0: quoted, index }) => {
		const opening = /^[\\$]/.test(quoted) ? 2 : 1;
		const closing = quoted.startsWith("\\") ? 2 : 1;
		return shifted(secretsInCommandLine(quoted.slice(opening, -closing), depth + 1), index + opening);
	});
}
function secretsInCommandLine(line, depth = 0) {
	const words = [...line.matchAll(WORD)];
	const endings = words.map(({ 0: word, index }, at) => {
		const endsLine = line.slice(index + word.length, words[at + 1]?.index).includes("\n") && !GOES_ON.test(word);
		return endingOf(word.replace(QUOTED, "")) ?? (endsLine ? ";" : void 0);
	});
	const starts = secretStarts(words.map(([word]) => word.replace(QUOTE, "")), endings);
	return words.flatMap(({ 0: word, index }, at) => {
		const start = starts[at];
		if (start === void 0) return depth < DEEPEST_QUOTING && /\s/.test(word) ? shifted(secretsInQuotes(word, depth), index) : [];
		const end = withoutClosing(word).replace(/\\?["']$/, "").length;
		return [[index + writtenIndex(word, start), index + end]];
	});
}

// src/secrets/secrets.ts
const secretsAt = (text, spans, evidence) => spans.map(([start, end]) => ({
	value: text.slice(start, end),
	start,
	evidence
}));
const HOLDS_REFERENCE = /\$\{|\$\(|\{\{|^\$\w+$|^%\w+%$|^op:\/\//;
const REFERENCE = /\$\{\{[^{}]*\}\}|\$\{(?:env:)?\w+\}|\$\([^()]*\)|(?<=^["']?|[:\s])(?:\$[A-Z_][A-Z\d_]*\b|%[A-Z_]+%)|^op:\/\/.*/g;
const literals = (text, spans, evidence) => secretsAt(text, spans, evidence).filter(({ value }) => /\w/.test(value) && !HOLDS_REFERENCE.test(value));
function guesses(text, spans) {
	const parts = spans.flatMap(([start, end]) => {
		const cuts = [...text.slice(start, end).matchAll(REFERENCE)].flatMap(({ 0: found, index }) => [start + index, start + index + found.length]);
		return require_main.chunks([
			start,
			...cuts,
			end
		], 2);
	});
	return secretsAt(text, parts, "look").filter(({ value }) => /[a-z\d\xc0-\u1fff\u3040-\ud7ff]/i.test(value));
}
const TOKEN = new RegExp(`(?<![\\w-])(?:${[
	"gh[pousr]_[A-Za-z0-9]{20,}",
	"github_pat_\\w{20,}",
	"glpat-[\\w-]{16,}",
	"(?:AKIA|ASIA)[A-Z0-9]{16}",
	"xox[abeprs]-[\\w-]{10,}",
	"sk-[\\w-]{20,}",
	"[sr]k_(?:live|test)_\\w{16,}",
	"AIza[\\w-]{30,}",
	"(?:npm|hf)_[A-Za-z0-9]{30,}",
	"eyJ[\\w-]{10,}\\.[\\w-]{10,}\\.[\\w-]{10,}",
	"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\\w+/=\\s\\\\]*",
	"hooks\\.slack\\.com/services/[\\w/]{20,}"
].join("|")})`, "dg");
const MAY_HOLD_TOKEN = /gh[pousr]_|github_pat_|glpat-|A[KS]IA|xox|sk-|[sr]k_|AIza|npm_|hf_|eyJ|-----BEGIN|slack\.com/;
const tokensIn = (text) => MAY_HOLD_TOKEN.test(text) ? secretsAt(text, spansOf(text, TOKEN), "shape") : [];
const URL_PASSWORD = /:\/\/[^\s/:@]{0,200}:([^\s/]{1,200})@/dg;
const URL_USER = /:\\?\/\\?\/([^\s/:"']{0,300}:(?!\d+(?:[/?#]|$))[^\s"']{0,300}|[^\s/"']{1,300})@/dg;
const BARE_USER = /(?<![^\s"'=])[\w.-]{1,60}:(?!\/\/)([^\s"'/]{1,200})@(?=(?:tcp|unix)\(|[\w.-]+[:/]|[\w-]+\.[a-z])/dg;
const DECOY_HOST = /^[a-z\d-]+(\.[a-z\d-]+)+@untrusted\.test/;
function inUserParts(text) {
	if (!text.includes("@")) return [];
	const users = [...spansOf(text, URL_USER), ...spansOf(text, BARE_USER)].filter(([start]) => !DECOY_HOST.test(text.slice(start, start + 400)));
	return [...literals(text, spansOf(text, URL_PASSWORD), "password"), ...guesses(text, users)];
}
const URL_WITH_QUERY = /(?::\\?\/\\?\/|(?<![\w.-])[\w-]{1,60}\.[a-z]{2,9}\/)[^\s"'?#]{0,2000}[?#][^\s"']+/g;
const QUERY_VALUE = /[?#&;][^=&;#?]*=([^&]+)/dg;
const MADE_UP = ["example", "secret"];
function inQueries(text) {
	if (!/[?#]/.test(text)) return [];
	return guesses(text, [...text.matchAll(URL_WITH_QUERY)].flatMap(({ 0: url, index }) => shifted(spansOf(url, QUERY_VALUE), index)).filter((span) => !MADE_UP.includes(text.slice(...span))));
}
const LABEL = /(?<![\w-])(?:(?<option>--[\w-]{1,60}) +(?![-=])|(?<key>[\w-]{1,60})(?:\\*["'])?(?: ?=|:) *)/g;
const FIRM_LABEL = /^(?:--[\w-]+ +=?|[\w-]+(?:=|["']?: *))$/;
const SCHEME = "(?:(?:Bearer|Basic|Token|token) +)?";
const VALUE_FORMS = [
	String.raw`\\+"(?<escaped>.{1,2000}?)\\+"`,
	String.raw`"((?:[^"\\\n]|\\.){1,2000})"`,
	String.raw`"([^"\n]{1,2000})"`,
	String.raw`'([^'\n]{1,2000})'`,
	String.raw`(?<bare>(?:\$\([^()\n]{0,500}\)|\$\{\{[^{}\n]{0,200}\}\}|[^\s"']){1,2000})`
];
const VALUE = new RegExp(`${SCHEME}(?:${VALUE_FORMS.join("|")})`, "dy");
function behindLabel(text, label) {
	const { option, key } = label.groups ?? {};
	VALUE.lastIndex = label.index + label[0].length;
	const match = VALUE.exec(text);
	if (!match) return [];
	const { bare, escaped } = match.groups ?? {};
	const [start, end] = spanOf(match);
	const value = text.slice(start, end);
	const isNamed = isSecretName(option ?? key ?? "");
	const separator = bare?.search(/[&,;]/) ?? -1;
	const firm = [start, separator < 0 ? end : start + separator];
	const isFirm = isNamed && escaped === void 0 && FIRM_LABEL.test(label[0]);
	const isGuessed = key !== void 0 && (mayBeSecretName(key) || looksLikePassword(value));
	return [...isFirm ? literals(text, [firm], "name") : [], ...isGuessed ? guesses(text, [[start, start + withoutClosing(value).length]]) : []];
}
const behindLabels = (text) => [...text.matchAll(LABEL)].flatMap((label) => behindLabel(text, label));
const BEARER = /\bBearer +([\w.~+/=-]{8,})/dg;
const behindBearer = (text) => text.includes("Bearer") ? literals(text, spansOf(text, BEARER), "name") : [];
const SQL_PASSWORD = /\b(?:password|identified(?: with \w+)? by) ?(?:\\?\( ?)?(?:\\*["']){1,5}(?![\s,:\]})])([^"'\n]{0,199}[^"'\n\\])\\*["']/dgi;
const inSql = (text) => /password|identified/i.test(text) ? guesses(text, spansOf(text, SQL_PASSWORD)) : [];
const OPAQUE = /(?<![A-Za-z\d])(?=[A-Za-z]{0,40}\d)(?=[a-z\d]{0,40}[A-Z])(?=[A-Z\d]{0,40}[a-z])[A-Za-z\d]{20,}|(?=[\da-f-]{32})(?<=:\/\/[^\s]{1,200}\/)[\da-f-]{32,}/dg;
const opaqueWords = (text) => /[A-Za-z\d]{20}|[\da-f-]{32}/.test(text) ? literals(text, spansOf(text, OPAQUE), "look") : [];
const MAY_HOLD_SECRET = /[:=]|(^|\s)-|--|\\s|[\w-]{16}|Bearer|set|config|passw|PASSW|identified|IDENTIFIED/;
function possibleSecretsIn(text) {
	if (!MAY_HOLD_SECRET.test(text)) return [];
	return [
		...tokensIn(text),
		...inUserParts(text),
		...behindBearer(text),
		...behindLabels(text),
		...inQueries(text),
		...inSql(text),
		...opaqueWords(text),
		...guesses(text, secretsInCommandLine(text))
	];
}
const MAY_HOLD_LABEL = /[:=]|--|Bearer/;
const WHOLE_VALUE = new RegExp(`^${SCHEME}(.+)`, "dgs");
function secretsIn(text, name = "") {
	const isNamed = isSecretName(name);
	if (!isNamed && !MAY_HOLD_LABEL.test(text)) return tokensIn(text);
	return [
		...tokensIn(text),
		...inUserParts(text),
		...isNamed ? literals(text, spansOf(text, WHOLE_VALUE), "name") : [],
		...behindBearer(text),
		...behindLabels(text)
	].filter(({ evidence }) => evidence !== "look");
}

// src/secrets/masking.ts
const MASK = "***";
const spanOfSecret = ({ start, value }) => [start, start + value.length];
const SWITCHES = [
	"read",
	"write",
	"none",
	"true",
	"false",
	"inherit"
];
const hiddenSpans = (text) => possibleSecretsIn(text).filter(({ value }) => !SWITCHES.includes(value)).map(spanOfSecret);
function masked(text, spans) {
	let shown = "";
	let hiddenUpTo;
	for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
		if (hiddenUpTo === void 0 || start > hiddenUpTo) shown += `${text.slice(hiddenUpTo, start)}${"***"}`;
		hiddenUpTo = Math.max(hiddenUpTo ?? 0, end);
	}
	return shown + text.slice(hiddenUpTo);
}
const redact = (text) => masked(text, hiddenSpans(text));
function redactWords(words) {
	const starts = secretStarts(words);
	return words.map((word, at) => {
		const start = starts[at];
		const byPlace = start === void 0 ? [] : guesses(word, [[start, word.length]]);
		return masked(word, [...hiddenSpans(word), ...byPlace.map(spanOfSecret)]);
	});
}
const LOOKS_RANDOM = /\d|[a-z][A-Z]|^A[KS]IA/;
function redactTokens(text) {
	const tokens = tokensIn(text);
	if (tokens.length === 0) return text;
	return masked(text, tokens.filter(({ value }) => LOOKS_RANDOM.test(value)).map(spanOfSecret));
}
const redactName = (name) => /[\s=:]/.test(name) ? redact(name) : redactTokens(name);

// src/wording/quote.ts
const unseen = require_main.lazy(() => new RegExp(String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]`, "gu"));
const ESCAPES = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
function printable(text) {
	const shown = redactTokens(text).replaceAll("##[", "## [");
	if (!/[^ -~]/.test(shown)) return shown;
	return shown.replace(unseen(), (character) => ESCAPES[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`);
}
const printableName = (name) => printable(redactName(name));
const shorten = (text, most) => {
	const characters = Array.from(text.slice(0, 2 * most + 2));
	return characters.length > most ? `${characters.slice(0, most - 1).join("")}\u2026` : text;
};
function code(text, most = 160) {
	const shown = printable(shorten(redact(text.slice(0, most + 2e3)), most));
	if (shown.trim() === "") return `\`"${shown}"\``;
	const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
	const fence = "`".repeat(longestRun + 1);
	return longestRun > 0 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`;
}
function listed(items, most = 1e400, conjunction = "and") {
	const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
	return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1) ?? ""}`;
}
const codes = (items, most = 3, conjunction = "and") => listed(items.map((item) => code(item)), most, conjunction);
const counted = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;
const suggestion = (advice, meant) => (advice === void 0 ? "" : ` ${advice}`) + (meant === void 0 ? "" : ` Did you mean ${code(meant)}?`);
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const [MOST_WHOLE, CONTEXT] = [140, 30];
function quotedApart(before, after) {
	if (Math.max(before.length, after.length) <= MOST_WHOLE) return [code(before), code(after)];
	const most = Math.min(before.length, after.length);
	let [start, end] = [0, 0];
	while (start < most && before[start] === after[start]) start++;
	while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
	const cut = (text) => code(`${start > CONTEXT ? "\u2026" : ""}${text.slice(Math.max(0, start - CONTEXT), text.length - end + CONTEXT)}${end > CONTEXT ? "\u2026" : ""}`, 300);
	return [cut(before), cut(after)];
}

// src/hosts/disk.ts
function statOf(file) {
	try {
		return (0, node_fs.lstatSync)(file);
	} catch (error) {
		if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return void 0;
		throw error;
	}
}
function systemCause(error) {
	const { errno = 0, code } = error;
	if (code === "EISDIR") return "it is a folder";
	if (code === "ENOTDIR" || code === "EEXIST") return "a file stands where a folder must";
	return (0, node_util.getSystemErrorMap)().get(errno)?.[1] ?? messageOf(error);
}
function realPathOf(file, hops = 0) {
	if (hops > LIMITS.linkHops) throw new UserError(`${code(file)} is a loop of links.`);
	const parent = node_path.default.dirname(file);
	if (parent === file) return file;
	const folder = realPathOf(parent, hops);
	const real = node_path.default.join(folder, node_path.default.basename(file));
	if (!statOf(real)?.isSymbolicLink()) return real;
	const link = (0, node_fs.readlinkSync)(real);
	return realPathOf(node_path.default.isAbsolute(link) ? link : folder + node_path.default.sep + link, hops + 1);
}
const textIfThere = (file) => statOf(file) && (0, node_fs.readFileSync)(file, "utf8");

// src/hosts/git/git-process.ts
var GitError = class extends UserError {};
function streamGit(cwd, args, take) {
	return new Promise((resolve, reject) => {
		const git = (0, node_child_process.spawn)("git", args, {
			cwd,
			stdio: [
				"ignore",
				"pipe",
				"pipe"
			]
		});
		let complaint = "";
		git.stdout.setEncoding("utf8").on("data", take);
		git.stderr.setEncoding("utf8").on("data", (text) => complaint += text);
		git.on("error", (error) => {
			reject(error.code === "ENOENT" ? new UserError("git is not installed, or not on PATH.") : error);
		});
		git.on("close", (status) => {
			if (status === 0) resolve();
			else reject(new GitError(`git ${args[0] ?? ""} failed: ${printable(complaint.trim())}`));
		});
	});
}
async function runGit(cwd, args) {
	let output = "";
	await streamGit(cwd, args, (text) => output += text);
	return output;
}

Object.defineProperty(exports, "GitError", {
  enumerable: true,
  get: function () {
    return GitError;
  }
});
Object.defineProperty(exports, "LIMITS", {
  enumerable: true,
  get: function () {
    return LIMITS;
  }
});
Object.defineProperty(exports, "LimitError", {
  enumerable: true,
  get: function () {
    return LimitError;
  }
});
Object.defineProperty(exports, "Refusal", {
  enumerable: true,
  get: function () {
    return Refusal;
  }
});
Object.defineProperty(exports, "TotalError", {
  enumerable: true,
  get: function () {
    return TotalError;
  }
});
Object.defineProperty(exports, "UserError", {
  enumerable: true,
  get: function () {
    return UserError;
  }
});
Object.defineProperty(exports, "baseName", {
  enumerable: true,
  get: function () {
    return baseName;
  }
});
Object.defineProperty(exports, "capitalized", {
  enumerable: true,
  get: function () {
    return capitalized;
  }
});
Object.defineProperty(exports, "code", {
  enumerable: true,
  get: function () {
    return code;
  }
});
Object.defineProperty(exports, "codes", {
  enumerable: true,
  get: function () {
    return codes;
  }
});
Object.defineProperty(exports, "counted", {
  enumerable: true,
  get: function () {
    return counted;
  }
});
Object.defineProperty(exports, "foldCase", {
  enumerable: true,
  get: function () {
    return foldCase;
  }
});
Object.defineProperty(exports, "folderOf", {
  enumerable: true,
  get: function () {
    return folderOf;
  }
});
Object.defineProperty(exports, "foldersUpFrom", {
  enumerable: true,
  get: function () {
    return foldersUpFrom;
  }
});
Object.defineProperty(exports, "hiddenSpans", {
  enumerable: true,
  get: function () {
    return hiddenSpans;
  }
});
Object.defineProperty(exports, "isInside", {
  enumerable: true,
  get: function () {
    return isInside;
  }
});
Object.defineProperty(exports, "isSecretName", {
  enumerable: true,
  get: function () {
    return isSecretName;
  }
});
Object.defineProperty(exports, "joinPath", {
  enumerable: true,
  get: function () {
    return joinPath;
  }
});
Object.defineProperty(exports, "listed", {
  enumerable: true,
  get: function () {
    return listed;
  }
});
Object.defineProperty(exports, "looksLikePassword", {
  enumerable: true,
  get: function () {
    return looksLikePassword;
  }
});
Object.defineProperty(exports, "messageOf", {
  enumerable: true,
  get: function () {
    return messageOf;
  }
});
Object.defineProperty(exports, "normalPath", {
  enumerable: true,
  get: function () {
    return normalPath;
  }
});
Object.defineProperty(exports, "pathFrom", {
  enumerable: true,
  get: function () {
    return pathFrom;
  }
});
Object.defineProperty(exports, "printable", {
  enumerable: true,
  get: function () {
    return printable;
  }
});
Object.defineProperty(exports, "printableName", {
  enumerable: true,
  get: function () {
    return printableName;
  }
});
Object.defineProperty(exports, "quotedApart", {
  enumerable: true,
  get: function () {
    return quotedApart;
  }
});
Object.defineProperty(exports, "realPathOf", {
  enumerable: true,
  get: function () {
    return realPathOf;
  }
});
Object.defineProperty(exports, "redact", {
  enumerable: true,
  get: function () {
    return redact;
  }
});
Object.defineProperty(exports, "redactName", {
  enumerable: true,
  get: function () {
    return redactName;
  }
});
Object.defineProperty(exports, "redactTokens", {
  enumerable: true,
  get: function () {
    return redactTokens;
  }
});
Object.defineProperty(exports, "redactWords", {
  enumerable: true,
  get: function () {
    return redactWords;
  }
});
Object.defineProperty(exports, "runGit", {
  enumerable: true,
  get: function () {
    return runGit;
  }
});
Object.defineProperty(exports, "secretStarts", {
  enumerable: true,
  get: function () {
    return secretStarts;
  }
});
Object.defineProperty(exports, "secretsIn", {
  enumerable: true,
  get: function () {
    return secretsIn;
  }
});
Object.defineProperty(exports, "shifted", {
  enumerable: true,
  get: function () {
    return shifted;
  }
});
Object.defineProperty(exports, "shorten", {
  enumerable: true,
  get: function () {
    return shorten;
  }
});
Object.defineProperty(exports, "spansOf", {
  enumerable: true,
  get: function () {
    return spansOf;
  }
});
Object.defineProperty(exports, "statOf", {
  enumerable: true,
  get: function () {
    return statOf;
  }
});
Object.defineProperty(exports, "streamGit", {
  enumerable: true,
  get: function () {
    return streamGit;
  }
});
Object.defineProperty(exports, "suggestion", {
  enumerable: true,
  get: function () {
    return suggestion;
  }
});
Object.defineProperty(exports, "systemCause", {
  enumerable: true,
  get: function () {
    return systemCause;
  }
});
Object.defineProperty(exports, "textIfThere", {
  enumerable: true,
  get: function () {
    return textIfThere;
  }
});
Object.defineProperty(exports, "tokensIn", {
  enumerable: true,
  get: function () {
    return tokensIn;
  }
});
Object.defineProperty(exports, "withinLimits", {
  enumerable: true,
  get: function () {
    return withinLimits;
  }
});