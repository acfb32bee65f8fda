import type { Capability } from '../../model/capabilities.js';
import { type Clause, decide, originOf, RANK } from '../../model/clauses.js';
import { effectiveAccess } from '../../model/effective-access.js';
import type { Workspace } from '../../model/model.js';
import { groupBy } from '../../common/collections.js';
import type { Written } from '../../common/origin.js';
import type { GrantList } from './vendor-edits.js';
import { generaliserFor } from './generalise.js';
import { type ActionsByCapability, harmlessTest } from './least-grants.js';
import { allowsBehindMask } from './masked-commands.js';
import { timesDone, type UsedAction } from './usage.js';

// What an agent often wanted and did not get unasked. To allow it would be a widening, so it is only reported.

const OFTEN = 3;

export interface Friction {
  capability: Capability;
  /** The pattern that would let it through. */
  pattern: string;
  /** That pattern as the agent's file would hold it, if not as a rule of a role. */
  entry: string | undefined;
  asked: number;
  refused: number;
  /** What stands in its way, beyond the lack of an allow. */
  obstacle: Written | 'guard' | 'no-tool' | undefined;
}

/** An action that something held up. */
type HeldUp = Omit<Friction, 'capability' | 'pattern' | 'entry'> & { action: UsedAction };

function heldUp(action: UsedAction, decidedBy: Clause): HeldUp[] {
  const { decision } = decidedBy;
  if (decision === 'allow')
    return action.fenced > 0 ? [{ action, asked: 0, refused: action.fenced, obstacle: 'guard' }] : [];
  const asked = RANK[decision] > RANK.deny ? timesDone(action) : 0;
  const refused = action.refused + action.fenced;
  if (decision === 'absent') return [{ action, asked, refused, obstacle: 'no-tool' }];
  return [{ action, asked, refused, obstacle: RANK[decision] < RANK.ask ? originOf(decidedBy) : undefined }];
}

export function frictionsOf(workspace: Workspace, list: GrantList, actions: ActionsByCapability): Friction[] {
  const access = effectiveAccess(workspace, list.agent);
  return [...actions]
    .flatMap(([capability, used]) => {
      const held = used
        .filter(({ parsed }) => allowsBehindMask(workspace.store, access(capability), parsed).length === 0)
        .flatMap((action) => heldUp(action, decide(access(capability), action.parsed)));
      const resources = held.map(({ action }) => action.resource);
      const generalise = generaliserFor(capability, resources);
      const isHarmless = harmlessTest(workspace, list, capability);
      // What a line of the file forbids is shown as it was tried, and not generalised.
      const patternOf = ({ action: { resource }, obstacle }: HeldUp) =>
        typeof obstacle === 'object' ? resource : (generalise(resource).find(isHarmless) ?? resource);
      return [...groupBy(held, patternOf)].map(([pattern, group]): Friction => ({
        capability,
        pattern,
        entry: list.entryFor?.(capability, pattern),
        obstacle: group[0].obstacle,
        asked: group.reduce((sum, { asked }) => sum + asked, 0),
        refused: group.reduce((sum, { refused }) => sum + refused, 0),
      }));
    })
    .filter(({ asked, refused }) => asked + refused >= OFTEN)
    .sort((a, b) => b.asked + b.refused - a.asked - a.refused);
}
