// The commands that write files or ask questions, which are loaded together.

export { initCommand } from './init.js';
export { docsCommand, listCommand } from './inventory.js';
export { newCommand } from './new.js';
export { testCommand } from './test.js';
export { installCommand, uninstallCommand } from './install.js';
export { logCommand } from './log.js';
export { migrateCommand } from './migrate.js';
export { tightenCommand } from './tighten.js';
