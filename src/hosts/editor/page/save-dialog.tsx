import { useEffect, useRef } from 'preact/hooks';
import type { PreviewView } from '../../../report/html/preview-view.js';
import { Prose } from '../../../report/html/prose.js';

const LINES = { '+': 'added', '-': 'removed', '@': 'gap', ' ': '' };

interface Props {
  /** Undefined while it is not known yet. */
  preview: (Pick<PreviewView, 'diffs'> & { headline?: string }) | undefined;
  problem: string | undefined;
  save: () => void;
  close: () => void;
}

export function SaveDialog({ preview, problem, save, close }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby="save-title" onClose={close}>
      <h2 id="save-title">Save these changes?</h2>
      {problem !== undefined && (
        <p class="callout error" role="alert">
          <Prose text={problem} />
        </p>
      )}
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
        <button onClick={() => dialog.current?.close()}>Keep editing</button>
        <button class="primary" disabled={!preview?.diffs.length} onClick={save}>
          Save
        </button>
      </div>
    </dialog>
  );
}
