import { memoize, memoizeWeakly, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import type { Call } from '../shell/call.js';
import { CHECKOUT } from '../shell/unknowns.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Search, SearchOptions } from './search.js';
import type { AgentStart, Starter } from './starter.js';

/** Each start is later compared as an agent is. */
const STEPS_IN_A_START = 2_000;

const mentions = memoizeWeakly(({ mention }: Starter) => memoizeWeakly(({ text }: SourceFile) => mention.test(text)));

const startAmong = memoizeWeakly((starter: Starter) =>
  memoizeWeakly((texts: readonly string[]) => starter.inSource(texts) ?? null),
);

/** Collects the starts of agents among the calls of a job or a command, in their order. */
export class StartFinder {
  /** What earlier calls did to each vendor's set-up. */
  readonly #setUp = memoize<Starter, string[]>(() => []);

  constructor(private readonly starters: readonly Starter[]) {}

  /** A start with all that was set up before it. With no folders, it starts at the repository's root. */
  startOf(starter: Starter, start: Omit<AgentStart, 'vendor' | 'folders'>, folders = [CHECKOUT]): AgentStart {
    const unresolved = [...start.options.unresolved, ...this.#setUp(starter)];
    return { ...start, vendor: starter.vendor, folders, options: { ...start.options, unresolved } };
  }

  #inCall(starter: Starter, call: Call, isSubject: boolean, search: Search, chain: readonly string[]): AgentStart[] {
    const { words, inputTexts, outputFiles, feeders, variables } = call;
    if (starter.altersSetUp(call)) {
      const versions = [call, ...feeders].map((each) => search.versionOf(each));
      this.#setUp(starter).push(
        digest(
          words,
          inputTexts,
          outputFiles,
          feeders.map((feeder) => feeder.words),
          versions,
        ),
      );
    }
    const options = isSubject ? undefined : starter.inCommand(words);
    if (!options) return [];
    search.spend(STEPS_IN_A_START);
    const homes = starter.homeVariables.flatMap((name) => variables.texts(name));
    const isSetUp = options.unresolved.length === 0 && this.#setUp(starter).length + homes.length > 0;
    options.unresolved.push(...homes, ...search.skipped.flat());
    const doubt: Fact = isSetUp ? { kind: 'run-set-up', vendor: starter.vendor.title } : { kind: 'run-flags' };
    return [this.startOf(starter, { options, origin: call.origin(), chain, doubt }, variables.texts('PWD'))];
  }

  /** A program in another language builds its command in ways that are not followed, so all of it is unresolved. */
  #inSource(
    starter: Starter,
    source: SourceFile,
    texts: () => readonly string[],
    chain: readonly string[],
  ): AgentStart[] {
    const found = mentions(starter)(source) ? startAmong(starter)(texts()) : null;
    if (!found) return [];
    const offset = Math.max(0, source.text.search(starter.mention));
    const options = { ...found, unresolved: [digest(source.text)] };
    return [
      this.startOf(starter, {
        options,
        origin: source.origin(offset, offset),
        chain: unique([...chain, source.path]),
        doubt: { kind: 'run-in-source' },
      }),
    ];
  }

  observe(found: (start: AgentStart) => void): Pick<SearchOptions, 'onCall' | 'onSource'> {
    return {
      onCall: (...args) => this.starters.flatMap((starter) => this.#inCall(starter, ...args)).forEach(found),
      onSource: (...args) => this.starters.flatMap((starter) => this.#inSource(starter, ...args)).forEach(found),
    };
  }
}
