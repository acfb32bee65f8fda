import type { Fact } from '../common/facts.js';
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
    if (this.#lineStarts) return this.#lineStarts;
    const starts = [Number(this.hasBom)];
    for (let end = -1; (end = this.text.indexOf('\n', end + 1)) >= 0;) starts.push(end + 1);
    return (this.#lineStarts = starts);
  }

  offset(line: number, column: number): number {
    return (this.#starts[line - 1] ?? 0) + column - 1;
  }

  position(start: number, end = start): Position {
    const starts = this.#starts;
    let low = 0;
    let high = starts.length - 1;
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

  origin(start: number, end: number): Origin {
    return { position: this.position(start, end) };
  }
}

/** A cause of a syntax error that an editor does not show. */
export function invisibleCause(text: string): Fact | undefined {
  if (/\r(?!\n)/.test(text)) return { kind: 'bare-carriage-return' };
  return /(^|[:-])\u00a0/m.test(text) ? { kind: 'no-break-space' } : undefined;
}
