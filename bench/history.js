// Times `history` on 100 commits of the shop.
import assert from 'node:assert/strict';
import { GitRepo } from '../__tests__/support/git-repo.js';
import { CLI, medians, node } from './measure.js';
import { nthCommit, shop } from './shop/index.js';

const COMMITS = 100;
const TARGET_MS = 15;

export function measureHistory(runs) {
  const repo = new GitRepo(shop());
  for (let n = 0; n < COMMITS; n++) repo.commit('main', nthCommit(n));
  const history = () => node(repo.folder, [CLI, 'history', `main~${COMMITS}..main`, '--format', 'json']);
  const { commitsRead, commits } = JSON.parse(history().stdout);
  assert.deepEqual([commitsRead, commits.filter(({ direction }) => direction === 'wider').length], [COMMITS, 10]);
  const [total] = medians(runs, history);
  return `\`history\` reads ${COMMITS} commits of the shop, 10 of which widen an agent, in ${(total / COMMITS).toFixed(1)} ms each. The target is ${TARGET_MS}.`;
}
