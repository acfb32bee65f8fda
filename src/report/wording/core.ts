import type { CoreFact, Field } from '../../common/facts.js';
import { didYouMean } from '../../common/suggest.js';
import type { ReviewFact } from '../../review/facts.js';
import { code, codes, listed } from '../../wording/quote.js';
import { limitText } from './limits.js';
import { patternFaultText } from './patterns.js';
import type { Wording } from './wording.js';

const JSON_ERRORS: Partial<Record<string, string>> = {
  InvalidSymbol: 'this is not JSON; text and keys need straight double quotes',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'a key in double quotes is missing here',
  ValueExpected: 'a value is missing here',
  ColonExpected: 'a colon is missing here',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing `}` is missing',
  CloseBracketExpected: 'a closing `]` is missing',
  EndOfFileExpected: 'there is more text after the end of the JSON',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a string is not closed on its line; write a line break as `\\n`',
  InvalidEscapeCharacter: 'a backslash in a string must be doubled, as in `\\\\s`',
  InvalidCharacter: 'a string holds a raw tab or control character; write a tab as `\\t`',
};

const QUOTE_THE_GLOB = 'YAML reads a leading `*` as an alias; put the pattern in quotes';

const YAML_ERRORS: Partial<Record<string, string>> = {
  TAB_AS_INDENT: 'YAML cannot be indented with tabs; use spaces',
  BLOCK_AS_IMPLICIT_KEY: 'a value holds `: ` or is indented wrongly; put text with a colon in quotes',
  MULTIPLE_DOCS: 'there is more than one YAML document',
  TAG_RESOLVE_FAILED: 'YAML reads a leading `!` as a tag; put the value in quotes',
  BAD_ALIAS: QUOTE_THE_GLOB,
  BAD_SCALAR_START: 'YAML lets no value start with `@`, `%` or a backtick; put the value in quotes',
  BAD_DQ_ESCAPE: 'a backslash between double quotes must be doubled; or use single quotes',
  BAD_INDENT: 'a line is indented wrongly, or a `[` or `{` is not closed',
  BLOCK_IN_FLOW: 'a value inside `[ ]` or `{ }` holds `: ` or starts with `- `; put it in quotes',
  MISSING_CHAR: 'a quote, a bracket, a comma or the colon after a key is missing',
  MULTILINE_IMPLICIT_KEY: 'a key has no colon and space after it',
  UNEXPECTED_TOKEN: 'YAML does not expect this here; if it is text, put the whole value in quotes',
};

const TYPE_NAMES: Partial<Record<string, string>> = {
  array: 'a list',
  object: 'an object',
  string: 'text',
  boolean: '`true` or `false`',
  integer: 'a whole number',
  number: 'a number',
};

const valueOfType = (type: string) => TYPE_NAMES[type] ?? 'empty';

const fieldText = (field: Field) =>
  !field ? 'the file' : field.isEntry ? `an entry of ${code(field.key)}` : code(field.key);

