Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_urls = require("./urls.js");
const require_versions = require("./versions.js");

// src/policy/servers/mistakes.ts
const OF_PACKAGES = [
	"registry",
	"versions",
	"options",
	"args"
];
const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w./-]*(\[[\w,-]+\]|:\d+\/[\w./-]+)?$/;
function mistakesIn(node) {
	const entry = node.value;
	const { package: name, url, versions } = entry;
	const at = (key, reason) => [{
		node,
		origin: node.get(key) ?? node,
		reason
	}];
	if (name === void 0 === (url === void 0)) return at("url", { kind: "server-entry-unclear" });
	if (url !== void 0) {
		const key = OF_PACKAGES.find((other) => node.get(other));
		if (key !== void 0) return at(key, {
			kind: "server-key-misplaced",
			key
		});
		return require_urls.globIn(url) ? [] : at("url", {
			kind: "server-url-invalid",
			url
		});
	}
	if (!PACKAGE_NAME.test(name ?? "")) return at("package", {
		kind: "server-package-invalid",
		name: name ?? ""
	});
	const registry = require_urls.registryOf(entry);
	return versions === void 0 || require_versions.isValidRange(registry, versions) ? [] : at("versions", {
		kind: "server-range-invalid",
		versions,
		registry
	});
}

exports.mistakesIn = mistakesIn;