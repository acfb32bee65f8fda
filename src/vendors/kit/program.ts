// Finds the starts of a vendor's program, from a table about it.
import type { Written } from '../../common/origin.js';
import { baseName, joinPath } from '../../common/paths.js';
import { isJudged, type Layout } from '../../load/layout.js';
import type { VendorName } from '../../model/model.js';
import { EVERYTHING } from '../../patterns/language.js';
import type { TrustReader } from '../../reach/loose/starts.js';
import { unattended } from '../../reach/runs.js';
import type { ActionStart, AgentStart, RunOptions, Starter } from '../../reach/starter.js';
import type { Call } from '../../shell/call.js';
import { baseProgram, programIn, writesOperands } from '../../shell/programs.js';
import { isKnown } from '../../shell/unknowns.js';
import { serverAddedBy } from './added-servers.js';
import { serversInText } from './servers.js';
import { mayStartAgent, unknownActionStart } from './unknown-actions.js';

export interface Program extends Pick<
  Starter,
  'installer' | 'npmPackage' | 'rootVariables' | 'trustVariable' | 'inAction'
> {
  vendor: VendorName;
  layout: Layout;
  /** Matches its name, and the last part of its package's. */
  name: RegExp;
  /** Matches a command's words up to a name that is also an ordinary word, and so counts only as the program. */
  ordinaryWord?: RegExp;
  /** Matches a flag that gives it trust, anywhere in a text. */
  trustFlag: RegExp;
  /** Matches those of them that no other program has, which count even where the program's name is not known. */
  ownFlag: RegExp;
  /** Whether the words after its name start it with nobody to ask. */
  isUnattended(rest: readonly string[]): boolean;
  optionsOf(rest: readonly string[]): RunOptions;
  /** Matches the words after its name, joined by spaces, if they change its set-up. */
  setUpCommand: RegExp;
  /** Matches the paths that configure it, in lower case. */
  setUpPath: RegExp;
  /** The folder in a home that holds its configuration, the variable that moves it, and the names in it that count. */
  home: { folder: string; variable: string; names: string[] };
  /** The variables that hold settings, or name one file of them. */
  settingVariables?: string[];
}

/** A flag as the source of a clause. */
export const flagSource = ({ origin }: Pick<AgentStart, 'origin'>, key: string, pattern?: string): Written => ({
  kind: pattern === undefined ? 'setting' : 'entry',
  key,
  pattern,
  position: origin.position,
  list: '',
});

/** What a run's flags give one setting, in their order. */
export const valuesOf = ({ settings }: RunOptions, setting: string): string[] =>
  settings.flatMap(([name, value]) => (name === setting ? value : []));

const hasFlag = (words: readonly string[], flag: RegExp) =>
  words.some((word) => word.startsWith('-') && flag.test(word));

function inCommand(program: Program, words: readonly string[]): RunOptions | undefined {
  const { index } = programIn(words);
  const named = words.findIndex((word, at) => at >= index && program.name.test(baseProgram(word)));
  const rest = words.slice((named < 0 ? index : named) + 1);
  const isOrdinary = program.ordinaryWord?.test(words.slice(0, named + 1).join(' ')) ?? false;
  const isOwn =
    named < 0
      ? !isKnown(words[index] ?? '') && hasFlag(rest, program.ownFlag)
      : named === index || (!isOrdinary && hasFlag(rest, program.trustFlag));
  return isOwn && program.isUnattended(rest) ? program.optionsOf(rest) : undefined;
}

/** Of a program in another language, only the flags that take no value are read. */
function inSource(program: Program, words: readonly string[]): RunOptions | undefined {
  const at = words.findIndex((word) => program.name.test(baseName(word)));
  if (at < 0) return undefined;
  const trusts = words.filter((word) => hasFlag([word], program.trustFlag) && program.optionsOf([word]).trustsAllBy);
  return program.isUnattended([...words.slice(at + 1, at + 4), ...trusts]) ? program.optionsOf(trusts) : undefined;
}

