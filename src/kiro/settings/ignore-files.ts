import { clause, type Clause, type Clauses } from '../../core/access/clauses.js';
import { modelPath } from '../../core/access/paths.js';
import { builtIn, type Written } from '../../core/common/origin.js';
import { folderOf } from '../../core/common/paths.js';
import { unprovable } from '../../core/patterns/compile.js';
import { hiddenBy, type IgnoreLine, parseIgnoreLine } from '../../core/patterns/gitignore.js';
import { anyOf, EVERYTHING, type Language, without } from '../../core/patterns/language.js';
import { InvalidPattern, UnprovablePattern } from '../../core/patterns/pattern.js';
import type { Store } from '../../core/patterns/store.js';
import type { ConfigFile } from '../files/config-file.js';

interface Line {
  origin: Written;
  negated: boolean;
  parsed: IgnoreLine | undefined;
  /** What the line names by itself. */
  language: Language;
}

function linesOf(store: Store, { source, name }: ConfigFile): Line[] {
  const prefix = `${modelPath(`./${folderOf(name)}`)}/`;
  return [...source.text.matchAll(/[^\r\n\uFEFF]+/g)].flatMap(({ 0: text, index }): Line[] => {
    const origin: Written = {
      ...source.origin(index, index + text.length),
      kind: 'entry',
      key: name,
      pattern: text,
      list: name,
    };
    try {
      const parsed = parseIgnoreLine(text, prefix);
      return parsed ? [{ origin, negated: parsed.negated, parsed, language: hiddenBy(store, parsed) }] : [];
    } catch (error) {
      if (error instanceof InvalidPattern) return [];
      if (!(error instanceof UnprovablePattern)) throw error;
      return [
        {
          origin,
          negated: text.startsWith('!'),
          parsed: undefined,
          language: unprovable(store, prefix, text, error.reason),
        },
      ];
    }
  });
}

const NOT_HIDDEN = clause('allow', EVERYTHING, builtIn({ kind: 'not-hidden' }));

/** A later line beats an earlier one, and a deeper file beats its parents. */
export function hiddenPaths(store: Store, files: ConfigFile[]): Clauses {
  const depth = (file: ConfigFile) => file.name.split('/').length;
  const clauses: Clause[] = [];
  let negations: Line[] = [];
  for (const line of files
    .toSorted((a, b) => depth(a) - depth(b))
    .flatMap((file) => linesOf(store, file))
    .reverse()) {
    if (line.negated) {
      negations = [line, ...negations];
      continue;
    }
    const exact = line.parsed
      ? hiddenBy(
          store,
          line.parsed,
          negations.flatMap(({ parsed }) => parsed ?? []),
        )
      : line.language;
    const inDoubt = negations.filter(({ parsed }) => !parsed || !line.parsed).map(({ language }) => language);
    const language = without(exact, anyOf(inDoubt));
    clauses.push({ decision: 'deny', match: line.language, exceptions: negations, language, source: line.origin });
  }
  return [...clauses.reverse(), NOT_HIDDEN];
}
