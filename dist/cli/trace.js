Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_compare = require("./compare.js");
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
const require_compare_guard = require("./compare-guard.js");
const require_review = require("./review.js");
const require_places = require("./places.js");
const require_scan_python = require("./scan-python.js");
const require_upkeep = require("./upkeep.js");
const require_canonical = require("./canonical.js");

// src/reach/makefile.ts
const VARIABLE = /^(?:override\s+)?([\w.-]+)\s*([:?+]{0,3})=\s*(.*)$/s;
const RULE = /^((?:\$[({][^$)}]*[)}]|\$(?![({][^$)}]*[)}])|[^$:=#])+)::?(?!=)([^;]*)(?:;(.*))?$/s;
const CONDITIONAL = /^\s*(ifn?eq|ifn?def|else|endif)\b/;
function logicalLines(text) {
	let line = 1;
	return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n").split(/(?<!\\)\n/).map((piece) => {
		const start = line;
		line += piece.split("\n").length;
		return {
			text: piece,
			line: start
		};
	});
}
function parseMakefile(source) {
	const statements = [];
	let rule;
	let isAmbiguous = false;
	let definition;
	for (const { text: raw, line } of logicalLines(source)) {
		const text = raw.replace(/(?<!\\)#.*/s, "").split("\\\n").map((part, index) => index === 0 ? part.trimEnd() : part.trim()).join(" ");
		const defined = /^\s*(?:(?:override|export)\s+)*define\s+([^\s:=]+)/.exec(text)?.[1];
		if (definition) {
			definition.text += `\n${raw}`;
			if (/^\s*endef\b/.test(raw)) definition = void 0;
			else definition.value += `${raw}\n`;
		} else if (raw.startsWith("	") && rule) {
			if (/^\t[\s@-]*(#[^$]*)?$/.test(raw)) continue;
			rule.recipe.push(raw.slice(1));
			rule.text += `\n${raw}`;
			if (isAmbiguous) statements.push({
				kind: "other",
				text: raw,
				line
			});
		} else if (defined !== void 0) statements.push(definition = {
			kind: "variable",
			name: defined,
			value: "",
			appends: false,
			text,
			line
		});
		else if (CONDITIONAL.test(text)) {
			isAmbiguous = /^\s*e/.test(text);
			if (rule) rule.text += `\n${text}`;
			statements.push({
				kind: "other",
				text,
				line
			});
		} else if (text.trim() !== "") {
			const [, name, operator, value = ""] = VARIABLE.exec(text.trim().replace(/^export\s+/, "")) ?? [];
			const [, targets, prerequisites = "", inline] = name === void 0 && !/^\s*(export|-?s?include|vpath)\b/.test(text) ? RULE.exec(text) ?? [] : [];
			isAmbiguous = false;
			rule = targets === void 0 ? void 0 : {
				kind: "rule",
				targets: targets.replace(/&$/, "").trim(),
				prerequisites,
				recipe: inline ? [inline] : [],
				text: inline ? raw : text.trim(),
				line
			};
			statements.push(rule ?? (name === void 0 ? {
				kind: "other",
				text,
				line
			} : {
				kind: "variable",
				name,
				value,
				appends: operator === "+",
				text: text.trimStart(),
				line
			}));
		}
	}
	return statements;
}
const REFERENCE = /\$\$|\$[({]([^$(){}]*)[)}]|\$([\w@<^?*])/g;
function expandMake(text, values, depth = 0) {
	if (depth > 8 || text.length > require_git_guard.LIMITS.commandLength) return require_compare.unknownValue(text);
	const expanded = text.replace(REFERENCE, (whole, inner, letter) => {
		const name = inner ?? letter;
		if (name === void 0) return DOLLAR;
		const value = values.get(name.replace(/^call\s+([^,]*).*/s, "$1"));
		if (value !== void 0) return expandMake(value, values, depth + 1) + (name.startsWith("call ") ? ` ${name.split(",").slice(1).join(" ")}` : "");
		if (name.startsWith("shell ")) return `\`${name.slice(6)}\``;
		if (name.startsWith("wildcard ")) return name.slice(9);
		return /^\w+$/.test(name) ? `${DOLLAR}${BRACES[0]}${name}${BRACES[1]}` : require_compare.unknownValue(whole);
	});
	return expanded === text ? text : expandMake(expanded, values, depth + 1);
}
const [DOLLAR, ...BRACES] = [
	"\uFDE6",
	"\uFDE7",
	"\uFDE8"
];
const forTheShell = (expanded) => expanded.replaceAll(DOLLAR, "$$").replaceAll(BRACES[0], "{").replaceAll(BRACES[1], "}");
const isComputed = (expanded) => !require_compare.isKnown(expanded) || /[$`\uFDE6]/.test(expanded);

// src/shell/variables.ts
const MOST_LISTED = 200;
const MOST_BRANCHED = 12;
function bounded(values, most) {
	const distinct = values.length < 2 ? values : require_main.uniqueBy(values, (value) => value.join("\0"));
	return distinct.length > most ? [...distinct.slice(0, most - 1), [require_compare.unknownValue(distinct)]] : distinct;
}
const EVERY_NAME = "*";
var Variables = class Variables {
	outer;
	isProcess;
	#assigned = /* @__PURE__ */ new Map();
	#exportedAt = /* @__PURE__ */ new Map();
	#exportsAllFrom = 1e400;
	#time = 0;
	#outerTime;
	#asked;
	constructor(outer, isProcess = true) {
		this.outer = outer;
		this.isProcess = isProcess;
		this.#outerTime = outer ? outer.#time : 0;
	}
	static in(folder, environment = []) {
		const variables = new Variables();
		for (const [name, value] of [...environment, ["PWD", require_compare.inCheckout(folder)]]) variables.setForPrograms(name, [value]);
		return variables;
	}
	subshell() {
		return new Variables(this, false);
	}
	ofProgram() {
		return new Variables(this);
	}
	watched(asked) {
		const variables = this.subshell();
		variables.#asked = asked;
		return variables;
	}
	from(others) {
		const { outer } = this;
		if (this.#asked) return others;
		if (!outer) return this;
		const copy = new Variables(outer.from(others), this.isProcess);
		[copy.#assigned, copy.#exportedAt, copy.#exportsAllFrom] = [
			this.#assigned,
			this.#exportedAt,
			this.#exportsAllFrom
		];
		copy.#time = this.#time;
		if (!outer.#asked) copy.#outerTime = this.#outerTime;
		return copy;
	}
	#isExported(name, time) {
		this.#asked?.add(name);
		if (Math.min(this.#exportsAllFrom, this.#exportedAt.get(name) ?? 1e400) <= time) return true;
		return this.outer !== void 0 && this.outer.#isExported(name, this.#outerTime);
	}
	#valuesAt(name, time) {
		this.#asked?.add(name);
		let assigned = this.#assigned.get(name);
		while (assigned && assigned.time > time) assigned = assigned.earlier;
		const { outer } = this;
		if (assigned || !outer) return assigned?.values;
		const values = outer.#valuesAt(name, this.#outerTime);
		return values && (!this.isProcess || outer.#isExported(name, this.#outerTime)) ? values : void 0;
	}
	get(name) {
		return this.#valuesAt(name, this.#time);
	}
	names(found = /* @__PURE__ */ new Set()) {
		this.#asked?.add("*");
		for (const name of this.#assigned.keys()) found.add(name);
		return this.outer?.names(found) ?? [...found];
	}
	keyOfExports() {
		const names = /* @__PURE__ */ new Set();
		for (let layer = this; layer && !layer.#asked; layer = layer.outer) for (const name of layer.#assigned.keys()) names.add(name);
		const program = this.ofProgram();
		return JSON.stringify([...names].flatMap((name) => program.get(name)?.map((value) => [name, value]) ?? []));
	}
	texts(name) {
		return this.get(name)?.map((value) => value.join(" ")) ?? [];
	}
	set(name, given, isCertain = true) {
		const values = isCertain ? bounded(given, 200) : bounded([...this.get(name) ?? [[require_compare.unknownValue(name)]], ...given], MOST_BRANCHED);
		this.#assigned.set(name, {
			values,
			time: ++this.#time,
			earlier: this.#assigned.get(name)
		});
	}
	export(name) {
		if (!this.#exportedAt.has(name)) this.#exportedAt.set(name, ++this.#time);
	}
	exportAll() {
		this.#exportsAllFrom = Math.min(this.#exportsAllFrom, ++this.#time);
	}
	setForPrograms(name, texts, isCertain = true) {
		this.set(name, texts.map((text) => [text]), isCertain);
		this.export(name);
	}
	enter(folders, isCertain = true) {
		this.setForPrograms("PWD", this.texts("PWD").flatMap((current) => folders.map((folder) => require_compare.pathIn(current, folder))), isCertain);
	}
};

// src/shell/expand.ts
const MOST_READINGS = 32;
const [BREAK, KEEP] = ["\uFDE4", "\uFDE5"];
const sizeOf = (texts) => texts.reduce((sum, { length }) => sum + 1 + length / 40, 0);
function anyOfTexts(texts) {
	const value = require_compare.unknownValue(texts);
	return texts.some((text) => text.includes(BREAK) || require_compare.maySplit(text)) ? require_compare.unquoted(value) : value;
}
const concatenated = (lists) => [].concat(...lists);
function product(lists, context) {
	if (lists.every(({ length }) => length === 1)) return [lists.reduce((text, [end = ""]) => text + end, "")];
	return lists.reduce((heads, tails) => {
		const ends = heads.length > 1 && tails.length > 1 && heads.length * tails.length > MOST_READINGS ? [anyOfTexts(tails)] : tails;
		const texts = heads.flatMap((head) => ends.map((end) => head + end));
		if (texts.length === 1) return texts;
		context.spend(sizeOf(texts));
		return require_main.unique(texts);
	}, [""]);
}
function valuesOfParameter(part, context) {
	const { parameter, operation, index, prefix, text } = part;
	const values = context.valuesOf(parameter) ?? [[require_compare.unknownValue(parameter)]];
	const isPlain = prefix === void 0 && (index === void 0 || /^[@*0]$/.test(index.text));
	if (isPlain && !operation) return values;
	if (isPlain && operation?.type === "Default") {
		const others = textsOf(operation.operand, context).map((other) => [other]);
		if (operation.operator.endsWith("?")) return values;
		if (operation.operator.endsWith("+")) return [[], ...others];
		const filled = values.filter((value) => value.join("") !== "");
		return filled.length === values.length && filled.flat().every(require_compare.isKnown) ? filled : [...filled, ...others];
	}
	if (isPlain && operation?.type === "Remove" && operation.operator + operation.operand.text === "%/*") return values.map((value) => value.map((path) => require_git_guard.folderOf(path) || path));
	return [[require_compare.unknownValue(text, values, context.outputOf(part))]];
}
function expandPart(part, context, isQuoted) {
	const spread = (values) => {
		const texts = values.map((value) => value.join(BREAK));
		context.spend(sizeOf(texts));
		return isQuoted ? texts : texts.map((text) => require_compare.unquoted(text).replace(/\s+/g, BREAK));
	};
	switch (part.type) {
		case "Literal": return [isQuoted ? part.value : require_compare.unquoted(part.value)];
		case "SingleQuoted":
		case "AnsiCQuoted": return [part.value || KEEP];
		case "DoubleQuoted":
		case "LocaleString": {
			const mayVanish = part.text.includes("@");
			return product(part.parts.map((inner) => expandPart(inner, context, true)), context).map((text) => text || (mayVanish ? "" : KEEP));
		}
		case "SimpleExpansion": return spread(context.valuesOf(part.text.slice(1)) ?? [[require_compare.unknownValue(part.text.slice(1))]]);
		case "ParameterExpansion": return spread(valuesOfParameter(part, context));
		case "CommandExpansion":
		case "ProcessSubstitution":
		case "ArithmeticExpansion": return spread(context.outputOf(part).map((text) => [text]));
		default: return [part.text];
	}
}
const expand = ({ parts, value }, context, isQuoted) => parts ? product(parts.map((part) => expandPart(part, context, isQuoted)), context) : [isQuoted ? value : require_compare.unquoted(value)];
const textsOf = (word, context) => expand(word, context, true).map((text) => text.replaceAll(BREAK, " ").replaceAll(KEEP, ""));
function fieldsOf(word, context) {
	if (!word.parts) return [[word.value]];
	const hasBraces = word.parts.some(({ type }) => type === "BraceExpansion");
	return expand(word, context, false).map((text) => {
		const fields = text.split(BREAK).filter(Boolean).map((field) => field.replaceAll(KEEP, ""));
		return hasBraces ? fields.flatMap((field) => require_compare_guard.expandBraces(field, 200)) : fields;
	});
}
function expandWords(words, context) {
	const options = words.map((word) => fieldsOf(word, context));
	context.spend(words.length);
	if (options.every(({ length }) => length === 1)) return [concatenated(options.map(([fields = []]) => fields))];
	context.spend(words.length ** 2 / 20 + sizeOf(options.flat(2)));
	if (options.reduce((count, { length }) => count * length, 1) > MOST_READINGS) return [[...options.flatMap((readings) => require_main.unique(readings.flat())), require_compare.unquoted(require_compare.unknownValue(options))]];
	return options.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => [...head, ...tail])), [[]]);
}

// src/shell/handed-on.ts
const CALLED_BY_SHELL = /^(command_not_found_handler?|chpwd|zshexit|TRAP[A-Z]+)$/;
const TAKES_CODE = /^(trap|eval|source|\.|alias|coproc|complete|compgen|mapfile|readarray|enable)$/;
var HandedOnNames = class {
	#names = /* @__PURE__ */ new Set();
	#isAnyName = false;
	note({ words, inputTexts, isFunction }) {
		const [first = ""] = words;
		this.#isAnyName ||= first === "set" && words.some(require_review.exportsAll);
		if (this.#isAnyName || isFunction || require_review.BUILT_INS.has(first)) return;
		const program = words[require_review.programIn(words).index] ?? "";
		const isComputed = (word) => !require_compare.isKnown(word) && !word.includes("/");
		const takesCode = TAKES_CODE.test(program) || require_review.runsCode(program) && words.includes("-c");
		this.#isAnyName = isComputed(program) || takesCode && !words.every(require_compare.isKnown);
		this.#noteText([...words, ...inputTexts].join(" "));
	}
	noteExported(word) {
		this.#isAnyName ||= /[$`]/.test(word);
		this.#noteText(word);
	}
	#noteText(text) {
		for (const name of text.match(/[\w:.-]+/g) ?? []) this.#names.add(name);
	}
	mayCall(name) {
		return this.#isAnyName || this.#names.has(name) || CALLED_BY_SHELL.test(name);
	}
};

// src/shell/shell.ts
const newShell = (variables, args) => ({
	variables,
	functions: /* @__PURE__ */ new Map(),
	sourced: /* @__PURE__ */ new Set(),
	handedOn: new HandedOnNames(),
	args,
	isCertain: true,
	isConsumed: false,
	feeders: [],
	outputFiles: [],
	calls: []
});
const argumentsMadeFrom = (source) => [require_compare.unquoted(require_compare.unknownValue("@", source))];
const ANY_ARGUMENTS = argumentsMadeFrom(null);
function applyBuiltIn({ words: [name, ...rest] }, { variables, args, isCertain }, input) {
	const operands = rest.filter((word) => !word.startsWith("-"));
	const assign = (names, value) => names.forEach((given) => variables.set(given, [value], isCertain));
	switch (name) {
		case "cd":
		case "pushd": return variables.enter([operands[0] ?? require_compare.unknownValue(name)], isCertain && name === "cd");
		case "read":
		case "readarray":
		case "mapfile": return assign([...operands, "REPLY"], [input()]);
		case "getopts": return assign([...operands.slice(1), "OPTARG"], [input(args)]);
		case "printf": return rest[0] === "-v" ? assign(operands.slice(0, 1), [input()]) : void 0;
		case "unset": return assign(operands, []);
		case "shift":
			if (isCertain && !args.some(require_compare.maySplit)) args.splice(1, Number(operands[0] ?? 1));
			else args.splice(1, 1e400, ...argumentsMadeFrom(args));
			return;
		case "set": if (rest[0] === "--") args.splice(1, 1e400, ...isCertain ? rest.slice(1) : argumentsMadeFrom([args, rest]));
		else if (rest.some(require_review.exportsAll)) variables.exportAll();
	}
}

// src/shell/call.ts
const lastOperand = (words) => words.at(-1) ?? "";
function printedBy({ words, variables }) {
	const folders = variables.texts("PWD");
	switch (require_review.programName(words[0])) {
		case "cd": return [];
		case "pwd": return folders;
		case "echo": return [words.slice(1).join(" ")];
		case "dirname": return [require_git_guard.folderOf(lastOperand(words)) || (require_compare.isKnown(lastOperand(words)) ? "." : require_compare.unknownValue(words))];
		case "realpath":
		case "readlink": return folders.map((folder) => require_compare.pathIn(folder, lastOperand(words)));
		case "git": return words.includes("--show-toplevel") ? [require_compare.CHECKOUT] : void 0;
		default: return;
	}
}

