Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");

// src/hosts/cli/github-connection.ts
const PUBLIC_API = "https://api.github.com";
function tokenFrom(environment, permissions) {
	const name = ["GH_TOKEN", "GITHUB_TOKEN"].find((candidate) => environment[candidate]?.trim());
	if (name === void 0) throw new require_git_guard.UserError(`There is no token for GitHub. Set \`GH_TOKEN\` or \`GITHUB_TOKEN\` to one with ${permissions}.`);
	const token = environment[name]?.trim() ?? "";
	if (!/^[!-~]+$/.test(token)) throw new require_git_guard.UserError(`\`${name}\` holds a space, a line break or another character that no token has.`);
	return token;
}
function apiUrlFrom(environment) {
	const url = (environment.GITHUB_API_URL?.trim() || PUBLIC_API).replace(/\/+$/, "");
	if (!/^https?:\/\/[^@?#]+$/i.test(url) || !URL.canParse(url)) throw new require_git_guard.UserError(`\`GITHUB_API_URL\` is not the address of an API. Write \`https://HOST/api/v3\` for Enterprise Server, or leave it unset.`);
	return url;
}
function serverFrom(environment, permissions) {
	const apiUrl = apiUrlFrom(environment);
	const graphqlUrl = `${apiUrl.replace(/\/api\/v3$/, "/api")}/graphql`;
	return {
		token: tokenFrom(environment, permissions),
		apiUrl,
		graphqlUrl,
		permissions
	};
}
function tellOfPause(milliseconds) {
	const seconds = Math.ceil(milliseconds / 1e3);
	const span = seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} minutes`;
	const end = new Date(Date.now() + milliseconds).toISOString().slice(11, 19);
	const clearLine = process.stderr.isTTY ? "\r\x1B[K" : "";
	console.error(`${clearLine}agent-fence: GitHub's rate limit is reached. Waiting ${span}, until ${end} UTC.`);
}
async function connectToGitHub(permissions) {
	const server = serverFrom(process.env, permissions);
	delete process.env.GITHUB_EVENT_PATH;
	process.env.GITHUB_API_URL = server.apiUrl;
	const { GitHubClient } = await Promise.resolve().then(() => require("./api.js")).then((n) => n.api_exports);
	return new GitHubClient({
		...server,
		onPause: tellOfPause
	});
}

exports.connectToGitHub = connectToGitHub;