// A generated repository with the parts and the size of a real one, and the edits that people make to it.
import { agent } from '../team.js';
import { application, modulePath, PACKAGES } from './application.js';
import { GUARD_SCRIPT, guardRefusing, kiroWorkspace } from './kiro.js';
import { tooling } from './tooling.js';
import { workflows } from './workflows.js';

export const shop = () => ({ ...application(), ...tooling(), ...workflows(), ...kiroWorkspace() });

export const sourceEdit = (n) => ({
  [modulePath(PACKAGES[n % PACKAGES.length], n % 100)]: `export const revision = ${n};\n`,
});

export const guardEdit = () => ({ [GUARD_SCRIPT]: guardRefusing('rm -rf') });

/** One commit in ten widens an agent, one in ten edits a script of CI, and the rest edit the application. */
export function nthCommit(n) {
  if (n % 10 === 0) return agent(n / 10, true);
  if (n % 10 === 5) return { 'scripts/release/git.mjs': `export const subjects = () => ['Release ${n}'];\n` };
  return sourceEdit(n);
}
