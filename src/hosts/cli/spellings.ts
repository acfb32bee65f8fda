// How an agent's rules would spell a path that is typed on the command line.
import { homedir } from 'node:os';
import path from 'node:path';
import type { NonEmpty } from '../../common/collections.js';
import { displayPath } from '../../model/paths.js';
import { locator, realPlaceOf } from '../guard/places.js';

const withSlashes = (file: string) => file.replaceAll(path.sep, '/');

/** A path that cannot be looked up, as in another user's folder, is judged as it is written. */
function unlessUnreachable<T>(lookUp: () => T): T | undefined {
  try {
    return lookUp();
  } catch {
    return undefined;
  }
}

/** Links are followed only as far as the workspace, since a relative path's own links are not followed either. */
function fromWorkspace(absolute: string, workspace: string): string | undefined {
  const parent = path.dirname(absolute);
  const above = parent === absolute ? undefined : fromWorkspace(parent, workspace);
  if (above !== undefined) return `${above}/${path.basename(absolute)}`;
  const real = unlessUnreachable(() => realPlaceOf(absolute)) ?? absolute;
  return `${real}/`.startsWith(`${workspace}/`) ? `.${real.slice(workspace.length)}` : undefined;
}

/**
 * A path starts at the workspace, or with `./` or `../` at the current folder, as in git's `REV:PATH`. One inside the
 * workspace has one spelling. One outside may have several, of which the first is nearest to what was typed.
 */
export function spellingsOfPath(typed: string, folder: string): NonEmpty<string> {
  const [workspace, here, home] = [realPlaceOf(folder), realPlaceOf(process.cwd()), realPlaceOf(homedir())];
  const written = withSlashes(typed);
  const startsHere = /^\.\.?(\/|$)/.test(written);
  const absolute = path.resolve(
    startsHere ? here : workspace,
    written.replace(/^~(?=\/|$)/, () => home),
  );
  const inside = fromWorkspace(absolute, workspace);
  if (inside !== undefined) return [inside.replace(/^\.\/(?!~)/, '')];

  const places = unlessUnreachable(() => locator({ workspace, home, named: undefined })(absolute)) ?? [];
  const first = startsHere ? withSlashes(path.relative(workspace, absolute)) : written;
  return [first, ...places.flatMap(({ spellings }) => spellings.map(displayPath))];
}
