import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { policyFile } from '../support/files.js';
import { OF_KIRO, permitting, SETTINGS } from '../support/second-vendor.js';
import { pullRequest } from '../support/stories.js';

const [careful, pushing] = [permitting({ allow: ['Bash(make test)'] }), permitting({ allow: ['Bash(git push *)'] })];

test("a widening of another vendor's agent is told in that vendor's name", async () => {
  const hub = await pullRequest(pushing, careful);
  const { status, annotations, summary, outputs } = await hub.run();
  expect(status).toBe(1);
  expect(annotations[0]).toMatchObject({ level: 'error', file: SETTINGS });
  expect(hub.ourComments[0].body).toMatch(/git push --force.*models Claude Code/s);
  const { results } = JSON.parse(readFileSync(outputs.sarif, 'utf8')).runs[0];
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe(SETTINGS);
  expect(hub.reviews).toHaveLength(1);
  expect(JSON.stringify([annotations, summary, results, hub.comments, hub.reviews])).not.toMatch(OF_KIRO);
});

test("an organisation's policy holds a vendor that the repository leaves out", async () => {
  const hub = await pullRequest(pushing, { ...careful, ...policyFile({ vendors: ['kiro'] }) });
  const tests = [{ agent: '*:default', headless: true, deny: { shell: ['git push'] } }];
  const { report, summary } = await hub.run('pull_request', { inputs: { 'org-policy': stringify({ tests }) } });
  expect(report).toMatchObject({ blocked: true, blockedBy: ['organisation'] });
  expect(report.findings).toContainEqual(expect.objectContaining({ rule: 'boundary-test', agent: 'claude:default' }));
  expect(summary).toContain('models Claude Code');
  expect(summary).not.toContain('Not analysed');
});
