import { Card } from '../../../report/html/card.js';
import type { FindingView } from '../../../report/html/finding-view.js';
import type { EntryNote } from '../../../report/html/preview-view.js';
import { Place, Prose } from '../../../report/html/prose.js';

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

export const FindingsWithNoField = ({ findings }: { findings: FindingView[] }) =>
  findings.length > 0 && (
    <Card title="Findings with no field">
      <ul class="rows">
        {findings.map(({ level, message, place, spot }) => (
          <li data-spot={spot} tabindex={-1}>
            <span class={`tag ${level}`}>{level}</span>
            <span>
              <Prose text={message} />
              <small>
                Open <Place text={place} /> in a text editor.
              </small>
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