export const CORE_WORDS: Wording<CoreFact | ReviewFact> = {
  'json-error': (error) => JSON_ERRORS[error.code] ?? 'this is not valid JSON',
  'yaml-error': (error) => YAML_ERRORS[error.code] ?? 'this is not valid YAML',
  'toml-error': ({ message }) => `this is not valid TOML (${message.charAt(0).toLowerCase()}${message.slice(1)})`,
  'yaml-for-json': 'this is YAML or Markdown, but the file must be JSON',
  comment: 'there is a comment',
  'trailing-comma': 'there is a trailing comma',
  'empty-file': 'the file is empty',
  'empty-yaml': 'there is nothing in it',
  'unquoted-glob': QUOTE_THE_GLOB,
  'open-front-matter': 'the front matter has no closing `---`',
  'bare-carriage-return': 'a line ends in a bare carriage return; save it with LF or CRLF line endings',
  'no-break-space': 'a no-break space stands where a plain space must',
  'given-twice': ({ key }) => `${code(key)} is given twice`,

  'wrong-type': ({ field, expected, actual }) =>
    `${fieldText(field)} must be ${listed(
      expected.flatMap((type) => TYPE_NAMES[type] ?? []),
      Infinity,
      'or',
    )}, but it is ${valueOfType(actual)}`,
  'missing-key': ({ field, key }) => `${fieldText(field)} has no ${code(key)}`,
  'unknown-key': ({ field, key }) => `${code(key)} is not a known key${field ? ` of ${fieldText(field)}` : ''}`,
  'not-the-constant': ({ field, constant }) => `${fieldText(field)} must be ${code(constant)}`,
  'not-a-choice': ({ field, actual, scalar }) =>
    `${fieldText(field)} cannot be ${scalar === undefined ? valueOfType(actual) : code(scalar)}`,
  'too-small': ({ field, least }) => `${fieldText(field)} must be at least ${least}`,
  'empty-value': ({ field }) => `${fieldText(field)} is empty`,
  'invalid-value': ({ field }) => `${fieldText(field)} is not valid`,
  'did-you-mean': ({ name }) => `Did you mean ${code(name)}?`,
  'choose-from': ({ choices }) => `Write ${codes(choices, 8, 'or')}.`,
  'schema-hint': ({ text }) => text,

  'not-utf8': 'it is not UTF-8 text; save it as UTF-8',
  submodule: 'it is a submodule, whose files are out of sight',
  'link-loop': () => `it is a loop, or ${limitText('linkHops')}`,
  'leaves-repository': ({ target }) => `it leads out of the repository, to ${code(target)}`,
  'other-case': ({ path }) => `macOS and Windows take it for ${code(path)}, since they ignore case`,
  'altered-at-checkout': ({ states }) =>
    `\`.gitattributes\` gives it ${codes(states)}, so a checkout may hold other text`,
  'through-link': ({ link, target }) => `A rule names ${code(link)}, which is a link to ${code(target)}.`,
  'missing-blob': 'this copy of the repository lacks its content; `git fetch --refetch` brings it',

  'past-limit': ({ limit }) => `it is ${limitText(limit)}`,
  'pattern-past-limit': ({ limit }) => `a pattern is ${limitText(limit)}`,
  'search-past-limit': ({ limit }) => `the search is ${limitText(limit)}`,
  'pattern-fault': ({ fault, character }) => patternFaultText(fault, character),
  unprovable: ({ pattern, reason }, { say }) => `what ${code(pattern)} matches cannot be proved: ${say(reason)}`,

  'shared-server': ({ path, isReplaced }) =>
    isReplaced
      ? `Its own server replaces the one in ${code(path)}, and with it that one's disabled tools.`
      : `It now gets a server of ${code(path)}, with the tools that are approved there.`,
  'vendor-note': ({ text }) => text,
  'no-rule': (_, { vendor }) => `No rule covers it, so ${vendor} asks.`,
  'not-hidden': 'No ignore file hides it.',

  'nobody-to-ask': (_, { vendor }) => `Nobody is there to ask, so ${vendor} refuses.`,
  'clients-differ': ({ vendor, key }) => `${code(key)} is given twice, and ${vendor}'s clients differ on which counts`,
  'cannot-load': ({ vendor, reason }, { say }) => `${vendor} cannot load it, since ${say(reason)}`,
  'no-tool': 'The agent has no tool for it.',

  'agent-unreadable': ({ path, reason }, { say }) => `${code(path)} cannot be read: ${say(reason)}.`,
  'id-unsafe-in-hook': ({ id }) =>
    `The id ${code(id)} cannot stand in a hook's command. Give the agent a \`name\` with no quote, \`$\`, \`%\`, \`!\` or backslash.`,
  'cannot-edit': ({ path, keys }) =>
    `Editing ${code(keys.join('.'))} in ${code(path)} would change more than that, as when a YAML anchor shares a list. Write the list out first.`,
  'no-such-agent'({ id, known }, { say }) {
    const withVendor = known.find((other) => other.endsWith(`:${id}`));
    const meant = didYouMean(withVendor ?? id, known);
    const others = known.length > 0 ? `The agents here are ${codes(known, 10)}.` : 'This workspace has none.';
    return `There is no agent ${code(id)}. ${meant ? say(meant) : others}`;
  },
};
