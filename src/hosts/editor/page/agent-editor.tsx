import { useEffect, useState } from 'preact/hooks';
import type { Capability } from '../../../model/capabilities.js';
import type { EntryNote } from '../../../report/html/preview-view.js';
import { Prose } from '../../../report/html/prose.js';
import { hasEdits } from '../../../tools/editor/draft.js';
import type { ActionToTry, AnswerOf, DraftContent } from '../protocol.js';
import { AgentForm } from './agent-form.js';
import { useCall } from './calls.js';
import { Conflicts } from './conflicts.js';
import type { Drafting } from './draft.js';
import { FindingsWithNoField } from './field-findings.js';
import { FilesDialog } from './files-dialog.js';
import { Notice } from './notice.js';
import { Outcome } from './outcome.js';
import { SaveDialog } from './save-dialog.js';
import { useShortcuts } from './shortcuts.js';
import { testRows, Tests } from './tests.js';
import { TryBox } from './try-box.js';
import { VerdictBar } from './verdict-bar.js';

const HAS_CONFLICTS = 'An edit conflicts with a change on disk. Settle it at the top of the page.';

interface Props {
  agent: AnswerOf<'agent'>;
  /** Names the field or the finding to go to. */
  spot: string | null;
  stamp: string;
  /** Counts the attempts to save. */
  round: number;
  /** Whether `agent` is from before the last of them, or the server is gone. */
  isOutdated: boolean;
  drafting: Drafting;
  typed: DraftContent['typed'];
  setTyped: (typed: DraftContent['typed']) => void;
  save: (version: string) => Promise<boolean>;
}

/** The first preview brings the findings, which move the fields. One that has no field stands among the others. */
function useSpot(spot: string | null, hasPreview: boolean): void {
  useEffect(() => {
    if (spot === null || !hasPreview) return;
    const field = document.querySelector<HTMLElement>(`[data-spot="${CSS.escape(spot)}"]`);
    field?.focus();
    field?.scrollIntoView({ block: 'center' });
  }, [spot, hasPreview]);
}

/** The form of an agent that can be read, with what follows from its draft. */
export function AgentEditor({ agent, spot, stamp, round, isOutdated, drafting, typed, setTyped, save }: Props) {
  const { page: path, form, whyNoForm } = agent;
  const { whole: draft } = drafting;
  const [capability, setCapability] = useState((typed.capability ?? 'shell') as Capability);
  const action = { capability, resource: typed.resource ?? '' };
  const setAction = (next: ActionToTry) => {
    setCapability(next.capability);
    setTyped(next.resource === '' ? {} : { ...next });
  };
  const [listed, setListed] = useState<EntryNote>();
  const [isSaving, setSaving] = useState(false);
  const { answer, error, isCurrent } = useCall('preview', { path, draft, trial: action }, stamp, round);
  const preview = error === undefined ? answer : undefined;
  const hasConflicts = hasEdits(drafting.conflicts);
  const obstacle = error ?? (hasConflicts ? HAS_CONFLICTS : undefined);
  const isUnsaved = hasEdits(draft) && (!isCurrent || obstacle !== undefined || preview?.diffs.length !== 0);
  const rows = testRows(agent.tests, drafting.draft.tests);

  function offerSave() {
    if (hasConflicts) document.getElementById('conflicts')?.focus();
    else if (isUnsaved) setSaving(true);
  }

  async function write(version: string) {
    const isSaved = await save(version);
    setSaving(!isSaved);
    return isSaved;
  }

  useSpot(spot, answer !== undefined);
  useShortcuts({ save: offerSave, undo: drafting.undo, redo: drafting.redo });

  const tryBox = <TryBox {...{ action, setAction, isCurrent, drafting }} tests={rows} trial={preview?.trial} />;
  return (
    <>
      {whyNoForm !== undefined && (
        <p class="note">
          <Prose text={whyNoForm} />
        </p>
      )}
      {answer?.caveat !== undefined && <Notice text={answer.caveat} />}
      {hasConflicts && <Conflicts form={form} drafting={drafting} />}
      {/* An edit to an outdated form would conflict, or could not be stored. */}
      <div class="columns" inert={isOutdated}>
        <div>
          {form ? (
            <AgentForm form={form} drafting={drafting} notes={answer?.notes ?? []} showFiles={setListed} />
          ) : (
            tryBox
          )}
          <FindingsWithNoField findings={answer?.findings ?? []} />
          <Tests rows={rows} drafting={drafting} />
        </div>
        <div class="side" aria-busy={!isCurrent || isOutdated}>
          {form && tryBox}
          {preview && <Outcome preview={preview} />}
        </div>
      </div>
      <VerdictBar {...{ preview, obstacle, isUnsaved, drafting }} save={offerSave} />
      {listed && (
        <FilesDialog
          request={{ path, stamp, draft, list: listed.list, text: listed.text }}
          close={() => setListed(undefined)}
        />
      )}
      {isSaving && (
        <SaveDialog
          preview={isCurrent && obstacle === undefined ? preview : undefined}
          obstacle={obstacle}
          close={() => setSaving(false)}
          save={write}
        />
      )}
    </>
  );
}
