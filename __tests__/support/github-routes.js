// What the stand-in does for each operation of GitHub's REST API. `needs` is the permission that the token must have.

export class Refusal extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

const MOST_BODY_CHARACTERS = 65_536;

function checkedBody(body) {
  if (body.length > MOST_BODY_CHARACTERS) throw new Refusal(422, 'Body is too long (maximum is 65536 characters)');
  return body;
}

/** An answer that is one page of a list. */
export class Page {
  constructor(items, { page = 1, per_page = 30 }, wrap = (shown) => shown) {
    const size = Math.min(per_page, 100);
    this.data = wrap(items.slice((page - 1) * size, page * size));
    this.next = page * size < items.length ? page + 1 : undefined;
  }
}

/** A page of a list that goes by cursor, and takes no page number. */
class CursorPage extends Page {
  nextBy = 'after';

  constructor(items, { after = 1, per_page }) {
    super(items, { page: Number(after), per_page });
  }
}

const page = (...args) => new Page(...args);

export function found(value) {
  if (!value) throw new Refusal(404, 'Not Found');
  return value;
}

function gitOr404(hub, ...args) {
  try {
    return hub.repo.raw(args);
  } catch {
    throw new Refusal(404, 'Not Found');
  }
}

const gitText = (hub, ...args) =>
  gitOr404(hub, ...args)
    .toString()
    .trim();

/** Starting git is slow, so what it says of commits by their ids is kept. */
function remembered(hub, key, ask) {
  if (!hub.answers.has(key)) hub.answers.set(key, ask());
  return hub.answers.get(key);
}

const commitOf = (hub, name) => (/^[\da-f]{40}$/.test(name) ? name : gitText(hub, 'rev-parse', '--verify', name));

/** Reads all the blobs with one git process. */
function blobsOf(hub, ids) {
  const missing = ids.filter((id) => !hub.answers.has(`blob ${id}`));
  let output = missing.length > 0 ? hub.repo.raw(['cat-file', '--batch'], `${missing.join('\n')}\n`) : undefined;
  for (const id of missing) {
    const start = output.indexOf('\n') + 1;
    const [, type, size] = output.toString('utf8', 0, start - 1).split(' ');
    found(type === 'blob');
    hub.answers.set(`blob ${id}`, output.subarray(start, start + Number(size)));
    output = output.subarray(start + Number(size) + 1);
  }
  const blobs = ids.map((id) => hub.answers.get(`blob ${id}`));
  for (const { length } of blobs) hub.blobBytes += length;
  return blobs;
}

function entriesOf(hub, tree, isRecursive) {
  const records = gitOr404(hub, 'ls-tree', '-z', '-l', ...(isRecursive ? ['-r', '-t'] : []), tree).toString();
  return records
    .split('\0')
    .filter(Boolean)
    .map((record) => {
      const [, mode, type, sha, size, path] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(record);
      return { path, mode, type, sha, ...(type === 'blob' && { size: Number(size) }) };
    });
}

const logOf = (hub, range) =>
  gitText(hub, 'log', '--format=%H %P', range)
    .split('\n')
    .filter(Boolean)
    .map((line) => line.trim().split(' '))
    .map(([sha, ...parents]) => ({ sha, parents: parents.map((id) => ({ sha: id })) }));

const compared = (hub, base, head) => ({
  commits: logOf(hub, `${base}..${head}`).reverse(),
  mergeBase: gitText(hub, 'merge-base', base, head),
});

function filesChangedIn(hub, range) {
  const fields = gitOr404(hub, 'diff', '--name-status', '-M', '-z', range).toString().split('\0').filter(Boolean);
  const diffs = gitOr404(hub, 'diff', '-M', range)
    .toString()
    .split(/(?<=^|\n)diff --git /)
    .slice(1);
  const files = [];
  while (fields.length > 0) {
    const [status, ...names] = fields.splice(0, fields[0].startsWith('R') ? 3 : 2);
    // Git shows a change of type as a deletion and an addition.
    const diff = diffs.splice(0, status === 'T' ? 2 : 1).at(-1);
    const patch = diff.includes('\n@@') ? diff.slice(diff.indexOf('\n@@') + 1).replace(/\n$/, '') : undefined;
    files.push({ filename: names.at(-1), previous_filename: names.length > 1 ? names[0] : undefined, patch });
  }
  return files;
}

