import type { ValidateFunction } from 'ajv';
import { validators } from './validators.generated.js';

/** The validator of a file in `schemas/`, by the first part of its name. */
export async function validatorOf(name: string): Promise<ValidateFunction> {
  const load = validators[name];
  if (!load) throw new Error(`There is no schema ${name}.`);
  return (await load()).default;
}
