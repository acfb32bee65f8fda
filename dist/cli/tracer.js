const require_main = require("./main.js");
const require_trace = require("./trace.js");

// src/reach/tracer.ts
var Tracer = class {
	store;
	tree;
	#results = /* @__PURE__ */ new Map();
	#footprints = /* @__PURE__ */ new Set();
	#earlier;
	#holds;
	constructor(store, tree, earlier) {
		this.store = store;
		this.tree = tree;
		const earlierTree = earlier?.tree ?? tree;
		this.#earlier = earlier ? earlier.#results : /* @__PURE__ */ new Map();
		this.#holds = require_main.memoize((footprint) => footprint.holds(earlierTree, tree));
	}
	watches = (path, isEdit) => {
		for (const footprint of this.#footprints) if (footprint.watches(path, isEdit)) return true;
		return false;
	};
	async run(jobs) {
		const fetcher = new require_trace.Fetcher(this.tree);
		const here = /* @__PURE__ */ new Map();
		const groups = /* @__PURE__ */ new Map();
		const searches = require_main.uniqueBy(jobs, ({ key }) => key).map(({ key, group, search }) => () => {
			const earlier = this.#earlier.get(key);
			if (earlier && this.#holds(earlier.footprint)) return void this.#results.set(key, earlier);
			const files = require_main.cached(groups, group, () => new require_trace.CodeFiles(this.store, fetcher, {
				here,
				earlier: earlier?.parts
			}));
			this.#results.set(key, {
				result: search(files),
				footprint: files.footprint,
				parts: files.parts
			});
		});
		await fetcher.complete(searches);
		for (const { footprint } of this.#results.values()) this.#footprints.add(footprint);
	}
	resultOf({ key }) {
		return this.#results.get(key)?.result;
	}
};

Object.defineProperty(exports, "Tracer", {
  enumerable: true,
  get: function () {
    return Tracer;
  }
});