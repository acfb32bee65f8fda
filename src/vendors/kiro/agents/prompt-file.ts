import { memoizeWeakly } from '../../../common/collections.js';
import { folderOf } from '../../../common/paths.js';
import { modelPath, WORKSPACE } from '../../../model/paths.js';
import type { Node } from '../../../syntax/node.js';
import type { KiroFile } from '../files/formats.js';

export interface PromptFile {
  node: Node;
  /** As the model holds it. */
  path: string;
  /** From the workspace, if it stays inside. */
  name: string | undefined;
}

/** The `file://` prompt of a JSON agent. */
export const promptFile = memoizeWeakly((file: KiroFile): PromptFile | undefined => {
  const node = file.kind === 'jsonAgent' ? file.document?.root?.first('prompt', 'systemPrompt') : undefined;
  if (!node?.text.startsWith('file://')) return undefined;
  const target = node.text.slice('file://'.length).replace(/^\$\{?HOME\}?/, '~');
  const path = modelPath(/^[/~$]/.test(target) ? target : `${folderOf(file.name)}/${target}`);
  return { node, path, name: path.startsWith(`${WORKSPACE}/`) ? path.slice(WORKSPACE.length + 1) : undefined };
});
