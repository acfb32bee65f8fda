import { groupBy, lazy, memoizeWeakly } from '../common/collections.js';
import type { Language } from '../patterns/language.js';
import type { Pattern } from '../patterns/pattern.js';
import { sample } from '../patterns/sample.js';
import { syntaxRunBy } from '../shell/languages.js';
import { baseProgram, programIn } from '../shell/programs.js';
import type { Capability } from './capabilities.js';
import { GAP } from './resource-kinds.js';
import { destroysByName, SPECS } from './risk-catalogue.js';
import type { Risk, RiskName } from './risks.js';

// A risk belongs to the program or the tool, however a pattern spells it. So each pattern is written out with the worst
// that its wildcard could hold, and the result is tried like any known example.

const MOST_SPELLINGS = 64;

/** The ways to write a pattern out, with `GAP` for each wildcard. */
function spellingsOf(pattern: Pattern): string[] {
  switch (pattern.kind) {
    case 'sequence':
      return pattern.items.reduce(
        (heads, item) => heads.flatMap((head) => spellingsOf(item).map((tail) => head + tail)).slice(0, MOST_SPELLINGS),
        [''],
      );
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

/** What makes the start of a command, with its arguments free, an instance of each risk. */
function endingsOf(words: string[]): [RiskName, string][] {
  const { index } = programIn(words);
  const [program, args] = [baseProgram(words[index]), words.slice(index + 1)];
  if (index >= words.length)
    return words.length > 0 && !words.some((word) => /^-[vV]$/.test(word)) && !words.every((word) => word.includes('='))
      ? [['anyProgram', 'any-program']]
      : [];
  const operands = args.filter(isOperand);
  const runsAny =
    (syntaxRunBy(program) !== undefined || ['source', '.', 'cmd'].includes(program)) &&
    !args.some((word) => RUNS_NOTHING.test(word)) &&
    operands.every((word) => /^(run|\/c)$/i.test(word));
  const known = (knownByProgram().get(program) ?? []).flatMap(({ name, words: [, ...own] }): [RiskName, string][] => {
    const wanted = own.filter(isOperand);
    const fits =
      operands.every((word, at) => word === wanted[at]) &&
      (name !== 'anyProgram' || !syntaxRunBy(program) || args.length === 0);
    return fits ? [[name, own.filter((word) => !args.includes(word)).join(' ')]] : [];
  });
  return [
    ...known,
    ...(runsAny
      ? [
          ['anyProgram', /^(-\w?[ce]|\/c|-command|--eval)$/i.test(args.at(-1) ?? '') ? '"any code"' : 'any-script'] as [
            RiskName,
            string,
          ],
        ]
      : []),
  ];
}

function commandsFor(spelling: string): [RiskName, string][] {
  const gap = spelling.lastIndexOf(GAP);
  if (gap < 0) return [];
  const head = spelling.slice(0, gap).replaceAll(`${GAP}/`, 'bin/').replaceAll(GAP, '');
  const tail = spelling.slice(gap + 1).trim();
  return endingsOf(head.split(' ').filter(Boolean)).map(([name, ending]) => [
    name,
    [head.trimEnd(), ending, tail].filter(Boolean).join(' '),
  ]);
}

const toolsFor = (spelling: string): [RiskName, string][] =>
  ['_item', 'delete_item', '_delete', '']
    .map((filler) => spelling.replaceAll(GAP, filler))
    .filter((tool) => destroysByName(tool.replace(/^[^/]*\//, '')))
    .map((tool) => ['destroyByTool', tool]);

const patternsIn = (language: Language): Pattern[] =>
  'items' in language
    ? language.items.flatMap(patternsIn)
    : language.kind === 'pattern' && !language.negated
      ? [language.matcher.pattern]
      : [];

const probesWith = (complete: (spelling: string) => [RiskName, string][]) => {
  const ofPattern = memoizeWeakly((pattern: Pattern) => spellingsOf(pattern).flatMap(complete));
  return memoizeWeakly((language: Language) => patternsIn(language).flatMap(ofPattern));
};
const PROBES: Partial<Record<Capability, (language: Language) => [RiskName, string][]>> = {
  shell: probesWith(commandsFor),
  mcp: probesWith(toolsFor),
};

/** Instances of a risk that the patterns of a language may hold. */
export const probesOf = (language: Language, { name, capability }: Pick<Risk, 'name' | 'capability'>): string[] =>
  PROBES[capability]?.(language).flatMap(([risk, resource]) => (risk === name ? resource : [])) ?? [];
