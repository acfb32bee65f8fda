// The agents and runs in the inventory's text.
import { groupBy, unique } from '../../common/collections.js';
import { severityRank } from '../../model/severity.js';
import { type Actor, type Power, POWERS, type RepositoryRecord, type Route } from '../../tools/organisation/record.js';
import { counted, listed } from '../../wording/quote.js';
import { inEach, type MakeList, namesText } from './list.js';
import { deedOf } from './words.js';

type Named = Actor & { label: string; isRun: boolean; isOpen: boolean };

export const actorsIn = ({ agents, runs }: RepositoryRecord): Named[] => [
  ...runs.map((run) => ({ ...run, label: `run in ${run.name}`, isRun: true, isOpen: run.openEvents.length > 0 })),
  ...agents.map((agent) => ({
    ...agent,
    label: agent.workspace === '' ? agent.id : `${agent.id} (${agent.workspace})`,
    isRun: false,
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

function countsOf(question: string, routes: (Route | null)[]) {
  const count = (certain: boolean) => routes.filter((route) => route?.certain === certain).length;
  return { deed: deedOf(question, 40), proved: count(true), unknown: count(false) };
}

function titleOf(can: string | null, actors: Actor[]): string {
  const counts =
    can === null
      ? POWERS.map((power) =>
          countsOf(
            power,
            actors.map(({ powers }) => powers[power]),
          ),
        )
      : [
          countsOf(
            can,
            actors.map((actor) => actor.can),
          ),
        ];
  const facts = counts.map(({ proved, deed }, index) => `${proved}${index === 0 ? ' of them' : ''} can ${deed}`);
  const doubts = counts.flatMap(({ unknown, deed }) => (unknown > 0 ? `${unknown} more can ${deed}` : []));
  const mark = can === null ? ' (marked with ?)' : '';
  return `Without asking, ${listed(facts)}${doubts.length > 0 ? `. It is unknown whether ${listed(doubts)}${mark}` : ''}`;
}

/** Such as "2 agents and 5 runs". */
const tallyOf = (group: Named[]) =>
  listed(
    [...groupBy(group, ({ isRun }) => (isRun ? 'run' : 'agent'))].map(([noun, { length }]) => counted(length, noun)),
  );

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
    title: titleOf(can, actors),
    header: ['risk', 'repository', 'agent or run', can === null ? 'can' : 'how', ...(isWhole ? ['where'] : [])],
    rows: [...alike.values()].map((group) => {
      const [first] = group;
      // The overview has no room for a list of names.
      const isCounted = can === null && group.length > 1;
      const names = isCounted
        ? tallyOf(group)
        : namesText(
            group.map(({ label }) => label),
            tallyOf(group),
          );
      return [first.risk, first.repository, names, textOf(first), ...(isWhole ? [placeOf(first)] : [])];
    }),
  };
};
