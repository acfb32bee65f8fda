// Reads an `if` into a tree.
import { digest } from '../common/digest.js';
import type { Condition } from './condition-tree.js';
import {
  type Expression,
  parseExpression,
  partsOf,
  placeholdersIn,
  referencesIn,
  spellingOf,
} from './expression-parser.js';

/** Where a value comes from, such as the step behind `steps.a.outputs.b`. */
export interface Source {
  /** Changes when the source does. */
  version: string | undefined;
  isImpersonal: boolean;
}

/** No path stands for any value. */
export type SourceOf = (path?: string[]) => Source;

const NO_SOURCE: Source = { version: undefined, isImpersonal: false };

/** Contexts whose values the workflow itself works out. */
const COMPUTED_CONTEXTS = ['steps', 'needs', 'env'];

const NAMES_WHO =
  /author_association|\.(triggering_)?actor\b|\.login\b|permission|authori[sz]ed|is[-_]?(member|maintainer|collaborator|allowed)|\.labels?\b|head(\.|_)repo|\.merged\b/;
const NAMES_ONE_PERSON_OR_LABEL = /actor|login|label/;

/** `!= true` and `!= 'NONE'` let few through. Any other `!=` lets nearly everyone through. */
function excludesFew(part: Expression): boolean {
  if (part.kind === 'literal') return part.text.toLowerCase().includes('[bot]');
  if (part.kind !== 'operation' || part.name !== '!=') return false;
  const [, right] = part.operands;
  return right?.kind !== 'literal' || right.text.toLowerCase() !== (right.isString ? 'none' : 'true');
}

/** A guess from the names that an expression reads. A string counts only beside a computed value, as in `== 'authorized'`. */
export function asksWho(expression: Expression): boolean {
  const parts = partsOf(expression);
  const references = referencesIn(expression);
  const names = references.map((path) => path.join('.'));
  if (references.some(([context = '']) => COMPUTED_CONTEXTS.includes(context)))
    names.push(...parts.flatMap((part) => (part.kind === 'literal' ? part.text.toLowerCase() : [])));
  const isNegated = expression.kind === 'operation' && expression.name === '!';
  if (isNegated && names.some((name) => NAMES_ONE_PERSON_OR_LABEL.test(name))) return false;
  return names.some((name) => NAMES_WHO.test(name)) && !parts.some(excludesFew);
}

function eventNamedBy(expression: Expression): string | undefined {
  if (expression.kind !== 'operation' || expression.name !== '==') return undefined;
  const [left, right] = expression.operands;
  const isEventName = left?.kind === 'reference' && left.path.join('.') === 'github.event_name';
  return isEventName && right?.kind === 'literal' && right.isString ? right.text.toLowerCase() : undefined;
}

/** These add to when a step runs, and keep nobody out. */
function isStatusCheck(expression: Expression): boolean {
  return ['always()', 'success()', '!cancelled()'].includes(spellingOf(expression));
}

function conditionOf(expression: Expression, sourceOf: SourceOf): Condition {
  if (expression.kind === 'operation' && ['&&', '||'].includes(expression.name)) {
    const items = expression.operands.map((operand) => conditionOf(operand, sourceOf));
    return { kind: expression.name === '&&' ? 'all' : 'any', items };
  }
  if (expression.kind === 'literal' && !expression.isString && ['true', 'false'].includes(expression.text))
    return { kind: 'constant', value: expression.text === 'true' };
  if (isStatusCheck(expression)) return { kind: 'constant', value: true };
  const event = eventNamedBy(expression);
  if (event !== undefined) return { kind: 'event', name: event };
  const sources = referencesIn(expression).map((path) => sourceOf(path));
  const isAboutWho = asksWho(expression);
  return {
    kind: 'expression',
    expression,
    sources: sources.flatMap(({ version }) => version ?? []),
    asksWho: isAboutWho,
    // With no value to read, it may be a way to write `false`.
    isImpersonal: !isAboutWho && sources.length > 0 && sources.every(({ isImpersonal }) => isImpersonal),
  };
}

/** One that does not parse keeps nobody out, and holds only as long as nothing that it could read changes. */
export function parseCondition(source: string, sourceOf: SourceOf = () => NO_SOURCE): Condition {
  const [first] = placeholdersIn(source);
  // Text around `${{ }}`, even a line break, makes the whole a string, which is always true.
  if (first && first.text !== source) return { kind: 'constant', value: true };
  const expression = first ? first.expression : parseExpression(source);
  if (!expression) return { kind: 'unparsed', identity: digest(source, sourceOf().version), asksWho: false };
  return conditionOf(expression, sourceOf);
}

const STATUS_FUNCTIONS = ['always', 'cancelled', 'failure'];

/** Whether an `if` may let a job run although one that it waits for failed or was skipped. */
export function runsAfterFailure(source: string): boolean {
  if (source.trim() === '') return false;
  const placeholders = placeholdersIn(source);
  const expressions = placeholders.length > 0 ? placeholders.map((it) => it.expression) : [parseExpression(source)];
  const asksStatus = (part: Expression) => part.kind === 'operation' && STATUS_FUNCTIONS.includes(part.name);
  return expressions.some((expression) => !expression || partsOf(expression).some(asksStatus));
}
