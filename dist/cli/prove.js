// src/tools/repair/prove.ts
const notNarrower = async (analysis, before, after) => (await analysis.compare(before, after)).filter(({ direction }) => direction !== "narrower");
function blamed(proposals, changes) {
	const byPath = /* @__PURE__ */ new Map();
	for (const change of changes.toReversed()) for (const { path } of [change.location, ...change.otherLocations]) byPath.set(path, change);
	const objections = /* @__PURE__ */ new Map();
	for (const proposal of proposals) {
		const [change] = [...proposal.files.keys()].flatMap((path) => byPath.get(path) ?? []);
		if (change) objections.set(proposal, change);
	}
	return objections;
}
async function proveNoWider(analysis, base, proposals, { original, failures } = {}) {
	const proof = {
		revision: base,
		accepted: [],
		objections: /* @__PURE__ */ new Map()
	};
	const sharedPaths = new Set(base.workspaces.flatMap(({ files }) => files.filter(({ isShared }) => isShared).map(({ source }) => source.path)));
	const isShared = ({ files }) => [...files.keys()].some((path) => sharedPaths.has(path));
	async function attempt(batch) {
		if (batch.length === 0) return;
		const edited = await analysis.reread(proof.revision, new Map(batch.flatMap(({ files }) => [...files])));
		const failed = new Set(await failures?.(edited, batch));
		if (failed.size > 0) return attempt(batch.filter((proposal) => !failed.has(proposal)));
		let changes = await notNarrower(analysis, proof.revision, edited);
		if (changes.length > 0 && original && original !== proof.revision) changes = await notNarrower(analysis, original, edited);
		const [worst] = changes;
		if (!worst) {
			proof.revision = edited;
			proof.accepted.push(...batch);
			return;
		}
		const objections = batch.length === 1 ? new Map(batch.map((only) => [only, worst])) : blamed(batch, changes);
		if (objections.size === 0) {
			await attempt(batch.slice(0, batch.length >> 1));
			return attempt(batch.slice(batch.length >> 1));
		}
		for (const [proposal, change] of objections) proof.objections.set(proposal, change);
		return attempt(batch.filter((proposal) => !objections.has(proposal)));
	}
	await attempt(proposals.filter(isShared));
	await attempt(proposals.filter((proposal) => !isShared(proposal)));
	return proof;
}

Object.defineProperty(exports, "proveNoWider", {
  enumerable: true,
  get: function () {
    return proveNoWider;
  }
});