import { useState } from 'preact/hooks';
import type { AgentDraft, KeptTest } from '../../../tools/editor/preview.js';
import type { EntryEdit } from '../../../tools/editor/agent-form.js';

const NO_DRAFT: AgentDraft = { entries: [], choices: [], tests: [] };

interface Step {
  draft: AgentDraft;
  /** The field that was typed in. Typing on in it is the same step. */
  field?: string;
}

/** The edits that are not saved, with the steps that led to them. */
export function useDraft() {
  const [{ past, undone }, setSteps] = useState<{ past: Step[]; undone: Step[] }>({ past: [], undone: [] });
  const change = (edit: (draft: AgentDraft) => Partial<AgentDraft>, field?: string) =>
    setSteps((steps) => {
      const last = steps.past.at(-1);
      const draft = last?.draft ?? NO_DRAFT;
      const earlier = field !== undefined && last?.field === field ? steps.past.slice(0, -1) : steps.past;
      return { past: [...earlier, { draft: { ...draft, ...edit(draft) }, field }], undone: [] };
    });
  return {
    draft: past.at(-1)?.draft ?? NO_DRAFT,
    canUndo: past.length > 0,
    undo: () => setSteps({ past: past.slice(0, -1), undone: [...undone, ...past.slice(-1)] }),
    redo: () => setSteps({ past: [...past, ...undone.slice(-1)], undone: undone.slice(0, -1) }),
    clear: () => setSteps({ past: [], undone: [] }),
    setEntry: (entry: EntryEdit, isTyped = false) =>
      change(
        ({ entries }) => {
          const at = entries.findIndex(({ id }) => id === entry.id);
          return { entries: at < 0 ? [...entries, entry] : entries.with(at, entry) };
        },
        isTyped ? entry.id : undefined,
      ),
    setChoice: (group: string, name: string, isOn: boolean) =>
      change(({ choices }) => ({
        choices: [...choices.filter((choice) => choice.group !== group || choice.name !== name), { group, name, isOn }],
      })),
    addTest: (test: KeptTest) => change(({ tests }) => ({ tests: [...tests, test] })),
  };
}

export type Drafting = ReturnType<typeof useDraft>;
