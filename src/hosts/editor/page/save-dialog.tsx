import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PreviewView } from '../../../report/html/preview-view.js';
import { Notice } from './notice.js';

const LINES = { '+': 'added', '-': 'removed', '@': 'gap', ' ': '' };

const NOT_WRITTEN = 'The files changed on disk meanwhile, so nothing was written. Check the changes, and save again.';
const HAS_MOVED = 'The files changed on disk while this was open. It now shows what saving would change in them.';

interface Props {
  /** Undefined while it is not known yet. */
  preview: (Pick<PreviewView, 'diffs'> & { headline?: string; version: string }) | undefined;
  /** Why nothing can be saved. */
  obstacle: string | undefined;
  /** Gives false if the files are no longer of that version. */
  save: (version: string) => Promise<boolean>;
  close: () => void;
}

export function SaveDialog({ preview: latest, obstacle, save, close }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // During a write it shows what is being written, since the write itself changes the disk.
  const [written, setWritten] = useState<Props['preview']>();
  const [failure, setFailure] = useState<string>();
  const preview = written ?? latest;
  const firstVersion = useRef<string>(undefined);
  firstVersion.current ??= preview?.version;
  const hasMoved = preview && preview.version !== firstVersion.current;
  const problem = [failure ?? (hasMoved && HAS_MOVED), obstacle].filter(Boolean).join(' ');
  const canSave = !written && preview !== undefined && preview.diffs.length > 0;

  async function write() {
    if (!canSave) return;
    setWritten(preview);
    try {
      if (await save(preview.version)) return;
      setFailure(NOT_WRITTEN);
    } catch (error) {
      setFailure((error as Error).message);
    }
    setWritten(undefined);
  }

  // The outcome of a write must be seen, and a browser lets no page refuse Escape twice.
  const onClose = () => (written ? dialog.current?.showModal() : close());

  return (
    <dialog ref={dialog} class="sheet" aria-labelledby="save-title" onClose={onClose}>
      <h2 id="save-title">Save these changes?</h2>
      {!written && problem !== '' && <Notice level="error" text={problem} />}
      {preview?.headline !== undefined && (
        <p class="note">
          {preview.diffs.length > 0
            ? `A review would say “${preview.headline}”.`
            : 'Nothing differs from what is saved.'}
        </p>
      )}
      {preview?.diffs.map(({ path, lines }) => (
        <>
          <h3>{path}</h3>
          <pre class="diff">
            {lines.map(({ mark, text }) => (
              <div class={LINES[mark]}>
                {mark} {text}
              </div>
            ))}
          </pre>
        </>
      ))}
      <div class="actions">
        <button disabled={written !== undefined} onClick={() => dialog.current?.close()}>
          Keep editing
        </button>
        <button class="primary" aria-disabled={!canSave} onClick={() => void write()}>
          {written ? 'Saving…' : 'Save'}
        </button>
      </div>
    </dialog>
  );
}
