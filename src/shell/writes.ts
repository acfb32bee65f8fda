// Where a call puts files, going by its words.
import { memoizeWeakly } from '../common/collections.js';
import type { Call } from './call.js';
import { operandsOf, valuesOf } from './options.js';
import { baseProgram, COPYING_PROGRAMS, programIn, runsCode } from './programs.js';
import { listsFiles, subjectKind } from './subjects.js';
import { isWhollyUnknown } from './unknowns.js';

export interface Writes {
  /** The files and folders that it is told to fill. */
  targets: string[];
  /** What it copies or links to those, unchanged. */
  copied: string[];
  /** The other operands of a program that is not known, any of which it may write. */
  guesses: string[];
}

const OUTPUT_OPTION = /^(-[a-zA-Z]*[oO]|-out|of|--(out|dest)[\w-]*)$/;
const FOLDER_OF_COPY = /^(-[a-z]*t|--target-directory)$/;
const VALUED_IN_COPY = /^(-m|--(exclude|include|filter)(-from)?)$/;
const IS_NO_FILE = /^(\d*|-|\/dev\/\w+)$/;

export const namesOutput = (args: readonly string[]): boolean => valuesOf(args, OUTPUT_OPTION).length > 0;

function ofCopy(program: string, args: string[]): Partial<Writes> {
  const folders = program === 'rsync' ? [] : valuesOf(args, FOLDER_OF_COPY);
  const operands = operandsOf(args, VALUED_IN_COPY).filter((word) => !folders.includes(word));
  if (folders.length > 0) return { targets: folders, copied: operands };
  return {
    targets: operands.length > 1 ? operands.slice(-1) : ['.'],
    copied: operands.slice(0, Math.max(1, operands.length - 1)),
  };
}

const packedBy = ({ words }: Call) =>
  words[0] === 'tar' ? words.slice(2).filter((word) => !word.startsWith('-')) : [];

function ofProgram(words: string[], feeders: Call[]): Partial<Writes> {
  const [program, args] = [baseProgram(words[0]), words.slice(1)];
  const operands = args.filter((word) => !word.startsWith('-'));
  const unpacks = program === 'unzip' || (program === 'tar' && /^(-?[a-z]*x|--extract)/.test(args[0] ?? ''));
  if (unpacks)
    return { targets: [valuesOf(args, /^(-[Cd]|--directory)$/)[0] ?? '.'], copied: feeders.flatMap(packedBy) };
  if (/^(tar|zip)$/.test(program)) return { guesses: operands };
  if (COPYING_PROGRAMS.has(program)) return ofCopy(program, args);
  if (program === 'tee') return { targets: operands };
  if (program === 'uniq') return { targets: operands.slice(1) };
  if (program === 'cargo' && args[0] === 'build') return { targets: ['target'] };
  const kind = subjectKind(words);
  if (kind === 'bystander' || (kind === 'reader' && !/^(sort|base64)$/.test(program))) return {};
  const targets = valuesOf(args, program === 'javac' ? /^-d$/ : OUTPUT_OPTION);
  // An interpreter's first operand is its script.
  return { targets, guesses: kind ? [] : operands.slice(Number(runsCode(program))) };
}

/** All calls of a group or a function share its redirect, but most of them print no code. */
const mayPrintCode = ({ words }: Call) =>
  subjectKind(words) !== 'bystander' || /^(echo|printf|tr|tee|:)$/.test(words[0] ?? '') || listsFiles(words);

export const writesOf = memoizeWeakly((call: Call): Writes => {
  const { words, outputFiles, isFunction, feeders } = call;
  const own = isFunction ? {} : ofProgram(words.slice(programIn(words).index), feeders);
  const redirected = outputFiles.length > 0 && mayPrintCode(call) ? outputFiles : [];
  return {
    targets: [...redirected, ...(own.targets ?? [])].filter((path) => !IS_NO_FILE.test(path)),
    copied: own.copied ?? [],
    guesses: own.guesses?.filter((word) => !isWhollyUnknown(word)) ?? [],
  };
});
