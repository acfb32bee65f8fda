import { expect } from '@jest/globals';
import axe from 'axe-core';

/** Collects each error, breach of the content policy, and request for an address that is not `isOwn`. */
export function problemsOf(page, isOwn) {
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => isOwn(request.url()) || problems.push(request.url()));
  return problems;
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(page.viewportSize().width);
}
