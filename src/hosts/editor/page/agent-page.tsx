import { useEffect, useState } from 'preact/hooks';
import type { AgentView } from '../../../report/html/agent-view.js';
import { Prose } from '../../../report/html/prose.js';
import type { ActionToTry } from '../protocol.js';
import { call, useCall } from './calls.js';
import { Choices } from './choices.js';
import { useDraft } from './draft.js';
import { Outcome } from './outcome.js';
import { PatternSection } from './patterns.js';
import { SaveDialog } from './save-dialog.js';
import { TryBox } from './try-box.js';

const CHANGED_ON_DISK =
  'The file changed on disk meanwhile, so nothing was written. Your edit is kept, and now lies over the new version. Check it, and save again.';

interface Props {
  path: string;
  /** The line and column of a finding to go to. */
  spot: string | null;
  onUnsaved: (isUnsaved: boolean) => void;
}

function Editor({ agent, spot, reload, onUnsaved }: Omit<Props, 'path'> & { agent: AgentView; reload: () => void }) {
  const { page: path, id, vendor, description, cause, whyNoForm, form } = agent;
  const drafting = useDraft();
  const { draft, canUndo, undo, redo } = drafting;
  const [action, setAction] = useState<ActionToTry>({ capability: 'shell', resource: '' });
  const [saving, setSaving] = useState<{ problem?: string } | undefined>();
  const [round, setRound] = useState(0);
  const { answer: preview, error, isCurrent } = useCall('preview', { path, draft, trial: action }, round);
  const isUnsaved = canUndo && (!isCurrent || error !== undefined || preview?.diffs.length !== 0);
  useEffect(() => onUnsaved(isUnsaved));

  // The first preview brings the findings, which move the fields. One that has no field stands among the others.
  const hasPreview = preview !== undefined;
  useEffect(() => {
    if (spot === null || !hasPreview) return;
    const field =
      document.querySelector<HTMLElement>(`[data-spot="${CSS.escape(spot)}"]`) ??
      document.getElementById('other-findings');
    field?.focus();
    field?.scrollIntoView({ block: 'center' });
  }, [spot, hasPreview]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
      if (saving || (key !== 'z' && key !== 's')) return;
      event.preventDefault();
      if (key === 's') setSaving({});
      else if (event.shiftKey) redo();
      else undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  async function save(version: string) {
    const { isSaved } = await call('save', { path, draft, version });
    if (isSaved) drafting.clear();
    setSaving(isSaved ? undefined : { problem: CHANGED_ON_DISK });
    setRound(round + 1);
    reload();
  }

  const tryBox = (
    <TryBox action={action} setAction={setAction} isCurrent={isCurrent} drafting={drafting} trial={preview?.trial} />
  );

  return (
    <>
      <h1>{id}</h1>
      <p class="note">
        {agent.path !== '' && <code>{agent.path}</code>} {description}
      </p>
      {cause !== undefined && (
        <p class="callout error">
          <b>{vendor} does not load this file.</b> <Prose text={cause} />
        </p>
      )}
      {!form && (
        <p class="note">
          <Prose text={whyNoForm ?? 'Mend it in a text editor, then reload this page.'} />
        </p>
      )}
      {(form ?? whyNoForm) !== undefined && (
        <>
          <div class="columns">
            <div>
              {form ? (
                <section class="card">
                  <Choices group={form.tools} drafting={drafting} />
                </section>
              ) : (
                tryBox
              )}
              {form?.parts.map(({ title, groups, sections }) => (
                <section class="card" key={title}>
                  <h2>{title}</h2>
                  <p class="note">
                    A deny beats an allow. The workspace can be read, and anything else that no pattern names asks
                    first.
                  </p>
                  {groups.map((group) => (
                    <Choices key={group.id} group={group} drafting={drafting} />
                  ))}
                  <h3 class="unseen">Patterns</h3>
                  {sections.map((section) => (
                    <PatternSection
                      key={section.subject}
                      section={section}
                      drafting={drafting}
                      notes={preview?.notes ?? []}
                    />
                  ))}
                </section>
              ))}
            </div>
            <div class="side" aria-busy={!isCurrent}>
              {form && tryBox}
              {preview && <Outcome preview={preview} />}
            </div>
          </div>
          <div class="bar">
            <p role="status" class={(error ?? preview?.isBlocked) ? 'blocked' : 'passed'}>
              {error === undefined ? (
                preview && `${preview.isBlocked ? '✕' : '✓'} ${preview.headline}`
              ) : (
                <Prose text={error} />
              )}
            </p>
            <small>{isUnsaved ? 'Not saved' : 'Saved'}</small>
            <button aria-disabled={!canUndo} onClick={undo}>
              Undo
            </button>
            <button class="primary" aria-disabled={!isUnsaved} onClick={() => isUnsaved && setSaving({})}>
              Save…
            </button>
          </div>
        </>
      )}
      {saving && (
        <SaveDialog
          preview={isCurrent && error === undefined ? preview : undefined}
          problem={error ?? saving.problem}
          close={() => setSaving(undefined)}
          save={() =>
            void save(preview?.version ?? '').catch((failure: unknown) =>
              setSaving({ problem: (failure as Error).message }),
            )
          }
        />
      )}
    </>
  );
}

export function AgentPage({ path, spot, onUnsaved }: Props) {
  const [round, setRound] = useState(0);
  const { answer: agent, error } = useCall('agent', { path }, round);
  return (
    <>
      {error !== undefined && (
        <p class="callout error" role="alert">
          <Prose text={error} />
        </p>
      )}
      {agent && <Editor agent={agent} spot={spot} onUnsaved={onUnsaved} reload={() => setRound(round + 1)} />}
    </>
  );
}
