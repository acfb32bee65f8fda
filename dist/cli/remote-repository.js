const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_git = require("./git.js");
const require_review = require("./review.js");
const require_api = require("./api.js");
let node_crypto = require("node:crypto");

// src/hosts/github/likely-files.ts
const MOST_BYTES = 65536;
const CONFIGURATION = /(^|\/)\.[^/]+\/(.*\.(jsonc?|ya?ml|toml|hook)|agents\/.*\.md)$|^\.[^/]*(\.json|\.ya?ml|ignore|attributes)$/s;
const TASK_FILE = /^(package\.json|pyproject\.toml|(gnu)?makefile|.*\.mk|\.?justfile|(taskfile|action)\.ya?ml)$/is;
const SCRIPT_FOLDER = /(^|\/)(\.[^/]+|scripts?|tools?|bin|ci|hooks)\//;
function usualRank({ path, kind }) {
	if (kind === "link" || CONFIGURATION.test(path)) return 0;
	if (TASK_FILE.test(require_git_guard.baseName(path))) return 1;
	const syntax = require_review.syntaxOfName(path);
	if (syntax === "shell" || kind === "executable") return 2;
	return syntax !== void 0 && SCRIPT_FOLDER.test(path) ? 3 : void 0;
}
const RANK_OF_OTHER_CODE = 4;
function likelyFiles(files, missed) {
	const missedCode = missed.filter(({ path }) => !require_review.isDataName(path));
	const visited = new Set(missedCode.flatMap(({ path }) => require_git_guard.foldersUpFrom(require_git_guard.folderOf(path))));
	const rankOf = (file) => {
		const usual = usualRank(file);
		if (usual !== void 0 || visited.size === 0 || require_review.isDataName(file.path)) return usual;
		return RANK_OF_OTHER_CODE + require_git_guard.foldersUpFrom(require_git_guard.folderOf(file.path)).findIndex((folder) => visited.has(folder));
	};
	return files.flatMap((file) => {
		const rank = file.size <= MOST_BYTES ? rankOf(file) : void 0;
		return rank === void 0 ? [] : [{
			file,
			rank,
			depth: file.path.split("/").length
		}];
	}).sort((a, b) => a.rank - b.rank || a.depth - b.depth).map(({ file }) => file);
}

