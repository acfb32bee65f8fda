// scripts/compile-schemas.js writes the module from schemas/, which spares every run the time that Ajv takes to compile.
import type { ValidateFunction } from 'ajv';

export declare const validators: Partial<Record<string, () => Promise<{ default: ValidateFunction }>>>;
