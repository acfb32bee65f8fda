// A stand-in for GitHub on loopback: one repository, backed by real git, with one pull request at a time.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { GitRepo, scratchFolder } from './git-repo.js';
import { Refusal } from './github-routes.js';
import { StandIn } from './github-server.js';
import { PROJECT, runBundle } from './processes.js';

const ACTION = parse(readFileSync(path.join(PROJECT, 'action.yml'), 'utf8'));

const FULL_RIGHTS = { contents: 'read', 'pull-requests': 'write', actions: 'write' };
export const FORK_RIGHTS = { contents: 'read', 'pull-requests': 'read', actions: 'read' };

const account = (who) => (typeof who === 'string' ? { login: who, type: 'User' } : who);

function annotationsIn(log) {
  return [...log.matchAll(/^::(error|warning|notice) ?(.*?)::(.*)$/gm)].map(([, level, properties, message]) => ({
    level,
    message: decodeURIComponent(message),
    ...Object.fromEntries(
      properties
        .split(',')
        .filter(Boolean)
        .map((pair) => pair.split('=').map(decodeURIComponent)),
    ),
  }));
}

export class GitHub extends StandIn {
  bot = { login: 'github-actions[bot]', type: 'Bot' };
  owner = { login: 'acme', type: 'Organization' };
  people = { author: 'write', maintainer: 'admin', colleague: 'write' };
  pull = { number: 7, base: 'main', head: 'feature', author: 'author' };
  /** Those that were merged or queued before this one, each with its reviews. */
  earlierPulls = [];
  /** Members by team. Only a token with the right `members` sees them. */
  teams = {};
  /** The files of other repositories that the token can read, by `owner/repo/path@ref`. */
  elsewhere = {};
  /** The pull request's timeline. */
  events = [];
  /** Every branch's pushes, the oldest first. */
  activity = [];
  /** How many of the newest pushes the feed does not show yet. */
  feedLag = 0;
  /** The accounts that commits claim as their author, by commit. */
  claims = {};
  /** The same for their committer. */
  committers = {};
  /** The tags of other repositories that the token can read, by `owner/repo`. */
  tags = {};
  isPrivate = false;
  /** Whether a comparison's diff takes too long, and the status that it then answers. */
  hugeDiff = undefined;
  rights = FULL_RIGHTS;
  mostTreeEntries = 100_000;
  mostBlobText = Infinity;
  comments = [];
  reviews = [];
  reviewComments = [];
  runs = [];
  faults = [];
  /** The operations called by the latest run. */
  requests = [];
  /** The size of the files that the latest run fetched. */
  blobBytes = 0;
  /** What git has said of objects that cannot change. */
  answers = new Map();
  /** Requests that GitHub's description does not allow. */
  violations = [];
  /** Whether each run of the action gets a new process, with its waits at full length. */
  startsProcesses = false;
  #lastId = 100;

  static start(files) {
    const hub = new GitHub();
    hub.repo = new GitRepo(files);
    return hub.listen();
  }

  nextId() {
    return ++this.#lastId;
  }

  /** A clock that ticks at each reading. */
  now() {
    return new Date(Date.UTC(2026, 0, 1, 0, this.nextId())).toISOString();
  }

