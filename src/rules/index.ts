import { invalidConfig } from './invalid-config.js';
import type { Rule } from './rule.js';

export const RULES: Rule[] = [invalidConfig];