function changedFiles(hub) {
  const range = [hub.pull.base, hub.pull.head].map((branch) => found(hub.repo.tip(branch))).join('...');
  return remembered(hub, `diff ${range}`, () => filesChangedIn(hub, range));
}

function isInDiff(files, { path, line, side = 'RIGHT' }) {
  const hunks = [
    ...(files.find((file) => file.filename === path)?.patch ?? '').matchAll(
      /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm,
    ),
  ];
  return hunks.some((hunk) => {
    const [start, count = 1] = side === 'LEFT' ? hunk.slice(1, 3) : hunk.slice(3, 5);
    return line >= Number(start) && line < Number(start) + Number(count);
  });
}

const pullNumbered = (hub, number) => found(hub.pulls.find((pull) => pull.number === number));

export const read = (needs, handle) => ({ needs: [needs, 'read'], handle });
const write = (needs, handle) => ({ needs: [needs, 'write'], handle });

export const ROUTES = {
  'git/get-ref': read('contents', (hub, { ref }) => ({
    object: {
      sha:
        ref === `pull/${hub.pull.number}/merge`
          ? found(hub.staleMerge?.sha ?? hub.testMerge())
          : gitText(hub, 'show-ref', '--verify', '--hash', `refs/${ref}`),
    },
  })),
  'git/list-matching-refs': read('contents', (hub, { ref }) =>
    gitText(hub, 'for-each-ref', '--format=%(refname) %(objectname)', `refs/${ref}`)
      .split('\n')
      .filter(Boolean)
      .map((line) => ({ ref: line.split(' ')[0], object: { sha: line.split(' ')[1] } })),
  ),
  'git/get-commit': read('contents', (hub, { commit_sha }) => ({
    sha: commit_sha,
    tree: { sha: remembered(hub, `root ${commit_sha}`, () => gitText(hub, 'rev-parse', `${commit_sha}^{tree}`)) },
    parents: gitText(hub, 'show', '-s', '--format=%P', commit_sha)
      .split(' ')
      .filter(Boolean)
      .map((sha) => ({ sha })),
  })),
  'git/get-tree': read('contents', (hub, { tree_sha, recursive }) => {
    const tree = remembered(hub, `tree ${tree_sha} ${recursive}`, () => entriesOf(hub, tree_sha, recursive));
    return { sha: tree_sha, truncated: tree.length > hub.mostTreeEntries, tree: tree.slice(0, hub.mostTreeEntries) };
  }),
  'git/get-blob': read('contents', (hub, { file_sha }) => ({
    sha: file_sha,
    encoding: 'base64',
    content: blobsOf(hub, [file_sha])[0].toString('base64').replace(/.{60}/g, '$&\n'),
  })),
  'repos/compare-commits-with-basehead': read('contents', (hub, { basehead, ...query }) => {
    if (hub.hugeDiff && (query.page ?? 1) === 1)
      throw new Refusal(hub.hugeDiff, 'Server Error: Sorry, this diff is taking too long to generate.');
    const [base, head] = basehead.split('...').map((name) => commitOf(hub, name));
    const { commits, mergeBase } = remembered(hub, `compare ${base} ${head}`, () => compared(hub, base, head));
    return page(commits, query, (shown) => ({
      url: `${hub.environment.GITHUB_API_URL}/repos/acme/shop/compare/${basehead}`,
      base_commit: { sha: base },
      merge_base_commit: { sha: mergeBase },
      total_commits: commits.length,
      commits: shown,
    }));
  }),
  'repos/list-commits': read('contents', (hub, query) => page(logOf(hub, query.sha), query)),
  'repos/list-activities': read('contents', (hub, { owner, repo, ref, ...query }) => {
    found(`${owner}/${repo}` === 'acme/shop');
    const shown = hub.activity.slice(0, hub.activity.length - hub.feedLag);
    return new CursorPage(shown.filter((push) => push.ref === ref).reverse(), query);
  }),
  'repos/list-tags': read('metadata', (hub, { owner, repo, ...query }) =>
    page(
      Object.entries(found(hub.tags[`${owner}/${repo}`])).map(([name, sha]) => ({ name, commit: { sha } })),
      query,
    ),
  ),
  'repos/get-content': read('contents', (hub, { owner, repo, path, ref }) => ({
    type: 'file',
    encoding: 'base64',
    content: Buffer.from(found(hub.elsewhere[`${owner}/${repo}/${path}@${ref}`])).toString('base64'),
  })),
  'teams/get-by-name': read('metadata', (hub, { team_slug }) =>
    found(hub.rights.members && hub.teams[team_slug] && { slug: team_slug }),
  ),
  'teams/get-membership-for-user-in-org': read('metadata', (hub, { team_slug, username }) => ({
    state: found(hub.rights.members && hub.teams[team_slug]?.[username]),
  })),
  'repos/get-collaborator-permission-level': read('metadata', (hub, { username }) => {
    const role_name = hub.people[username] ?? (hub.isPrivate ? 'none' : 'read');
    return { permission: { triage: 'read', maintain: 'write' }[role_name] ?? role_name, role_name };
  }),

  // To a workflow's token, it lists nobody who has access through a team.
  'repos/list-collaborators': read('metadata', (hub, query) =>
    page(
      Object.keys(hub.people)
        .filter((login) => hub.people[login] !== 'read' && !Object.values(hub.teams).some((team) => login in team))
        .map((login) => ({ login })),
      query,
    ),
  ),
  'repos/list-pull-requests-associated-with-commit': read('pull-requests', (hub, { commit_sha, ...query }) => {
    const isOpenAt = ({ baseWhenClosed, fork, head }) => !baseWhenClosed && !fork && hub.repo.tip(head) === commit_sha;
    const isMergedWith = ({ mergedAs, commits = [mergedAs] }) => commits.includes(commit_sha);
    const pulls = hub.pulls.filter((pull) => isMergedWith(pull) || isOpenAt(pull));
    return page(
      pulls.map((pull) => hub.pullRequest(pull)),
      query,
    );
  }),

  'pulls/list': read('pull-requests', (hub, query) =>
    page(
      hub.pulls.map((pull) => hub.pullRequest(pull)).filter(({ state }) => state === query.state),
      query,
    ),
  ),
  'pulls/list-commits': read('pull-requests', (hub, query) => {
    const { base, head } = hub.pullRequest(pullNumbered(hub, query.pull_number));
    const commits = logOf(hub, `${base.sha}..${head.sha}`).reverse();
    const named = (login) => (login ? { login, type: 'User' } : null);
    return page(
      commits.map((commit) => ({
        ...commit,
        author: named(hub.claims[commit.sha]),
        committer: named(hub.committers[commit.sha]),
      })),
      query,
    );
  }),
  'pulls/get': read('pull-requests', (hub, { pull_number }) => {
    if (hub.staleMerge && --hub.staleMerge.asks <= 0) hub.staleMerge = undefined;
    const mergeable = hub.staleMerge ? null : !hub.hasConflict;
    return { ...hub.pullRequest(pullNumbered(hub, pull_number)), mergeable, comments: hub.comments.length };
  }),
  'pulls/list-files': read('pull-requests', (hub, query) => page(changedFiles(hub), query)),
  'pulls/list-reviews': read('pull-requests', (hub, query) =>
    page(pullNumbered(hub, query.pull_number).reviews, query),
  ),
  'pulls/list-review-comments': read('pull-requests', (hub, query) => page(hub.reviewComments, query)),
  'pulls/create-review': write('pull-requests', (hub, _, { comments = [], body = '', event, commit_id }) => {
    const files = changedFiles(hub);
    const ends = comments.flatMap((comment) => [comment, { ...comment, line: comment.start_line ?? comment.line }]);
    if (!ends.every((end) => isInDiff(files, end))) throw new Refusal(422, 'Line could not be resolved');
    if (event === 'COMMENT' && body === '') throw new Refusal(422, 'Body is required');
    const posted = comments.map((comment) => ({
      ...comment,
      id: hub.nextId(),
      user: hub.bot,
      body: checkedBody(comment.body),
    }));
    hub.reviewComments.push(...posted);
    return hub.review(hub.bot, checkedBody(body), { state: event === 'COMMENT' ? 'COMMENTED' : 'PENDING', commit_id });
  }),
  'pulls/delete-review-comment': write('pull-requests', (hub, { comment_id }) => {
    const comment = found(hub.reviewComments.find(({ id }) => id === comment_id));
    hub.reviewComments.splice(hub.reviewComments.indexOf(comment), 1);
  }),

  'issues/list-comments': read('pull-requests', (hub, query) => page(hub.comments, query)),
  'issues/create-comment': write('pull-requests', (hub, _, { body }) => hub.comment(hub.bot, checkedBody(body))),
  'issues/update-comment': write('pull-requests', (hub, { comment_id }, { body }) =>
    Object.assign(found(hub.comments.find(({ id }) => id === comment_id)), { body: checkedBody(body) }),
  ),

  'issues/delete-comment': write('pull-requests', (hub, { comment_id }) => {
    hub.comments.splice(hub.comments.indexOf(found(hub.comments.find(({ id }) => id === comment_id))), 1);
  }),

  'actions/list-workflow-runs-for-repo': read('actions', (hub, query) => {
    const runs = hub.runs
      .filter((run) => (query.branch ? run.head_branch === query.branch : run.head_sha === query.head_sha))
      .toReversed();
    return page(runs, query, (shown) => ({ total_count: runs.length, workflow_runs: shown }));
  }),
  'actions/re-run-workflow': write('actions', (hub, { run_id }) => {
    const run = found(hub.runs.find(({ id }) => id === run_id));
    if (run.status !== 'completed') throw new Refusal(403, 'This workflow is already running');
    if (run.isOverAMonthOld)
      throw new Refusal(403, 'Unable to retry this workflow run because it was created over a month ago');
    run.status = 'queued';
    return {};
  }),
};

