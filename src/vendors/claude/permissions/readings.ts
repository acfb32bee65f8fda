// The other ways in which a setup may apply. A change must be harmless under each.
import { memoizeWeakly } from '../../../common/collections.js';
import type { Access, Reading } from '../../../model/agent.js';
import type { Store } from '../../../patterns/store.js';
import { note } from '../../kit/note.js';
import { clausesFor } from './access.js';
import type { Governed } from './offer.js';
import type { Setup } from './setup.js';

/** Current versions ignore a repository's laxest modes, and a person can leave `dontAsk`. */
const withoutHidingModes = memoizeWeakly((setup: Setup): Setup => {
  const mode = setup.mode?.name === 'acceptEdits' ? setup.mode : undefined;
  const agentModes = setup.agentModes.filter(({ name }) => name !== 'bypassPermissions');
  return mode === setup.mode && agentModes.length === setup.agentModes.length ? setup : { ...setup, mode, agentModes };
});

/** A setup with no mode and no sandbox to hide what its rules say. */
export const rulesAlone = memoizeWeakly((setup: Setup): Setup => {
  const plain = withoutHidingModes(setup);
  return plain.sandbox ? { ...plain, sandbox: undefined } : plain;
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
  reading('This holds where the mode does not apply.', (name) =>
    under(name === 'shell' ? withoutHidingModes(setup) : setup)(name),
  ),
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
