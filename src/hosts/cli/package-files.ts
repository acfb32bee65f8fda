import { realpathSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

export const besideBundle = (...names: string[]): string =>
  path.resolve(path.dirname(realpathSync(process.argv[1] ?? '')), ...names);

/** The bundle lies in `dist/cli`, two folders below the package's root. */
export const inPackage = (...names: string[]): string => besideBundle('../..', ...names);

/** A bracket would end a link in Markdown. */
export const packageUrl = (): string =>
  `${pathToFileURL(inPackage()).href.replaceAll('(', '%28').replaceAll(')', '%29')}/`;
