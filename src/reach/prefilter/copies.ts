// A job may copy agents or settings from any folder of the repository to where a vendor's program looks for them.
import { memoizeWeakly } from '../../common/collections.js';
import { folderOf, isInside } from '../../common/paths.js';
import { ANY_VENDOR_ID } from '../../model/vendor-ids.js';
import { isSource } from '../../shell/languages.js';
import { COPYING_PROGRAMS } from '../../shell/programs.js';
import { quotedIn } from '../statements.js';
import type { Text } from './text.js';
import { holdsWord, wordOfPath } from './words.js';

export const VENDORS_FOLDER = new RegExp(
  String.raw`(\.|(config|etc)/)${ANY_VENDOR_ID}\b|\b${ANY_VENDOR_ID}_\w*(home|dir)\b`,
);
const UP_TO_VENDORS_FOLDER = new RegExp(String.raw`^(.*/)?\.${ANY_VENDOR_ID}(?=/)`, 'i');

export const USERS_CONFIGURATION =
  /(^|\/)((agents|settings|hooks|rules|workspace-roots)\/.*\.(jsonc?|ya?ml|toml|md|hook|rules)|(config|settings|hooks)\.(json|toml))$/is;

/** `install` is a program only where a command begins. */
export const COPIES = new RegExp(
  String.raw`\b(?!install)(${[...COPYING_PROGRAMS].join('|')}|git archive)\s|(^|[;&|:])\s*(sudo )?install\s`,
  'm',
);
const COPIES_OR_LISTS = new RegExp(String.raw`(${COPIES.source}|\b(for \w+ in|find|cd)\s).*`, 'gm');

const COPIES_OR_READS = /\b(copy\w*|cp(sync)?|\w*link\w*|open|read\w*)\(/i;

export const namesVendorsFolder = (text: Text): boolean => text.matches(VENDORS_FOLDER);

/** Where a vendor's folder is copied whole, its files keep their places, and most of those are read by no program. */
export function mayBeCopiedSetting(path: string, copiedFolder: string): boolean {
  const folder = UP_TO_VENDORS_FOLDER.exec(path)?.[0];
  const keepsItsPlace = folder !== undefined && (folder === copiedFolder || isInside(copiedFolder, folder));
  return !isSource(path) && (!keepsItsPlace || USERS_CONFIGURATION.test(path));
}

/** A program may set a name in any of its lines. */
const copyingLinesOf = memoizeWeakly((text: Text) => {
  if (!namesVendorsFolder(text)) return '';
  if (text.language) return text.matches(COPIES_OR_READS) ? quotedIn(text.plain).join('\n') : '';
  return text.matches(COPIES) ? (text.plain.match(COPIES_OR_LISTS) ?? []).join('\n') : '';
});

/** Whether a script may copy a folder that holds a file to a vendor's folder. */
export function mayCopyFolderOf(text: Text, path: string): boolean {
  if (!path.includes('/') || isSource(path)) return false;
  const names = folderOf(path).split('/').map(wordOfPath);
  return names.some((name) => text.plain.includes(name) && holdsWord(copyingLinesOf(text), name));
}
