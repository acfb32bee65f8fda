import type { ValidateFunction } from 'ajv';
import { validators } from './validators.generated.js';
import { onDemand, type OnDemand } from '../common/on-demand.js';

export const yamlParser = onDemand(() => import('./yaml.js'));

/** The validator of a file in `schemas/`, by the first part of its name. */
export const schemaNamed = (name: string): OnDemand<ValidateFunction> =>
  onDemand(async () => {
    const load = validators[name];
    if (!load) throw new Error(`There is no schema ${name}.`);
    return (await load()).default;
  });
