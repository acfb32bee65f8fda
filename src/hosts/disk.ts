import path from 'node:path';
import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { messageOf, UserError } from '../common/errors.js';
import { LIMITS } from '../common/limit-table.js';
import { code } from '../wording/quote.js';

/** Undefined where nothing is. */
export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** Why the system refused, in its own words: "no space left on device". */
export function systemCause(error: unknown): string {
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a folder';
  if (code === 'ENOTDIR' || code === 'EEXIST') return 'a file stands where a folder must';
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** Where a path leads with every link followed, although its end may not exist. */
export function realPathOf(file: string, hops = 0): string {
  if (hops > LIMITS.linkHops) throw new UserError(`${code(file)} is a loop of links.`);
  const parent = path.dirname(file);
  if (parent === file) return file;
  const folder = realPathOf(parent, hops);
  const real = path.join(folder, path.basename(file));
  if (!statOf(real)?.isSymbolicLink()) return real;
  const link = readlinkSync(real);
  return realPathOf(path.isAbsolute(link) ? link : folder + path.sep + link, hops + 1);
}

/** Undefined where nothing is. */
export const textIfThere = (file: string): string | undefined => statOf(file) && readFileSync(file, 'utf8');
