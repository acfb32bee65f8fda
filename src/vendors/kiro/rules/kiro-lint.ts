import { renameKey, replaceValue } from '../../../syntax/edit.js';
import type { Node } from '../../../syntax/node.js';
import type { Fix, Lint, Scope } from '../../../rules/lint.js';
import type { EngineName } from '../engines/names.js';
import type { KiroWorkspace } from '../files/workspace.js';

export type KiroLint = Lint<KiroWorkspace>;

/** Whether the policy has an engine judged. */
export const isJudged = ({ workspace }: Scope, name: EngineName): boolean =>
  workspace.rosters.some(({ engine }) => engine.name === name);

export const rewriting = (node: Node, text: string): Fix => ({
  title: { kind: 'write-instead', text },
  edit: replaceValue(node, text),
});

export const renaming = (node: Node, text: string): Fix => ({
  title: { kind: 'rename-to', text },
  edit: renameKey(node, text),
});
