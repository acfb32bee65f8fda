import { uniqueBy } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { fileOrigin, type Origin } from '../common/origin.js';
import type { Hit, Rule, Scope, Surroundings } from './rule.js';

/** A hit, with what it is about. */
export interface Sighting extends Hit {
  rule: Rule;
  workspace: string;
  agent: string | null;
  /** The agent or the file. */
  subject: string;
}

const PAST_A_LIMIT = 'past a limit';

export const isPastLimit = (sighting: Sighting): boolean => sighting.key === PAST_A_LIMIT;

function sightingsIn(rule: Rule, scope: Scope, wanted: (path: string) => boolean): Sighting[] {
  const { root, files, agentFiles, rosters } = scope.workspace;
  const agentIds = new Map(agentFiles.flatMap(({ file, id }) => (file.document ? [[file, id]] : [])));
  const about = (agent: string | undefined, anchor: Origin, look: () => Hit[] | undefined): Sighting[] => {
    const { path } = anchor.position;
    if (!wanted(path)) return [];
    const hits = withinLimits(look, (limit) => [
      { origin: anchor, message: `A pattern is ${limit}.`, key: PAST_A_LIMIT },
    ]);
    const subject = agent === undefined ? path : `${root}\0${agent}`;
    return (hits ?? []).map((hit) => ({ ...hit, rule, workspace: root, agent: agent ?? null, subject }));
  };
  return [
    ...(rule.file ? files : []).flatMap((file) =>
      about(agentIds.get(file), fileOrigin(file.source.path), () => rule.file?.(file, scope)),
    ),
    ...(rule.agentFile ? agentFiles : []).flatMap((item) =>
      about(item.id, fileOrigin(item.file.source.path), () => rule.agentFile?.(item, scope)),
    ),
    ...(rule.agent ? rosters : []).flatMap(({ agents }) =>
      [...agents.values()].flatMap((agent) => about(agent.id, agent.origin, () => rule.agent?.(agent, scope))),
    ),
  ];
}

export const identityOf = ({ rule, subject, key }: Sighting): string => `${rule.id}\0${subject}\0${key ?? ''}`;

/** Runs rules over a repository, or over the files that `wanted` picks. What both engines see is reported once. */
export function runRules(
  rules: Rule[],
  surroundings: Surroundings,
  wanted: (path: string) => boolean = () => true,
): Sighting[] {
  const sightings = rules.flatMap((rule) => [
    ...surroundings.repository.workspaces.flatMap((workspace) =>
      sightingsIn(rule, { ...surroundings, workspace }, wanted),
    ),
    ...(rule.repository?.(surroundings) ?? []).map((hit) => ({
      ...hit,
      rule,
      workspace: '',
      agent: null,
      subject: hit.origin.position.path,
    })),
  ]);
  return uniqueBy(sightings, (sighting) => `${identityOf(sighting)}\0${sighting.origin.position.path}`);
}
