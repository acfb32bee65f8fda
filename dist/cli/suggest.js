const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_urls = require("./urls.js");
const require_settings = require("./settings.js");

// src/policy/servers/suggest.ts
const unlessEmpty = (key, items) => items.length > 0 ? { [key]: items } : {};
const SHOWN_VALUE = /^(true|false|((Bearer|Basic|[Tt]oken) )?(\$\{(input:)?[\w-]+\}|\$\{\{ *\w+\.\w+ *\}\}))$/;
function itemFor(kind, setting) {
	const value = require_settings.inOneSpelling(setting.value);
	const isOwnVariable = kind === "env" && !require_settings.isFixedText(value) && require_settings.nameAllows(kind, setting);
	return SHOWN_VALUE.test(value) && !isOwnVariable && !setting.staysOutside ? `${setting.name}=${value}` : setting.name;
}
function listFor(kind, settings) {
	const isListable = (setting) => /^[\w.-]+$/.test(setting.name) && require_settings.allowsSettings(kind, [itemFor(kind, setting)], [setting]);
	const odd = settings.find((setting) => !isListable(setting));
	if (odd) return {
		why: "setting",
		name: odd.name
	};
	return unlessEmpty(kind, require_main.unique(settings.map((setting) => itemFor(kind, setting))).sort());
}
function entryOfPackage({ registry, name, version, options, args }) {
	const words = [
		...options,
		name,
		...args
	];
	if (require_git_guard.redactWords(words).some((word, at) => word !== words[at]) || require_git_guard.redactName(version) !== version) return { why: "secret" };
	return {
		package: name,
		...registry !== "npm" && { registry },
		versions: version,
		...unlessEmpty("options", options),
		...unlessEmpty("args", args)
	};
}
function entryOfUrl(url, address) {
	const starts = require_git_guard.hiddenSpans(url).map(([start]) => start);
	if (starts.length === 0) return { url };
	const shown = url.slice(0, Math.min(...starts));
	const open = `${shown.includes("?") ? shown.replace(/\/?\?.*/, "") : shown.replace(/\/[^/]*$/, "")}/**`;
	const glob = require_urls.globIn(open);
	return glob && require_urls.coversAddress(glob, address) ? { url: open } : { why: "secret" };
}
function entryFor(server) {
	const form = require_settings.formOf(server);
	if (require_settings.isObstacle(form)) return form;
	const { source, variables, headers, scopes } = form;
	const parts = [
		"url" in source ? entryOfUrl(source.url, source.address) : entryOfPackage(source),
		listFor("env", variables),
		listFor("headers", headers),
		unlessEmpty("scopes", scopes)
	];
	if ([...[...variables, ...headers].map(({ name, value }) => SHOWN_VALUE.test(value) ? [name, value] : [name]).flat(), ...scopes].flatMap((text) => text.split(" ")).some((word) => require_git_guard.redactName(word) !== word)) return { why: "secret" };
	return parts.find(require_settings.isObstacle) ?? Object.assign({}, ...parts);
}

Object.defineProperty(exports, "entryFor", {
  enumerable: true,
  get: function () {
    return entryFor;
  }
});