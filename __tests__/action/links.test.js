import { expect, test } from '@jest/globals';
import { PRODUCT } from '../../src/common/product.js';
import { withTrusted } from '../support/files.js';
import { pullRequest } from '../support/stories.js';

test("the comment links to the rule's page in the repository that the action came from", async () => {
  const hub = await pullRequest(withTrusted('shell'));
  await hub.run('pull_request', { env: { GITHUB_ACTION_REPOSITORY: 'acme/agent-fence', GITHUB_ACTION_REF: 'v1' } });
  const source = PRODUCT.homepage ? `${PRODUCT.homepage}/blob/HEAD` : `${hub.url}/acme/agent-fence/blob/v1`;
  expect(hub.comments[0].body).toContain(`[unrestricted-shell](${source}/docs/rules/unrestricted-shell.md)`);
});
