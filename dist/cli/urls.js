const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");

// src/policy/servers/entry.ts
function registryOf({ registry, package: name = "", versions = "" }) {
	if (registry) return registry;
	if (/^[^@].*\//.test(name) || versions.includes("sha256:")) return "image";
	return name.includes("[") || /[=~!]=|,/.test(versions) ? "python" : "npm";
}
const alternativesOf = (versions) => versions.split("||").map((part) => part.trim());
function partsOfSetting(text) {
	const [name = "", value] = text.split(/=(.*)/s);
	return {
		name,
		value
	};
}
function mergeEntries(entries) {
	const byVersion = (a, b) => a.localeCompare(b, "en", { numeric: true });
	return [...require_main.groupBy(entries, (entry) => require_review_guard.canonical({
		...entry,
		versions: entry.versions !== void 0
	})).values()].map((group) => {
		const versions = require_main.unique(group.flatMap((entry) => entry.versions ? alternativesOf(entry.versions) : []));
		return versions.length > 0 ? {
			...group[0],
			versions: versions.sort(byVersion).join(" || ")
		} : group[0];
	}).sort((a, b) => require_main.byText(entryText(a), entryText(b)));
}
const PLAIN = /^(?!(true|false|null|yes|no|on|off|[yn])$)(--)?[a-z][\w./-]*$/i;
const UNSAFE = /[^ -~]|`|#(?=#\[)/g;
function scalarText(text) {
	if (PLAIN.test(text)) return text;
	if (text.search(UNSAFE) < 0) return `'${text.replaceAll("'", "''")}'`;
	return JSON.stringify(text).replace(UNSAFE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
const KEYS = [
	"package",
	"registry",
	"versions",
	"options",
	"args",
	"url",
	"env",
	"headers",
	"scopes"
];
function entryText(entry) {
	return `{ ${KEYS.flatMap((key) => {
		const value = entry[key];
		if (value === void 0) return [];
		return `${key}: ${Array.isArray(value) ? `[${value.map(scalarText).join(", ")}]` : scalarText(value)}`;
	}).join(", ")} }`;
}
const serverListText = (entries) => [
	"servers:",
	`  approved:${entries.length > 0 ? "" : " []"}`,
	...entries.map((entry) => `    - ${entryText(entry)}`)
].join("\n");
const labelOfEntry = ({ package: name, versions, url }) => url ?? [name, versions].filter(Boolean).join(" ");

// src/policy/servers/urls.ts
const ADDRESS = /^(https?):\/\/([\w*-]+(?:\.[\w*-]+)*|\[::1\])(:\d{1,5})?((?:\/[\w.~:@+,=*-]*)*)(\?[!"$-~]*)?$/i;
const USUAL_PORT = {
	http: ":80",
	https: ":443"
};
function parse(text) {
	const [, written, host, port = "", path = "", query = ""] = ADDRESS.exec(text) ?? [];
	if (written === void 0 || host === void 0) return void 0;
	const [scheme, segments] = [written.toLowerCase(), path.slice(1).split("/")];
	if (segments.some((segment) => /^\.+$/.test(segment))) return void 0;
	return {
		scheme,
		labels: host.toLowerCase().split("."),
		port: port === USUAL_PORT[scheme] ? "" : port,
		segments,
		query
	};
}
const addressIn = (url) => /^[^?]*\*/.test(url) ? void 0 : parse(url);
const isOpenEnded = ({ segments }) => segments.at(-1) === "**";
const fixedSegmentsOf = (glob) => isOpenEnded(glob) ? glob.segments.slice(0, -1) : glob.segments;
function globIn(url) {
	const glob = parse(url);
	return glob && [...glob.labels, ...fixedSegmentsOf(glob)].every((name) => name.split("*").length <= 2) && !glob.labels.slice(-2).join().includes("*") && !(isOpenEnded(glob) && glob.query !== "") ? glob : void 0;
}
function coversName(pattern, name) {
	const [start = "", end] = pattern.split("*");
	return end === void 0 ? pattern === name : name.startsWith(start) && name.slice(start.length).endsWith(end);
}
const coversNames = (patterns, names) => patterns.length === names.length && patterns.every((pattern, at) => coversName(pattern, names[at] ?? ""));
const PLAIN_QUERY = /^[\w?&=.,:/~+@-]*$/;
function coversAddress(glob, inner) {
	if (glob.scheme !== inner.scheme || glob.port !== inner.port || !coversNames(glob.labels, inner.labels)) return false;
	const [fixed, names] = [fixedSegmentsOf(glob), fixedSegmentsOf(inner)];
	return isOpenEnded(glob) ? coversNames(fixed, names.slice(0, fixed.length)) && PLAIN_QUERY.test(inner.query) : !isOpenEnded(inner) && coversNames(fixed, names) && glob.query === inner.query;
}

Object.defineProperty(exports, "addressIn", {
  enumerable: true,
  get: function () {
    return addressIn;
  }
});
Object.defineProperty(exports, "alternativesOf", {
  enumerable: true,
  get: function () {
    return alternativesOf;
  }
});
Object.defineProperty(exports, "coversAddress", {
  enumerable: true,
  get: function () {
    return coversAddress;
  }
});
Object.defineProperty(exports, "entryText", {
  enumerable: true,
  get: function () {
    return entryText;
  }
});
Object.defineProperty(exports, "globIn", {
  enumerable: true,
  get: function () {
    return globIn;
  }
});
Object.defineProperty(exports, "labelOfEntry", {
  enumerable: true,
  get: function () {
    return labelOfEntry;
  }
});
Object.defineProperty(exports, "mergeEntries", {
  enumerable: true,
  get: function () {
    return mergeEntries;
  }
});
Object.defineProperty(exports, "partsOfSetting", {
  enumerable: true,
  get: function () {
    return partsOfSetting;
  }
});
Object.defineProperty(exports, "registryOf", {
  enumerable: true,
  get: function () {
    return registryOf;
  }
});
Object.defineProperty(exports, "serverListText", {
  enumerable: true,
  get: function () {
    return serverListText;
  }
});