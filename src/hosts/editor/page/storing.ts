// Has the server store what a screen holds, after each change. Tabs may start from one stored draft, but each
// change gets a new id, so no tab can overwrite another's.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasEdits, NO_DRAFT } from '../../../tools/editor/draft.js';
import type { AnswerOf, DraftContent, StoredDraft } from '../protocol.js';
import { call } from './calls.js';

/** Storing waits for a pause in the typing, so that it slows no keystroke. */
const PAUSE_MS = 250;

let queue = Promise.resolve();
let [waiting, hasFailed] = [0, false];
let endPause: (() => void) | undefined;

function startPause(): Promise<void> {
  endPause?.();
  return new Promise((resolve) => setTimeout((endPause = resolve), PAUSE_MS));
}

export function whenStored(): Promise<void> {
  endPause?.();
  return queue;
}

/** Asks first if that would lose edits. Storing that is under way goes on after a screen is left. */
export const mayLeave = (): boolean => !hasFailed || confirm('Leave, and lose the edits that could not be stored?');

addEventListener('beforeunload', (event) => {
  endPause?.();
  if (hasFailed || waiting > 0) event.preventDefault();
});

const keyOf = ({ path, draft, typed }: DraftContent) => JSON.stringify([path, draft, typed]);

const memoryKey = (path: string) => `draft of ${path}`;

/** The draft that this tab had, or else the newest of this branch. One with edits comes before one with text alone. */
export function draftToRestore(drafts: StoredDraft[], path: string, branch: string): StoredDraft | undefined {
  const ofPage = drafts.filter((stored) => stored.path === path);
  const own = ofPage.filter(({ id }) => id === sessionStorage.getItem(memoryKey(path)));
  const candidates = [...own, ...ofPage.filter((stored) => stored.branch === branch)];
  return candidates.find(({ draft }) => hasEdits(draft)) ?? candidates[0];
}

interface Storing {
  /** The ids that may be on the disk now. */
  ids: () => string[];
  /** Whether this screen has or had that draft. */
  isOwn: (id: string) => boolean;
  problem: string | undefined;
}

/** `drafts` are those on the disk. Each new list of them is a chance to store again what is missing. */
export function useStoring(content: DraftContent, restored: StoredDraft | undefined, drafts: StoredDraft[]): Storing {
  const { path, draft, typed } = content;
  const key = keyOf(content);
  const isEmpty = !hasEdits(draft) && Object.values(typed).every((text) => text === '');
  const [problem, setProblem] = useState<string>();
  const first = restored ? [restored.id] : [];
  const state = useRef({
    key: keyOf(restored ?? content),
    id: restored?.id,
    onDisk: new Set(first),
    own: new Set(first),
    turn: 0,
  }).current;

  function store() {
    const { id } = state;
    const turn = ++state.turn;
    const pause = startPause();
    waiting++;
    queue = queue.then(async () => {
      try {
        await pause;
        // A later change is waiting, and makes this one needless.
        if (turn !== state.turn) return;
        const removed = [...state.onDisk].filter((other) => other !== id);
        if (id !== undefined) for (const ids of [state.onDisk, state.own]) ids.add(id);
        await call('storeDraft', { added: id === undefined ? undefined : { ...content, id }, removed });
        for (const other of removed) state.onDisk.delete(other);
        sessionStorage.setItem(memoryKey(path), id ?? '');
        hasFailed = false;
        setProblem(undefined);
      } catch (error) {
        hasFailed = hasEdits(draft);
        setProblem((error as Error).message);
      } finally {
        waiting--;
      }
    });
  }

  // A plain effect waits for the next frame, by which time the tab may be closed.
  useLayoutEffect(() => {
    if (key === state.key) return;
    state.key = key;
    state.id = isEmpty ? undefined : crypto.randomUUID();
    store();
  }, [key]);

  // Another tab that started from the same draft has replaced or discarded it, or the last attempt failed.
  useLayoutEffect(() => {
    const isMissing = state.id !== undefined && !drafts.some(({ id }) => id === state.id);
    if ((isMissing || problem !== undefined) && waiting === 0) store();
  }, [drafts]);

  useLayoutEffect(() => {
    hasFailed = false;
    sessionStorage.setItem(memoryKey(path), restored?.id ?? '');
  }, []);

  return { ids: () => [...state.onDisk], isOwn: (id) => state.own.has(id), problem };
}

/** The text in the overview's fields, which is stored as a draft with no edits. */
export function useStoredText({ drafts, branch }: AnswerOf<'watch'>) {
  const [restored] = useState(() => draftToRestore(drafts, '', branch));
  const [typed, setTyped] = useState(restored?.typed ?? {});
  useStoring({ path: '', branch, draft: NO_DRAFT, typed }, restored, drafts);
  return [typed, setTyped] as const;
}
