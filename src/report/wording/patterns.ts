import type { PatternFault } from '../../common/pattern-faults.js';

const FAULTS: Record<PatternFault, string | ((character: string) => string)> = {
  'named-class': 'it holds a named class',
  'backward-range': 'a range runs backwards',
  'open-class': 'a `[` is never closed',
  'last-backslash': 'it ends in a backslash',
  'leading-mark': 'a leading `!` or `#` has no documented meaning',
  'extended-glob': 'extended globs have no documented meaning',
  'wide-class': 'a class holds more than ASCII',
  'open-brace': 'a `{` is never closed',
  'stray-brace': 'nested or stray braces depend on the version of Kiro',
  'cut-short': 'it ends too soon',
  'bad-hex': 'a hexadecimal escape names no character',
  'open-property': 'a `\\p{` is never closed',
  property: 'it names a Unicode property',
  'wide-escape': 'a backslash stands before a character that has no escape',
  backreference: 'backreferences are not supported',
  'class-in-range': 'a range starts or ends with a class',
  'stray-parenthesis': 'a `)` closes nothing',
  'bad-count': 'a `{` does not start a count; write `\\{` for a brace',
  'backward-count': 'a count runs backwards',
  'half-boundary': 'it uses half a word boundary',
  'look-around': 'look-ahead and look-behind are not supported',
  'repeated-group': 'two groups have one name',
  'open-group': 'a `(` is never closed',
  'unknown-flag': '`(?` is followed by no known flag',
  'rare-flag': 'it uses the `x`, `R` or `-u` flag',
  variable: 'it depends on an environment variable',
  'inner-star': 'only `*.suffix` has a documented meaning',
  'brace-contents': 'whether a brace covers the contents of a folder is not documented',
  'lone-star': 'beside other patterns, `*` may mean everything',
  'not-a-regex': 'it is not a valid regex',
  unportable: 'it uses syntax that differs between regex engines',
  'leading-negation': 'a leading `!` has no documented meaning',
  'no-escape': (letter) => `\`\\${letter}\` is not an escape`,
  'repeats-nothing': (symbol) => `a \`${symbol}\` repeats nothing`,
};

/** Why a pattern is invalid, or cannot be proved. */
export function patternFaultText(fault: PatternFault, character = ''): string {
  const words = FAULTS[fault];
  return typeof words === 'string' ? words : words(character);
}
