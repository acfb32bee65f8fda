import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RequestOf } from '../protocol.js';
import { useCall } from './calls.js';
import { Notice } from './notice.js';

/** A browser needs many seconds to lay out all the files of a large repository. */
const PAGE_SIZE = 500;

const number = (count: number) => count.toLocaleString('en');

/** Every file that one path pattern covers. */
export function FilesDialog({ request, close }: { request: RequestOf<'files'>; close: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { answer, error } = useCall('files', request, request.stamp);
  const [{ filter, from }, setView] = useState({ filter: '', from: 0 });
  const files = useMemo(
    () => answer?.files.filter((file) => file.toLowerCase().includes(filter.toLowerCase())) ?? [],
    [answer, filter],
  );
  const shown = files.slice(from, from + PAGE_SIZE);
  const turn = (label: string, to: number) => {
    const exists = to >= 0 && to < files.length;
    return (
      <button aria-disabled={!exists} onClick={() => exists && setView({ filter, from: to })}>
        {label}
      </button>
    );
  };
  const status =
    shown.length > 0 ? `${number(from + 1)} to ${number(from + shown.length)} of ${number(files.length)}` : 'No file';

  return (
    <dialog ref={dialog} class="sheet" aria-labelledby="files-title" onClose={close}>
      <h2 id="files-title">
        Files that <code>{request.text}</code> covers
      </h2>
      {error !== undefined && <Notice level="error" text={error} />}
      <label class="entry named">
        Filter
        <input
          type="search"
          value={filter}
          onInput={({ currentTarget }) => setView({ filter: currentTarget.value, from: 0 })}
        />
      </label>
      <pre key={from} class="files" tabindex={0} role="group" aria-label="Files">
        {shown.join('\n')}
      </pre>
      <div class="actions">
        <small role="status">{answer ? status : 'Reading…'}</small>
        {files.length > PAGE_SIZE && [turn('Previous', from - PAGE_SIZE), turn('Next', from + PAGE_SIZE)]}
        <button onClick={() => dialog.current?.close()}>Close</button>
      </div>
    </dialog>
  );
}
