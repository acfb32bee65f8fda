import { memoizeWeakly } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { folderOf, pathFrom } from '../common/paths.js';
import { dialect } from '../patterns/compile.js';
import { parseIgnoreLine } from '../patterns/gitignore.js';
import { contains, EVERYTHING, type Language, NOTHING } from '../patterns/language.js';
import { perStoreAndKey, type Store } from '../patterns/store.js';
import { attributeFilesOf } from './attribute-files.js';
import type { Tree } from './tree.js';

const attributeGlob = dialect('attribute glob', (store, source) => {
  const line = parseIgnoreLine(source, '');
  return line && !line.negated && !line.foldersOnly ? store.matching(line.pattern) : NOTHING;
});

const linesOf = memoizeWeakly(({ text }: { text: string }) =>
  text.split('\n').flatMap((line) => {
    const [, quoted, bare, states = ''] = /^\uFEFF?\s*(?:"((?:\\.|[^"])*)"|([^#\s]\S*))\s+(.*)/.exec(line) ?? [];
    return (quoted ?? bare) ? [{ pattern: quoted ?? bare ?? '', states: states.trim().split(/\s+/) }] : [];
  }),
);

/** A pattern that cannot be judged is taken to match. */
function languageOf(store: Store, pattern: string): Language {
  if (/\\[0-7]/.test(pattern)) return EVERYTHING;
  const language = withinLimits(
    () => attributeGlob(store, pattern.toLowerCase()).language,
    () => EVERYTHING,
  );
  return language.kind === 'opaque' ? EVERYTHING : language;
}

const matches = (language: Language, path: string) =>
  withinLimits(
    () => contains(language, path),
    () => true,
  );

const MACRO = '[attr]';

const rulesOf = perStoreAndKey((store, content: { text: string }) =>
  linesOf(content)
    .filter(({ pattern }) => !pattern.startsWith(MACRO))
    .map(({ pattern, states }) => ({ language: languageOf(store, pattern), states })),
);

const ALTERS = /^(eol=crlf|ident|filter=.*|working-tree-encoding=(?!utf-?8$).*)$/i;

/** The attributes by which a checkout of a file differs from its blob. Their files must be loaded. */
export function checkoutAttributes(store: Store, tree: Tree, path: string): string[] {
  const files = attributeFilesOf(tree, path);
  if (files.length === 0) return [];
  const states = new Map<string, string>();
  const macros = new Map<string, string[]>();
  for (const file of files) {
    const content = tree.content(file);
    if ('problem' in content) return [`unreadable=${tree.entry(file)?.id ?? ''}`];
    const lines = linesOf(content);
    store.codeSteps.add(lines.length / 2);
    for (const line of lines)
      if (line.pattern.startsWith(MACRO)) macros.set(line.pattern.slice(MACRO.length), line.states);
    const name = pathFrom(folderOf(file), path).toLowerCase();
    for (const line of rulesOf(store, content).filter(({ language }) => matches(language, name))) {
      const given = new Set(line.states);
      for (const state of given) {
        states.set(state.replace(/^[-!]|=.*/g, ''), state);
        for (const inner of macros.get(state) ?? []) given.add(inner);
      }
    }
  }
  return [...states.values()].filter((state) => ALTERS.test(state)).sort();
}
