import { groupBy, lazy, memoizeWeakly, unique } from '../common/collections.js';
import { isCompound, isPositivePattern, type Language } from '../patterns/language.js';
import type { Pattern } from '../patterns/pattern.js';
import { sample } from '../patterns/sample.js';
import { syntaxRunBy } from '../shell/languages.js';
import { baseProgram, programIn } from '../shell/programs.js';
import type { Capability } from './capabilities.js';
import { GAP } from './resource-kinds.js';
import { SPECS } from './risk-catalogue.js';
import { effectOfCall } from './tool-names.js';

// A pattern such as `/usr/bin/python3.12 *` holds none of the catalogue's examples, yet it is as risky as `python *`.
// A probe is such a pattern with its wildcard filled in the most dangerous way. It is tried like a known example.

type Probe = [risk: keyof typeof SPECS, resource: string];

const MOST_SPELLINGS = 64;

function joinEachToEach(heads: string[], tails: string[]): string[] {
  const joined = [];
  for (const head of heads) for (const tail of tails) if (joined.length < MOST_SPELLINGS) joined.push(head + tail);
  return joined;
}

/** The ways to write a pattern out, with `GAP` for each wildcard. */
function spellingsOf(pattern: Pattern): string[] {
  switch (pattern.kind) {
    case 'sequence':
      return pattern.items.map(spellingsOf).reduce(joinEachToEach, ['']);
    case 'choice':
      return pattern.items.slice(0, MOST_SPELLINGS).flatMap(spellingsOf).slice(0, MOST_SPELLINGS);
    case 'repeat':
      return pattern.min === 0 && pattern.item.kind !== 'chars'
        ? [...spellingsOf(pattern.item), '']
        : [sample(pattern, GAP)];
    default:
      return [sample(pattern, GAP)];
  }
}

/** A command with no wrapper, and its program with no folder or version. */
export function bareCommand(command: string): string {
  const words = command.split(' ').filter(Boolean);
  const { index } = programIn(words);
  return [baseProgram(words[index]), ...words.slice(index + 1)].join(' ');
}

const isOperand = (word: string, index: number, words: string[]) =>
  !/^-|^\d+$/.test(word) && !/^(-[CcHXn]|--(profile|region|context|namespace|header))$/.test(words[index - 1] ?? '');

const knownByProgram = lazy(() =>
  groupBy(
    (Object.keys(SPECS) as (keyof typeof SPECS)[])
      .filter((name) => SPECS[name].capability === 'shell' && name !== 'anyCommand')
      .flatMap((name) => SPECS[name].examples.map((example) => ({ name, words: example.split(' ') }))),
    ({ words }) => baseProgram(words[0]),
  ),
);

const RUNS_NOTHING = /^(-[vVhn]|--(version|help|check))$/;

const RUNS_INLINE_CODE = /^(-\w?[ce]|\/c|-command|--eval)$/i;

/** Whether words that are all wrappers, such as `sudo env`, would run the program that follows them. */
const runsNextWord = (words: string[]) =>
  words.some((word) => !word.includes('=')) && !words.some((word) => /^-[vV]$/.test(word));

/** The arguments that turn the start of a command into an instance of a risk. */
function endingsOf(words: string[]): Probe[] {
  const { index } = programIn(words);
  if (index >= words.length) return runsNextWord(words) ? [['anyProgram', 'any-program']] : [];
  const [program, args] = [baseProgram(words[index]), words.slice(index + 1)];
  const operands = args.filter(isOperand);
  const isInterpreter = syntaxRunBy(program) !== undefined;

  const endings: Probe[] = [];
  for (const { name, words: example } of knownByProgram().get(program) ?? []) {
    const exampleArgs = example.slice(1);
    const wanted = exampleArgs.filter(isOperand);
    const fits =
      operands.every((word, at) => word === wanted[at]) &&
      (name !== 'anyProgram' || !isInterpreter || args.length === 0);
    if (fits) endings.push([name, exampleArgs.filter((word) => !args.includes(word)).join(' ')]);
  }
  const runsAnyCode =
    (isInterpreter || ['source', '.', 'cmd'].includes(program)) &&
    !args.some((word) => RUNS_NOTHING.test(word)) &&
    operands.every((word) => /^(run|\/c)$/i.test(word));
  if (runsAnyCode) endings.push(['anyProgram', RUNS_INLINE_CODE.test(args.at(-1) ?? '') ? '"any code"' : 'any-script']);
  return endings;
}

function completionsOf(spelling: string): Probe[] {
  const gap = spelling.lastIndexOf(GAP);
  if (gap < 0) return [];
  const head = spelling.slice(0, gap).replaceAll(`${GAP}/`, 'bin/').replaceAll(GAP, '');
  const tail = spelling.slice(gap + 1).trim();
  return endingsOf(head.split(' ').filter(Boolean)).map(([name, ending]) => [
    name,
    [head.trimEnd(), ending, tail].filter(Boolean).join(' '),
  ]);
}

/** The risks whose `test` knows more commands than their examples show. */
const TESTED = ['destroy', 'cloudIdentity', 'cloudSecrets'] as const;

/** Commands that do their harm whatever words follow. */
const IN_FRONT: Probe[] = [
  ['anyProgram', 'bash -c "any code"'],
  ['destroy', 'rm -rf ~'],
];

function commandsFor(spelling: string): Probe[] {
  const written = spelling.replaceAll(`-${GAP}`, '-anything').replaceAll(GAP, '').trim();
  const risks = TESTED.filter((name) => SPECS[name].test(written));
  // Any command fits a wildcard at the start. The shortest, as `rm -cargo build` for `*cargo build*`, is hard to believe.
  const inFront = spelling.startsWith(GAP) ? IN_FRONT.map(([name, start]): Probe => [name, `${start} ${written}`]) : [];
  return [...completionsOf(spelling), ...inFront, ...risks.map((name): Probe => [name, written])];
}

const TOOL_RISKS = { destroys: 'destroyByTool', runs: 'runByTool', writes: 'writeByTool' } as const;

const toolsFor = (spelling: string): Probe[] =>
  unique(
    ['_anything', 'delete_anything', '_delete', ''].map((filler) =>
      spelling.replaceAll(`_${GAP}`, `_${filler.replace(/^_/, '')}`).replaceAll(GAP, filler),
    ),
  ).flatMap((tool): Probe[] => {
    const effect = effectOfCall(tool);
    return effect ? [[TOOL_RISKS[effect], tool]] : [];
  });

const isNotNegated = (language: Language) => isCompound(language) || !language.negated;

function probesWith(complete: (spelling: string) => Probe[]): (language: Language) => Probe[] {
  const probesIn = memoizeWeakly((language: Language): Probe[] => {
    if (isPositivePattern(language)) return spellingsOf(language.matcher.pattern).flatMap(complete);
    return isCompound(language) ? language.items.filter(isNotNegated).flatMap(probesIn) : [];
  });
  return probesIn;
}

const PROBES: Partial<Record<Capability, (language: Language) => Probe[]>> = {
  shell: probesWith(commandsFor),
  mcp: probesWith(toolsFor),
};

/** The names of the risks that `probesOf` finds instances of. */
export const risksProbed = (language: Language, capability: Capability): string[] =>
  (PROBES[capability]?.(language) ?? []).map(([risk]) => risk);

/** Instances of a risk that the patterns of a language may hold. */
export function probesOf(language: Language, { name, capability }: { name: string; capability: Capability }): string[] {
  const resources: string[] = [];
  for (const [risk, resource] of PROBES[capability]?.(language) ?? []) if (risk === name) resources.push(resource);
  return resources;
}
