// Which files bear on the job that runs agent-fence, going by plain text.
import { memoizeWeakly } from '../common/collections.js';
import { baseName, foldCase, folderOf, foldersUpFrom } from '../common/paths.js';
import { PRODUCT } from '../common/product.js';
import type { Text } from '../reach/prefilter/text.js';
import { lastWordOf } from '../reach/prefilter/words.js';
import { syntaxOfName } from '../shell/languages.js';

const namesGate = ({ plain }: Text) => plain.includes(PRODUCT.name);

/** Whether a step of a gate's workflow may run a file: a script that it names, or any file of a local action. */
export function gateMayRun(workflows: readonly Text[], path: string): boolean {
  const name = lastWordOf(foldCase(baseName(path)));
  const folders = foldersUpFrom(folderOf(foldCase(path))).slice(0, -1);
  const isInAction = (plain: string) =>
    folders.length === 0 ? name.startsWith('action.') : folders.some((folder) => plain.includes(`/${folder}`));
  return gateWorkflows(workflows).some(
    ({ plain }) =>
      (syntaxOfName(path) !== undefined && plain.includes(name)) || (/uses:\s*[.$]\//.test(plain) && isInAction(plain)),
  );
}

/** The workflows that name agent-fence, and those that may call one of them. */
export const gateWorkflows = memoizeWeakly((workflows: readonly Text[]): Text[] => {
  const found = new Set(workflows.filter(namesGate));
  for (const { path } of found) {
    for (const other of workflows) if (other.plain.includes(`/${foldCase(path)}`)) found.add(other);
  }
  return [...found];
});
