const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_seen_files = require("./seen-files.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/hosts/cli/writer.ts
const refusal = (why) => new require_git_guard.UserError(`${why} Nothing was written.`);
function targetOf(root, name) {
	const target = require_git_guard.realPathOf(node_path.default.resolve(root, name));
	const way = node_path.default.relative(node_fs.default.realpathSync(root), target);
	if (way.split(node_path.default.sep)[0] === ".." || node_path.default.isAbsolute(way) || way.toLowerCase().split(node_path.default.sep).includes(".git")) throw refusal(`${require_git_guard.code(name)} leads out of the repository, to ${require_git_guard.code(target)}.`);
	return target;
}
function bytesIfThere(name, target) {
	try {
		return require_git_guard.statOf(target) && node_fs.default.readFileSync(target);
	} catch (error) {
		throw new require_git_guard.UserError(`${require_git_guard.code(name)} cannot be read: ${require_git_guard.systemCause(error)}.`);
	}
}
function readIfThere(root, name) {
	const bytes = bytesIfThere(name, targetOf(root, name));
	try {
		return bytes && new TextDecoder("utf-8", {
			fatal: true,
			ignoreBOM: true
		}).decode(bytes);
	} catch {
		throw new require_git_guard.UserError(`${require_git_guard.code(name)} cannot be read: ${require_review.say({ kind: "not-utf8" })}.`);
	}
}
function readToEdit(git, name) {
	const text = readIfThere(git.root, name);
	if (text !== void 0) require_seen_files.seenFilesOf(git).note(node_path.default.resolve(git.root, name), Buffer.from(text));
	return text;
}
const listedBy = async (git, ...args) => (await git.git([
	"--literal-pathspecs",
	"ls-files",
	"-z",
	...args
])).split("\0").filter(Boolean);
async function overlooked(git, names, tag = /^[Sa-z]/) {
	return (await listedBy(git, "-v", "--", ...names)).filter((line) => tag.test(line)).map((line) => line.slice(2));
}
async function notCheckedOut(git, names) {
	return (await overlooked(git, names, /^s/i)).filter((name) => !require_git_guard.statOf(node_path.default.join(git.root, name)));
}
function resolveWrites(root, files) {
	const writes = /* @__PURE__ */ new Map();
	for (const [name, text] of files) {
		const target = text === null ? node_path.default.join(targetOf(root, node_path.default.dirname(name)), node_path.default.basename(name)) : targetOf(root, name);
		const other = writes.get(target);
		if (!other) writes.set(target, {
			name,
			target,
			text
		});
		else if (other.text !== text) throw refusal(`${require_git_guard.code(other.name)} and ${require_git_guard.code(name)} are one file, and would need different contents.`);
	}
	return [...writes.values()];
}
function isNeeded(git, { name, target, text }) {
	const bytes = bytesIfThere(name, target);
	if (text === null ? !bytes : bytes?.equals(Buffer.from(text))) return false;
	const state = require_seen_files.seenFilesOf(git).compare(target, bytes);
	if (state === "changed") throw refusal(`${require_git_guard.code(name)} has changed since this command read it. Run it again.`);
	if (state === "unread") throw refusal(`${require_git_guard.code(name)} is already there, and this command did not read it. Move it away, and try again.`);
	return true;
}
const beside = (target, ending) => `${target}.${require_main.PRODUCT.name}-${process.pid}.${ending}`;
async function stage({ target, text }) {
	const old = require_git_guard.statOf(target);
	if (old?.isFile()) node_fs.default.accessSync(target, node_fs.default.constants.W_OK);
	if (text === null) return;
	if (old) await node_fs.default.promises.copyFile(target, beside(target, "old"), node_fs.default.constants.COPYFILE_EXCL);
	await node_fs.default.promises.writeFile(beside(target, "new"), text, {
		flag: "wx",
		flush: true,
		mode: old?.mode
	});
	if (old) node_fs.default.chmodSync(beside(target, "new"), old.mode);
}
const STAGED_AT_ONCE = 32;
async function replaceAll(git, writes) {
	const madeFolders = [];
	const replaced = [];
	let current = "";
	try {
		for (const { name, target } of writes) {
			current = name;
			const made = node_fs.default.mkdirSync(node_path.default.dirname(target), { recursive: true });
			if (made !== void 0) madeFolders.push(made);
		}
		for (const batch of require_main.chunks(writes, STAGED_AT_ONCE)) {
			const results = await Promise.allSettled(batch.map(stage));
			for (const [index, result] of results.entries()) {
				current = batch[index]?.name ?? "";
				if (result.status === "rejected") throw result.reason;
			}
		}
		for (const { name, target, text } of writes.filter((write) => isNeeded(git, write))) {
			current = name;
			if (text === null) node_fs.default.renameSync(target, beside(target, "old"));
			else node_fs.default.renameSync(beside(target, "new"), target);
			replaced.push(target);
		}
	} catch (error) {
		for (const target of replaced) if (require_git_guard.statOf(beside(target, "old"))) node_fs.default.renameSync(beside(target, "old"), target);
		else node_fs.default.rmSync(target, { force: true });
		for (const folder of madeFolders) node_fs.default.rmSync(folder, {
			recursive: true,
			force: true
		});
		if (error instanceof require_git_guard.UserError) throw error;
		throw new require_git_guard.UserError(`${require_git_guard.code(current)} cannot be written: ${require_git_guard.systemCause(error)}. No file was changed.`);
	} finally {
		for (const file of writes.flatMap(({ target }) => [beside(target, "new"), beside(target, "old")])) if (require_git_guard.statOf(file)) node_fs.default.unlinkSync(file);
	}
}
async function warnOfWhatGitHides(git, names) {
	const [ignored, marked] = await Promise.all([listedBy(git, "--others", "--ignored", "--exclude-standard", "--", ...names), overlooked(git, names)]);
	if (ignored.length > 0) console.error(`Git ignores ${require_git_guard.codes(ignored, 8)}, so no commit and no review will hold ${ignored.length > 1 ? "them" : "it"}. \`git check-ignore -v\` names the line to change.`);
	if (marked.length > 0) console.error(`Git is told to overlook edits to ${require_git_guard.codes(marked, 8)} (skip-worktree or assume-unchanged), so no commit and no review will hold this change.`);
}
async function writeFiles(git, files) {
	if (files.size === 0) return /* @__PURE__ */ new Map();
	const root = node_fs.default.realpathSync.native(git.root);
	const namesOf = (writes) => writes.map(({ target }) => node_path.default.relative(root, target).replaceAll(node_path.default.sep, "/"));
	const wanted = resolveWrites(root, files);
	const [absent] = await notCheckedOut(git, namesOf(wanted));
	if (absent !== void 0) throw refusal(`${require_git_guard.code(absent)} is in the repository, but not in this sparse checkout. Run ${require_git_guard.code(`git sparse-checkout add ${node_path.default.posix.dirname(absent)}`)} first.`);
	const writes = wanted.filter((write) => isNeeded(git, write));
	await replaceAll(git, writes);
	if (writes.length > 0) await warnOfWhatGitHides(git, namesOf(writes));
	return new Map(writes.map(({ name, text }) => [name, text]));
}

Object.defineProperty(exports, "notCheckedOut", {
  enumerable: true,
  get: function () {
    return notCheckedOut;
  }
});
Object.defineProperty(exports, "readToEdit", {
  enumerable: true,
  get: function () {
    return readToEdit;
  }
});
Object.defineProperty(exports, "writeFiles", {
  enumerable: true,
  get: function () {
    return writeFiles;
  }
});