// Turns the steps of a job into what they may leave for a run: all that is not known to be harmless.
import { actionNameOf } from '../../ci/action-names.js';
import { isOwnHead } from '../../ci/credentials.js';
import type { Contexts } from '../../ci/contexts.js';
import { substitute } from '../../ci/expressions.js';
import { inputsThatCount, mayRestrict } from '../../ci/harmless-actions.js';
import {
  filesWrittenBy,
  isBasicTool,
  isHarmlessCommand,
  mayTakeAway,
  plainOperands,
} from '../../ci/harmless-commands.js';
import { unknownPackagesOf } from '../../ci/harmless-packages.js';
import { readable } from '../../ci/labels.js';
import type { Exposure } from '../../ci/openness.js';
import { pastedTextIn } from '../../ci/pasted-text.js';
import type { Preparation, Setting } from '../../ci/preparation.js';
import { guardsIn } from '../../ci/shell-outline.js';
import { cached, lazy, memoize, memoizeWeakly, unique } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import type { Origin } from '../../common/origin.js';
import { normalPath } from '../../common/paths.js';
import type { Piece } from '../../model/code.js';
import type { Call } from '../../shell/call.js';
import { isSource } from '../../shell/languages.js';
import { valuesOf } from '../../shell/options.js';
import { programIn, SHELLS } from '../../shell/programs.js';
import { withoutSecrets, withUnknownSecrets } from '../../shell/secret-values.js';
import { filesReadBy } from '../../shell/subjects.js';
import { unknownValuesIn, unquoted } from '../../shell/unknowns.js';
import type { Variables } from '../../shell/variables.js';
import type { Node } from '../../syntax/node.js';
import { inputsOfSetUp, isCopy } from '../run-inputs.js';
import type { Place, Search } from '../search.js';
import type { Starter } from '../starter.js';
import { wholeFilesOf } from '../task-files.js';
import { isHarmlessWrite, isScratch, scratchTestFor, steersPrograms, variablesThatCount } from './leftovers.js';
import { isFollowed, isNamedBy, isShell, piecesFitting } from './started-code.js';

/** The step that something stands in. */
export interface InStep {
  step: string;
  exposure: () => Exposure;
}

/** A call, with what could only be seen while the search stood at it. */
interface SeenCall {
  call: Call;
  /** The step's or the script's whole text. */
  code: string;
  isHarmless: boolean;
  /** The files that it writes, and those of them that may hand something. */
  written: string[];
  lasting: string[];
  variables: Setting[];
  /** The version of each file of the repository that one of its words names. */
  files: [word: string, version: string][];
}

const IS_PROSE = /\.(mdx?|txt|rst|log)$/i;

/** A folder that is copied within the checkout or to a temporary place is the job's work, which most changes edit. */
const installsFiles = (call: Call) =>
  isCopy(call) && /^(~|\$HOME|\/(etc|usr|root))(\/|$)/.test(readable(call.words.at(-1) ?? ''));

function wordsGivenTo(call: Call): string[] {
  const given = new Set<string>();
  for (const { words, inputFiles } of [call, ...call.feeders]) {
    for (const word of words) given.add(word);
    for (const word of inputFiles) given.add(word);
  }
  return [...given];
}

/** For each search, script and folder. A value that a large function prints brings all the words of that function. */
const filesByWord = memoizeWeakly<Search, (place: Place) => (folders: string) => Map<string, SeenCall['files']>>(() =>
  memoizeWeakly(() => memoize(() => new Map())),
);

function filesNamedBy(call: Call, search: Search, starters: readonly Starter[]): SeenCall['files'] {
  const copied = installsFiles(call) ? inputsOfSetUp(search.files, call, starters) : [];
  const fileOf = (given: string): SeenCall['files'] => {
    const word = given.replace(/^(--?[\w-]+=)?(fileb?:\/\/|@)?/, '');
    if (IS_PROSE.test(word)) return [];
    const version = JSON.stringify(search.versionOf({ ...call, words: [word], inputFiles: [] }));
    return version === '[]' ? [] : [[word, version]];
  };
  const known = filesByWord(search)(search.start)(call.variables.texts('PWD').join('\0'));
  const named = [...wordsGivenTo(call), ...wholeFilesOf(call.words)].flatMap((word) => cached(known, word, fileOf));
  return [...named, ...copied.map(({ path, version }): [string, string] => [path, version])];
}

const setting = (kind: Setting['kind'], name: string, value: string, restricts = false, origin?: Origin): Setting => ({
  kind,
  name,
  value,
  mayRestrict: restricts,
  origin,
});

