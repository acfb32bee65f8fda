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
	#arrived = /* @__PURE__ */ new Map();
	#requested = /* @__PURE__ */ new Map();
	#open;
	constructor(fetchBlobs) {
		this.fetchBlobs = fetchBlobs;
	}
	snapshot(listing) {
		const idOf = (path) => listing.get(path)?.id ?? "";
		const atHand = (path) => this.#arrived.get(idOf(path));
		const read = async (paths) => {
			const ids = paths.map(idOf);
			await this.fetch(ids);
			return new Map(paths.map((path, index) => [path, this.#arrived.get(ids[index] ?? "") ?? "missing"]));
		};
		return {
			listing,
			atHand,
			read
		};
	}
	async fetch(ids) {
		const lacking = ids.filter((id) => !this.#arrived.has(id));
		await Promise.all(new Set(lacking.map((id) => this.#requested.get(id) ?? this.#request(id))));
	}
	#request(id) {
		if (!this.#open) {
			const ids = [];
			const arrival = new Promise((resolve) => setImmediate(resolve)).then(async () => {
				this.#open = void 0;
				const blobs = await this.fetchBlobs(ids);
				for (const each of ids) this.#arrived.set(each, blobs.get(each) ?? "missing");
			});
			this.#open = {
				ids,
				arrival
			};
		}
		this.#open.ids.push(id);
		this.#requested.set(id, this.#open.arrival);
		return this.#open.arrival;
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
	if (!names.some((name) => name.includes("\uFFFD"))) return names;
	const taken = /* @__PURE__ */ new Set();
	return names.map((name) => {
		if (!name.includes("\uFFFD")) return name;
		let own = name;
		for (let count = taken.size; taken.has(own); count++) own = name.replace("\uFFFD", `\uFFFD${count}`);
		taken.add(own);
		return own;
	});
}
const isSorted = (names) => names.every((name, index) => index === 0 || (names[index - 1] ?? "") < name);
const isSameEntry = (a, b) => a?.id === b?.id && a?.kind === b?.kind;
var PathIndex = class {
	links;
	executables;
	#paths;
	#entryAt;
	constructor(listed, entryAt, kinds = new Map(listed.map((_, index) => [index, entryAt(index)?.kind]))) {
		const names = keptApart(listed);
		const nameAt = (index) => names[index] ?? "";
		const order = isSorted(names) ? void 0 : [...names.keys()].sort((a, b) => require_main.byText(nameAt(a), nameAt(b)));
		this.#paths = order?.map(nameAt) ?? names;
		this.#entryAt = (place) => entryAt(order?.[place] ?? place);
		const ofKind = (kind) => [...kinds.keys()].filter((index) => kinds.get(index) === kind).map(nameAt);
		this.links = ofKind("link").sort(require_main.byText);
		this.executables = require_main.lazy(() => ofKind("executable"));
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
	has(path) {
		return this.#paths[this.#firstFrom(path)] === path;
	}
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
var Shape = class {
	index;
	edits;
	links;
	constructor(index, edits, links) {
		this.index = index;
		this.edits = edits;
		this.links = links;
	}
	deleted = require_main.lazy(() => {
		const paths = /* @__PURE__ */ new Set();
		for (const [path, entry] of this.edits) if (!entry) paths.add(path);
		return paths;
	});
	added = require_main.lazy(() => {
		const paths = [...this.edits.keys()].filter((path) => this.edits.get(path) && !this.index.has(path));
		return new PathIndex(paths.sort(), () => void 0, /* @__PURE__ */ new Map());
	});
	executables = require_main.lazy(() => [...this.index.executables().filter((path) => !this.edits.has(path)), ...[...this.edits.keys()].filter((path) => this.edits.get(path)?.kind === "executable")]);
};
var Listing = class Listing {
	index;
	edits;
	shape;
	constructor(index, edits = /* @__PURE__ */ new Map(), shape = new Shape(index, edits, index.links)) {
		this.index = index;
		this.edits = edits;
		this.shape = shape;
	}
	get links() {
		return this.shape.links;
	}
	static of(entries) {
		const paths = entries.map(([path]) => path);
		return new Listing(new PathIndex(paths, (index) => entries[index]?.[1]));
	}
	with(edits) {
		const all = new Map(this.edits);
		for (const [path, entry] of edits) if (isSameEntry(entry ?? void 0, this.index.get(path))) all.delete(path);
		else all.set(path, entry);
		if ([...edits].every(([path, entry]) => /^(file|executable)$/.test(entry?.kind ?? "") && entry?.kind === this.get(path)?.kind)) return new Listing(this.index, all, this.shape);
		const newLinks = [...edits.keys()].filter((path) => edits.get(path)?.kind === "link");
		const links = [...this.links.filter((path) => !edits.has(path)), ...newLinks].sort(require_main.byText);
		return new Listing(this.index, all, new Shape(this.index, all, links));
	}
	#joined(indexed, added) {
		const deleted = this.shape.deleted();
		const kept = deleted.size === 0 ? indexed : indexed.filter((path) => !deleted.has(path));
		return added.length === 0 ? kept : kept.concat(added).sort();
	}
	get(path) {
		const edited = this.edits.get(path);
		return edited === void 0 ? this.index.get(path) : edited ?? void 0;
	}
	matching(expression) {
		return this.#joined(this.index.matching(expression), this.shape.added().matching(expression));
	}
	get pathLists() {
		return [this.index.paths, this.shape.added().paths];
	}
	spelledLike(path) {
		const folded = require_git_guard.foldCase(path);
		const [indexed, added] = [this.index, this.shape.added()].map((paths) => paths.byFoldedCase().get(folded));
		return (indexed || added ? require_main.unique([
			folded,
			...indexed ?? [],
			...added ?? []
		]) : [folded]).filter((other) => this.get(other));
	}
	under(folder, most = 1e400) {
		const indexed = this.index.under(folder, most + this.shape.deleted().size);
		const paths = this.#joined(indexed, this.shape.added().under(folder, most));
		return paths.length > most ? paths.slice(0, most) : paths;
	}
	isFolder(path) {
		const [first] = this.index.under(path, 1);
		return path === "" || first !== void 0 && !this.shape.deleted().has(first) || this.under(path, 1).length > 0;
	}
	changedPaths(other) {
		const suspects = this.index === other.index ? [] : this.index.changedPaths(other.index);
		for (const [path, entry] of this.edits) if (other.edits.get(path) !== entry) suspects.push(path);
		for (const path of other.edits.keys()) if (!this.edits.has(path)) suspects.push(path);
		return require_main.unique(suspects.filter((path) => !isSameEntry(this.get(path), other.get(path))));
	}
};

// src/hosts/git/listings.ts
const FILE_MODE = "100644";
const RECORDS_IN_A_PART = 1024;
var Records = class {
	#parts = [];
	#otherKinds = /* @__PURE__ */ new Map();
	#paths = [];
	#ids = "";
	add(text, from) {
		let start = from;
		for (let end; (end = text.indexOf("\0", start)) >= 0; start = end + 1) {
			const modeEnd = start + 6;
			const tab = text.indexOf("	", modeEnd);
			const index = this.#parts.length * RECORDS_IN_A_PART + this.#paths.length;
			if (!text.startsWith(FILE_MODE, start)) this.#otherKinds.set(index, kindOfMode(text.slice(start, modeEnd)));
			this.#ids += text.slice(text.indexOf(" ", modeEnd + 1) + 1, tab);
			if (this.#paths.push(text.slice(tab + 1, end)) === RECORDS_IN_A_PART) this.#endPart();
		}
		return text.slice(start);
	}
	#endPart() {
		this.#parts.push({
			paths: this.#paths.join("\0").split("\0"),
			ids: Buffer.from(this.#ids, "hex")
		});
		[this.#paths, this.#ids] = [[], ""];
	}
	#entryAt(index) {
		const part = this.#parts[Math.floor(index / RECORDS_IN_A_PART)];
		if (!part) return void 0;
		const length = part.ids.length / part.paths.length;
		const start = index % RECORDS_IN_A_PART * length;
		return {
			kind: this.#otherKinds.get(index) ?? "file",
			id: part.ids.toString("hex", start, start + length)
		};
	}
	toIndex() {
		if (this.#paths.length > 0) this.#endPart();
		const paths = [].concat(...this.#parts.map((part) => part.paths));
		return new PathIndex(paths, (index) => this.#entryAt(index), this.#otherKinds);
	}
};
async function listCommit(cwd, commit) {
	const records = new Records();
	let unread = "";
	await require_git_guard.streamGit(cwd, [
		"ls-tree",
		"-r",
		"-z",
		"--full-tree",
		commit
	], (more) => {
		const cut = more.indexOf("\0") + 1;
		unread = records.add(unread + more.slice(0, cut), 0) + records.add(more, cut);
	});
	return new Listing(records.toIndex());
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
			return edits.includes("\uFFFD") ? list(commit) : listing.with(parseEdits(edits));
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