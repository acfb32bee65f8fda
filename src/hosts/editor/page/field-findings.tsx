import type { EntryNote } from '../../../report/html/preview-view.js';
import { Prose } from '../../../report/html/prose.js';

/** The findings that a field mends. `rewrite` is for a field that holds a text. */
export const FieldFindings = ({
  findings,
  rewrite,
}: Pick<EntryNote, 'findings'> & { rewrite?: (text: string) => void }) => (
  <>
    {findings.map(({ level, message, rewritten }) => (
      <p class={`callout ${level}`}>
        <b>{level}:</b> <Prose text={message} />
        {rewrite && rewritten !== undefined && (
          <button onClick={() => rewrite(rewritten)}>
            Use <code>{rewritten}</code>
          </button>
        )}
      </p>
    ))}
  </>
);
