// Python's imports stand at the start of a statement, so they are found with no parser. One inside a text counts too.
import { captured } from './prefilter/words.js';
import type { Scan } from './scan.js';

/** Among a file's imports, this says that it adds folders to the search path. */
export const EXTENDS_PATH = 'sys.path';

const DOCUMENTATION = /(^(?:#.*\n|\s)*|:[ \t]*\r?\n\s*)r?("""|''')[^]*?\2/g;
const COMMENT = /^[ \t]*#.*|[ \t]#[^"'\n]*$/gm;
const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]*([\w. ]+?)[ \t]*)?\bimport\b[ \t]*(?:\(([^)]*)\)|([^\n;]*))/gm;
const IMPORTS_BY_NAME = /\b(?:import_module|__import__|run_module)\(\s*\w?["']([^"'\n]*)/g;

/** Matches a call whose module is no text that stands in it. */
const IMPORTS_BY_VARIABLE = /\b(?:import_module|__import__|run_module)\(\s*[\w.]+(?![\w."'])/;
const DOTTED_NAME = /["']([a-z_]\w*\.(?:[\w.]|\{\w*\}|%s)*)["']/gi;
const LISTS_OWN_PACKAGE = /\b(?:iter_modules|walk_packages)\(\s*(?:path=)?__path__|__(?:name|package)__ *\+ *["']\./;

/** What is filled in at run time becomes a star. */
const withStars = (name: string) =>
  name
    .replace(/^\{__(name|package)__\}/, '')
    .replace(/\{[^}]*\}?|%s/g, '*')
    .replace(/\.$/, '.*');

function importsByName(code: string): string[] {
  const names = captured(code, IMPORTS_BY_NAME);
  if (!IMPORTS_BY_VARIABLE.test(code)) return names.map(withStars);
  return [...names, ...captured(code, DOTTED_NAME), ...(LISTS_OWN_PACKAGE.test(code) ? ['.'] : [])].map(withStars);
}

export function scanPython(source: string): Scan {
  const code = source
    .replace(DOCUMENTATION, '$1')
    .replace(COMMENT, '')
    .replace(/\\\r?\n/g, ' ');
  const imports = [...code.matchAll(IMPORT)].flatMap(([, from, bracketed, bare]) => {
    const names = (bracketed ?? bare ?? '')
      .split(',')
      .map((name) => name.replace(/#.*|\sas\s[^]*|\s/g, ''))
      .filter(Boolean);
    const base = from?.replaceAll(' ', '');
    // `from a import b` may load `a.b` too.
    return base === undefined
      ? names
      : [base, ...names.map((name) => (base.endsWith('.') ? base + name : `${base}.${name}`))];
  });
  imports.push(...importsByName(code));
  if (/\bsys\.path\b|\baddsitedir\b/.test(code)) imports.push(EXTENDS_PATH);
  return { code, imports };
}
