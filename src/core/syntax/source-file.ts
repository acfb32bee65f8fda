import type { Origin, Position } from '../common/origin.js';

/** A file's text, with the means to turn an offset into a line and a column. */
export class SourceFile {
  #lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  get hasBom(): boolean {
    return this.text.startsWith('\uFEFF');
  }

  get #starts(): number[] {
    return (this.#lineStarts ??= [
      Number(this.hasBom),
      ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1),
    ]);
  }

  offset(line: number, column: number): number {
    return (this.#starts[line - 1] ?? 0) + column - 1;
  }

  position(start: number, end = start): Position {
    const starts = this.#starts;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= start) low = middle;
      else high = middle - 1;
    }
    const column = Math.max(1, start - (starts[low] ?? 0) + 1);
    const lineEnd = (starts[low + 1] ?? this.text.length + 1) - 1;
    const width = Math.min(end, lineEnd - Number(this.text[lineEnd - 1] === '\r')) - start;
    return { path: this.path, line: low + 1, column, endColumn: column + Math.max(0, width) };
  }

  origin(start: number, end: number, label: string): Origin {
    return { position: this.position(start, end), label, list: '' };
  }
}

/** A cause of a syntax error that an editor does not show. */
export function invisibleCause(text: string): string | undefined {
  if (/\r(?!\n)/.test(text)) return 'a line ends in a bare carriage return; save it with LF or CRLF line endings';
  return /(^|[:-])\u00a0/m.test(text) ? 'a no-break space stands where a plain space must' : undefined;
}
