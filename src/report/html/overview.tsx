import { Card, FilterNotice, TableCard, type Total, Totals } from './card.js';
import { DelegationGraph } from './delegation-graph.js';
import { Findings, Rules } from './findings.js';
import type { Links } from './links.js';
import { isCritical, Matrix } from './matrix.js';
import type { LaunchView, OverviewView } from './overview-view.js';
import { Place, Prose } from './prose.js';
import type { TableColumn } from './table.js';

function totalsOf({ agents, runs, launches, findings }: OverviewView): Total[] {
  const countOf = (rows: typeof agents) => new Set(rows.map(({ key }) => key)).size;
  const errors = findings.filter(({ level }) => level === 'error');
  const critical = { kind: 'critical', alarm: 'critical' } as const;
  return [
    { label: 'Agents', count: countOf(agents), table: 'agents' },
    { label: 'Agents at critical risk', count: countOf(agents.filter(isCritical)), table: 'agents', ...critical },
    { label: 'Unattended runs', count: countOf(runs), table: 'runs' },
    { label: 'Runs at critical risk', count: countOf(runs.filter(isCritical)), table: 'runs', ...critical },
    { label: 'Hooks and servers', count: launches.length, table: 'launches' },
    { label: 'Errors', count: errors.length, table: 'findings', kind: 'error', alarm: 'critical' },
  ];
}

const LAUNCH_COLUMNS: TableColumn<LaunchView>[] = [
  {
    title: 'name',
    cell: ({ name, kind }) => (
      <>
        {name || kind} {name && <small>{kind}</small>}
      </>
    ),
  },
  { title: 'starts', cell: ({ target }) => <Prose text={target} />, width: 'wide' },
  { title: 'of', cell: ({ owner, occasion }) => <Prose text={[owner, occasion].filter(Boolean).join(', ')} /> },
  {
    title: 'where',
    cell: ({ places }) =>
      places.map((place) => (
        <div>
          <Place text={place} />
        </div>
      )),
  },
];

export function Overview({ view, links }: { view: OverviewView; links: Links }) {
  const { toPage } = links;
  const { columns, agents, runs, unloaded, delegation, grants, launches, protections, findings } = view;
  return (
    <>
      <FilterNotice />
      <Totals totals={totalsOf(view)} />
      {unloaded.length > 0 && (
        <Card title="Files that do not load" note={view.unloadedNote}>
          <ul class="rows">
            {unloaded.map(({ name, page, cause }) => (
              <li>
                <span class="tag error">error</span>
                <span>
                  {toPage && page !== undefined ? <a href={toPage(page)}>{name}</a> : <b>{name}</b>}:{' '}
                  <Prose text={cause} />
                </span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Matrix
        id="agents"
        title="Agents"
        note={`What each may do, with a row for each engine under which that differs. ${toPage ? 'A name opens its page, and a' : 'A'} cell opens the rules behind it.`}
        columns={columns}
        rows={agents}
        links={links}
      />
      {grants.length > 0 && (
        <Card title="Approved at times" note="These add to the main agent's row above. A deny still holds.">
          <ul class="rows">
            {grants.map(({ path, text }) => (
              <li>
                <span class="tag allow">allow</span>
                <span>
                  <Prose text={text} /> <Place text={path} />
                </span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Matrix id="runs" title="Unattended runs" note={view.runsNote} columns={columns} rows={runs} links={links} />
      {delegation.length > 0 && (
        <Card title="Who can start whom" note="A solid arrow needs no prompt. A dashed one asks first.">
          {delegation.map(({ title, starters }) => (
            <div class="workspace">
              <h3>
                <Prose text={title} />
              </h3>
              <DelegationGraph groups={starters} />
            </div>
          ))}
        </Card>
      )}
      <TableCard
        id="launches"
        title="Hooks and servers"
        note="These start by themselves, and no rule limits them."
        noun="hooks and servers"
        columns={LAUNCH_COLUMNS}
        rows={launches}
      />
      <Card title="Sandbox and other protections">
        <ul class="rows">
          {protections.map(({ text, isOn, place }) => (
            <li>
              <span class={`tag ${isOn ? 'pass' : 'warning'}`}>{isOn ? 'protects' : 'open'}</span>
              <span>
                <Prose text={text} /> <Place text={place} />
              </span>
            </li>
          ))}
        </ul>
      </Card>
      <Findings findings={findings} links={links} />
      <Rules rules={view.rules} />
    </>
  );
}
