import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { hasEdits } from '../../../tools/editor/draft.js';
import type { StoredDraft } from '../protocol.js';
import { call } from './calls.js';
import type { Disk } from './disk.js';
import { branchWords, draftWords, quoted } from './edit-words.js';
import { Notice } from './notice.js';

export const mayDiscard = (): boolean => confirm('Discard this draft? That cannot be undone.');

export const whenAndWhere = ({ time, branch }: StoredDraft): string =>
  `${new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })} on ${branchWords(branch)}`;

interface Props {
  disk: Disk;
  drafts: StoredDraft[];
  /** The link or button that opens one. */
  opener: (stored: StoredDraft) => ComponentChildren;
}

/** Drafts that this screen does not hold, and all that cannot be read. */
export function StoredDrafts({ disk, drafts, opener }: Props) {
  const [problem, setProblem] = useState<string>();
  async function discard(id: string) {
    if (!mayDiscard()) return;
    await call('storeDraft', { removed: [id] }).then(
      () => setProblem(undefined),
      (error: unknown) => setProblem((error as Error).message),
    );
    disk.lookNow();
  }
  return (
    <>
      {problem !== undefined && <Notice level="error" text={problem} />}
      {disk.unreadable.map(({ id, problem: text }) => (
        <Notice key={id} level="warning" text={`${text} It stays there until you discard it.`}>
          <button onClick={() => void discard(id)}>Discard…</button>
        </Notice>
      ))}
      {drafts
        .filter(({ draft }) => hasEdits(draft))
        .map((stored) => (
          <Notice
            key={stored.id}
            text={`There is a draft of ${quoted(stored.path)}, from ${whenAndWhere(stored)}.`}
            items={draftWords(stored.draft)}
          >
            {opener(stored)}
            <button onClick={() => void discard(stored.id)}>Discard…</button>
          </Notice>
        ))}
    </>
  );
}
