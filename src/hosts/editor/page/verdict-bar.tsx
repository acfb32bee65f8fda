import { Prose } from '../../../report/html/prose.js';
import type { AnswerOf } from '../protocol.js';
import type { Drafting } from './draft.js';

interface Props {
  preview: AnswerOf<'preview'> | undefined;
  /** Stands in the place of the verdict. */
  obstacle: string | undefined;
  isUnsaved: boolean;
  drafting: Drafting;
  save: () => void;
}

function verdictOf({ isBlocked, headline, caution }: AnswerOf<'preview'>) {
  if (isBlocked) return { tone: 'blocked', text: `✕ ${headline}` };
  return caution === undefined
    ? { tone: 'passed', text: `✓ ${headline}` }
    : { tone: 'warned', text: `! ${headline}, ${caution}` };
}

export function VerdictBar({ preview, obstacle, isUnsaved, drafting, save }: Props) {
  const verdict = preview && verdictOf(preview);
  return (
    <div class="bar">
      <p role="status" class={obstacle === undefined ? verdict?.tone : 'blocked'}>
        {obstacle === undefined ? verdict?.text : <Prose text={obstacle} />}
      </p>
      <small>{isUnsaved ? 'Not saved' : 'Saved'}</small>
      <button aria-disabled={!drafting.canUndo} onClick={drafting.undo}>
        Undo
      </button>
      <button aria-disabled={!drafting.canRedo} onClick={drafting.redo}>
        Redo
      </button>
      <button class="primary" aria-disabled={!isUnsaved} onClick={save}>
        Save…
      </button>
    </div>
  );
}
