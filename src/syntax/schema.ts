import type { ErrorObject, ValidateFunction } from 'ajv';
import { uniqueBy } from '../common/collections.js';
import type { Fact, Field, Flaw } from '../common/facts.js';
import { didYouMean } from '../common/suggest.js';
import { keyOrigin, type Node } from './node.js';

export interface Violation extends Flaw {
  kind: 'unknown-key' | 'invalid';
  node: Node;
  /** For an unknown key, the keys that belong there. */
  known: string[];
}

interface Annotations {
  properties?: object;
  /** Says what to write where the keywords alone would not. */
  errorMessage?: string;
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

const fieldOf = (node: Node): Field => node.parent && { key: node.field, isEntry: typeof node.key === 'number' };

function describe(error: ErrorObject, node: Node): [reason: Fact, advice?: Fact] {
  const params = error.params as Record<string, unknown>;
  const [field, actual] = [fieldOf(node), typeOf(node.value)];
  switch (error.keyword) {
    case 'type':
      return [{ kind: 'wrong-type', field, expected: [params.type].flat().map(String), actual }];
    case 'required':
      return [{ kind: 'missing-key', field, key: String(params.missingProperty) }];
    case 'const':
      return [{ kind: 'not-the-constant', field, constant: JSON.stringify(params.allowedValue) }];
    case 'enum': {
      const choices = (params.allowedValues as unknown[]).map(String);
      const scalar = typeof node.value === 'object' ? undefined : node.spelling;
      return [
        { kind: 'not-a-choice', field, actual, scalar },
        didYouMean(node.text, choices) ?? { kind: 'choose-from', choices },
      ];
    }
    case 'minLength':
    case 'minItems':
    case 'minProperties':
      return [{ kind: 'empty-value', field }];
    case 'minimum':
      return [{ kind: 'too-small', field, least: Number(params.limit) }];
    default:
      return [{ kind: 'invalid-value', field }];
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
    const reason: Fact = { kind: 'unknown-key', field: fieldOf(node), key: member.name };
    return {
      kind: 'unknown-key',
      node: member,
      origin: keyOrigin(member),
      reason,
      advice: didYouMean(member.name, known),
      known,
    };
  }
  const [reason, advice] = describe(error, node);
  const hint: Fact | undefined =
    schema.errorMessage === undefined ? undefined : { kind: 'schema-hint', text: schema.errorMessage };
  return { kind: 'invalid', node, origin: node, reason, advice: hint ?? advice, known: [] };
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
