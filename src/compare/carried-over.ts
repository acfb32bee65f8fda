import { memoize } from '../common/collections.js';
import type { Access, Agent, Roster } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import { mostOf, NO_ACCESS } from '../model/clauses.js';
import { rosterOf } from '../model/model.js';
import type { Context } from './context.js';

/**
 * For an agent that an engine newly loads: what its id already stood for under an older engine, in this one's terms.
 * Only what goes beyond that is new.
 */
export function carriedOver(
  { base, head, store }: Context,
  after: Agent,
  { engine, fallback }: Roster,
): Agent | undefined {
  const older = base.rosters.flatMap(({ agents }) => agents.get(after.id) ?? [])[0];
  if (!older || !engine.carriedOver) return undefined;
  // While the older engine still loads it, that one shows any edit, so the default agent's access needs no row here.
  const livesOn = rosterOf(head, older.engine)?.agents.has(after.id);
  const restated = (access: Access): Access =>
    memoize((capability: Capability) => {
      const clauses = engine.carriedOver?.(store, access, capability);
      if (!clauses) return fallback.access(capability);
      // Joining also drops the allows of a tool that it lacked, which a delegate would otherwise inherit.
      return mostOf([clauses, livesOn ? fallback.access(capability) : NO_ACCESS]);
    });
  const readings = older.readings
    .filter(({ note }) => after.readings.some((reading) => reading.note.kind === note.kind))
    .map(({ note, access }) => ({ note, access: restated(access) }));
  const { hooks, servers, resources } = older;
  return { ...fallback, id: older.id, access: restated(older.access), readings, hooks, servers, resources };
}
