import satisfies from 'semver/functions/satisfies.js';
import type { PackageUse } from './packages.js';

/** Python's ranges, in the form of npm's. */
const fromPython = (range: string) =>
  range
    .replace(/~=(\d+\.\d+\.\d+)/g, '~$1')
    .replace(/~=(\d+)(\.\d+)/g, '>=$1$2 $1.x')
    .replaceAll('==', '')
    .replaceAll(',', ' ');

/** What follows the numbers of a version, such as `-alpine`. It names another build. */
export const variantOf = ({ version }: PackageUse): string =>
  version.replace(/^v?[\d.]+|@?sha256:.*/g, '').replace(/^latest/, '');

/** Whether a pin is one of the versions that could have run before. */
export function isWithin(pin: PackageUse, range: PackageUse): boolean {
  if (pin.registry === 'npm') return satisfies(pin.version, range.version);
  if (pin.registry === 'python')
    return range.version === '' || satisfies(pin.version.replace(/^(\d+\.\d+)$/, '$1.0'), fromPython(range.version));
  const [tag, numbers] = [pin.version.replace(/@?sha256:.*/, ''), /^v?[\d.]+/.exec(range.version)?.[0] ?? ''];
  if (tag === range.version) return true;
  return variantOf(pin) === variantOf(range) && (numbers === '' || tag.startsWith(`${numbers}.`));
}
