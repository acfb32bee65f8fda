// scripts/compile-schemas.js writes the module from schemas/, which spares every run the time that Ajv takes to compile.
import type { ValidateFunction } from 'ajv';

export declare const agentV2: ValidateFunction;
export declare const agentV3: ValidateFunction;
export declare const permissions: ValidateFunction;
export declare const sandbox: ValidateFunction;
export declare const mcp: ValidateFunction;
export declare const hooks: ValidateFunction;
export declare const legacyHook: ValidateFunction;
export declare const policy: ValidateFunction;
export declare const iamPolicy: ValidateFunction;
