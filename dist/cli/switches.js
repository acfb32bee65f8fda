const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");

// src/vendors/kit/hooks.ts
const READ_ANYWAY = /^(type|matcher|env|url|headers|prompt|async|name|description|comment|statusMessage|\/\/)$/;
function described(hook, label, keys) {
	const address = require_review_guard.canonical(keys.map((key) => hook.get(key)?.value ?? null));
	return {
		...require_compare.NO_COMMAND,
		target: require_git_guard.shorten(require_git_guard.redact(label), 80),
		address,
		origin: hook.first(...keys) ?? hook
	};
}
function commandsOf(hook, format, decides) {
	const { commandKeys = ["command"], timeout, harmless, failsClosedBy } = format;
	const ownKeys = [
		...commandKeys,
		...timeout[0],
		failsClosedBy
	];
	const [url, prompt] = [hook.get("url"), hook.get("prompt")];
	const fields = hook.members.map(({ name }) => name).filter((key) => !READ_ANYWAY.test(key) && !harmless?.test(key) && !ownKeys.includes(key));
	if (typeof hook.get("matcher")?.value === "object") fields.push("matcher");
	const lines = commandKeys.flatMap((key) => hook.get(key) ?? []).filter(({ text }) => text.trim() !== "");
	const place = {
		folder: hook.get("cwd")?.text,
		environment: require_compare.variablesOf(hook),
		settings: require_compare.settingsOf$1(hook, { env: "variable" }, fields)
	};
	return [
		...lines.map((line) => ({
			...require_compare.commandLine(line),
			...place
		})),
		...url ? [require_compare.connection(hook, url, fields)] : [],
		...prompt && decides ? [described(hook, `prompt: ${prompt.text}`, ["prompt"])] : []
	];
}
function firingOf(store, matcher, { anchorsMatchers }) {
	if (!matcher?.text || matcher.text === "*") return {};
	const { language, error } = require_compare.jsRegex(store, anchorsMatchers ? `^(?:${matcher.text})$` : matcher.text);
	const fires = error ? store.exactly(matcher.text) : language;
	const knownSubjects = matcher.text.match(/[\w-]{2,}/g) ?? [];
	return {
		matcher: require_review_guard.written(matcher),
		matcherText: matcher.text,
		matchesByName: false,
		fires,
		aims: fires,
		knownSubjects,
		matchesOn: "names"
	};
}
function hooksIn(store, events, format) {
	const [timeoutKeys, unitMs, byDefault] = format.timeout;
	const hooksOf = (event, group, hook) => {
		const trigger = Object.hasOwn(format.triggers, event) ? format.triggers[event] ?? event : event;
		const guard = trigger === "PreToolUse" || (format.guards?.includes(event) ?? false);
		const answersPrompts = trigger === "PermissionRequest";
		const timing = hook.first(...timeoutKeys);
		const isDocumented = format.isDocumented?.(event, hook !== group) ?? true;
		const isOfOtherType = (hook.get("type")?.text ?? "command") !== "command";
		return commandsOf(hook, format, guard || answersPrompts).map((command) => ({
			...require_compare.PLAIN_HOOK,
			...command,
			...firingOf(store, group.get("matcher"), format),
			name: hook.get("name")?.text ?? "",
			trigger,
			guard,
			answersPrompts,
			isSure: isDocumented && !(isOfOtherType && command.invocation !== void 0),
			...format.failsClosedBy && { failsClosed: hook.get(format.failsClosedBy)?.value === true },
			isInBackground: hook.get("async")?.value === true,
			timeoutMs: (typeof timing?.value === "number" ? timing.value : byDefault) * unitMs,
			timing
		}));
	};
	return (events?.members ?? []).flatMap(({ name, items }) => items.flatMap((group) => (group.get("hooks")?.items ?? [group]).flatMap((hook) => hooksOf(name, group, hook))));
}
const commandSetting = (node, trigger, name = node?.name ?? "") => node?.text.trim() ? [{
	...require_compare.PLAIN_HOOK,
	...require_compare.commandLine(node),
	name,
	trigger
}] : [];

// src/vendors/kit/switches.ts
const stateOf = (rank, value, says) => ({
	rank,
	value,
	state: require_compare.note(says)
});
const NO_EFFECT = stateOf(void 0, "unset", "");
const switchOf = (spec, origin, state, unset) => ({
	...state,
	name: spec.name,
	setting: spec.name,
	topic: spec.topic ?? "setting",
	severity: spec.severity,
	isProtection: spec.protects ?? false,
	unset,
	origin,
	isWritten: true
});
const marker = (name) => switchOf({
	name,
	severity: "low"
}, require_review_guard.fileOrigin(""), NO_EFFECT, NO_EFFECT);
const flagState = ({ protects = false, says }, isOn) => stateOf(Number(isOn !== protects), isOn ? "on" : "off", says[isOn ? 0 : 1]);
const flag = (spec, node) => node ? [switchOf(spec, node, flagState(spec, true), flagState(spec, false))] : [];
function entry(spec, origin, text, language) {
	const [listed, unlisted] = [true, false].map((isListed) => stateOf(isListed ? spec.protects ? -1 : 1 : 0, isListed ? "listed" : "unlisted", spec.says(require_git_guard.code(text), isListed)));
	return {
		...switchOf({
			...spec,
			name: `${spec.name} ${text}`
		}, origin, listed, unlisted),
		setting: text,
		coveredBy: spec.coveredBy,
		entry: {
			list: spec.name,
			language
		}
	};
}
function allowList(spec, lists, languageOf, says) {
	const coveredBy = `no ${spec.name}`;
	if (lists.length === 0) return [marker(coveredBy)];
	return [...flag({
		...spec,
		protects: true,
		says
	}, lists[0]), ...lists.flatMap(({ items }) => items).map((item) => entry({
		...spec,
		coveredBy
	}, item, item.spelling, languageOf(item.spelling)))];
}
const anyValue = (spec, origin, value) => ({
	...switchOf(spec, origin, stateOf(1, "on", spec.says[0]), stateOf(spec.protects ? 1 : 0, "unset", spec.says[1])),
	version: require_review_guard.digest(require_review_guard.canonical(value))
});

Object.defineProperty(exports, "NO_EFFECT", {
  enumerable: true,
  get: function () {
    return NO_EFFECT;
  }
});
Object.defineProperty(exports, "allowList", {
  enumerable: true,
  get: function () {
    return allowList;
  }
});
Object.defineProperty(exports, "anyValue", {
  enumerable: true,
  get: function () {
    return anyValue;
  }
});
Object.defineProperty(exports, "commandSetting", {
  enumerable: true,
  get: function () {
    return commandSetting;
  }
});
Object.defineProperty(exports, "described", {
  enumerable: true,
  get: function () {
    return described;
  }
});
Object.defineProperty(exports, "entry", {
  enumerable: true,
  get: function () {
    return entry;
  }
});
Object.defineProperty(exports, "flag", {
  enumerable: true,
  get: function () {
    return flag;
  }
});
Object.defineProperty(exports, "flagState", {
  enumerable: true,
  get: function () {
    return flagState;
  }
});
Object.defineProperty(exports, "hooksIn", {
  enumerable: true,
  get: function () {
    return hooksIn;
  }
});
Object.defineProperty(exports, "marker", {
  enumerable: true,
  get: function () {
    return marker;
  }
});
Object.defineProperty(exports, "stateOf", {
  enumerable: true,
  get: function () {
    return stateOf;
  }
});
Object.defineProperty(exports, "switchOf", {
  enumerable: true,
  get: function () {
    return switchOf;
  }
});