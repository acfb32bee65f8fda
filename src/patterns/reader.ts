import { enforce } from '../common/limits.js';
import type { PatternFault } from '../common/pattern-faults.js';
import { InvalidPattern } from './pattern.js';

/** A cursor over a pattern's source. */
export class Reader {
  at = 0;

  constructor(readonly source: string) {
    enforce('patternLength', source.length);
  }

  get done(): boolean {
    return this.at >= this.source.length;
  }

  sees(text: string): boolean {
    return this.source.startsWith(text, this.at);
  }

  skip(text: string): boolean {
    const seen = this.sees(text);
    if (seen) this.at += text.length;
    return seen;
  }

  /** Reads what a sticky expression matches here. */
  read(expression: RegExp): RegExpExecArray | undefined {
    expression.lastIndex = this.at;
    const match = expression.exec(this.source);
    if (match) this.at += match[0].length;
    return match ?? undefined;
  }

  /** Reads one character; `unfinished` names the fault if there is none. */
  next(unfinished: PatternFault = 'cut-short'): string {
    const point = this.source.codePointAt(this.at);
    if (point === undefined) throw new InvalidPattern(unfinished);
    const character = String.fromCodePoint(point);
    this.at += character.length;
    return character;
  }
}
