export type { Finding, Rule as Lint, Surroundings } from './rule.js';
