import { useMemo, useState } from 'preact/hooks';
import { Card } from '../../../report/html/card.js';
import { Overview } from '../../../report/html/overview.js';
import { Prose } from '../../../report/html/prose.js';
import type { AnswerOf } from '../protocol.js';
import { call, useCall } from './calls.js';
import type { Disk } from './disk.js';
import { FixDialog } from './fix-dialog.js';
import { Notice } from './notice.js';
import { StoredDrafts } from './stored-drafts.js';

const linkTo = (path: string, spot?: string) => `#${encodeURIComponent(path)}${spot ? `&at=${spot}` : ''}`;

function Templates({ title, view: { templates, templatesFor } }: { title: string; view: AnswerOf<'overview'> }) {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string>();
  const create = (template: string) =>
    call('create', { name: name || template, template }).then(
      ({ path }) => location.assign(linkTo(path)),
      (error: unknown) => setProblem((error as Error).message),
    );
  return (
    <Card
      title={title}
      note={`A template writes a ${templatesFor} agent that fits this project, with its role and tests.`}
    >
      <label class="entry named">
        Name <input value={name} placeholder="optional" onInput={({ currentTarget }) => setName(currentTarget.value)} />
      </label>
      {problem !== undefined && (
        <p class="callout error" role="alert">
          <Prose text={problem} />
        </p>
      )}
      <div class="templates">
        {templates.map(({ name: template, description }) => (
          <button onClick={() => void create(template)}>
            <b>{template}</b>
            <small>{description}</small>
          </button>
        ))}
      </div>
    </Card>
  );
}

export function OverviewPage({ disk }: { disk: Disk }) {
  const [round, setRound] = useState(0);
  const [fixing, setFixing] = useState<string>();
  const { answer: view, error } = useCall('overview', {}, disk.stamp, round);
  // Its tables are sorted and filtered outside Preact, so it is never updated, only replaced when it differs.
  const content = useMemo(() => JSON.stringify(view), [view]);
  const overview = useMemo(
    () => view && <Overview key={Symbol()} view={view} links={{ toPage: linkTo, offerFix: setFixing }} />,
    [content],
  );
  const drafts = (
    <StoredDrafts disk={disk} drafts={disk.drafts} opener={({ path }) => <a href={linkTo(path)}>Open the agent</a>} />
  );
  if (error !== undefined)
    return (
      <>
        <Notice level="error" text={error} />
        {drafts}
      </>
    );
  if (!view)
    return (
      <p class="note" role="status">
        Reading the repository…
      </p>
    );
  const isEmpty = view.agents.length + view.unloaded.length === 0;
  return (
    <>
      <h1>{view.repository}</h1>
      {drafts}
      {isEmpty && <Templates title="There is no agent yet. Start with one of these" view={view} />}
      {overview}
      {!isEmpty && <Templates title="Add an agent" view={view} />}
      <footer>{view.colophon}</footer>
      {fixing !== undefined && (
        <FixDialog
          id={fixing}
          stamp={disk.stamp}
          close={() => setFixing(undefined)}
          onFixed={() => {
            setFixing(undefined);
            setRound(round + 1);
          }}
        />
      )}
    </>
  );
}
