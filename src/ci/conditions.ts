import { LIMITS } from '../common/limits.js';

/** An `if`, as far as `&&` and `||` go. */
export type Condition = string | { kind: '&&' | '||'; items: Condition[] };

/** The parts of an expression between the operators that stand outside all brackets and quotes. */
function splitAt(operator: string, text: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(/'[^']*'|[()]|&&|\|\|/g)) {
    depth += Number(token === '(') - Number(token === ')');
    if (depth < 0) return [text];
    if (depth > 0 || token !== operator) continue;
    parts.push(text.slice(start, index));
    start = index + token.length;
  }
  return [...parts, text.slice(start)];
}

function parseExpression(source: string, depth: number): Condition {
  const text = source.trim();
  if (depth > LIMITS.nesting) return text;
  for (const kind of ['||', '&&'] as const) {
    const parts = splitAt(kind, text);
    if (parts.length > 1) return { kind, items: parts.map((part) => parseExpression(part, depth + 1)) };
  }
  const inner = /^\((.*)\)$/s.exec(text)?.[1];
  const isBracketed = inner !== undefined && splitAt('&&', `${inner}&&`).length > 1;
  return isBracketed
    ? parseExpression(inner, depth + 1)
    : text.replace(/'[^']*'|\s+/g, (token) => (token.startsWith("'") ? token : '')).toLowerCase();
}

/** Text around `${{ }}`, even a line break, makes the whole a string, which is always true. */
export function parseCondition(source: string): Condition {
  const inner = /^\$\{\{((?:(?!\}\}).)*)\}\}$/s.exec(source)?.[1];
  return inner === undefined && source.includes('${{') ? 'true' : parseExpression(inner ?? source, 0);
}

/** True only where the form of the two shows it. */
export function implies(given: Condition, wanted: Condition): boolean {
  if (given === 'false' || wanted === 'true' || given === wanted) return true;
  if (typeof wanted !== 'string' && wanted.kind === '&&') return wanted.items.every((item) => implies(given, item));
  if (typeof given !== 'string' && given.kind === '||') return given.items.every((item) => implies(item, wanted));
  return (
    (typeof wanted !== 'string' && wanted.items.some((item) => implies(given, item))) ||
    (typeof given !== 'string' && given.items.some((item) => implies(item, wanted)))
  );
}

export const mapAtoms = (condition: Condition, change: (atom: string) => string): Condition =>
  typeof condition === 'string'
    ? change(condition)
    : { ...condition, items: condition.items.map((item) => mapAtoms(item, change)) };

const ASKS_WHO =
  /author_association|\.(triggering_)?actor\b|\.login\b|permission|authori[sz]ed|is[-_]?(member|maintainer|collaborator|allowed)|\.labels?\b|head(\.|_)repo|\.merged\b/;

/** Whether, on an event, a condition seems to ask who is behind it. */
export function asksWho(condition: Condition, event: string): boolean {
  if (typeof condition !== 'string')
    return condition.items[condition.kind === '&&' ? 'some' : 'every']((item) => asksWho(item, event));
  const only = /^github\.event_name=='(\w+)'$/.exec(condition)?.[1];
  const shutsOutFew = /!=(?!true|'none')|^!.*(actor|login|label)|\[bot\]/.test(condition);
  return condition === 'false' || (only !== undefined && only !== event) || (ASKS_WHO.test(condition) && !shutsOutFew);
}
