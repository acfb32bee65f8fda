const require_main = require("./main.js");
const require_trace = require("./trace.js");

// src/reach/tracer.ts
const isRegularFile = (tree, path) => /^(file|executable)$/.test(tree.entry(path)?.kind ?? "");
var Tracer = class {
	store;
	tree;
	#results = /* @__PURE__ */ new Map();
	#kept;
	#read;
	constructor(store, tree, earlier) {
		this.store = store;
		this.tree = tree;
		this.#read = new Set(earlier ? earlier.#read : []);
		const changed = earlier?.tree.changedPaths(tree) ?? [];
		const movesLink = [...tree.links, ...earlier?.tree.links ?? []].some((link) => changed.includes(link));
		const isEdit = (path) => isRegularFile(tree, path) && tree.entry(path)?.kind === earlier?.tree.entry(path)?.kind;
		const isStale = require_main.memoize(({ watches, reads }) => movesLink || changed.some((path) => (!isEdit(path) || reads(path)) && watches(path)));
		this.#kept = new Map([...earlier ? earlier.#results : []].filter(([, { files }]) => !isStale(files)));
	}
	watches(path) {
		return require_main.unique([...this.#results.values()].map(({ files }) => files)).some(({ watches }) => watches(path));
	}
	async run(jobs) {
		const fetcher = new require_trace.Fetcher(this.tree);
		const filesOf = require_main.memoize(() => new require_trace.CodeFiles(this.store, fetcher));
		const searches = require_main.uniqueBy(jobs, ({ key }) => key).map(({ key, group, search }) => () => {
			const searched = this.#kept.get(key) ?? {
				result: search(filesOf(group)),
				files: filesOf(group)
			};
			this.#results.set(key, searched);
		});
		if (jobs.some(({ key }) => !this.#kept.has(key))) await this.tree.load([...this.#read].filter((path) => isRegularFile(this.tree, path)));
		await fetcher.complete(searches);
		for (const path of fetcher.asked) this.#read.add(path);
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