// src/shell/walk.ts
const DECLARATION = /^(export|declare|typeset|local|readonly)$/;
const BRANCHING = /* @__PURE__ */ new Set([
	"If",
	"Case",
	"While",
	"For",
	"ArithmeticFor",
	"Select"
]);
const PRINTS_OR_TESTS = /^(echo|printf|\[|test|exit|return)$/;
const isToScreen = (redirect) => redirect.type !== "HereDoc" && /^>&[12]$|^&?>\/dev\/null$/.test(redirect.operator + (redirect.target?.text ?? ""));
const hasIdleArguments = ({ name, args, redirects }, { functions, isConsumed, outputFiles }) => name !== void 0 && PRINTS_OR_TESTS.test(name.text) && !functions.has(name.text) && !isConsumed && outputFiles.length === 0 && redirects.every(isToScreen) && (name.text !== "printf" || /^["']?[^-$`"']/.test(args[0]?.text ?? ""));
var ShellWalk = class {
	visitor;
	#makers = /* @__PURE__ */ new Map();
	#running = [];
	#depth = 0;
	#occasions = 0;
	constructor(visitor) {
		this.visitor = visitor;
	}
	run(code, shell) {
		this.#visit(this.visitor.parse(code.text), code, shell);
	}
	runUncalled(own, shell) {
		const args = [shell.args[0] ?? "", ...ANY_ARGUMENTS];
		const isWaiting = ([name, { isCalled, code }]) => !isCalled && (code === own || shell.handedOn.mayCall(name));
		for (let next; next = [...shell.functions].find(isWaiting);) {
			const [, defined] = next;
			defined.isCalled = true;
			this.#visit(defined.body, defined.code, {
				...shell,
				isCertain: false,
				args
			});
		}
	}
	#expansions(code, shell) {
		const { args, variables } = shell;
		return {
			valuesOf(name) {
				if (name === "@" || name === "*") return [args.slice(1)];
				if (name === "0" || name === "BASH_SOURCE") return [args.slice(0, 1)];
				if (!/^\d+$/.test(name)) return variables.get(name);
				return [[args.slice(1, Number(name) + 1).find(require_compare.maySplit) === void 0 ? args[Number(name)] ?? "" : require_compare.unknownValue(name, args)]];
			},
			outputOf: (node) => this.#outputOf(node, code, shell),
			spend: this.visitor.spend
		};
	}
	#unknownFrom(calls, ...more) {
		this.visitor.spend(calls.length * 10);
		const value = require_compare.unknownValue(more, calls.map((call) => [
			call.words,
			call.inputTexts,
			this.visitor.versionOf(call)
		]));
		this.#makers.set(require_compare.unquoted(value), calls);
		return value;
	}
	#callsIn(node, code, shell) {
		this.visitor.spend((node.end - node.pos) / 4);
		const calls = [];
		this.#children(node, code, {
			...shell,
			variables: shell.variables.subshell(),
			isCertain: true,
			isConsumed: true,
			calls
		});
		return calls;
	}
	#outputOf(node, code, shell) {
		const calls = this.#callsIn(node, code, shell);
		const printed = calls.map(printedBy);
		const texts = require_main.unique(printed.flatMap((some) => some ?? []));
		return node.type === "CommandExpansion" && texts.length > 0 && printed.every(Boolean) ? texts : [this.#unknownFrom(calls, node.type)];
	}
	#children(node, code, shell) {
		require_compare.forEachChild(node, (child) => this.#visit(child, code, shell));
	}
	#visit(node, code, shell) {
		this.visitor.spend(1);
		require_review_guard.enforce("nesting", ++this.#depth / 8);
		this.#visitKind(node, code, shell.isCertain && BRANCHING.has(node.type) ? {
			...shell,
			isCertain: false
		} : shell);
		this.#depth--;
	}
	#visitKind(node, code, shell) {
		switch (node.type) {
			case "Script": return this.#children(node, node.source === void 0 ? code : {
				text: node.source,
				originAt: () => code.originAt(0)
			}, shell);
			case "Command": return this.#command(node, code, shell);
			case "Function":
				shell.functions.set(node.name.value, {
					body: node.body,
					code,
					isCalled: false
				});
				return;
			case "Subshell": return this.#children(node, code, {
				...shell,
				variables: shell.variables.subshell()
			});
			case "AndOr": return node.commands.forEach((step, index) => this.#visit(step, code, index === 0 ? shell : {
				...shell,
				isCertain: false
			}));
			case "Pipeline": return this.#pipeline(node.commands, code, shell);
			case "Redirected": {
				const input = this.#call([], node.redirects, node, code, shell);
				const reader = {
					...input,
					words: ["cat", ...input.inputFiles],
					outputFiles: [],
					isConsumed: true
				};
				this.visitor.call(reader, shell);
				return this.#visit(node.command, code, {
					...shell,
					feeders: [...input.feeders, reader],
					outputFiles: input.outputFiles
				});
			}
			case "For":
			case "Select": {
				const items = node.wordlist ? expandWords(node.wordlist, this.#expansions(code, shell)).flat() : shell.args.slice(1);
				shell.variables.set(node.name.value, items.length > 0 ? items.map((item) => [item]) : [[]]);
				return this.#visit(node.body, code, shell);
			}
			case "While": return this.#children(node, code, {
				...shell,
				args: [shell.args[0] ?? "", ...argumentsMadeFrom(shell.args.slice(1))]
			});
			default: return this.#children(node, code, shell);
		}
	}
	#pipeline(stages, code, shell) {
		let { feeders } = shell;
		for (const [index, stage] of stages.entries()) {
			const calls = [];
			this.#visit(stage, code, {
				...shell,
				feeders,
				calls,
				isConsumed: shell.isConsumed || index < stages.length - 1
			});
			feeders = [...feeders, ...calls];
			shell.calls.push(...calls);
		}
	}
	#assign({ name, value, append }, code, shell, variables, isCertain) {
		const context = this.#expansions(code, shell);
		const isArray = value.type === "ArrayValue";
		const given = isArray ? expandWords(value.elements, context) : textsOf(value, context).map((text) => [text]);
		if (append) this.visitor.spend(given.length * sizeOf(variables.texts(name)) / 4);
		const joined = (old, added) => isArray ? [...old, ...added] : [old.join(" ") + added.join("")];
		const values = append ? (variables.get(name) ?? [[]]).flatMap((old) => given.map((added) => joined(old, added))) : given;
		variables.set(name, values, isCertain);
		this.visitor.spend(sizeOf(variables.texts(name)));
		return given.flat();
	}
	#call(words, redirects, node, code, shell) {
		const context = this.#expansions(code, shell);
		const [inputTexts, inputFiles, outputFiles] = [
			[],
			[],
			shell.isConsumed ? [] : [...shell.outputFiles]
		];
		for (const redirect of redirects) if (redirect.type === "HereDoc") inputTexts.push(...textsOf({
			parts: redirect.body.parts,
			value: redirect.body.text
		}, context));
		else if (redirect.target) (redirect.type === "HereString" ? inputTexts : redirect.operator.includes("<") ? inputFiles : outputFiles).push(...textsOf(redirect.target, context));
		this.visitor.spend(shell.feeders.length / 4);
		const feeders = new Set(shell.feeders);
		for (const value of [
			...words,
			...inputFiles,
			...inputTexts
		].join(" ").match(require_compare.UNKNOWN_VALUES) ?? []) for (const maker of this.#makers.get(require_compare.unquoted(value)) ?? []) feeders.add(maker);
		return {
			words,
			occasion: 0,
			inputTexts,
			inputFiles,
			outputFiles,
			text: code.text.slice(node.pos, node.end),
			origin: () => code.originAt(node.pos),
			variables: shell.variables.ofProgram(),
			assigned: [],
			isFunction: shell.functions.has(words[0] ?? ""),
			isConsumed: shell.isConsumed,
			feeders: [...feeders]
		};
	}
	#command(node, code, shell) {
		const assignments = node.prefix.filter((item) => item.type === "Assignment");
		if (!node.name || DECLARATION.test(node.name.value)) this.#declare(node, assignments, code, shell);
		if (node.name && DECLARATION.test(node.name.value)) return;
		const spoken = [node.name, ...node.args].filter((word) => word?.type === "Word");
		const isIdle = hasIdleArguments(node, shell);
		if (isIdle) {
			for (const word of spoken) if (word.parts) this.#callsIn(word, code, shell);
		}
		const occasion = ++this.#occasions;
		for (const words of expandWords(isIdle ? spoken.slice(0, 1) : spoken, this.#expansions(code, shell))) {
			const call = this.#call(words, node.redirects, node, code, shell);
			call.occasion = occasion;
			if (words.length + call.inputFiles.length === 0) continue;
			call.variables.setForPrograms("PWD", shell.variables.texts("PWD"));
			for (const assignment of assignments) {
				call.assigned.push(...this.#assign(assignment, code, shell, call.variables, true));
				call.variables.export(assignment.name);
			}
			shell.calls.push(call);
			shell.handedOn.note(call);
			this.visitor.call(call, shell);
			if (call.isFunction) this.#enter(call, assignments, shell);
			else applyBuiltIn(call, shell, (...more) => this.#unknownFrom([...call.feeders, call], more));
		}
	}
	#declare(node, assignments, code, shell) {
		const exports = node.name?.value === "export" || node.args.some(({ text }) => /^-\w*x/.test(text));
		for (const item of [...assignments, ...node.args]) {
			if (item.type === "Word") this.#children(item, code, {
				...shell,
				isConsumed: true
			});
			else for (const text of this.#assign(item, code, shell, shell.variables, shell.isCertain)) this.visitor.value(text, shell, exports);
			if (exports && item.type === "Word") shell.handedOn.noteExported(item.text);
			if (exports) shell.variables.export(item.type === "Word" ? item.value : item.name);
		}
	}
	#enter({ words: [name = "", ...args], variables, assigned }, assignments, shell) {
		const defined = shell.functions.get(name);
		if (!defined) return;
		defined.isCalled = true;
		for (const { name: given } of assignments) shell.variables.setForPrograms(given, variables.texts(given), false);
		const isRunning = this.#running.includes(defined.body);
		const given = this.visitor.argumentsFor(defined.body, isRunning ? argumentsMadeFrom(args.filter(require_compare.isKnown)) : args, assigned);
		if (!given) return;
		this.#running.push(defined.body);
		this.#visit(defined.body, defined.code, {
			...shell,
			args: [shell.args[0] ?? "", ...given]
		});
		this.#running.pop();
	}
};