function inAction(program: Program, uses: string, inputs: Map<string, string>): ActionStart | undefined {
  const known = program.inAction(uses, inputs);
  if (known || !mayStartAgent(program.vendor.id, uses, inputs)) return known;
  return unknownActionStart(uses, inputs, (flag) => program.optionsOf([flag]).trustsAllBy !== undefined);
}

function altersSetUp({ name, setUpCommand, setUpPath }: Program, { words, outputFiles }: Call): boolean {
  const [first, ...rest] = words.slice(programIn(words).index);
  if (name.test(baseProgram(first))) return setUpCommand.test(rest.join(' '));
  return [...outputFiles, ...(writesOperands(baseProgram(first)) ? rest : [])].some((word) => setUpPath.test(word));
}

/** With nobody to ask, a prompt is a refusal unless a flag approves all. A vendor whose flags do more replaces those parts. */
export function starterOf(program: Program): Starter {
  const { vendor, layout, installer, rootVariables, name, setUpPath, home, settingVariables = [] } = program;
  const namedBeforeVerb = `\\b${name.source.replace(/[$^]/g, '')}\\s+${program.setUpCommand.source.replace('^', '')}`;
  return {
    vendor,
    mention: layout.mention,
    programs: layout.programs,
    provision: layout.provision,
    installer,
    npmPackage: program.npmPackage,
    rootVariables,
    trustVariable: program.trustVariable,
    setUpMention: new RegExp([setUpPath.source, home.variable.toLowerCase(), namedBeforeVerb].join('|')),
    homeVariables: [home.variable, 'HOME', ...settingVariables],
    placesInHome: (variable, path) =>
      settingVariables.includes(variable)
        ? [path]
        : home.names.map((each) => joinPath(path, variable === 'HOME' ? home.folder : '', each)),
    judges: (path) => isJudged(layout, path),
    inCommand: (words) => inCommand(program, words),
    inSource: (words) => inSource(program, words),
    inAction: (uses, inputs) => inAction(program, uses, inputs),
    altersSetUp: (call) => altersSetUp(program, call),
    serverAddedBy,
    serversIn: serversInText(),
    underFlags(_store, start, _engine, _capability, clauses) {
      const { trustsAllBy } = start.options;
      const trust = trustsAllBy === undefined ? [] : [{ language: EVERYTHING, origin: flagSource(start, trustsAllBy) }];
      return unattended(clauses, trust, () => false);
    },
    shellTrustIn: () => undefined,
  };
}

/** Reads trust from a statement of any file. There, a word that is not understood is no cause for doubt unless it says what is trusted. */
export function trustReaderOf(program: Program): TrustReader {
  const { name, trustFlag, ownFlag } = program;
  const aboutTrust = (options: RunOptions | undefined): RunOptions | undefined =>
    options && {
      ...options,
      files: [],
      unresolved: options.unresolved.filter((word) => trustFlag.test(word) && !isKnown(word) && !options.trustsAllBy),
    };
  return {
    flag: trustFlag,
    inWords(words, flagsAloneCount) {
      if (words.some((word) => name.test(baseProgram(word)))) return aboutTrust(inCommand(program, words));
      // The program may be named elsewhere, as where its flags are collected in a variable.
      const { index } = programIn(words);
      const isOtherProgram = index > 0 && /^\w/.test(words[index] ?? '');
      const isFlagList = !isOtherProgram && words.slice(0, 2).some((word) => word.startsWith('-') || !isKnown(word));
      if (!flagsAloneCount || !isFlagList || !hasFlag(words, ownFlag)) return undefined;
      return aboutTrust(program.optionsOf(words.slice(words.findIndex((word) => word.startsWith('-')))));
    },
    inAction: (uses, inputs) => Promise.resolve(aboutTrust(inAction(program, uses, inputs)?.options)),
  };
}
