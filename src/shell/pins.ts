import * as pep440 from '@renovatebot/pep440';
import satisfiesSemver from 'semver/functions/satisfies.js';
import type { PackageUse } from './packages.js';

/** What follows the numbers of a version, such as `-alpine`. It names another build. */
export const variantOf = ({ version }: PackageUse): string =>
  version.replace(/^v?[\d.]+|@?sha256:.*/g, '').replace(/^latest/, '');

function satisfiesPython(version: string, range: string): boolean {
  // A range such as `1.*` was written after `==` or `@`.
  const specifier = /^\d/.test(range) ? `==${range}` : range;
  return range === '' || (pep440.valid(version) !== null && pep440.satisfies(version, specifier));
}

/** A tag such as `3-alpine` moves along `3.1-alpine`, `3.2-alpine` and so on. */
function followsTag(pin: PackageUse, moving: PackageUse): boolean {
  const tag = pin.version.replace(/@?sha256:.*/, '');
  if (tag === moving.version) return true;
  const numbers = /^v?[\d.]+/.exec(moving.version)?.[0];
  return variantOf(pin) === variantOf(moving) && (numbers === undefined || tag.startsWith(`${numbers}.`));
}

/** Whether a pin is one of the versions that could have run before. */
export function isWithin(pin: PackageUse, range: PackageUse): boolean {
  switch (pin.registry) {
    case 'npm':
      return satisfiesSemver(pin.version, range.version);
    case 'python':
      return satisfiesPython(pin.version, range.version);
    case 'image':
      return followsTag(pin, range);
  }
}
