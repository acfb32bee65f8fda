import fc from 'fast-check';

/** Seeded, so a failure repeats. FUZZ_RUNS and FUZZ_SEED run the same properties for longer or elsewhere. */
export const seeded = (numRuns) => ({
  seed: Number(process.env.FUZZ_SEED ?? 20261231),
  numRuns: Number(process.env.FUZZ_RUNS ?? numRuns),
});

export const joined = (pieces, maxLength = 6, minLength = 1) =>
  fc.array(fc.constantFrom(...pieces), { minLength, maxLength }).map((parts) => parts.join(''));

/** Every string of up to `most` pieces. */
export function allStrings(pieces, most) {
  return most === 0
    ? ['']
    : ['', ...pieces.flatMap((piece) => allStrings(pieces, most - 1).map((rest) => piece + rest))];
}

export const isCanonicalPath = (path) => path.split('/').every((name) => !['', '.', '..'].includes(name));

const PATHS = [
  ...allStrings(['a', 'b', '/'], 4).filter(isCanonicalPath),
  ...['~/', '/srv/'].flatMap((root) => ['a', 'b', 'ab', 'a/b', 'b/a', 'x'].map((name) => root + name)),
  '.git/a',
  '.kiro/settings/b',
];

/** Every small action over the letters that generated patterns have. */
export const ACTIONS = [
  ...allStrings(['a', 'b', ' ', '-'], 4)
    .filter((text) => text !== '' && text === text.trim())
    .map((text) => ['shell', text]),
  ...PATHS.flatMap((path) => [
    ['fs_read', path],
    ['fs_write', path],
  ]),
];
