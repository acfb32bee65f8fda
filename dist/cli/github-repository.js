Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");

// src/hosts/cli/github-repository.ts
const NAME = /^(\w[\w-]*)\/(?!\.+$)([\w.-]+)$/;
const REMOTE = /^(?:[a-z+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?\/|(?:[^/]*@)?([^/:]+):\/?)(.+?)(?:\.git)?\/*$/i;
const PUBLIC_HOST = /^((www|ssh)\.)?github\.com$/i;
function nameIn(text) {
	const [, owner, repo] = NAME.exec(text) ?? [];
	return owner && repo ? {
		owner,
		repo
	} : void 0;
}
function repositoryAt(remoteUrl, environment) {
	const [, urlHost, scpHost, path = ""] = REMOTE.exec(remoteUrl) ?? [];
	const [host, name] = [urlHost ?? scpHost, nameIn(path)];
	if (host === void 0 || !name) throw new require_git_guard.UserError("This clone has no remote that names a repository. Set `GITHUB_REPOSITORY` to OWNER/NAME.");
	if (!environment.GITHUB_API_URL?.trim() && !PUBLIC_HOST.test(host)) throw new require_git_guard.UserError(`The remote is on ${require_git_guard.code(host)}. Set \`GITHUB_API_URL\` to its API, which is \`https://HOST/api/v3\` for Enterprise Server and \`https://api.github.com\` for github.com.`);
	return name;
}
async function repositoryOf(git, environment) {
	const given = environment.GITHUB_REPOSITORY?.trim();
	if (given) {
		const name = nameIn(given);
		if (!name) throw new require_git_guard.UserError(`\`GITHUB_REPOSITORY\` is ${require_git_guard.code(given)}. Write it as OWNER/NAME.`);
		return name;
	}
	const remotes = (await git.git(["remote"])).split(/\r?\n/).filter(Boolean);
	const remote = ["upstream", "origin"].find((name) => remotes.includes(name)) ?? remotes[0];
	return repositoryAt((remote === void 0 ? "" : await git.git([
		"remote",
		"get-url",
		"--",
		remote
	])).trim(), environment);
}

exports.repositoryOf = repositoryOf;