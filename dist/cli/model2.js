const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_defaults = require("./defaults.js");

// src/vendors/kit/model.ts
const accessFrom = (lists) => require_main.memoize((capability) => lists[capability]?.() ?? require_compare.NO_ACCESS);
const decideEachCommand = (_, clauses, line) => {
	const { commands, valid } = require_compare.parseCommandLine(line);
	return (valid && commands.length > 0 ? commands.map(({ text }) => text) : [line]).map((resource) => ({
		resource,
		decidedBy: require_compare.decide(clauses, resource)
	}));
};
const idOfSubagent = ({ id }, name) => require_review_guard.subagentIdOf(id, name);
function rosterOf(store, engine, vendor, stated, subagents) {
	const agentOf = (id, file, statement, own) => ({
		...require_defaults.PLAIN_AGENT,
		id,
		engine,
		path: file?.name ?? "",
		origin: require_review_guard.fileOrigin(file?.source.path ?? ""),
		statedAbout: () => require_compare.numberOf(store)(statement),
		...own
	});
	const { file, access, readings = [], main, builtIn = [] } = stated;
	const id = require_review_guard.agentIdOf(vendor.id);
	const withOwnRules = (ownId, own, rules) => {
		const { stated: fields, allowsMore = false, ...rest } = rules;
		const statement = JSON.stringify([fields, allowsMore && require_compare.numberOf(store)(access)]);
		return agentOf(ownId, own, statement, {
			...rest,
			mayAllow: () => allowsMore ? require_review_guard.ALL_CAPABILITIES : []
		});
	};
	const byId = (agents) => new Map(agents.map((agent) => [agent.id, agent]));
	return {
		engine,
		agents: byId([withOwnRules(id, file, {
			access,
			readings,
			stated: "",
			...main,
			name: ""
		}), ...subagents.map(({ file: own, ...rules }) => withOwnRules(idOfSubagent(vendor, rules.name), own, rules))]),
		builtIn: byId(builtIn.map((rules) => withOwnRules(idOfSubagent(vendor, rules.name), void 0, rules))),
		fallback: agentOf(id, file, access, {
			access,
			readings,
			mayAllow: () => require_review_guard.ALL_CAPABILITIES
		}),
		refused: /* @__PURE__ */ new Map()
	};
}
function joined(parts) {
	const all = (of) => parts.flatMap((part) => of(part) ?? []);
	return {
		switches: all(({ switches }) => switches),
		hooks: all(({ hooks }) => hooks),
		servers: all(({ servers }) => servers),
		doubts: all(({ doubts }) => doubts),
		ruleSets: all(({ ruleSets }) => ruleSets),
		unanalysed: () => all(({ unanalysed }) => unanalysed?.())
	};
}
function modelOf(spec) {
	const { vendor, ignoreFile, decideCommandLine = decideEachCommand, builtInDelegates = [] } = spec;
	const engine = {
		...require_defaults.SHARED_RULES,
		name: vendor.id,
		builtInDelegates,
		decideCommandLine,
		fromWorkspace: ({ hidden }, _, capability) => capability === "fs_read" ? hidden().filter(({ decision }) => decision === "deny") : []
	};
	const ofFiles = (store, files) => {
		const byKind = require_main.groupBy(files, ({ kind }) => kind);
		const stated = spec.lower(store, (kind) => byKind.get(kind) ?? []);
		const subagents = stated.parts.flatMap((part) => part.subagents ?? []);
		const roster = rosterOf(store, engine, vendor, stated, subagents);
		const ignoreSets = ignoreFile === void 0 ? [] : [require_compare.ignoreSetOf(store, ignoreFile, byKind.get("ignore") ?? [])];
		const agentFiles = subagents.map(({ file, name }) => {
			const id = idOfSubagent(vendor, name);
			return {
				file,
				id,
				agents: [roster.agents.get(id) ?? []].flat(),
				loads: true,
				namedPaths: []
			};
		});
		const hidden = () => ignoreSets[0]?.hidden() ?? [];
		return {
			parts: stated.parts,
			lowered: {
				rosters: [roster],
				agentFiles,
				ignoreSets,
				hidden
			}
		};
	};
	const known = require_compare_guard.perStore(() => /* @__PURE__ */ new Map());
	return {
		engines: [engine],
		reads: () => [],
		starter: () => spec.starter(),
		lower(parsed) {
			const { store, files } = parsed;
			const { parts, lowered } = require_main.cached(known(store), files.map(require_compare.numberOf(store)).join(), () => ofFiles(store, files));
			const failureOf = spec.failureOf ?? require_defaults.NOTHING_STATED.failureOf;
			return {
				...require_defaults.NOTHING_STATED,
				...lowered,
				...joined([...parts, spec.lowerStrays?.(parsed) ?? {}]),
				failureOf
			};
		}
	};
}

Object.defineProperty(exports, "accessFrom", {
  enumerable: true,
  get: function () {
    return accessFrom;
  }
});
Object.defineProperty(exports, "decideEachCommand", {
  enumerable: true,
  get: function () {
    return decideEachCommand;
  }
});
Object.defineProperty(exports, "idOfSubagent", {
  enumerable: true,
  get: function () {
    return idOfSubagent;
  }
});
Object.defineProperty(exports, "modelOf", {
  enumerable: true,
  get: function () {
    return modelOf;
  }
});