import type { ComponentChildren } from 'preact';
import { groupBy } from '../../common/collections.js';
import { DelegationGraph } from './delegation-graph.js';
import { Legend, type LinkTo, Matrix } from './matrix.js';
import type { FindingView, OverviewView } from './overview-view.js';
import { Place, Prose } from './prose.js';

export const Card = ({ title, note, children }: { title: string; note?: string; children: ComponentChildren }) => (
  <section class="card">
    <h2>{title}</h2>
    {note !== undefined && (
      <p class="note">
        <Prose text={note} />
      </p>
    )}
    {children}
  </section>
);

export const FindingRows = ({ findings }: { findings: FindingView[] }) => (
  <ul class="rows">
    {findings.map(({ level, message, place }) => (
      <li>
        <span class={`tag ${level}`}>{level}</span>
        <span>
          <Prose text={message} /> <Place text={place} />
        </span>
      </li>
    ))}
  </ul>
);

function Totals({ view: { agents, runs, launches, findings } }: { view: OverviewView }) {
  const countOf = (rows: typeof agents) => new Set(rows.map(({ name }) => name)).size;
  const totals = {
    Agents: countOf(agents),
    'At critical risk': countOf(
      [...agents, ...runs].filter(({ cells }) => cells.some(({ tone }) => tone === 'critical')),
    ),
    'Unattended runs': countOf(runs),
    'Hooks and servers': launches.length,
    Errors: findings.filter(({ level }) => level === 'error').length,
  };
  return (
    <dl class="totals">
      {Object.entries(totals).map(([label, count]) => (
        <div>
          <dt>{label}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

/** With no `linkTo` it is read-only. */
export function Overview({ view, linkTo }: { view: OverviewView; linkTo: LinkTo }) {
  const { columns, agents, runs, unloaded, delegation, grants, launches, protections, findings } = view;
  return (
    <>
      <Totals view={view} />
      {unloaded.length > 0 && (
        <Card title="Files that do not load" note={view.unloadedNote}>
          <ul class="rows">
            {unloaded.map(({ name, page, cause }) => (
              <li>
                <span class="tag error">error</span>
                <span>
                  {linkTo && page !== undefined ? <a href={linkTo(page)}>{name}</a> : <b>{name}</b>}:{' '}
                  <Prose text={cause} />
                </span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {agents.length > 0 && (
        <Card
          title="Agents"
          note={`What each may do. Open a cell for the rules behind it${linkTo ? ', or a name for its page' : ''}.`}
        >
          <Matrix title="agent" columns={columns} rows={agents} linkTo={linkTo} />
          <Legend />
        </Card>
      )}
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
      {runs.length > 0 && (
        <Card title="Unattended runs" note={view.runsNote}>
          <Matrix title="run" columns={columns} rows={runs} linkTo={undefined} />
        </Card>
      )}
      {delegation.length > 0 && (
        <Card title="Who can start whom" note="A solid arrow needs no prompt. A dashed one asks first.">
          <DelegationGraph groups={delegation} />
        </Card>
      )}
      {launches.length > 0 && (
        <Card title="Hooks and servers" note="These start by themselves, and no rule limits them.">
          <ul class="rows">
            {launches.map(({ kind, name, owner, occasion, target, place }) => (
              <li>
                <span class="tag">{kind}</span>
                <span>
                  {name !== '' && <b>{name} </b>}
                  <Prose text={target} />
                  <small>
                    <Prose text={`Of ${[owner, occasion].filter(Boolean).join(', ')}.`} /> <Place text={place} />
                  </small>
                </span>
              </li>
            ))}
          </ul>
        </Card>
      )}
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
      <Card title="Findings" note={findings.length === 0 ? 'There is none.' : undefined}>
        {[...groupBy(findings, ({ rule }) => rule)].map(([rule, group]) => (
          <details class="group" open={group[0].level === 'error' && group.length <= 3}>
            <summary>
              <span class={`tag ${group[0].level}`}>{group[0].level}</span> {rule}{' '}
              <span class="count">{group.length}</span>
            </summary>
            <FindingRows findings={group} />
          </details>
        ))}
      </Card>
    </>
  );
}
