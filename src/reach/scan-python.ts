// Python's imports stand at the start of a statement, so they are found with no parser. One inside a text counts too.
import type { Scan } from './scan.js';

/** Among a file's imports, this says that it adds folders to the search path. */
export const EXTENDS_PATH = 'sys.path';

const DOCUMENTATION = /(^(?:#.*\n|\s)*|:[ \t]*\r?\n\s*)r?("""|''')[^]*?\2/g;
const COMMENT = /^[ \t]*#.*|[ \t]#[^"'\n]*$/gm;
const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]*([\w. ]+?)[ \t]*)?\bimport\b[ \t]*(?:\(([^)]*)\)|([^\n;]*))/gm;
const IMPORTS_BY_NAME = /\b(?:import_module|__import__|run_module)\(\s*\w?["']([^"'\n]*)/g;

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
  for (const [, name = ''] of code.matchAll(IMPORTS_BY_NAME))
    imports.push(name.replace(/\{.*/, '*').replace(/\.$/, '.*'));
  if (/\bsys\.path\b|\baddsitedir\b/.test(code)) imports.push(EXTENDS_PATH);
  return { code, imports };
}
