// A stand-in for GitHub on loopback: one account with many repositories, each backed by real git.
import { GitRepo } from './git-repo.js';
import { found, Refusal } from './github-routes.js';
import { StandIn } from './github-server.js';

/** Starting git is slow, and these repositories do not change. */
function withRememberedRefs(repo) {
  const refs = new Map();
  const raw = (args, input) => {
    if (args[0] !== 'show-ref') return repo.raw(args, input);
    if (!refs.has(args.at(-1))) refs.set(args.at(-1), repo.raw(args));
    return refs.get(args.at(-1));
  };
  return { raw };
}

export class Organisation extends StandIn {
  owner = { login: 'acme', type: 'Organization' };
  repositories = new Map();
  /** The new names of repositories, by their old ones. */
  renamed = {};
  rights = { contents: 'read' };
  seesPrivate = true;
  /** What comes with each page of a list of repositories, such as a classic token's scopes. */
  listingHeaders = {};
  /** Each is told of every request before it is served, and may throw a refusal. */
  gates = [];
  faults = [];
  requests = [];
  /** The operations called for each repository, by its name. */
  requestsFor = {};
  violations = [];

  static start() {
    return new Organisation().listen();
  }

  get environment() {
    return { GITHUB_API_URL: `${this.url}/api/v3`, GH_TOKEN: 'stand-in-token' };
  }

  get visible() {
    return [...this.repositories.values()].filter(({ fields }) => this.seesPrivate || !fields.private);
  }

  /** `contents` is files, a `GitRepo`, or null for an empty repository. `fields` are as GitHub lists them. */
  add(name, contents, fields) {
    const repo = contents && (contents instanceof GitRepo ? contents : new GitRepo(contents));
    const repository = {
      fields: {
        name,
        full_name: `${this.owner.login}/${name}`,
        owner: this.owner,
        private: true,
        archived: false,
        default_branch: 'main',
        ...fields,
      },
      repo: repo && withRememberedRefs(repo),
      pull: {},
      answers: new Map(),
      blobBytes: 0,
      mostTreeEntries: 100_000,
    };
    this.repositories.set(name.toLowerCase(), repository);
    return repository;
  }

  repositoryFor({ owner, repo }) {
    if (repo === undefined) return undefined;
    const repository = found(owner.toLowerCase() === this.owner.login && this.repositories.get(repo.toLowerCase()));
    return found((this.seesPrivate || !repository.fields.private) && repository);
  }

  admit(operation, { repo }, request) {
    if (repo !== undefined) (this.requestsFor[repo] ??= []).push(operation);
    for (const gate of this.gates) gate({ operation, repo, request });
    if (repo in this.renamed) {
      const location = this.url + request.url.replace(`/${repo}`, `/${this.renamed[repo]}`);
      throw new Refusal(301, 'Moved Permanently', { location });
    }
    if (operation.startsWith('git/') && this.repositories.get(repo.toLowerCase())?.repo === null)
      throw new Refusal(409, 'Git Repository is empty.');
  }

  /** Refuses the requests that have the given `operation` and `repo`, where those are given. */
  refuse({ operation, repo, times = Infinity }, status, message, headers) {
    this.gates.push((asked) => {
      const fits = (operation ?? asked.operation) === asked.operation && (repo ?? asked.repo) === asked.repo;
      if (fits && times-- > 0) throw new Refusal(status, message, headers);
    });
  }

  forgetRequests() {
    Object.assign(this, { requests: [], requestsFor: {} });
  }
}
