#!/usr/bin/env node
// The command's entry. It shares no module with the rest of the bundle, which it loads by name.
import { requireWithCache } from './code-cache.js';

const command = /^[a-z]{1,20}$/.exec(process.argv[2] ?? '')?.[0] ?? 'other';

requireWithCache(import.meta.dirname, command, require)('./main.js');
