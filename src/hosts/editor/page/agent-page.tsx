import { useState } from 'preact/hooks';
import { Prose } from '../../../report/html/prose.js';
import { hasEdits, NO_DRAFT } from '../../../tools/editor/draft.js';
import type { StoredDraft } from '../protocol.js';
import { AgentEditor } from './agent-editor.js';
import { call, useCall } from './calls.js';
import type { Disk } from './disk.js';
import { useDraft } from './draft.js';
import { branchWords, draftWords } from './edit-words.js';
import { Notice } from './notice.js';
import { mayDiscard, StoredDrafts, whenAndWhere } from './stored-drafts.js';
import { draftToRestore, mayLeave, useStoring } from './storing.js';

const NOTHING_SAVED = { form: undefined, tests: [] };
const IS_WAITING =
  'Your draft is kept, and comes back when the file does. If the agent was renamed, open it from the overview, and you are offered the draft there.';

interface Props {
  path: string;
  spot: string | null;
  disk: Disk;
}

interface Restoring {
  restored: StoredDraft | undefined;
  restore: (stored: StoredDraft) => void;
}

/** Holds one draft, whether or not its agent can be read. */
function DraftOfAgent({ path, spot, disk, restored, restore }: Props & Restoring) {
  const { stamp, branch, drafts } = disk;
  const [round, setRound] = useState(0);
  const { answer: agent, error, isCurrent } = useCall('agent', { path }, stamp, round);
  const drafting = useDraft(restored?.draft ?? NO_DRAFT, agent ?? NOTHING_SAVED);
  const { whole: draft } = drafting;
  const [typed, setTyped] = useState(restored?.typed ?? {});
  const storing = useStoring({ path, branch, draft, typed }, restored, drafts);
  const [isRestored, setRestored] = useState(hasEdits(draft));

  async function save(version: string) {
    const { isSaved } = await call('save', { path, draft, version, stored: storing.ids() });
    if (isSaved) {
      drafting.clear();
      setRestored(false);
    }
    setRound((last) => last + 1);
    return isSaved;
  }

  function discard() {
    drafting.discard();
    setRestored(false);
  }

  const isEditable = error === undefined && (agent?.form ?? agent?.whyNoForm) !== undefined;
  const hasLostAgent = (stored: StoredDraft) =>
    stored.branch === branch && agent?.pages.includes(stored.path) === false;
  const others = drafts.filter((stored) => !storing.isOwn(stored.id) && (stored.path === path || hasLostAgent(stored)));
  const fromElsewhere = restored?.branch === branch ? '' : ` You are now on ${branchWords(branch)}.`;

  return (
    <>
      {(agent ?? error) !== undefined && <h1>{agent?.id ?? path}</h1>}
      {error !== undefined && <Notice level="error" text={error} />}
      {agent && error === undefined && (
        <p class="note">
          {agent.path !== '' && <code>{agent.path}</code>} {agent.description}
        </p>
      )}
      {agent?.cause !== undefined && error === undefined && (
        <p class="callout error">
          <b>{agent.vendor} does not load this file.</b> <Prose text={agent.cause} />
          {!agent.form && ' Mend it in a text editor, and this page follows.'}
        </p>
      )}
      {storing.problem !== undefined && hasEdits(draft) && (
        <Notice
          level="error"
          text={`Your draft could not be stored, so your last edits are only in this tab. ${storing.problem}`}
          items={draftWords(draft)}
        />
      )}
      {isCurrent && !isEditable && hasEdits(draft) && storing.problem === undefined && (
        <Notice text={IS_WAITING} items={draftWords(draft)}>
          <button onClick={() => mayDiscard() && discard()}>Discard…</button>
        </Notice>
      )}
      {isEditable && restored && isRestored && hasEdits(draft) && (
        <Notice
          text={`Your draft from ${whenAndWhere(restored)} was restored.${fromElsewhere} It had these edits:`}
          items={draftWords(restored.draft)}
        >
          <button onClick={discard}>Discard the draft</button>
        </Notice>
      )}
      <StoredDrafts
        disk={disk}
        drafts={others}
        opener={(stored) => <button onClick={() => mayLeave() && restore(stored)}>Open it here</button>}
      />
      {agent && isEditable && (
        <AgentEditor
          {...{ agent, spot, stamp, round, drafting, typed, setTyped, save }}
          isOutdated={!isCurrent || disk.isStale}
        />
      )}
    </>
  );
}

/** To open another draft leaves the present one stored, and offered in its turn. */
export function AgentPage(props: Props) {
  const { path, disk } = props;
  const [restored, restore] = useState(() => draftToRestore(disk.drafts, path, disk.branch));
  return <DraftOfAgent key={restored} {...props} restored={restored} restore={restore} />;
}
