const require_git_guard = require("./git-guard.js");
const require_upkeep = require("./upkeep.js");
const require_compare = require("./compare.js");
const require_switches = require("./switches.js");

// src/vendors/kit/environment.ts
const LOOKS_AND_LOCALE = /^(DO_NOT_TRACK|\w*TELEMETRY_(DISABLED|OPTOUT)|NO_COLOR|FORCE_COLOR|FORCE_HYPERLINK|LANG|LC_ALL|TZ|PYTHON(UTF8|IOENCODING|UNBUFFERED|DONTWRITEBYTECODE)|USE_BUILTIN_RIPGREP)$/;
const isHarmlessToAny = (name, value) => LOOKS_AND_LOCALE.test(name) || name.startsWith("//") || require_upkeep.isLogLevel(name, value) || name === "NODE_OPTIONS" && /^(\s*--(max[-_]old[-_]space[-_]size=\d+|no-warnings|enable-source-maps))*$/.test(value);
const RUN_AS = [["BASH_ENV", ". "], ["NODE_OPTIONS", "node "]];
const REDIRECTS = /URL|PROXY|ENDPOINT|HOST|HEADERS|CERT|TLS|KEY|TOKEN|PATH|^LD_|^DYLD_|^GIT_|SHELL|_CODE_USE_/i;
const MAY_PROTECT = /URL|PROXY|_USE_|DISABLE|SCRUB|SAFE|ALLOWLIST|CAPS|READ_?ONLY|DRY_RUN/i;
function environmentOf({ title }, variables, own = []) {
	const runAs = new Map([...RUN_AS, ...own]);
	const counted = variables.filter(({ name, spelling }) => !isHarmlessToAny(name, spelling));
	return {
		hooks: counted.flatMap((node) => {
			const start = runAs.get(node.name);
			if (start === void 0) return [];
			const command = {
				...require_compare.NO_COMMAND,
				target: require_git_guard.redact(node.spelling),
				invocation: start + node.spelling,
				origin: node
			};
			return {
				...require_compare.PLAIN_HOOK,
				...command,
				name: node.name,
				trigger: "Environment"
			};
		}),
		switches: counted.filter(({ name }) => !runAs.has(name)).map((node) => {
			const where = `for ${title} and all that it starts`;
			const says = [`${require_git_guard.code(node.name)} has a new value ${where}`, `${require_git_guard.code(node.name)} is no longer set ${where}`];
			const severity = REDIRECTS.test(node.name) ? "high" : "medium";
			return require_switches.anyValue({
				name: node.name,
				topic: "environment",
				severity,
				says,
				protects: MAY_PROTECT.test(node.name)
			}, node, node.spelling);
		})
	};
}

Object.defineProperty(exports, "environmentOf", {
  enumerable: true,
  get: function () {
    return environmentOf;
  }
});
Object.defineProperty(exports, "isHarmlessToAny", {
  enumerable: true,
  get: function () {
    return isHarmlessToAny;
  }
});