// src/reach/footprint.ts
const formsOf = require_main.memoizeRecent((path) => {
	const folded = require_git_guard.foldCase(path);
	const folders = require_git_guard.foldersUpFrom(require_git_guard.folderOf(folded));
	return {
		folded,
		name: require_git_guard.baseName(folded),
		stem: folded.replace(/\.\w+$/, ""),
		folders,
		words: folded.split(/[/.]/)
	};
});
const VERSION_LINES = [
	/^([ \t]*"?version"? ?[:=] ?")\d[\w.+-]*(?=",?\r?$)/gm,
	/^([ \t]*"[\w@/.-]+": ?"[\^~]?)\d+\.\d+\.\d+(?=",?\r?$)/gm,
	/^([ \t]*"[\w.,[\]-]+ ?[<>=~]=)\d[\d.]*(?=",?\r?$)/gm
];
const withoutVersions = (text) => VERSION_LINES.reduce((rest, line) => rest.replace(line, "$1"), text);
function changesOnlyVersions(earlier, tree, path) {
	if (!require_review.isManifest(path) || !earlier.loadAtOnce(path) || !tree.loadAtOnce(path)) return false;
	const [before, after] = [earlier, tree].map((side) => withoutVersions(side.loadedText(path)));
	return before !== "" && before === after;
}
const changesTo = require_main.memoizeWeakly((tree) => require_main.memoizeWeakly((earlier) => {
	const paths = earlier.changedPaths(tree);
	return {
		movesLink: [...tree.links, ...earlier.links].some((link) => paths.includes(link)),
		changes: paths.map((path) => {
			const isEdit = tree.keepsFile(earlier, path);
			return {
				path,
				isEdit,
				isOfVersions: isEdit && changesOnlyVersions(earlier, tree, path)
			};
		})
	};
}));
var Footprint = class {
	paths = /* @__PURE__ */ new Set();
	folders = /* @__PURE__ */ new Set();
	names = /* @__PURE__ */ new Set();
	stems = /* @__PURE__ */ new Set();
	words = /* @__PURE__ */ new Set();
	globs = /* @__PURE__ */ new Map();
	read = /* @__PURE__ */ new Set();
	manifests = /* @__PURE__ */ new Set();
	skimmed = /* @__PURE__ */ new Map();
	#parts = /* @__PURE__ */ new Set();
	add(part) {
		if (this.#parts.has(part)) return;
		this.#parts.add(part);
		for (const table of [
			"paths",
			"folders",
			"names",
			"stems",
			"words",
			"read",
			"manifests"
		]) for (const entry of part[table]) this[table].add(entry);
		for (const [glob, fits] of part.globs) this.globs.set(glob, fits);
		for (const [closure, prefilter] of part.skimmed) this.skimmed.set(closure, prefilter);
	}
	#reads(path) {
		return this.read.has(path) || this.manifests.has(path) || require_review.isAttributesFile(path) || [...this.skimmed.keys()].some(({ paths }) => paths.has(path));
	}
	watches(path, isEdit = false) {
		if (isEdit && !this.#reads(path)) return false;
		const { folded, name, stem, folders, words } = formsOf(path);
		return this.paths.has(folded) || this.names.has(name) || this.stems.has(stem) || words.some((word) => this.words.has(word)) || this.stems.has(folders[0] ?? "") || this.paths.size > 0 && require_review.isAttributesFile(path) || folders.some((folder) => this.folders.has(folder)) || [...this.globs.values()].some((fits) => require_git_guard.withinLimits(() => fits(path), () => true)) || [...this.skimmed].some(([closure, prefilter]) => prefilter.dependsOn(closure, path));
	}
	holds(earlier, tree) {
		const { movesLink, changes } = changesTo(tree)(earlier);
		const isFelt = ({ path, isEdit, isOfVersions }) => isOfVersions ? this.read.has(path) : this.watches(path, isEdit);
		return !movesLink && !changes.some(isFelt);
	}
};

// src/reach/files.ts
const WITH_NAMED_CLASS = /\[[^[\]]{0,100}\[:\w+:\][^[\]]{0,100}\]/g;
const STEPS_IN_A_GLOB = 100;
var CodeFiles = class CodeFiles {
	store;
	fetcher;
	known;
	tree;
	footprint = new Footprint();
	parts = /* @__PURE__ */ new Map();
	constructor(store, fetcher, known) {
		this.store = store;
		this.fetcher = fetcher;
		this.known = known;
		this.tree = fetcher.tree;
	}
	part(keyOf, search) {
		const { tree, fetcher, known } = this;
		let key = keyOf();
		let part = known?.here.get(key) ?? known?.earlier?.get(key);
		if (part && part.tree !== tree) part = part.footprint.holds(part.tree, tree) ? {
			...part,
			tree
		} : void 0;
		if (!part) {
			const [files, misses] = [new CodeFiles(this.store, fetcher), fetcher.misses];
			const result = search(files);
			if (fetcher.misses > misses) return result;
			[key, part] = [keyOf(), {
				result,
				footprint: files.footprint,
				tree
			}];
		}
		known?.here.set(key, part);
		this.parts.set(key, part);
		this.footprint.add(part.footprint);
		return part.result;
	}
	versionOf = ({ target }) => {
		this.footprint.read.add(target.path);
		return target.kind === "file" ? target.entry.id : target.id;
	};
	wordsOf(path, text) {
		return skimmedText(this.store, path)(text);
	}
	closureOf(path, text, depth = "helpers") {
		const prefilter = require_review.prefilterOf(this.tree);
		const closure = prefilter.closureOf(this.wordsOf(path, text), depth);
		for (const missing of closure.missing) this.fetcher.has(missing);
		if (closure.missing.length === 0) this.footprint.skimmed.set(closure, prefilter);
		return closure;
	}
	content({ target }, readAs = "read") {
		this.footprint[readAs].add(target.path);
		return target.kind === "file" && this.fetcher.has(target.path) ? this.tree.content(target.path) : void 0;
	}
	source(file, readAs) {
		const content = this.content(file, readAs);
		return content && "text" in content ? sourcesOf(content)(file.target.path) : void 0;
	}
	attributes({ target: { path } }) {
		return require_review.attributeFilesOf(this.tree, path).filter((file) => !this.fetcher.has(file)).length > 0 ? [] : this.#attributes(path);
	}
	#attributes = require_main.memoize((path) => require_compare.checkoutAttributes(this.store, this.tree, path));
	#reached(path) {
		const target = this.tree.resolve(path);
		this.footprint.paths.add(require_git_guard.foldCase(path)).add(require_git_guard.foldCase(target.path));
		if (target.kind === "missing") this.footprint.folders.add(require_git_guard.foldCase(path));
		return target.kind === "file" || target.kind === "unseen" ? [{
			path,
			target
		}] : [];
	}
	at = require_main.memoize((path) => require_main.unique([path, ...this.tree.spelledLike(path)]).flatMap((other) => this.#reached(other)));
	withEndings(stem, endings) {
		const target = this.tree.resolve(stem);
		if (target.kind === "unseen" || target.path !== stem) return endings.flatMap((end) => this.at(stem + end));
		this.footprint.stems.add(require_git_guard.foldCase(stem));
		return require_review.indexOf(this.tree).withEndings(endings)(stem).flatMap(this.at);
	}
	around = require_main.memoize((name) => require_main.memoize((folder) => require_git_guard.foldersUpFrom(folder).flatMap((outer) => this.at(require_git_guard.joinPath(outer, name)))));
	isFolder = require_main.memoize((path) => {
		const { kind } = this.tree.resolve(path);
		if (kind === "missing") this.footprint.folders.add(require_git_guard.foldCase(path));
		return kind === "folder";
	});
	below = require_main.memoize((folder) => {
		const real = this.tree.resolve(folder).path;
		this.footprint.folders.add(require_git_guard.foldCase(folder)).add(require_git_guard.foldCase(real));
		return this.tree.under(real).flatMap((path) => this.#reached(require_git_guard.joinPath(folder, require_git_guard.pathFrom(real, path))));
	});
	hasName(name) {
		this.footprint.names.add(require_git_guard.foldCase(name));
		return require_review.indexOf(this.tree).named(name.toLowerCase()).length > 0;
	}
	hasStem(name) {
		const stem = require_git_guard.foldCase(name);
		if (require_review.indexOf(this.tree).mayHave(stem)) return true;
		this.footprint.words.add(stem);
		return false;
	}
	namedBelow(folder, name) {
		this.footprint.names.add(require_git_guard.foldCase(name));
		return require_review.indexOf(this.tree).named(name.toLowerCase()).filter((path) => require_git_guard.baseName(path) === name && require_git_guard.isInside(folder, path)).flatMap(this.at);
	}
	named = (name) => this.namedBelow("", name).filter(({ path }) => !path.includes("node_modules/"));
	matching = require_main.memoize((glob) => {
		const folder = require_git_guard.folderOf(glob.replace(/[*?[{].*/s, ""));
		const language = require_git_guard.withinLimits(() => shellGlob(this.store, require_git_guard.foldCase(glob).replace(WITH_NAMED_CLASS, "?")).language, () => require_compare_guard.EVERYTHING);
		const fits = (path) => require_compare_guard.opaqueParts(language).length > 0 || require_compare_guard.contains(language, require_git_guard.foldCase(path));
		const real = this.tree.resolve(folder).path;
		if (real === folder) this.footprint.globs.set(glob, fits);
		else this.footprint.folders.add(require_git_guard.foldCase(folder)).add(require_git_guard.foldCase(real));
		const paths = this.tree.under(real);
		this.fetcher.spent += STEPS_IN_A_GLOB + paths.length / 2;
		return paths.map((path) => require_git_guard.joinPath(folder, require_git_guard.pathFrom(real, path))).filter(fits).flatMap((path) => this.#reached(path));
	});
};
const skimmedText = require_compare_guard.perStoreAndKey((_, path) => require_main.memoize((text) => new require_review.Text(path, text)));
const shellGlob = require_compare_guard.dialect("shell glob", require_compare_guard.pathsMatching);
const isExecutable = ({ path, target }) => target.kind === "file" && target.entry.kind === "executable" && !require_review.isDataName(path);
function syntaxOfFile(files, file) {
	const named = require_review.syntaxOfName(file.path);
	if (named !== void 0 || file.target.kind !== "file" || require_review.isDataName(file.path)) return named;
	return require_review.syntaxOfShebang(files.source(file)?.text ?? "") ?? (isExecutable(file) ? "other" : void 0);
}
const sourcesOf = require_main.memoizeWeakly(({ text }) => require_main.memoize((path) => new require_review_guard.SourceFile(path, text)));

// src/reach/data-files.ts
const NAMED_LIKE_RULES = /allow|deny|denied|block|forbid|protect|rule|polic|pattern|guard|(white|black)list/i;
const PROJECT_FILE = /(^|\/)(\.gitignore|package\.json)$/;
const IS_PROSE = /\.(mdx?|rst)$/i;
const isBesideScript = ({ script }, path) => script !== void 0 && script.path.includes("/") && require_review.isInOwnFolder(script.path, path);
function isGuardsData(search, file, place, use) {
	if (use === "rules") return true;
	if (file.path === place.script?.path) return false;
	const isOwn = isBesideScript(place, file.path) || NAMED_LIKE_RULES.test(require_git_guard.baseName(file.path));
	const isProjects = PROJECT_FILE.test(file.path) && place.owner !== place.chain[0];
	const isToolsProse = place.isInTool === true && IS_PROSE.test(file.path);
	if (isProjects || isToolsProse || syntaxOfFile(search.files, file)) return isOwn && use === "opened";
	if (use !== "named") return true;
	return !IS_PROSE.test(file.path) && (isOwn || !place.script);
}
function takeDataFile(search, file, place, use) {
	const { purpose } = search.options;
	if (purpose === "guard" && isGuardsData(search, file, place, use)) search.pieces.addFile(file, "data", place);
	const isOnCommandLine = !place.script || (use === "given" || use === "settings") && !place.isApplication;
	const isProse = IS_PROSE.test(file.path) && use !== "settings";
	if (purpose === "server" && isOnCommandLine && !isProse && !syntaxOfFile(search.files, file)) search.pieces.addFile(file, "data", {
		...place,
		isApplication: true
	});
}
function takeDataNamedBy(search, words, place, use) {
	const { files, options } = search;
	if (options.purpose !== "guard" && options.purpose !== "server") return;
	for (const word of words) for (const path of require_places.pathsMeantBy(word, place).filter((item) => item !== "" && require_compare.isKnown(item))) {
		const found = [...files.at(path)];
		const holdsRules = options.purpose === "guard" ? isBesideScript(place, path) || NAMED_LIKE_RULES.test(path) : use === "settings";
		if (holdsRules && require_places.isGlob(path)) found.push(...files.matching(path));
		else if (holdsRules && (word.includes("/") || use === "settings") && path !== options.root && files.isFolder(path)) found.push(...files.below(path));
		for (const file of found) takeDataFile(search, file, place, use);
	}
}
const NAMES_SETTINGS = /conf|setting|rules|polic|permission/i;
function takeDataHandedTo(search, { words, assigned, variables }, place) {
	if (search.options.purpose === "guard") takeDataNamedBy(search, assigned, place, "given");
	if (search.options.purpose !== "server") return;
	const ofVariables = variables.names().flatMap((name) => NAMES_SETTINGS.test(name) ? variables.texts(name) : []);
	const ofOptions = require_review.valuesOf(words, new RegExp(`^--.*(${NAMES_SETTINGS.source})`, "i"));
	takeDataNamedBy(search, [...ofVariables, ...ofOptions], place, "settings");
}

// src/reach/entries.ts
const MOST_LISTS = 50;
var Entries = class {
	replaced = [];
	#counts = /* @__PURE__ */ new Map();
	argumentsFor(code, args, setting, isShortOfSteps) {
		const counts = require_main.cached(this.#counts, code, () => /* @__PURE__ */ new Map());
		const own = JSON.stringify([args, setting]);
		const isReplaced = !counts.has(own) && counts.size >= (isShortOfSteps ? 1 : MOST_LISTS);
		if (isReplaced) this.replaced.push([...args, ...setting]);
		const key = isReplaced ? "" : own;
		const count = counts.get(key) ?? 0;
		counts.set(key, count + 1);
		if (count >= 2) return void 0;
		return isReplaced ? ANY_ARGUMENTS : args;
	}
};

// src/reach/manifests.ts
const parsed = require_compare_guard.perStoreAndKey((store, text) => {
	const document = require_git_guard.withinLimits(() => require_compare_guard.parseJson(new require_review_guard.SourceFile("", text), store.tokens), () => void 0);
	return (document?.error ? void 0 : document?.root) ?? null;
});
function readManifests({ files, pieces }, found) {
	return found.flatMap((file) => {
		const source = files.source(file, "manifests");
		const root = source && parsed(files.store, source.text);
		if (!root) pieces.addFile(file, "other", {});
		return root ? [{
			file,
			root
		}] : [];
	});
}
const manifestsIn = (search, folder) => readManifests(search, search.files.at(require_git_guard.joinPath(folder, "package.json")));
const nearestManifests = (search, { current }, names = ["package.json"]) => current.flatMap((folder) => names.flatMap((name) => {
	const [nearest] = search.files.around(name)(folder);
	return nearest ? readManifests(search, search.files.at(nearest.path)) : [];
}));

// src/reach/javascript.ts
const ENDINGS$1 = [
	".js",
	".json",
	".node",
	".mjs",
	".cjs",
	".ts",
	".tsx",
	".mts",
	".cts",
	".jsx"
];
const INDEX_FILES = ENDINGS$1.map((ending) => `index${ending}`);
const INDEX_ENDINGS = INDEX_FILES.map((name) => `/${name}`);
const compiledFrom = (path) => /\.[cm]?jsx?$/.test(path) ? ["ts", "tsx"].map((ending) => path.replace(/jsx?$/, ending)) : [];
const filesSpelled = (files, path) => [
	...files.at(path),
	...files.withEndings(path, ENDINGS$1),
	...compiledFrom(path).flatMap(files.at),
	...path === "" ? INDEX_FILES.flatMap(files.at) : files.withEndings(path, INDEX_ENDINGS)
];
const stringsBelow = (node) => node?.descendants().flatMap(({ text }) => text === "" ? [] : text) ?? [];
function filesInManifest(search, folder, fields, place, key) {
	return manifestsIn(search, folder).flatMap(({ file, root }) => fields.flatMap((field) => {
		const whole = root.get(field);
		const node = key !== void 0 && whole?.isObject ? whole.get(key) : whole;
		if (!node) return [];
		search.pieces.addTask(file, key === void 0 ? field : `${field}.${key}`, node.value, node.position.line, place);
		return stringsBelow(node).flatMap((name) => filesSpelled(search.files, require_git_guard.normalPath(require_git_guard.joinPath(folder, name))));
	}));
}
const filesOfModule$1 = require_main.memoizeWeakly((files) => require_main.memoize((path) => require_places.isGlob(path) ? files.matching(`${path}*`).filter((file) => require_review.syntaxOfName(file.path)) : filesSpelled(files, path)));
const modulesAt = (search, path, place) => [...filesOfModule$1(search.files)(path), ...search.files.isFolder(path) ? filesInManifest(search, path, ["main"], place) : []];
const modulesMeantBy = (search, word, place) => require_places.pathsMeantBy(word, place).filter((path) => require_compare.isKnown(path) && !require_places.isGlob(path)).flatMap((path) => modulesAt(search, path, place));
const packageFoldersAround = require_main.memoizeWeakly((files) => require_main.memoize((folder) => require_git_guard.foldersUpFrom(folder).map((outer) => require_git_guard.joinPath(outer, "node_modules")).filter(files.isFolder)));
const relativePathsOf = require_main.memoizeWeakly((specifiers) => require_main.memoize((folder) => specifiers.map((name) => /^\.\.?(\/|$)/.test(name) ? require_git_guard.normalPath(require_git_guard.joinPath(folder, name.replace(/\?.*/, ""))) : void 0)));
function filesOfPackage(search, specifier, folder, place) {
	if (specifier.startsWith("#")) return require_git_guard.foldersUpFrom(folder).flatMap((outer) => filesInManifest(search, outer, ["imports"], place));
	return packageFoldersAround(search.files)(folder).flatMap((modules) => /^(@[\w.-]+\/)?[\w-][\w.-]*(\/|$)/.test(specifier) ? modulesAt(search, require_git_guard.joinPath(modules, specifier), place) : []);
}
function takeJavaScriptImports(search, specifiers, folders, file, place, start) {
	for (const folder of folders) {
		if (file && /\.[jt]s$/.test(file.path) && search.options.purpose === "guard") for (const outer of require_git_guard.foldersUpFrom(folder)) filesInManifest(search, outer, ["type"], place);
		const importing = search.options.purpose === "guard" ? place : {
			...place,
			isApplication: place.isApplication || file !== void 0
		};
		const paths = relativePathsOf(specifiers)(folder);
		const imported = specifiers.flatMap((specifier, index) => paths[index] === void 0 ? filesOfPackage(search, specifier, folder, importing) : modulesAt(search, paths[index], importing));
		for (const found of imported) search.take(found, place, {
			...start,
			syntax: require_review.syntaxOfName(found.path) ?? "javascript"
		});
	}
}

// src/reach/search.ts
const isOfJobOrTask = ({ options }) => options.purpose === "ci" || options.purpose === "task";
const inScript = (place, script) => ({
	...place,
	script,
	chain: place.chain.at(-1) === script.path ? place.chain : [...place.chain, script.path]
});
const filesMeantBy = ({ files }, word, place) => require_places.pathsMeantBy(word, place).flatMap(files.at);
function movedTo(place, folders) {
	if (folders.length === 0) return place;
	const current = folders.reduce((from, folder) => require_main.unique([...require_places.pathsMeantBy(folder, {
		...place,
		current: from
	}), ...require_compare.isKnown(folder) ? [] : from]), place.current);
	return {
		...place,
		current,
		likely: require_main.unique([...current, ...place.likely])
	};
}
function runTask(search, file, line, text, call, place, folder = require_git_guard.folderOf(file.path)) {
	const variables = call.variables.subshell();
	variables.setForPrograms("PWD", [require_compare.inCheckout(folder)]);
	search.runShell({
		text,
		originAt: () => require_review_guard.fileOrigin(file.target.path, line)
	}, variables, inScript(place, file));
}

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
	let lines = string.slice(0, ptr).split(/\r?\n/);
	return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
	let lines = string.split(/\r?\n/);
	let codeblock = "";
	let numberLen = (Math.log10(line + 1) | 0) + 1;
	for (let i = line - 1; i <= line + 1; i++) {
		let l = lines[i - 1];
		if (!l) continue;
		codeblock += i.toString().padEnd(numberLen, " ");
		codeblock += ":  ";
		codeblock += l;
		codeblock += "\n";
		if (i === line) {
			codeblock += " ".repeat(numberLen + column + 2);
			codeblock += "^\n";
		}
	}
	return codeblock;
}
var TomlError = class TomlError extends Error {
	line;
	column;
	codeblock;
	constructor(message, options) {
		const [line, column] = getLineColFromPtr(options.toml, options.ptr);
		const codeblock = makeCodeBlock(options.toml, line, column);
		super(`Invalid TOML document: ${message}\n\n${codeblock}`, options);
		this.line = line;
		this.column = column;
		this.codeblock = codeblock;
	}
	static x(message, ctx, ptr) {
		throw new TomlError(message, {
			toml: ctx.s,
			ptr: ptr ?? ctx.p
		});
	}
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
	let startPtr = ctx.p;
	let c = ctx.s.charCodeAt(ctx.p++);
	let first = c;
	let isLiteral = c === 39;
	let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
	if (isMultiline) {
		if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10) ctx.p++;
		else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) ctx.p += 2;
	}
	let parsed = "";
	let sliceStart = ctx.p;
	let state = 0;
	for (; ctx.p < ctx.s.length; ctx.p++) {
		c = ctx.s.charCodeAt(ctx.p);
		if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) state = state && 3;
		else if (c < 32 && c !== 9 || c === 127) TomlError.x("control characters are not allowed in strings", ctx);
		else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
			if (isMultiline) {
				if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
				if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
			}
			if (!state) {
				let s = ctx.s.slice(sliceStart, ctx.p);
				parsed = parsed ? parsed + s : s;
			}
			ctx.p += isMultiline ? 3 : 1;
			return parsed;
		} else if (!state) {
			if (!isLiteral && c === 92) {
				parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
				state = 1;
			}
		} else if (state === 1) {
			if (c === 120 || c === 117 || c === 85) {
				let errPtr = ctx.p++ - 1;
				let value = 0;
				let len = c === 120 ? 2 : c === 117 ? 4 : 8;
				for (let j = 0; j < len; j++, ctx.p++) {
					let hex = ctx.s.charCodeAt(ctx.p);
					let digit = hex >= 48 && hex <= 57 ? hex - 48 : hex >= 65 && hex <= 70 ? hex - 65 + 10 : hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1;
					if (digit < 0) TomlError.x("invalid non-hex character in unicode escape", ctx);
					value = value << 4 | digit;
				}
				if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) TomlError.x("invalid unicode escape", ctx, errPtr);
				parsed += String.fromCodePoint(value);
				sliceStart = ctx.p--;
				state = 0;
			} else if (isMultiline && (c === 32 || c === 9)) state = 2;
			else {
				if (c === 98) parsed += "\b";
				else if (c === 116) parsed += "	";
				else if (c === 110) parsed += "\n";
				else if (c === 102) parsed += "\f";
				else if (c === 114) parsed += "\r";
				else if (c === 101) parsed += "\x1B";
				else if (c === 34) parsed += "\"";
				else if (c === 92) parsed += "\\";
				else TomlError.x("unrecognised escape sequence", ctx);
				sliceStart = ctx.p + 1;
				state = 0;
			}
		} else if (c !== 32 && c !== 9) {
			if (state === 2) TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
			state = !isLiteral && c === 92 ? 1 : 0;
			sliceStart = ctx.p;
		}
	}
	TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
let DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class TomlDate extends Date {
	#hasDate = false;
	#hasTime = false;
	#offset = null;
	constructor(date, fasttype, unsafeDelim) {
		let hasDate = true;
		let hasTime = true;
		let offset = "Z";
		let c;
		if (typeof date === "string") {
			if (fasttype) prep: {
				if (fasttype < 3) {
					if (+date.slice(11, 13) > 23) {
						date = "";
						break prep;
					}
					if (fasttype === 2) {
						offset = null;
						date += "Z";
					} else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) offset = date.slice(date.length - 6);
					if (unsafeDelim) date = date.slice(0, 10) + "T" + date.slice(11);
				} else if (fasttype === 4) date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
				hasDate = fasttype !== 4;
				hasTime = fasttype !== 3;
			}
			else {
				let match = date.match(DATE_TIME_RE);
				if (match) {
					if (!match[1]) {
						hasDate = false;
						date = `0000-01-01T${date}`;
					}
					hasTime = !!match[2];
					hasTime && date[10] === " " && (date = date.replace(" ", "T"));
					if (match[2] && +match[2] > 23) date = "";
					else {
						offset = match[3] || null;
						if (!offset && hasTime) date += "Z";
					}
				} else date = "";
			}
		}
		super(date);
		if (!isNaN(this.getTime())) {
			this.#hasDate = hasDate;
			this.#hasTime = hasTime;
			this.#offset = offset;
		}
	}
	isDateTime() {
		return this.#hasDate && this.#hasTime;
	}
	isLocal() {
		return !this.#hasDate || !this.#hasTime || !this.#offset;
	}
	isDate() {
		return this.#hasDate && !this.#hasTime;
	}
	isTime() {
		return this.#hasTime && !this.#hasDate;
	}
	isValid() {
		return this.#hasDate || this.#hasTime;
	}
	toISOString() {
		let iso = super.toISOString();
		if (this.isDate()) return iso.slice(0, 10);
		if (this.isTime()) return iso.slice(11, 23);
		if (this.#offset === null) return iso.slice(0, -1);
		if (this.#offset === "Z" || this.#offset === "z") return iso;
		let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
		offset = this.#offset[0] === "-" ? offset : -offset;
		return (/* @__PURE__ */ new Date(this.getTime() - offset * 6e4)).toISOString().slice(0, -1) + this.#offset;
	}
	static wrapAsOffsetDateTime(jsDate, offset = "Z") {
		let date = new TomlDate(jsDate);
		date.#offset = offset;
		return date;
	}
	static wrapAsLocalDateTime(jsDate) {
		let date = new TomlDate(jsDate);
		date.#offset = null;
		return date;
	}
	static wrapAsLocalDate(jsDate) {
		let date = new TomlDate(jsDate);
		date.#hasTime = false;
		date.#offset = null;
		return date;
	}
	static wrapAsLocalTime(jsDate) {
		let date = new TomlDate(jsDate);
		date.#hasDate = false;
		date.#offset = null;
		return date;
	}
};

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
	return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
	return char === 32 || char === 9 || char === 10 || char === 13 || delim && (char === delim || char === 44) || char === 35;
}
function extractValue(ctx, end) {
	let errPtr = ctx.p;
	let c = ctx.s.charCodeAt(ctx.p);
	if (c === 91 || c === 123) {
		ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
		let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
		ctx.d++;
		return value;
	}
	if (c === 34 || c === 39) return parseString(ctx);
	if (c === 116) {
		if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
		return ctx.p++, true;
	}
	if (c === 102) {
		if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
		return ctx.p++, false;
	}
	if (c === 43 || c === 45) return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
	if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) return parseDate(ctx, c, end);
	if (ctx.s.charCodeAt(ctx.p + 2) === 58) return parseTime(ctx, c, end);
	return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
	let c = startChr;
	let state = 0;
	let hasUnderscores = false;
	if (c === 105) {
		if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102) TomlError.x("invalid value", ctx, startPtr);
		return ctx.p++, (sign || 1) / 0;
	}
	if (c === 110) {
		if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110) TomlError.x("invalid value", ctx, startPtr);
		return ctx.p++, NaN;
	}
	if (c === 48) {
		if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr)) return ctx.bi === true ? 0n : 0;
		if (!sign) {
			if (c === 120) return parseIntegerBaseN(ctx, startPtr, 16, endChr);
			else if (c === 98) return parseIntegerBaseN(ctx, startPtr, 2, endChr);
			else if (c === 111) return parseIntegerBaseN(ctx, startPtr, 8, endChr);
		}
		if (c === 46) state = 2;
		else if (c === 101 || c === 69) state = 4;
		else TomlError.x("illegal leading zero", ctx, startPtr);
	} else if (!isDigit(c)) TomlError.x("invalid value", ctx, startPtr);
	while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
		if (!state) state = 1;
		if (c === 95) {
			if (!(state & 1)) TomlError.x("illegal underscore", ctx);
			state += 11;
			hasUnderscores = true;
		} else if (state === 1 && c === 46) state = 2;
		else if ((state === 1 || state === 3) && (c === 101 || c === 69)) state = 4;
		else if (state === 4 && (c === 43 || c === 45)) state = 6;
		else if (!isDigit(c)) TomlError.x(`illegal character in numeric literal`, ctx);
		else if (state > 9) state -= 11;
		else if (!(state & 1)) state++;
	}
	if (!state) {
		let val = (startChr - 48) * (sign || 1);
		return ctx.bi === true ? BigInt(val) : val;
	}
	if (!(state & 1)) TomlError.x("unfinished numeric value", ctx, startPtr);
	let str = ctx.s.slice(startPtr, ctx.p);
	if (hasUnderscores) str = str.replaceAll("_", "");
	return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
	let c, underscore = 1;
	while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) if (c === 95) {
		if (underscore & 1) TomlError.x("illegal underscore", ctx);
		underscore = 3;
	} else if (!isDigit(c, base)) TomlError.x(`illegal character in numeric literal`, ctx);
	else if (underscore & 1) underscore--;
	if (underscore & 1) TomlError.x("unfinished numeric value", ctx);
	let str = ctx.s.slice(startPtr + 2, ctx.p);
	if (underscore) str = str.replaceAll("_", "");
	return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
	if (ctx.bi !== true) int: {
		let val = parseInt(str, base);
		if (!Number.isSafeInteger(val)) {
			if (ctx.bi) break int;
			TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
		}
		return val;
	}
	return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
	let startPtr = ctx.p++, unsafeSeparator;
	if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
	ctx.p += 5;
	if (!isDigit(ctx.s.charCodeAt(ctx.p++))) TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
	if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 3, false, startPtr);
	if (ctx.s.charCodeAt(ctx.p += 3) !== 58) TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
	if (ctx.s.charCodeAt(ctx.p += 3) === 58) ctx.p += 3;
	if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p)));
	if (c = ctx.s.charCodeAt(ctx.p)) {
		if (c === 90 || c === 122) return readDate(ctx, ctx.s.slice(startPtr, ++ctx.p), 1, unsafeSeparator, startPtr, "[+00:00]");
		if (c === 43 || c === 45) return readDate(ctx, ctx.s.slice(startPtr, ctx.p += 6), 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
	}
	return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
	let start = ctx.p;
	if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) return parseNumber(ctx, --ctx.p, c, 0, endChr);
	if (ctx.s.charCodeAt(ctx.p += 4) === 58) ctx.p += 3;
	if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p)));
	return readDate(ctx, ctx.s.slice(start, ctx.p), 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
	if (ctx.ld) {
		let date = new TomlDate(str, type, unsafeDelim);
		if (!date.isValid()) TomlError.x("invalid date", ctx, errPtr);
		return date;
	}
	try {
		if (temporalSuffix) str += temporalSuffix;
		switch (type) {
			case 1: return Temporal.ZonedDateTime.from(str);
			case 2: return Temporal.PlainDateTime.from(str);
			case 3: return Temporal.PlainDate.from(str);
			case 4: return Temporal.PlainTime.from(str);
		}
	} catch (e) {
		TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
	}
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
	for (; ctx.p < ctx.s.length; ctx.p++) {
		let c = ctx.s.charCodeAt(ctx.p);
		if (c === 10) break;
		if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
			ctx.p++;
			break;
		}
		if (c < 32 && c !== 9 || c === 127) TomlError.x("control characters are not allowed in comments", ctx);
	}
}
function skipVoid(ctx, banNewLines, banComments) {
	let c;
	while (ctx.p < ctx.s.length) {
		while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10))) ctx.p++;
		if (banComments || c !== 35) break;
		skipComment(ctx);
	}
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
	let startPtr;
	let state = 0;
	let parsed = [];
	let sliceStart;
	let c = ctx.s.charCodeAt(startPtr = ctx.p);
	do
		if (c === end) {
			if (!state) TomlError.x("unexpected end of key", ctx);
			if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
			return ctx.p++, parsed;
		} else if (c === 46) {
			if (!state) TomlError.x("illegal empty bare key", ctx);
			if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
			state = 0;
		} else if (!state && (c === 34 || c === 39)) {
			if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2)) TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
			parsed.push(parseString(ctx));
			state = 2;
			ctx.p--;
		} else if (c === 32 || c === 9) {
			if (state === 1) {
				parsed.push(ctx.s.slice(sliceStart, ctx.p));
				state = 2;
			}
		} else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) TomlError.x("illegal character in key", ctx);
		else if (!state) {
			state = 1;
			sliceStart = ctx.p;
		}
	while (c = ctx.s.charCodeAt(++ctx.p));
	TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
	let startPtr = ctx.p++;
	let res = Object.create(null);
	let seen = /* @__PURE__ */ new Set();
	let c;
	while (ctx.p < ctx.s.length) {
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
			ctx.p++;
			return res;
		}
		let k;
		let t = res;
		let hasOwn = false;
		let errPtr = ctx.p;
		let key = parseKey(ctx);
		for (let i = 0; i < key.length; i++) {
			if (i) t = hasOwn ? t[k] : t[k] = Object.create(null);
			k = key[i];
			if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) TomlError.x("trying to redefine an already defined value", ctx, errPtr);
			let unsafe = k === "__proto__";
			if (ctx.uk && (unsafe || k === "constructor")) {
				t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
				break;
			}
			if (!hasOwn && unsafe) Object.defineProperty(t, k, {
				enumerable: true,
				configurable: true,
				writable: true
			});
		}
		if (hasOwn) TomlError.x("trying to redefine an already defined value", ctx, errPtr);
		skipVoid(ctx, true, true);
		let value = extractValue(ctx, 125);
		if (t && typeof (t[k] = value) === "object") seen.add(value);
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) return res;
		if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
	}
	TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
	let startPtr = ctx.p++;
	let res = [];
	let c;
	while (ctx.p < ctx.s.length) {
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
			ctx.p++;
			return res;
		}
		res.push(extractValue(ctx, 93));
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) return res;
		if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
	}
	TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
	let t = table;
	let m = meta;
	let k;
	let hasOwn = false;
	let state;
	for (let i = 0; i < key.length; i++) {
		if (i) {
			t = hasOwn ? t[k] : t[k] = Object.create(null);
			m = (state = m[k]).c;
			if (type === 0 && (state.t === 1 || state.t === 2)) return null;
			if (state.t === 2) {
				let l = t.length - 1;
				t = t[l];
				m = m[l].c;
			}
		}
		k = key[i];
		if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) return null;
		if (!hasOwn) {
			let unsafe = k === "__proto__";
			if (ctx.uk && (unsafe || k === "constructor")) return false;
			if (unsafe) {
				Object.defineProperty(t, k, {
					enumerable: true,
					configurable: true,
					writable: true
				});
				Object.defineProperty(m, k, {
					enumerable: true,
					configurable: true,
					writable: true
				});
			}
			m[k] = {
				t: i < key.length - 1 && type === 2 ? 3 : type,
				d: false,
				i: 0,
				c: Object.create(null)
			};
		}
	}
	state = m[k];
	if (state.t !== type && !(type === 1 && state.t === 3)) return null;
	if (type === 2) {
		if (!state.d) {
			state.d = true;
			t[k] = [];
		}
		t[k].push(t = Object.create(null));
		state.c[state.i++] = state = {
			t: 1,
			d: false,
			i: 0,
			c: Object.create(null)
		};
	}
	if (state.d) return null;
	state.d = true;
	if (type === 1) t = hasOwn ? t[k] : t[k] = Object.create(null);
	else if (type === 0 && hasOwn) return null;
	return [
		k,
		t,
		state.c
	];
}
function validateTablePeek(ctx, peek, ptr) {
	if (peek === null || ctx.uk === 2) TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
	let ctx = {
		s: toml,
		p: 0,
		d: options.maxDepth ?? 1e3,
		bi: options.integersAsBigInt ?? false,
		ld: options.useLegacyDate ?? true,
		uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
	};
	let res = Object.create(null);
	let meta = Object.create(null);
	let tmp;
	let skipping = false;
	let tbl = res;
	let m = meta;
	if (toml.charCodeAt(0) === 65279) ctx.p++;
	skipVoid(ctx);
	while (ctx.p < toml.length) {
		if (toml.charCodeAt(ctx.p) === 91) {
			let isTableArray = toml.charCodeAt(++ctx.p) === 91;
			tmp = ctx.p += +isTableArray;
			skipping = false;
			let k = parseKey(ctx, 93);
			if (isTableArray) {
				if (toml.charCodeAt(ctx.p) !== 93) TomlError.x("expected end of table array declaration", ctx);
				ctx.p++;
			}
			let p = peekTable(ctx, k, res, meta, isTableArray ? 2 : 1);
			if (!p) {
				validateTablePeek(ctx, p, tmp);
				skipping = true;
			} else {
				m = p[2];
				tbl = p[1];
			}
		} else {
			tmp = ctx.p;
			let p = peekTable(ctx, parseKey(ctx), tbl, m, 0);
			if (!p && !skipping) validateTablePeek(ctx, p, tmp);
			skipVoid(ctx, true, true);
			let v = extractValue(ctx, void 0);
			if (p && !skipping) p[1][p[0]] = v;
		}
		skipVoid(ctx, true);
		if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
		skipVoid(ctx);
	}
	return res;
}

