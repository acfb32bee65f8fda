// The repositories of an account, and single ones by name, each as its default branch stands. Nothing is cloned.
import { uniqueBy } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { Listing } from '../../tree/listing.js';
import { VENDORS } from '../../vendors/index.js';
import { code } from '../../wording/quote.js';
import type { RepositorySource, Sources } from '../cli/repository-source.js';
import { type Described, listAccount } from './account-listing.js';
import { type GitHubApi, type GitHubClient, ifRefused, isRefusal } from './api.js';
import { RemoteRepository } from './remote-repository.js';

const EMPTY_REPOSITORY = 409;
const EMPTY_TREE_ID = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

function apiOf(client: GitHubClient, fullName: string): GitHubApi {
  const [owner = '', repo = ''] = fullName.split('/');
  return client.repository({ owner, repo });
}

/** GitHub answers 404 for the tree of a commit that has no files. */
async function hasNoFiles(api: GitHubApi, commit: string): Promise<boolean> {
  const found = await api
    .read<{ tree?: { sha: string } }>('/git/commits/{commit_sha}', { commit_sha: commit })
    .catch(ifRefused(undefined));
  return found?.tree?.sha === EMPTY_TREE_ID;
}

async function listingOf(api: GitHubApi, remote: RemoteRepository, commit: string | null): Promise<Listing> {
  if (commit === null) return Listing.of([]);
  return remote.listing(commit).catch(async (error: unknown) => {
    if (isRefusal(error, [404]) && (await hasNoFiles(api, commit))) return Listing.of([]);
    throw error;
  });
}

/**
 * Where links lead costs a request. It cannot matter if there is no workflow and no vendor's file, and if no link has
 * a name with a leading dot in its path, by which it could stand for their folders.
 */
function withoutNeedlessLinks(listing: Listing): Listing {
  const mayMatter =
    listing.links.some((link) => /(^|\/)\./.test(link)) ||
    listing.isFolder('.github/workflows') ||
    VENDORS.some(({ layout }) => listing.matching(layout.marked).length > 0);
  return mayMatter ? listing : listing.with(new Map(listing.links.map((link) => [link, null])));
}

async function openDefaultBranch(client: GitHubClient, { full_name, default_branch }: Described) {
  const api = apiOf(client, full_name);
  const remote = new RemoteRepository(api);
  const commit = await remote.resolve(`heads/${default_branch}`).catch(ifRefused(null, [EMPTY_REPOSITORY]));
  return { commit, tree: await remote.open(withoutNeedlessLinks(await listingOf(api, remote, commit))) };
}

/** GitHub redirects the old name of a renamed repository, and its answer holds the new one. */
const namedSource = (client: GitHubClient, name: string): RepositorySource => ({
  name,
  open: async () => openDefaultBranch(client, await apiOf(client, name).read<Described>('')),
});

async function accountSources(client: GitHubClient, account: string): Promise<Sources> {
  const { repositories, gap } = await listAccount(client, account);
  const sources: RepositorySource[] = repositories
    .filter(({ archived }) => !archived)
    .map((described) => ({ name: described.full_name, open: () => openDefaultBranch(client, described) }));
  const caveats = sources.length === 0 ? [`Every listed repository of ${code(account)} is archived.`] : [];
  // Repositories that are known to be hidden count as one that cannot be read.
  if (gap?.isCertain) sources.push({ name: `${account}/*`, open: () => Promise.reject(new UserError(gap.reason)) });
  else if (gap) caveats.push(gap.reason);
  return { sources, caveats };
}

/** Only the list of `org` is fetched here, so a shard opens no repository of another shard. */
export async function remoteSources(
  client: GitHubClient,
  { org, repo = [] }: { org?: string; repo?: string[] },
): Promise<Sources> {
  const wrong = repo.find((name) => !/^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(name));
  if (wrong !== undefined)
    throw new UserError(`\`--repo\` takes OWNER/NAME, such as \`acme/shop\`, and not ${code(wrong)}.`);
  if (org !== undefined && !/^[\w-]+$/.test(org))
    throw new UserError(`\`--org\` takes the name of an account, such as \`acme\`, and not ${code(org)}.`);
  const { sources, caveats } = org === undefined ? { sources: [], caveats: [] } : await accountSources(client, org);
  const named = repo.map((name) => namedSource(client, name));
  // A repository can also come on two pages, if another is created between them.
  return { sources: uniqueBy([...sources, ...named], ({ name }) => name.toLowerCase()), caveats };
}
