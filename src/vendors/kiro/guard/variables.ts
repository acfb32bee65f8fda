// V2's file tools expand variables in a path, so the guard has to look where the path then leads.
import { lazy } from '../../../common/collections.js';
import { isPath } from '../../../model/capabilities.js';
import type { Environment } from '../../../policy/argument-patterns.js';
import type { Request } from '../../../tools/guard/runtime.js';

/** `$$`, `$NAME`, `${NAME}` and `${NAME:-default}`. Unicode classes are slow to load, and most paths need none. */
const variablePattern = lazy(
  () => new RegExp(String.raw`\$(?:\$|([\p{Alphabetic}\p{N}_]+)|\{([^}]+?)(?::-([^}]*))?\})`, 'gu'),
);

/** These two are known without an environment, and hold no secret. */
const PLACES = new Map([
  ['HOME', '~'],
  ['PWD', '.'],
]);

/** A variable that is not set stays as it is written, as in `routes/$postId.tsx`. */
function expand(path: string, environment: Environment): { path: string; mayHoldSecret: boolean } {
  let mayHoldSecret = false;
  const expanded = path.replace(variablePattern(), (written, bare?: string, braced?: string, otherwise?: string) => {
    const name = bare ?? braced;
    if (name === undefined) return '$';
    const value = Object.hasOwn(environment, name) ? environment[name] : undefined;
    mayHoldSecret ||= value !== undefined && !PLACES.has(name);
    return value ?? PLACES.get(name) ?? otherwise ?? written;
  });
  return { path: expanded, mayHoldSecret };
}

export function withVariablesExpanded(request: Request, environment: Environment): Request[] {
  const key = isPath(request.capability) ? 'resource' : 'folder';
  const written = request[key] ?? '';
  if (!written.includes('$')) return [request];
  const { path, mayHoldSecret } = expand(written, environment);
  if (path === written) return [request];
  const expanded = { ...request, [key]: path, shownAs: mayHoldSecret ? written : undefined };
  // The classic client may take the path as it is written, which matters where `..` steps back out of the variable.
  return written.includes('..') ? [expanded, request] : [expanded];
}
