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

export function VerdictBar({ preview, obstacle, isUnsaved, drafting, save }: Props) {
  return (
    <div class="bar">
      <p role="status" class={(obstacle ?? preview?.isBlocked) ? 'blocked' : 'passed'}>
        {obstacle === undefined ? (
          preview && `${preview.isBlocked ? '✕' : '✓'} ${preview.headline}`
        ) : (
          <Prose text={obstacle} />
        )}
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
