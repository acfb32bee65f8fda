import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { VENDORS } from '../../src/vendors/index.js';
import { PROJECT } from '../support/processes.js';

const hooks = parse(readFileSync(path.join(PROJECT, '.pre-commit-hooks.yaml'), 'utf8'));
const startsCheck = (file) => new RegExp(hooks.find(({ id }) => id === 'agent-fence-check').files).test(file);

test.each(VENDORS)("a commit of $title's files starts the check, in any workspace", ({ layout }) => {
  const files = [...layout.places, ...layout.instructions].flatMap((place) => [place, `services/api/${place}`]);
  expect(files.filter((file) => !startsCheck(file))).toEqual([]);
});

test('a commit of other files does not', () => {
  expect(['src/cursor.ts', 'docs/claude.md', 'package.json'].filter(startsCheck)).toEqual([]);
});
