import { describe, expect, test } from '@jest/globals';
import { setImmediate } from 'node:timers/promises';
import { memoizeWeakly } from '../../src/common/collections.js';
import { serverFrom } from '../../src/hosts/cli/github-connection.js';
import { surveySources } from '../../src/hosts/cli/repository-source.js';
import { GitHubClient } from '../../src/hosts/github/api.js';
import { remoteSources } from '../../src/hosts/github/organisation-repositories.js';
import { GitRepo } from '../support/git-repo.js';
import { Refusal } from '../support/github-routes.js';
import { times } from '../support/many.js';
import { organisation } from '../support/organisation-stories.js';

const FILES = { 'a/one.txt': 'one', 'a/b/two.txt': 'two' };
const ALL_TEXTS = { 'README.md': '# Shop\n', ...FILES };
const REPO = new GitRepo(FILES);
const THREE = { blog: REPO, shop: REPO, wiki: REPO };

async function everyFile(tree) {
  await tree.load(tree.under(''));
  return { texts: Object.fromEntries(tree.under('').map((path) => [path, tree.loadedText(path)])) };
}

/** Reads every file of every repository. */
async function read(hub, options = { org: 'acme' }, environment) {
  const pauses = [];
  const server = serverFrom({ ...hub.environment, ...environment }, 'the permission');
  const client = new GitHubClient({ ...server, onPause: (milliseconds) => pauses.push(milliseconds) });
  const { sources, caveats } = await remoteSources(client, options);
  const records = await surveySources(sources, everyFile);
  const byName = (list, value) => Object.fromEntries(list.map((record) => [record.name, value(record)]));
  return {
    names: records.map(({ name }) => name).sort(),
    records: byName(records, (record) => record),
    errors: byName(
      records.filter(({ error }) => error),
      ({ error }) => error,
    ),
    caveats,
    pauses,
  };
}

const whole = { commit: REPO.tip('main'), error: null, texts: ALL_TEXTS };
const count = (hub, operation) => hub.requests.filter((id) => id === operation).length;

describe('the connection', () => {
  test.each([
    [undefined, 'https://api.github.com/graphql'],
    ['https://git.acme.example/api/v3/', 'https://git.acme.example/api/graphql'],
    ['https://api.acme.ghe.com', 'https://api.acme.ghe.com/graphql'],
  ])('the address of GraphQL follows from %s', (GITHUB_API_URL, graphqlUrl) => {
    expect(serverFrom({ GITHUB_API_URL, GH_TOKEN: 't' }, '')).toMatchObject({ graphqlUrl });
  });

  test('GH_TOKEN comes first unless it is empty, and loses a line end', () => {
    expect(serverFrom({ GH_TOKEN: 'first\r\n', GITHUB_TOKEN: 'second' }, '').token).toBe('first');
    expect(serverFrom({ GH_TOKEN: '', GITHUB_TOKEN: 'second' }, '').token).toBe('second');
  });

  test.each([
    [{}, /no token.*GH_TOKEN.*the permission/],
    [{ GH_TOKEN: 'hunter2\nmore' }, /^(?!.*hunter2).*line break/s],
    [{ GH_TOKEN: 't', GITHUB_API_URL: 'git.acme.example' }, /api\/v3/],
    [{ GH_TOKEN: 't', GITHUB_API_URL: 'https://me:hunter2@git.acme.example' }, /^(?!.*hunter2).*api\/v3/],
  ])('%j is refused', (environment, message) => {
    expect(() => serverFrom(environment, 'the permission')).toThrow(message);
  });
});

describe('the list', () => {
  test('is read to its last page, and an archived repository is never opened', async () => {
    const hub = await organisation();
    times(230, (n) => hub.add(`old-${n}`, REPO, { archived: n % 100 !== 20 }));
    expect((await read(hub)).names).toEqual(['acme/old-120', 'acme/old-20', 'acme/old-220']);
    expect(count(hub, 'repos/list-for-org')).toBe(3);
    expect(Object.keys(hub.requestsFor)).toHaveLength(3);
  });

  test('a named repository is read even if it is archived, and only once', async () => {
    const hub = await organisation({ shop: REPO });
    hub.add('old', REPO, { archived: true });
    const { records, names } = await read(hub, { org: 'acme', repo: ['acme/old', 'ACME/Shop'] });
    expect(names).toEqual(['acme/old', 'acme/shop']);
    expect(records['acme/old']).toMatchObject(whole);
  });

  test("a user's account gives its public and private repositories, and none of another owner", async () => {
    const hub = await organisation({ diary: REPO });
    hub.owner.type = 'User';
    hub.add('blog', REPO, { private: false });
    hub.add('theirs', REPO, { full_name: 'acme-corp/theirs' });
    expect(await read(hub)).toMatchObject({ names: ['acme/blog', 'acme/diary'], caveats: [] });
  });

  test.each([
    [{ org: 'acne' }, /404 to `GET \/orgs\/acne\/repos`.*does not exist, or the token lacks the permission/],
    [{ org: 'acme/shop' }, /`--org` takes the name of an account/],
    [{ org: '' }, /`--org` takes the name of an account/],
    [{ repo: ['shop'] }, /`--repo` takes OWNER\/NAME/],
    [{ repo: ['acme/..'] }, /`--repo` takes OWNER\/NAME/],
  ])('%j is refused', async (options, message) => {
    await expect(read(await organisation(THREE), options)).rejects.toThrow(message);
  });

  test("a web page in the API's place is named as the cause", async () => {
    const hub = await organisation(THREE);
    hub.refuse({}, 200, 'Sign in', { 'content-type': 'text/html; charset=utf-8' });
    await expect(read(hub)).rejects.toThrow(/A web page came instead. Check GITHUB_API_URL/);
  });

  test('a page that fails does not leave a shorter list', async () => {
    const hub = await organisation();
    times(101, (n) => hub.add(`r${n}`, null));
    hub.gates.push(({ request }) => {
      if (request.url.includes('&page=2')) throw new Refusal(403, 'Forbidden');
    });
    await expect(read(hub)).rejects.toThrow(/answered 403/);
  });
});

