import type { Node } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import type { EntryEdit, FormFile } from '../../../tools/editor/agent-form.js';
import type { AgentFile } from '../agents/agent-file.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { rewriterOf } from './agent-rewriter.js';
import { presetChoices, toolChoices, v2Choices } from './form-choices.js';
import { type FileList, v2Sections, v3Sections } from './form-lists.js';
import { removeEntries } from './remove-entries.js';

// An agent's file as a form, and back.

function applyEntries(file: Rewriter, lists: FileList[], edits: EntryEdit[]): void {
  const entries = new Map(lists.flatMap((list) => list.entries.map((entry) => [entry.id, entry] as const)));
  const removed: Node[] = [];
  // An entry beside exceptions may say less than the same text would alone.
  const hasAlready = (list: FileList, text: string) =>
    lists[lists.indexOf(list) + 1]?.effect !== 'except' &&
    list.entries.some((entry) => entry.text === text && !edits.some(({ id }) => id === entry.id));
  // An addition goes to the end of its list, so it moves no other entry.
  for (const { id, list, text } of edits) {
    const entry = entries.get(id);
    if (!entry) {
      const target = lists.find((item) => item.id === list);
      if (text && target && !hasAlready(target, text)) target.add(file, text);
    } else if (!text) removed.push(entry.node);
    else if (text === entry.text) continue;
    else if (entry.isWholeRule) file.set([...entry.node.keys, 'match'], [text]);
    else file.set(entry.node.keys, text);
  }
  removeEntries(file, removed);
}

export function formFileOf(workspace: KiroWorkspace, { file, outcomes }: AgentFile): FormFile | undefined {
  const root = file.document?.root;
  if (!root?.isObject || !rewriterOf(file)) return undefined;
  const { store } = workspace;
  // To give a JSON agent `permissions` would switch its V2 lists off under V3. That is for `migrate`.
  const isForV3 = file.kind !== 'jsonAgent' || root.get('permissions') !== undefined;
  const isForV2 = !isForV3 || (file.kind === 'jsonAgent' && root.first('allowedTools', 'toolsSettings') !== undefined);
  const tools = toolChoices(workspace, root, isForV2);
  const parts = [
    ...(isForV3
      ? [{ engine: 'v3', groups: [presetChoices(root)], sections: v3Sections(store, root, outcomes.v3?.agent) }]
      : []),
    ...(isForV2
      ? [{ engine: 'v2', groups: v2Choices(store, root), sections: v2Sections(store, root, outcomes.v2?.agent) }]
      : []),
  ];
  return {
    form: { tools, parts },
    edited({ entries, choices }) {
      const rewriter = rewriterOf(file);
      if (!rewriter) return file.source.text;
      applyEntries(
        rewriter,
        parts.flatMap(({ sections }) => sections.flatMap(({ lists }) => lists)),
        entries,
      );
      const groups = [tools, ...parts.flatMap((part) => part.groups)];
      for (const { group, name, isOn } of choices) {
        const found = groups.find(({ id }) => id === group);
        if (found?.choices.some((choice) => choice.name === name && choice.isOn !== isOn))
          found.set(rewriter, name, isOn);
      }
      return rewriter.text;
    },
  };
}
