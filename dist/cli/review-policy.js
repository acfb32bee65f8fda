const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_review_guard = require("./review-guard.js");

// src/model/severity.ts
const SEVERITIES = [
	"low",
	"medium",
	"high",
	"critical"
];
const severityRank = (severity) => severity ? SEVERITIES.indexOf(severity) : -1;

// node_modules/fastest-levenshtein/mod.js
var require_fastest_levenshtein = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.distance = exports.closest = void 0;
	var peq = /* @__PURE__ */ new Uint32Array(65536);
	var myers_32 = function(a, b) {
		var n = a.length;
		var m = b.length;
		var lst = 1 << n - 1;
		var pv = -1;
		var mv = 0;
		var sc = n;
		var i = n;
		while (i--) peq[a.charCodeAt(i)] |= 1 << i;
		for (i = 0; i < m; i++) {
			var eq = peq[b.charCodeAt(i)];
			var xv = eq | mv;
			eq |= (eq & pv) + pv ^ pv;
			mv |= ~(eq | pv);
			pv &= eq;
			if (mv & lst) sc++;
			if (pv & lst) sc--;
			mv = mv << 1 | 1;
			pv = pv << 1 | ~(xv | mv);
			mv &= xv;
		}
		i = n;
		while (i--) peq[a.charCodeAt(i)] = 0;
		return sc;
	};
	var myers_x = function(b, a) {
		var n = a.length;
		var m = b.length;
		var mhc = [];
		var phc = [];
		var hsize = Math.ceil(n / 32);
		var vsize = Math.ceil(m / 32);
		for (var i = 0; i < hsize; i++) {
			phc[i] = -1;
			mhc[i] = 0;
		}
		var j = 0;
		for (; j < vsize - 1; j++) {
			var mv_1 = 0;
			var pv_1 = -1;
			var start_1 = j * 32;
			var vlen_1 = Math.min(32, m) + start_1;
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] |= 1 << k;
			for (var i = 0; i < n; i++) {
				var eq = peq[a.charCodeAt(i)];
				var pb = phc[i / 32 | 0] >>> i & 1;
				var mb = mhc[i / 32 | 0] >>> i & 1;
				var xv = eq | mv_1;
				var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
				var ph = mv_1 | ~(xh | pv_1);
				var mh = pv_1 & xh;
				if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
				if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
				ph = ph << 1 | pb;
				mh = mh << 1 | mb;
				pv_1 = mh | ~(xv | ph);
				mv_1 = ph & xv;
			}
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] = 0;
		}
		var mv = 0;
		var pv = -1;
		var start = j * 32;
		var vlen = Math.min(32, m - start) + start;
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		var score = m;
		for (var i = 0; i < n; i++) {
			var eq = peq[a.charCodeAt(i)];
			var pb = phc[i / 32 | 0] >>> i & 1;
			var mb = mhc[i / 32 | 0] >>> i & 1;
			var xv = eq | mv;
			var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			var ph = mv | ~(xh | pv);
			var mh = pv & xh;
			score += ph >>> m - 1 & 1;
			score -= mh >>> m - 1 & 1;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
		return score;
	};
	var distance = function(a, b) {
		if (a.length < b.length) {
			var tmp = b;
			b = a;
			a = tmp;
		}
		if (b.length === 0) return a.length;
		if (a.length <= 32) return myers_32(a, b);
		return myers_x(a, b);
	};
	exports.distance = distance;
	var closest = function(str, arr) {
		var min_distance = 1e400;
		var min_index = 0;
		for (var i = 0; i < arr.length; i++) {
			var dist = distance(str, arr[i]);
			if (dist < min_distance) {
				min_distance = dist;
				min_index = i;
			}
		}
		return arr[min_index];
	};
	exports.closest = closest;
}));

// src/common/suggest.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
const plain = (name) => name.toLowerCase().replace(/[_-]/g, "");
function nearest(name, known) {
	if (name.length > 60) return void 0;
	const best = known.map((candidate) => ({
		candidate,
		edits: (0, import_fastest_levenshtein.distance)(plain(name), plain(candidate))
	})).sort((a, b) => a.edits - b.edits)[0];
	return best && best.edits <= Math.min(3, Math.floor((name.length + 1) / 3)) ? best.candidate : void 0;
}
function didYouMean(name, known) {
	const match = nearest(name, known);
	return match === void 0 ? void 0 : {
		kind: "did-you-mean",
		name: match
	};
}

