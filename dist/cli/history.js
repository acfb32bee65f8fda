Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git = require("./git.js");
const require_git_guard = require("./git-guard.js");
const require_time = require("./time.js");

// src/hosts/git/history.ts
async function logOf(repository, range, flags) {
	const command = [
		"log",
		"--first-parent",
		"--no-show-signature",
		"--encoding=UTF-8",
		...flags
	];
	return repository.git([
		...command,
		"--end-of-options",
		range,
		"--"
	]).catch((error) => {
		throw error instanceof require_git_guard.GitError ? new require_git_guard.UserError(`${require_git_guard.code(range)} is not a range of commits here. Write \`main\` or \`v1.0..HEAD\`, for example.`) : error;
	});
}
async function countSince(repository, range, since) {
	const dates = (await logOf(repository, range, ["--format=%ct"])).split("\n").filter(Boolean);
	const start = Date.parse(since) / 1e3;
	return dates.findLastIndex((seconds) => Number(seconds) >= start) + 1;
}
async function branchNamedBy(repository, range) {
	const names = await repository.git([
		"rev-parse",
		"--symbolic-full-name",
		"--end-of-options",
		range,
		"--"
	]);
	return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/m.exec(names)?.[1];
}
const LAST_SECOND = Date.UTC(9999, 11, 31) / 1e3;
function commitOf(header, subject) {
	const [numbers = "", author = ""] = header.split("\n");
	const [id = "", date = "", seconds, parent, secondParent] = numbers.trim().split(" ");
	return {
		id,
		date,
		time: (/* @__PURE__ */ new Date(Math.min(Number(seconds) || 0, LAST_SECOND) * 1e3)).toISOString(),
		author,
		subject,
		parent,
		secondParent,
		edits: /* @__PURE__ */ new Map(),
		redirects: false
	};
}
async function listCommits(repository, range, since) {
	const output = await logOf(repository, range, [
		...since === void 0 ? [] : [`--max-count=${await countSince(repository, range, since)}`],
		"-m",
		"--root",
		"--raw",
		"--no-abbrev",
		"--ignore-submodules=none",
		"--no-renames",
		"--reverse",
		"-z",
		"--format=%H %cs %ct %P%n%an%x00%s"
	]);
	const commits = [];
	const fields = output.split("\0");
	for (let index = 0; index + 1 < fields.length; index += 2) {
		const [header = "", text = ""] = [fields[index]?.trim(), fields[index + 1]];
		const current = commits.at(-1);
		if (current && header.startsWith(":")) {
			for (const [path, entry] of require_git.parseEdits(`${header}\0${text}\0`)) if (entry ?? !current.edits.has(path)) current.edits.set(path, entry);
			current.redirects ||= /^:(\d+ )?1[26]0000/.test(header);
		} else commits.push(commitOf(header, text));
	}
	return commits;
}

// src/hosts/cli/history.ts
async function historyCommand(range, options) {
	const since = options.since === void 0 ? void 0 : require_time.timeMeantBy(options.since);
	const git = await require_git.GitRepository.open(process.cwd());
	const [listed, isShallow, { recordHistory }] = await Promise.all([
		listCommits(git, range, since),
		git.isShallow(),
		Promise.resolve().then(() => require("./history-record.js")).then((n) => n.history_record_exports)
	]);
	const commits = listed.filter(({ parent }) => parent !== void 0 || !isShallow);
	return recordHistory(git, commits, {
		range,
		since,
		isCut: commits.length < listed.length
	}, options);
}

exports.branchNamedBy = branchNamedBy;
exports.historyCommand = historyCommand;