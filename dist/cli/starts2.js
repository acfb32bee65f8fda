Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_review = require("./review.js");
const require_reach = require("./reach.js");
const require_conditions = require("./conditions.js");
const require_credentials = require("./credentials.js");
const require_expression_parser = require("./expression-parser.js");
const require_git_guard = require("./git-guard.js");
const require_canonical = require("./canonical.js");
const require_harmless_actions = require("./harmless-actions.js");
const require_workflow = require("./workflow.js");
const require_triggers = require("./triggers.js");
const require_labels = require("./labels.js");
const require_trace = require("./trace.js");
const require_places = require("./places.js");
const require_compare_guard = require("./compare-guard.js");

// src/ci/contexts.ts
const layerOf = (context, values) => new Map(values.map(([key, value]) => [`${context}.${key}`.toLowerCase(), value]));
var Contexts = class Contexts {
	layers;
	constructor(layers) {
		this.layers = layers;
	}
	get depth() {
		return this.layers.length;
	}
	get(name) {
		for (const layer of this.layers) {
			const value = layer.get(name);
			if (value !== void 0) return value;
		}
	}
	all() {
		return new Map(this.layers.toReversed().flatMap((layer) => [...layer]));
	}
	under(layer) {
		return layer.size === 0 ? this : new Contexts([layer, ...this.layers]);
	}
	with(context, values) {
		return this.under(layerOf(context, values));
	}
};

