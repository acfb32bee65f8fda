// Where a call's paths lead on this machine.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { modelPath, WORKSPACE } from '../../model/paths.js';
import { memoize, unique } from '../../common/collections.js';
import type { Disk, Locate, RealPlace } from '../../tools/guard/actions.js';
import { realPathOf, statOf, textIfThere } from '../disk.js';

const withSlashes = (file: string) => file.replaceAll(path.sep, '/');

/** A path with its links followed, and its letter case as on the disk. Its last names need not exist. */
export function realPlaceOf(file: string): string {
  const followed = realPathOf(file);
  let existing = followed;
  while (!statOf(existing) && path.dirname(existing) !== existing) existing = path.dirname(existing);
  return withSlashes(realpathSync.native(existing) + followed.slice(existing.length));
}

export const isWindowsPath = (file: string | undefined): boolean => /^([a-z]:[\\/]|\\\\)/i.test(file ?? '');

export interface Folders {
  /** Real paths. */
  workspace: string;
  home: string;
  /** Where relative paths start, if not in the workspace. */
  start?: string;
  /** That folder as the event names it. */
  named: string | undefined;
  /** For a path in a copy of the repository, the one by which rules name it. */
  originalOf?: (real: string) => string;
}

function placeAt(real: string, { workspace, home }: Folders): RealPlace {
  // The common case comes first and is cheap, since `tighten` locates very many paths.
  if (real.startsWith(`${workspace}/`)) return { real, spellings: [WORKSPACE + real.slice(workspace.length)] };
  const from = (folder: string) => withSlashes(path.relative(folder, real));
  const climbs = (way: string) => /^\.\.(\/|$)/.test(way) || path.isAbsolute(way);
  if (!climbs(from(workspace))) return { real, spellings: [modelPath(`./${from(workspace)}`)] };
  const absolute = real.startsWith('/') ? real : `/${real}`;
  const beside = /^(\.\.(\/|$)){1,3}(?!\.\.)/.test(from(workspace)) ? [modelPath(from(workspace))] : [];
  return {
    real,
    spellings: climbs(from(home)) ? [absolute, ...beside] : [modelPath(`~/${from(home)}`), absolute, ...beside],
  };
}

/** On Windows a path may have either slash, and any case. */
function fromWindows(written: string, named: string): string {
  const way = path.win32.relative(named, path.win32.resolve(named, written));
  return (path.win32.isAbsolute(way) && path.sep === '/' ? `/${way}` : way).replaceAll('\\', '/');
}

/** Its `..` segments are kept. */
function absolutePath(written: string, { workspace, home, start = workspace, named = '' }: Folders): string {
  if (/^~([/\\]|$)/.test(written)) return home + written.slice(1).replaceAll('\\', '/');
  const file = isWindowsPath(named) ? fromWindows(written, named) : written;
  return path.isAbsolute(file) ? file : `${start}/${file}`;
}

/** A tool may resolve `..` before or after it follows links, so a path can mean two places. */
export const locator =
  (around: Folders): Locate =>
  (written) => {
    const absolute = absolutePath(written, around);
    return unique([path.resolve(absolute), absolute].map(realPlaceOf)).map((real) => ({
      ...placeAt(around.originalOf?.(real) ?? real, around),
      real,
    }));
  };

function entriesOf(folder: string): ReturnType<Disk['entries']> {
  try {
    return readdirSync(folder || '/', { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      isFolder: entry.isDirectory(),
    }));
  } catch (error) {
    // The tool runs as the same user, and finds nothing there either.
    if (['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw error;
  }
}

export const diskOf = (around: Folders): Disk => ({
  locate: locator(around),
  kindOf(file) {
    const stats = statOf(file);
    return stats && (stats.isDirectory() ? 'folder' : 'file');
  },
  entries: entriesOf,
  text: (file) => (existsSync(file) && statOf(file)?.isFile() ? (textIfThere(file) ?? '') : ''),
  foldersAbove: (file) =>
    [...file.matchAll(/\//g)]
      .map(({ index }) => file.slice(0, index))
      .filter((folder) => `${folder}/`.startsWith(`${around.workspace}/`)),
});

/** For calls that are over, and may be very many: only folders are looked up, each once. */
export function pastLocator(around: Folders): Locate {
  const realFolderOf = memoize(realPlaceOf);
  return (written) => {
    const file = path.resolve(absolutePath(written, around));
    return [placeAt(`${realFolderOf(path.dirname(file)).replace(/\/$/, '')}/${path.basename(file)}`, around)];
  };
}
