// Reads a run's words by a vendor's table of flags.
import { isKnown, maySplit, startsUnknown, UNKNOWN_VALUES } from '../shell/unknowns.js';
import { noOptions, type RunOptions } from './starter.js';

export interface Flag {
  /** Tried on the flag without an attached value. */
  name: RegExp;
  means:
    | 'trusts-all'
    | 'trusted-tools'
    | 'agent'
    | 'engine'
    | 'engine-by-name'
    | 'sandbox'
    | 'nothing'
    | 'harmless-value'
    | 'unknown-value'
    | 'setting';
  /** The name of a setting, and its value if the flag takes none. */
  sets?: [name: string, value?: string];
  /** How many words it takes, if not exactly one: all up to the next flag, or one unless a flag follows. */
  takes?: 'several' | 'optional';
  /** The engine that it selects, unless another flag names one. */
  selects?: string;
}

export interface FlagTable {
  flags: readonly Flag[];
  engines: readonly string[];
}

const STANDARD_INPUT = '-';

export function parseRunFlags(
  { flags, engines }: FlagTable,
  words: readonly string[],
  options = noOptions(),
): RunOptions {
  const operands: string[] = [];
  const setEngine = (given: string) => {
    options.engine = engines.find((engine) => engine === given);
    if (!options.engine && isKnown(given)) options.unresolved.push(given);
  };
  const addTrusted = (entries: string[]) => {
    options.trustedTools.push(...entries.filter(isKnown));
    options.hasEmptyTrustList ||= entries.length === 0;
  };
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    const [name = '', attached] = word.startsWith('--') ? word.split(/=(.*)/s) : [word];
    const { means, selects, sets, takes } = flags.find((flag) => flag.name.test(name)) ?? {};
    options.engine ??= selects;
    const value = (given = attached ?? words[++index] ?? '') => {
      // Of a harmless text, only the parts that are filled in later could become flags.
      const doubtful = means === 'harmless-value' ? given.match(UNKNOWN_VALUES)?.join(' ') : given;
      if (maySplit(given) || (!isKnown(given) && means !== 'harmless-value'))
        options.unresolved.push(`${name}=${doubtful ?? ''}`);
      return given;
    };
    const values = () => {
      const isValueNext = () => words[index + 1]?.startsWith('-') === false;
      const all = takes === 'optional' && attached === undefined && !isValueNext() ? [] : [value()];
      while (takes === 'several' && attached === undefined && isValueNext()) all.push(value());
      return all;
    };

    if (word === '--') index += operands.push(...words.slice(index + 1).map(() => ''));
    else if (means === 'trusts-all') options.trustsAllBy = word.startsWith('-') ? word : (options.trustsAllBy ?? word);
    else if (means === 'trusted-tools') addTrusted(entriesOf(value()));
    else if (means === 'agent') options.agent = value();
    else if (means === 'engine') setEngine(value());
    else if (means === 'engine-by-name') setEngine(name.replace(/^-+/, ''));
    else if (means === 'sandbox' && attached === undefined) options.sandboxedBy = word;
    else if (means === 'harmless-value') values();
    else if (sets)
      for (const given of sets[1] === undefined ? values().filter(isKnown) : [sets[1]])
        options.settings.push([sets[0], given]);
    else if (means === 'unknown-value') options.unresolved.push(`${name}=${attached ?? words[++index] ?? ''}`);
    else if (means !== 'nothing' && word !== STANDARD_INPUT)
      (/^-\S*$/.test(name) ? options.unresolved : operands).push(word);
  }

  // One word is the prompt, whatever it holds. Of several, any that is not known may be a flag.
  const mayBeFlag = (word: string) =>
    operands.length > 1 && !/\s/.test(word) && (startsUnknown(word) || options.unresolved.length > 0);
  options.unresolved.push(...operands.filter((word) => maySplit(word) || mayBeFlag(word)));
  return options;
}

/** The entries of a list that commas or line breaks part. */
export const entriesOf = (text = ''): string[] =>
  text
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
