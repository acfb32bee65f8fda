const require_review_guard = require("./review-guard.js");
const require_urls = require("./urls.js");
const require_settings = require("./settings.js");
const require_versions = require("./versions.js");

// src/policy/servers/fit.ts
const normalName = (registry, name) => registry === "python" ? name.toLowerCase().replace(/[-_.]+/g, "-") : name;
const keyOfCommand = ({ registry, name, options, args }) => require_review_guard.canonical([
	registry,
	normalName(registry, name),
	options,
	args
]);
const keyOfEntry = (entry) => keyOfCommand({
	options: [],
	args: [],
	...entry,
	registry: require_urls.registryOf(entry),
	name: entry.package ?? ""
});
const identityOf = ({ source }) => "url" in source ? require_review_guard.canonical([source.address.labels, source.address.port]) : require_review_guard.canonical([source.registry, normalName(source.registry, source.name)]);
function hasAddress({ url }, address) {
	const glob = require_urls.globIn(url ?? "");
	return glob !== void 0 && address !== void 0 && require_urls.coversAddress(glob, address);
}
const hasScopes = ({ scopes = [] }, asked = []) => asked.every((scope) => scopes.includes(scope)) && (asked.length > 0 || scopes.length === 0);
function fits(entry, { source, variables, headers, scopes }) {
	return ("url" in source ? hasAddress(entry, source.address) : keyOfEntry(entry) === keyOfCommand(source) && require_versions.hasVersion(source.registry, entry.versions, source.version)) && require_settings.allowsSettings("env", entry.env, variables) && require_settings.allowsSettings("headers", entry.headers, headers) && hasScopes(entry, scopes);
}
function entriesFitting(entries, server) {
	const form = require_settings.formOf(server);
	return require_settings.isObstacle(form) ? [] : entries.filter((entry) => fits(entry, form));
}
function coversEntry(entries, inner) {
	const alike = entries.filter((outer) => require_settings.coversSettings("env", outer.env, inner.env) && require_settings.coversSettings("headers", outer.headers, inner.headers) && hasScopes(outer, inner.scopes));
	const { url, versions } = inner;
	if (url !== void 0) return alike.some((outer) => hasAddress(outer, require_urls.globIn(url)));
	const ofPackage = alike.filter((outer) => keyOfEntry(outer) === keyOfEntry(inner));
	return (versions === void 0 ? [void 0] : require_urls.alternativesOf(versions)).every((range) => ofPackage.some((outer) => require_versions.hasRange(require_urls.registryOf(inner), outer.versions, range)));
}

Object.defineProperty(exports, "coversEntry", {
  enumerable: true,
  get: function () {
    return coversEntry;
  }
});
Object.defineProperty(exports, "entriesFitting", {
  enumerable: true,
  get: function () {
    return entriesFitting;
  }
});
Object.defineProperty(exports, "identityOf", {
  enumerable: true,
  get: function () {
    return identityOf;
  }
});