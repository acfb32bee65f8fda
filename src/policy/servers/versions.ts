// An entry's `versions`: npm's ranges for npm and for the tags of images, and PEP 440's for Python.
import * as pep440 from '@renovatebot/pep440';
import satisfies from 'semver/functions/satisfies.js';
import subset from 'semver/ranges/subset.js';
import validSemverRange from 'semver/ranges/valid.js';
import { isExactVersion } from '../../shell/packages.js';
import type { RegistryName } from '../../shell/programs.js';
import { alternativesOf } from './entry.js';

const ANY = '*';

/** Spaces may stand for commas, and `1.*` or `1.x` for `==1.*`. */
const clausesOf = (range: string) =>
  (range === ANY ? '>=0' : range)
    .replace(/(?<=[<>=]) +/g, '')
    .split(/[ ,]+/)
    .map((clause) => clause.replace(/^(?=\d)/, '==').replace(/\.x$/, '.*'));

export const isValidRange = (registry: RegistryName, versions: string): boolean =>
  alternativesOf(versions).every(
    (range) =>
      range !== '' &&
      (isExactVersion(registry, range) ||
        (registry === 'python' ? pep440.validRange(clausesOf(range).join()) : validSemverRange(range) !== null)),
  );

/** A pre-release, or a tag such as `1.2.3-alpine`, is inside only a range that names one. */
function isInside(registry: RegistryName, version: string, range: string): boolean {
  if (version === range.replace(/.*@(?=sha256:)/, '')) return true;
  // Versions that differ only after a `+` count as equal, although they are other builds.
  if (version.includes('+')) return false;
  if (registry !== 'python') return satisfies(version, range);
  const specifier = clausesOf(range).join();
  return pep440.valid(version) !== null && pep440.validRange(specifier) && pep440.satisfies(version, specifier);
}

/** `versions` is undefined for any release. */
export const hasVersion = (registry: RegistryName, versions: string | undefined, version: string): boolean =>
  (versions === undefined && version.startsWith('sha256:')) ||
  alternativesOf(versions ?? ANY).some((range) => isInside(registry, version, range));

/** Undefined unless it has only plain bounds, which mean the same in both systems. */
function asSemverRange(range: string): string | undefined {
  const bounds = clausesOf(range).map((clause) => {
    if (/^==\d+(\.\d+)?\.\*$/.test(clause)) return clause.slice(2);
    const [, operator, major, minor = '0', patch = '0'] = /^([<>]=?)(\d+)(?:\.(\d+))?(?:\.(\d+))?$/.exec(clause) ?? [];
    return operator && `${operator}${major}.${minor}.${patch}`;
  });
  return bounds.includes(undefined) ? undefined : bounds.join(' ');
}

/** Whether all that one alternative admits is proved to be among `versions`. */
export function hasRange(registry: RegistryName, versions: string | undefined, inner: string | undefined): boolean {
  if (inner === undefined) return versions === undefined || (registry !== 'image' && hasRange(registry, versions, ANY));
  const exact = inner.replace(/^==/, '');
  if (isExactVersion(registry, exact)) return hasVersion(registry, versions, exact.replace(/.*@/, ''));
  const comparable = (range: string) =>
    registry === 'python' ? asSemverRange(range) : (validSemverRange(range) ?? undefined);
  return alternativesOf(versions ?? ANY).some((outer) => {
    const [narrow, wide] = [comparable(inner), comparable(outer)];
    return inner === outer || (narrow !== undefined && wide !== undefined && subset(narrow, wide));
  });
}
