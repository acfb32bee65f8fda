const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_satisfies$1 = require("./satisfies.js");
const require_review = require("./review.js");
const require_urls = require("./urls.js");

// node_modules/semver/ranges/subset.js
var require_subset = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const Range = require_satisfies$1.require_range();
	const Comparator = require_satisfies$1.require_comparator();
	const { ANY } = Comparator;
	const satisfies = require_satisfies$1.require_satisfies();
	const compare = require_satisfies$1.require_compare();
	const subset = (sub, dom, options = {}) => {
		if (sub === dom) return true;
		sub = new Range(sub, options);
		dom = new Range(dom, options);
		let sawNonNull = false;
		OUTER: for (const simpleSub of sub.set) {
			for (const simpleDom of dom.set) {
				const isSub = simpleSubset(simpleSub, simpleDom, options);
				sawNonNull = sawNonNull || isSub !== null;
				if (isSub) continue OUTER;
			}
			if (sawNonNull) return false;
		}
		return true;
	};
	const minimumVersionWithPreRelease = [new Comparator(">=0.0.0-0")];
	const minimumVersion = [new Comparator(">=0.0.0")];
	const simpleSubset = (sub, dom, options) => {
		if (sub === dom) return true;
		if (sub.length === 1 && sub[0].semver === ANY) {
			if (dom.length === 1 && dom[0].semver === ANY) return true;
			else if (options.includePrerelease) sub = minimumVersionWithPreRelease;
			else sub = minimumVersion;
		}
		if (dom.length === 1 && dom[0].semver === ANY) {
			if (options.includePrerelease) return true;
			else dom = minimumVersion;
		}
		const eqSet = /* @__PURE__ */ new Set();
		let gt, lt;
		for (const c of sub) if (c.operator === ">" || c.operator === ">=") gt = higherGT(gt, c, options);
		else if (c.operator === "<" || c.operator === "<=") lt = lowerLT(lt, c, options);
		else eqSet.add(c.semver);
		if (eqSet.size > 1) return null;
		let gtltComp;
		if (gt && lt) {
			gtltComp = compare(gt.semver, lt.semver, options);
			if (gtltComp > 0) return null;
			else if (gtltComp === 0 && (gt.operator !== ">=" || lt.operator !== "<=")) return null;
		}
		for (const eq of eqSet) {
			if (gt && !satisfies(eq, String(gt), options)) return null;
			if (lt && !satisfies(eq, String(lt), options)) return null;
			for (const c of dom) if (!satisfies(eq, String(c), options)) return false;
			return true;
		}
		let higher, lower;
		let hasDomLT, hasDomGT;
		let needDomLTPre = lt && !options.includePrerelease && lt.semver.prerelease.length ? lt.semver : false;
		let needDomGTPre = gt && !options.includePrerelease && gt.semver.prerelease.length ? gt.semver : false;
		if (needDomLTPre && needDomLTPre.prerelease.length === 1 && lt.operator === "<" && needDomLTPre.prerelease[0] === 0) needDomLTPre = false;
		for (const c of dom) {
			hasDomGT = hasDomGT || c.operator === ">" || c.operator === ">=";
			hasDomLT = hasDomLT || c.operator === "<" || c.operator === "<=";
			if (gt) {
				if (needDomGTPre) {
					if (c.semver.prerelease && c.semver.prerelease.length && c.semver.major === needDomGTPre.major && c.semver.minor === needDomGTPre.minor && c.semver.patch === needDomGTPre.patch) needDomGTPre = false;
				}
				if (c.operator === ">" || c.operator === ">=") {
					higher = higherGT(gt, c, options);
					if (higher === c && higher !== gt) return false;
				} else if (gt.operator === ">=" && !c.test(gt.semver)) return false;
			}
			if (lt) {
				if (needDomLTPre) {
					if (c.semver.prerelease && c.semver.prerelease.length && c.semver.major === needDomLTPre.major && c.semver.minor === needDomLTPre.minor && c.semver.patch === needDomLTPre.patch) needDomLTPre = false;
				}
				if (c.operator === "<" || c.operator === "<=") {
					lower = lowerLT(lt, c, options);
					if (lower === c && lower !== lt) return false;
				} else if (lt.operator === "<=" && !c.test(lt.semver)) return false;
			}
			if (!c.operator && (lt || gt) && gtltComp !== 0) return false;
		}
		if (gt && hasDomLT && !lt && gtltComp !== 0) return false;
		if (lt && hasDomGT && !gt && gtltComp !== 0) return false;
		if (needDomGTPre || needDomLTPre) return false;
		return true;
	};
	const higherGT = (a, b, options) => {
		if (!a) return b;
		const comp = compare(a.semver, b.semver, options);
		return comp > 0 ? a : comp < 0 ? b : b.operator === ">" && a.operator === ">=" ? b : a;
	};
	const lowerLT = (a, b, options) => {
		if (!a) return b;
		const comp = compare(a.semver, b.semver, options);
		return comp < 0 ? a : comp > 0 ? b : b.operator === "<" && a.operator === "<=" ? b : a;
	};
	module.exports = subset;
}));

