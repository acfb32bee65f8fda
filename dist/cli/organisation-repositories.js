Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_git = require("./git.js");
const require_api = require("./api.js");
const require_remote_repository = require("./remote-repository.js");

// src/hosts/github/account-listing.ts
async function list(client, path, parameters) {
	const listed = {
		repositories: [],
		lacksSingleSignOn: false
	};
	for await (const { data, headers } of client.pages(`GET ${path}`, parameters)) {
		for (const { full_name, default_branch, archived, private: isPrivate } of data) listed.repositories.push({
			full_name,
			default_branch,
			archived,
			private: isPrivate
		});
		listed.scopes = headers["x-oauth-scopes"]?.toString().split(/,\s*/);
		listed.lacksSingleSignOn ||= headers["x-github-sso"] !== void 0;
	}
	return listed;
}
async function listOfUser(client, username) {
	const open = await list(client, "/users/{username}/repos", { username });
	const closed = await list(client, "/user/repos", { visibility: "private" }).catch(require_api.ifRefused(void 0, require_api.NOT_VISIBLE));
	const isOwned = ({ full_name }) => full_name.toLowerCase().startsWith(`${username.toLowerCase()}/`);
	return {
		...open,
		repositories: [...open.repositories, ...closed?.repositories.filter(isOwned) ?? []]
	};
}
async function privateCount(client, org) {
	return (await client.send("GET /orgs/{org}", { org }).catch(require_api.ifRefused(void 0)))?.total_private_repos ?? void 0;
}
const remedy = ({ server }) => `Use a token with ${server.permissions} on all its repositories.`;
async function gapIn(client, account, listed) {
	const { repositories, scopes, lacksSingleSignOn } = listed;
	if (lacksSingleSignOn) return {
		isCertain: true,
		reason: `GitHub left out repositories of ${require_git_guard.code(account)}. Authorise the token for its single sign-on.`
	};
	if (repositories.some((repository) => repository.private !== false)) return void 0;
	const hidden = await privateCount(client, account);
	if (hidden === 0) return void 0;
	const seen = `The token sees only public repositories of ${require_git_guard.code(account)}`;
	if (hidden !== void 0) return {
		isCertain: true,
		reason: `${seen}, and none of the private ones (${hidden}). ${remedy(client)}`
	};
	if (scopes && !scopes.includes("repo")) return {
		isCertain: true,
		reason: `${seen}, since it lacks the scope \`repo\`. ${remedy(client)}`
	};
	return {
		isCertain: false,
		reason: `${seen}. If there are private ones, they are left out. ${remedy(client)}`
	};
}
async function listAccount(client, account) {
	const listed = await list(client, "/orgs/{org}/repos", { org: account }).catch((error) => {
		if (!require_api.isRefusal(error, [404])) throw error;
		return listOfUser(client, account).catch((second) => {
			throw require_api.isRefusal(second, [404]) ? error : second;
		});
	});
	if (listed.repositories.length === 0) throw new require_git_guard.UserError(`The token sees no repository of ${require_git_guard.code(account)}. ${remedy(client)}`);
	return {
		repositories: listed.repositories,
		gap: await gapIn(client, account, listed)
	};
}

// src/hosts/github/organisation-repositories.ts
const EMPTY_REPOSITORY = 409;
const EMPTY_TREE_ID = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
function apiOf(client, fullName) {
	const [owner = "", repo = ""] = fullName.split("/");
	return client.repository({
		owner,
		repo
	});
}
async function hasNoFiles(api, commit) {
	return (await api.read("/git/commits/{commit_sha}", { commit_sha: commit }).catch(require_api.ifRefused(void 0)))?.tree?.sha === EMPTY_TREE_ID;
}
async function listingOf(api, remote, commit) {
	if (commit === null) return require_git.Listing.of([]);
	return remote.listing(commit).catch(async (error) => {
		if (require_api.isRefusal(error, [404]) && await hasNoFiles(api, commit)) return require_git.Listing.of([]);
		throw error;
	});
}
function withoutNeedlessLinks(listing) {
	return listing.links.some((link) => /(^|\/)\./.test(link)) || listing.isFolder(".github/workflows") || require_main.VENDORS.some(({ layout }) => listing.matching(layout.marked).length > 0) ? listing : listing.with(new Map(listing.links.map((link) => [link, null])));
}
async function openDefaultBranch(client, { full_name, default_branch }) {
	const api = apiOf(client, full_name);
	const remote = new require_remote_repository.RemoteRepository(api);
	const commit = await remote.resolve(`heads/${default_branch}`).catch(require_api.ifRefused(null, [EMPTY_REPOSITORY]));
	return {
		commit,
		tree: await remote.open(withoutNeedlessLinks(await listingOf(api, remote, commit)))
	};
}
const namedSource = (client, name) => ({
	name,
	open: async () => openDefaultBranch(client, await apiOf(client, name).read(""))
});
async function accountSources(client, account) {
	const { repositories, gap } = await listAccount(client, account);
	const sources = repositories.filter(({ archived }) => !archived).map((described) => ({
		name: described.full_name,
		open: () => openDefaultBranch(client, described)
	}));
	const caveats = sources.length === 0 ? [`Every listed repository of ${require_git_guard.code(account)} is archived.`] : [];
	if (gap?.isCertain) sources.push({
		name: `${account}/*`,
		open: () => Promise.reject(new require_git_guard.UserError(gap.reason))
	});
	else if (gap) caveats.push(gap.reason);
	return {
		sources,
		caveats
	};
}
async function remoteSources(client, { org, repo = [] }) {
	const wrong = repo.find((name) => !/^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(name));
	if (wrong !== void 0) throw new require_git_guard.UserError(`\`--repo\` takes OWNER/NAME, such as \`acme/shop\`, and not ${require_git_guard.code(wrong)}.`);
	if (org !== void 0 && !/^[\w-]+$/.test(org)) throw new require_git_guard.UserError(`\`--org\` takes the name of an account, such as \`acme\`, and not ${require_git_guard.code(org)}.`);
	const { sources, caveats } = org === void 0 ? {
		sources: [],
		caveats: []
	} : await accountSources(client, org);
	const named = repo.map((name) => namedSource(client, name));
	return {
		sources: require_main.uniqueBy([...sources, ...named], ({ name }) => name.toLowerCase()),
		caveats
	};
}

exports.remoteSources = remoteSources;