// What `--can` asks, and the three questions that are always answered.
import { UserError } from '../../common/errors.js';
import { nearest } from '../../common/suggest.js';
import { ALL_CAPABILITIES, type Capability, familyOf, OTHER_WAYS, WHOLE } from '../../model/capabilities.js';
import { insideWorkspace } from '../../model/paths.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { type RiskSpec, SPECS } from '../../model/risk-catalogue.js';
import { contains } from '../../patterns/language.js';
import { perStore } from '../../patterns/store.js';
import { code, codes, suggestion } from '../../wording/quote.js';
import { type Power, POWERS } from './record.js';

/** Some actions of one kind, as people write them. */
export interface Actions {
  capability: Capability;
  resources: readonly string[];
  /** Whether a command also counts with more arguments, as `git push origin main` does for `git push`. */
  takesMore?: boolean;
}

/** The answer is yes if any of its actions needs no prompt. */
export interface Question {
  actions: Actions[];
  /** Whether a command that runs anything is a way to do it. */
  isOpenToCommands: boolean;
}

/** The command that does what a tool does. */
const AS_COMMAND: Partial<Record<Capability, (resource: string) => string>> = {
  fs_read: (path) => `cat ${path}`,
  fs_write: (path) => `tee ${path}`,
  web_fetch: (url) => `curl ${url}`,
  aws: (call) => `aws ${call.replace(':', ' ')}`,
};

const byEveryTool = (capability: Capability, resources: string[]): Actions[] =>
  [capability, ...(OTHER_WAYS[capability] ?? [])].map((tool) => ({ capability: tool, resources }));

export function questionAbout(capability: Capability, resource: string): Question {
  if (capability === 'shell')
    return { actions: [{ capability, resources: [resource], takesMore: true }], isOpenToCommands: true };
  const command = AS_COMMAND[familyOf(capability)]?.(resource);
  const byCommand: Actions[] = command === undefined ? [] : [{ capability: 'shell', resources: [command] }];
  return { actions: [...byEveryTool(capability, [resource]), ...byCommand], isOpenToCommands: command !== undefined };
}

const actionsOf = ({ capability, proof, examples }: RiskSpec): Actions => ({
  capability,
  resources: proof ?? examples,
});

export const ANY_COMMAND: Question = {
  actions: [SPECS.anyCommand, SPECS.anyProgram].map(actionsOf),
  isOpenToCommands: false,
};

export const powerQuestions = perStore((store): Record<Power, Question> => {
  // Nearly every agent reads its own workspace, so a secret there would tell none apart.
  const credentials = SPECS.readSecrets.examples.filter(
    (path) => !contains(insideWorkspace(store), resourceKind('fs_read').parse(path)),
  );
  const [usualFile = ''] = credentials;
  const printing = SPECS.printSecrets.examples.map((command) => command.replace(/\.env$/, usualFile));
  const secrets: Actions[] = [
    ...byEveryTool('fs_read', credentials),
    { capability: 'shell', resources: printing },
    ...[SPECS.cloudSecrets, SPECS.awsSecrets].map(actionsOf),
  ];
  return {
    'any-command': ANY_COMMAND,
    push: questionAbout('shell', 'git push'),
    secrets: { actions: secrets, isOpenToCommands: true },
  };
});

const takesNoResource = (capability: Capability) => resourceKind(capability).parse('any') === WHOLE;

export const isPower = (text: string): text is Power => POWERS.some((power) => power === text);

/** Reads the value of `--can`. */
export function parseQuestion(text: string): Question | Power {
  if (isPower(text)) return text;
  const [name = '', ...rest] = text.split(':');
  const resource = rest.join(':').trim();
  const capability = ALL_CAPABILITIES.find((known) => known === name);
  if (capability === undefined) {
    const meant = suggestion(undefined, nearest(name, [...ALL_CAPABILITIES, ...POWERS]));
    throw new UserError(
      `There is no capability ${code(name)}.${meant} --can takes ${codes(POWERS, 3, 'or')}, or CAPABILITY:RESOURCE with one of ${ALL_CAPABILITIES.join(', ')}.`,
    );
  }
  if (resource === '' && !takesNoResource(capability))
    throw new UserError(`--can needs a resource after ${code(`${name}:`)}, as in "shell:git push" or fs_read:.env.`);
  return questionAbout(capability, resource || WHOLE);
}
