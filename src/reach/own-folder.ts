import { folderOf, isInside } from '../common/paths.js';

/** Whether a file is in a script's own folder or below it. A script at the root owns only the files beside it. */
export function isInOwnFolder(script: string, path: string): boolean {
  const folder = folderOf(script);
  return folder === '' ? !path.includes('/') : isInside(folder, path);
}

const TOOLING = /(^|\/)node_modules\/|^(\.[^/]+|scripts?|hooks|tools|ci)\//;

export const isTooling = (path: string): boolean => TOOLING.test(path);

/** Whether a file that a script imports is a helper of it, and no part of the repository's application. */
export const isHelperOf = (script: string, path: string): boolean => isInOwnFolder(script, path) || isTooling(path);

const TEST = /(^|\/)(tests?|__tests__|e2e)\/|(^|\/)test[_-][^/]*$|[._-](test|spec)\.\w+$|\.bats$/;

/** An action or a workflow is none, whatever its name. */
export const isTest = (path: string): boolean => TEST.test(path) && !/\.ya?ml$/.test(path);

export const NAMED_LIKE_RULES =
  /allow|deny|denied|block|forbid|protect|rule|polic|pattern|guard|(white|black)list|\bopa\b/i;

/** The source that a guard's script is built from, if its path shows that it is one. */
export const sourceOfBuilt = (path: string): string[] =>
  /(^|\/)(dist|build)\//.test(path) && /hook|guard/i.test(path) ? [path.replace(/(^|\/)(dist|build)\//, '$1src/')] : [];

const PLAIN_LIST = /\/[^/]*\.(txt|lst|list|conf|cfg|ini)$/;
const AMONG_SETTINGS =
  /^\.(?!github\/)[\w-]+\/[^/]+\.\w+$|(^|\/)(conf(ig)?s?|settings)(\.d)?\/[^/]*\.(json|ya?ml|toml)$/;

/** Where a guard reads all such files of a folder, they are most often its lists, and seldom the work that it checks. */
export const mayBeList = (path: string): boolean => PLAIN_LIST.test(path) || AMONG_SETTINGS.test(path);
