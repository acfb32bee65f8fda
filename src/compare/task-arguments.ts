// A task that hands its arguments on does whatever they say, so it is tried with risky ones.
import { unique } from '../common/collections.js';
import { SPECS } from '../model/risk-catalogue.js';
import type { NamedTask } from '../reach/tasks.js';

const RISKY_COMMANDS = [...SPECS.destroy.examples, ...SPECS.publish.examples];

/** The arguments that make a program risky: all of them, and the last alone. With no program, they are a command. */
function argumentsFor(program: string): string[] {
  const command = RISKY_COMMANDS.find((example) => program === '' || example.startsWith(`${program} `));
  if (command === undefined) return [];
  const words = command.slice(program.length).trim().split(' ');
  return [words.join(' '), program === '' ? `'${command}'` : words.slice(-1).join()];
}

export const riskyArgumentsFor = (programs: string[]): string[] => unique(programs.flatMap(argumentsFor));

export const givenArguments = (task: NamedTask, args: string): NamedTask => ({
  ...task,
  spellings: task.spellings.map((command) => `${command} ${/^(npm|task|composer) /.test(command) ? '-- ' : ''}${args}`),
});
