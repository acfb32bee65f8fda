import type { KiroEngine } from './engine.js';
import { v2 } from './v2/engine.js';
import { v3 } from './v3/engine.js';

export const ENGINES: readonly KiroEngine[] = [v2, v3];
