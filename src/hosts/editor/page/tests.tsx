import { useRef } from 'preact/hooks';
import { EXPECTATIONS } from '../../../policy/team-policy.js';
import { Prose } from '../../../report/html/prose.js';
import type { TestView } from '../../../report/html/test-view.js';
import { type DraftedTest, isSameTest, type KeptTest } from '../../../tools/editor/draft.js';
import type { Drafting } from './draft.js';
import { actionWord } from './edit-words.js';

export type TestRow = Omit<TestView, 'resource'> & DraftedTest;

/** The saved tests with the draft's edits, and then the draft's own. */
export function testRows(saved: TestView[], edits: DraftedTest[]): TestRow[] {
  const added = edits.filter(({ original }) => !original);
  return [
    ...saved.map((test) => ({ ...test, ...edits.find(({ id }) => id === test.id) })),
    ...added.map((test) => ({ ...test, isMasked: false, isHeadless: false, note: '' })),
  ].filter(({ resource }) => resource !== null);
}

export function Tests({ rows, drafting }: { rows: TestRow[]; drafting: Drafting }) {
  const card = useRef<HTMLElement>(null);
  const isEdited = (row: TestRow) => drafting.draft.tests.some(({ id }) => id === row.id);
  const isRepeat = (row: TestRow) =>
    rows.some((other) => other !== row && isSameTest(other, row) && other.note === row.note);
  const noteOf = (row: TestRow) =>
    isEdited(row)
      ? `${row.note} ${isRepeat(row) ? 'Another test says the same, so one is saved.' : 'Not saved yet.'}`
      : row.note;
  return (
    <section class="card tests" ref={card} tabindex={-1}>
      <h2>Boundary tests</h2>
      <p class="note">
        Each test names an action and the answer that it must get. To add one, try an action and keep it.
      </p>
      <ul>
        {rows.map((row) => (
          <li key={row.id}>
            <div class="entry">
              <select
                aria-label={`Expected answer to ${row.resource ?? ''}`}
                value={row.expected}
                disabled={row.isMasked}
                onChange={({ currentTarget }) =>
                  drafting.setTest({ ...row, expected: currentTarget.value as KeptTest['expected'] })
                }
              >
                {EXPECTATIONS.map((name) => (
                  <option value={name}>{name}</option>
                ))}
              </select>
              <span>{actionWord(row.capability)}</span>
              <input
                aria-label={`Tested action: ${actionWord(row.capability)}`}
                value={row.resource ?? ''}
                readOnly={row.isMasked}
                spellcheck={false}
                autocomplete="off"
                onInput={({ currentTarget }) => drafting.setTest({ ...row, resource: currentTarget.value }, true)}
              />
              <button
                class="quiet"
                aria-label={`Remove the test of ${row.resource ?? ''}`}
                onClick={() => {
                  card.current?.focus({ preventScroll: true });
                  drafting.setTest({ ...row, resource: null });
                }}
              >
                ✕
              </button>
            </div>
            {noteOf(row) !== '' && (
              <small>
                <Prose text={noteOf(row)} />
              </small>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
