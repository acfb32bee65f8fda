const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
let node_path = require("node:path");
const require_git_guard = require("./git-guard.js");
let node_child_process = require("node:child_process");
let node_net = require("node:net");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/hosts/blob-store.ts
var BlobStore = class {
	fetchBlobs;
	#batches = /* @__PURE__ */ new Map();
	#open;
	constructor(fetchBlobs) {
		this.fetchBlobs = fetchBlobs;
	}
	snapshot(listing) {
		return {
			listing,
			read: (paths) => this.#read(listing, paths)
		};
	}
	#request(id) {
		if (!this.#open) {
			const ids = [];
			const blobs = new Promise((resolve) => setImmediate(resolve)).then(() => {
				this.#open = void 0;
				return this.fetchBlobs(ids);
			});
			this.#open = {
				ids,
				blobs
			};
		}
		this.#open.ids.push(id);
		this.#batches.set(id, this.#open.blobs);
	}
	async #read(listing, paths) {
		const ids = paths.map((path) => listing.get(path)?.id ?? "");
		for (const id of ids) if (!this.#batches.has(id)) this.#request(id);
		const batches = await Promise.all(require_main.unique(ids.flatMap((id) => this.#batches.get(id) ?? [])));
		const blobs = /* @__PURE__ */ new Map();
		paths.forEach((path, index) => {
			const id = ids[index] ?? "";
			blobs.set(path, batches.find((batch) => batch.has(id))?.get(id) ?? "missing");
		});
		return blobs;
	}
};

// src/hosts/git/cat-file.ts
const HEADER = /^([\da-f]{40,}) (\w+) (\d+)$/;
function keepNodeRunning(pipe, isNeeded) {
	if (pipe instanceof node_net.Socket) pipe[isNeeded ? "ref" : "unref"]();
}
var CatFile = class {
	mode;
	#git;
	#waiting = [];
	#unread = Buffer.alloc(0);
	#hasEnded = false;
	constructor(cwd, mode) {
		this.mode = mode;
		this.#git = (0, node_child_process.spawn)("git", ["cat-file", mode], {
			cwd,
			stdio: [
				"pipe",
				"pipe",
				"ignore"
			]
		});
		const end = () => this.#end();
		this.#git.on("error", end).unref();
		keepNodeRunning(this.#git.stdin.on("error", end), false);
		keepNodeRunning(this.#git.stdout.on("end", end), false);
		this.#git.stdout.on("data", (chunk) => this.#take(chunk));
	}
	ask(names) {
		const objects = names.map(() => new Promise((resolve, reject) => this.#waiting.push({
			resolve,
			reject
		})));
		if (this.#hasEnded) this.#end();
		else if (names.length > 0) {
			keepNodeRunning(this.#git.stdout, true);
			this.#git.stdin.write(names.map((name) => `${name.replace(/[\r\n]/g, " ")}\n`).join(""));
		}
		return Promise.all(objects);
	}
	close() {
		this.#git.stdin.end();
	}
	#end() {
		this.#hasEnded = true;
		for (const { reject } of this.#waiting.splice(0)) reject(new require_git_guard.GitError("git cat-file ended early. Run `git fsck` to see why."));
	}
	#take(chunk) {
		const data = this.#unread.length > 0 ? Buffer.concat([this.#unread, chunk]) : chunk;
		let [start, answered] = [0, 0];
		for (let lineEnd; (lineEnd = data.indexOf("\n", start)) >= 0;) {
			const [, id, type = "", size] = HEADER.exec(data.toString("latin1", start, lineEnd)) ?? [];
			const end = id !== void 0 && this.mode === "--batch" ? lineEnd + 1 + Number(size) : lineEnd;
			if (end >= data.length) break;
			const bytes = data.subarray(lineEnd + 1, end);
			this.#waiting[answered++]?.resolve(id === void 0 ? void 0 : {
				id,
				type,
				size: Number(size),
				bytes
			});
			start = end + 1;
		}
		this.#unread = data.subarray(start);
		this.#waiting = this.#waiting.slice(answered);
		if (this.#waiting.length === 0) keepNodeRunning(this.#git.stdout, false);
	}
};

