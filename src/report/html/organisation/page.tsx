// The page of `inventory --format html`.
import { PRODUCT } from '../../../common/product.js';
import type { OrganisationReport } from '../../../tools/organisation/record.js';
import { code } from '../../../wording/quote.js';
import { inEach, repositoriesText } from '../../organisation/list.js';
import { deedOf } from '../../organisation/words.js';
import { Card, FilterNotice, type Total, Totals } from '../card.js';
import { type PageAssets, pageDocument } from '../document.js';
import { ACTOR_KINDS, Agents, RUN_KINDS, Runs } from './actors.js';
import { Hooks, SERVER_KINDS, serverRows, Servers } from './launches.js';
import { Breaches, Unloaded, Unread } from './problems.js';
import { Repositories, REPOSITORY_KINDS } from './repositories.js';
import { Sentence, totalsOf } from './rows.js';

/** Each way in which the page tells less than all. */
function limitsOf({ can, shard, caveats, repositories }: OrganisationReport): string[] {
  const unread = repositories.filter(({ error }) => error !== null).length;
  return [
    shard ? `This is part ${shard.index} of ${shard.count}. The other parts hold other repositories.` : '',
    can === null ? '' : `It lists and counts only the agents and runs that may ${deedOf(can)} with no prompt.`,
    ...caveats,
    unread > 0 ? `${repositoriesText(unread)} could not be read.` : '',
  ].filter(Boolean);
}

const policyText = ({ orgPolicy }: OrganisationReport) =>
  orgPolicy
    ? `It is held against the policy ${code(orgPolicy.name)}.`
    : 'No policy of the organisation was applied. `--org-policy` names one.';

function Organisation({ report }: { report: OrganisationReport }) {
  const { repositories, can, orgPolicy } = report;
  const read = repositories.filter(({ error }) => error === null);
  const unread = repositories.filter(({ error }) => error !== null);
  const agents = inEach(report, (repository) => repository.agents);
  const runs = inEach(report, (repository) => repository.runs);
  const servers = serverRows(inEach(report, (repository) => repository.servers));
  const hooks = inEach(report, (repository) => repository.hooks);
  const unloaded = inEach(report, (repository) => repository.unloaded);
  const mostBreachesFirst = read.toSorted((a, b) => b.breaches.length - a.breaches.length);
  const breaches = inEach({ ...report, repositories: mostBreachesFirst }, (repository) => repository.breaches);
  const breachTotal: Total = {
    label: 'Breaches of the policy',
    count: breaches.length,
    table: 'breaches',
    alarm: 'critical',
  };
  const summary: Record<string, Total[]> = {
    Repositories: [
      { label: 'Read', count: read.length, table: 'repositories' },
      { label: 'Not read', count: unread.length, table: 'unread', alarm: 'critical' },
      ...totalsOf('repositories', read, REPOSITORY_KINDS),
      ...(orgPolicy ? [breachTotal] : []),
    ],
    'Unattended runs': [{ label: 'Runs', count: runs.length, table: 'runs' }, ...totalsOf('runs', runs, RUN_KINDS)],
    Agents: [
      { label: 'Agents', count: agents.length, table: 'agents' },
      ...totalsOf('agents', agents, ACTOR_KINDS),
      { label: 'Files not judged', count: unloaded.length, table: 'unloaded', alarm: 'high' },
    ],
    'Servers and hooks': [
      { label: 'MCP servers', count: servers.length, table: 'servers' },
      ...totalsOf('servers', servers, SERVER_KINDS),
      { label: 'Hooks', count: hooks.length, table: 'hooks' },
    ],
  };
  return (
    <>
      <p class="note">
        Each repository is read as last committed. <Sentence text={policyText(report)} />
      </p>
      {limitsOf(report).map((limit) => (
        <p class="callout warning">
          <Sentence text={limit} />
        </p>
      ))}
      <FilterNotice />
      <div class="summary">
        {Object.entries(summary).map(([title, totals]) => (
          <Card title={title}>
            <Totals totals={totals} />
          </Card>
        ))}
      </div>
      <Unread rows={unread} />

      <Repositories rows={read} hasPolicy={orgPolicy !== null} />
      <Runs rows={runs} can={can} />
      <Agents rows={agents} can={can} />
      {orgPolicy && <Breaches rows={breaches} />}
      <Servers rows={servers} />
      <Hooks rows={hooks} />
      <Unloaded rows={unloaded} />
    </>
  );
}

export const organisationDocument = (report: OrganisationReport, assets: PageAssets): string =>
  pageDocument(
    {
      title: `Agents in ${repositoriesText(report.repositories.length)}`,
      colophon: `${PRODUCT.name} ${PRODUCT.version}`,
    },
    <Organisation report={report} />,
    assets,
  );
