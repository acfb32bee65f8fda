import { expect, test } from '@jest/globals';
import { policyFile } from '../support/files.js';
import { allowing, CAREFUL, pullRequest } from '../support/stories.js';

const refuseLookUp = (hub) => hub.refuse('repos/get-collaborator-permission-level', 403);

test.each([
  ['has left a public repository', () => {}, false],
  ['has left a private one', (hub) => (hub.isPrivate = true), false],
  ['has left, where the token cannot ask', refuseLookUp, false],
  ['may write', (hub) => (hub.people.lead = 'maintain'), true],
  ['may triage', (hub) => (hub.people.lead = 'triage'), true],
  ['may read a private repository', (hub) => Object.assign(hub, { isPrivate: true, people: { lead: 'read' } }), true],
  ['is a collaborator, where the token cannot ask', (hub) => [(hub.people.lead = 'write'), refuseLookUp(hub)], true],
])('a login in `approvers` that %s', async (_, arrange, counts) => {
  const hub = await pullRequest(allowing('make'), { ...CAREFUL, ...policyFile({ approvers: ['lead', 'other'] }) });
  arrange(hub);
  hub.review('lead', '/agent-fence approve');
  const { status, summary } = await hub.run();
  expect([status, summary.includes('have no access to this repository')]).toEqual([counts ? 0 : 1, !counts]);
});
