// What the wildcards of a rule name.
import { HOME, modelPath, outsideWorkspace, WORKSPACE } from '../../model/paths.js';
import { oneOf } from '../../patterns/charset.js';
import { dialect, unprovable } from '../../patterns/compile.js';
import { allOf, anyOf, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import { ANY_TEXT, chars, choice, optional, type Part, sequenceOf } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import { parseWildcard } from '../../patterns/wildcard.js';
import { note } from '../kit/note.js';
import type { Version } from './rules.js';

const wildcard = (source: string) => parseWildcard(source, { question: true });

/** A wildcard in which each `separator` stands for `meaning`. */
const withSeparator = (source: string, separator: RegExp, meaning: Part) =>
  sequenceOf(source.split(separator).flatMap((piece, index) => [index > 0 ? meaning : '', wildcard(piece)]));

/** A final ` *` also fits the bare text. */
const dialectWith = (slash: Part) =>
  dialect('OpenCode wildcard', (store, source) => {
    if (/^\*+$/.test(source)) return EVERYTHING;
    const start = withSeparator(source.replace(/ \*$/, ''), /[/\\]/, slash);
    return store.matching(start, source.endsWith(' *') ? optional(' ', ANY_TEXT) : '');
  });

const [TEXT, COMMAND] = [dialectWith('/'), dialectWith(chars(oneOf('/\\')))];

export const textsOf = (store: Store, source: string): Language => TEXT(store, source).language;

/** OpenCode takes a backslash for a slash, also in a command. */
export const commandsOf = (store: Store, source: string): Language => COMMAND(store, source).language;

const withHome = (source: string) => source.replace(/^(~|\$HOME|\{env:HOME\})(?=[/\\]|$)/, HOME);

/**
 * A path in the workspace is matched from its root. One outside is matched as `../…` by version 1, and as an absolute
 * path by version 2.
 */
export function pathsOf(store: Store, written: string, version: Version): Language {
  const source = withHome(written);
  if (/^\*+$/.test(source)) return EVERYTHING;
  const inside = /^(\/|\.\.?\/)/.test(source) ? NOTHING : textsOf(store, `${WORKSPACE}/${source}`);
  const outside = (pattern: string) => anyOf([inside, allOf([outsideWorkspace(store), textsOf(store, pattern)])]);
  if (version === 2) return /^[*/?]/.test(source) ? outside(source) : inside;
  const pastDots = source.replace(/^(\.\.\/|[.?]{1,2})(?=\*)/, '');
  if (pastDots.startsWith('*')) return outside(pastDots);
  return source.startsWith('../') ? outside(modelPath(source)) : inside;
}

const FINAL_QUESTION = note('OpenCode tries it on a folder followed by a literal `*`');

/** The files for which a rule of `external_directory` holds. It is tried on their folder followed by `/*`. */
export function filesInFolders(store: Store, written: string): Language {
  const source = withHome(written);
  if (/\?\**$/.test(source)) return unprovable(store, 'OpenCode folder', written, FINAL_QUESTION);
  if (!source.endsWith('*')) return NOTHING;
  return textsOf(store, /(^|\/)\*+$/.test(source) ? source : `${source}/*`);
}

const BUILT_IN_TOOL =
  /^(bash|shell|read|(multi)?edit|write|(apply_)?patch|glob|grep|list|ls|task|subagent|skill|web(fetch|search)|codesearch|lsp|todo(read|write)|question|plan_(enter|exit)|doom_loop|external_directory|batch)$/;

/** A server's tool is called `server_tool`, with `_` for any other sign. A plugin's tool counts as `custom/tool`. */
export function toolsOf(store: Store, action: string): Language {
  if (BUILT_IN_TOOL.test(action) || /[^\w*?-]/.test(action)) return NOTHING;
  if (/^\*+$/.test(action)) return EVERYTHING;
  if (!/[_*?]/.test(action)) return store.exactly(`custom/${action}`);
  return store.matching(withSeparator(action, /_/, choice('/', chars(oneOf('_.: @')))));
}
