import type { ErrorObject, ValidateFunction } from 'ajv';
import { uniqueBy } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import { didYouMean } from '../common/suggest.js';
import { code, codes, listed } from '../common/text.js';
import type { Node } from './node.js';

export interface Violation {
  kind: 'unknown-key' | 'invalid';
  node: Node;
  origin: Origin;
  /** A clause with no full stop. */
  message: string;
  /** A sentence that says what to write instead, with a leading space, or nothing. */
  advice: string;
  /** For an unknown key, the keys that belong there. */
  known: string[];
}

interface Annotations {
  properties?: object;
  /** Says what to write where the keywords alone would not. */
  errorMessage?: string;
}

const TYPE_NAMES: Record<string, string | undefined> = {
  array: 'a list',
  object: 'an object',
  string: 'text',
  boolean: '`true` or `false`',
  integer: 'a whole number',
  number: 'a number',
};

const typeOf = (value: unknown) =>
  value === null ? 'empty' : TYPE_NAMES[Array.isArray(value) ? 'array' : typeof value];

function subjectOf(node: Node): string {
  if (!node.parent) return 'the file';
  return typeof node.key === 'string' ? code(node.key) : `an entry of ${code(node.field)}`;
}

function describe(error: ErrorObject, node: Node): [message: string, advice?: string] {
  const params = error.params as Record<string, unknown>;
  const subject = subjectOf(node);
  switch (error.keyword) {
    case 'type': {
      const expected = [params.type].flat().flatMap((type) => TYPE_NAMES[String(type)] ?? []);
      return [`${subject} must be ${listed(expected, Infinity, 'or')}, but it is ${typeOf(node.value) ?? 'not'}`];
    }
    case 'required':
      return [`${subject} has no ${code(String(params.missingProperty))}`];
    case 'const':
      return [`${subject} must be ${code(JSON.stringify(params.allowedValue))}`];
    case 'enum': {
      const allowed = (params.allowedValues as unknown[]).map(String);
      const actual = typeof node.value === 'object' ? (typeOf(node.value) ?? '') : code(node.spelling);
      return [`${subject} cannot be ${actual}`, didYouMean(node.text, allowed) || ` Write ${codes(allowed, 8, 'or')}.`];
    }
    case 'minLength':
    case 'minItems':
    case 'minProperties':
      return [`${subject} is empty`];
    case 'minimum':
      return [`${subject} must be at least ${String(params.limit)}`];
    default:
      return [`${subject} is not valid`];
  }
}

const nodeAt = (root: Node, pointer: string): Node =>
  pointer
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce((node, part) => node.get(node.isObject ? part : Number(part)) ?? node, root);

function violationOf(error: ErrorObject, root: Node): Violation {
  const node = nodeAt(root, error.instancePath);
  const schema = (error.parentSchema ?? {}) as Annotations;
  if (error.keyword === 'additionalProperties') {
    const member = node.get(String(error.params.additionalProperty)) ?? node;
    const known = Object.keys(schema.properties ?? {});
    const origin = { position: member.keyPosition, label: code(member.name), list: '' };
    const message = `${code(member.name)} is not a known key${node.parent ? ` of ${subjectOf(node)}` : ''}`;
    return { kind: 'unknown-key', node: member, origin, message, advice: didYouMean(member.name, known), known };
  }
  const [message, advice = ''] = describe(error, node);
  const custom = schema.errorMessage === undefined ? undefined : ` ${schema.errorMessage}`;
  return { kind: 'invalid', node, origin: node, message, advice: custom ?? advice, known: [] };
}

const MOST_VIOLATIONS_OF_A_KIND = 200;

/** One violation for each mistake. */
export function validate(root: Node, validator: ValidateFunction): Violation[] {
  if (validator(root.value)) return [];
  const errors = (validator.errors ?? []).filter((error) => error.keyword !== 'if');
  const unknownKeys = errors.filter((error) => error.keyword === 'additionalProperties');
  const others = errors.filter((error) => error.keyword !== 'additionalProperties');
  return [others, unknownKeys.slice(0, MOST_VIOLATIONS_OF_A_KIND)].flatMap((group) =>
    uniqueBy(
      group.map((error) => violationOf(error, root)),
      (violation) => violation.node,
    ),
  );
}
