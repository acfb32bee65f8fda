import type { ParsedScript } from 'unbash';
import { cached, memoizeWeakly, unique } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { enforce, LIMITS } from '../common/limits.js';
import { folderOf, isInside } from '../common/paths.js';
import { perStoreAndKey } from '../patterns/store.js';
import type { Call } from '../shell/call.js';
import { sizeOf } from '../shell/expand.js';
import { isDataName, syntaxOfName, syntaxOfShebang } from '../shell/languages.js';
import { parseShell } from '../shell/parse.js';
import { ANY_ARGUMENTS, newShell, type Shell, type ShellText } from '../shell/shell.js';
import { inCheckout, isKnown, startsUnknown, unknownValue } from '../shell/unknowns.js';
import { Variables } from '../shell/variables.js';
import { ShellWalk } from '../shell/walk.js';
import type { SourceFile } from '../syntax/source-file.js';
import { Entries } from './entries.js';
import type { CodeFiles, Reached } from './files.js';
import { followCall, takeDataIfGuard } from './follow-call.js';
import { filesStartedBy, takeFedCode } from './interpreters.js';
import type { Code } from '../model/code.js';
import { Pieces } from './pieces.js';
import { isGlob, pathsMeantBy, pathWordsIn } from './places.js';
import { filesMeantBy, type Place, type Search, type SearchOptions, type Start } from './search.js';
import { followSource, syntaxOfFile } from './sources.js';

const parsedShell = perStoreAndKey((store, text: string): ParsedScript => {
  store.codeSteps.add(text.length / 4);
  return parseShell(text);
});

const STEPS_IN_A_CALL = 10;
const OWN_NAME = unknownValue('0');

/** One search for the code behind a command. It is thrown away and made again until all its files are at hand. */
export class CodeSearch implements Search {
  readonly pieces: Pieces;

  readonly #seen = new Set<string>();
  readonly #entries = new Entries();
  readonly skipped = this.#entries.replaced;
  readonly #walk: ShellWalk;
  /** Imports are taken in turn, so that a long chain of them needs no deep stack. */
  readonly #sources: (() => void)[] = [];
  #steps = 0;
  readonly #imported = { files: 0, bytes: 0 };
  #place: Place;

