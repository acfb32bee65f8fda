// The other ways in which a setup may apply. A change must be harmless under each.
import { memoizeWeakly } from '../../../common/collections.js';
import type { Access, Reading } from '../../../model/agent.js';
import type { Store } from '../../../patterns/store.js';
import { note } from '../../kit/note.js';
import { clausesFor } from './access.js';
import type { Governed } from './offer.js';
import type { Setup } from './setup.js';

/** Current versions ignore a project's two laxest modes, and an agent's `bypassPermissions`. */
const inCurrentVersions = memoizeWeakly((setup: Setup): Setup => {
  const mode = /^(auto|bypassPermissions)$/.test(setup.mode?.name ?? '') ? undefined : setup.mode;
  const agentModes = setup.agentModes.filter(({ name }) => name !== 'bypassPermissions');
  return mode === setup.mode && agentModes.length === setup.agentModes.length ? setup : { ...setup, mode, agentModes };
});

/** A setup with no mode and no sandbox to hide what its rules say. A person can leave `dontAsk`. */
export const rulesAlone = memoizeWeakly((setup: Setup): Setup => {
  const current = inCurrentVersions(setup);
  const mode = current.mode?.name === 'dontAsk' ? undefined : current.mode;
  return mode === current.mode && !current.sandbox ? current : { ...current, mode, sandbox: undefined };
});

const withoutModes = memoizeWeakly((setup: Setup): Setup => ({
  ...rulesAlone(setup),
  mode: undefined,
  agentModes: [],
}));

const reading = (says: string, access: Access): Reading => ({ note: note(says), needsBoth: true, access });

/** `under` gives an agent's access under a setup. */
export const readingsOfModes = (setup: Setup, under: (setup: Setup) => Access): Reading[] => [
  reading('This holds where the mode and the sandbox do not apply.', (name) => under(rulesAlone(setup))(name)),
  reading('This holds for current versions, which ignore the mode.', (name) => under(inCurrentVersions(setup))(name)),
];

const RIVALS: [Governed, tools: string[]][] = [
  ['shell', ['Bash', 'PowerShell']],
  ['fs_write', ['Edit', 'Write']],
  ['fs_read', ['Read', 'Grep']],
];

/** Few sessions have PowerShell, so only an edit to its rules is told of it. */
const setupFor = (tool: string, setup: Setup) => (tool === 'PowerShell' ? withoutModes(setup) : rulesAlone(setup));

/** A rule about one tool is hidden by another that does the same, and an agent may have only the first. */
export const readingsOfTools = (store: Store, setup: Setup, access: Access): Reading[] =>
  RIVALS.flatMap(([capability, tools]) =>
    tools.map((tool) =>
      reading(`This holds for the ${tool} tool.`, (name) =>
        name === capability ? clausesFor(store, setupFor(tool, setup), capability, [tool]) : access(name),
      ),
    ),
  );
