import { unique } from '../../common/collections.js';
import type { RunFact } from '../../model/run-facts.js';
import { code } from '../../wording/quote.js';
import type { Wording } from './wording.js';

const MOST_REASONS = 3;

export const RUN_WORDS: Wording<RunFact> = {
  'run-flags': 'the agent that it starts is only settled when it runs',
  'run-word': ({ text }) =>
    /[$`…]|\{\{/.test(text) ? `${code(text)} is only settled when it runs` : `what ${code(text)} does is not known`,
  'run-folder': ({ text }) => `it starts in ${code(text)}, which is not known to be a folder of the repository`,
  'run-arguments': 'its script is started with too many different arguments to follow',
  'run-set-up': ({ vendor, command }) => `${code(command)} changes ${vendor}'s agents or settings before it starts`,
  'run-home': ({ variable, value }) => `${code(`${variable}=${value}`)} gives it other agents or settings`,
  'run-home-file': ({ variable, path }) => `${code(variable)} makes it load ${code(path)}, so read that file's diff`,
  'run-input': ({ path }) => `its flags or settings come from ${code(path)}, so read that file's diff`,
  'run-key-sent': ({ endpoint }) => `the action sends its API key and the diff to ${code(endpoint)}`,
  'run-doubts': ({ reasons, isOfBase }, { say }) => {
    const clauses = unique(reasons.map((reason) => say(reason)));
    const rest = clauses.length > MOST_REASONS ? `; and ${clauses.length - MOST_REASONS} more` : '';
    const text = clauses.slice(0, MOST_REASONS).join('; ') + rest;
    return isOfBase ? `the base cannot be judged: ${text}` : text;
  },
  'run-trust-built': 'the tools that it trusts are only settled when it runs, and the lines that settle them changed',
  'run-in-source': 'a program builds the command, so its flags cannot be read: read its diff',
  'run-unknown-action': ({ name }) => `what the action ${code(name)} does with its inputs is not known`,
  'run-unreadable': ({ reason }, { say }) => `the file cannot be read, since ${say(reason)}`,
};
