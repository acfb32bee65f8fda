import type { RunFact } from '../../model/run-facts.js';
import { code } from '../../wording/quote.js';
import type { Wording } from './wording.js';

export const RUN_WORDS: Wording<RunFact> = {
  'run-flags': 'a flag, an input or its folder is not known, or is only settled when it runs',
  'run-set-up': ({ vendor }) => `${vendor}'s agents or settings are changed before it starts`,
  'run-in-source': 'a program builds the command, so its flags cannot be read: read its diff',
  'run-unknown-action': ({ name }) => `what the action ${code(name)} does with its inputs is not known`,
  'run-unreadable': ({ reason }, { say }) => `the file cannot be read, since ${say(reason)}`,
};