// src/hosts/github/blobs.ts
const BLOBS_IN_A_QUERY = 300;
const BYTES_IN_A_QUERY = 1048576;
const REQUESTS_AT_ONCE = 8;
const hasId = (bytes, id) => (0, node_crypto.createHash)(id.length === 40 ? "sha1" : "sha256").update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === id;
const NO_GRAPHQL = [
	400,
	401,
	403,
	404,
	405,
	410,
	501
];
const withoutGraphql = /* @__PURE__ */ new WeakSet();
async function fetchMany(api, ids) {
	if (withoutGraphql.has(api.client)) return [];
	const fields = ids.map((id, index) => `b${index}: object(oid: ${JSON.stringify(id)}) { ... on Blob { text } }`);
	const answer = await api.query(fields.join(" ")).catch((error) => {
		if (require_api.isRefusal(error, NO_GRAPHQL)) withoutGraphql.add(api.client);
		return require_api.ifRefused({})(error);
	});
	return ids.flatMap((id, index) => {
		const text = answer[`b${index}`]?.text ?? "";
		const bytes = [text, `\uFEFF${text}`].map((version) => Buffer.from(version)).find((version) => hasId(version, id));
		return bytes ? [[id, bytes]] : [];
	});
}
async function fetchOne(api, id) {
	const { content } = await api.read("/git/blobs/{file_sha}", { file_sha: id });
	const bytes = Buffer.from(content, "base64");
	if (!hasId(bytes, id)) throw new require_git_guard.UserError(`GitHub gave other content for the blob ${id} than its id stands for.`);
	return [id, bytes];
}
var BlobFetcher = class {
	api;
	#files = /* @__PURE__ */ new Map();
	#queried = /* @__PURE__ */ new Set();
	#missed = [];
	#arrived = /* @__PURE__ */ new Map();
	#hasGuessed = false;
	constructor(api) {
		this.api = api;
	}
	note(file) {
		if (!this.#files.has(file.id)) this.#files.set(file.id, file);
	}
	#filledUp(ids) {
		const asked = ids.flatMap((id) => this.#files.get(id) ?? []);
		if (this.#hasGuessed) this.#missed.push(...asked);
		this.#hasGuessed = true;
		const others = [...this.#files.values()].filter(({ id }) => !this.#queried.has(id));
		const batch = [...ids];
		let bytes = asked.reduce((sum, { size }) => sum + size, 0);
		for (const { id, size } of likelyFiles(others, this.#missed)) {
			bytes += size;
			if (batch.length >= BLOBS_IN_A_QUERY || bytes > BYTES_IN_A_QUERY) break;
			batch.push(id);
			this.#queried.add(id);
		}
		return batch;
	}
	async fetch(ids) {
		const keep = (found) => found.forEach(([id, blob]) => this.#arrived.set(id, blob));
		const missing = () => ids.filter((id) => !this.#arrived.has(id));
		keep(ids.filter((id) => (this.#files.get(id)?.size ?? 0) > require_git_guard.LIMITS.fileBytes).map((id) => [id, "too large"]));
		for (const id of ids) this.#queried.add(id);
		for (const asked of require_main.chunks(missing(), BLOBS_IN_A_QUERY)) {
			const batch = this.#filledUp(asked);
			if (batch.length > 1) keep(await fetchMany(this.api, batch));
		}
		for (const batch of require_main.chunks(missing(), REQUESTS_AT_ONCE)) keep(await Promise.all(batch.map((id) => fetchOne(this.api, id))));
		return this.#arrived;
	}
};

// src/hosts/github/remote-repository.ts
var RemoteRepository = class {
	api;
	#listings = /* @__PURE__ */ new Map();
	#fetcher;
	#blobs = new require_git.BlobStore((ids) => this.#fetcher.fetch(ids));
	constructor(api) {
		this.api = api;
		this.#fetcher = new BlobFetcher(api);
	}
	listing = require_main.memoize(async (commit) => {
		const entries = [];
		for (const { path, mode, type, sha: id, size } of await this.#list(commit)) {
			const kind = require_git.kindOfMode(mode);
			if (type !== "tree") entries.push([path, {
				kind,
				id
			}]);
			if (size !== void 0) this.#fetcher.note({
				path,
				kind,
				id,
				size
			});
		}
		return require_git.Listing.of(entries);
	});
	tree = require_main.memoize(async (commit) => this.open(await this.listing(commit)));
	open(listing) {
		return require_review.Tree.open(this.#blobs.snapshot(listing));
	}
	#list(sha) {
		return require_main.cached(this.#listings, sha, async () => {
			const whole = await this.api.read("/git/trees/{tree_sha}", {
				tree_sha: sha,
				recursive: "1"
			});
			if (!whole.truncated) return whole.tree;
			const top = await this.api.read("/git/trees/{tree_sha}", { tree_sha: sha });
			if (top.truncated) throw new require_git_guard.UserError(`The folder with the id ${sha} holds more files than GitHub lists.`);
			const groups = [top.tree];
			for (const folder of top.tree.filter(({ type }) => type === "tree")) groups.push((await this.#list(folder.sha)).map((item) => ({
				...item,
				path: `${folder.path}/${item.path}`
			})));
			return groups.flat();
		});
	}
	async sides(base, head) {
		const trees = await this.trees({
			base,
			head,
			policy: base
		});
		return {
			base: trees.base,
			head: trees.head
		};
	}
	async trees({ base, head, policy }) {
		await Promise.all([
			base,
			head,
			policy
		].map(this.listing));
		const [before, after, tip] = await Promise.all([
			this.tree(base),
			this.tree(head),
			this.tree(policy)
		]);
		return {
			base: before,
			head: after,
			tip
		};
	}
	async resolve(ref) {
		return (await this.api.read("/git/ref/{ref}", { ref })).object.sha;
	}
	async parentsOf(commit) {
		const { parents } = await this.api.read("/git/commits/{commit_sha}", { commit_sha: commit });
		return parents.map(({ sha }) => sha);
	}
	async compare(base, head) {
		const basehead = `${base}...${head}`;
		const readPage = (page) => this.api.read("/compare/{basehead}", {
			basehead,
			per_page: 1,
			page
		});
		const comparison = await readPage(1).catch((error) => {
			if (require_api.isRefusal(error, require_api.TOO_LARGE_TO_COMPARE)) return readPage(2);
			throw error;
		});
		if (!comparison.merge_base_commit) throw new require_git_guard.UserError(`${require_git_guard.code(base)} and ${require_git_guard.code(head)} have no merge base.`);
		return {
			tip: comparison.base_commit.sha,
			mergeBase: comparison.merge_base_commit.sha
		};
	}
	async mergeBase(base, head) {
		return (await this.compare(base, head)).mergeBase;
	}
};

Object.defineProperty(exports, "RemoteRepository", {
  enumerable: true,
  get: function () {
    return RemoteRepository;
  }
});