// src/policy/thresholds.ts
const THRESHOLDS = [...SEVERITIES, "never"];
function strictest(...thresholds) {
	return THRESHOLDS.find((threshold) => thresholds.includes(threshold)) ?? "low";
}

// src/policy/servers/list.ts
const serverListOf = (node) => ({
	approved: (node.get("approved")?.items ?? []).map((item) => ({
		...item.value,
		position: item.position
	})),
	others: node.get("others")?.text === "refuse" ? "refuse" : "review"
});
const approvedUnder = ({ servers }, fallback) => servers?.approved ?? fallback;

// src/policy/guard-settings.ts
function guardSettingsOf(section) {
	const numberAt = (key) => {
		const value = section?.get(key)?.value;
		return typeof value === "number" ? value : void 0;
	};
	const listAt = (node, key) => node.get(key) && require_review_guard.texts(node.get(key));
	return {
		onlyObserves: section?.get("mode")?.text === "observe",
		maxCalls: numberAt("maxCalls"),
		maxRefusals: numberAt("maxRefusals"),
		extraTools: require_review_guard.texts(section?.get("extraTools")),
		deny: (section?.get("deny")?.items ?? []).map((entry) => ({
			position: entry.position,
			agents: listAt(entry, "agents"),
			branch: listAt(entry, "branch"),
			capability: entry.get("capability")?.text,
			match: listAt(entry, "match"),
			exclude: listAt(entry, "exclude"),
			reason: entry.get("reason")?.text
		})),
		arguments: (section?.get("arguments")?.items ?? []).flatMap((entry) => (entry.get("allow")?.members ?? []).map((list) => ({
			position: list.position,
			tool: entry.get("tool")?.text.replace(/^@/, "") ?? "",
			argument: list.name,
			patterns: require_review_guard.texts(list)
		})))
	};
}

// src/policy/written-patterns.ts
const NAMED_BY = {
	fs_read: "paths",
	fs_write: "paths",
	filesystem: "paths",
	all: "paths",
	builtin: "paths",
	shell: "commands"
};
const naming = (names, nodes) => nodes.map(({ position, text }) => ({
	position,
	text,
	names
}));
const listsOf = (node, ...keys) => keys.flatMap((key) => require_review_guard.strings(node?.get(key)));
const ofRule = (rule) => [...naming(NAMED_BY[rule.get("capability")?.text ?? "all"] ?? "names", listsOf(rule, "match", "exclude")), ...naming("names", listsOf(rule, "agents", "branch"))];
function patternsIn(settings) {
	const guard = settings.get("guard");
	const ceilings = settings.get("roles")?.members.map((role) => role.get("ceiling")) ?? [];
	const values = guard?.get("arguments")?.items.flatMap((entry) => entry.get("allow")?.members ?? []) ?? [];
	return [
		...naming("paths", [...require_review_guard.strings(settings.get("ignore")), ...require_review_guard.strings(settings.get("watch"))]),
		...naming("paths", settings.get("waivers")?.items.flatMap((waiver) => waiver.get("path") ?? []) ?? []),
		...[...ceilings, guard?.get("deny")].flatMap((rules) => rules?.items ?? []).flatMap(ofRule),
		...naming("names", [...values.flatMap(require_review_guard.strings), ...listsOf(guard, "extraTools")])
	];
}

