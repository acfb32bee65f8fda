import { useMemo, useState } from 'preact/hooks';
import { Overview } from '../../../report/html/overview.js';
import { AddAgent } from './add-agent.js';
import { useCall } from './calls.js';
import type { Disk } from './disk.js';
import { FixButton, WithProvedFixes } from './fix-buttons.js';
import { FixDialog } from './fix-dialog.js';
import { Notice } from './notice.js';
import { StoredDrafts } from './stored-drafts.js';
import { useStoredText } from './storing.js';

const linkTo = (path: string, spot?: string) => `#${encodeURIComponent(path)}${spot ? `&at=${spot}` : ''}`;

export function OverviewPage({ disk }: { disk: Disk }) {
  const [round, setRound] = useState(0);
  const [fixing, setFixing] = useState<string>();
  const [{ name = '' }, setTyped] = useStoredText(disk);
  const adding = {
    name,
    setName: (text: string) => setTyped({ name: text }),
    onAdded(path: string) {
      setTyped({});
      location.assign(linkTo(path));
    },
  };
  const { answer: view, error } = useCall('overview', {}, disk.stamp, round);
  // Its tables are sorted and filtered outside Preact, so it is never updated, only replaced when it differs.
  const content = useMemo(() => JSON.stringify(view), [view]);
  const overview = useMemo(
    () => view && <Overview key={Symbol()} view={view} links={{ toPage: linkTo, FixButton }} />,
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
      {!isEmpty && (
        <p class="note shortcut">
          <a href="#add-agent">Add an agent</a>
        </p>
      )}
      {drafts}
      {isEmpty && <AddAgent title="There is no agent yet. Start with one of these" view={view} {...adding} />}
      <WithProvedFixes stamp={disk.stamp} round={round} open={setFixing}>
        {overview}
      </WithProvedFixes>
      {!isEmpty && <AddAgent title="Add an agent" view={view} {...adding} />}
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
