// Edits that are not saved yet. Each names what it changes by its content, so a draft fits a file that has changed
// elsewhere. The page and the server both use this file.
import type { TestedAction } from '../../policy/team-policy.js';
import type { EntryEdit, FormEdits } from './agent-form.js';

export type KeptTest = Pick<TestedAction, 'expected' | 'capability' | 'resource'>;

export interface DraftedEntry extends EntryEdit {
  /** The list's title, to describe the edit where the file cannot be read. */
  place: string;
  /** Set unless it adds an entry. `siblings` are the ids that its list had then. */
  original?: { text: string; siblings: string[] };
}

export interface DraftedTest extends Omit<KeptTest, 'resource'> {
  id: string;
  /** Null, or no text, is no test. */
  resource: string | null;
  /** Set unless it adds a test. */
  original?: KeptTest;
}

export interface AgentDraft {
  entries: DraftedEntry[];
  choices: FormEdits['choices'];
  tests: DraftedTest[];
}

export const NO_DRAFT: AgentDraft = { entries: [], choices: [], tests: [] };

/** A new row that was emptied again is no edit. */
export const hasEdits = ({ entries, choices, tests }: AgentDraft): boolean =>
  choices.length > 0 ||
  entries.some(({ original, text }) => original ?? text) ||
  tests.some(({ original, resource }) => original ?? resource);

type Action = Pick<DraftedTest, 'capability' | 'resource'>;

export const isSameAction = (a: Action, b: Action): boolean =>
  a.capability === b.capability && a.resource === b.resource;

export const isSameTest = (a: Omit<DraftedTest, 'id'>, b: Omit<DraftedTest, 'id'>): boolean =>
  isSameAction(a, b) && a.expected === b.expected;

interface Group {
  id: string;
  choices: { name: string }[];
}

/** What both a form and its view hold. */
interface Form {
  tools: Group;
  parts: { groups: Group[]; sections: { lists: { id: string; entries: { id: string; text: string }[] }[] }[] }[];
}

/** `done` is an edit whose original is gone, and whose result is already there. */
type Fit = 'fits' | 'done' | 'conflicts';

/** Sorts a draft's edits by whether what they change is still saved. */
export function fitDraft(
  { entries, choices, tests }: AgentDraft,
  form: Form | undefined,
  savedTests: readonly (KeptTest & { id: string })[],
): { fitting: AgentDraft; conflicts: AgentDraft } {
  const lists = form?.parts.flatMap(({ sections }) => sections.flatMap((section) => section.lists)) ?? [];
  const groups = form ? [form.tools, ...form.parts.flatMap((part) => part.groups)] : [];

  function fitOfEntry({ id, list, text, original }: DraftedEntry): Fit {
    const saved = lists.find((item) => item.id === list)?.entries;
    if (!original) return saved || !text ? 'fits' : 'conflicts';
    if (saved?.some((entry) => entry.id === id)) return 'fits';
    return saved?.some((entry) => entry.text === text) ? 'done' : 'conflicts';
  }

  const fitOfChoice = ({ group, name }: AgentDraft['choices'][number]): Fit =>
    groups.find(({ id }) => id === group)?.choices.some((choice) => choice.name === name) ? 'fits' : 'conflicts';

  function fitOfTest(test: DraftedTest): Fit {
    if (!test.original || savedTests.some(({ id }) => id === test.id)) return 'fits';
    return savedTests.some((saved) => isSameTest(saved, test)) ? 'done' : 'conflicts';
  }

  const those = (fit: Fit): AgentDraft => ({
    entries: entries.filter((entry) => fitOfEntry(entry) === fit),
    choices: choices.filter((choice) => fitOfChoice(choice) === fit),
    tests: tests.filter((test) => fitOfTest(test) === fit),
  });
  return { fitting: those('fits'), conflicts: those('conflicts') };
}