// node_modules/smol-toml/dist/stringify.js
let HAS_WELLFORMED = !!"".isWellFormed;

// src/reach/python.ts
const ENDINGS = [
	".py",
	".pyc",
	".so",
	"/__init__.py"
];
const filesOfModule = require_main.memoizeWeakly((files) => require_main.memoize((dotted) => {
	const names = dotted.split(".").filter(Boolean);
	const [first = ""] = names;
	const mayBeHere = files.hasStem(first);
	return require_main.memoize((base) => {
		if (!mayBeHere && files.tree.resolve(base).kind !== "unseen") return [];
		return names.map((_, index) => require_git_guard.joinPath(base, ...names.slice(0, index + 1))).flatMap((stem) => stem.endsWith("*") ? files.matching(`${stem}.py`) : files.withEndings(stem, ENDINGS));
	});
}));
const STEPS_IN_A_LOOK_UP = 4;
function moduleIn(search, bases, dotted) {
	search.spend(STEPS_IN_A_LOOK_UP * bases.length);
	return bases.flatMap(filesOfModule(search.files)(dotted));
}
const searchPathOf = (place, variables) => [...(variables?.texts("PYTHONPATH") ?? []).flatMap((text) => text.split(/[:;]/)).flatMap((word) => require_places.pathsMeantBy(word, place)), ...place.current.flatMap((folder) => [folder, require_git_guard.joinPath(folder, "src")])];
function takePythonImports(search, { imports, texts }, folders, place, start, variables) {
	const around = folders.flatMap(require_git_guard.foldersUpFrom);
	const added = imports.includes("sys.path") ? texts().filter((text) => /^[\w./-]+$/.test(text)).flatMap((text) => require_places.pathsMeantBy(`./${text}`, {
		...place,
		current: around
	})).filter((path) => search.files.isFolder(path)) : [];
	const moduleFolders = require_main.unique([
		...place.moduleFolders ?? [...folders, ...searchPathOf(place, variables)],
		...added,
		...imports.includes("sys.path") ? around : []
	]);
	const bases = require_main.unique([...moduleFolders, ...folders]);
	const found = imports.flatMap((name) => {
		const dots = /^\.*/.exec(name)?.[0].length ?? 0;
		if (dots === 0) return moduleIn(search, bases, name);
		const packages = folders.flatMap((folder) => require_git_guard.foldersUpFrom(folder)[dots - 1] ?? []);
		return [...moduleIn(search, packages, "__init__"), ...moduleIn(search, packages, name)];
	});
	const shadows = place.moduleFolders || imports.length === 0 ? [] : require_review.PYTHON_INDIRECT_MODULES.flatMap((name) => moduleIn(search, folders, name));
	const importing = {
		...place,
		moduleFolders
	};
	for (const file of require_main.unique([...found, ...shadows])) search.take(file, importing, {
		...start,
		syntax: require_review.syntaxOfName(file.path) ?? "python"
	});
}
function startModule(search, dotted, call, place) {
	if (!/^[\w.]+$/.test(dotted)) return;
	const moduleFolders = require_main.unique(searchPathOf(place, call.variables));
	for (const file of moduleIn(search, moduleFolders, `${dotted}.__main__`)) search.take(file, {
		...place,
		moduleFolders
	}, { syntax: "python" });
}
const entryPointsIn = require_compare_guard.perStoreAndKey((_, source) => {
	try {
		const { project, tool } = parse(source.text.replace(/^\uFEFF/, ""));
		const tables = [
			project?.scripts,
			project?.["gui-scripts"],
			tool?.poetry?.scripts,
			tool?.pdm?.scripts,
			tool?.rye?.scripts,
			tool?.poe?.tasks
		];
		return new Map(tables.flatMap((table) => Object.entries(table ?? {})));
	} catch {
		return null;
	}
});
function startEntryPoint(search, name, call, place) {
	if (!/^\w[\w.-]*$/.test(name)) return;
	const { files, pieces } = search;
	for (const file of require_main.unique(place.current.flatMap(files.around("pyproject.toml")))) {
		const source = files.source(file, "manifests");
		if (!source || !(source.text.includes(name) || source.text.includes("\\"))) continue;
		const entries = entryPointsIn(files.store, source);
		if (entries === null) pieces.addFile(file, "other", place);
		const entry = entries?.get(name);
		if (entry === void 0 || !search.isNew(file.path, name)) continue;
		const line = source.position(Math.max(0, source.text.search(new RegExp(`^"?${name}"?\\s*=`, "m")))).line;
		pieces.addTask(file, name, entry, line, place);
		for (const text of Object.values(typeof entry === "object" ? entry ?? {} : [entry]).filter((value) => typeof value === "string")) {
			const module = /^([\w.]+):[\w.]+/.exec(text)?.[1];
			if (module === void 0) runTask(search, file, line, text, call, place);
			else startModule(search, module, call, {
				...place,
				current: [require_git_guard.folderOf(file.path)]
			});
		}
	}
}

