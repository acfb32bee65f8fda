import { readable, UNNAMED } from '../ci/labels.js';
import { memoize, memoizeWeakly, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import { jsonIn } from '../common/records.js';
import type { Call } from '../shell/call.js';
import { withoutSecrets, withUnknownSecrets } from '../shell/secret-values.js';
import { BUILT_INS } from '../shell/subjects.js';
import { CHECKOUT, fromCheckout, pathIn } from '../shell/unknowns.js';
import type { Variables } from '../shell/variables.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { CodeFiles } from './files.js';
import { HandOvers, handsOver, type Sources } from './hand-overs.js';
import { inputsOfStart, versionOfStart } from './program-inputs.js';
import { type Input, mountsOf } from './run-inputs.js';
import type { Observers, Search } from './search.js';
import { partOfInput, SetUp, STEPS_IN_A_PART, type UnknownPart } from './set-up.js';
import type { AgentStart, RunOptions, Starter } from './starter.js';

/** Each start is later compared as an agent is. */
const STEPS_IN_A_START = 2_000;

const mentions = memoizeWeakly(({ mention }: Starter) => memoizeWeakly(({ text }: SourceFile) => mention.test(text)));

const wordsAmong = memoizeWeakly((texts: readonly string[]) => texts.join(' ').split(/[\s"',[\]]+/));

const startAmong = memoizeWeakly((starter: Starter) =>
  memoizeWeakly((texts: readonly string[]) => starter.inSource(wordsAmong(texts)) ?? null),
);

const partsOfSources = ({ inputs, texts }: Sources, reason: Fact): UnknownPart[] => [
  ...inputs.map(partOfInput),
  ...texts.map((text): UnknownPart => [digest(text), reason]),
];

const setUpsIn = (starter: Starter, call: Call) =>
  [call, ...mountsOf(call)].filter((each) => starter.altersSetUp(each));

/** The text that a call writes to a file, if it spells that out. */
function textWrittenBy({ words: [program, ...args], inputTexts, outputFiles }: Call): string | undefined {
  if (outputFiles.length === 0) return undefined;
  return program === 'echo' ? args.join(' ') : program === 'cat' ? inputTexts[0] : undefined;
}

/** Other keys may be settings, which a server's approval does not cover. */
const ifOnlyServers = (text = '') => (Object.keys(jsonIn(text) ?? {}).join() === 'mcpServers' ? text : undefined);

/** A word of a command line, with its quoted parts and substitutions. */
const WRITTEN_WORD = /(?:"[^"]*"|'[^']*'|\$\([^()]*\)|[^\s"'])+/g;

/** A word whose value a shell works out has lost its name, so the command's own text is quoted for it. */
function asWritten(word: string, command: string): string {
  const shown = readable(word);
  if (!shown.includes(UNNAMED)) return shown;
  const words = [...(readable(command).match(WRITTEN_WORD) ?? [])].slice(1);
  const flag = /^--?[\w-]+(?==)/.exec(shown)?.[0];
  const at = words.findIndex((written) => written.split('=')[0] === flag);
  if (at >= 0) return words.slice(at, words[at] === flag ? at + 2 : at + 1).join(' ');
  const computed = words.filter((written) => /^"?[$`]/.test(written));
  return flag === undefined && computed.length > 0 ? computed.join(' ') : shown;
}

/**
 * The configuration that a run takes from elsewhere: the variables that move the user's own, the files of the repository
 * that they make part of it, and the files that its flags name.
 */
export function configurationOf(
  starter: Starter,
  options: RunOptions,
  variables: Variables,
  files: CodeFiles,
): UnknownPart[] {
  const placesOf = (path: string) =>
    variables.texts('PWD').flatMap((folder) => fromCheckout(pathIn(folder, path)) ?? []);
  const filesIn = (places: string[], variable: string, holds?: 'servers') =>
    places
      .flatMap((place) => [...files.at(place), ...files.below(place)])
      .map((file): UnknownPart => [
        digest(file.path, files.versionOf(file)),
        { kind: 'run-home-file', variable, path: file.path },
        holds && files.source(file)?.text,
      ]);
  const ofHomes = starter.homeVariables.flatMap((variable) =>
    variables.texts(variable).flatMap((value): UnknownPart[] => [
      [value, { kind: 'run-home', variable, value: readable(value) }],
      ...filesIn(
        placesOf(value).flatMap((place) => starter.placesInHome(variable, place)),
        variable,
      ),
    ]),
  );
  return [...ofHomes, ...options.files.flatMap(([flag, path, holds]) => filesIn(placesOf(path), flag, holds))];
}

/** The variable is also noted as a setting, since it may trust more than a flag that is given beside it. */
function withTrustOf({ trustVariable: name }: Starter, variables: Variables, options: RunOptions): RunOptions {
  if (name === undefined || variables.texts(name).every((value) => /^(false)?$/.test(value))) return options;
  return { ...options, trustsAllBy: options.trustsAllBy ?? name, settings: [...options.settings, [name, name]] };
}

/** Collects the starts of agents among the calls of a job or a command, in their order. */
export class StartFinder {
  readonly #setUp = memoize((starter: Starter) => new SetUp(this.files, starter, this.starters));

  readonly handOvers: HandOvers;

  /** `behindOutputs` gives what the outputs of steps and jobs that some words hold are made from. */
  constructor(
    private readonly files: CodeFiles,
    private readonly starters: readonly Starter[],
    private readonly behindOutputs: (words: string[]) => Input[] = () => [],
  ) {
    this.handOvers = new HandOvers(files);
  }

  /** A start with all that was set up before it. With no folders, it starts at the repository's root. */
  startOf(
    starter: Starter,
    start: Omit<AgentStart, 'vendor' | 'folders'>,
    folders = [CHECKOUT],
    more: UnknownPart[] = [],
    command = '',
  ): AgentStart {
    const reasonFor = (word: string): Fact =>
      start.doubt.kind === 'run-flags' ? { kind: 'run-word', text: asWritten(word, command) } : start.doubt;
    const { unresolved } = start.options;
    const parts = [
      ...unresolved.map((word): UnknownPart => [word, reasonFor(word)]),
      ...partsOfSources(this.handOvers.behind(unresolved), reasonFor(unresolved[0] ?? '')),
      ...this.behindOutputs(unresolved).map(partOfInput),
      ...this.#setUp(starter).parts(),
      ...this.#writtenFor(start.options),
      ...more,
    ];
    const reasons = new Map(parts.map(([content, reason]) => [content, reason]));
    const inFiles = parts.flatMap(([word, , text]) => (text === undefined ? [] : { text, words: [word] }));
    const serverLists = [...(start.options.serverLists ?? []), ...inFiles];
    const options = { ...start.options, unresolved: [...reasons.keys()], serverLists };
    return { ...start, vendor: starter.vendor, folders, options, reasons };
  }

  /** Changes with what has been set up, for a start that lies past a limit. */
  versionOfSetUp(starter: Starter): string {
    return digest(
      unique(
        this.#setUp(starter)
          .parts()
          .map(([content]) => content),
      ),
    );
  }

  /** The files that the job wrote and that a start's flags name. */
  #writtenFor({ files }: RunOptions): UnknownPart[] {
    return files.flatMap(([variable, path, holds]): UnknownPart[] => {
      const writers = this.handOvers.writersOf(path);
      if (writers.length === 0) return [];
      const texts = writers.map(textWrittenBy);
      const unspelled = this.handOvers.withGivers(writers.filter((_, index) => texts[index] === undefined));
      const content = digest(
        texts,
        unspelled.map(({ words, inputTexts }) => [words, inputTexts]),
      );
      return [
        [content, { kind: 'run-home-file', variable, path: readable(path) }, holds && texts.at(-1)],
        ...this.handOvers.inputsOf(writers).map(partOfInput),
      ];
    });
  }

  #noteSetUp(starter: Starter, call: Call, search: Search): void {
    const { words, inputTexts, outputFiles, feeders } = call;
    const fed = feeders.map((feeder) => feeder.words);
    const versions = [call, ...feeders].map((each) => search.versionOf(each));
    this.#setUp(starter).note([
      digest(words, inputTexts, outputFiles, fed, versions),
      { kind: 'run-set-up', vendor: starter.vendor.title, command: readable(withoutSecrets(call.text, call.secrets)) },
      starter.serverAddedBy(words) ?? ifOnlyServers(textWrittenBy(call)),
    ]);
    this.#setUp(starter).noteCalls(this.handOvers.withGivers([call]));
  }

  #inCall(starter: Starter, call: Call, isSubject: boolean, search: Search, chain: readonly string[]): AgentStart[] {
    const { words, variables, text } = call;
    for (const setUp of setUpsIn(starter, call)) this.#noteSetUp(starter, setUp, search);
    const plain = isSubject ? undefined : starter.inCommand(words);
    if (!plain) return [];
    // A report quotes the words that are not understood.
    const shown = words.map((word) => withUnknownSecrets(word, call.secrets));
    const options = (call.secrets.length > 0 && starter.inCommand(shown)) || plain;
    search.spend(STEPS_IN_A_START);
    const skipped = search.skipped.flat().map((word): UnknownPart => [word, { kind: 'run-arguments' }]);
    const more = [
      ...configurationOf(starter, options, variables, search.files),
      ...skipped,
      ...partsOfSources(this.handOvers.behindFedArguments(call), { kind: 'run-word', text: 'xargs' }),
    ];
    const start = {
      options: withTrustOf(starter, variables, options),
      origin: call.origin(),
      chain,
      doubt: { kind: 'run-flags' } as const,
    };
    const found = this.startOf(starter, start, variables.texts('PWD'), more, text);
    search.spend(found.options.unresolved.length * STEPS_IN_A_PART);
    return [found];
  }

  /** A program in another language builds its command in ways that are not followed, so the lines that bear on it are unresolved. */
  #inSource(
    starter: Starter,
    source: SourceFile,
    texts: () => readonly string[],
    chain: readonly string[],
  ): AgentStart[] {
    this.#setUp(starter).noteProgram(source);
    const found = mentions(starter)(source) ? startAmong(starter)(texts()) : null;
    if (!found) return [];
    const offset = Math.max(0, source.text.search(starter.mention));
    const options = { ...found, unresolved: [versionOfStart(starter, source)] };
    const start = {
      options,
      origin: source.origin(offset, offset),
      chain: unique([...chain, source.path]),
      doubt: { kind: 'run-in-source' } as const,
    };
    return [this.startOf(starter, start, [CHECKOUT], inputsOfStart(this.files, starter, source).map(partOfInput))];
  }

  #minds(call: Call, isSubject: boolean): boolean {
    if (BUILT_INS.has(call.words[0] ?? '') && !call.isFunction && call.outputFiles.length === 0) return false;
    const bearsOn = (starter: Starter) =>
      setUpsIn(starter, call).length > 0 || (!isSubject && starter.inCommand(call.words));
    return handsOver(call) || this.starters.some(bearsOn);
  }

  minds(): Observers['minds'] {
    return { key: this.starters.map(({ vendor }) => vendor.id).join(), call: (...args) => this.#minds(...args) };
  }

  observe(found: (start: AgentStart) => void): Observers {
    return {
      minds: this.minds(),
      onCall: (call, ...args) => {
        if (!this.#minds(call, args[0])) return;
        this.handOvers.note(call);
        this.starters.flatMap((starter) => this.#inCall(starter, call, ...args)).forEach(found);
      },
      onSource: (source, ...args) => {
        this.handOvers.noteSource(source);
        this.starters.flatMap((starter) => this.#inSource(starter, source, ...args)).forEach(found);
      },
    };
  }
}
