// What a job or a hook has done to one vendor's set-up. Most often no start follows, so the files behind it are looked
// for only when one does.
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import { pastLimit } from '../common/limits.js';
import type { Call } from '../shell/call.js';
import type { SourceFile } from '../syntax/source-file.js';
import { allowanceAfter } from './code-search.js';
import type { CodeFiles } from './files.js';
import { inputsOfSetUpIn } from './program-inputs.js';
import { type Input, inputsOfSetUp } from './run-inputs.js';
import type { Starter } from './starter.js';

/** Something that changes when an unknown part of a start does, what to say of that part, and the JSON that it gives as servers. */
export type UnknownPart = [content: string, reason: Fact, serverList?: string | undefined];

export const STEPS_IN_A_PART = 10;

export const partOfInput = ({ path, version }: Input): UnknownPart => [
  digest(path, version),
  { kind: 'run-input', path },
];

const PAST_LIMIT: UnknownPart = ['set-up', { kind: 'run-unreadable', reason: pastLimit('traceSteps') }];

export class SetUp {
  readonly #parts: UnknownPart[] = [];
  readonly #waiting: (() => UnknownPart[])[] = [];
  readonly #calls = new Set<Call>();
  #steps = 0;

  constructor(
    private readonly files: CodeFiles,
    private readonly starter: Starter,
    private readonly starters: readonly Starter[],
  ) {}

  note(part: UnknownPart): void {
    this.#waiting.push(() => [part]);
  }

  #noteInputs(find: () => Input[]): void {
    this.#waiting.push(() => {
      const { fetcher } = this.files;
      const spentBefore = fetcher.spent;
      if (this.#steps > allowanceAfter(spentBefore)) return [PAST_LIMIT];
      const inputs = find();
      fetcher.spent += inputs.length * STEPS_IN_A_PART;
      this.#steps += fetcher.spent - spentBefore;
      return inputs.map(partOfInput);
    });
  }

  /** Those that alter the set-up, or hand something to one that does. */
  noteCalls(calls: readonly Call[]): void {
    for (const call of calls.filter((each) => !this.#calls.has(each))) {
      this.#calls.add(call);
      this.#noteInputs(() => inputsOfSetUp(this.files, call, this.starters));
    }
  }

  noteProgram(source: SourceFile): void {
    this.#noteInputs(() => inputsOfSetUpIn(this.files, this.starter, source, this.starters));
  }

  parts(): readonly UnknownPart[] {
    for (const find of this.#waiting.splice(0)) for (const part of find()) this.#parts.push(part);
    return this.#parts;
  }
}
