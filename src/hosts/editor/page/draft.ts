import { useState } from 'preact/hooks';
import type { EntryEdit } from '../../../tools/editor/agent-form.js';
import { type AgentDraft, type DraftedTest, fitDraft, NO_DRAFT } from '../../../tools/editor/draft.js';
import type { AnswerOf } from '../protocol.js';

type Saved = Pick<AnswerOf<'agent'>, 'form' | 'tests'>;

interface Step {
  draft: AgentDraft;
  /** The field that was typed in. Typing on in it is the same step. */
  field?: string;
}

/** Puts an edit in the place of the one with that id, or at the end. With none, that one is taken out. */
export function put<Edit extends { id: string }>(edits: Edit[], id: string, edit: Edit | undefined): Edit[] {
  const at = edits.findIndex((other) => other.id === id);
  return edits.toSpliced(at < 0 ? edits.length : at, 1, ...(edit ? [edit] : []));
}

export const listsOf = (form: Saved['form']) =>
  (form?.parts ?? [])
    .flatMap(({ sections }) => sections)
    .flatMap(({ title, lists }) => lists.map((list) => ({ ...list, place: `${title}: ${list.title}` })));

/** The edits that are not saved, with the steps that led to them from `first`. */
export function useDraft(first: AgentDraft, { form, tests: savedTests }: Saved) {
  const [steps, setSteps] = useState({ first, past: [] as Step[], undone: [] as Step[] });
  const change = (edit: (draft: AgentDraft) => Partial<AgentDraft>, field?: string) =>
    setSteps(({ first, past }) => {
      const last = past.at(-1);
      const draft = last?.draft ?? first;
      const earlier = field !== undefined && last?.field === field ? past.slice(0, -1) : past;
      return { first, past: [...earlier, { draft: { ...draft, ...edit(draft) }, field }], undone: [] };
    });
  const whole = steps.past.at(-1)?.draft ?? steps.first;
  const { fitting, conflicts } = fitDraft(whole, form, savedTests);

  function setEntry(entry: EntryEdit, isTyped = false) {
    const list = listsOf(form).find(({ id }) => id === entry.list);
    const saved = list?.entries.find(({ id }) => id === entry.id);
    const original = list && saved && { text: saved.text, siblings: list.entries.map(({ id }) => id) };
    const edit = saved?.text === entry.text ? undefined : { ...entry, place: list?.place ?? '', original };
    change(({ entries }) => ({ entries: put(entries, entry.id, edit) }), isTyped ? entry.id : undefined);
  }

  function setChoice(group: string, name: string, isOn: boolean) {
    const groups = form ? [form.tools, ...form.parts.flatMap((part) => part.groups)] : [];
    const saved = groups.find(({ id }) => id === group)?.choices.find((choice) => choice.name === name);
    change(({ choices }) => ({
      choices: [
        ...choices.filter((choice) => choice.group !== group || choice.name !== name),
        ...(saved?.isOn === isOn ? [] : [{ group, name, isOn }]),
      ],
    }));
  }

  function setTest({ id, expected, capability, resource }: DraftedTest, isTyped = false) {
    const saved = savedTests.find((test) => test.id === id);
    const original = saved && { expected: saved.expected, capability, resource: saved.resource };
    const isNoEdit = saved ? saved.expected === expected && saved.resource === resource : resource === null;
    const edit = isNoEdit ? undefined : { id, expected, capability, resource, original };
    change(({ tests }) => ({ tests: put(tests, id, edit) }), isTyped ? id : undefined);
  }

  return {
    whole,
    /** The edits that fit what is saved now. The form shows these. */
    draft: fitting,
    conflicts,
    canUndo: steps.past.length > 0,
    canRedo: steps.undone.length > 0,
    undo: () =>
      setSteps(({ first, past, undone }) => ({
        first,
        past: past.slice(0, -1),
        undone: [...undone, ...past.slice(-1)],
      })),
    redo: () =>
      setSteps(({ first, past, undone }) => ({
        first,
        past: [...past, ...undone.slice(-1)],
        undone: undone.slice(0, -1),
      })),
    /** Unlike `clear`, it can be undone. */
    discard: () => change(() => NO_DRAFT),
    clear: () => setSteps({ first: NO_DRAFT, past: [], undone: [] }),
    change,
    setEntry,
    setChoice,
    setTest,
  };
}

export type Drafting = ReturnType<typeof useDraft>;
