// An agent's program loads its files whatever git ignores. Only the vendors' own places are looked into.
import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../common/errors.js';
import { baseName, folderOf, foldersUpFrom, isInside, joinPath } from '../../common/paths.js';
import type { Layout } from '../../load/layout.js';
import { code } from '../../wording/quote.js';
import { statOf, systemCause } from '../disk.js';
import type { GitRepository } from './git.js';

/** What a hook or a server may have installed beside its configuration. */
const INSTALLED = /^(node_modules|\.git|\.?venv|__pycache__)$/;

export const isVendorsPlace = (layouts: readonly Layout[], name: string): boolean =>
  layouts.some(
    ({ places, scattered }) => scattered.test(name) || places.some((place) => `/${name}/`.includes(`/${place}/`)),
  );

/** The files that git ignores, and its ignored folders, which it does not enter. */
export async function ignoredTops(repository: GitRepository): Promise<string[]> {
  const listed = await repository.git(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
  return listed.split('\0').flatMap((name) => name.replace(/\/$/, '') || []);
}

/** Also for a file that is not there yet. Git says no by failing. */
export const wouldIgnore = (repository: GitRepository, name: string): Promise<boolean> =>
  repository.git(['check-ignore', '--quiet', '--', `./${name}`]).then(
    () => true,
    () => false,
  );

function namesIn(root: string, folder: string): string[] {
  try {
    return readdirSync(path.join(root, folder)).map((name) => joinPath(folder, name));
  } catch (error) {
    throw new UserError(`${code(folder)} cannot be read: ${systemCause(error)}.`);
  }
}

/** Where a link leads, from the repository's root. Undefined if it leads out of it or nowhere. */
function targetOfLink(root: string, link: string): string | undefined {
  try {
    const way = path.relative(realpathSync.native(root), realpathSync.native(path.join(root, link)));
    return way.split(path.sep)[0] === '..' || path.isAbsolute(way) ? undefined : way.replaceAll(path.sep, '/');
  } catch {
    // The tree reports a link that is broken.
    return undefined;
  }
}

/**
 * The ignored files and links in the vendors' places, and behind the links there. `links` are those that git shows.
 * An ignored folder counts as a workspace only if it is `here`, the folder of the command, or above that.
 */
export function ignoredVendorFiles(
  root: string,
  layouts: readonly Layout[],
  tops: readonly string[],
  links: readonly string[],
  here = '',
): string[] {
  const ignored = new Set(tops);
  const visited = new Set<string>();
  const found: string[] = [];
  const isIgnored = (name: string) => foldersUpFrom(name).some((outer) => ignored.has(outer));
  const isHarmless = (name: string) => layouts.some(({ harmless }) => harmless.test(name));
  const follow = (link: string) => {
    const target = targetOfLink(root, link);
    if (!target) return;
    if (isIgnored(target)) visit(target);
    else tops.filter((name) => isInside(target, name)).forEach(visit);
  };
  const visit = (name: string) => {
    if (visited.has(name) || INSTALLED.test(baseName(name)) || isHarmless(name)) return;
    visited.add(name);
    const stats = statOf(path.join(root, name));
    if (stats?.isDirectory()) namesIn(root, name).forEach(visit);
    if (stats?.isFile() || stats?.isSymbolicLink()) found.push(name);
    if (stats?.isSymbolicLink()) follow(name);
  };
  const places = layouts.flatMap((layout) => layout.places);
  for (const name of tops) {
    if (isVendorsPlace(layouts, name)) visit(name);
    // A place may lie inside an ignored folder, as the editor's settings do.
    for (const place of places) if (place.startsWith(`${baseName(name)}/`)) visit(joinPath(folderOf(name), place));
  }
  for (const folder of foldersUpFrom(here).filter(isIgnored))
    for (const place of places) visit(joinPath(folder, place));
  for (const link of links) if (isVendorsPlace(layouts, link)) follow(link);
  return found;
}
