import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { guarded } from '../support/guarded.js';

const PAGE = readFileSync(new URL('../../docs/first-steps.md', import.meta.url), 'utf8');
const FILE = '.kiro/agents/critic.md';

test('the first ten minutes go as their page says', async () => {
  const shop = guarded(null, { EMAIL: 'test@example.com' });
  const failed = [];
  let output = '';
  for (const [, kind, block] of PAGE.matchAll(/```(\w+)\n(.*?)\n```/gs)) {
    const lines = block.split('\n').filter(Boolean);
    const side = (other) => lines.flatMap((line) => (line.startsWith(other) ? [] : `${line.slice(1)}\n`)).join('');
    if (kind === 'diff') shop.write(FILE, shop.read(FILE).replace(side('+'), side('-')));
    if (kind === 'text') for (const line of lines) expect(output).toContain(line);
    output = '';
    for (const line of kind === 'sh' ? lines : []) {
      const { status, stdout } = await shop.sh(line);
      output += stdout;
      if (status !== 0) failed.push(line);
    }
  }
  expect(failed).toEqual(['agent-fence review --base HEAD']);
});