// src/ci/checks.ts
const CHECKING_ACTION = /permission|membership|authori[sz]|collaborator|is-(org|team)/i;
const CHECKING_LINE = /^\s*(if|elif|case|test|\[\[?)[\s(].{0,200}?[$.]\{{0,2}\s*[\w.]{0,60}((?<![a-z])actor|association|permission|fork|head.repo|cross.?repo)/i;
const CHECKING_WORD = /permission(?!s")|author_association|collaborator|membership/i;
const STOPS = /\bexit\s+[1-9]\d*|\bsetFailed\b|\bthrow\b/;
function checkOf(text, origin, content) {
	const asksWho = !/bot/i.test(text);
	return {
		condition: {
			kind: "checking-step",
			identity: require_review_guard.digest(content),
			asksWho
		},
		text,
		origin
	};
}
const checksInCode = (code, origin) => code.split("\n").filter((line) => CHECKING_LINE.test(line)).map((line) => checkOf(line.trim(), origin, line.replace(/[\s"'{}]/g, "")));
const checksInStep = require_main.memoizeWeakly((step) => {
	const [uses, inputs] = [step.get("uses"), step.get("with")];
	const action = uses?.text.replace(/@.*/s, "") ?? "";
	if (uses && CHECKING_ACTION.test(action)) {
		const content = require_review_guard.canonical([
			action,
			inputs?.value,
			step.get("if")?.value,
			step.get("continue-on-error")?.value
		]);
		return [checkOf(`uses: ${action}`, uses, content)];
	}
	const code = step.get("run") ?? inputs?.get("script");
	const checks = code ? checksInCode(code.text, code) : [];
	const stop = checks.length > 0 && !step.get("continue-on-error")?.value ? STOPS.exec(code?.text ?? "")?.[0] : void 0;
	if (stop === void 0) return checks;
	const identity = require_review_guard.digest("stops", step.get("if")?.value);
	return [...checks, {
		condition: {
			kind: "checking-step",
			identity,
			asksWho: false
		},
		text: stop,
		origin: step
	}];
});
const checksWho = require_main.memoizeWeakly((job) => CHECKING_WORD.test(job.spelling));

// src/ci/harmless-commands.ts
const PLAIN = require_review.wordSet(`
  echo printf : true false test [ cd pushd popd pwd exit return break continue shift wait sleep read readarray mapfile
  getopts set shopt umask unset date seq expr bc ls stat file tree du df free nproc uname whoami id which type hash
  basename dirname realpath readlink mkdir mktemp touch cat head tail grep egrep fgrep wc diff cmp comm cut paste sort uniq
  pkg-config tr tac nl fold column jq tee base64 sha256sum shasum md5sum`);
const PLAIN_UNLESS = /* @__PURE__ */ new Map([
	["sed", /^(-[a-zA-Z]*[if]|--(in-place|file))|(^|[;{}\d/$]|\/[gipI]+)\s*[ewW](\s|;|$)/],
	["awk", /system|getline|^-[fi]|printf?\b[^;}]*[|>]/],
	["find", /^-(delete|f(print|ls))/],
	["yq", /^(-[a-z]*i|--inplace)/],
	["rg", /^--pre/]
]);
const PLAIN_USES = [
	/^\S+ (--version|version|--help)$/,
	/^git (--no-pager )?(diff|log|show|status|rev-parse|rev-list|ls-files|ls-tree|merge-base|describe|shortlog|blame|grep|cat-file|branch --show-current)( |$)(?!.*--(output|ext-diff|open-files))/s,
	/^git fetch( -[\w=-]+| \d+)*( origin( [^\s-]\S*| -[\w=-]+| \d+)*)?$/,
	/^git config( --(global|local|add))* (user\.(name|email)|safe\.directory) /,
	/^gh (pr|issue|run|release|label|search) (view|list|diff|checks|status|comment|edit|issues|prs)( |$)/,
	/^curl (?!.*( -[a-zA-Z]*[oOKTx]\b| --(output|config|remote-name|proxy)))(?:(?!:\/\/).)*https:\/\/api\.github\.com\/(?!\S*(token|secret|key))(?:(?!:\/\/).)*$/s,
	/^gh api (?!.*(token|secret|key|graphql.*mutation))/is
];
const NAME = String.raw`[\w@][\w@./=<>~^*,[\]+-]*`;
const QUIET_OPTION = String.raw`(?:-[a-zA-Z]|-qq|-yq+|--(?!\S*(?:index|registry|url|link|config|token|git|source))[a-z-]+(?:=[\w.,-]+)?)`;
const packages = (installers) => new RegExp(`^(${installers})( (${NAME}|${QUIET_OPTION}|\\.(\\[\\S*\\])?))*$`);
const SET_UP = [
	packages("(npm|pnpm|yarn|bun) (ci|install|i|add)|yarn$|corepack (enable|prepare|install)"),
	packages("(python -m |uv )?pip install|pipx install|uv (sync|venv|python install|tool install)|poetry install|python -m venv"),
	packages("(apt-get|apt)( -\\w+)* (update|install)|apk add|brew install"),
	packages("rustup (toolchain|component|target|default|update|show)|cargo (fetch|install)|go (mod download|install)"),
	packages("bundle install|gem install|composer install|dotnet restore|playwright install")
];
const isProjectTool = (words) => require_review.subjectKind(words) === "project" && !words.slice(0, 3).some((word) => /^(git|gh|pip)$/.test(require_review.baseProgram(word)));
function isHarmlessCommand(command) {
	const { index, isSure } = require_review.programIn(command);
	if (command[0] === "command" && /^-[vV]$/.test(command[1] ?? "")) return true;
	const words = command.slice(index);
	const [name = "", ...args] = words;
	if (words.length === 0) return command[0] !== "env";
	if (!isSure || !require_compare.isKnown(name) || /^(?!\/(usr\/)?bin\/).*\//.test(name)) return false;
	const program = require_review.baseProgram(name);
	const line = [program, ...args].join(" ");
	if (SET_UP.some((pattern) => pattern.test(line))) return true;
	if (command.slice(0, index).some((word) => /^(sudo|doas)$/.test(word))) return false;
	if (program === "set") return args.length > 0;
	const exception = PLAIN_UNLESS.get(program);
	if (exception) return !args.some((word) => exception.test(word));
	return PLAIN.has(program) || PLAIN_USES.some((pattern) => pattern.test(line)) || isProjectTool(words);
}
const isBasicTool = ([program = ""]) => PLAIN.has(program) || PLAIN_UNLESS.has(program);
const plainOperands = (args) => args.filter((word) => !word.startsWith("-"));
function filesWrittenBy(command) {
	const [name, ...args] = command.slice(require_review.programIn(command).index);
	if (name === "sort") return args.filter((_, index) => args[index - 1] === "-o");
	return name === "tee" ? plainOperands(args) : [];
}
const TAKES_AWAY = /^(rm|shred|unlink|ip6?tables|nft|ufw|chattr) |^chmod (-R )?([ugoa]+-|-[rwx]|0?[0-5]\d\d)| (logout|revoke|--unset(-all)?)( |$)|^git remote (remove|rm|set-url)|^(systemctl|service) .*\b(stop|disable|mask)\b/;
const mayTakeAway = (command) => TAKES_AWAY.test(command.slice(require_review.programIn(command).index).join(" "));

// src/ci/shell-outline.ts
const PASSES_OUTPUT_ON = /* @__PURE__ */ new Set([
	"Script",
	"Statement",
	"CompoundList",
	"If",
	"Elif",
	"Case",
	"CaseItem",
	"For",
	"While",
	"BraceGroup",
	"AndOr"
]);
const DOES_MORE = /::(set-|add-path|save-state|stop-commands)|^printf\s+-v|\$\{\w+:?[=?]|\$\(\([^)]*(=|\+\+|--)/;
function onlyLogs({ command, background }, code) {
	if (background || command.type !== "Command" || !/^(echo|printf)$/.test(command.name?.value ?? "")) return false;
	const text = code.slice(command.pos, command.end);
	const { commands, files } = require_compare.parseCommandLine(text);
	return !DOES_MORE.test(text) && files.every(({ path, isWritten }) => !isWritten || /^\$\{?GITHUB_STEP_SUMMARY\}?$/.test(path)) && commands.every(({ words }) => isHarmlessCommand(words));
}
function logLinesIn(node, code, depth) {
	require_review_guard.enforce("nesting", depth / 4);
	const found = [];
	const children = [];
	if (PASSES_OUTPUT_ON.has(node.type)) require_compare.forEachChild(node, (child) => void children.push(child));
	const logging = new Set(children.filter((child) => child.type === "Statement" && onlyLogs(child, code)));
	for (const child of children) {
		const isCondition = "clause" in node && node.clause === child;
		const filler = logging.size === children.length && child === children[0] ? ":;" : "";
		if (logging.has(child)) found.push([
			child.pos,
			child.end,
			filler
		]);
		else if (!isCondition) found.push(...logLinesIn(child, code, depth + 1));
	}
	return found;
}
const withoutLogLines = require_main.memoizeByCode((code) => {
	const cut = () => {
		const script = require_compare.parseShell(code);
		if (script.errors?.length || /\bexec\s+\d*[>&]/.test(code)) return code;
		return logLinesIn(script, code, 0).reduceRight((text, [start, end, filler]) => {
			const rest = text.slice(end).replace(/^[ \t]*;(?![;&])/, "");
			return text.slice(0, start) + (/^[ \t]*;/.test(rest) ? filler.slice(0, 1) : filler) + rest;
		}, code);
	};
	return require_git_guard.withinLimits(cut, () => code);
});
const LOOKS_FOR_SOMETHING = /^(not )?(! )?(command -v|which|type|(test|\[\[?)( !)? -[defsx]) [^&|]*$/;
const IS_TEST = /^(! )?(test|\[\[?|grep|false|true)( |$)|\| grep /;
const guardsIn = require_main.memoizeByCode((code) => {
	const guards = /* @__PURE__ */ new Map();
	const textOf = ({ pos, end }) => code.slice(pos, end).replace(/["'{}]|;\s*$/g, "").replace(/\s+/g, " ").trim();
	const visit = (node, outer, depth) => {
		require_review_guard.enforce("nesting", depth / 8);
		const under = (inner, tests) => inner && visit(inner, [...outer, ...tests], depth + 1);
		if (node.type === "Command") {
			const text = code.slice(node.pos, node.end);
			guards.set(text, outer.filter((test) => !LOOKS_FOR_SOMETHING.test(test) && (guards.get(text)?.includes(test) ?? true)));
		}
		if (node.type === "If") {
			const failed = [];
			for (const { clause, then } of [node, ...node.elif]) {
				under(clause, failed);
				under(then, [...failed, textOf(clause)]);
				failed.push(`not ${textOf(clause)}`);
			}
			under(node.else, failed);
		} else if (node.type === "Case") for (const { pattern, body } of node.items) under(body, [`case ${textOf(node.word)} in ${pattern.map(textOf).join("|")}`]);
		else if (node.type === "AndOr") {
			const tests = [];
			for (const [index, step] of node.commands.entries()) {
				under(step, tests);
				if (IS_TEST.test(textOf(step))) tests.push(`${node.operators[index] === "||" ? "not " : ""}${textOf(step)}`);
			}
		} else require_compare.forEachChild(node, (child) => under(child, []));
	};
	require_git_guard.withinLimits(() => visit(require_compare.parseShell(code), [], 0), () => void 0);
	return guards;
});

// src/ci/sources.ts
const isStep = (node) => typeof node.key === "number";
function sourceOf(owner, [context, id]) {
	const job = isStep(owner) ? owner.parent?.parent ?? owner : owner;
	const isNamed = ({ name }) => name.toLowerCase() === id;
	switch (context) {
		case "steps": return job.get("steps")?.items.find((step) => id !== void 0 && step.get("id")?.text.toLowerCase() === id);
		case "needs": return job.parent?.members.find(isNamed);
		case "env": return [
			owner,
			job,
			job.parent?.parent
		].flatMap((scope) => scope?.get("env")?.members ?? []).find(isNamed);
		default: return;
	}
}
const asShell = (code) => code.replace(require_expression_parser.PLACEHOLDERS, (_, content) => `\${E${require_review_guard.digest(content.trim())}}`);
const runsInShell = (step) => /^(bash|sh|)$/.test(step.get("shell")?.text ?? "");
const codeOf = require_main.memoizeWeakly((run) => withoutLogLines(asShell(run.text)));
const stepsOf = require_main.memoizeByCode((code) => require_canonical.canonicalSteps(code));
function essenceOf(node) {
	const { parent } = node;
	const isOfStep = parent !== void 0 && isStep(parent) && parent.field === "steps";
	if (isOfStep && node.key === "uses") return require_harmless_actions.actionNameOf(node.text);
	if (isOfStep && node.key === "run" && runsInShell(parent)) return stepsOf(codeOf(node));
	if (!node.isObject) return Array.isArray(node.value) ? node.items.map(essenceOf) : node.value;
	const hasTitle = isStep(node) ? node.field === "steps" : parent?.key === "jobs";
	const members = node.members.filter(({ name }) => !hasTitle || !/^(name|timeout-minutes)$/.test(name));
	return Object.fromEntries(members.map((member) => [member.name, essenceOf(member)]));
}
const versionOf$1 = require_main.memoizeWeakly((node) => require_review_guard.digest(require_review_guard.canonical(essenceOf(node))));
function pathsIn(node) {
	const expressions = node.key === "if" && !node.text.includes("${{") ? [require_expression_parser.parseExpression(node.spelling)] : require_expression_parser.placeholdersIn(node.text).map((it) => it.expression);
	return expressions.every((expression) => expression !== void 0) ? expressions.flatMap(require_expression_parser.referencesIn) : void 0;
}
const sourcesIn = (owner, nodes) => nodes.flatMap((node) => pathsIn(node) ?? []).flatMap((path) => sourceOf(owner, path) ?? []);
const isVariable = (source) => source.parent?.key === "env";
const conditionSourcesOf = require_main.memoizeWeakly((source) => sourcesIn(source, source.get("if")?.descendants() ?? []));
const isResult = ([context, , field]) => context === "needs" && field === "result";
const outputsInConditionOf = (job) => (job.get("if")?.descendants() ?? []).flatMap((node) => pathsIn(node) ?? []).flatMap((path) => isResult(path) ? [] : sourceOf(job, path) ?? []);
const valueSourcesOf = require_main.memoizeWeakly((source) => {
	if (isVariable(source)) return sourcesIn(source.parent?.parent ?? source, [source]);
	const job = isStep(source) ? source.parent?.parent : source;
	const words = new Set(wordsOf(source).join(" ").match(/\w+/g));
	const inherited = [job, job?.parent?.parent].flatMap((scope) => scope?.get("env")?.members ?? []);
	const nodes = source.descendants().filter((node) => node !== source.get("if"));
	return [...sourcesIn(source, nodes), ...inherited.filter(({ name }) => words.has(name))];
});
const MOST_SOURCES = 50;
function closureOf(source, next) {
	const sources = /* @__PURE__ */ new Set([source]);
	for (const each of sources) if (sources.size <= MOST_SOURCES) for (const found of next(each)) sources.add(found);
	return [...sources];
}
const IMPERSONAL_VALUE = /^github\.event\.(pull_request\.(draft|title|body|changed_files|additions|deletions|commits|state|number)|issue\.(title|body|state|number|pull_request(\.url)?)|(comment|review)\.body|head_commit\.message|workflow_run\.conclusion)$|^(runner|matrix)\./;
const isImpersonalValue = (path) => IMPERSONAL_VALUE.test(path.join("."));
const PERSONAL_WORD = /actor|author|login|user|sender|owner|member|team|permission|collaborator|association|label|assignee|fork|cross.?repo|head.{0,3}repo|reviews|reviewdecision|approv|merged|committer|e-?mail|%[ac][en]|%G|shortlog|blame|event_path|tojson|allow|trust|(?<![\w)\]}])\\?\.[a-z]+\/|\/orgs\//i;
const USUAL_TASK = /^(npm|pnpm|yarn|bun)( run)? (build|lint|test|typecheck|format)\b/;
const RUNS_OTHER_CODE = /^(make|just|task|npm|pnpm|yarn|docker|curl|wget|env|printenv)$/;
function mayLookUpPerson(words) {
	if (isHarmlessCommand(words) || USUAL_TASK.test(words.join(" "))) return false;
	const { index } = require_review.programIn(words);
	const program = words[index] ?? "env";
	return words.slice(0, index).some((word) => /^(npx|uvx?|pipx|bunx|pnpm|poetry)$/.test(word)) || /[/$`]/.test(program) || require_review.runsCode(program) || RUNS_OTHER_CODE.test(require_review.baseProgram(program));
}
function runsOnlyTools(run) {
	const line = require_git_guard.withinLimits(() => require_compare.parseCommandLine(codeOf(run)), () => void 0);
	return line?.valid === true && !line.commands.some(({ words }) => mayLookUpPerson(words));
}
function isImpersonalStep(step) {
	const [run, uses, inputs] = [
		step.get("run"),
		step.get("uses"),
		step.get("with")
	];
	if (run) return runsInShell(step) && runsOnlyTools(run);
	const command = inputs?.get("command");
	return require_harmless_actions.inputsThatCount(require_harmless_actions.actionNameOf(uses?.text ?? ""), []).isKnown && (!command || runsOnlyTools(command));
}
function wordsOf(node) {
	if (/^(name|uses|permissions)$/.test(node.name)) return [];
	if (node.key !== "run") return [node.text, ...node.children.flatMap(wordsOf)];
	const kept = require_expression_parser.placeholdersIn(node.text).filter(({ text }) => codeOf(node).includes(asShell(text)));
	return [codeOf(node).replace(/^\s*#.*/gm, ""), ...kept.map(({ text }) => text)];
}
const isImpersonal = require_main.memoizeWeakly((source) => {
	const steps = isStep(source) ? [source] : source.get("steps")?.items;
	if (!isVariable(source) && !steps?.every(isImpersonalStep)) return false;
	return !wordsOf(source).some((text) => PERSONAL_WORD.test(text));
});
const isWork = (source, facts) => facts.startsAgent(source) && checksInStep(source).length === 0;
const versionOfFile = require_main.memoizeWeakly(({ path, text }) => require_review_guard.digest(require_review.syntaxOfName(path) === "shell" ? stepsOf(withoutLogLines(text)) : text));
function versionOfCode(source, facts) {
	const starting = (source.get("steps")?.items ?? [source]).filter((part) => !isWork(part, facts)).flatMap((part) => part.descendants()).filter(({ key, text }) => /^(run|uses|script|command)$/.test(String(key)) && text !== "");
	return require_review_guard.digest(require_main.unique(starting.flatMap(facts.codeBehind)).map(versionOfFile));
}
const rootOf = (node) => node.parent ? rootOf(node.parent) : node;
const wholeFileOf = (node) => ({
	version: versionOf$1(rootOf(node)),
	isImpersonal: false
});
function describe(source, facts) {
	const inputsOf = (each) => isWork(each, facts) ? [] : valueSourcesOf(each);
	const isCheck = (each) => !isWork(each, facts) && !isImpersonal(each);
	const all = closureOf(source, (each) => [...inputsOf(each), ...conditionSourcesOf(each)]);
	if (all.length > MOST_SOURCES) return wholeFileOf(source);
	const checks = all.map((each) => closureOf(each, inputsOf)).filter((inputs) => inputs.some(isCheck));
	const counted = require_main.unique(checks.flat()).map((each) => [versionOf$1(each), versionOfCode(each, facts)]);
	const conditions = all.flatMap((each) => each.get("if")?.spelling ?? []);
	const readsPerson = (each) => (each.get("if")?.descendants() ?? []).flatMap((node) => pathsIn(node) ?? [[]]).some((path) => !isImpersonalValue(path) && !sourceOf(each, path));
	return {
		version: require_review_guard.digest(counted, conditions),
		isImpersonal: counted.length === 0 && !all.some(readsPerson)
	};
}
function describeValue(owner, path, facts) {
	if (!path) return wholeFileOf(owner);
	const source = sourceOf(owner, path);
	if (!source) return {
		version: void 0,
		isImpersonal: isImpersonalValue(path)
	};
	const [context] = path;
	if (context === "env") return {
		version: require_review_guard.digest(versionOf$1(source), describe(source, facts)),
		isImpersonal: false
	};
	if (!isResult(path)) return describe(source, facts);
	const awaited = require_workflow.withNeeds(source).map((job) => checksWho(job) ? describe(job, facts) : [job.get("if")?.value, outputsInConditionOf(job).map((each) => describe(each, facts))]);
	return {
		version: require_review_guard.digest(awaited),
		isImpersonal: false
	};
}

// src/ci/exposure.ts
const conditionsIn = require_main.memoizeWeakly((facts) => require_main.memoizeWeakly((owner) => {
	const origin = owner.get("if");
	if (!origin) return [];
	return [{
		condition: require_conditions.parseCondition(origin.spelling, (path) => describeValue(owner, path, facts)),
		text: origin.spelling.trim(),
		origin
	}];
}));
function environmentOf(job) {
	const origin = job.get("environment");
	if (!origin) return [];
	const name = require_credentials.environmentName(origin);
	const dependsOnWho = require_expression_parser.placeholdersIn(name).some(({ expression }) => expression && require_conditions.asksWho(expression));
	const text = `environment: ${name}`;
	return [{
		condition: {
			kind: "environment",
			identity: name,
			asksWho: dependsOnWho
		},
		text,
		origin
	}];
}
const stopsAfterFailure = require_main.memoizeWeakly((job) => !require_conditions.runsAfterFailure(job.get("if")?.spelling ?? ""));
function exposureOf(job, caller, facts) {
	const workflow = job.parent?.parent ?? job;
	const [, ...awaited] = require_workflow.withNeeds(job, stopsAfterFailure);
	const written = [job, ...awaited].flatMap((owner) => [...conditionsIn(facts)(owner), ...environmentOf(owner)]);
	const awaitedChecks = awaited.filter(checksWho).map(({ name }) => ({
		condition: {
			kind: "awaited-job",
			identity: name,
			asksWho: true
		},
		text: `needs: ${name}`,
		origin: job.get("needs") ?? job
	}));
	const triggers = caller?.triggers ?? require_triggers.triggersOf(workflow);
	return {
		triggers,
		conditions: [
			...caller?.conditions ?? [],
			...written,
			...awaitedChecks
		],
		permissions: job.get("permissions") ?? workflow.get("permissions") ?? caller?.permissions,
		credentials: [...caller?.credentials ?? [], ...require_credentials.credentialsOf(job, triggers)],
		preparations: []
	};
}
const requiring = (exposure, more) => more.length > 0 ? {
	...exposure,
	conditions: [...exposure.conditions, ...more]
} : exposure;
function checksInScripts(step, facts) {
	const run = step.get("run");
	if (!run || !/\.(ba)?sh\b/.test(run.text)) return [];
	return facts.codeBehind(run).flatMap(({ text }) => checksInCode(text, run));
}
const afterChecksOf = (step, exposure, facts) => requiring(exposure, [...checksInStep(step), ...checksInScripts(step, facts)]);
const withStep = (exposure, step, facts) => requiring(exposure, conditionsIn(facts)(step));

// src/ci/expressions.ts
const nameOf = (path) => path.join(".").replace(/^github\.event\.(?=inputs\b)/, "");
function nearestValue(name, contexts) {
	const [context = "", owner = ""] = name.split(".");
	return contexts.get(name) ?? contexts.get(`${context}.${owner}`) ?? contexts.get(`${context}.*`);
}
const versionOf = require_main.memoizeWeakly((contexts) => require_review_guard.digest([...contexts.all()]));
const namesSecret = (path) => path[0] === "secrets" || /token|secret|password|key$/.test(path.at(-1) ?? "");
function evaluatorOf(source) {
	const expression = require_expression_parser.parseExpression(source);
	if (!expression) return (contexts) => require_labels.withLabel(require_compare.unknownValue(source.trim(), versionOf(contexts)), source.trim(), true);
	if (expression.kind === "literal") return () => expression.text;
	const references = require_expression_parser.referencesIn(expression);
	const names = references.map(nameOf);
	const unknowns = /* @__PURE__ */ new Map();
	return (contexts) => {
		const known = expression.kind === "reference" ? contexts.get(names[0] ?? "") : void 0;
		if (known !== void 0) return known;
		const inputs = names.map((name) => nearestValue(name, contexts));
		return require_main.cached(unknowns, JSON.stringify(inputs), () => {
			const isSecret = references.some(namesSecret) || inputs.some((input) => input !== void 0 && require_labels.holdsSecret(input));
			return require_labels.withLabel(require_compare.unknownValue(expression, inputs), require_expression_parser.spellingOf(expression), isSecret);
		});
	};
}
const partsOf = require_main.memoizeWeakly(({ value, spelling }) => {
	const parts = [];
	if (value === null) return parts;
	let start = 0;
	for (const { 0: whole, 1: source = "", 2: end, index } of spelling.matchAll(require_expression_parser.PLACEHOLDERS)) {
		if (!end) break;
		parts.push(spelling.slice(start, index), evaluatorOf(source));
		start = index + whole.length;
	}
	return [...parts, spelling.slice(start)];
});
function substitute(node, contexts) {
	let text = "";
	for (const part of node ? partsOf(node) : []) text += typeof part === "string" ? part : part(contexts);
	return text;
}
const valuesIn = (block, contexts) => block?.members.map((member) => [member.name, substitute(member, contexts)]) ?? [];
const MOST_COMBINATIONS = 32;
function combinationsOf(job) {
	const matrix = job.get("strategy")?.get("matrix");
	const flattened = (name, node) => node.isObject ? node.members.flatMap((inner) => flattened(`${name}.${inner.name}`, inner)) : [[name, node.spelling]];
	const axes = matrix?.members.filter(({ name }) => name !== "include" && name !== "exclude") ?? [];
	const extras = matrix?.get("include")?.items.map((entry) => entry.members.flatMap((node) => flattened(node.name, node))) ?? [];
	const count = axes.reduce((product, { items }) => product * items.length, 1 + extras.length);
	if (!matrix?.isObject || matrix.spelling.includes("${{") || count > MOST_COMBINATIONS) return [];
	const plain = axes.reduce((heads, axis) => heads.flatMap((head) => axis.items.map((item) => [...head, ...flattened(axis.name, item)])), [[]]);
	const extended = extras.flatMap((extra) => plain.map((combination) => [...combination, ...extra]));
	return [...axes.length > 0 ? plain : [], ...extended];
}

// src/reach/ci/environment.ts
const [ENVIRONMENT_FILE, OUTPUT_FILE] = ["/runner/environment", "/runner/output"];
var StepEnvironment = class StepEnvironment {
	values;
	folder;
	constructor(values, folder = "") {
		this.values = values;
		this.folder = folder;
	}
	in(folder) {
		return folder === this.folder ? this : new StepEnvironment(this.values, folder);
	}
	texts = require_main.lazy(() => [...this.values.values()].flat().join("\n"));
	keyAbout(names) {
		const values = [...this.values].filter(([name]) => names.has(name) || names.has("*"));
		return JSON.stringify([
			this.folder,
			names.size,
			values
		]);
	}
	variables = require_main.lazy(() => {
		const variables = require_trace.Variables.in("", [
			["GITHUB_WORKSPACE", require_compare.CHECKOUT],
			["GITHUB_ENV", ENVIRONMENT_FILE],
			["GITHUB_OUTPUT", OUTPUT_FILE]
		]);
		for (const [name, values] of this.values) variables.setForPrograms(name, values);
		if (this.folder !== "") variables.enter([this.folder]);
		return variables;
	});
};
var JobEnvironment = class JobEnvironment {
	outer;
	#own = /* @__PURE__ */ new Map();
	#outputs = /* @__PURE__ */ new Map();
	#delimiter;
	#layer;
	#now;
	constructor(outer) {
		this.outer = outer;
	}
	get #job() {
		return this.outer ? this.outer.#job : this;
	}
	#set(name, values) {
		this.#own.set(name, values);
		this.#layer = this.#now = void 0;
	}
	set(values) {
		for (const [name, value] of values) this.#set(name, [value]);
	}
	forStep(values) {
		const environment = new JobEnvironment(this);
		environment.set(values);
		return environment;
	}
	seenBy(contexts) {
		this.#layer ??= layerOf("env", asOneValueEach(this.#own));
		return (this.outer?.seenBy(contexts) ?? contexts).under(this.#layer);
	}
	outputs() {
		return asOneValueEach(this.#outputs);
	}
	now() {
		const outer = this.outer?.now();
		if (outer && this.#own.size === 0) return outer;
		if (!this.#now || this.#now.outer !== outer) this.#now = {
			outer,
			step: new StepEnvironment(new Map([...outer?.values ?? [], ...this.#own]))
		};
		return this.#now.step;
	}
	note(call, search) {
		const targets = [...call.outputFiles, ...call.words[0] === "tee" ? call.words : []];
		const ofOutputs = targets.includes(OUTPUT_FILE) ? this.#outputs : void 0;
		const table = targets.includes(ENVIRONMENT_FILE) ? this.#job.#own : ofOutputs;
		if (!table) return;
		const add = (name, value) => {
			const values = require_main.unique([...table.get(name) ?? [], value]);
			if (table === this.#outputs) table.set(name, values);
			else this.#job.#set(name, values);
		};
		const source = call.words[0] === "tee" ? call.feeders.at(-1) ?? call : call;
		const printed = source.words[0] === "echo" ? [source.words.slice(1).join(" ")] : source.inputTexts;
		for (const line of printed.length > 0 ? printed.flatMap((text) => text.trim().split("\n")) : [""]) {
			const [, name, mark, value = ""] = /^([\w-]+)(=|<<)(.*)/s.exec(line) ?? [];
			if (this.#delimiter !== void 0) this.#delimiter = line === this.#delimiter ? void 0 : this.#delimiter;
			else if (name === void 0) for (const known of table.keys()) add(known, require_compare.unknownValue(source.words, search.versionOf(source)));
			else add(name, mark === "=" ? value : require_compare.unknownValue(name, this.#delimiter = value));
		}
	}
};
const asOneValueEach = (table) => [...table].map(([name, values]) => [name, require_main.only(values) ?? require_compare.unknownValue(values)]);

// src/reach/ci/job-log.ts
var JobLog = class {
	#entries = [];
	add(entry) {
		this.#entries.push(require_main.lazy(entry));
	}
	soFar() {
		const { length } = this.#entries;
		return () => this.#entries.slice(0, length).flatMap((entry) => entry());
	}
};

// src/ci/pasted-text.ts
const OUTSIDERS_TEXT = /^github\.(head_ref|event\..*\.(title|body|message|email|page_name|display_title|head_branch|head\.(ref|label)|(author|committer)\.name))$/;
const pastedTextIn = (code) => require_expression_parser.placeholdersIn(code).filter(({ expression }) => expression && require_expression_parser.referencesIn(expression).some((path) => OUTSIDERS_TEXT.test(path.join(".")))).map(({ text }) => text);

// src/reach/ci/leftovers.ts
const LOG = /^(\d+|-|\/dev\/(null|std(out|err))|\$GITHUB_STEP_SUMMARY)$/;
const TEMPORARY = /^(\/tmp|\$RUNNER_TEMP|\$\{\{ runner\.temp \}\})(\/|$)/;
const NOTES = /\.(txt|md|log|diff|patch)$/;
const DATA = /\.(csv|out|sarif|json)$/;
const MAY_BE_LOADED = /(^|\/)\.[\w.]|^(~|\$HOME|\/etc)|config|credential|token|secret|package|requirements|cmakelists|settings|\/bin\/|\.(\w*sh|py|[cm]?js|env)$/i;
function isScratch(path) {
	const name = require_labels.readable(path).replace(/^\$GITHUB_WORKSPACE\//, "");
	const isInCheckout = !/^[/\u2026$]/.test(name);
	return !MAY_BE_LOADED.test(name) && (TEMPORARY.test(name) || NOTES.test(name) || isInCheckout && DATA.test(name));
}
const GIVES_TEMPORARY = /^(\$\(mktemp\b|(\$\(find "?)?\$\{?RUNNER_TEMP\}?\/)/;
const scratchTestFor = require_main.memoizeByCode((code) => {
	const assigned = require_main.groupBy(code.matchAll(/\b(\w{1,80})="?(?=(.{0,40}))/g), ([, name = ""]) => name);
	const isTemporary = (name, depth = 0) => assigned.get(name)?.every(([, , value = ""]) => {
		const copied = /^\$\{?(\w+)\}?"?\s*$/.exec(value)?.[1];
		return GIVES_TEMPORARY.test(value) || copied !== void 0 && depth === 0 && isTemporary(copied, 1);
	}) ?? false;
	const unset = new Set([...assigned.keys()].map((name) => require_compare.unquoted(require_compare.unknownValue(name))));
	const namesTemporary = (text) => [...text.matchAll(/\$\{?(\w+)/g)].some(([, name = ""]) => isTemporary(name));
	const afterGroups = code.match(/(\}|done|fi) *>>? *\S+/g)?.join(" ") ?? "";
	return (path, { text, words }) => {
		if (require_labels.readable(path) !== "\u2026") return isScratch(path);
		const target = words.includes(path) ? text : />.*/s.exec(text)?.[0] ?? afterGroups;
		return unset.has(require_compare.unquoted(path)) || namesTemporary(target);
	};
});
const TOOL_FOLDER = /^(\$PATH$|(\$HOME|~|\/usr|\/opt|\/home\/\w+|\/root)(\/[\w.-]+)*\/s?bin\/?$|\/s?bin$)/;
const listsToolFolders = (text) => require_labels.readable(text).split(":").every((folder) => TOOL_FOLDER.test(folder) && !/\.\.|\/work\//.test(folder));
function setsNamedVariable({ words, inputTexts }) {
	const [program, line = ""] = words;
	if (program === "cat") return words.length === 1 && inputTexts.length > 0;
	return program === "echo" && (/^\w+(=|<<)/.test(line) || !line.includes("="));
}
function mayPrintSecret(call) {
	return [call, ...call.feeders].filter(({ words }) => !/^(gh|curl)$/.test(words[0] ?? "")).some(({ words, inputTexts, text, variables }) => {
		const named = [...(words[0] === "cat" && !text.startsWith("cat") ? "" : text).matchAll(/\$\{?(\w+)/g)].flatMap(([, name = ""]) => variables.texts(name));
		return [
			...words,
			...inputTexts,
			...named
		].some(require_labels.holdsSecret);
	});
}
function isHarmlessWrite(call, path, isScratchFile) {
	const source = call.words[0] === "tee" ? call.feeders.at(-1) ?? call : call;
	if (LOG.test(require_labels.readable(path)) || path === OUTPUT_FILE) return true;
	if (path === ENVIRONMENT_FILE) return setsNamedVariable(source);
	if (require_labels.readable(path) === "$GITHUB_PATH") return source.words[0] === "echo" && listsToolFolders(source.words.slice(1).join(" "));
	return isScratchFile && !mayPrintSecret(call);
}
const OF_THE_WALK = /^(PWD|GITHUB_(WORKSPACE|ENV|OUTPUT|ACTION_PATH))$/;
const HARMLESS_VARIABLE = /^(CI|TERM|TZ|LANG|LC_\w+|DEBIAN_FRONTEND|RUST_(LOG|BACKTRACE)|PYTHON(UNBUFFERED|DONTWRITEBYTECODE|IOENCODING)|CARGO_INCREMENTAL|GIT_(AUTHOR|COMMITTER)_\w+|(PR|ISSUE|RUN|COMMENT)(_(ID|URL))?)$|(^|_)(COLOR|LOG_LEVEL|VERBOSE|DEBUG|TELEMETRY|VERSION|TIMEOUT|RETRIES|ATTEMPTS|MAX|LIMIT|COUNT|NUM(BER)?|RUNS|DIAGNOSTICS|PROMPT|MODEL|EFFORT|TITLE|BODY|MESSAGE|MSG|SHA|BRANCH|(BASE|HEAD)_REF|RUN_(ID|URL))(_|$)|(^|_)(AGENT(_NAME)?|FLAGS|ARGS|TOOLS)$/i;
const RESTRICTING_VARIABLE = /READ_?ONLY|DRY_?RUN|PROXY|SANDBOX|DISABLE|RESTRICT|DENY|BLOCK|ALLOWED/i;
const OF_ACCESS = /^ACTIONS_|SSL|TLS|TOKEN(?!S)|SECRET|KEY|PASSW|CREDENTIAL|CONFIG|PROFILE|ROLE|AUTH(?!OR_)/i;
const testOfVariable = require_main.memoizeRecent((name) => {
	if (OF_THE_WALK.test(name)) return () => false;
	const unset = require_compare.unquoted(require_compare.unknownValue(name));
	const isOfAccess = OF_ACCESS.test(name);
	const hasHarmlessName = HARMLESS_VARIABLE.test(name);
	const mayNameNotes = /_(FILE|PATH|LOG)$/.test(name);
	const mayMoveCache = /^(XDG_(DATA|CACHE|STATE)_HOME|TMPDIR)$/.test(name);
	const isHarmless = (value) => {
		if (name === "PATH") return listsToolFolders(value);
		const namesNotes = mayNameNotes && NOTES.test(value) && isScratch(value);
		return hasHarmlessName || namesNotes || mayMoveCache && TEMPORARY.test(require_labels.readable(value));
	};
	const isUnset = (value) => value.length === unset.length && require_compare.unquoted(value) === unset;
	return (value) => value !== "" && !isUnset(value) && (isOfAccess || require_labels.holdsSecret(value) || !isHarmless(value));
});
function variablesThatCount(variables) {
	const settings = [];
	for (const name of variables.names()) for (const value of variables.texts(name).filter(testOfVariable(name))) settings.push({
		kind: "variable",
		name,
		value,
		mayRestrict: RESTRICTING_VARIABLE.test(name)
	});
	return settings;
}
const STEERS_PROGRAMS = /^(GIT_|LD_|PIP_|UV_|NPM_CONFIG_|YARN_|CARGO_REGISTR|GOPROXY|NODE_(OPTIONS|PATH)$|PYTHON(PATH|STARTUP)$|PATH$|(GH_)?PAGER$)/i;
const steersPrograms = ({ name }) => STEERS_PROGRAMS.test(name);

// src/reach/ci/started-code.ts
const isNamedBy = (word, { path }) => require_git_guard.baseName(require_git_guard.normalPath(word)) === require_git_guard.baseName(path);
function fitsPattern(word, { path }) {
	const isLiteral = (name) => require_compare.isKnown(name) && !require_places.isGlob(name);
	const [name, folder] = [require_git_guard.baseName(word), require_git_guard.baseName(require_git_guard.folderOf(require_git_guard.normalPath(word)))];
	const ending = /\.\w+$/.exec(name)?.[0];
	const hasFolder = folder !== "" && isLiteral(folder);
	if (isLiteral(word) || !hasFolder && ending === void 0) return false;
	return (isLiteral(name) ? require_git_guard.baseName(path) === name : path.endsWith(ending ?? "")) && (!hasFolder || require_git_guard.baseName(require_git_guard.folderOf(path)) === folder);
}
const isShell = ({ path, text }) => (require_review.syntaxOfShebang(text()) ?? require_review.syntaxOfName(path) ?? "shell") === "shell" && text() !== "";
function isFollowed(command, pieces, leadsToStart) {
	const { index } = require_review.programIn(command);
	if (command.slice(0, index).some((word) => /^(sudo|doas)$|=/.test(word))) return false;
	const words = command.slice(index);
	const [program = "", ...args] = words;
	const inline = require_review.inlineShellCode(words);
	if (inline) return !inline.code.split(/[;|&\n]/).some((part) => !require_compare.isKnown(part.trim().split(" ")[0] ?? ""));
	const operands = require_review.operandsOf(args, /^(-[Cfo]|--prefix)$/);
	if (require_trace.RUNNERS.has(require_review.baseProgram(program))) {
		const tasks = operands.filter((word) => word !== "run");
		const isTask = (word) => pieces.some(({ task }) => task === word);
		return leadsToStart ? tasks.some(isTask) : tasks.length > 0 && tasks.every(isTask);
	}
	const script = require_review.SHELLS.has(require_review.baseProgram(program)) ? operands[0] : /\/.*/.test(program) ? program : void 0;
	return script !== void 0 && pieces.some((piece) => piece.task === void 0 && isNamedBy(script, piece) && isShell(piece));
}

// src/reach/ci/preparations.ts
const IS_PROSE = /\.(mdx?|txt|rst|log)$/i;
function filesNamedBy(call, search) {
	return [call, ...call.feeders].flatMap(({ words, inputFiles }) => [...words, ...inputFiles]).map((word) => word.replace(/^(--?[\w-]+=)?(fileb?:\/\/|@)?/, "")).filter((word) => !IS_PROSE.test(word)).flatMap((word) => {
		const version = JSON.stringify(search.versionOf({
			...call,
			words: [word],
			inputFiles: []
		}));
		return version === "[]" ? [] : [[word, version]];
	});
}
const setting = (kind, name, value, restricts = false, origin) => ({
	kind,
	name,
	value,
	mayRestrict: restricts,
	origin
});
function preparation(parts, place) {
	const conditions = place?.exposure.conditions ?? [];
	const step = place?.step ?? "";
	return {
		identity: parts.text,
		step,
		conditions,
		settings: [],
		guards: [],
		mayGive: true,
		mayRestrict: false,
		...parts
	};
}
function onlyTidies([program = "", ...args], isScratchFile) {
	const operands = plainOperands(args);
	if (program === "chmod") return /^[ugoa]*\+[rwxX]+$/.test(operands[0] ?? "") || operands.slice(1).every(isScratchFile);
	if (program === "trap") return /^rm [^;&|`(]*$/.test(args[0] ?? "");
	if (program === "sed" && args[0] === "-i") return isHarmlessCommand([program, ...args.slice(1)]) && require_review.filesReadBy([program, ...args]).every(isScratchFile);
	return program === "chown" || /^(cp|mv|rm|rmdir|truncate)$/.test(program) && operands.every(isScratchFile);
}
function onlyTakesAway({ call: { words } }) {
	if (words[0] === "rm") return plainOperands(words.slice(1)).every((path) => /^(~|\$HOME)\/./.test(require_labels.readable(path)));
	return /^(gh auth|docker|az|npm) logout( |$)/.test(words.join(" "));
}
const HARMLESS_WRAPPER = /^(g?timeout|time|nice|nohup|stdbuf|exec|command|-[kso]\w*|--(signal|kill-after|foreground|preserve-status)\S*|\d[\d.]*[smhd]?|(SIG)?(TERM|KILL|INT))$/;
var Preparations = class {
	starters;
	#scratch = /* @__PURE__ */ new Map();
	#guardsIn = require_main.memoize(guardsIn);
	#scratchTestFor = require_main.memoize(scratchTestFor);
	#installers = /* @__PURE__ */ new Set();
	constructor(starters) {
		this.starters = starters;
	}
	#startsAgent(text) {
		return this.starters.some(({ mention }) => mention.test(text));
	}
	#fetchesInstaller({ words }) {
		const [address, ...others] = words.filter((word) => word.includes("://"));
		return this.starters.some(({ installer }) => installer === address) && others.length === 0 && /^(curl|wget)$/.test(words[0] ?? "");
	}
	#installs(call) {
		const [program = "", ...args] = call.words;
		const isOwnFile = (path) => /(^|\/)[\w-]*install[\w-]*\.sh$/.test(path) && !require_labels.readable(path).includes("..");
		if (this.#fetchesInstaller(call)) {
			const saved = [...require_review.valuesOf(args, /^(-[a-zA-Z]*[oO]|--output)$/), ...call.outputFiles].filter((path) => path !== "-");
			for (const path of saved.filter(isOwnFile)) this.#installers.add(require_git_guard.normalPath(path));
			return saved.every(isOwnFile);
		}
		const script = require_review.SHELLS.has(program) ? plainOperands(args)[0] : program;
		if (script !== void 0) return this.#installers.has(require_git_guard.normalPath(script));
		return call.feeders.length > 0 && call.feeders.every((feeder) => this.#fetchesInstaller(feeder));
	}
	see(call, code, search) {
		if (this.starters.some((starter) => starter.altersSetUp(call))) return void 0;
		const { words } = call;
		const isScratchFile = (path) => this.#scratchTestFor(code)(path, call);
		const variables = require_main.lazy(() => variablesThatCount(call.variables));
		const isPlain = isHarmlessCommand(words) && (isBasicTool(words) || !variables().some(steersPrograms));
		const isHarmless = call.isFunction || isPlain || onlyTidies(words, isScratchFile) || this.#installs(call);
		const written = [...call.outputFiles, ...filesWrittenBy(words)].filter((path) => !this.#installers.has(require_git_guard.normalPath(path)) || !this.#fetchesInstaller(call));
		const lasting = written.filter((path) => !isHarmlessWrite(call, path, isScratchFile(path)));
		return {
			call,
			code,
			files: isHarmless && lasting.length === 0 ? [] : filesNamedBy(call, search),
			isHarmless,
			written,
			lasting,
			variables: isHarmless ? [] : variables()
		};
	}
	#noteWrites({ call, written }) {
		const content = require_review_guard.digest(call.words, call.inputTexts, call.feeders.map(({ words }) => words));
		for (const path of written.filter((each) => isScratch(each) && !IS_PROSE.test(each))) require_main.cached(this.#scratch, require_compare.unquoted(path), () => []).push(content);
	}
	#filesOf({ call, files }, pieces) {
		const given = [call, ...call.feeders].flatMap(({ words, inputFiles }) => [...words, ...inputFiles]).map(require_compare.unquoted);
		const written = [...this.#scratch].filter(([path]) => given.some((word) => word.endsWith(path)));
		const modules = call.words.flatMap((word, at) => call.words[at - 1] === "-m" ? `${word.replaceAll(".", "/")}.py` : []);
		const named = [...files, ...modules.map((name) => [name, void 0])].flatMap(([word, version]) => {
			const piece = pieces.find((each) => each.task === void 0 && isNamedBy(word, each));
			if (piece && this.#startsAgent(piece.text())) return [];
			const value = piece?.meaning() ?? version;
			return value === void 0 ? [] : setting("file", piece?.path ?? require_labels.readable(word), value, false, piece?.origin);
		});
		const matched = pieces.filter((piece) => piece.task === void 0 && call.words.some((word) => fitsPattern(word, piece))).filter((piece) => !isShell(piece) && !this.#startsAgent(piece.text()) && !named.some(({ name }) => name === piece.path)).map((piece) => setting("file", piece.path, piece.meaning(), false, piece.origin));
		return [
			...named,
			...matched,
			...written.map(([path, content]) => setting("file", require_labels.readable(path), require_review_guard.digest(content)))
		];
	}
	#ofPackages({ call, code }, place) {
		return require_harmless_actions.unknownPackagesOf(call.words).filter(({ registry, name }) => registry !== "npm" || !this.starters.some(({ npmPackage }) => npmPackage === name)).map(({ registry, name }) => {
			const [identity, text] = [`${registry} ${name}`, require_labels.readable(call.text)];
			const guards = this.#guardsIn(code).get(call.text) ?? [];
			return preparation({
				kind: "command",
				identity,
				text,
				origin: call.origin(),
				guards
			}, place);
		});
	}
	ofCall(seen, pieces, leadsToStart, place) {
		const { call, code, lasting, variables } = seen;
		const { words, inputTexts, inputFiles, feeders } = call;
		const isHarmless = seen.isHarmless || isFollowed(words, pieces, leadsToStart);
		if (isHarmless && lasting.length === 0) {
			this.#noteWrites(seen);
			return this.#ofPackages(seen, place);
		}
		const own = words.map((word) => /\s/.test(word) && this.#startsAgent(word) ? "" : word);
		const fed = feeders.map((feeder) => [feeder.words, feeder.inputTexts]);
		const [target] = />|^tee/.test(call.text) ? [] : lasting;
		return [preparation({
			kind: "command",
			identity: require_review_guard.digest(require_compare.unquoted(JSON.stringify([
				own,
				lasting,
				inputTexts,
				inputFiles,
				fed
			]))),
			text: require_labels.readable(target === void 0 ? call.text : `${call.text} > ${target}`),
			origin: call.origin(),
			settings: [...isHarmless ? [] : variables, ...this.#filesOf(seen, pieces)],
			guards: this.#guardsIn(code).get(call.text) ?? [],
			mayGive: !onlyTakesAway(seen),
			mayRestrict: mayTakeAway(words)
		}, place)];
	}
	ofCode(node, text, pieces, variables, place) {
		if (this.#startsAgent(text)) return [];
		const files = pieces.filter((piece) => !this.#startsAgent(piece.text()));
		const settings = [...variablesThatCount(variables), ...files.map((piece) => setting("file", piece.path, piece.meaning(), false, piece.origin))];
		return [preparation({
			kind: "command",
			identity: require_review_guard.digest(text),
			text: require_labels.readable(text).trim(),
			origin: node,
			settings
		}, place)];
	}
	ofPastedText(code, place) {
		return (this.#startsAgent(code.text) ? [] : pastedTextIn(code.text)).map((text) => preparation({
			kind: "command",
			text,
			origin: code
		}, place));
	}
	ofAction(uses, given, variables, place) {
		const name = require_harmless_actions.actionNameOf(uses.text);
		const { inputs, isKnown: isKnownAction } = require_harmless_actions.inputsThatCount(name, given);
		if (name === "actions/checkout" && require_credentials.isOwnHead(require_labels.readable(inputs.get("ref") ?? ""), place.exposure.triggers)) inputs.delete("ref");
		const nodeOf = (key) => uses.parent?.get("with")?.members.find((node) => node.name.toLowerCase() === key);
		const settings = [...inputs].filter(([, value]) => !this.#startsAgent(value)).map(([key, value]) => setting("input", key, value, !isKnownAction, nodeOf(key)));
		if (!isKnownAction || inputs.has("script")) settings.push(...variablesThatCount(variables));
		return [preparation({
			kind: "action",
			text: name,
			origin: uses,
			settings,
			mayGive: !isKnownAction || inputs.size > 0,
			mayRestrict: require_harmless_actions.mayRestrict(name)
		}, place)];
	}
	ofStart(origin, words, variables, place) {
		const named = words.findIndex((word) => !/^-|\s/.test(word) && this.#startsAgent(word));
		const before = words.slice(0, Math.max(named, require_review.programIn(words).index));
		const isHarmless = (word, at) => HARMLESS_WRAPPER.test(word) || before[at - 1] === "timeout";
		const wrapper = before.filter((word, at) => !isHarmless(word, at)).join(" ");
		return preparation({
			kind: "start",
			text: "",
			origin,
			settings: [...variablesThatCount(variables), ...wrapper === "" ? [] : [setting("wrapper", "", wrapper, true)]],
			conditions: [],
			mayGive: false
		}, place);
	}
};
function ofImage(kind, node, contexts) {
	const image = substitute(node.isObject ? node.get("image") : node, contexts);
	const settings = node.members.filter(({ name }) => name !== "image" && (kind === "service" || name !== "env")).flatMap((part) => (Array.isArray(part.value) ? part.items : [part]).map((item) => setting("input", part.name, substitute(item, contexts), part.name === "options", item)));
	return preparation({
		kind,
		identity: require_harmless_actions.actionNameOf(`docker://${image.replace(/@.*/s, "")}`),
		text: require_labels.readable(image),
		origin: node,
		settings,
		mayRestrict: kind === "container"
	});
}
function containersOf(job, contexts) {
	const container = job.get("container");
	return [...container ? [ofImage("container", container, contexts)] : [], ...job.get("services")?.members.map((service) => ofImage("service", service, contexts)) ?? []];
}

// src/reach/ci/step-trace.ts
const isInStep = (origin) => "offset" in origin;
const textOfStep = (path, text) => ({
	text,
	originAt: (offset) => ({
		...require_review_guard.fileOrigin(path),
		offset
	})
});
function originIn(node, text, offset) {
	const { path, line } = node.position;
	return node.file.text.charAt(node.start) === "|" ? require_review_guard.fileOrigin(path, line + text.slice(0, offset).split("\n").length) : node;
}
const namesReadBy = require_compare_guard.perStoreAndKey(() => /* @__PURE__ */ new Set());
const OF_CI = {
	root: "",
	purpose: "ci"
};
function record(files, { followsApplication }, begin) {
	const sightings = [];
	const note = (tell) => sightings.push({
		place: search.start,
		skipped: [...search.skipped],
		tell
	});
	const search = new require_trace.CodeSearch(files, {
		...OF_CI,
		followsApplication,
		onCall: (call, isSubject, _, chain) => note(({ onCall }, later, inJob) => onCall?.(inJob(call), isSubject, later, chain)),
		onSource: (...args) => note(({ onSource }) => onSource?.(...args))
	});
	return {
		sightings,
		code: search.finish(() => begin(search))
	};
}
function traceStep(files, { node, text, given, key, begin }, observers) {
	const names = namesReadBy(files.store, key);
	const { sightings, code } = files.part(() => [
		key,
		observers.followsApplication === true,
		given.keyAbout(names)
	].join("\0"), (own) => record(own, observers, (search) => begin(search, given.variables().watched(names))));
	const locate = (origin) => isInStep(origin) ? originIn(node, text, origin.offset) : origin;
	const moved = require_main.memoize((call) => ({
		...call,
		origin: () => locate(call.origin()),
		variables: call.variables.from(given.variables())
	}));
	const inJob = (call) => call.feeders.length === 0 ? moved(call) : {
		...moved(call),
		feeders: call.feeders.map(moved)
	};
	const search = new require_trace.CodeSearch(files, OF_CI);
	const { gaps } = search.finish(() => {
		for (const { place, skipped, tell } of sightings) {
			search.standAt(place, skipped);
			tell(observers, search, inJob);
		}
	});
	return {
		...code,
		gaps: [...code.gaps, ...gaps]
	};
}

// src/reach/ci/steps.ts
const STEPS_IN_A_STEP = 20;
const MOST_LEVELS = 10;
const OF_EVERY_JOB = new Contexts([layerOf("github", [["workspace", require_compare.CHECKOUT]])]);
const CODE_INPUT = /command|^(run|script|cmd|args|entrypoint)$|[-_](script|cmd|run)$/i;
const valueMadeBy = require_main.memoizeWeakly((node) => require_compare.unknownValue(versionOf$1(node)));
const titleOf = (step, outer) => step.first("name", "id")?.spelling ?? (outer || String(Number(step.key) + 1));
var StepWalk = class {
	files;
	starters;
	visitor;
	#agentSteps = /* @__PURE__ */ new Set();
	#facts = {
		startsAgent: (step) => this.#agentSteps.has(step),
		codeBehind: require_main.memoizeWeakly((node) => {
			const { texts: found } = this.files.closureOf(node.file.path, `${node.field}: ${node.text}`);
			return found.filter(({ path }) => path !== node.file.path);
		})
	};
	constructor(files, starters, visitor) {
		this.files = files;
		this.starters = starters;
		this.visitor = visitor;
	}
	#read(paths) {
		return paths.flatMap(this.files.at).flatMap((file) => {
			const source = this.files.source(file);
			const root = source && require_workflow.parseCiFile(this.files.store, source);
			if (source && root && !(root instanceof require_review_guard.Node)) this.visitor.unreadable(source, root);
			return root instanceof require_review_guard.Node ? [root] : [];
		});
	}
	jobsIn(path) {
		return this.#read([path]).flatMap((root) => root.get("jobs")?.members ?? []);
	}
	job(job, path) {
		const inputs = ["workflow_dispatch", "workflow_call"].flatMap((event) => job.parent?.parent?.get("on")?.get(event)?.get("inputs")?.members ?? []).map((input) => [input.name, require_labels.withLabel(require_compare.unknownValue(input.name, input.get("default")?.value, input.get("options")?.value), `inputs.${input.name}`, false)]);
		this.#job(job, OF_EVERY_JOB.with("inputs", inputs), void 0, path);
	}
	#job(job, given, caller, path) {
		const root = job.parent?.parent;
		const needs = require_workflow.withNeeds(job).slice(1).map((other) => [other.name, valueMadeBy(other)]);
		this.files.store.codeSteps.add(STEPS_IN_A_STEP * (1 + 2 * needs.length));
		const contexts = given.with("needs", needs).with("matrix", [["*", require_compare.unknownValue(job.get("strategy")?.value)]]);
		const place = {
			step: "",
			steps: [],
			workflow: caller?.workflow ?? path,
			job: caller ? `${caller.job} / ${job.name}` : job.name,
			exposure: exposureOf(job, caller?.exposure, this.#facts),
			chain: [...caller?.chain ?? [], path],
			defaults: [job, root].flatMap((owner) => owner?.get("defaults")?.get("run") ?? []),
			depth: (caller?.depth ?? 0) + 1
		};
		const ways = combinationsOf(job).map((values) => contexts.with("matrix", values));
		for (const filled of ways.length === 0 ? [contexts] : ways) {
			this.visitor.beginJob();
			const scope = {
				...place,
				contexts: filled,
				log: new JobLog(),
				preparations: new Preparations(this.starters)
			};
			scope.log.add(() => containersOf(job, filled));
			const environment = new JobEnvironment();
			for (const block of [
				root?.get("env"),
				job.get("container")?.get("env"),
				job.get("env")
			]) environment.set(valuesIn(block, environment.seenBy(filled)));
			if (job.get("uses")) this.#calledWorkflow(job, scope);
			this.#steps(job, scope, environment);
		}
	}
	#inputsFor(declared, given, scope) {
		const defaults = declared?.members.map((input) => [input.name, substitute(input.get("default"), scope.contexts)]) ?? [];
		return OF_EVERY_JOB.with("inputs", [...defaults, ...given]);
	}
	#calledWorkflow(job, scope) {
		const uses = job.get("uses") ?? job;
		const [path, given] = [require_workflow.localPathOf(uses.text), valuesIn(job.get("with"), scope.contexts)];
		if (path === void 0) return this.visitor.foreign(uses, new Map(given), require_trace.Variables.in(""), scope, () => () => []);
		for (const root of scope.depth > MOST_LEVELS ? [] : this.#read([path])) {
			const inputs = this.#inputsFor(root.get("on")?.get("workflow_call")?.get("inputs"), given, scope);
			for (const inner of root.get("jobs")?.members ?? []) this.#job(inner, inputs, scope, path);
		}
	}
	#steps(owner, scope, environment) {
		let { contexts, exposure } = scope;
		for (const step of owner.get("steps")?.items ?? []) {
			const own = environment.forStep(valuesIn(step.get("env"), environment.seenBy(contexts)));
			const size = contexts.depth + own.now().values.size + (step.get("run")?.text.length ?? 0) / 40;
			this.files.store.codeSteps.add(STEPS_IN_A_STEP + size);
			exposure = afterChecksOf(step, exposure, this.#facts);
			this.#step(step, {
				...scope,
				step: titleOf(step, scope.step),
				steps: [...scope.steps, step],
				exposure: withStep(exposure, step, this.#facts),
				contexts: own.seenBy(contexts)
			}, own);
			const id = step.get("id")?.text;
			if (id !== void 0) contexts = contexts.with("steps", [[id, valueMadeBy(step)], ...own.outputs().map(([name, value]) => [`${id}.outputs.${name}`, value])]);
		}
	}
	#start(scope, origin, words, variables) {
		for (const step of scope.steps) this.#agentSteps.add(step);
		const [earlier, own] = [scope.log.soFar(), scope.preparations.ofStart(origin, words, variables, scope)];
		return () => [...earlier(), own];
	}
	#search(code, scope, environment, isWatched) {
		const { node, text, given, isShell } = code;
		const { log, preparations } = scope;
		let [current, starts] = [void 0, 0];
		const found = () => {
			starts++;
			return this.#start(scope, current?.origin() ?? node, current?.words ?? [], current?.variables ?? given.variables());
		};
		const { onCall, onSource, followsApplication } = isWatched ? this.visitor.observe(scope, found) : {};
		const { gaps, pieces } = traceStep(this.files, code, {
			onSource,
			followsApplication,
			onCall: (call, isSubject, search, chain) => {
				const startsBefore = starts;
				environment.note(call, search);
				current = call;
				onCall?.(call, isSubject, search, chain);
				current = void 0;
				const { isGuessed, script } = search.start;
				if (isGuessed || starts > startsBefore) return;
				const seen = preparations.see(call, (script && this.files.source(script)?.text) ?? text, search);
				if (seen) log.add(() => preparations.ofCall(seen, used, starts > startsBefore, scope));
			}
		});
		const used = [...pieces.values()].filter(({ isApplication }) => !isApplication);
		const limit = gaps.find((gap) => gap.kind === "limit")?.limit;
		if (limit && isWatched) this.visitor.unreadable(new require_review_guard.SourceFile(node.file.path, node.spelling), require_review_guard.pastLimit(limit), used);
		if (limit || !isShell) log.add(() => preparations.ofCode(node, text, used, given.variables(), scope));
	}
	#code(node, shell, folder, scope, environment) {
		scope.log.add(() => scope.preparations.ofPastedText(node, scope));
		const { path } = node.file;
		const syntax = require_review.syntaxRunBy(shell.split(" ")[0]);
		const text = node.text && substitute(node, scope.contexts);
		const given = environment.now().in(folder);
		const isSource = syntax === "python" || syntax === "javascript";
		const begin = (search, variables) => {
			const lines = syntax === "other" ? text.replace(/`\r?\n/g, "\\\n") : text;
			if (isSource) require_trace.followSource(search, new require_review_guard.SourceFile(path, text), syntax, void 0, search.start, variables);
			else search.runShell(textOfStep(path, lines), variables, search.start, []);
		};
		const code = {
			node,
			text,
			key: [
				path,
				syntax,
				text
			].join("\0"),
			begin,
			given,
			isShell: !isSource || node.key !== "run"
		};
		if (this.visitor.mayMatter(path, [text, given.texts()])) return this.#search(code, scope, environment, true);
		scope.log.add(() => {
			const log = new JobLog();
			this.#search(code, {
				...scope,
				log
			}, new JobEnvironment(), false);
			return log.soFar()();
		});
	}
	#step(step, scope, environment) {
		const setting = (name) => substitute([step, ...scope.defaults].map((owner) => owner.get(name)).find((node) => node?.text), scope.contexts);
		const [run, uses] = [step.get("run"), step.get("uses")];
		if (run) this.#code(run, setting("shell"), setting("working-directory"), scope, environment);
		const shell = run && [step, ...scope.defaults].map((owner) => owner.get("shell")).find(Boolean);
		if (shell?.text.includes("{0}")) this.#code(shell, "", setting("working-directory"), scope, environment);
		if (!uses) return;
		const [folder, given] = [require_workflow.localPathOf(uses.text), valuesIn(step.get("with"), scope.contexts)];
		if (folder !== void 0) return this.#localAction(folder, given, scope, environment);
		const variables = environment.now().variables();
		const starts = [];
		this.visitor.foreign(uses, new Map(given), variables, scope, () => {
			const start = this.#start(scope, uses, [], variables);
			starts.push(start);
			return start;
		});
		if (starts.length === 0) scope.log.add(() => scope.preparations.ofAction(uses, given, variables, scope));
		for (const input of step.get("with")?.members.filter(({ name }) => CODE_INPUT.test(name)) ?? []) this.#code(input, uses.text.includes("github-script") ? "node" : "", "", scope, environment);
	}
	#localAction(folder, given, scope, environment) {
		for (const root of scope.depth > MOST_LEVELS ? [] : this.#read(require_workflow.actionFilesIn(folder))) {
			const runs = root.get("runs") ?? root;
			const contexts = this.#inputsFor(root.get("inputs"), given, scope).with("github", [["action_path", require_compare.inCheckout(folder)]]);
			const inner = environment.forStep([["GITHUB_ACTION_PATH", require_compare.inCheckout(folder)]]);
			this.#steps(runs, {
				...scope,
				contexts,
				chain: [...scope.chain, root.file.path],
				defaults: [],
				depth: scope.depth + 1
			}, inner);
			const programs = [
				"main",
				"pre",
				"post",
				"entrypoint",
				"image"
			].flatMap((key) => runs.get(key)?.text ?? []);
			if (programs.length === 0) continue;
			const args = require_review_guard.strings(runs.get("args")).map((word) => substitute(word, contexts));
			const text = [
				folder,
				...args,
				...given.map((pair) => pair.join(": "))
			].join(" ");
			const paths = [...programs, ...runs.get("image") ? ["entrypoint.sh"] : []].map((name) => require_git_guard.normalPath(require_git_guard.joinPath(folder, name)));
			const begin = (search, variables) => {
				for (const file of paths.flatMap(search.files.at)) search.take(file, search.start, {
					args,
					variables
				});
			};
			const key = JSON.stringify([paths, args]);
			this.#search({
				node: root,
				text,
				key,
				begin,
				given: inner.now(),
				isShell: false
			}, scope, inner, true);
		}
	}
};

// src/reach/ci/starts.ts
const HANDS_ON = /github_(env|output)|>[^\n>]{0,200}\.json\b/;
const linesOf = (nodes) => nodes.flatMap((node) => node?.descendants() ?? []).map(({ field, text }) => `${field}: ${text}`);
function startsInWorkflow(files, starters, path) {
	const starts = [];
	let finder = new require_reach.StartFinder(starters);
	const pending = [];
	const add = (start, { workflow, job, exposure, chain }, earlier) => pending.push(() => ({
		...start,
		chain: require_main.unique([...chain, ...start.chain]),
		place: {
			kind: "job",
			workflow,
			job
		},
		exposure: {
			...exposure,
			preparations: earlier()
		}
	}));
	let [depth, followsApplication] = ["helpers", false];
	const behind = (file, lines) => files.closureOf(file, lines.join("\n").replace(require_compare.UNKNOWN_VALUES, "${x}"), depth);
	const leadsToStart = (closure) => starters.some((starter) => require_review.mayStart(closure, starter));
	const namesAgent = (text) => starters.some(({ mention }) => text.matches(mention));
	const ofInterest = [...starters.map(({ setUpMention }) => setUpMention), HANDS_ON];
	const walk = new StepWalk(files, starters, {
		mayMatter(file, lines) {
			const closure = behind(file, lines);
			return leadsToStart(closure) || ofInterest.some((pattern) => require_review.mayMention(closure, pattern));
		},
		observe: (place, found) => ({
			...finder.observe((start) => add(start, place, found())),
			followsApplication
		}),
		foreign(uses, inputs, variables, place, found) {
			for (const starter of starters) {
				const start = starter.inAction(uses.text, inputs);
				if (!start) continue;
				const granted = start.grants.map((name) => ({
					kind: "input",
					name,
					origin: uses
				}));
				const { options, doubt, checksWriteAccessOn } = start;
				const exposure = {
					...place.exposure,
					triggers: place.exposure.triggers.map((trigger) => checksWriteAccessOn?.test(trigger.event) ? {
						...trigger,
						isForWriters: true
					} : trigger),
					credentials: [...place.exposure.credentials, ...granted]
				};
				const homes = require_reach.configurationOf(starter, options, variables, files);
				const placed = finder.startOf(starter, {
					options,
					origin: uses,
					chain: [],
					doubt
				}, [require_compare.CHECKOUT], homes);
				add(placed, {
					...place,
					exposure
				}, found());
			}
		},
		unreadable(source, reason, pieces = []) {
			const texts = [{
				path: source.path,
				chain: [],
				text: () => source.text
			}, ...pieces];
			for (const { vendor, mention } of starters) {
				const naming = texts.findLast(({ path: file, text }) => files.wordsOf(file, text()).matches(mention));
				if (!naming) continue;
				starts.push({
					vendor,
					options: {
						...require_compare.noOptions(),
						unresolved: [require_review_guard.digest(source.text, pieces.map(({ version }) => version))]
					},
					origin: require_review_guard.fileOrigin(source.path),
					chain: [...naming.chain, naming.path],
					folders: [require_compare.CHECKOUT],
					doubt: {
						kind: "run-unreadable",
						reason
					},
					place: {
						kind: "job",
						workflow: path,
						job: ""
					}
				});
			}
		},
		beginJob() {
			finder = new require_reach.StartFinder(starters);
		}
	});
	for (const job of walk.jobsIn(path)) {
		const workflow = job.parent?.parent;
		const lines = linesOf([
			job,
			workflow?.get("env"),
			workflow?.get("defaults")
		]);
		depth = "helpers";
		if (require_review.provides(behind(path, lines), starters)) depth = "imports";
		const closure = behind(path, lines);
		const mayCount = ({ path: file }) => depth === "imports" || require_review.isTooling(file);
		followsApplication = closure.texts.some((text) => text.language && mayCount(text) && namesAgent(text));
		if (leadsToStart(closure)) walk.job(job, path);
	}
	return [...pending.map((start) => start()), ...starts];
}

exports.startsInWorkflow = startsInWorkflow;