const require_git_guard = require("./git-guard.js");
const require_compare_guard = require("./compare-guard.js");
const require_runs = require("./runs.js");
const require_review = require("./review.js");
const require_compare = require("./compare.js");
const require_review_guard = require("./review-guard.js");
const require_unknown_actions = require("./unknown-actions.js");

// src/vendors/kit/added-servers.ts
const HARMLESS_OPTION = /^(-[st]|--(scope|transport|agent|timeout|description))$/;
const OPTION_WITHOUT_VALUE = /^--(force|trust|disabled|client-secret)$/;
const LISTS = [{
	key: "env",
	option: /^(-e|--env)$/,
	item: /^(\w+)=(.*)/s
}, {
	key: "headers",
	option: /^(-H|--header)$/,
	item: /^([\w-]+):(?!\/\/)\s*(.*)/s
}];
const isAddress = (word = "") => /^(https?|wss?):\/\//i.test(word);
function givenIn(words) {
	const given = {
		operands: [],
		env: [],
		headers: [],
		options: []
	};
	const left = [...words];
	for (let word; (word = left.shift()) !== void 0;) {
		const [name = "", attached] = word.split(/=(.*)/s);
		const list = LISTS.find(({ option }) => option.test(name));
		const isServers = given.operands.length > 1 && !isAddress(given.operands[1]) && !list && !HARMLESS_OPTION.test(name);
		if (word === "--") given.operands.push(...left.splice(0));
		else if (!word.startsWith("-") || isServers) given.operands.push(word);
		else if (OPTION_WITHOUT_VALUE.test(word)) given.options.push([word, "true"]);
		else {
			if (attached !== void 0) left.unshift(attached);
			if (!list?.item.test(left[0] ?? "")) given.options.push([name, left.shift() ?? ""]);
			for (let item; list && (item = list.item.exec(left[0] ?? "")); left.shift()) given[list.key].push([item[1] ?? "", item[2] ?? ""]);
		}
	}
	return given;
}
function argumentsIn(value) {
	const list = require_review_guard.jsonIn(value);
	return Array.isArray(list) ? list : require_compare.entriesOf(value);
}
function entryOf({ operands, env, headers, options }) {
	const all = (option) => options.flatMap(([name, value]) => name === option ? value : []);
	const [name = "", target = "", ...args] = [
		...all("--name"),
		...all("--command"),
		...all("--url"),
		...operands
	];
	const others = options.filter(([key]) => !HARMLESS_OPTION.test(key) && !/^--(name|command|url|args|force)$/.test(key));
	const started = isAddress(target) ? { url: target } : {
		command: target,
		args: [...args, ...all("--args").flatMap(argumentsIn)]
	};
	const fields = {
		env: Object.fromEntries(env),
		headers: Object.fromEntries(headers),
		...Object.fromEntries(others)
	};
	return [name, {
		...started,
		...fields
	}];
}
function serverAddedBy(command) {
	const [, group, verb, ...rest] = command.slice(require_review.programIn(command).index);
	if (group !== "mcp" || verb !== "add" && verb !== "add-json") return void 0;
	const given = givenIn(rest);
	const [name, entry] = entryOf(given);
	const whole = verb === "add-json" ? require_review_guard.jsonIn(given.operands[1] ?? "") : void 0;
	return JSON.stringify({ mcpServers: { [name]: whole ?? entry } });
}

