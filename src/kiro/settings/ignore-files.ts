import { clause, type Clause, type Clauses } from '../../core/access/clauses.js';
import { modelPath } from '../../core/access/paths.js';
import type { Origin } from '../../core/common/origin.js';
import { code } from '../../core/common/text.js';
import { unprovable } from '../../core/patterns/compile.js';
import { hiddenBy, type IgnoreLine, parseIgnoreLine } from '../../core/patterns/gitignore.js';
import { anyOf, EVERYTHING, type Language, without } from '../../core/patterns/language.js';
import { InvalidPattern, UnprovablePattern } from '../../core/patterns/pattern.js';
import { folderOf } from '../../core/tree/tree.js';
import type { ConfigFile } from '../files/config-file.js';

interface Line {
  origin: Origin;
  negated: boolean;
  parsed: IgnoreLine | undefined;
  /** What the line names by itself. */
  language: Language;
}

function linesOf({ source, name }: ConfigFile): Line[] {
  const prefix = `${modelPath(`./${folderOf(name)}`)}/`;
  return [...source.text.matchAll(/[^\r\n\uFEFF]+/g)].flatMap(({ 0: text, index }): Line[] => {
    const origin = { ...source.origin(index, index + text.length, `${code(text)} in ${code(name)}`), list: name };
    try {
      const parsed = parseIgnoreLine(text, prefix);
      return parsed ? [{ origin, negated: parsed.negated, parsed, language: hiddenBy(parsed) }] : [];
    } catch (error) {
      if (error instanceof InvalidPattern) return [];
      if (!(error instanceof UnprovablePattern)) throw error;
      return [
        { origin, negated: text.startsWith('!'), parsed: undefined, language: unprovable(prefix, text, error.message) },
      ];
    }
  });
}

const NOT_HIDDEN = clause('allow', EVERYTHING, 'No `.kiroignore` hides it.');

/** A later line beats an earlier one, and a deeper file beats its parents. */
export function hiddenPaths(files: ConfigFile[]): Clauses {
  const depth = (file: ConfigFile) => file.name.split('/').length;
  const clauses: Clause[] = [];
  let negations: Line[] = [];
  for (const line of files
    .toSorted((a, b) => depth(a) - depth(b))
    .flatMap(linesOf)
    .reverse()) {
    if (line.negated) {
      negations = [line, ...negations];
      continue;
    }
    const exact = line.parsed
      ? hiddenBy(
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
