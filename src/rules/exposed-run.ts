import { openTriggers, writableScopes } from '../ci/exposure.js';
import { isDisarmedForForks } from '../ci/triggers.js';
import { freeCommandOf } from '../model/run.js';
import { shownAction } from '../model/resource-kinds.js';
import type { Hit, Lint } from './lint.js';

export const exposedRun: Lint = {
  id: 'exposed-run',
  workspace: ({ workspace, store }) =>
    workspace.runs.flatMap((run): Hit[] => {
      const { exposure, place } = run;
      const events = exposure
        ? openTriggers(exposure)
            .filter((trigger) => !isDisarmedForForks(trigger))
            .map(({ event }) => event)
        : [];
      const scopes = exposure && writableScopes(exposure);
      const resource = events.length > 0 && scopes?.length !== 0 ? freeCommandOf(store, run) : undefined;
      if (resource === undefined) return [];
      return [
        {
          origin: run.origin,
          key: place.kind === 'job' ? place.job : '',
          level: scopes ? undefined : 'warning',
          example: shownAction('shell', resource),
          fact: { kind: 'open-run', place, events, scopes, resource },
        },
      ];
    }),
};
