import { Prose } from '../../../report/html/prose.js';
import type { DraftedEntry, DraftedTest } from '../../../tools/editor/draft.js';
import type { AnswerOf } from '../protocol.js';
import { type Drafting, listsOf, put } from './draft.js';
import { choiceWords, entryWords, quoted, testWords } from './edit-words.js';
import { Notice } from './notice.js';

const DROP = 'Drop my edit';

interface Conflict {
  key: string;
  edit: string;
  cause: string;
  ways: [label: string, settle: () => void][];
}

function ofEntry(edit: DraftedEntry, form: AnswerOf<'agent'>['form'], { change, whole }: Drafting): Conflict {
  const { id, text, original } = edit;
  const now = listsOf(form).find((list) => list.id === edit.list)?.entries;
  // One of these is likely what the original has become.
  const newcomers = (now ?? []).filter(
    (entry) => !original?.siblings.includes(entry.id) && !whole.entries.some((other) => other.id === entry.id),
  );
  const becomes = (other: DraftedEntry | undefined) => () =>
    change(({ entries }) => ({ entries: put(entries, id, other) }));
  const ways = newcomers.map((entry): Conflict['ways'][number] => [
    `${text ? 'Replace' : 'Remove'} ${quoted(entry.text)}`,
    becomes({ ...edit, id: entry.id, original: { text: entry.text, siblings: original?.siblings ?? [] } }),
  ]);
  if (now && text) ways.push(['Add mine', becomes({ ...edit, id: crypto.randomUUID(), original: undefined })]);
  // A new entry keeps its place, since the ids of those after it are counted.
  ways.push([DROP, becomes(original ? undefined : { ...edit, text: null })]);
  const gained =
    newcomers.length > 0 ? `, and has gained ${newcomers.map((entry) => quoted(entry.text)).join(', ')}` : '';
  const cause = now
    ? `The list no longer has ${quoted(original?.text ?? '')}${gained}.`
    : 'The file no longer has that list.';
  return { key: id, edit: entryWords(edit), cause, ways };
}

function ofTest(edit: DraftedTest, { change }: Drafting): Conflict {
  const becomes = (other: DraftedTest | undefined) => () =>
    change(({ tests }) => ({ tests: put(tests, edit.id, other) }));
  const ways: Conflict['ways'] = [[DROP, becomes(undefined)]];
  if (edit.resource) ways.unshift(['Add mine', becomes({ ...edit, id: crypto.randomUUID(), original: undefined })]);
  return { key: edit.id, edit: testWords(edit), cause: 'The policy file no longer has that test.', ways };
}

/** The edits whose originals are gone. Nothing can be saved until the user has settled each. */
export function Conflicts({ form, drafting }: { form: AnswerOf<'agent'>['form']; drafting: Drafting }) {
  const { entries, choices, tests } = drafting.conflicts;
  const conflicts = [
    ...entries.map((edit) => ofEntry(edit, form, drafting)),
    ...choices.map((edit): Conflict => ({
      key: `${edit.group} ${edit.name}`,
      edit: choiceWords(edit),
      cause: 'The file no longer has that checkbox.',
      ways: [[DROP, () => drafting.change((draft) => ({ choices: draft.choices.filter((other) => other !== edit) }))]],
    })),
    ...tests.map((edit) => ofTest(edit, drafting)),
  ];
  return (
    <div id="conflicts" tabindex={-1}>
      {conflicts.map(({ key, edit, cause, ways }) => (
        <Notice key={key} level="error" text={`This edit conflicts with a change on disk. ${cause}`} items={[edit]}>
          {ways.map(([label, settle]) => (
            <button key={label} onClick={settle}>
              <Prose text={label} />
            </button>
          ))}
        </Notice>
      ))}
    </div>
  );
}