describe('a repository is read', () => {
  test('if it has no commit, or a commit with no files', async () => {
    const cleared = new GitRepo();
    const commit = cleared.commit('main', { 'README.md': null });
    const hub = await organisation({ fresh: null, cleared });
    hub.refuse({ operation: 'git/get-tree', repo: 'cleared' }, 404, 'Not Found');
    const { records } = await read(hub);
    expect(records['acme/fresh']).toMatchObject({ commit: null, error: null, texts: {} });
    expect(records['acme/cleared']).toMatchObject({ commit, error: null, texts: {} });
  });

  test('whole, if GitHub cuts its tree short', async () => {
    const hub = await organisation();
    hub.add('shop', REPO).mostTreeEntries = 2;
    expect((await read(hub)).records['acme/shop']).toMatchObject(whole);
  });

  test('at its default branch, whatever that is named', async () => {
    const repo = new GitRepo(FILES);
    const commit = repo.commit('release/#2', { 'new.txt': 'new' });
    const hub = await organisation();
    hub.add('shop', repo, { default_branch: 'release/#2' });
    expect((await read(hub)).records['acme/shop']).toMatchObject({ commit, texts: { 'new.txt': 'new' } });
  });

  test('by its old name, with one redirect', async () => {
    const hub = await organisation({ shop: REPO });
    hub.renamed.store = 'shop';
    expect((await read(hub, { repo: ['acme/store'] })).records['acme/store']).toMatchObject(whole);
    expect(hub.requestsFor.store).toEqual(['repos/get']);
  });

  test('if GraphQL is refused, which later repositories do not ask again', async () => {
    const hub = await organisation();
    times(20, (n) => hub.add(`r${n}`, REPO));
    hub.refuse({ operation: 'graphql' }, 404, 'Not Found');
    expect(Object.values((await read(hub)).records)).toMatchObject(times(20, () => whole));
    expect(count(hub, 'graphql')).toBeLessThanOrEqual(4);
  });
});

test('each repository that cannot be read has its own cause, and hides no other', async () => {
  const failing = ['gone', 'weak', 'saml', 'blocked', 'broken', 'dropped', 'echo'];
  const hub = await organisation(Object.fromEntries([...failing, 'flaky', 'shop'].map((name) => [name, REPO])));
  hub.refuse({ repo: 'gone', operation: 'git/get-tree' }, 404, 'Not Found');
  hub.refuse({ repo: 'weak' }, 403, 'Resource not accessible by personal access token');
  hub.refuse({ repo: 'saml' }, 403, 'Resource protected by SAML', {
    'x-github-sso': 'required; url=https://sso.example',
  });
  hub.refuse({ repo: 'blocked' }, 451, 'Repository access blocked');
  hub.refuse({ repo: 'broken' }, 502, 'Bad Gateway');
  hub.refuse({ repo: 'echo' }, 400, 'Bad header: token stand-in-token');
  hub.refuse({ repo: 'flaky', times: 2 }, 503, 'Service Unavailable');
  hub.gates.push(({ repo, request }) => repo === 'dropped' && request.socket.destroy());
  const { errors, records } = await read(hub, { org: 'acme', repo: ['acme/typo'] });
  expect(errors).toEqual({
    'acme/gone': expect.stringMatching(/404.*does not exist, or the token lacks the permission/),
    'acme/typo': expect.stringMatching(/404 to `GET \/repos\/acme\/typo`/),
    'acme/weak': expect.stringMatching(/403.*Check that the token has the permission/),
    'acme/saml': expect.stringMatching(/403.*Authorise the token/),
    'acme/blocked': expect.stringMatching(/451.*access blocked/),
    'acme/broken': expect.stringMatching(/502/),
    'acme/dropped': expect.stringMatching(/did not answer/),
    'acme/echo': expect.stringContaining('Bad header: token ***'),
  });
  expect([records['acme/flaky'], records['acme/shop']]).toMatchObject([whole, whole]);
});

