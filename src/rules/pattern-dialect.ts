// A regex in a list of globs. A vendor spreads this rule, and adds the lists of its own files.
import { only } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import { joinPath } from '../common/paths.js';
import { originOf } from '../model/clauses.js';
import type { ConfigFile } from '../model/config-file.js';
import {
  globsMeantBy,
  looksLikeCommandRegex,
  looksLikeNameRegex,
  looksLikePathRegex,
  type PathSyntax,
  wildcardMeantBy,
} from '../patterns/stray-regex.js';
import type { PolicyPattern } from '../policy/team-policy.js';
import { code, codes } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule, Scope } from './rule.js';

interface Misread {
  pattern: string;
  /** What to write in its place, if one pattern will do. */
  rewritten: string | undefined;
}

const messages = defineMessages({
  regexInPath({ pattern, meant, namesHidden }: Misread & { meant: string[]; namesHidden: boolean }) {
    const effect = namesHidden ? ', in which `.*` fits only names that start with a dot' : '';
    const advice = meant.length > 0 ? `Write ${codes(meant, meant.length)}.` : 'Write `*` for any part of a name.';
    return `${code(pattern)} looks like a regex, but paths are globs${effect}. ${advice}${namesHidden ? ' If you mean only hidden files, write `.?*`.' : ''}`;
  },
  regexInWildcard: ({ pattern, rewritten }: Misread) =>
    `${code(pattern)} looks like a regex, but here only \`*\` is special.${rewritten === undefined ? '' : ` Write ${code(rewritten)}.`}`,
});

/** A pattern for paths, as a file has it. */
export interface WrittenGlob {
  origin: Origin;
  glob: string;
  /** The whole entry, if it holds more than the glob. */
  entry?: string;
}

export function regexesAmong(globs: WrittenGlob[], syntax: PathSyntax): Hit[] {
  return globs
    .filter(({ glob }) => looksLikePathRegex(glob))
    .map(({ origin, glob, entry = glob }) => {
      const at = entry.lastIndexOf(glob);
      const meant = globsMeantBy(glob, syntax).map((text) => entry.slice(0, at) + text + entry.slice(at + glob.length));
      const namesHidden = /^[\w./*~-]*\/\.\*$/.test(glob);
      const message = messages.regexInPath({ pattern: entry, rewritten: only(meant), meant, namesHidden });
      return { origin, key: entry, idle: entry, message };
    });
}

function inIgnoreFiles({ workspace: { root, ignoreSets }, isAffected }: Scope): Hit[] {
  const lines = ignoreSets
    .filter(({ files }) => files.some((name) => isAffected(joinPath(root, name))))
    .flatMap(({ hidden }) => hidden().flatMap((line) => originOf(line) ?? []))
    .filter(({ position }) => isAffected(position.path));
  return regexesAmong(
    lines.map((origin) => ({ origin, glob: origin.pattern?.trimEnd() ?? '' })),
    'ignore',
  );
}

function inPolicy({ position, text, names }: PolicyPattern): Hit[] {
  const origin = { position };
  if (names === 'paths') return regexesAmong([{ origin, glob: text }], 'glob');
  // A command may hold a regex of its own, in quotes.
  const isRegex = names === 'commands' ? looksLikeCommandRegex(text.replace(/["'].*/s, '')) : looksLikeNameRegex(text);
  const message = messages.regexInWildcard({ pattern: text, rewritten: wildcardMeantBy(text) });
  return isRegex ? [{ origin, key: text, message }] : [];
}

export const patternDialect: Rule = {
  id: 'pattern-dialect',
  level: 'warning',
  summary: 'A pattern is written in a syntax that is not read at that place.',
  check: {
    workspace: inIgnoreFiles,
    repository: ({ repository }) => repository.ownPolicy.patterns.flatMap(inPolicy),
  },
};

/** The rule for a vendor whose only check is that of its globs. */
export const patternDialectOf = (
  vendor: string,
  syntax: PathSyntax,
  globsIn: (file: ConfigFile) => WrittenGlob[],
): Rule => ({ ...patternDialect, vendor, check: { file: (file) => regexesAmong(globsIn(file), syntax) } });