// src/tree/listing.ts
const KINDS = {
	100755: "executable",
	12e4: "link",
	16e4: "submodule"
};
const kindOfMode = (mode) => KINDS[mode] ?? "file";
function keptApart(names) {
	if (!names.some((name) => name.includes("�"))) return names;
	const taken = /* @__PURE__ */ new Set();
	return names.map((name) => {
		if (!name.includes("�")) return name;
		let own = name;
		for (let count = taken.size; taken.has(own); count++) own = name.replace("�", `\uFFFD${count}`);
		taken.add(own);
		return own;
	});
}
const isSorted = (names) => names.every((name, index) => index === 0 || (names[index - 1] ?? "") < name);
const isSameEntry = (a, b) => a?.id === b?.id && a?.kind === b?.kind;
var PathIndex = class {
	links;
	#paths;
	#entryAt;
	constructor(listed, entryAt, links = [...listed.keys()].filter((index) => entryAt(index)?.kind === "link")) {
		const names = keptApart(listed);
		const nameAt = (index) => names[index] ?? "";
		const order = isSorted(names) ? void 0 : [...names.keys()].sort((a, b) => require_main.byText(nameAt(a), nameAt(b)));
		this.#paths = order?.map(nameAt) ?? names;
		this.#entryAt = (place) => entryAt(order?.[place] ?? place);
		this.links = links.map(nameAt).sort(require_main.byText);
	}
	get paths() {
		return this.#paths;
	}
	matching = require_main.memoize((expression) => this.#paths.filter((path) => expression.test(path)));
	byFoldedCase = require_main.lazy(() => require_main.groupBy(this.matching(/[^\0-@[-\x7f]/), require_git_guard.foldCase));
	#firstFrom = require_main.memoize((prefix) => {
		let [low, high] = [0, this.#paths.length];
		while (low < high) {
			const middle = low + high >> 1;
			if ((this.#paths[middle] ?? "") < prefix) low = middle + 1;
			else high = middle;
		}
		return low;
	});
	get(path) {
		const place = this.#firstFrom(path);
		return this.#paths[place] === path ? this.#entryAt(place) : void 0;
	}
	changedPaths(other) {
		const changed = [];
		for (let [here, there] = [0, 0]; here < this.#paths.length || there < other.#paths.length;) {
			const [mine, theirs] = [this.#paths[here], other.#paths[there]];
			if (mine !== void 0 && mine === theirs) {
				if (!isSameEntry(this.#entryAt(here++), other.#entryAt(there++))) changed.push(mine);
			} else if (theirs === void 0 || mine !== void 0 && mine < theirs) changed.push(this.#paths[here++] ?? "");
			else changed.push(other.#paths[there++] ?? "");
		}
		return changed;
	}
	under(folder, most = 1e400) {
		const [first, end] = folder === "" ? [0, this.#paths.length] : [this.#firstFrom(`${folder}/`), this.#firstFrom(`${folder}0`)];
		return this.#paths.slice(first, Math.min(end, first + most));
	}
};
var Listing = class Listing {
	index;
	edits;
	shape;
	links;
	constructor(index, edits = /* @__PURE__ */ new Map(), shape = {}) {
		this.index = index;
		this.edits = edits;
		this.shape = shape;
		const candidates = edits.size === 0 ? index.links : require_main.unique([...index.links, ...edits.keys()]);
		this.links = candidates.filter((path) => this.get(path)?.kind === "link").sort(require_main.byText);
	}
	static of(entries) {
		const paths = entries.map(([path]) => path);
		return new Listing(new PathIndex(paths, (index) => entries[index]?.[1]));
	}
	with(edits) {
		const all = new Map(this.edits);
		for (const [path, entry] of edits) if (isSameEntry(entry ?? void 0, this.index.get(path))) all.delete(path);
		else all.set(path, entry);
		const keepsShape = [...edits].every(([path, entry]) => /^(file|executable)$/.test(entry?.kind ?? "") && entry?.kind === this.get(path)?.kind);
		return new Listing(this.index, all, keepsShape ? this.shape : {});
	}
	#deleted = require_main.lazy(() => new Set([...this.edits].flatMap(([path, entry]) => entry ? [] : path)));
	#added = require_main.lazy(() => {
		const paths = [...this.edits].flatMap(([path, entry]) => entry && !this.index.get(path) ? path : []);
		return new PathIndex(paths, () => void 0, []);
	});
	#joined(indexed, added) {
		const deleted = this.#deleted();
		const kept = deleted.size === 0 ? indexed : indexed.filter((path) => !deleted.has(path));
		return added.length === 0 ? kept : kept.concat(added).sort();
	}
	get(path) {
		const edited = this.edits.get(path);
		return edited === void 0 ? this.index.get(path) : edited ?? void 0;
	}
	matching(expression) {
		return this.#joined(this.index.matching(expression), this.#added().matching(expression));
	}
	get pathLists() {
		return [this.index.paths, this.#added().paths];
	}
	spelledLike(path) {
		const folded = require_git_guard.foldCase(path);
		const others = [this.index.byFoldedCase(), this.#editsByFoldedCase()].flatMap((paths) => paths.get(folded) ?? []);
		return require_main.unique([folded, ...others]).filter((other) => this.get(other));
	}
	#editsByFoldedCase = require_main.lazy(() => require_main.groupBy(this.edits.keys(), require_git_guard.foldCase));
	under(folder, most = 1e400) {
		const indexed = this.index.under(folder, most + this.#deleted().size);
		const paths = this.#joined(indexed, this.#added().under(folder, most));
		return paths.length > most ? paths.slice(0, most) : paths;
	}
	isFolder(path) {
		const [first] = this.index.under(path, 1);
		return path === "" || first !== void 0 && !this.#deleted().has(first) || this.under(path, 1).length > 0;
	}
	changedPaths(other) {
		const suspects = [
			...this.index === other.index ? [] : this.index.changedPaths(other.index),
			...this.edits.keys(),
			...other.edits.keys()
		];
		return require_main.unique(suspects.filter((path) => !isSameEntry(this.get(path), other.get(path))));
	}
};

// src/hosts/git/listings.ts
async function listCommit(cwd, commit) {
	const [names, texts, starts] = [
		[],
		[],
		[]
	];
	const links = [];
	let unread = "";
	await require_git_guard.streamGit(cwd, [
		"ls-tree",
		"-r",
		"-z",
		"--full-tree",
		commit
	], (more) => {
		const text = unread + more;
		let start = 0;
		for (let end; (end = text.indexOf("\0", start)) >= 0; start = end + 1) {
			if (text.startsWith("12", start)) links.push(names.length);
			names.push(text.slice(text.indexOf("	", start) + 1, end));
			texts.push(text);
			starts.push(start);
		}
		unread = text.slice(start);
	});
	const entryAt = (index) => {
		const [text = "", start = 0] = [texts[index], starts[index]];
		const tab = text.indexOf("	", start);
		return {
			kind: kindOfMode(text.slice(start, start + 6)),
			id: text.slice(text.lastIndexOf(" ", tab) + 1, tab)
		};
	};
	return new Listing(new PathIndex(names, entryAt, links));
}
function parseEdits(text) {
	const edits = /* @__PURE__ */ new Map();
	for (const [, mode = "", id = "", path = ""] of text.matchAll(/:\d+ (\d+) \w+ (\w+) \w+\0([^\0]*)\0/gy)) if (mode !== "000000") edits.set(path, {
		kind: kindOfMode(mode),
		id
	});
	else if (!edits.has(path)) edits.set(path, null);
	return edits;
}

// src/hosts/git/git.ts
const DEFAULT_BRANCHES = [
	"origin/HEAD",
	"origin/main",
	"origin/master",
	"main",
	"master"
];
const COMMIT_ID = /[\da-f]{40,}/g;
var GitRepository = class GitRepository {
	root;
	blobs = new BlobStore((ids) => this.#fetchBlobs(ids));
	#started = [];
	#headers = require_main.lazy(() => this.#start("--batch-check"));
	#contents = require_main.lazy(() => this.#start("--batch"));
	constructor(root) {
		this.root = root;
	}
	static at(root) {
		return new GitRepository(root);
	}
	static async open(cwd) {
		try {
			return new GitRepository((await require_git_guard.runGit(cwd, ["rev-parse", "--show-toplevel"])).replace(/\r?\n$/, ""));
		} catch (error) {
			if (!(error instanceof require_git_guard.GitError)) throw error;
			throw new require_git_guard.UserError(`This folder is not in a git repository that git can use. Run the command in one, or run \`git init\` first.\n${error.message}`);
		}
	}
	static async openRange(cwd, base, given) {
		const tip = base ?? await GitRepository.#defaultBranchAt(cwd);
		const head = given ?? "HEAD";
		const range = `${tip}^{commit}...${head}^{commit}`;
		const [paths = "", revisions = ""] = (await require_git_guard.runGit(cwd, [
			"rev-parse",
			...[
				"--show-toplevel",
				"--git-path",
				"MERGE_HEAD"
			],
			"--end-of-options",
			range,
			"--"
		]).catch(async (error) => {
			const git = await GitRepository.open(cwd);
			await git.#requireCommits([tip, head]).finally(() => git.close());
			throw error;
		})).split(/\r?\n--end-of-options\r?\n/);
		const [, root = "", mergeFile = ""] = /^(.*?)\r?\n([^\n]*)$/s.exec(paths) ?? [];
		const [headId = "", tipId = "", baseOfHead] = revisions.match(COMMIT_ID) ?? [];
		const git = new GitRepository(root);
		const merged = given === void 0 ? require_git_guard.textIfThere(node_path.default.resolve(cwd, mergeFile))?.match(COMMIT_ID) : void 0;
		const mergeBase = merged && baseOfHead ? (await git.git([
			"merge-base",
			tipId,
			headId,
			...merged
		])).trim() : baseOfHead;
		if (mergeBase !== void 0) return [git, {
			tip: tipId,
			head: headId,
			base: mergeBase
		}];
		throw new require_git_guard.UserError(await git.isShallow() ? "This clone is shallow and lacks the merge base. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`." : "The base and the head share no history, so they have no merge base.");
	}
	#start(mode) {
		const catFile = new CatFile(this.root, mode);
		this.#started.push(catFile);
		return catFile;
	}
	close() {
		for (const catFile of this.#started) catFile.close();
	}
	git(args) {
		return require_git_guard.runGit(this.root, args);
	}
	async #commitsAmong(refs) {
		const commits = await this.#headers().ask(refs.map((ref) => `${ref}^{commit}`));
		return refs.filter((_, index) => commits[index]);
	}
	async #requireCommits(refs) {
		const commits = await this.#commitsAmong(refs);
		const missing = refs.find((ref) => !commits.includes(ref));
		if (missing === void 0) return;
		if (missing === "HEAD") throw new require_git_guard.UserError("This branch has no commit yet, so there is nothing to compare with.");
		throw new require_git_guard.UserError(`${require_git_guard.code(missing)} is not a branch, tag or commit here. Check the name, or \`git fetch\` it.`);
	}
	static async #defaultBranchAt(cwd) {
		const git = await GitRepository.open(cwd);
		return git.#defaultBranch().finally(() => git.close());
	}
	async #defaultBranch() {
		const [branch] = await this.#commitsAmong(DEFAULT_BRANCHES);
		if (branch !== void 0) return branch;
		await this.#requireCommits(["HEAD"]);
		throw new require_git_guard.UserError(`None of ${DEFAULT_BRANCHES.join(", ")} exists. Name the branch to compare with: --base REF.`);
	}
	async isShallow() {
		return (await this.git(["rev-parse", "--is-shallow-repository"])).trim() === "true";
	}
	snapshotsNear(first) {
		const list = (commit) => listCommit(this.root, commit);
		const whole = require_main.lazy(() => list(first));
		const listingOf = async (commit) => {
			if (commit === first) return whole();
			const [listing, edits] = await Promise.all([whole(), this.git([
				"diff-tree",
				"-r",
				"-z",
				"--no-renames",
				"--ignore-submodules=none",
				first,
				commit
			])]);
			return edits.includes("�") ? list(commit) : listing.with(parseEdits(edits));
		};
		return async (commit) => {
			const listing = listingOf(commit);
			this.#headers();
			this.#contents();
			return this.blobs.snapshot(await listing);
		};
	}
	async #fetchBlobs(ids) {
		const [headers, contents] = [this.#headers(), this.#contents()];
		const blobs = /* @__PURE__ */ new Map();
		const fetchPart = async (part) => {
			const wanted = [];
			for (const object of await headers.ask(part)) {
				if (object?.type !== "blob") continue;
				if (object.size > require_git_guard.LIMITS.fileBytes) blobs.set(object.id, "too large");
				else wanted.push(object.id);
			}
			for (const object of await contents.ask(wanted)) if (object) blobs.set(object.id, object.bytes);
		};
		await Promise.all(require_main.chunks(ids, 30).map(fetchPart));
		return blobs;
	}
};

// src/hosts/cli/review.ts
var review_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ reviewCommand: () => reviewCommand });
const uncommitted = async (git) => (await Promise.resolve().then(() => require("./next-commit.js")).then((n) => n.next_commit_exports)).nextCommit(git);
async function reviewCommand(options) {
	const [git, range] = await GitRepository.openRange(process.cwd(), options.base, options.head);
	const isCommitted = options.head !== void 0;
	const snapshotOf = require_main.memoize(git.snapshotsNear(isCommitted ? range.head : range.base));
	const listed = Promise.all([
		snapshotOf(range.tip),
		snapshotOf(range.base),
		isCommitted ? snapshotOf(range.head) : uncommitted(git)
	]);
	const [{ reviewSnapshots }, snapshots] = await Promise.all([Promise.resolve().then(() => require("./review.js")).then((n) => n.review_snapshots_exports), listed]);
	return reviewSnapshots(snapshots, {
		base: range.base,
		head: isCommitted ? range.head : null,
		policy: range.tip
	}, options);
}

Object.defineProperty(exports, "BlobStore", {
  enumerable: true,
  get: function () {
    return BlobStore;
  }
});
Object.defineProperty(exports, "DEFAULT_BRANCHES", {
  enumerable: true,
  get: function () {
    return DEFAULT_BRANCHES;
  }
});
Object.defineProperty(exports, "GitRepository", {
  enumerable: true,
  get: function () {
    return GitRepository;
  }
});
Object.defineProperty(exports, "Listing", {
  enumerable: true,
  get: function () {
    return Listing;
  }
});
Object.defineProperty(exports, "kindOfMode", {
  enumerable: true,
  get: function () {
    return kindOfMode;
  }
});
Object.defineProperty(exports, "listCommit", {
  enumerable: true,
  get: function () {
    return listCommit;
  }
});
Object.defineProperty(exports, "parseEdits", {
  enumerable: true,
  get: function () {
    return parseEdits;
  }
});
Object.defineProperty(exports, "review_exports", {
  enumerable: true,
  get: function () {
    return review_exports;
  }
});