  /** `by` is null for a push that GitHub ties to no account. */
  #notePush(before, by, activity_type = before ? 'push' : 'branch_creation') {
    const after = this.repo.tip(this.pull.head);
    const ref = `refs/heads/${this.pull.head}`;
    this.activity.push({
      ref,
      before: before || '0'.repeat(40),
      after,
      activity_type,
      timestamp: this.now(),
      actor: account(by),
    });
    return after;
  }

  push(files, by = this.pull.author) {
    const before = this.repo.tip(this.pull.head);
    this.repo.commit(this.pull.head, files);
    return this.#notePush(before, by);
  }

  /** `resolving` is what the merge commit changes besides. GitHub may move each review of the old head to it. */
  updateBranch({ by = this.pull.author, resolving } = {}) {
    const { head, base } = this.pull;
    const before = this.repo.tip(head);
    let merge = this.repo.mergeCommit(head, base);
    if (resolving) {
      this.repo.git('update-ref', `refs/heads/${head}`, merge);
      const tree = `${this.repo.commit(head, resolving)}^{tree}`;
      merge = this.repo.git('commit-tree', '-m', 'Merge', '-p', before, '-p', this.repo.tip(base), tree);
    }
    this.repo.git('update-ref', `refs/heads/${head}`, merge);
    for (const review of this.reviews) if (review.commit_id === before) review.commit_id = merge;
    return this.#notePush(before, by);
  }

  /** The pull request comes from a fork whose feed the token cannot read, and whose commits GitHub ties to no pull request. */
  fromFork() {
    this.pull.fork = 'author/shop';
  }

  testMerge() {
    try {
      return this.repo.mergeCommit(this.pull.base, this.pull.head);
    } catch {
      this.hasConflict = true;
      return undefined;
    }
  }

  /** Keeps the test merge as it is now, until the pull request has been asked for so many times. */
  freezeTestMerge(asks = Infinity) {
    this.staleMerge = { sha: this.testMerge(), asks };
  }

  record(__typename, fields) {
    this.events.push({ __typename, createdAt: this.now(), ...fields });
  }

  /** Replaces the branch. GitHub may then move each approving review to the new head. */
  forcePush(files, by = this.pull.author) {
    const before = this.repo.tip(this.pull.head);
    this.repo.git('update-ref', '-d', `refs/heads/${this.pull.head}`);
    this.repo.commit(this.pull.head, files);
    const after = this.#notePush(before, by, 'force_push');
    this.record('HeadRefForcePushedEvent', {
      beforeCommit: { oid: before },
      afterCommit: { oid: after },
      actor: account(by),
    });
    for (const review of this.reviews) if (review.state === 'APPROVED') review.commit_id = after;
  }

  dismiss(review) {
    this.record('ReviewDismissedEvent', { previousReviewState: review.state, review: { id: review.node_id } });
    review.state = 'DISMISSED';
  }

  /** The commits that each way of merging adds to the base branch's first-parent line. */
  #land(method, commits) {
    const { base, head } = this.pull;
    if (method === 'merge') return [this.testMerge()];
    if (method === 'fast-forward') return commits;
    this.repo.git('checkout', '-q', '--force', '--detach', base);
    if (method === 'rebase') this.repo.git('cherry-pick', ...commits);
    else {
      this.repo.git('merge', '-q', '--squash', head);
      this.repo.git('commit', '-q', '-m', `Squash (#${this.pull.number})`);
    }
    return this.repo.git('rev-list', '--reverse', `${base}..HEAD`).split('\n');
  }

  /** `method` may also be `squash`, `rebase` or `fast-forward`. */
  merge(method = 'merge') {
    const { base, head } = this.pull;
    const commits = this.repo.git('rev-list', '--reverse', `${base}..${head}`).split('\n');
    const landed = this.#land(method, commits);
    Object.assign(this.pull, {
      baseWhenClosed: this.repo.tip(base),
      mergedAs: landed.at(-1),
      mergedAt: this.now(),
      commits: [...commits, ...landed],
    });
    this.repo.git('update-ref', `refs/heads/${base}`, this.pull.mergedAs);
    return this.pull.mergedAs;
  }

  /** GitHub keeps the head of a closed pull request. A fork goes together with its branch. */
  deleteBranch() {
    const { head, fork, author } = this.pull;
    Object.assign(this.pull, { lastHead: this.repo.tip(head), isForkDeleted: fork !== undefined });
    this.repo.git('update-ref', '-d', `refs/heads/${head}`);
    this.activity.push({
      ref: `refs/heads/${head}`,
      before: this.pull.lastHead,
      after: '0'.repeat(40),
      activity_type: 'branch_deletion',
      timestamp: this.now(),
      actor: account(author),
    });
  }

  editReview(review, body, by = review.user.login) {
    Object.assign(review, { body, editors: [...review.editors, by], lastEditedAt: this.now() });
  }

  /** Puts the pull request into the merge queue, behind a commit, and gives the event's payload. */
  enqueue(base_sha = this.repo.tip('main')) {
    const [head_sha, head_ref] = [
      this.repo.mergeCommit(base_sha, this.pull.head),
      `refs/heads/gh-readonly-queue/main/pr-${this.pull.number}-${base_sha}`,
    ];
    this.repo.git('update-ref', head_ref, head_sha);
    return { merge_group: { base_sha, head_sha, base_ref: 'refs/heads/main', head_ref } };
  }

  openAnother(files) {
    this.earlierPulls.push({ ...this.pull, reviews: this.reviews });
    const number = this.pull.number + 1;
    Object.assign(this, {
      pull: { number, base: 'main', head: `feature-${number}`, author: 'author' },
      reviews: [],
      comments: [],
      reviewComments: [],
    });
    return this.push(files);
  }

  /** Opens a second pull request from the same branch, and turns to it. */
  openTwin(base) {
    this.earlierPulls.push({ ...this.pull, reviews: this.reviews });
    Object.assign(this, {
      pull: { ...this.pull, number: this.pull.number + 1, base },
      reviews: [],
      comments: [],
      reviewComments: [],
    });
  }

  get pulls() {
    return [...this.earlierPulls, { ...this.pull, reviews: this.reviews }];
  }

  /** As a branch's rules see it: the newest run of each event must have passed. */
  get isGreen() {
    const runs = this.runs.filter(({ head_sha }) => head_sha === this.repo.tip(this.pull.head));
    return [...new Map(runs.map((run) => [run.event, run])).values()].every(
      ({ conclusion }) => conclusion === 'success',
    );
  }

  pullRequest(pull = this.pull) {
    const { number, base, head, author, baseWhenClosed, mergedAs, mergedAt, fork, lastHead, isForkDeleted } = pull;
    const repo = { full_name: 'acme/shop', owner: this.owner, private: this.isPrivate, default_branch: 'main' };
    const headRepo = fork ? { full_name: fork } : repo;
    return {
      number,
      html_url: `${this.url}/acme/shop/pull/${number}`,
      user: account(author),
      state: baseWhenClosed ? 'closed' : 'open',
      created_at: '2026-01-01T00:00:00Z',
      merged_at: mergedAs ? (mergedAt ?? '2026-01-02T00:00:00Z') : null,
      base: { ref: base, sha: baseWhenClosed ?? this.repo.tip(base), repo },
      head: { ref: head, sha: lastHead ?? this.repo.tip(head), repo: isForkDeleted ? null : headRepo },
    };
  }

  comment(who, body) {
    this.comments.push({ id: this.nextId(), user: account(who), body });
    return this.comments.at(-1);
  }

  review(who, body, more) {
    const id = this.nextId();
    const fields = {
      state: 'COMMENTED',
      commit_id: this.repo.tip(this.pull.head),
      submitted_at: this.now(),
      author_association: account(who).login in this.people ? 'COLLABORATOR' : 'CONTRIBUTOR',
      editors: [],
    };
    this.reviews.push({ id, node_id: `review-${id}`, user: account(who), body, ...fields, ...more });
    return this.reviews.at(-1);
  }

  get ourComments() {
    return this.comments.filter(({ user }) => user.login === this.bot.login);
  }

  /** Answers the next calls of an operation with `instead`, which is given the real answer as a function. */
  intercept(operation, instead, times = Infinity) {
    this.faults.push({ operation, instead, times });
  }

  /** Holds up the next call of an operation. `reached` tells when it has come, and `release` lets it go on. */
  holdUp(operation) {
    const gate = {};
    const released = new Promise((resolve) => (gate.release = resolve));
    gate.reached = new Promise((resolve) => this.intercept(operation, (serve) => (resolve(), released.then(serve)), 1));
    return gate;
  }

  refuse(operation, status, { times, message = 'Server Error', headers = { 'retry-after': '0' } } = {}) {
    this.intercept(operation, () => Promise.reject(new Refusal(status, message, headers)), times);
  }

  get environment() {
    return {
      GITHUB_API_URL: `${this.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${this.url}/api/graphql`,
      GITHUB_SERVER_URL: this.url,
      GITHUB_REPOSITORY: 'acme/shop',
    };
  }

  /** Runs the built action as the runner would, in a folder with no checkout. */
  run(event = 'pull_request', { inputs = {}, payload = { pull_request: this.pullRequest() }, env } = {}) {
    const head_sha =
      payload.pull_request?.head.sha ??
      this.repo.git('rev-parse', `${/[^0]/.test(payload.after ?? '') ? payload.after : 'main'}^{commit}`);
    this.runs.push({
      id: this.nextId(),
      workflow_id: 1,
      event,
      head_sha,
      head_branch: payload.pull_request?.head.ref,
      head_repository: payload.pull_request?.head.repo,
      actor: payload.sender ?? this.activity.findLast(({ after }) => after === head_sha)?.actor,
      created_at: this.now(),
      run_attempt: 0,
      job: { inputs, payload, env },
    });
    return this.#execute(this.runs.at(-1));
  }

  /** Runs what was queued for a re-run, with its old payload. */
  async runQueued() {
    for (let run; (run = this.runs.find(({ status }) => status === 'queued'));) await this.#execute(run);
  }

  async #execute(run) {
    const folder = scratchFolder();
    const [eventFile, outputFile, summaryFile] = ['event.json', 'output', 'summary'].map((name) =>
      path.join(folder, name),
    );
    writeFileSync(
      eventFile,
      JSON.stringify({ sender: account('author'), repository: { default_branch: 'main' }, ...run.job.payload }),
    );
    for (const file of [outputFile, summaryFile]) writeFileSync(file, '');
    const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default ?? '']);
    const inputs = Object.entries({ ...Object.fromEntries(defaults), token: 'stand-in-token', ...run.job.inputs });
    Object.assign(run, { status: 'in_progress', conclusion: null, run_attempt: run.run_attempt + 1 });
    this.requests = [];
    this.blobBytes = 0;

    const env = {
      ...this.environment,
      ...Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      GITHUB_EVENT_NAME: run.event,
      GITHUB_EVENT_PATH: eventFile,
      GITHUB_OUTPUT: outputFile,
      GITHUB_STEP_SUMMARY: summaryFile,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.run_attempt),
      GITHUB_SHA: run.head_sha,
      RUNNER_TEMP: folder,
      ...run.job.env,
    };
    const { status, stdout, stderr } = await runBundle(ACTION.runs.main, [], {
      cwd: folder,
      env,
      hasOwnProcess: this.startsProcesses,
    });
    Object.assign(run, { status: 'completed', conclusion: status === 0 ? 'success' : 'failure' });
    if (this.violations.length > 0) throw new Error(`Requests that GitHub would refuse: ${this.violations.join('; ')}`);

    const written = readFileSync(outputFile, 'utf8').matchAll(/^(\w+)<<(\S+)\r?\n(.*?)\r?\n\2/gms);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    const report = outputs.report && JSON.parse(readFileSync(outputs.report, 'utf8'));
    return {
      status,
      log: stdout + stderr,
      outputs,
      report,
      summary: readFileSync(summaryFile, 'utf8'),
      annotations: annotationsIn(stdout),
    };
  }
}
