const require_main = require("./main.js");
const require_review = require("./review.js");
const require_rules = require("./rules.js");
const require_urls = require("./urls.js");

// src/policy/servers/form.ts
const isObstacle = (item) => "why" in item;
const RUNNER = /^(cmd(\.exe)? \/[cC] )?(npx|bunx|pnpx|uvx|npm|pnpm|yarn|bun|uv|pipx|docker|podman)(\.cmd|\.exe)?( (exec|x|dlx|run|tool run))?$/;
const SPECIAL_TO_CMD = /[&|<>^%!"()\r\n]/;
const HARMLESS_OPTION = {
	npm: /^(-[yq]|--(yes|quiet|silent))$/,
	python: /^(-q|--quiet)$/,
	image: /^(-(i|t|it|q)|--(interactive|rm|init|quiet))$/
};
const hasEndOfOptions = ({ options }) => options.at(-1)?.[0] === "--";
function isStartedDirectly(used, words) {
	const runner = used.runner.join(" ");
	const losesOptions = /\bnpm\b/.test(runner) && !hasEndOfOptions(used) && used.index < words.length - 1;
	const isMisread = runner.startsWith("cmd") && words.some((word) => SPECIAL_TO_CMD.test(word));
	return RUNNER.test(runner) && !/\s/.test(used.runner.join("")) && !losesOptions && !isMisread;
}
const passedBy = ([option = "", value]) => /^(-e|--env)$/.test(option) ? value : /^--env=(.+)/s.exec(option)?.[1];
function variablesOfContainer(options, outer) {
	const passed = options.flatMap((option) => passedBy(option) ?? []).map(require_urls.partsOfSetting);
	const isPassedOn = (name) => passed.some((item) => item.name === name && item.value === void 0);
	return [...outer.map((variable) => ({
		...variable,
		staysOutside: !isPassedOn(variable.name)
	})), ...passed.filter(({ name, value }) => value !== void 0 || !outer.some((variable) => variable.name === name)).map(({ name, value }) => ({
		name,
		value: value ?? require_rules.referenceTo(name)
	}))];
}
function remoteAt(url, variables) {
	const address = require_urls.addressIn(url);
	return address ? {
		source: {
			url,
			address
		},
		variables
	} : { why: "odd-url" };
}
function packageIn(words, variables) {
	const used = require_review.packageRunBy(words);
	if (!used) return { why: "no-package" };
	if (!isStartedDirectly(used, words)) return { why: "wrapped" };
	if (!used.pinned) return {
		why: "unpinned",
		example: used.example
	};
	const { registry, name, version, index } = used;
	const isImage = registry === "image";
	const options = (hasEndOfOptions(used) ? used.options.slice(0, -1) : used.options).filter((option) => !HARMLESS_OPTION[registry].test(option[0] ?? "") && !(isImage && passedBy(option) !== void 0));
	const args = words.slice(index + 1);
	return {
		source: {
			registry,
			name,
			version: version.replace(/.*@/, ""),
			options: options.flat(),
			args
		},
		variables: isImage ? variablesOfContainer(used.options, variables) : variables
	};
}
const TOOLS_FIELD = "tools";
const formOf = require_main.memoizeWeakly((server) => {
	const { variables, headers, scopes, others } = require_rules.settingsOfServer(server);
	const { invocation, remote, address: url = "" } = server;
	const started = remote ? remoteAt(url, variables) : packageIn(Array.isArray(invocation) ? invocation : [], variables);
	if (isObstacle(started)) return started;
	const field = others.find(({ name }) => name !== TOOLS_FIELD);
	return field ? {
		why: "field",
		name: field.name
	} : {
		...started,
		headers,
		scopes
	};
});

// src/policy/servers/settings.ts
const REFERENCE = /\$\{(?:env:)?(\w+)(:-[^${}%`]*)?\}|\{env:(\w+)\}|\$([A-Za-z_]\w*)|%([A-Za-z_]\w+)%/g;
const FILLED_IN = /[$`]|\{\w+:|%[A-Za-z_]\w+%|^COPILOT_MCP_/;
const inOneSpelling = (value) => value.replace(REFERENCE, (_, braced, fallback, prefixed, bare, windows) => `\${${braced ?? prefixed ?? bare ?? windows ?? ""}${fallback ?? ""}}`);
const withoutReferences = (value) => value.replace(REFERENCE, "");
const isFixedText = (value) => !FILLED_IN.test(value);
function nameAllows(kind, { name, value }) {
	if (kind === "headers") return isFixedText(withoutReferences(value));
	return isFixedText(value) || /^\$\{(\w+)(?::-[^${}%`]*)?\}$/.exec(inOneSpelling(value))?.[1] === name;
}
const keyOf = (kind, name) => kind === "headers" ? name.toLowerCase() : name;
function allowsSettings(kind, list = [], handed) {
	const items = list.map(require_urls.partsOfSetting);
	const allows = ({ name, value }, setting) => keyOf(kind, name) === keyOf(kind, setting.name) && (value === void 0 ? nameAllows(kind, setting) : inOneSpelling(value) === inOneSpelling(setting.value));
	return handed.every((setting) => items.some((item) => allows(item, setting))) && items.every((item) => item.value === void 0 || handed.some((setting) => !setting.staysOutside && allows(item, setting)));
}
function coversSettings(kind, outer = [], inner = []) {
	const items = inner.map(require_urls.partsOfSetting);
	const names = outer.map((text) => keyOf(kind, text));
	const required = items.flatMap(({ name, value }) => value === void 0 ? [] : {
		name,
		value
	});
	return items.every(({ name, value }) => value !== void 0 || names.includes(keyOf(kind, name))) && allowsSettings(kind, outer, required);
}

Object.defineProperty(exports, "TOOLS_FIELD", {
  enumerable: true,
  get: function () {
    return TOOLS_FIELD;
  }
});
Object.defineProperty(exports, "allowsSettings", {
  enumerable: true,
  get: function () {
    return allowsSettings;
  }
});
Object.defineProperty(exports, "coversSettings", {
  enumerable: true,
  get: function () {
    return coversSettings;
  }
});
Object.defineProperty(exports, "formOf", {
  enumerable: true,
  get: function () {
    return formOf;
  }
});
Object.defineProperty(exports, "inOneSpelling", {
  enumerable: true,
  get: function () {
    return inOneSpelling;
  }
});
Object.defineProperty(exports, "isFixedText", {
  enumerable: true,
  get: function () {
    return isFixedText;
  }
});
Object.defineProperty(exports, "isObstacle", {
  enumerable: true,
  get: function () {
    return isObstacle;
  }
});
Object.defineProperty(exports, "nameAllows", {
  enumerable: true,
  get: function () {
    return nameAllows;
  }
});