test('what is remembered holds while a repository is read, and is dropped before long', async () => {
  const [key, remembered] = [{}, memoizeWeakly(() => ({}))];
  const answers = new Set();
  const sources = times(100, (n) => ({ name: `r${n}`, open: async () => ({ commit: null, tree: n }) }));
  const records = await surveySources(sources, async (n) => {
    const first = remembered(key);
    answers.add(first);
    for (let turn = 0; turn < n % 7; turn++) await setImmediate();
    return { isKept: remembered(key) === first };
  });
  expect(records.filter(({ isKept }) => isKept)).toHaveLength(100);
  expect(answers.size).toBe(5);
});

describe('a weak token', () => {
  async function seeingOnlyPublic(state) {
    const hub = await organisation({ secret: REPO });
    hub.add('blog', REPO, { private: false });
    return Object.assign(hub, { seesPrivate: false }, state);
  }

  test('that has expired is named as the cause', async () => {
    await expect(read(await organisation(THREE), { org: 'acme' }, { GH_TOKEN: 'old' })).rejects.toThrow(
      /401.*has expired. Use one with the permission/,
    );
  });

  test('that sees no repository gives no report', async () => {
    const hub = Object.assign(await organisation(THREE), { seesPrivate: false });
    await expect(read(hub)).rejects.toThrow(/sees no repository of `acme`. Use a token with the permission/);
  });

  test.each([
    [{ listingHeaders: { 'x-oauth-scopes': 'public_repo, read:org' } }, /lacks the scope `repo`/],
    [{ listingHeaders: { 'x-oauth-scopes': '' } }, /lacks the scope `repo`/],
    [{ listingHeaders: { 'x-github-sso': 'partial-results; organizations=1' } }, /single sign-on/],
    [{ rights: { contents: 'read', administration: 'read' } }, /none of the private ones \(1\)/],
  ])('that is known to miss repositories gives an error: %j', async (state, message) => {
    const { errors, records } = await read(await seeingOnlyPublic(state));
    expect(errors).toEqual({ 'acme/*': expect.stringMatching(message) });
    expect(records['acme/blog']).toMatchObject(whole);
  });

  test('that may miss repositories gives a caveat, unless there are no private ones', async () => {
    const hub = await seeingOnlyPublic();
    expect((await read(hub)).caveats).toEqual([expect.stringMatching(/only public repositories.*the permission/)]);
    hub.repositories.delete('secret');
    hub.rights.administration = 'read';
    expect(await read(hub)).toMatchObject({ names: ['acme/blog'], caveats: [] });
  });
});

describe('a rate limit', () => {
  // GitHub's clock is far from this machine's.
  const SPENT = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '61', date: new Date(60_000).toUTCString() };
  const AT_GRAPHQL = { body: { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }] } };

  test.each([
    ['on the list', 'repos/list-for-org', new Refusal(403, 'API rate limit exceeded', SPENT)],
    ['on a tree', 'git/get-tree', new Refusal(429, 'Too many requests', SPENT)],
    ['of the secondary kind', 'git/get-ref', new Refusal(403, 'A secondary rate limit', { 'retry-after': '1' })],
    ['of GraphQL', 'graphql', Object.assign(new Refusal(200, '', SPENT), AT_GRAPHQL)],
  ])('%s is waited out', async (_, limited, refusal) => {
    const hub = await organisation(THREE);
    let liftsAt;
    hub.gates.push(({ operation }) => {
      if (operation === limited && Date.now() < (liftsAt ??= Date.now() + 900)) throw refusal;
    });
    const { records, pauses } = await read(hub);
    expect(Object.values(records)).toMatchObject([whole, whole, whole]);
    expect(pauses).toEqual([1000]);
    expect(count(hub, 'git/get-blob')).toBe(0);
  });

  test('stops the requests for other repositories too', async () => {
    const hub = await organisation();
    times(40, (n) => hub.add(`r${n}`, REPO));
    hub.refuse({ repo: 'r0', times: 1 }, 403, 'A secondary rate limit', { 'retry-after': '1' });
    let othersMeanwhile;
    hub.gates.push(({ repo }) => {
      if (repo === 'r0') othersMeanwhile ??= Object.keys(hub.requestsFor).length;
    });
    expect((await read(hub)).errors).toEqual({});
    expect(othersMeanwhile).toBeLessThan(20);
  });

  test('that never lifts ends in an error for each repository', async () => {
    const hub = await organisation();
    times(20, (n) => hub.add(`r${n}`, REPO));
    hub.refuse({ operation: 'git/get-ref' }, 429, 'Too many requests', { 'retry-after': '0' });
    const { errors, pauses } = await read(hub);
    expect(Object.values(errors)).toEqual(times(20, () => expect.stringContaining('That is a rate limit')));
    expect(pauses).toHaveLength(5);
  });
});
