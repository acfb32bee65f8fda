// Where the manual can be read. A copy with no homepage links only to places that its host knows to exist.
import { PRODUCT } from './product.js';

interface Copy {
  repository?: { url: string; ref: string };
  /** The URL of the installed package's folder, with its final slash. */
  folder?: () => string;
}

let copy: Copy = {};

/** A host says where the running code came from. */
export function locateCopy(found: Copy): void {
  copy = found;
}

const repository = () => (PRODUCT.homepage === '' ? copy.repository : { url: PRODUCT.homepage, ref: 'HEAD' });

/** For a page that is committed or served, where a path of this machine would be of no use. */
export function onlineDocsUrl(page: string): string | undefined {
  const found = repository();
  return found && `${found.url}/blob/${found.ref}/docs/${page}`;
}

export const docsUrl = (page: string): string | undefined =>
  onlineDocsUrl(page) ?? (copy.folder && `${copy.folder()}docs/${page}`);

/** For a reader, who can still look for a page that has no URL. */
export const docsPlace = (page: string): string => docsUrl(page) ?? `docs/${page} of ${PRODUCT.name}`;

export function whereToReport(): string {
  const found = repository();
  return found ? `at ${found.url}/issues` : `to whoever maintains your copy of ${PRODUCT.name}`;
}