function preparation(
  parts: Pick<Preparation, 'kind' | 'text' | 'origin'> & Partial<Preparation>,
  place?: InStep,
): Preparation {
  const conditions = place?.exposure().conditions ?? [];
  const step = place?.step ?? '';
  return {
    identity: parts.text,
    step,
    conditions,
    settings: [],
    guards: [],
    mayGive: true,
    mayRestrict: false,
    ...parts,
  };
}

/** Commands that only copy, edit or delete files that no program loads, or give their own user access to a file. */
function onlyTidies([program = '', ...args]: string[], isScratchFile: (path: string) => boolean): boolean {
  const operands = plainOperands(args);
  if (program === 'chmod')
    return /^[ugoa]*\+[rwxX]+$/.test(operands[0] ?? '') || operands.slice(1).every(isScratchFile);
  if (program === 'trap') return /^rm [^;&|`(]*$/.test(args[0] ?? '');
  if (program === 'sed' && args[0] === '-i')
    return isHarmlessCommand([program, ...args.slice(1)]) && filesReadBy([program, ...args]).every(isScratchFile);
  return program === 'chown' || (/^(cp|mv|rm|rmdir|truncate)$/.test(program) && operands.every(isScratchFile));
}

/** To delete or log out hands nothing, unless it takes a file of the repository away, which may be a guard. */
function onlyTakesAway({ call: { words } }: SeenCall): boolean {
  if (words[0] === 'rm') return plainOperands(words.slice(1)).every((path) => /^(~|\$HOME)\/./.test(readable(path)));
  return /^(gh auth|docker|az|npm) logout( |$)/.test(words.join(' '));
}

/** Wrappers that change only how long a program may take, or how its output is buffered. */
const HARMLESS_WRAPPER =
  /^(g?timeout|time|nice|nohup|stdbuf|exec|command|-[kso]\w*|--(signal|kill-after|foreground|preserve-status)\S*|\d[\d.]*[smhd]?|(SIG)?(TERM|KILL|INT))$/;

const versionOfFeeder = memoizeWeakly(({ words, inputTexts }: Call) =>
  digest(unquoted(JSON.stringify([words, inputTexts]))),
);

/** Reads the calls and steps of one job, in their order. */
export class Preparations {
  /** What has been written to each scratch file, which counts once a command is given that file. */
  readonly #scratch = new Map<string, string[]>();
  /** A script that is too long for the shared tables is still read only once. */
  readonly #guardsIn = memoize(guardsIn);
  readonly #scratchTestFor = memoize(scratchTestFor);
  /** Each command of a loop is fed by all that feeds the loop. */
  readonly #versionOfFeeders = memoize((versions: string) => digest(versions));
  /** Where a vendor's own installer has been saved. */
  readonly #installers = new Set<string>();

  constructor(private readonly starters: readonly Starter[]) {}

  /** Text that holds a start is compared as a run. */
  #startsAgent(text: string): boolean {
    return this.starters.some(({ mention }) => mention.test(text));
  }

  /** Each call of a step asks about the same files. */
  readonly #holdsStart = memoize(({ text }: Piece) => this.#startsAgent(text()));

  #fetchesInstaller({ words }: Call): boolean {
    const [address, ...others] = words.filter((word) => word.includes('://'));
    const isOwn = this.starters.some(({ installer }) => installer === address);
    return isOwn && others.length === 0 && /^(curl|wget)$/.test(words[0] ?? '');
  }

  /** To install the vendor's program from the vendor is a set-up like a language's. */
  #installs(call: Call): boolean {
    const [program = '', ...args] = call.words;
    const isOwnFile = (path: string) => /(^|\/)[\w-]*install[\w-]*\.sh$/.test(path) && !readable(path).includes('..');
    if (this.#fetchesInstaller(call)) {
      const saved = [...valuesOf(args, /^(-[a-zA-Z]*[oO]|--output)$/), ...call.outputFiles].filter(
        (path) => path !== '-',
      );
      for (const path of saved.filter(isOwnFile)) this.#installers.add(normalPath(path));
      return saved.every(isOwnFile);
    }
    if (program === 'rm') return plainOperands(args).every((path) => this.#installers.has(normalPath(path)));
    const script = SHELLS.has(program) ? plainOperands(args)[0] : program;
    if (script !== undefined) return this.#installers.has(normalPath(script));
    return call.feeders.length > 0 && call.feeders.every((feeder) => this.#fetchesInstaller(feeder));
  }

  /** Undefined for a call that is compared as the set-up of a run. */
  see(call: Call, code: string, search: Search): SeenCall | undefined {
    if (this.starters.some((starter) => starter.altersSetUp(call))) return undefined;
    const { words } = call;
    const isScratchFile = (path: string) => this.#scratchTestFor(code)(path, call);
    const variables = lazy(() => variablesThatCount(call.variables, call.secrets));
    const isPlain = isHarmlessCommand(words) && (isBasicTool(words) || !variables().some(steersPrograms));
    const isHarmless = call.isFunction || isPlain || onlyTidies(words, isScratchFile) || this.#installs(call);
    const written = [...call.outputFiles, ...filesWrittenBy(words)].filter(
      (path) => !this.#installers.has(normalPath(path)) || !this.#fetchesInstaller(call),
    );
    const lasting = written.filter((path) => !isHarmlessWrite(call, path, isScratchFile(path)));
    const files = isHarmless && lasting.length === 0 ? [] : filesNamedBy(call, search, this.starters);
    return {
      call,
      code,
      files,
      isHarmless,
      written,
      lasting,
      variables: isHarmless ? [] : variables(),
    };
  }

  #noteWrites({ call, written }: SeenCall): void {
    const fed = () => call.feeders.map(({ words }) => words);
    for (const path of written.filter((each) => isScratch(each) && !IS_PROSE.test(each)))
      cached(this.#scratch, unquoted(path), () => []).push(digest(call.words, call.inputTexts, fed()));
  }

  #filesOf({ call, files }: SeenCall, pieces: Piece[]): Setting[] {
    const given = this.#scratch.size === 0 ? [] : wordsGivenTo(call).map(unquoted);
    const written = [...this.#scratch].filter(([path]) => given.some((word) => word.endsWith(path)));
    const modules = call.words.flatMap((word, at) =>
      call.words[at - 1] === '-m' ? `${word.replaceAll('.', '/')}.py` : [],
    );
    const named = [...files, ...modules.map((name) => [name, undefined] as const)].flatMap(([word, version]) => {
      const piece = pieces.find((each) => each.task === undefined && isNamedBy(word, each));
      if (piece && this.#holdsStart(piece)) return [];
      const value = piece?.meaning() ?? version;
      return value === undefined ? [] : setting('file', piece?.path ?? readable(word), value, false, piece?.origin);
    });
    // The calls of a shell script stand for it.
    const matched = unique(call.words.flatMap((word) => piecesFitting(word, pieces)))
      .filter((piece) => !isShell(piece) && !this.#holdsStart(piece) && !named.some(({ name }) => name === piece.path))
      .map((piece) => setting('file', piece.path, piece.meaning(), false, piece.origin));
    return [
      ...named,
      ...matched,
      ...written.map(([path, content]) => setting('file', readable(path), digest(content))),
    ];
  }

  /** One for each, so that a package may leave a command's list. */
  #ofPackages({ call, code }: SeenCall, place: InStep): Preparation[] {
    return unknownPackagesOf(call.words)
      .filter(
        ({ registry, name }) => registry !== 'npm' || !this.starters.some(({ npmPackage }) => npmPackage === name),
      )
      .map(({ registry, name }) => {
        const [identity, text] = [`${registry} ${name}`, readable(withoutSecrets(call.text, call.secrets))];
        const guards = this.#guardsIn(code).get(call.text) ?? [];
        return preparation({ kind: 'command', identity, text, origin: call.origin(), guards }, place);
      });
  }

  /** `pieces` are the files and tasks that the call's step was seen to run. */
  ofCall(seen: SeenCall, pieces: Piece[], leadsToStart: boolean, place: InStep): Preparation[] {
    const { call, code, lasting, variables } = seen;
    const { words, inputTexts, inputFiles, feeders } = call;
    const isHarmless = seen.isHarmless || isFollowed(words, pieces, leadsToStart);
    if (isHarmless && lasting.length === 0) {
      this.#noteWrites(seen);
      return this.#ofPackages(seen, place);
    }
    // A text that holds a start is gone through by itself, and its prompt is no part of this.
    const own = words.map((word) => (/\s/.test(word) && this.#startsAgent(word) ? '' : word));
    // An unknown value already changes with the calls that make it.
    const values = unknownValuesIn([...own, ...inputFiles, ...inputTexts].join(' '));
    const piped = feeders.filter(({ outputs }) => !values.some((value) => outputs.has(value)));
    const fed = this.#versionOfFeeders(piped.map(versionOfFeeder).join());
    // The redirect of a group is no part of its commands' text.
    const [target] = />|^tee/.test(call.text) ? [] : lasting;
    const parts = {
      kind: 'command' as const,
      identity: digest(unquoted(JSON.stringify([own, lasting, inputTexts, inputFiles, fed]))),
      text: readable(withoutSecrets(target === undefined ? call.text : `${call.text} > ${target}`, call.secrets)),
      origin: call.origin(),
      settings: [...(isHarmless ? [] : variables), ...this.#filesOf(seen, pieces)],
      guards: this.#guardsIn(code).get(call.text) ?? [],
      mayGive: !onlyTakesAway(seen),
      mayRestrict: mayTakeAway(words),
    };
    return [preparation(parts, place)];
  }

  #settingsOfFiles(pieces: Piece[]): Setting[] {
    const files = pieces.filter((piece) => !this.#holdsStart(piece));
    return files.map((piece) => setting('file', piece.path, piece.meaning(), false, piece.origin));
  }

  /** The programs that an action's script loads. The script itself is compared as the action's input. */
  ofLoadedFiles(script: Node, pieces: Piece[], place: InStep): Preparation[] {
    return this.#settingsOfFiles(pieces.filter(({ path }) => isSource(path))).map((file) =>
      preparation({ kind: 'command', text: file.name, origin: script, settings: [file] }, place),
    );
  }

  /** Code that is not gone through call by call. */
  ofCode(node: Node, text: string, pieces: Piece[], variables: Variables, place: InStep): Preparation[] {
    if (this.#startsAgent(text)) return [];
    const settings = [...variablesThatCount(variables), ...this.#settingsOfFiles(pieces)];
    return [
      preparation(
        { kind: 'command', identity: digest(text), text: readable(text).trim(), origin: node, settings },
        place,
      ),
    ];
  }

  /** Even a line that only prints is code once an outsider's words stand in it. Those in a prompt are not judged. */
  ofPastedText(code: Node, place: InStep): Preparation[] {
    const pasted = this.#startsAgent(code.text) ? [] : pastedTextIn(code.text);
    return pasted.map((text) => preparation({ kind: 'command', text, origin: code }, place));
  }

  ofAction(uses: Node, given: [string, string][], variables: Variables, place: InStep): Preparation[] {
    const name = actionNameOf(uses.text);
    const { inputs, isKnown: isKnownAction } = inputsThatCount(name, given);
    if (name === 'actions/checkout' && isOwnHead(readable(inputs.get('ref') ?? ''), place.exposure().triggers))
      inputs.delete('ref');
    const nodeOf = (key: string) => uses.parent?.get('with')?.members.find((node) => node.name.toLowerCase() === key);
    const settings = [...inputs]
      .filter(([, value]) => !this.#startsAgent(value))
      .map(([key, value]) => setting('input', key, value, !isKnownAction, nodeOf(key)));
    // Only an action that runs unknown code makes use of whatever variable it is given.
    if (!isKnownAction || inputs.has('script')) settings.push(...variablesThatCount(variables));
    return [
      preparation(
        {
          kind: 'action',
          text: name,
          origin: uses,
          settings,
          mayGive: !isKnownAction || inputs.size > 0,
          mayRestrict: mayRestrict(name),
        },
        place,
      ),
    ];
  }

  /** `words` are those of the start's command, if it is one. */
  ofStart(
    origin: Origin,
    words: string[],
    variables: Variables,
    secrets: readonly string[],
    place: InStep,
  ): Preparation {
    const named = words.findIndex((word) => !/^-|\s/.test(word) && this.#startsAgent(word));
    const before = words.slice(0, Math.max(named, programIn(words).index));
    const isHarmless = (word: string, at: number) => HARMLESS_WRAPPER.test(word) || before[at - 1] === 'timeout';
    const wrapper = before.filter((word, at) => !isHarmless(word, at)).join(' ');
    const settings = [
      ...variablesThatCount(variables, secrets),
      ...(wrapper === '' ? [] : [setting('wrapper', '', withUnknownSecrets(wrapper, secrets), true)]),
    ];
    return preparation({ kind: 'start', text: '', origin, settings, conditions: [], mayGive: false }, place);
  }
}

function ofImage(kind: 'container' | 'service', node: Node, contexts: Contexts): Preparation {
  const image = substitute(node.isObject ? node.get('image') : node, contexts);
  // The container's variables reach each step, and are compared there.
  const parts = node.members.filter(({ name }) => name !== 'image' && (kind === 'service' || name !== 'env'));
  const settings = parts.flatMap((part) =>
    (Array.isArray(part.value) ? part.items : [part]).map((item) =>
      setting('input', part.name, substitute(item, contexts), part.name === 'options', item),
    ),
  );
  const identity = actionNameOf(`docker://${image}`);
  return preparation({
    kind,
    identity,
    text: readable(image),
    origin: node,
    settings,
    mayRestrict: kind === 'container',
  });
}

export function containersOf(job: Node, contexts: Contexts): Preparation[] {
  const container = job.get('container');
  return [
    ...(container ? [ofImage('container', container, contexts)] : []),
    ...(job.get('services')?.members.map((service) => ofImage('service', service, contexts)) ?? []),
  ];
}