// src/vendors/kit/program.ts
const flagSource = ({ origin }, key, pattern) => ({
	kind: pattern === void 0 ? "setting" : "entry",
	key,
	pattern,
	position: origin.position,
	list: ""
});
const valuesOf = ({ settings }, setting) => settings.flatMap(([name, value]) => name === setting ? value : []);
const hasFlag = (words, flag) => words.some((word) => word.startsWith("-") && flag.test(word));
function inCommand(program, words) {
	const { index } = require_review.programIn(words);
	const named = words.findIndex((word, at) => at >= index && program.name.test(require_review.baseProgram(word)));
	const rest = words.slice((named < 0 ? index : named) + 1);
	const isOrdinary = program.ordinaryWord?.test(words.slice(0, named + 1).join(" ")) ?? false;
	return (named < 0 ? !require_compare.isKnown(words[index] ?? "") && hasFlag(rest, program.ownFlag) : named === index || !isOrdinary && hasFlag(rest, program.trustFlag)) && program.isUnattended(rest) ? program.optionsOf(rest) : void 0;
}
function inSource(program, texts) {
	const words = texts.flatMap((text) => text.split(/[\s"',[\]]+/));
	const at = words.findIndex((word) => program.name.test(word.replace(/.*\//s, "")));
	const trusts = words.filter((word) => hasFlag([word], program.trustFlag) && program.optionsOf([word]).trustsAllBy);
	return at >= 0 && program.isUnattended([...words.slice(at + 1, at + 4), ...trusts]) ? program.optionsOf(trusts) : void 0;
}
function inAction(program, uses, inputs) {
	const known = program.inAction(uses, inputs);
	if (known || !require_unknown_actions.mayStartAgent(program.vendor.id, uses, inputs)) return known;
	return require_unknown_actions.unknownActionStart(uses, inputs, (flag) => program.optionsOf([flag]).trustsAllBy !== void 0);
}
const WRITES = /^(cp|mv|ln|rm|tee|rsync|install|tar|unzip|sed|curl|wget|yq)$/;
function altersSetUp({ name, setUpCommand, setUpPath }, { words, outputFiles }) {
	const [first, ...rest] = words.slice(require_review.programIn(words).index);
	if (name.test(require_review.baseProgram(first))) return setUpCommand.test(rest.join(" "));
	return [...outputFiles, ...WRITES.test(require_review.baseProgram(first)) ? rest : []].some((word) => setUpPath.test(word));
}
function starterOf(program) {
	const { vendor, signs, installer, rootVariables, name, setUpPath, home } = program;
	const namedBeforeVerb = `\\b${name.source.replace(/[$^]/g, "")}\\s+${program.setUpCommand.source.replace("^", "")}`;
	return {
		vendor,
		mention: signs.mention,
		programs: signs.programs,
		provision: signs.provision,
		installer,
		npmPackage: program.npmPackage,
		rootVariables,
		trustVariable: program.trustVariable,
		setUpMention: new RegExp([
			setUpPath.source,
			home.variable.toLowerCase(),
			namedBeforeVerb
		].join("|")),
		homeVariables: [home.variable, "HOME"],
		placesInHome: (variable, path) => home.names.map((each) => require_git_guard.joinPath(path, variable === "HOME" ? home.folder : "", each)),
		inCommand: (words) => inCommand(program, words),
		inSource: (texts) => inSource(program, texts),
		inAction: (uses, inputs) => inAction(program, uses, inputs),
		altersSetUp: (call) => altersSetUp(program, call),
		serverAddedBy,
		serversIn: require_compare.serversInText(),
		underFlags(_store, start, _engine, _capability, clauses) {
			const { trustsAllBy } = start.options;
			const trust = trustsAllBy === void 0 ? [] : [{
				language: require_compare_guard.EVERYTHING,
				origin: flagSource(start, trustsAllBy)
			}];
			return require_runs.unattended(clauses, trust, () => false);
		},
		shellTrustIn: () => void 0
	};
}
function trustReaderOf(program) {
	const { name, trustFlag, ownFlag } = program;
	const aboutTrust = (options) => options && {
		...options,
		files: [],
		unresolved: options.unresolved.filter((word) => trustFlag.test(word) && !require_compare.isKnown(word) && !options.trustsAllBy)
	};
	return {
		flag: trustFlag,
		inWords(words, flagsAloneCount) {
			if (words.some((word) => name.test(require_review.baseProgram(word)))) return aboutTrust(inCommand(program, words));
			const isFlagList = words.slice(0, 2).some((word) => word.startsWith("-") || !require_compare.isKnown(word));
			if (!flagsAloneCount || !isFlagList || !hasFlag(words, ownFlag)) return void 0;
			return aboutTrust(program.optionsOf(words.slice(words.findIndex((word) => word.startsWith("-")))));
		},
		inAction: (uses, inputs) => Promise.resolve(aboutTrust(inAction(program, uses, inputs)?.options))
	};
}

Object.defineProperty(exports, "flagSource", {
  enumerable: true,
  get: function () {
    return flagSource;
  }
});
Object.defineProperty(exports, "serverAddedBy", {
  enumerable: true,
  get: function () {
    return serverAddedBy;
  }
});
Object.defineProperty(exports, "starterOf", {
  enumerable: true,
  get: function () {
    return starterOf;
  }
});
Object.defineProperty(exports, "trustReaderOf", {
  enumerable: true,
  get: function () {
    return trustReaderOf;
  }
});
Object.defineProperty(exports, "valuesOf", {
  enumerable: true,
  get: function () {
    return valuesOf;
  }
});