// The agents and runs in the inventory's text.
import { groupBy, unique } from '../../common/collections.js';
import { severityRank } from '../../model/severity.js';
import { type Actor, type Power, POWERS, type RepositoryRecord, type Route } from '../../tools/organisation/record.js';
import { listed } from '../../wording/quote.js';
import { inEach, type MakeList, namesText } from './list.js';
import { deedOf } from './words.js';

type Named = Actor & { label: string; isOpen: boolean };

export const actorsIn = ({ agents, runs }: RepositoryRecord): Named[] => [
  ...runs.map((run) => ({ ...run, label: `run ${run.name}`, isOpen: run.openEvents.length > 0 })),
  ...agents.map((agent) => ({
    ...agent,
    label: agent.workspace === '' ? agent.id : `${agent.id} (${agent.workspace})`,
    isOpen: false,
  })),
];

function weightOf(route: Route | null): number {
  if (!route) return 0;
  if (!route.certain) return 1;
  return route.sandboxed ? 2 : 3;
}

const weightOfPowers = ({ powers }: Actor) => POWERS.reduce((sum, power) => sum + weightOf(powers[power]), 0);

export const worstFirst = (a: Named, b: Named): number =>
  weightOf(b.can) - weightOf(a.can) ||
  severityRank(b.risk) - severityRank(a.risk) ||
  weightOfPowers(b) - weightOfPowers(a) ||
  Number(b.isOpen) - Number(a.isOpen);

function powerText(power: Power, route: Route | null): string[] {
  return route ? [`${deedOf(power)}${route.certain ? '' : '?'}`] : [];
}

/** Its powers, after its worst risk if that is another. Any command takes in every other risk. */
function abilitiesText({ powers, reason }: Actor): string {
  const anyCommand = powers['any-command'];
  const texts = POWERS.flatMap((power) => powerText(power, powers[power]));
  const worst = anyCommand?.certain ? [] : [reason];
  return `${anyCommand?.sandboxed ? 'in a sandbox: ' : ''}${unique([...worst, ...texts]).join(', ')}`;
}

const answerText = ({ certain, how }: Route) => (certain ? how : `unknown: ${how}`);

function countText(routes: (Route | null)[], deed: string): string {
  const unknown = routes.filter((route) => route?.certain === false).length;
  return `${routes.filter((route) => route?.certain).length} can ${deed}${unknown > 0 ? ` (and ${unknown} may)` : ''}`;
}

function titleOf(can: string | null, actors: Actor[]): string {
  const countOf = (question: string, routeOf: (actor: Actor) => Route | null) =>
    countText(actors.map(routeOf), deedOf(question, 40));
  if (can !== null) return countOf(can, (actor) => actor.can);
  return listed(POWERS.map((power) => countOf(power, ({ powers }) => powers[power])));
}

const placeOf = ({ can, path, line }: Actor) => (can?.path ? `${can.path}:${can.line ?? 1}` : `${path}:${line}`);

export const agentList: MakeList = (report, isWhole) => {
  const { can } = report;
  const actors = inEach(report, actorsIn).sort(worstFirst);
  if (can === null && actors.length === 0) return undefined;
  const textOf = (actor: Actor) => (actor.can ? answerText(actor.can) : abilitiesText(actor));
  const alike = groupBy(actors, (actor) =>
    isWhole ? actor : [actor.repository, actor.risk, textOf(actor)].join('\0'),
  );
  return {
    title: `Without asking, ${titleOf(can, actors)}`,
    header: ['risk', 'repository', 'agent or run', can === null ? 'can' : 'how', ...(isWhole ? ['where'] : [])],
    rows: [...alike.values()].map((group) => {
      const [first] = group;
      const names = namesText(group.map(({ label }) => label));
      return [first.risk, first.repository, names, textOf(first), ...(isWhole ? [placeOf(first)] : [])];
    }),
  };
};
