// The guard starts anew for every tool call, so what it imports is most of its time.
import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import path from 'node:path';

/** The files and packages that a source file loads at once. */
function staticImportsOf(file, found = new Set([file])) {
  const statements = readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type )[^;]*? from '([^']+)';/gm);
  for (const [, name] of statements) {
    const isOwn = name.startsWith('.');
    const target = isOwn ? path.posix.join(path.posix.dirname(file), name).replace(/\.js$/, '.ts') : name;
    if (found.has(target)) continue;
    found.add(target);
    if (isOwn && !target.includes('.generated')) staticImportsOf(target, found);
  }
  return [...found];
}

const RUNTIMES = ['kiro', 'claude'].map((vendor) => `src/vendors/${vendor}/guard/runtime.ts`);
const EVERY_CALL = ['src/hosts/guard/guard.ts', ...RUNTIMES].flatMap((file) => staticImportsOf(file));
const COMMAND = staticImportsOf('src/tools/guard/command-actions.ts');

test('only a command that is not plain loads the shell parser', () => {
  expect(COMMAND).toContain('unbash');
  expect(EVERY_CALL).not.toContain('unbash');
});

test('a call in a session that has begun loads nothing of a review', () => {
  const ofReview = /^(src\/(review|compare|rules|load|reach|ci|tree|syntax)\/|yaml$|ajv|jsonc-parser$)/;
  expect(EVERY_CALL).toContain('src/tools/guard/judge.ts');
  expect([...EVERY_CALL, ...COMMAND].filter((name) => ofReview.test(name))).toEqual([]);
});