// node_modules/semver/ranges/valid.js
var require_valid = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const Range = require_satisfies$1.require_range();
	const validRange = (range, options) => {
		try {
			return new Range(range, options).range || "*";
		} catch (er) {
			return null;
		}
	};
	module.exports = validRange;
}));

// src/policy/servers/versions.ts
var import_pep440 = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_satisfies$1.require_pep440(), 1);
var import_satisfies = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_satisfies$1.require_satisfies(), 1);
var import_subset = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_subset(), 1);
var import_valid = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_valid(), 1);
const ANY = "*";
const clausesOf = (range) => (range === ANY ? ">=0" : range).replace(/(?<=[<>=]) +/g, "").split(/[ ,]+/).map((clause) => clause.replace(/^(?=\d)/, "==").replace(/\.x$/, ".*"));
const isValidRange = (registry, versions) => require_urls.alternativesOf(versions).every((range) => range !== "" && (require_review.isExactVersion(registry, range) || (registry === "python" ? import_pep440.validRange(clausesOf(range).join()) : (0, import_valid.default)(range) !== null)));
function isInside(registry, version, range) {
	if (version === range.replace(/.*@(?=sha256:)/, "")) return true;
	if (version.includes("+")) return false;
	if (registry !== "python") return (0, import_satisfies.default)(version, range);
	const specifier = clausesOf(range).join();
	return import_pep440.valid(version) !== null && import_pep440.validRange(specifier) && import_pep440.satisfies(version, specifier);
}
const hasVersion = (registry, versions, version) => versions === void 0 && version.startsWith("sha256:") || require_urls.alternativesOf(versions ?? ANY).some((range) => isInside(registry, version, range));
function asSemverRange(range) {
	const bounds = clausesOf(range).map((clause) => {
		if (/^==\d+(\.\d+)?\.\*$/.test(clause)) return clause.slice(2);
		const [, operator, major, minor = "0", patch = "0"] = /^([<>]=?)(\d+)(?:\.(\d+))?(?:\.(\d+))?$/.exec(clause) ?? [];
		return operator && `${operator}${major}.${minor}.${patch}`;
	});
	return bounds.includes(void 0) ? void 0 : bounds.join(" ");
}
function hasRange(registry, versions, inner) {
	if (inner === void 0) return versions === void 0 || registry !== "image" && hasRange(registry, versions, ANY);
	const exact = inner.replace(/^==/, "");
	if (require_review.isExactVersion(registry, exact)) return hasVersion(registry, versions, exact.replace(/.*@/, ""));
	const comparable = (range) => registry === "python" ? asSemverRange(range) : (0, import_valid.default)(range) ?? void 0;
	return require_urls.alternativesOf(versions ?? ANY).some((outer) => {
		const [narrow, wide] = [comparable(inner), comparable(outer)];
		return inner === outer || narrow !== void 0 && wide !== void 0 && (0, import_subset.default)(narrow, wide);
	});
}

Object.defineProperty(exports, "hasRange", {
  enumerable: true,
  get: function () {
    return hasRange;
  }
});
Object.defineProperty(exports, "hasVersion", {
  enumerable: true,
  get: function () {
    return hasVersion;
  }
});
Object.defineProperty(exports, "isValidRange", {
  enumerable: true,
  get: function () {
    return isValidRange;
  }
});