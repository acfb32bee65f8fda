import { canonical } from '../common/digest.js';
import type { Fact, Flaw } from '../common/facts.js';
import type { Limit } from '../common/limit-table.js';
import { fileOrigin } from '../common/origin.js';
import type { ConfigFile, Effect, Problem } from '../model/config-file.js';
import { defineMessages } from './message.js';
import type { Finding, Fix, Hit, Rule } from './rule.js';

export const EFFECTS: Record<Effect, (vendor: string) => string> = {
  'falls-back': (vendor) =>
    `${vendor} skips the agent and starts its default one, which has every tool and none of this file's limits.`,
  'refuses-calls': (vendor) => `Where it is installed, ${vendor} refuses every tool call.`,
  'no-sandbox': (vendor) => `${vendor} starts with no sandbox.`,
  'stops-cli': () => 'The CLI does not start.',
  'no-servers': (vendor) => `${vendor} starts none of its servers.`,
  'no-hooks': (vendor) => `${vendor} loads no hook from this file.`,
  'no-legacy-hook': (vendor) => `${vendor} does not load the hook.`,
  'no-language-servers': (vendor) => `${vendor} starts none of its language servers.`,
  'no-workflow': (vendor) => `${vendor} does not load the workflow.`,
  'ignores-key': (vendor) => `${vendor} ignores it.`,
  'ignored-by-v2': () => 'V2 ignores it.',
  'skips-preset': (vendor) => `${vendor} skips the preset.`,
  'skips-rule': (vendor) => `${vendor} skips the rule.`,
  'skips-server': (vendor) => `${vendor} skips the server.`,
  'skips-hook': (vendor) => `${vendor} skips the hook.`,
  'skips-resource': (vendor) => `${vendor} skips the resource.`,
  'drops-settings': (vendor) => `${vendor} drops the whole file, so none of its denies, hooks or other settings hold.`,
  'drops-rules': (vendor) => `${vendor} drops the rules of this file and of every other.`,
  'skips-agent': (vendor) => `${vendor} skips the agent and says nothing.`,
  'drops-fields': (vendor) => `${vendor} reads none of its fields.`,
};

const messages = defineMessages({
  doesNotLoad(
    { flaw, effect, engine }: { flaw: Flaw; effect: Effect; engine: string | undefined },
    { flawText, vendor },
  ) {
    const where = engine === undefined ? '' : `Under the ${engine} engine, `;
    return `${flawText(flaw)} ${where}${EFFECTS[effect](vendor)}`;
  },
  uncheckable: ({ reason }: { reason: Fact }, { say }) => `The file cannot be checked: ${say(reason)}.`,
  policyMistake: ({ mistake }: { mistake: Flaw }, { flawText }) =>
    `${flawText(mistake)} Once merged, this stops every review.`,
  iamUncheckable: ({ reason }: { reason: Fact }, { say }) => `The IAM policy cannot be checked: ${say(reason)}.`,
});

/** Any check may meet a pattern that is past a limit. */
export const pastLimitHit = (path: string, limit: Limit): Hit => ({
  origin: fileOrigin(path),
  key: 'past a limit',
  message: messages.uncheckable({ reason: { kind: 'pattern-past-limit', limit } }),
});

export const isPastLimit = ({ message }: Finding): boolean => message.data.reason?.kind === 'pattern-past-limit';

function fixOf({ source }: ConfigFile, { reason, origin }: Problem): Fix | undefined {
  if (reason.kind === 'byte-order-mark')
    return { title: 'Remove the byte-order mark', edit: { start: 0, end: 1, text: '' } };
  if (reason.kind !== 'trailing-comma') return undefined;
  const start = source.offset(origin.position.line, origin.position.column);
  return { title: 'Remove the trailing comma', edit: { start, end: start + 1, text: '' } };
}

/** `engine` is the only one that has the problem, if the others load the file. */
export const hitOfProblem = (file: ConfigFile, problem: Problem, engine?: string): Hit => ({
  origin: problem.origin,
  message: messages.doesNotLoad({ flaw: problem, effect: problem.effect, engine }),
  key: canonical(problem.reason),
  fix: fixOf(file, problem),
});

/** Repeated keys, missing files and keys that are only ignored have rules of their own. */
export const isInvalid = ({ kind, fatal }: Problem): boolean => kind === 'invalid' || (kind === 'unknown-key' && fatal);

export function checkFile(file: ConfigFile): Hit[] {
  const { unreadable: reason, source } = file;
  if (reason)
    return [{ origin: fileOrigin(source.path), key: canonical(reason), message: messages.uncheckable({ reason }) }];
  const problems = file.problems.filter(isInvalid);
  // A file in another format altogether has one mistake, not one for each key.
  const ofWholeFile = problems.find(({ node }) => node && !node.parent);
  return (ofWholeFile ? [ofWholeFile] : problems).map((problem) => hitOfProblem(file, problem));
}

export const invalidConfig: Rule = {
  id: 'invalid-config',
  level: 'error',
  summary: 'A file, or a part of one, does not load.',
  check: {
    file: checkFile,

    repository: ({ repository, documents }) => [
      ...repository.ownPolicy.mistakes.map((mistake): Hit => ({
        origin: mistake.origin,
        key: canonical(mistake.reason),
        message: messages.policyMistake({ mistake }),
      })),
      ...documents
        .flatMap(({ flaw }) => flaw ?? [])
        .map(({ origin, reason }): Hit => ({
          origin,
          key: canonical(reason),
          message: messages.iamUncheckable({ reason }),
        })),
    ],
  },
};