// src/policy/resolve-policy.ts
const placesOf = (members) => Object.fromEntries(members.map(({ name, position }) => [name, { position }]));
const textOf = (node, key) => node.get(key)?.text ?? "";
const globsIn = (list) => require_review_guard.strings(list).map(({ position, text }) => ({
	position,
	glob: text
}));
const waiverOf = (node) => ({
	position: node.position,
	rule: textOf(node, "rule"),
	agent: node.get("agent")?.text,
	path: node.get("path")?.text,
	reason: textOf(node, "reason"),
	expires: textOf(node, "expires")
});
const ruleOf = (node) => ({
	capability: textOf(node, "capability"),
	effect: textOf(node, "effect"),
	match: require_review_guard.texts(node.get("match")),
	exclude: require_review_guard.texts(node.get("exclude"))
});
const roleOf = (node) => ({
	position: node.position,
	name: node.name,
	agents: require_review_guard.texts(node.get("agents")),
	ceiling: node.get("ceiling")?.items.map(ruleOf),
	iamPolicy: node.get("iamPolicy")?.text.replace(/^\.?\//, ""),
	places: placesOf(node.members)
});
const testOf = (node) => ({
	position: node.position,
	agent: textOf(node, "agent"),
	headless: node.get("headless")?.value === true,
	actions: require_review_guard.EXPECTATIONS.flatMap((expected) => (node.get(expected)?.members ?? []).flatMap((list) => {
		const { name: capability } = list;
		return require_review_guard.isCapability(capability) ? require_review_guard.strings(list).map(({ position, text }) => ({
			position,
			expected,
			capability,
			resource: text
		})) : [];
	}))
});
function barOf(block) {
	const approvers = block.get("approvers");
	return {
		failOn: THRESHOLDS.find((threshold) => threshold === block.get("failOn")?.value),
		approvers: approvers && require_review_guard.texts(approvers).map((login) => login.replace(/^@/, ""))
	};
}
function policyOf(keys, content, mistakes = []) {
	const settings = new Map(keys.map((node) => [node.name, node]));
	const engines = require_review_guard.texts(settings.get("engines"));
	const vendors = require_review_guard.texts(settings.get("vendors"));
	const selfApproval = settings.get("selfApproval");
	const kinds = settings.get("kinds")?.members ?? [];
	const servers = settings.get("servers");
	const levels = settings.get("rules")?.members ?? [];
	return {
		content,
		mistakes,
		places: placesOf(keys),
		vendors: vendors.length > 0 ? vendors : void 0,
		engines: engines.length > 0 ? engines : void 0,
		...barOf(settings),
		kinds: Object.fromEntries(kinds.map((node) => [node.name, {
			position: node.position,
			...barOf(node)
		}])),
		selfApproval: selfApproval && selfApproval.value === true,
		ignore: globsIn(settings.get("ignore")),
		watch: globsIn(settings.get("watch")),
		levels: Object.fromEntries(levels.map(({ name, position, text }) => [name, {
			position,
			level: text
		}])),
		waivers: settings.get("waivers")?.items.map(waiverOf) ?? [],
		roles: settings.get("roles")?.members.map(roleOf) ?? [],
		requireRole: settings.get("requireRole")?.value === true,
		tests: settings.get("tests")?.items.map(testOf) ?? [],
		servers: servers && serverListOf(servers),
		guard: guardSettingsOf(settings.get("guard")),
		patterns: patternsIn(settings)
	};
}
const unreadablePolicy = (content, reason) => policyOf([], content, [{
	origin: require_review_guard.fileOrigin(require_review_guard.POLICY_PATH),
	reason: {
		kind: "unreadable-policy",
		reason
	}
}]);

Object.defineProperty(exports, "SEVERITIES", {
  enumerable: true,
  get: function () {
    return SEVERITIES;
  }
});
Object.defineProperty(exports, "THRESHOLDS", {
  enumerable: true,
  get: function () {
    return THRESHOLDS;
  }
});
Object.defineProperty(exports, "approvedUnder", {
  enumerable: true,
  get: function () {
    return approvedUnder;
  }
});
Object.defineProperty(exports, "didYouMean", {
  enumerable: true,
  get: function () {
    return didYouMean;
  }
});
Object.defineProperty(exports, "nearest", {
  enumerable: true,
  get: function () {
    return nearest;
  }
});
Object.defineProperty(exports, "policyOf", {
  enumerable: true,
  get: function () {
    return policyOf;
  }
});
Object.defineProperty(exports, "severityRank", {
  enumerable: true,
  get: function () {
    return severityRank;
  }
});
Object.defineProperty(exports, "strictest", {
  enumerable: true,
  get: function () {
    return strictest;
  }
});
Object.defineProperty(exports, "unreadablePolicy", {
  enumerable: true,
  get: function () {
    return unreadablePolicy;
  }
});