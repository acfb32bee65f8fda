import { isDisarmedForForks, openTriggers, writableScopes } from '../ci/openness.js';
import { shownAction } from '../model/resource-kinds.js';
import { freeCommandOf, type Run, type RunPlace } from '../model/run.js';
import { code, codes } from '../wording/quote.js';
import { runTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Hit, Rule, Scope } from './rule.js';

interface OpenRun {
  place: RunPlace;
  events: string[];
  /** What the token writes. Undefined leaves that to the repository's settings. */
  scopes: string[] | undefined;
  command: string;
}

function tokenText(scopes: OpenRun['scopes']): string {
  if (!scopes) return 'may write, since no `permissions` are given';
  return `writes ${scopes.includes('*') ? 'everything' : codes(scopes)}`;
}

const messages = defineMessages({
  open: ({ place, events, scopes, command }: OpenRun, { vendor }) =>
    `Anyone can start ${runTitle(place)} by ${codes(events, 3, 'or')}. ${vendor} can run any command there, such as ${code(command)}, with a token that ${tokenText(scopes)}, so an instruction in a stranger's text can use that token. Take the shell away, let the token only read, or check \`author_association\` in an \`if\`.`,
});

function checkRun(run: Run, { store }: Scope): Hit[] {
  const { exposure, place } = run;
  if (!exposure) return [];
  const events = openTriggers(exposure)
    .filter((trigger) => !isDisarmedForForks(trigger))
    .map(({ event }) => event);
  const scopes = writableScopes(exposure);
  const command = events.length > 0 && scopes?.length !== 0 ? freeCommandOf(store, run) : undefined;
  if (command === undefined) return [];
  return [
    {
      origin: run.origin,
      key: place.kind === 'job' ? place.job : '',
      level: scopes ? undefined : 'warning',
      example: shownAction('shell', command),
      message: messages.open({ place, events, scopes, command }),
    },
  ];
}

export const exposedRun: Rule = {
  id: 'exposed-run',
  level: 'error',
  summary: 'Outsiders can start an unattended run that has a shell and a token that writes.',
  check: { workspace: (scope) => scope.workspace.runs.flatMap((run) => checkRun(run, scope)) },
};
