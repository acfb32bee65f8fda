import { lstatSync, type Stats } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../core/common/errors.js';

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
