import { useRef, useState } from 'preact/hooks';
import type { ListView, SectionView } from '../../../report/html/agent-view.js';
import type { EntryNote } from '../../../report/html/preview-view.js';
import { Prose } from '../../../report/html/prose.js';
import type { Drafting } from './draft.js';
import { FieldFindings } from './field-findings.js';

export interface Shared {
  drafting: Drafting;
  notes: EntryNote[];
  showFiles: (note: EntryNote) => void;
}

function PatternList({ section, list, drafting, notes, showFiles }: Shared & { section: SectionView; list: ListView }) {
  const edits = drafting.draft.entries.filter((edit) => edit.list === list.id);
  const added = edits.filter(({ id }) => !list.entries.some((entry) => entry.id === id));
  // The blank field has the id that its entry will get, so it keeps the focus as it becomes one.
  const blank = `${list.id} ${added.length}`;
  const rows = [
    ...list.entries.map((entry) => ({ ...entry, ...edits.find(({ id }) => id === entry.id) })),
    ...[...added, { id: blank, text: '' }].map((edit) => ({ ...edit, isMasked: false, spot: undefined })),
  ];
  const element = useRef<HTMLUListElement>(null);
  const focusBlank = () => element.current?.querySelector<HTMLElement>('li:last-child input')?.focus();
  const label = `${section.title}: ${list.title}`;
  return (
    <div class="list">
      <h4 class={`tag ${list.effect}`}>{list.title}</h4>
      <ul ref={element}>
        {rows.map(({ id, text, isMasked, spot }) => {
          if (text === null) return null;
          const set = (to: string | null, isTyped = false) =>
            drafting.setEntry({ id, list: list.id, text: to }, isTyped);
          const note = notes.find((item) => item.list === list.id && item.text === text);
          const notesId = `notes-${id.replaceAll(' ', '-')}`;
          return (
            <li key={id}>
              <div class="entry">
                <input
                  value={text}
                  data-spot={spot}
                  readOnly={isMasked}
                  spellcheck={false}
                  autocomplete="off"
                  aria-label={id === blank ? `${label}, new pattern` : label}
                  aria-describedby={notesId}
                  placeholder={id === blank ? 'Add a pattern' : ''}
                  onInput={({ currentTarget }) => set(currentTarget.value, true)}
                  onKeyDown={({ key }) => key === 'Enter' && focusBlank()}
                />
                {id !== blank && (
                  <button
                    class="quiet"
                    aria-label={`Remove ${text}`}
                    onClick={() => {
                      focusBlank();
                      set(null);
                    }}
                  >
                    ✕
                  </button>
                )}
              </div>
              <div id={notesId} class="entry-notes">
                {note?.files && (
                  <p class="note">
                    <Prose text={note.files.text} />{' '}
                    {note.files.isCut && (
                      <button class="link" aria-label={`Show all files of ${text}`} onClick={() => showFiles(note)}>
                        Show all
                      </button>
                    )}
                  </p>
                )}
                <FieldFindings
                  findings={note?.findings ?? []}
                  rewrite={(to) => {
                    focusBlank();
                    set(to);
                  }}
                />
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function PatternSection({ section, ...shared }: Shared & { section: SectionView }) {
  const { title, hint, example, hasTool, lists } = section;
  const count = lists.reduce((sum, { entries }) => sum + entries.length, 0);
  const isEdited = shared.drafting.draft.entries.some((edit) => lists.some(({ id }) => id === edit.list));
  const [isOpen, setOpen] = useState(
    count > 0 || isEdited || (hasTool && ['shell', 'fs_write'].includes(section.subject)),
  );
  return (
    <details class="group" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} {count > 0 && <span class="count">{count}</span>}{' '}
        {!hasTool && <small>the saved agent has no tool for this</small>}
      </summary>
      <p class="note">
        <Prose text={`${hint}${example && ` For example \`${example}\`.`}`} />
      </p>
      <div class="lists">
        {lists.map((list) => (
          <PatternList key={list.id} section={section} list={list} {...shared} />
        ))}
      </div>
    </details>
  );
}