/** Answers the two kinds of GraphQL query that the action sends. */
export function answerQuery(hub, query) {
  const repository = {};
  const wanted = [...query.matchAll(/(?<alias>\w+): object\(oid: "(?<id>\w+)"\) \{ \.\.\. on Blob \{ text \} \}/g)];
  for (const [index, bytes] of blobsOf(
    hub,
    wanted.map(({ groups }) => groups.id),
  ).entries()) {
    const { alias } = wanted[index].groups;
    repository[alias] = { text: bytes.includes(0) ? null : bytes.toString().slice(0, hub.mostBlobText) };
  }
  if (query.includes('pullRequest(')) {
    const nodes = pullNumbered(hub, Number(/number: (\d+)/.exec(query)[1])).reviews.map(
      ({ node_id, editors, lastEditedAt = null }) => ({
        id: node_id,
        lastEditedAt,
        userContentEdits: { totalCount: editors.length, nodes: editors.map((login) => ({ editor: { login } })) },
      }),
    );
    const from = Number(/after: "(\d+)"/.exec(query)?.[1] ?? 0);
    const pageInfo = { hasNextPage: from + 100 < nodes.length, endCursor: String(from + 100) };
    const types = /itemTypes: \[(.*?)\]/.exec(query)[1].replaceAll('_', '').split(', ');
    const events = hub.events.filter(({ __typename }) => types.includes(__typename.toUpperCase()));
    const last = Number(/timelineItems\(last: (\d+)/.exec(query)[1]);
    repository.pullRequest = {
      reviews: { nodes: nodes.slice(from, from + 100), pageInfo },
      timelineItems: { nodes: events.slice(-last), pageInfo: { hasPreviousPage: events.length > last } },
    };
  }
  return Object.keys(repository).length > 0 ? { data: { repository } } : { errors: [{ message: 'Unknown query' }] };
}
