const FIRST_AFTER_MS = 1_000;
const REDRAW_AFTER_MS = 100;
const ERASE_LINE = '\r\x1b[K';

export interface Progress {
  show: (done: number) => void;
  /** Call it before printing anything else. */
  clear: () => void;
}

/** Redraws "Read 3 of 40 commits" on standard error, if that is a terminal and the work is not quick. */
export function progressLine(total: number, plural: string, stream = process.stderr): Progress {
  let due = Date.now() + FIRST_AFTER_MS;
  let isShown = false;
  return {
    show(done) {
      if (!stream.isTTY || Date.now() < due) return;
      due = Date.now() + REDRAW_AFTER_MS;
      isShown = true;
      stream.write(`${ERASE_LINE}Read ${done} of ${total} ${plural}`);
    },
    clear() {
      if (isShown) stream.write(ERASE_LINE);
      isShown = false;
    },
  };
}
