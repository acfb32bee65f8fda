import type { Capability } from '../../model/capabilities.js';
import { decide, originOf, RANK } from '../../model/clauses.js';
import { effectiveAccess } from '../../model/effective-access.js';
import type { Workspace } from '../../model/model.js';
import { groupBy } from '../../common/collections.js';
import type { Written } from '../../common/origin.js';
import type { GrantList } from './vendor-edits.js';
import { generaliserFor } from './generalise.js';
import { type ActionsByCapability, harmlessTest } from './least-grants.js';
import { timesDone, type UsedAction } from './usage.js';

// What an agent often wanted and did not get unasked. To allow it would be a widening, so it is only told.

const OFTEN = 3;

export interface Friction {
  capability: Capability;
  /** The pattern that would let it through. */
  pattern: string;
  asked: number;
  refused: number;
  /** What stands in its way, beyond the lack of an allow. */
  obstacle: Written | 'guard' | 'no-tool' | undefined;
}

type Held = Omit<Friction, 'capability' | 'pattern'> & { action: UsedAction };

export function frictionsOf(workspace: Workspace, list: GrantList, actions: ActionsByCapability): Friction[] {
  const access = effectiveAccess(workspace, list.agent);
  return [...actions]
    .flatMap(([capability, used]) => {
      const held = used.flatMap((action): Held[] => {
        const decidedBy = decide(access(capability), action.parsed);
        const { decision } = decidedBy;
        if (decision === 'allow')
          return action.fenced > 0 ? [{ action, asked: 0, refused: action.fenced, obstacle: 'guard' }] : [];
        const obstacle =
          decision === 'absent' ? 'no-tool' : RANK[decision] < RANK.ask ? originOf(decidedBy) : undefined;
        return [
          {
            action,
            asked: RANK[decision] > RANK.deny ? timesDone(action) : 0,
            refused: action.refused + action.fenced,
            obstacle,
          },
        ];
      });
      const generalise = generaliserFor(
        capability,
        held.map(({ action }) => action.resource),
      );
      const isHarmless = harmlessTest(workspace, list, capability);
      return [
        ...groupBy(
          held,
          ({ action, obstacle }) =>
            (typeof obstacle === 'object' ? undefined : generalise(action.resource).find(isHarmless)) ??
            action.resource,
        ),
      ].map(([pattern, group]): Friction => ({
        ...{ capability, pattern, obstacle: group[0].obstacle },
        asked: group.reduce((sum, { asked }) => sum + asked, 0),
        refused: group.reduce((sum, { refused }) => sum + refused, 0),
      }));
    })
    .filter(({ asked, refused }) => asked + refused >= OFTEN)
    .sort((a, b) => b.asked + b.refused - a.asked - a.refused);
}
