// A job may copy agents or settings from any folder of the repository to where a vendor's program looks for them.
import { memoizeWeakly } from '../../common/collections.js';
import { folderOf } from '../../common/paths.js';
import { MAIN_VENDOR_ID, OTHER_VENDOR_IDS } from '../../model/vendor-ids.js';
import { isSource } from '../../shell/languages.js';
import type { Text } from './text.js';
import { holdsWord, wordOfPath } from './words.js';

const VENDOR_ID = `(${[MAIN_VENDOR_ID, ...OTHER_VENDOR_IDS].join('|')})`;
const VENDORS_FOLDER = new RegExp(String.raw`(\.|(config|etc)/)${VENDOR_ID}\b|\b${VENDOR_ID}_\w*(home|dir)\b`);
const IN_VENDORS_FOLDER = new RegExp(String.raw`(^|/)\.${VENDOR_ID}/`, 'i');

export const COPIES = /\b(cp|mv|ln|rsync|tar)\s|(^|[;&|:])\s*(sudo )?install\s/m;
const COPIES_OR_LISTS = new RegExp(String.raw`(${COPIES.source}|\b(for \w+ in|find|cd)\s).*`, 'gm');

export const namesVendorsFolder = (text: Text): boolean => text.matches(VENDORS_FOLDER);

/** What lies in a vendor's own folder is judged there. */
export const mayBeCopiedSetting = (path: string): boolean => !isSource(path) && !IN_VENDORS_FOLDER.test(path);

const copyingLinesOf = memoizeWeakly((text: Text) =>
  namesVendorsFolder(text) && text.matches(COPIES) ? (text.plain.match(COPIES_OR_LISTS) ?? []).join('\n') : '',
);

/** Whether a script may copy a folder that holds a file to a vendor's folder. */
export function mayCopyFolderOf(text: Text, path: string): boolean {
  const lines = copyingLinesOf(text);
  const folders = lines === '' || !mayBeCopiedSetting(path) ? [] : folderOf(path).split('/').filter(Boolean);
  return folders.some((name) => holdsWord(lines, wordOfPath(name)));
}