// src/reach/statements.ts
const STARTS = /\b(exec\w*|spawn\w*|fork|system|[pP]open|run(_path|Sync|In\w+Context)?|call|check_(call|output)|get(status)?output|create_subprocess_\w+|Worker|Command|eval|Function|Script|spec_from_file_location|SourceFileLoader)\s*\(|\$`/;
const OPENS = /\b(open(Sync)?|read\w*|\w*[lL]oad\w*|createReadStream|file)\s*\(/;
const PASSIVE = /\b(print|log|warn(ing)?|error|info|debug|write\w*|append\w*|\w*(Error|Exception)|exists\w*|is_?file|stat(Sync)?|includes|(starts|ends)_?[wW]ith)\s*\(|\bentryPoints\b/;
const SETS = /^\s*(?:(?:export|const|let|var)\s+)*(?:self\.|this\.)?([\w$]+)\s*(?::[^=\n]+)?=(?!=)|^\s*for\W+(?:const\s+|let\s+)?(\w+)\s+(?:in|of)\b/;
const QUOTED = /"([^"\n]*)"|'([^'\n]*)'|`([^`]*)`/g;
const GOES_ON = /([,([+=\\]|\w:\s*\[|[(,]\s*\{|=\s*\{)\s*$/;
const MOST_LINES = 40;
const MOST_PLACES = 50;
const MOST_HOPS = 3;
const MOST_NAMES = 12;
const quotedIn = (code) => [...code.matchAll(QUOTED)].map(([, ...texts]) => texts.join(""));
function statementAt(code, offset) {
	const startOfLine = (at) => code.lastIndexOf("\n", at - 1) + 1;
	const endOfLine = (at) => code.includes("\n", at) ? code.indexOf("\n", at) : code.length;
	const goesOn = (end) => GOES_ON.test(code.slice(Math.max(startOfLine(end), end - 80), end));
	let [start, end] = [startOfLine(offset), endOfLine(offset)];
	for (let lines = 0; lines < MOST_LINES && start > 1 && goesOn(start - 1); lines++) start = startOfLine(start - 1);
	for (let lines = 0; lines < MOST_LINES && end < code.length && goesOn(end); lines++) end = endOfLine(end + 1);
	return code.slice(Math.max(start, offset - 2e3), Math.min(end, offset + 2e3));
}
function statementsWith(code, word) {
	const found = /* @__PURE__ */ new Set();
	for (let at = -1, count = 0; count < MOST_PLACES && (at = code.indexOf(word, at + 1)) >= 0; count++) if (!/\w/.test(code.charAt(at - 1) + code.charAt(at + word.length))) found.add(statementAt(code, at));
	return [...found];
}
function onlyTakesSubjects(statement) {
	return quotedIn(statement).join(" ").split(/[;&|\n]+/).every((command) => {
		const words = command.trim().split(/\s+/);
		return require_review.subjectKind(words.slice(words[0] === "-m" ? 1 : require_review.programIn(words).index)) !== void 0;
	});
}
const withoutTexts = (statement) => statement.replace(QUOTED, (text) => text.startsWith("`") ? "``" : "\"\"");
const ORDER = [
	"started",
	"subject",
	"opened",
	"unknown",
	"passive"
];
function usageOf(code, word, hops = 0) {
	const usages = statementsWith(code, word).flatMap((statement) => {
		const bare = withoutTexts(statement);
		if (STARTS.test(bare)) return [onlyTakesSubjects(statement) ? "subject" : "started"];
		if (OPENS.test(bare)) return ["opened"];
		if (PASSIVE.test(bare)) return ["passive"];
		const [, assigned, variable = assigned] = SETS.exec(statement) ?? [];
		if (variable === word) return [];
		return [variable === void 0 || hops >= MOST_HOPS ? "unknown" : usageOf(code, variable, hops + 1)];
	});
	return ORDER.find((usage) => usages.includes(usage)) ?? "unknown";
}
const READS_IN_OTHER_LANGUAGE = /\b(Get-Content|Import-\w+|Read\w+|Open\w*|file_get_contents|foreach|lines|open|read\w*|load\w*)\b/;
const CALLED = /(?<![\w$])([\w$]+) ?\(/g;
const DEFINITION = /(?:\b(?:def|function|func|fn)\s+([\w$]+)|(?<![\w$])([\w$]+) ?= ?(?:async ?)?(?:function ?)?) ?\(([^)]{0,500})/g;
function parametersIn(code) {
	return new Map([...code.matchAll(DEFINITION)].map(([, declared, assigned, list = ""]) => [declared ?? assigned ?? "", list.split(",").flatMap((parameter) => /[\w$]+/.exec(parameter)?.[0] ?? [])]));
}
function openingIn(code) {
	const parameters = require_main.lazy(() => parametersIn(code));
	const useOf = require_main.memoize((word) => {
		const statements = statementsWith(code, word).map((text) => ({
			text,
			bare: withoutTexts(text)
		}));
		const passedTo = statements.flatMap(({ text, bare }) => {
			const [, assigned, variable = assigned] = SETS.exec(text) ?? [];
			const called = [...bare.matchAll(CALLED)].flatMap(([, name = ""]) => parameters().get(name) ?? []);
			return variable === void 0 || PASSIVE.test(bare) ? called : [variable, ...called];
		});
		return {
			opens: statements.some(({ bare }) => [
				OPENS,
				READS_IN_OTHER_LANGUAGE,
				STARTS
			].some((it) => it.test(bare))),
			passedTo
		};
	});
	return (word) => {
		const names = /* @__PURE__ */ new Set([word]);
		for (const name of names) {
			const { opens, passedTo } = useOf(name);
			if (opens) return true;
			for (const next of passedTo) if (names.size < MOST_NAMES) names.add(next);
		}
		return false;
	};
}
const BARE_NAME_OPENED = /\b(?:open|readFile(?:Sync)?|Path)\(\s*["'`]([\w-]+)["'`]/g;
const bareNamesOpenedIn = (code) => [...code.matchAll(BARE_NAME_OPENED)].map(([, name = ""]) => name);
const STARTS_INTERPRETER = /\b(sys\.executable|execPath|run_path|spec_from_file_location|SourceFileLoader)\b|\b(fork|Worker)\s*\(|["'`](python[\d.]*|node|bun|deno|tsx|ts-node|npx|uv|ruby|perl|php|pwsh)["'`\s]/;
const startsInterpreters = (code) => STARTS_INTERPRETER.test(code);

// src/reach/sources.ts
const SCANNERS = {
	javascript: require_scan_python.scanJavaScript,
	python: require_scan_python.scanPython,
	shell: require_review.scanOther,
	other: require_review.scanOther
};
const PATH_WORD = /(?<![\w.\\/-])[\w.\\/-]*[./\\][\w-]+(?=["'`\s;&|)]|$)/g;
const JOINED_PATH = /["'/]([\w.-]+)\/?["']\s*[,/+]\s*(?=["']\/?([\w-][\w.-]*)["'])/g;
const programOf = require_compare_guard.perStoreAndKey((store, syntax) => require_main.memoize((text) => {
	store.codeSteps.add(text.length / 20);
	const { code, imports } = SCANNERS[syntax](text);
	const imported = new Set(imports);
	const isParsed = syntax === "javascript" || syntax === "python";
	return {
		code,
		imports: require_main.unique(imports.filter(({ length }) => length <= 500)),
		words: require_main.unique([...code.match(PATH_WORD) ?? [], ...bareNamesOpenedIn(code)]).filter((word) => !imported.has(word) && word.length <= 500),
		joinedPaths: require_main.lazy(() => require_main.groupBy([...code.matchAll(JOINED_PATH)].map(([, ...names]) => `/${names.join("/")}`), require_git_guard.baseName)),
		texts: require_main.lazy(() => isParsed ? quotedIn(code) : code.split("\n")),
		usageOf: require_main.memoize((word) => isParsed ? usageOf(code, word) : "started"),
		opens: openingIn(code),
		startsInterpreters: require_main.lazy(() => startsInterpreters(code))
	};
}));
const wordsOfFiles = require_main.memoizeWeakly((files) => require_main.memoizeWeakly(({ words }) => words.filter((word) => files.hasName(require_git_guard.baseName(word.replaceAll("\\", "/"))))));
function filesMentioned(search, word, file, place) {
	const folder = require_git_guard.folderOf(file?.path ?? "");
	const current = require_main.unique([...file ? [folder] : [], ...place.current]);
	const near = [word, `.${word}`].slice(0, /^[/\\]/.test(word) ? 2 : 1).flatMap((path) => filesMeantBy(search, path, {
		...place,
		current
	}));
	return folder !== "" && !word.includes("/") && !place.isApplication ? require_main.unique([...near, ...search.files.namedBelow(folder, word)]) : near;
}
const topFolderOf = (path = "") => path.split("/", 1)[0];
function filesJoined({ files }, word, program, file) {
	const name = require_git_guard.baseName(word);
	const ends = program.joinedPaths().get(name);
	const found = ends ? files.named(name).filter(({ path }) => ends.some((end) => `/${path}`.endsWith(end))) : [];
	const own = found.filter(({ path }) => topFolderOf(path) === topFolderOf(file?.path));
	return own.length > 0 ? own : found;
}
const knownMentions = require_main.memoizeWeakly(() => require_main.memoizeWeakly(() => /* @__PURE__ */ new Map()));
function mentionsIn(search, program, file, place) {
	const key = JSON.stringify([
		file?.path,
		place.current,
		place.likely,
		place.isApplication
	]);
	return require_main.cached(knownMentions(search.files)(program), key, () => wordsOfFiles(search.files)(program).flatMap((word) => {
		const joined = place.isApplication ? [] : filesJoined(search, word, program, file);
		return require_main.unique([...filesMentioned(search, word, file, place), ...joined]).filter(({ path }) => path !== file?.path).map((named) => [word, named]);
	}));
}
function startOf(search, named, usage, program, place) {
	if (usage === "opened" || usage === "passive") return void 0;
	if (syntaxOfFile(search.files, named) === "shell" || isExecutable(named)) return { isSpawned: true };
	if (usage === "subject") return void 0;
	if (usage === "started" || program.startsInterpreters()) return { isSpawned: true };
	return require_review.isInOwnFolder(place.owner ?? "", named.path) ? { isImport: true } : void 0;
}
function takeMentioned(search, program, file, place) {
	search.spend(wordsOfFiles(search.files)(program).length);
	for (const [word, named] of mentionsIn(search, program, file, place)) {
		const isCode = named.target.kind === "unseen" || syntaxOfFile(search.files, named) !== void 0;
		if (!isCode && search.options.purpose !== "guard") continue;
		const usage = program.usageOf(word);
		const start = isCode ? startOf(search, named, usage, program, place) : void 0;
		if (start) search.take(named, place, start);
		else if (isCode ? usage === "opened" : program.opens(word)) takeDataFile(search, named, place, "opened");
		else if (usage !== "passive") takeDataFile(search, named, place, "named");
	}
}
function takeOtherImports(search, code, file, place) {
	const ending = /\.\w+$/.exec(file.path)?.[0] ?? "";
	for (const [, name = ""] of code.matchAll(require_review.OTHER_IMPORT)) {
		const spellings = [ending, ".pm"].map((end) => name.replaceAll("::", "/") + end);
		for (const module of spellings.flatMap((word) => filesMentioned(search, word, file, place))) search.take(module, place, { isImport: true });
	}
}
function followSource(search, source, syntax, file, outer, variables) {
	const program = programOf(search.files.store, syntax)(source.text);
	const { code, imports, texts } = program;
	if (!outer.isApplication) search.spend(imports.length * 5);
	search.options.onSource?.(source, texts, outer.chain);
	if (isOfJobOrTask(search) && !file && !search.options.followsApplication) return;
	const start = { isImport: file !== void 0 };
	const place = file ? inScript(outer, file) : outer;
	const folders = file ? require_main.unique([require_git_guard.folderOf(file.path), require_git_guard.folderOf(file.target.path)]) : place.current;
	if (syntax === "javascript") takeJavaScriptImports(search, imports, folders, file, place, start);
	if (syntax === "python") takePythonImports(search, {
		imports,
		texts
	}, folders, place, start, variables);
	if (file && require_review.syntaxOfName(file.path) === "other") takeOtherImports(search, code, file, place);
	takeMentioned(search, program, file, place);
}

// src/reach/interpreters.ts
const VALUED$2 = /^([-+][a-z]*o|-[OWXIrm]|-cp|-classpath|-ep|-[Ee]xecution[Pp]olicy|--(env-file|config|tsconfig|project|rcfile|init-file|require|import|loader|experimental-loader|preload|conditions|cwd|watch|ext))$/;
const INLINE = /^(-[a-zA-Z]{0,2}[cep]|-E|--eval|--print|eval)$/;
const PRELOAD = /^(-r|--(require|import|loader|experimental-loader|preload))$/;
function takeFedCode(search, { feeders }, place, syntax) {
	for (const feeder of feeders) {
		const { words } = feeder;
		const isReader = words.length === 0 || require_review.subjectKind(words) === "reader";
		if (isReader && syntax) for (const text of feeder.inputTexts) runInline(search, syntax, text, feeder, place);
		if (!isReader && ![
			"ls",
			"find",
			"fd",
			"echo",
			"printf"
		].includes(require_review.baseProgram(words[0]))) continue;
		for (const word of [...isReader ? require_review.filesReadBy(words) : words.slice(1), ...feeder.inputFiles]) {
			if (isReader) for (const file of filesMeantBy(search, word, place)) search.take(file, place, { syntax });
			search.name(word, place, true);
		}
	}
}
const isComputedName = (word) => require_compare.startsUnknown(word) && !require_compare.isKnown(require_git_guard.baseName(word)) && word.split("/").every((name) => !require_compare.isKnown(name));
function filesStartedBy(search, word, place) {
	if (isComputedName(word)) return [];
	const { files } = search;
	const find = (path) => {
		const glob = path.replace(require_compare.UNKNOWN_VALUES, "*");
		const matches = require_places.isGlob(glob) ? files.matching(glob).filter((file) => require_compare.isKnown(path) || syntaxOfFile(files, file)) : [];
		return [...files.at(glob), ...matches];
	};
	const paths = require_places.pathsMeantBy(word, place);
	const found = paths.flatMap(find);
	return found.length === 0 && paths.length > 0 && !require_compare.isKnown(word) && require_compare.isKnown(require_git_guard.baseName(word)) && place.script ? find(require_git_guard.joinPath(require_git_guard.folderOf(place.script.path), require_git_guard.baseName(word))) : found;
}
function startScript(search, word, call, place, start) {
	const found = filesStartedBy(search, word, place);
	for (const file of found) search.take(file, place, {
		isStarted: !place.script,
		variables: call.variables,
		...start
	});
	if (isComputedName(word) && (start.syntax ?? word.includes("/"))) search.giveUpOn(call);
	if (!require_compare.isKnown(word) || word === "{}") takeFedCode(search, call, place, start.syntax);
	return found.length > 0;
}
function runInline(search, syntax, text, call, place) {
	if (syntax === "shell") return search.runShell({
		text,
		originAt: call.origin
	}, call.variables, place);
	followSource(search, new require_review_guard.SourceFile(call.origin().position.path, text), syntax, void 0, place, call.variables);
}
function runInterpreter(search, syntax, words, call, place) {
	const args = words.slice(syntax !== "shell" && (words[1] === "run" || words[1] === "watch") ? 2 : 1);
	const isValue = (index) => VALUED$2.test(args[index - 1] ?? "") && !(syntax === "python" && /^-[IO]$/.test(args[index - 1] ?? ""));
	const index = args.findIndex((word, at) => !/^[-+]/.test(word) && !isValue(at));
	const options = index < 0 ? args : args.slice(0, index);
	const [operand, ...rest] = index < 0 ? [] : args.slice(index);
	const { variables } = call;
	if (syntax === "javascript") {
		const preloads = require_review.valuesOf([...options, ...variables.texts("NODE_OPTIONS").flatMap((text) => text.split(/\s+/))], PRELOAD);
		for (const file of preloads.flatMap((word) => modulesMeantBy(search, word, place))) search.take(file, place, { syntax });
	}
	if (syntax === "python" && options.some((word) => /^-\w*m/.test(word))) return void 0;
	const inline = syntax === "shell" ? void 0 : args.findIndex((word, at) => (index < 0 || at <= index) && INLINE.test(word));
	if (inline !== void 0 && inline >= 0) return void runInline(search, syntax, args[inline + 1] ?? "", call, place);
	if (operand === void 0 || options.includes("-") || options.includes("-s")) {
		for (const text of call.inputTexts) runInline(search, syntax, text, call, place);
		for (const word of call.inputFiles) startScript(search, word, call, place, { syntax });
		takeFedCode(search, call, place, syntax);
		if (operand === void 0) return void 0;
	}
	const modules = syntax === "javascript" ? modulesMeantBy(search, operand, place) : syntax === "python" ? filesMeantBy(search, `${operand}/__main__.py`, place) : [];
	for (const file of modules) search.take(file, place, {
		syntax,
		variables
	});
	if (startScript(search, operand, call, place, {
		syntax,
		args: rest
	})) return operand;
	if (modules.length === 0) noteMissing(search, operand, place);
}
function noteMissing({ pieces }, word, place) {
	const [path] = require_places.pathsMeantBy(word, place);
	if (!place.script && !place.isGuessed && path !== void 0 && require_compare.isKnown(word) && !/^(\/(?!\uFDE3)|\w:)/.test(word) && !require_places.isGlob(word) && /\.\w+$|\//.test(word)) pieces.missing.push(path);
}

// src/reach/package-scripts.ts
const FOLDER = /^(--prefix|--dir|--cwd|-C)$/;
const WORKSPACE = /^(-w|--workspace|-F|--filter|--scope|-p|--projects?)$/;
const VALUED$1 = new RegExp(`${FOLDER.source}|${WORKSPACE.source}|^--(loglevel|registry|reporter|script-shell)$`);
const EVERY_WORKSPACE = /^(-r|--recursive|-ws|--workspaces|workspaces)$/;
function takeRunSettings(search, folder, place) {
	for (const file of search.files.around(".npmrc")(folder)) {
		const lines = search.files.source(file)?.text.split(/\r?\n/) ?? [];
		for (const [index, line] of lines.entries()) {
			const [, key, value = ""] = /^\s*["']?(script[-_]shell|node[-_]options|ignore[-_]scripts)["']?\s*(?:=\s*(.*))?$/i.exec(line) ?? [];
			if (key === void 0 || /^ignore/i.test(key) && search.options.purpose !== "guard") continue;
			search.pieces.addTask(file, key, value.trim(), index + 1, place);
			for (const word of require_places.pathWordsIn(value)) search.name(word, {
				...place,
				current: [folder]
			});
		}
	}
}
function scriptsNamed(scripts, name) {
	const pattern = new RegExp(`^(pre|post)?${name.replace(require_compare.UNKNOWN_VALUES, "*").replace(/[^\w*]/g, ".").replace(/\*+/g, ".*").split(".*").slice(0, 3).join(".*")}$`);
	const isExact = require_compare.isKnown(name) && !name.includes("*");
	return (scripts?.members ?? []).filter((node) => isExact ? [
		name,
		`pre${name}`,
		`post${name}`
	].includes(node.name) : pattern.test(node.name));
}
const quoted$1 = (word) => `'${word.replaceAll("'", "'\\''")}'`;
function runScript(search, { file, root }, name, args, call, place, table = "scripts") {
	const scripts = scriptsNamed(root.get(table), name);
	for (const node of scripts) {
		if (!search.isNew(file.path, node.name, args)) continue;
		const { line } = node.position;
		if (node.isObject) search.pieces.addTask(file, node.name, node.value, line, place);
		else search.pieces.addCommand(file, node.name, node.spelling, line, place);
		takeRunSettings(search, require_git_guard.folderOf(file.path), place);
		const text = [(node.get("command") ?? node).text, ...node.name === name ? args.map(quoted$1) : []].join(" ");
		runTask(search, file, line, text, call, place);
		for (const other of require_review_guard.texts(node.get("dependencies"))) runScript(search, {
			file,
			root
		}, other, [], call, place, table);
	}
	return scripts.length > 0;
}
function packagesSelected(search, selectors, place) {
	const all = readManifests(search, search.files.named("package.json").filter(({ path }) => !/(^|\/)(fixtures?|templates?|examples?)\//.test(path)));
	const isPlain = (selector) => /^[@\w./-]+$/.test(selector) && !selector.includes("...");
	return all.filter(({ file, root }) => selectors.some((selector) => !isPlain(selector) || [root.get("name")?.text, require_git_guard.baseName(root.get("name")?.text ?? "")].includes(selector) || require_places.pathsMeantBy(selector, place).some((folder) => require_git_guard.isInside(folder, file.path))));
}
function startPackageBin(search, name, place) {
	for (const { file, root } of nearestManifests(search, place)) {
		if (!(root.get("bin")?.get(name) ?? (name === "." || root.get("name")?.text === name))) continue;
		for (const bin of filesInManifest(search, require_git_guard.folderOf(file.path), ["bin"], place, root.get("bin")?.get(name) && name)) search.take(bin, place);
	}
	const { files } = search;
	const folders = place.current.flatMap(require_git_guard.foldersUpFrom).map((folder) => require_git_guard.joinPath(folder, "node_modules/.bin"));
	for (const folder of folders.filter(files.isFolder)) for (const bin of files.at(require_git_guard.joinPath(folder, name))) search.take(bin, place);
}
const runPackageManager = (search, args, call, outer) => {
	const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
	const place = movedTo(outer, require_review.valuesOf(own, FOLDER));
	const isRootFlag = call.words.some((word) => require_review.baseProgram(word) === "pnpm");
	const operands = require_review.operandsOf(isRootFlag ? args.filter((word) => word !== "-w") : args, VALUED$1);
	const selectors = [...require_review.valuesOf(isRootFlag ? own.filter((word) => word !== "-w") : own, WORKSPACE), ...own.some((word) => EVERY_WORKSPACE.test(word)) ? ["*"] : []];
	if (operands[0] === "workspace") selectors.push(...operands.splice(0, 2).slice(1));
	if (operands[0] === "workspaces") operands.splice(0, operands[1] === "foreach" ? 2 : 1);
	const isRun = /^(run|run-script|rum|urn)$/.test(operands[0] ?? "");
	const [name = "", ...rest] = operands.slice(Number(isRun));
	if (!isRun && /^(exec|x|dlx)$/.test(name)) return false;
	if (!isRun && isOfJobOrTask(search) && require_compare.unquoted(name) === ANY_ARGUMENTS[0]) {
		for (const manifest of nearestManifests(search, place)) for (const word of search.skipped.flat().filter(require_compare.isKnown)) runScript(search, manifest, word, [], call, place);
		return false;
	}
	const cycle = isRun ? void 0 : require_review.LIFE_CYCLES.find(([command]) => command.test(name))?.[1];
	const nearest = nearestManifests(search, isRootFlag && own.includes("-w") ? {
		...place,
		current: [""]
	} : place);
	const hasWorkspaces = isRootFlag || nearest.some(({ root }) => root.get("workspaces"));
	if (cycle?.includes("install") && hasWorkspaces) selectors.push("*");
	const manifests = selectors.length > 0 ? packagesSelected(search, selectors, place) : nearest;
	const ran = manifests.flatMap((manifest) => (cycle ?? [name]).filter((script) => runScript(search, manifest, script, cycle ? [] : rest, call, place)));
	if (name === "start" && ran.length === 0) for (const { file } of manifests) search.name(require_compare.inCheckout(require_git_guard.joinPath(require_git_guard.folderOf(file.path), "server.js")), place);
	return ran.length > 0 || cycle !== void 0;
};
const runScriptLists = (everywhere) => (search, args, call, place) => {
	const names = args.flatMap((word) => word.replace(/^(npm|pnpm|yarn|bun):|^--[\w-]+=/, "").split(",")).map((word) => word.replace(/ .*|^.*#/s, "")).filter((name) => !name.startsWith("-"));
	const manifests = everywhere ? packagesSelected(search, ["*"], place) : nearestManifests(search, place);
	for (const manifest of manifests) for (const name of names) runScript(search, manifest, name, [], call, place);
	return everywhere;
};
const runDenoTask = (search, args, call, outer) => {
	const [verb, name = "", ...rest] = require_review.operandsOf(args, /^(-c|--config|--cwd|--filter)$/);
	if (verb !== "task") return false;
	const place = movedTo(outer, require_review.valuesOf(args, /^--cwd$/));
	const chosen = readManifests(search, require_review.valuesOf(args, /^(-c|--config)$/).flatMap((word) => filesMeantBy(search, word, place)));
	for (const manifest of [...chosen, ...nearestManifests(search, place, require_review.DENO_FILES)]) runScript(search, manifest, name, rest, call, place, "tasks");
	for (const manifest of nearestManifests(search, place)) runScript(search, manifest, name, rest, call, place);
	return true;
};

// src/reach/runner-settings.ts
function takeRunnerSettings(search, words, place) {
	const { files, pieces } = search;
	if (!place.script || isOfJobOrTask(search)) return;
	const folders = place.current.flatMap(require_git_guard.foldersUpFrom);
	for (const path of require_review.runnerFilesFor(words).flatMap((name) => folders.map((folder) => require_git_guard.joinPath(folder, name)))) {
		const isPackage = files.isFolder(path);
		for (const file of isPackage ? files.below(path) : files.at(path)) {
			const source = isPackage ? void 0 : files.source(file);
			const settings = source ? require_review.settingsIn(path, source.text) : [files.versionOf(file)];
			if (settings.length > 0) pieces.addTask(file, isPackage ? "code" : "settings", settings, void 0, place);
		}
	}
}

// src/reach/just.ts
const RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s[^\n]*?)?:(?!=)/;
function itemsIn(text) {
	const items = [];
	let attributes = "";
	for (const [index, line] of text.replace(/^\uFEFF/, "").split(/\r?\n/).entries()) {
		const last = items.at(-1);
		if (line.trim() === "" || line.startsWith("#")) continue;
		if (line.startsWith("[")) attributes += `${line}\n`;
		else if (/^\s/.test(line) && last) last.body.push(line.trim());
		else {
			items.push({
				name: /^(set|alias|export|import|mod)\b|^[\w-]+\s*:=/.test(line) && !/^\w+:(?!=)/.test(line) ? void 0 : RECIPE.exec(line)?.[1],
				head: attributes + line,
				body: [],
				line: index + 1
			});
			attributes = "";
		}
	}
	return items;
}
const namesIn = (text) => text.match(/[\w-]+/g) ?? [];
function follow(search, file, goals, call, place) {
	if (!search.isNew("just", file.path, goals)) return;
	const source = search.files.source(file);
	if (!source || /'''|"""|```/.test(source.text)) search.pieces.addFile(file, "other", place);
	search.spend((source?.text.length ?? 0) / 20);
	const items = itemsIn(source?.text ?? "");
	const first = items.filter(({ name, head }) => name !== void 0 && (head.includes("[default]") || name === items.find((item) => item.name)?.name));
	const wanted = new Set(goals.length > 0 ? goals.flatMap(namesIn) : first.flatMap(({ name }) => name ?? []));
	for (const name of wanted) {
		search.spend(items.length / 10);
		for (const { head } of items.filter((item) => item.name === name || item.head.startsWith(`alias ${name} `))) for (const other of namesIn(head)) wanted.add(other);
	}
	const kept = items.filter(({ name }) => name === void 0 || wanted.has(name) || !goals.every(require_compare.isKnown));
	search.pieces.addTask(file, goals.join(" ").replace(require_compare.UNKNOWN_VALUES, "\u2026") || "default", kept.map(({ head, body }) => [head, body]), kept.find(({ name }) => name)?.line, place, () => kept.map(({ head, body }) => [head, require_upkeep.recipeWithoutLintedPaths(body.map((line) => `\t${line}`).join("\n"))]));
	const values = new Map(items.map(({ head }) => /^(?:export\s+)?([\w-]+)\s*:=\s*["']([^"']*)["']\s*$/.exec(head)).flatMap((match) => match ? [[match[1], match[2]]] : []));
	const here = {
		...place,
		current: [require_git_guard.folderOf(file.path)]
	};
	for (const { name, head, body, line } of kept) {
		const text = (name === void 0 ? head.match(/`[^`]*`/g) ?? [] : body).map((command) => command.replace(/^[@-]+/, "")).join("\n");
		runTask(search, file, line, text.replace(/\{\{([^{}]*)\}\}/g, (whole, inner) => values.get(inner.trim()) ?? require_compare.unknownValue(whole)), call, place);
		const [, module, path] = /^(?:import|mod\??\s+([\w-]+))\??\s*(?:["'](.*)["'])?/.exec(head) ?? [];
		const paths = path ?? (module && [
			".just",
			"/mod.just",
			"/justfile"
		].map((end) => module + end)) ?? [];
		for (const other of [paths].flat().flatMap((word) => filesMeantBy(search, word, here))) follow(search, other, goals.length > 0 || module ? [...wanted] : goals, call, place);
	}
}
const runJust = (search, args, call, place) => {
	const chosen = require_review.valuesOf(args, /^(-f|--justfile)$/).flatMap((word) => filesMeantBy(search, word, place));
	const usual = () => place.current.flatMap(require_git_guard.foldersUpFrom).flatMap((folder) => require_review.JUSTFILES.flatMap((name) => search.files.at(require_git_guard.joinPath(folder, name))));
	const goals = require_review.operandsOf(args, /^(-[fd]|--(justfile|working-directory))$/).filter((word) => !word.includes("="));
	for (const file of chosen.length > 0 ? chosen : usual()) follow(search, file, goals, call, place);
	return true;
};

// src/reach/make.ts
const VALUED = /^(-[CfIoW]|--(directory|file|makefile|include-dir))$/;
const ALWAYS_READ = /^(\.|MAKE|GNUMAKE|SHELL$|VPATH$|HOME$|ENV$|BASH_ENV$|LD_|DYLD_|NODE_|GIT_|npm_|CC$|CXX$)|PATH$/i;
const RUNS_WHEN_READ = /\$[({](shell|eval|file|guile)\s/;
const statementsOf = require_compare_guard.perStoreAndKey((store, text) => {
	store.codeSteps.add(text.length / 4);
	return parseMakefile(text);
});
const wordsOf = (text) => text.split(/[\s|]+/).filter(Boolean).map((word) => word.replace(/^\.\//, ""));
function readAll(search, first, overrides, place) {
	const values = /* @__PURE__ */ new Map([["MAKE", "make"], ["CURDIR", "."]]);
	const found = new Map(first.map((file) => [file.path, file]));
	const makefiles = [];
	for (const file of found.values()) {
		const source = search.files.source(file);
		if (!source || source.text.includes(".RECIPEPREFIX")) search.pieces.addFile(file, "other", place);
		const statements = source ? statementsOf(search.files.store, source.text) : [];
		search.spend(statements.length * 3);
		makefiles.push({
			file,
			statements
		});
		for (const statement of statements) {
			if (statement.kind === "variable") values.set(statement.name, [values.get(statement.name) ?? [], statement.value].flat().join(" "));
			const included = statement.kind === "other" ? /^\s*(?:-|s)?include\s+(.*)/.exec(statement.text)?.[1] : void 0;
			for (const word of wordsOf(expandMake(included ?? "", values))) for (const other of filesStartedBy(search, word, place)) found.set(other.path, other);
		}
	}
	return {
		makefiles,
		values: new Map([...values, ...overrides])
	};
}
function fits(target, name) {
	const [start = "", end] = target.split("%");
	return end === void 0 ? target === name : name.startsWith(start) && name.endsWith(end);
}
function rulesFor(search, goals, rules, values) {
	const targetsOf = require_main.memoize((rule) => wordsOf(expandMake(rule.targets, values)));
	const wanted = new Set(goals);
	const reached = /* @__PURE__ */ new Set();
	for (const name of wanted) {
		search.spend(rules.length / 4);
		const isOpen = isComputed(name);
		for (const rule of rules) {
			const isWanted = (target) => target === ".DEFAULT" || (isOpen ? !target.startsWith(".") && target.startsWith(name.replace(/[\uFDD0-\uFDEF$`].*/s, "")) : isComputed(target) || fits(target, name));
			if (reached.has(rule) || !targetsOf(rule).some(isWanted)) continue;
			reached.add(rule);
			for (const word of wordsOf(expandMake(rule.prerequisites, values))) wanted.add(word.includes("%") ? word.replace("%", require_compare.unknownValue("%")) : word);
		}
	}
	return reached;
}
function bearingOn(reached, statements) {
	const isSetting = (rule) => /^\.[A-Z_]+$/.test(rule.targets) && rule.targets !== ".PHONY";
	const kept = new Set(statements.filter((item) => {
		if (item.kind === "rule") return reached.has(item) || isSetting(item) || RUNS_WHEN_READ.test(item.targets + item.prerequisites);
		return item.kind === "other" || /^\s*export\s/.test(item.text) || ALWAYS_READ.test(item.name) || RUNS_WHEN_READ.test(item.value) && !/^[^:=]*\??=/.test(item.text);
	}));
	const variables = require_main.groupBy(statements.filter((item) => item.kind === "variable"), ({ name }) => name);
	for (const { text } of kept) {
		const readsAll = /\$[({]\w*\$[({]|^\s*export\s*$|\.EXPORT_ALL_VARIABLES/.test(text);
		for (const name of readsAll ? variables.keys() : (text.match(/[\w.-]+/g) ?? []).flatMap((word) => [word, ...word.split(/[.-]/)])) for (const item of variables.get(name) ?? []) kept.add(item);
	}
	return kept;
}
const runMake = (search, args, call, outer) => {
	const place = movedTo(outer, require_review.valuesOf(args.flatMap((word) => /^-C./.test(word) ? ["-C", word.slice(2)] : word), /^(-C|--directory)$/));
	const chosen = require_review.valuesOf(args, /^(-f|--file|--makefile)$/);
	const operands = require_review.operandsOf(args, VALUED).filter((word) => !/^\d+$/.test(word));
	const overrides = operands.filter((word) => word.includes("=")).map((word) => [word.replace(/[:?+]?=.*/s, ""), word.replace(/^[^=]*=/, "")]);
	for (const folder of place.current.filter((current) => search.isNew("make", current, args))) {
		const here = {
			...place,
			current: [folder]
		};
		const first = (chosen.length > 0 ? chosen : require_review.MAKEFILES).flatMap((name) => filesMeantBy(search, name, here));
		const { makefiles, values } = readAll(search, first, overrides, here);
		const all = makefiles.flatMap(({ statements }) => statements);
		const rules = all.filter((item) => item.kind === "rule");
		const firstTargets = makefiles.flatMap(({ statements }) => statements.flatMap((item) => item.kind === "rule" && !/^\.[A-Z]|%/.test(item.targets) ? [item.targets] : []).slice(0, 1));
		const named = operands.filter((word) => !word.includes("="));
		const goals = named.length > 0 ? named : wordsOf(expandMake(values.get(".DEFAULT_GOAL") ?? firstTargets.join(" "), values));
		const reached = rulesFor(search, [...goals, ...makefiles.map(({ file }) => require_git_guard.pathFrom(folder, file.path))], rules, values);
		const kept = bearingOn(reached, all);
		for (const { file, statements } of makefiles) {
			const own = statements.filter((item) => kept.has(item));
			const line = own.find((item) => item.kind === "rule" && reached.has(item))?.line;
			const phony = statements.flatMap((item) => item.kind === "rule" && item.targets === ".PHONY" ? wordsOf(item.prerequisites) : []).filter((name) => goals.includes(name) && search.files.tree.resolve(require_git_guard.joinPath(folder, name)).kind !== "missing");
			if (own.length > 0 || first.includes(file)) search.pieces.addTask(file, named.join(" ").replace(require_compare.UNKNOWN_VALUES, "\u2026") || "default", [own.map(({ text }) => text), phony], line, place, () => [own.map(({ text }) => require_upkeep.recipeWithoutLintedPaths(text)), phony]);
			for (const item of own) {
				const automatic = item.kind === "rule" ? new Map([
					...values,
					["@", item.targets],
					["<", item.prerequisites],
					["^", item.prerequisites]
				]) : values;
				const commands = item.kind === "rule" ? item.recipe : forTheShell(expandMake(item.text, values)).match(/`[^`]*`|(?<=!=).*|(?<=^SHELL\s*:?=).*/g) ?? [];
				for (const command of commands) runTask(search, file, item.line, forTheShell(item.kind === "rule" ? expandMake(command, automatic) : command).replace(/^[\s@+-]+/gm, ""), call, place, folder);
			}
		}
	}
	return true;
};

// src/reach/runners.ts
const wholeFiles = ({ names, verbs }) => (search, args, _, place) => {
	if (verbs && !args.some((word) => verbs.test(word))) return false;
	for (const file of names.flatMap((name) => filesMeantBy(search, name, place))) search.take(file, place, { syntax: require_review.syntaxOfName(file.path) ?? "other" });
	return false;
};
const wholeFolders = (verb, ending, usual = ".") => (search, args, _, place) => {
	if (verb !== void 0 && args[0] !== verb) return false;
	const named = args.slice(Number(verb !== void 0)).map((word) => word.replace(/^--[\w-]+=|\/(\.\.\.|Cargo\.toml|[^/]*proj)$/g, ""));
	const folders = named.flatMap((word) => require_places.pathsMeantBy(word, place)).filter((path) => search.files.isFolder(path));
	const isElsewhere = named.some((word) => /\.go$|\.\w+\/.*@/.test(word));
	for (const folder of folders.length > 0 || isElsewhere ? folders : require_places.pathsMeantBy(usual, place)) for (const file of search.files.below(folder).filter(({ path }) => ending.test(path))) {
		const isEntry = [folder, require_git_guard.joinPath(folder, "src")].includes(require_git_guard.folderOf(file.path));
		search.take(file, {
			...place,
			owner: require_git_guard.joinPath(folder, require_git_guard.baseName(file.path))
		}, { isImport: !isEntry });
	}
	return false;
};
const runNodeScript = (search, args, call, place) => args[0] === "--run" && runPackageManager(search, ["run", ...args.slice(1)], call, place);
const each = (programs, runner) => programs.map((program) => [program, runner]);
const RUNNERS = new Map([
	...each(require_review.PACKAGE_MANAGERS, runPackageManager),
	...each(require_review.SCRIPT_LISTS, runScriptLists(false)),
	...each(require_review.MONOREPO_RUNNERS, runScriptLists(true)),
	...each(["make", "gmake"], runMake),
	["node", runNodeScript],
	["deno", runDenoTask],
	["just", runJust],
	["run-parts", wholeFolders(void 0, /./)],
	...Object.entries(require_review.FOLDER_RUNNERS).flatMap(([program, sources]) => each([program], wholeFolders("run", sources))),
	...Object.entries(require_review.WHOLE_FILES).flatMap(([program, file]) => each([program], wholeFiles(file)))
]);

// src/reach/follow-call.ts
const FOLDER_OPTION = /^(--(directory|project|prefix|dir|cwd|chdir|app-dir)|-C)$/;
const COPIES = /^(cp|mv|ln|install|rsync|tar|zip)$/;
const LOADING_VARIABLES = [
	"NODE_OPTIONS",
	"BASH_ENV",
	"ENV",
	"PYTHONSTARTUP",
	"RUBYOPT",
	"PERL5OPT",
	"LD_PRELOAD"
];
function nameWindowsProgram(search, name, place) {
	if (!place.script && !isOfJobOrTask(search)) for (const ending of [
		".exe",
		".cmd",
		".bat"
	]) search.name(`./${name}${ending}`, place);
}
function startByName(search, name, call, place) {
	const folders = call.variables.texts("PATH").flatMap((text) => text.split(":")).filter((folder) => folder.replace(require_compare.UNKNOWN_VALUES, "") !== "");
	for (const folder of folders.filter((word) => !word.startsWith("/") || word.startsWith("/\uFDE3"))) startScript(search, `${folder}/${name}`, call, place, { isExecuted: true });
	if (!search.isNew("program", name, place.current, !place.script)) return;
	nameWindowsProgram(search, name, place);
	startEntryPoint(search, name, call, place);
	startPackageBin(search, name, place);
}
function followSubject(search, kind, words, call, place) {
	const [program, args] = [require_review.baseProgram(words[0]), words.slice(1)];
	if (kind === "bystander") return takeDataNamedBy(search, call.inputFiles, place, "opened");
	if (kind === "project") {
		const loaded = require_review.loadedByOptions(args);
		for (const word of [...loaded, ...args.filter((arg) => arg.includes("node_modules/"))]) search.name(word, place);
		return takeDataNamedBy(search, loaded, place, "named");
	}
	if (program === "grep") for (const name of args.join(" ").match(/(?<=\|)\w+/g) ?? []) nameWindowsProgram(search, name, place);
	const isPrinter = [
		"cat",
		"head",
		"tail"
	].includes(program);
	const lists = isPrinter ? [] : require_review.valuesOf(args, /^(-[a-z]*f|--(from-)?file)$/i);
	if (/^(g?awk|sed|jq|yq)$/.test(program)) for (const word of lists) startScript(search, word, call, place, { syntax: "other" });
	takeDataNamedBy(search, lists, place, "rules");
	if (call.isConsumed || !isPrinter || call.outputFiles.length === 0) takeDataNamedBy(search, [...require_review.filesReadBy(words), ...call.inputFiles], place, "opened");
}
function followProgram(search, words, call, place) {
	const [word = "", ...args] = words;
	const inline = require_review.inlineShellCode(words);
	if (inline) {
		if (search.isNew("inline", call.occasion, JSON.stringify([inline, place.current]))) search.runShell({
			text: inline.code,
			originAt: call.origin
		}, call.variables, place, inline.args);
		if (!require_compare.isKnown(inline.code) || inline.code.includes("{}")) takeFedCode(search, call, place, "shell");
		for (const arg of inline.args) search.name(arg, place);
		return true;
	}
	return !(call.isFunction && word !== call.words[0] || call.words.slice(0, 2).join(" ") === "command -v") && RUNNERS.get(require_review.baseProgram(word))?.(search, args, call, place) === true;
}
function takeStartUpFile(search, { variables }, place) {
	for (const word of variables.texts("BASH_ENV")) for (const file of filesMeantBy(search, word, place)) if (search.isNew("BASH_ENV", file.path)) search.take(file, place, { syntax: "shell" });
}
const isBuiltIn = ({ words: [program = ""], isFunction, assigned }, { script }) => script !== void 0 && require_review.BUILT_INS.has(program) && !isFunction && assigned.length === 0;
function followCall(search, call, outer) {
	takeStartUpFile(search, call, outer);
	const { words } = call;
	if (isBuiltIn(call, outer)) {
		search.options.onCall?.(call, true, search, outer.chain);
		return followSubject(search, "bystander", words, call, outer);
	}
	const { index, isSure } = require_review.programIn(words);
	const program = words[index] ?? "";
	for (const text of [...call.assigned, ...LOADING_VARIABLES.flatMap((name) => call.variables.texts(name))]) for (const word of require_places.pathWordsIn(text)) search.name(word, outer);
	const moved = movedTo(outer, require_review.valuesOf(words, FOLDER_OPTION));
	const place = moved === outer ? outer : {
		...moved,
		current: require_main.unique([...moved.current, ...outer.current])
	};
	const hasFolder = /[/\\]/.test(program) || !require_compare.isKnown(program);
	const addsArguments = words.slice(0, index).includes("xargs");
	const isOwn = hasFolder && startScript(search, program, call, place, {
		isExecuted: index === 0 || words[index - 1] === "exec",
		args: [...words.slice(index + 1), ...addsArguments ? ANY_ARGUMENTS : []]
	});
	const isPackage = !program.startsWith(".") && call.words.some((word) => /^(npx|bunx|pnpx|uvx|dlx|exec|x|pipx)$/.test(require_review.programName(word))) && call.words[0] !== "exec";
	if (isPackage) takeRunnerSettings(search, words, place);
	if (hasFolder && !isOwn && !isPackage) noteMissing(search, program, place);
	if (!hasFolder && !call.isFunction && program !== "") startByName(search, program.replace(/(?<=.)@.*/s, ""), call, place);
	const kind = isSure && !isOwn && !call.isFunction ? require_review.subjectKind(words.slice(index)) : void 0;
	const inner = kind && require_review.commandInside(words.slice(index));
	search.options.onCall?.(call, kind !== void 0, search, outer.chain);
	if (kind) followSubject(search, kind, words.slice(index), call, outer);
	if (inner) followCall(search, {
		...call,
		words: inner.length === 1 ? [
			"sh",
			"-c",
			...inner
		] : inner,
		feeders: [call]
	}, {
		...outer,
		depth: outer.depth + 1
	});
	if (!kind) takeDataNamedBy(search, call.inputFiles, place, "opened");
	if (!kind) takeDataHandedTo(search, call, place);
	if (search.options.purpose === "task" && COPIES.test(program) && !call.isFunction) return;
	const isPythonTool = words.slice(0, index + 1).some((word) => /^(uvx?|poetry|pipx|pdm|hatch|rye|poe)$/.test(require_review.baseProgram(word)));
	let script;
	for (const [at, word] of words.entries()) {
		const previous = words[at - 1] ?? "";
		if (/^-[a-zA-Z]*m$|^--module$/.test(previous) && (!kind || at === index + 2)) startModule(search, word, call, place);
		if (kind && at >= index) continue;
		if (previous === "-m" && require_review.subjectKind([word]) === "project") return followSubject(search, "project", words.slice(at), call, outer);
		if (isPythonTool && at > index) startEntryPoint(search, word, call, place);
		if (/^[\w.]+:\w+$/.test(word)) startModule(search, word.replace(/:.*/, ""), call, place);
		const isFolder = FOLDER_OPTION.test(previous) || FOLDER_OPTION.test(word.replace(/=.*/s, ""));
		if ((at !== index || !isSure) && !isFolder && word !== script) nameArgument(search, word, call, place);
		if (at === index && !hasFolder) search.name(word, place);
		const from = RUNNERS.has(require_review.baseProgram(word)) ? movedTo(outer, require_review.valuesOf(words.slice(0, at), FOLDER_OPTION)) : place;
		const isDone = followProgram(search, words.slice(at), call, from);
		if (isDone && !isOwn) break;
		const syntax = isDone ? void 0 : require_review.syntaxRunBy(word);
		const started = syntax && runInterpreter(search, syntax, words.slice(at), call, from);
		if (syntax === "shell" && at === index && isSure && !addsArguments) script = started;
	}
}
function nameArgument(search, word, call, place) {
	const hasSpaces = /\s/.test(word);
	const runsText = !place.script || /^(trap|concurrently|parallel|watch|ssh|flock|entr|nodemon)$/.test(require_review.baseProgram(call.words[0]));
	if (hasSpaces && runsText && !call.isFunction && !call.words.some(require_review.syntaxRunBy) && /^[\w./"$]/.test(word)) search.runShell({
		text: word,
		originAt: call.origin
	}, call.variables, {
		...place,
		isGuessed: true
	});
	for (const part of require_main.unique([word, ...hasSpaces && !runsText ? [] : require_places.pathWordsIn(word)])) {
		if (!call.isFunction || require_review.syntaxOfName(part) === "shell") search.name(part, place, !place.script && part.includes("/"));
		takeDataNamedBy(search, [part], place, call.isFunction ? "named" : "given");
	}
}

// src/reach/comments.ts
const READS_ITSELF$1 = /\b(open|read\w*|file)\(\s*(new URL\(\s*)?(__file(__|name)|import\.meta\.\w+|(sys|process)\.argv\[[01]\])\s*(\)|,(?!\s*["']\.))|\(__file__\)(\.resolve\(\))?\.(read|open)|\b(getsource\w*|getcomments|linecache)\b/;
const hasOddCharacter = (text) => text.includes("\0") || text.includes("\uFFFD");
const PYTHON_TOKEN = /#[^\n]*|\\\n[ \t]*[#\n]?|([a-zA-Z]{0,2})("""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?:[^\\"\n]|\\[^])*"|'(?:[^\\'\n]|\\[^])*')|["']/g;
function isCutInsideBraces(literal) {
	const bare = literal.replaceAll("{{", "");
	return bare.lastIndexOf("{") > bare.lastIndexOf("}") || literal.split("{").length !== literal.split("}").length;
}
const namesOtherEncoding = (text) => text.split("\n", 2).some((line) => /coding[:=](?![ \t]*utf-?8(?![\w.-]))/i.test(line));
function pythonDirectives(source) {
	const [first, last] = [source.indexOf("# ///"), source.lastIndexOf("# ///")];
	const metadata = first < 0 ? "" : source.slice(source.lastIndexOf("\n", first) + 1, last);
	return [
		/^#!.*\r?/.exec(source)?.[0] ?? "",
		metadata,
		...source.match(/^#\s*(!|\/\/\/).*/gm) ?? []
	];
}
function pythonCode(source) {
	const text = source.replace(/\r\n?/g, "\n");
	if (namesOtherEncoding(text)) return void 0;
	const literals = [];
	let [code, end] = ["", 0];
	for (const { 0: token, 1: prefix = "", 2: literal, index } of text.matchAll(PYTHON_TOKEN)) {
		code += text.slice(end, index);
		end = index + token.length;
		if (token.startsWith("#")) continue;
		if (literal === void 0 ? !/^\\\n[ \t]*$/.test(token) : /[ft]/i.test(prefix) && isCutInsideBraces(literal)) return void 0;
		literals.push(token);
		code += "\0";
	}
	const lines = (code + text.slice(end)).split("\n").map(withoutEndSpaces);
	return [
		pythonDirectives(source),
		lines.filter(Boolean),
		literals
	];
}
function withoutEndSpaces(line) {
	let end = line.length;
	while (line[end - 1] === " " || line[end - 1] === "	") end--;
	return line.slice(0, end);
}
const DOCUMENTATION_TAG = /@(param|returns?|throws|example|see|link|since|deprecated|description|summary|remarks|todo|author|file(overview)?|module|type(def)?|property|template|callback|default|private|public|internal|async)(?![\w-])/g;
const mayBeDirective = (comment) => /^\/\/\/|^\/[/*]\s*[#!]|(?<!\w)@\w|webpack[A-Z]/.test(comment.replace(DOCUMENTATION_TAG, ""));
const BEFORE_DOUBTFUL_SLASH = /^(\}|<|>+|\+\+|--|yield|await|of)$/;
function isDoubtfulSlash({ value }, [second = "", last = ""]) {
	const followsAssertion = last === "!" && /[\w)\]]$/.test(second) && second !== "return";
	return value.startsWith("/") && (BEFORE_DOUBTFUL_SLASH.test(last) || followsAssertion || value.startsWith("/>"));
}
function javaScriptCode(source) {
	if (/<!--|^[ \t]*-->/m.test(source)) return void 0;
	const kept = [];
	let previous = [];
	const breakLine = () => kept.length > 0 && kept.at(-1) !== "\n" && kept.push("\n");
	for (const token of require_scan_python.js_tokens_default(source)) {
		const { type, value } = token;
		if (type === "Invalid" || "closed" in token && !token.closed) return void 0;
		if (type === "HashbangComment") kept.push(source.slice(0, value.length + 1));
		else if (type.endsWith("Comment") && mayBeDirective(value)) kept.push(value);
		else if (type.endsWith("Comment") || type === "LineTerminatorSequence") {
			if (/[\n\r\u2028\u2029]/.test(value)) breakLine();
		} else if (type !== "WhiteSpace") {
			if (isDoubtfulSlash(token, previous) || previous[1] === "/" && value === ">") return void 0;
			previous = [previous[1] ?? "", value];
			kept.push(value);
		}
	}
	breakLine();
	return kept;
}
function withoutComments(source, syntax) {
	if (hasOddCharacter(source) || READS_ITSELF$1.test(source)) return source;
	return (syntax === "python" ? pythonCode(source) : javaScriptCode(source)) ?? source;
}

// src/reach/pieces.ts
const READS_ITSELF = /\b(sed|awk|grep|tail|head|cat|cut|wc|\w+sum)\b[^\n$]*\$\{?(0|BASH_SOURCE)\b(?![^\s"}]*[/%#])|<\s*"?\$\{?(0|BASH_SOURCE)\b/;
const loosely = (words) => require_upkeep.withoutLintedPaths(require_upkeep.inUsualSpelling(words));
const shellCode = (text, rewrite) => READS_ITSELF.test(text) ? text : require_canonical.canonicalSteps(text, rewrite);
const READINGS = {
	exact: (text) => text,
	shell: (text) => shellCode(text, require_upkeep.inUsualSpelling),
	looseShell: (text) => shellCode(text, loosely),
	python: (text) => withoutComments(text, "python"),
	javascript: (text) => withoutComments(text, "javascript")
};
const digestUnder = require_compare_guard.perStoreAndKey((_, reading) => require_main.memoize((text) => require_review_guard.digest(READINGS[reading](text))));
function readingOf({ uses, isExecuted, file }, text) {
	const use = require_main.only([...uses]);
	if (use === "shell") return use;
	if (use !== "python" && use !== "javascript") return "exact";
	const shebang = require_review.syntaxOfShebang(text);
	return (shebang === void 0 ? !isExecuted : shebang === use) && !/\.[jt]sx$/i.test(file.path) ? use : "exact";
}
var Pieces = class {
	files;
	#files = /* @__PURE__ */ new Map();
	#tasks = /* @__PURE__ */ new Map();
	missing = [];
	gaps = [];
	constructor(files) {
		this.files = files;
	}
	addFile(file, use, { chain = [], isApplication = false, isStarted = false, isExecuted = false, isRead = use === "data" }) {
		const taken = require_main.cached(this.#files, file.path, () => ({
			file,
			uses: /* @__PURE__ */ new Set(),
			chain,
			isApplication,
			isStarted,
			isExecuted,
			isRead
		}));
		taken.isRead ||= isRead;
		taken.uses.add(use);
		if (taken.isApplication && !isApplication) taken.chain = chain;
		taken.isApplication &&= isApplication;
		taken.isStarted ||= isStarted;
		taken.isExecuted ||= isExecuted;
	}
	addTask(file, task, content, line, { chain, isApplication }, looseContent = () => content) {
		const key = require_compare.keyOfPiece({
			path: file.path,
			task
		});
		const attributes = this.files.attributes(file).filter((state) => !state.startsWith("eol="));
		const version = JSON.stringify([content, attributes]);
		this.#tasks.set(key, {
			path: file.path,
			task,
			origin: require_review_guard.fileOrigin(file.target.path, line),
			chain,
			isApplication: isApplication && (this.#tasks.get(key)?.isApplication ?? true),
			isStarted: false,
			version,
			meaning: () => version,
			looseMeaning: () => JSON.stringify([looseContent(), attributes]),
			text: () => ""
		});
	}
	addCommand(file, task, command, line, way) {
		this.addTask(file, task, require_canonical.canonicalSteps(command, require_upkeep.inUsualSpelling), line, way, () => require_canonical.canonicalSteps(command, loosely));
	}
	#pieceOf(taken) {
		const { file, uses, chain, isApplication, isStarted } = taken;
		const isExecuted = taken.isExecuted || !taken.isRead;
		const { path, target } = file;
		const { store, tree } = this.files;
		const text = () => tree.loadedText(target.path);
		const mindsLineEnds = uses.has("shell") || uses.has("data") || isExecuted && text().startsWith("#!");
		const checkout = [isExecuted && target.kind === "file" ? target.entry.kind : "", ...this.files.attributes(file).filter((state) => mindsLineEnds || !state.startsWith("eol="))].join();
		const id = this.files.versionOf(file);
		const reading = () => readingOf(taken, text());
		const meaningUnder = (under) => `${text() === "" ? id : digestUnder(store, under)(text())} ${checkout}`;
		return {
			path,
			chain,
			isApplication,
			isStarted,
			text,
			task: void 0,
			origin: require_review_guard.fileOrigin(target.path),
			version: `${id} ${checkout}`,
			meaning: require_main.lazy(() => meaningUnder(reading())),
			looseMeaning: () => meaningUnder(reading() === "shell" ? "looseShell" : reading())
		};
	}
	code() {
		const files = [...this.#files.values()].map((taken) => this.#pieceOf(taken));
		return {
			pieces: new Map([...files.map((piece) => [require_compare.keyOfPiece(piece), piece]), ...this.#tasks]),
			missing: this.missing,
			gaps: require_main.uniqueBy(this.gaps, require_review_guard.canonical)
		};
	}
};

// src/reach/code-search.ts
const withUnixLineEnds = (text) => /(?<!\r)\n/.test(text) ? text : text.replaceAll("\\\r\n", "\\\n ").replaceAll("\r\n", "\n\n");
const parsedShell = require_compare_guard.perStoreAndKey((store, text) => {
	store.codeSteps.add(text.length / 4);
	return require_compare.parseShell(withUnixLineEnds(text));
});
function allowanceAfter(spent) {
	if (spent <= require_git_guard.LIMITS.commitSteps) return require_git_guard.LIMITS.traceSteps;
	return spent <= 2 * require_git_guard.LIMITS.commitSteps ? 2e4 : 500;
}
const scriptsNamedIn = require_main.memoizeWeakly(({ text }) => require_places.pathWordsIn(text).filter((word) => require_review.syntaxOfName(word) === "shell").map((word) => word.replace(/^[^/]*[$}][^/]*\/|^\//, "")));
const STEPS_IN_A_CALL = 10;
const OWN_NAME = require_compare.unknownValue("0");
var CodeSearch = class {
	files;
	options;
	pieces;
	#seen = /* @__PURE__ */ new Set();
	#entries = new Entries();
	skipped = this.#entries.replaced;
	#walk;
	#waiting = [];
	#entered = /* @__PURE__ */ new Set();
	#spentBefore;
	#stepsAtEnd = 0;
	#allowance;
	#imported = {
		files: 0,
		bytes: 0
	};
	#importsFor = require_main.memoize(() => /* @__PURE__ */ new Map());
	#unread = /* @__PURE__ */ new Set();
	#place;
	#lastScript;
	constructor(files, options) {
		this.files = files;
		this.options = options;
		this.pieces = new Pieces(files);
		this.#spentBefore = files.fetcher.spent;
		this.#allowance = allowanceAfter(this.#spentBefore);
		this.#place = {
			current: [options.root],
			likely: require_main.unique([options.root, ""]),
			script: void 0,
			owner: void 0,
			chain: [],
			isApplication: false,
			depth: 0
		};
		this.#walk = new ShellWalk({
			parse: (text) => {
				this.spend(text.length / 8);
				return parsedShell(files.store, text);
			},
			spend: (steps) => this.spend(steps),
			call: (call, shell) => this.#call(call, shell),
			value: (text, { variables }, isExported) => this.#nameValue(text, this.#placeOf(variables), isExported),
			versionOf: (call) => this.versionOf(call),
			argumentsFor: (body, args, assigned) => this.#argumentsFor(body, args, assigned)
		});
	}
	get start() {
		return this.#place;
	}
	standAt(place, skipped) {
		this.#place = place;
		this.skipped = skipped;
	}
	get #steps() {
		return this.files.fetcher.spent - this.#spentBefore;
	}
	spend(steps) {
		this.files.fetcher.spent += steps;
		if (this.#steps > this.#allowance) throw new require_git_guard.LimitError("traceSteps");
	}
	giveUpOn({ text }) {
		if (!this.#place.isApplication && !this.#place.isGuessed) this.pieces.gaps.push({
			kind: "computed-name",
			text,
			path: this.#place.script?.path
		});
	}
	#placeOf(variables) {
		const folders = variables.texts("PWD");
		this.spend(sizeOf(folders));
		return require_main.cached(this.#placesFrom(this.#place), folders.join("\0"), () => this.#placeIn(folders));
	}
	#placesFrom = require_main.memoizeWeakly(() => /* @__PURE__ */ new Map());
	#placeIn(folders) {
		const { script, likely } = this.#place;
		const near = require_main.unique([...script ? [require_git_guard.folderOf(script.path), require_git_guard.folderOf(script.target.path)] : [], ...likely]);
		const current = folders.flatMap((folder) => require_compare.startsUnknown(folder) && !folder.includes("/") ? near : require_places.pathsMeantBy(folder, {
			current: [],
			likely: near
		}));
		return {
			...this.#place,
			moduleFolders: void 0,
			current: current.length > 0 ? require_main.unique(current) : [this.options.root],
			likely: require_main.unique([...current, ...near])
		};
	}
	versionOf({ words, inputFiles, variables }) {
		const place = this.#placeOf(variables);
		return [...words, ...inputFiles].flatMap((word) => filesMeantBy(this, word, place)).map(this.files.versionOf);
	}
	isNew(...key) {
		const { size } = this.#seen;
		return this.#seen.add(key.join("\0")).size > size;
	}
	#argumentsFor(code, args, setting = []) {
		return this.#entries.argumentsFor(code, args, setting, this.#steps > require_git_guard.LIMITS.traceSteps / 10);
	}
	#nameValue(text, place, isExported) {
		const words = /\s/.test(text) ? [] : require_places.pathWordsIn(text).filter((part) => !require_places.isGlob(part));
		const mayRun = (file) => isExported || require_review.syntaxOfName(file.path) === "shell" || require_review.isInOwnFolder(place.owner ?? "", file.path);
		for (const word of words) {
			const found = filesMeantBy(this, word, place).filter(mayRun);
			if (found.length === 0) continue;
			if (isExported) this.name(word, place);
			else this.#waiting.push(() => found.every(({ path }) => this.#entered.has(path)) || this.name(word, place));
		}
		if (isExported && this.options.purpose === "guard") takeDataNamedBy(this, words, place, "given");
	}
	#at(place, work) {
		const outer = this.#place;
		this.#place = {
			...place,
			depth: place.depth + 1
		};
		this.#lastScript = place.script?.path ?? this.#lastScript;
		try {
			require_review_guard.enforce("nesting", place.depth);
			work();
		} finally {
			this.#place = outer;
		}
	}
	#call(call, shell) {
		const place = this.#placeOf(call.variables);
		this.spend((STEPS_IN_A_CALL + 2 * call.words.length) * sizeOf(place.current) + call.words.length ** 2 / 20);
		const [program, ...args] = call.words;
		if (program === "eval") this.#at(place, () => this.#walk.run({
			text: args.join(" "),
			originAt: call.origin
		}, shell));
		if (program !== "source" && program !== ".") return followCall(this, call, place);
		const [word = ""] = args;
		const found = filesStartedBy(this, word, place);
		if (found.length === 0) this.options.onCall?.(call, true, this, place.chain);
		if (found.length === 0 && isComputedName(word)) this.giveUpOn(call);
		if (!require_compare.isKnown(word)) takeFedCode(this, call, place, "shell");
		for (const file of found) {
			this.pieces.addFile(file, "shell", {
				...place,
				isRead: true
			});
			const source = this.files.source(file);
			this.#lookAhead(file, place, {
				syntax: "shell",
				variables: call.variables
			});
			const isFirst = !shell.sourced.has(file.path);
			const own = (args.length > 1 ? args : shell.args).slice(1);
			const given = source && (isFirst ? own : this.#argumentsFor(source, own));
			if (!source || !given) continue;
			shell.sourced.add(file.path);
			this.#entered.add(file.path);
			const inner = {
				...shell,
				isCertain: shell.isCertain && found.length === 1,
				args: [require_compare.inCheckout(file.path), ...given]
			};
			this.#at(inScript(place, file), () => this.#walk.run(textOfFile(source), inner));
		}
	}
	runShell(code, variables, place, args = ANY_ARGUMENTS, self = OWN_NAME) {
		const shell = newShell(variables.ofProgram(), [self, ...args]);
		this.#at(place, () => {
			this.#walk.run(code, shell);
			this.#walk.runUncalled(code, shell);
		});
	}
	#filesBehind(path, place, withFolders) {
		const { files, options } = this;
		if (require_places.isGlob(path)) return withFolders || !place.script ? files.matching(path) : [];
		return withFolders && path !== "" && path !== options.root && files.isFolder(path) ? files.below(path) : [];
	}
	name(word, place, withFolders = false) {
		for (const path of require_places.pathsMeantBy(word, place).filter(require_compare.isKnown)) for (const file of [...this.files.at(path), ...this.#filesBehind(path, place, withFolders)]) if (file.target.kind === "unseen" ? word.includes("/") : syntaxOfFile(this.files, file)) this.take(file, place);
	}
	#isApplication({ path }, { owner = "", isApplication }, { isImport = false, isSpawned = false }) {
		const { purpose } = this.options;
		if (isApplication || purpose === "guard") return isApplication;
		return purpose === "server" ? isImport || isSpawned : isImport && !require_review.isHelperOf(owner, path);
	}
	take(file, outer, start = {}) {
		const isApplication = this.#isApplication(file, outer, start);
		if (isApplication && isOfJobOrTask(this) && !this.options.followsApplication) return;
		this.spend(start.isImport ? 2 : STEPS_IN_A_CALL);
		require_review_guard.enforce("nesting", outer.chain.length);
		const isInTool = this.options.purpose === "guard" && (outer.isInTool === true || start.isSpawned === true);
		if (start.isImport && start.syntax !== void 0 && start.syntax !== "shell") {
			const [ways, way] = [this.#importsFor(outer.owner), `${start.syntax} ${isApplication} ${isInTool}`];
			if (ways.get(file.path) === way) return;
			ways.set(file.path, way);
		}
		const place = {
			...outer,
			isApplication,
			isInTool,
			owner: start.isImport ? outer.owner : file.path
		};
		if (start.isImport && !this.#mayImport(file, place)) return this.pieces.addFile(file, "other", place);
		this.#read(file, place, start);
	}
	#lookAhead(file, place, start) {
		const { fetcher } = this.files;
		if (file.target.kind !== "file" || fetcher.tree.isLoaded(file.target.path)) return;
		fetcher.lookAheadFrom(file.target.path, () => {
			this.#spentBefore = fetcher.spent - this.#stepsAtEnd;
			this.#goThrough(() => this.#read(file, place, start), () => void 0);
		});
	}
	#read(file, place, start) {
		const { files, pieces } = this;
		const { isApplication, isInTool } = place;
		const source = files.source(file);
		this.#lookAhead(file, place, start);
		const shebang = require_review.syntaxOfShebang(source?.text ?? "");
		const syntax = start.syntax ?? shebang ?? require_review.syntaxOfName(file.path) ?? (start.isExecuted ? "shell" : "other");
		const { isStarted = false, isExecuted = false } = start;
		pieces.addFile(file, syntax, {
			chain: place.chain,
			isApplication,
			isStarted,
			isExecuted,
			isRead: start.syntax !== void 0
		});
		if (!source) return syntax !== "other" && files.content(file) ? this.#takeSiblings(file, place) : void 0;
		const variablesAtStart = () => start.variables ?? Variables.in(place.current[0] ?? "");
		if (syntax === "shell") {
			const mindsRepeats = this.options.purpose === "ci" && start.variables !== void 0;
			return this.#runScript(file, source, place, start.args ?? ANY_ARGUMENTS, variablesAtStart(), mindsRepeats);
		}
		const isTaskFile = syntax === "other" && start.syntax !== void 0;
		if (require_review.isDataName(file.path) && !isTaskFile || !this.isNew(file.path, syntax, isApplication, isInTool, require_git_guard.folderOf(place.owner ?? ""))) return;
		if (start.isImport) this.#imported.bytes += source.text.length;
		this.#waiting.push(() => followSource(this, source, syntax, file, {
			...place,
			depth: 0
		}, variablesAtStart()));
	}
	#runScript(file, source, place, args, variables, mindsRepeats) {
		const way = [
			place.isApplication,
			place.isInTool,
			JSON.stringify(args)
		];
		if (!mindsRepeats && !this.isNew("script", file.path, ...way, variables.keyOfExports())) return;
		this.#entered.add(file.path);
		const given = this.#argumentsFor(source, args, variables.texts("PWD"));
		if (given) this.runShell(textOfFile(source), variables, inScript(place, file), given, require_compare.inCheckout(file.path));
	}
	#mayImport({ path }, place) {
		if (!this.isNew("imported", path)) return !this.#unread.has(path);
		const { files, bytes } = this.#imported;
		this.#imported.files++;
		if (files < require_git_guard.LIMITS.importedFiles && bytes <= require_git_guard.LIMITS.importedBytes) return true;
		const limit = files < require_git_guard.LIMITS.importedFiles ? "importedBytes" : "importedFiles";
		if (this.#unread.add(path).size === 1) this.pieces.gaps.push({
			kind: "limit",
			limit,
			path: place.script?.path ?? path
		});
		return false;
	}
	#takeSiblings(file, outer) {
		const syntax = require_review.syntaxOfName(file.path);
		const place = {
			...inScript(outer, file),
			isApplication: this.#isApplication(file, outer, { isSpawned: true })
		};
		if (syntax === void 0 || syntax === "other" || !this.isNew("siblings", file.path)) return;
		for (const other of this.files.below(require_git_guard.folderOf(file.path))) if (require_review.syntaxOfName(other.path) === syntax && require_review.isInOwnFolder(file.path, other.path)) this.pieces.addFile(other, "other", place);
	}
	#takeNamedScripts() {
		const seen = new Map([...this.pieces.code().pieces.values()].map(({ path, chain }) => [path, chain]));
		for (const [path, before] of seen) {
			const chain = [...before, path];
			if (chain.length > require_git_guard.LIMITS.nesting) continue;
			const bases = {
				current: [this.options.root, require_git_guard.folderOf(path)],
				likely: []
			};
			const scripts = this.files.at(path).flatMap((file) => this.files.source(file) ?? []).flatMap(scriptsNamedIn);
			for (const file of scripts.flatMap((word) => filesMeantBy(this, word, bases))) {
				if (seen.has(file.path) || seen.size > require_git_guard.LIMITS.importedFiles) continue;
				seen.set(file.path, chain);
				this.pieces.addFile(file, "shell", { chain });
			}
		}
	}
	#goThrough(begin, onLimit) {
		require_git_guard.withinLimits(() => {
			begin();
			for (const follow of this.#waiting) follow();
		}, onLimit);
		this.#waiting.length = 0;
		this.#stepsAtEnd = this.#steps;
	}
	finish(begin) {
		this.#goThrough(begin, (limit) => {
			this.pieces.gaps.push({
				kind: "limit",
				limit,
				path: this.#lastScript
			});
			this.#takeNamedScripts();
		});
		return this.pieces.code();
	}
};
const textOfFile = (source) => ({
	text: source.text,
	originAt: (offset) => source.origin(offset, offset)
});

// src/reach/fetcher.ts
const MOST_IN_VAIN = 10;
var Fetcher = class {
	tree;
	#wanted = /* @__PURE__ */ new Set();
	#lookAheads = /* @__PURE__ */ new Map();
	misses = 0;
	spent = 0;
	constructor(tree) {
		this.tree = tree;
	}
	has(path) {
		if (this.tree.loadAtOnce(path)) return true;
		this.#wanted.add(path);
		this.misses++;
		return false;
	}
	lookAheadFrom(path, lookAhead) {
		if (!this.#lookAheads.has(path)) this.#lookAheads.set(path, lookAhead);
	}
	async #fetchWanted() {
		const { spent } = this;
		while (this.#wanted.size > 0) {
			const [paths, lookAheads] = [[...this.#wanted], [...this.#lookAheads.values()]];
			this.#wanted.clear();
			this.#lookAheads.clear();
			await this.tree.load(paths);
			for (const lookAhead of lookAheads) lookAhead();
		}
		this.spent = spent;
	}
	async complete(searches) {
		const results = /* @__PURE__ */ new Map();
		while (results.size < new Set(searches).size) {
			let inVain = 0;
			for (const search of searches.filter((item) => !results.has(item))) {
				const [misses, wanted] = [this.misses, this.#wanted.size];
				const result = search();
				if (this.misses === misses) results.set(search, result);
				else if (this.#wanted.size === wanted && ++inVain > MOST_IN_VAIN) break;
			}
			await this.#fetchWanted();
		}
		return searches.map((search) => results.get(search));
	}
};

// src/reach/trace.ts
const quoted = (word) => `"${word.replace(/["\\`]|\$(?!\{\w+\})/g, "\\$&")}"`;
const readingsOf = (command) => typeof command === "string" ? require_main.unique([command.replace(/(?<=[\w.])\\(?=[\w.])/g, "/"), command]) : [command.map(quoted).join(" ")];
function traceCommand(files, { command, folder, environment, rootVariables, origin }, options) {
	const search = new CodeSearch(files, options);
	const inRoot = rootVariables.map((name) => `${name}=${quoted(require_compare.inCheckout(options.root))}`);
	const assignments = environment.filter(([name]) => /^[a-z_]\w*$/i.test(name)).map(([name, value]) => `${name}=${quoted(value)}`);
	const setUp = `export ${[...inRoot, ...assignments].join(" ")}; ${folder === void 0 ? "" : `cd ${quoted(folder)}; `}`;
	return search.finish(() => {
		for (const text of readingsOf(command)) search.runShell({
			text: setUp + text,
			originAt: () => origin
		}, Variables.in(options.root), search.start, []);
	});
}
async function traceFiles(store, tree, paths) {
	const fetcher = new Fetcher(tree);
	const files = new CodeFiles(store, fetcher);
	const [code = require_compare.NO_CODE] = await fetcher.complete([() => {
		const search = new CodeSearch(files, {
			root: "",
			purpose: "guard"
		});
		return search.finish(() => {
			for (const file of paths.flatMap((path) => files.isFolder(path) ? files.below(path) : files.at(path))) if (syntaxOfFile(files, file)) search.take(file, search.start, { isExecuted: true });
			else search.pieces.addFile(file, "data", {});
		});
	}]);
	return {
		code,
		watches: (path) => files.footprint.watches(path)
	};
}

exports.CodeFiles = CodeFiles;
exports.CodeSearch = CodeSearch;
exports.Fetcher = Fetcher;
exports.RUNNERS = RUNNERS;
exports.Variables = Variables;
exports.followSource = followSource;
exports.parseMakefile = parseMakefile;
exports.traceCommand = traceCommand;
exports.traceFiles = traceFiles;