  constructor(
    readonly files: CodeFiles,
    readonly options: SearchOptions,
  ) {
    this.pieces = new Pieces(files);
    this.#place = {
      current: [options.root],
      likely: unique([options.root, '']),
      script: undefined,
      isImported: false,
      depth: 0,
    };
    this.#walk = new ShellWalk({
      parse: (text) => parsedShell(files.store, text),
      spend: (steps) => this.spend(steps),
      call: (call, shell) => this.#call(call, shell),
      value: (text, { variables }) => (/\s/.test(text) ? undefined : this.#nameValue(text, this.#placeOf(variables))),
      versionOf: (call) => this.versionOf(call),
      argumentsFor: (body, args, assigned) => this.#argumentsFor(body, args, assigned),
    });
  }

  get start(): Place {
    return this.#place;
  }

  spend(steps: number): void {
    this.files.store.codeSteps.add(Math.min(steps, LIMITS.traceSteps));
    enforce('traceSteps', (this.#steps += steps));
  }

  /** A `cd` may fail or lead somewhere unknown, so the folder that the command started in stays possible. */
  #placeOf(variables: Variables): Place {
    const folders = variables.texts('PWD');
    this.spend(sizeOf(folders));
    return cached(this.#placesFrom(this.#place), folders.join('\0'), () => this.#placeIn(folders));
  }

  readonly #placesFrom = memoizeWeakly<Place, Map<string, Place>>(() => new Map());

  #placeIn(folders: string[]): Place {
    const { script, likely } = this.#place;
    const near = unique([...(script ? [folderOf(script.path), folderOf(script.target.path)] : []), ...likely]);
    const current = folders.flatMap((folder) =>
      startsUnknown(folder) && !folder.includes('/') ? near : pathsMeantBy(folder, { current: [], likely: near }),
    );
    return {
      ...this.#place,
      moduleFolders: undefined,
      current: current.length > 0 ? unique(current) : [this.options.root],
      likely: unique([...current, ...near]),
    };
  }

  versionOf({ words, inputFiles, variables }: Call): unknown {
    const place = this.#placeOf(variables);
    return [...words, ...inputFiles]
      .flatMap((word) => filesMeantBy(this, word, place))
      .map(({ target }) => (target.kind === 'file' ? target.entry.id : target.id));
  }

  isNew(...key: unknown[]): boolean {
    const { size } = this.#seen;
    return this.#seen.add(JSON.stringify(key)).size > size;
  }

  #argumentsFor(code: unknown, args: readonly string[], setting: string[] = []): readonly string[] | undefined {
    return this.#entries.argumentsFor(code, args, setting, this.#steps > LIMITS.traceSteps / 10);
  }

  #nameValue(text: string, place: Place): void {
    for (const word of pathWordsIn(text).filter((part) => !isGlob(part))) this.name(word, place);
  }

  #at(place: Place, work: () => void): void {
    const outer = this.#place;
    this.#place = { ...place, depth: place.depth + 1 };
    try {
      enforce('nesting', place.depth);
      work();
    } finally {
      this.#place = outer;
    }
  }

  #call(call: Call, shell: Shell): void {
    const place = this.#placeOf(call.variables);
    this.spend((STEPS_IN_A_CALL + 2 * call.words.length) * sizeOf(place.current) + call.words.length ** 2 / 20);
    const [program, ...args] = call.words;
    if (program === 'eval')
      this.#at(place, () => this.#walk.run({ text: args.join(' '), originAt: call.origin }, shell));
    if (program !== 'source' && program !== '.') return followCall(this, call, place);
    const [word = ''] = args;
    const found = filesStartedBy(this, word, place);
    if (!isKnown(word)) takeFedCode(this, call, place, 'shell');
    for (const file of found) {
      this.pieces.addFile(file, 'shell', { isImported: place.isImported, isRead: true });
      const source = this.files.source(file);
      const given = source && this.#argumentsFor(source, (args.length > 1 ? args : shell.args).slice(1));
      if (!source || !given) continue;
      // `$0` stays the caller's, but most scripts that ask mean their own folder, which is tried too.
      const inner = {
        ...shell,
        isCertain: shell.isCertain && found.length === 1,
        args: [inCheckout(file.path), ...given],
      };
      this.#at({ ...place, script: file }, () => this.#walk.run(textOfFile(source), inner));
    }
  }

  runShell(code: ShellText, variables: Variables, place: Place, args = ANY_ARGUMENTS, self = OWN_NAME): void {
    const { inputsOf } = this.options;
    const inputs = inputsOf ? inputsOf(code, { variables, args }, place) : { variables, args };
    if (!inputs) return;
    const shell = newShell(inputs.variables.ofProgram(), [self, ...inputs.args]);
    this.#at(place, () => {
      this.#walk.run(code, shell);
      this.#walk.runUncalled(shell);
    });
  }

  name(word: string, place: Place, withFolders = false): void {
    const { files } = this;
    for (const path of pathsMeantBy(word, place).filter(isKnown)) {
      const isWhole = withFolders && path !== '' && path !== this.options.root;
      const many = isGlob(path)
        ? withFolders || !place.script
          ? files.matching(path)
          : []
        : isWhole && files.isFolder(path)
          ? files.below(path)
          : [];
      for (const file of [...files.at(path), ...many]) {
        if (file.target.kind === 'unseen' ? word.includes('/') : syntaxOfFile(files, file)) this.take(file, place);
        else if (place.isImported) takeDataIfGuard(this, [inCheckout(file.path)], place);
      }
    }
  }

  take(file: Reached, place: Place, start: Start = {}): void {
    const { files, pieces } = this;
    const { isImported } = place;
    this.spend(2);
    if (isImported && !this.options.followsImports && !isHelperOf(place.script, file)) return;
    if (isImported && this.#importsTooMuch(file, place)) return this.#takeAllLike(file, place);
    const content = files.content(file);
    const source = files.source(file);
    const shebang = syntaxOfShebang(source?.text ?? '');
    const syntax = start.syntax ?? shebang ?? syntaxOfName(file.path) ?? (start.isExecuted ? 'shell' : 'other');
    pieces.addFile(file, syntax, { ...start, isImported, isRead: start.syntax !== undefined });
    if (content && !source && syntaxOfName(file.path) !== 'other' && syntax !== 'other')
      this.#takeAllLike(file, { ...place, isImported: true }, folderOf(file.path));
    if (!source) return;
    const { args = ANY_ARGUMENTS, variables = Variables.in(place.current[0] ?? '') } = start;
    if (syntax === 'shell') {
      const given = this.#argumentsFor(source, args, variables.texts('PWD'));
      if (given) this.runShell(textOfFile(source), variables, { ...place, script: file }, given, inCheckout(file.path));
    } else if (this.isNew(file.path, syntax, isImported) && !isDataName(file.path)) {
      if (isImported) this.#imported.bytes += source.text.length;
      const deeper = { ...place, depth: place.depth + 1 };
      this.#sources.push(() => {
        if (!followSource(this, source, syntax, file, deeper, variables))
          this.#takeAllLike(file, { ...place, isImported: true });
      });
    } else if (this.isNew(file.path, 'tasks') && syntax === 'other' && start.syntax) {
      this.#sources.push(() => followSource(this, source, syntax, file, place));
    }
  }

  #importsTooMuch({ path }: Reached, { depth }: Place): boolean {
    if (!this.isNew('imported', path)) return false;
    const { files, bytes } = this.#imported;
    this.#imported.files++;
    return files >= LIMITS.importedFiles || bytes > LIMITS.importedBytes || depth >= LIMITS.nesting;
  }

  /** Where what a file loads cannot be followed, it may load any file of its kind. */
  #takeAllLike({ path }: Reached, place: Place, folder = ''): void {
    const syntax = syntaxOfName(path);
    if (!this.isNew('all', syntax, folder)) return;
    for (const other of this.files.below(folder))
      if (syntaxOfName(other.path) === syntax) this.pieces.addFile(other, 'other', place);
  }

  /** Goes through what is left, and gives the result. Code that is past a limit may run any script. */
  finish(begin: () => void): Code {
    withinLimits(
      () => {
        begin();
        for (const follow of this.#sources) follow();
      },
      (limit) => {
        this.options.onLimit?.(limit, this.pieces.code());
        if (!this.options.followsImports) return;
        for (const file of this.files.below('')) if (syntaxOfName(file.path)) this.pieces.addFile(file, 'other', {});
      },
    );
    return this.pieces.code();
  }
}

/** Whether a file is plainly part of a script, and not of the product that the script works on. */
const isHelperOf = (script: Reached | undefined, { path }: Reached) =>
  syntaxOfName(path) === 'shell' ||
  (script !== undefined && script.path.includes('/') && isInside(folderOf(script.path), path));

const textOfFile = (source: SourceFile): ShellText => ({
  text: source.text,
  originAt: (offset) => source.origin(offset, offset),
});
