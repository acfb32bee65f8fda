// A search, as the folders that it starts from and the globs below each.
import { groupBy } from '../../common/collections.js';
import { LIMITS } from '../../common/limit-table.js';
import { WHOLE } from '../../model/capabilities.js';
import { expandBraces } from '../../patterns/glob.js';
import type { Reach, Request } from '../../tools/guard/runtime.js';

/** A backslash escapes a bracket, and otherwise is a slash of Windows. */
export const globsIn = (text: string): string[] =>
  expandBraces(text.replace(/\\(?=[[\]()])/g, '').replaceAll('\\', '/'), LIMITS.braceExpansion + 1);

/** Tools differ on a list with commas, on groups such as `@(a|b)` and on a slash in a class, so the widest reading counts. */
export const widestReadings = (glob: string): string[] =>
  glob
    .replace(/[!?*+@]\([^/]*\)|\[[^\]/]*\/[^\]]*\]/g, '*')
    .split(/,\s*/)
    .filter(Boolean)
    .concat(glob.includes(',') ? glob : []);

/** The part before the first wildcard is a folder. */
function split(glob: string, start: string): { folder: string; rest: string } {
  const fixed = /^[^*?[]*\//.exec(glob)?.[0] ?? '';
  const rest = glob.slice(fixed.length) || '**';
  const isAbsolute = /^([/~]|\w:)/.test(fixed);
  // With its `./`, what is left of a longer glob still matches only there.
  return { folder: isAbsolute ? fixed : `${start}/${fixed}`, rest: fixed === '' ? rest : `./${rest}` };
}

/** `included` has no braces. Without it, all files below `start` are searched. */
export function searchRequests(start: string, included: string[] | undefined, reach: Reach): Request[] {
  if (included === undefined) return [{ capability: 'fs_read', resource: `${start}/`, reach }];
  const { except = [] } = reach;
  const parts = included.flatMap(widestReadings).map((glob) => split(glob, start));
  const mayLeadAnywhere = parts.some(({ rest }) => rest.split('/').includes('..'));
  if (mayLeadAnywhere || parts.length === 0 || parts.length > LIMITS.braceExpansion)
    return [{ capability: 'fs_read', resource: WHOLE, isAny: true }];
  const requests = [...groupBy(parts, ({ folder }) => folder)].map(([folder, group]): Request => ({
    capability: 'fs_read',
    resource: folder,
    reach: {
      ...reach,
      globs: group.map(({ rest }) => rest),
      // The others are written from the start of the search, and would mean something else from a deeper folder.
      except: except.filter((glob) => folder === `${start}/` || /^(\*\*\/|[^/]*$)/.test(glob)),
    },
  }));
  // As in gitignore, a leading slash may mean the start of the search.
  const guesses = requests
    .filter(({ resource }) => resource.startsWith('/') && !resource.startsWith(`${start}/`))
    .map((request) => ({
      ...request,
      resource: start + request.resource,
      reach: { ...reach, ...request.reach, isGuess: true },
    }));
  return [...requests, ...guesses];
}
