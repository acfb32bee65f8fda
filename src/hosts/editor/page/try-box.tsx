import type { Capability } from '../../../model/capabilities.js';
import type { TrialView } from '../../../report/html/preview-view.js';
import { Place, Prose } from '../../../report/html/prose.js';
import { CAPABILITY_WORDS } from '../../../wording/capabilities.js';
import type { ActionToTry } from '../protocol.js';
import type { Drafting } from './draft.js';

interface Props {
  action: ActionToTry;
  setAction: (action: ActionToTry) => void;
  trial: TrialView | undefined;
  isCurrent: boolean;
  drafting: Drafting;
}

export function TryBox({ action, setAction, trial, isCurrent, drafting }: Props) {
  const isKept = drafting.draft.tests.some(
    ({ capability, resource }) => capability === action.capability && resource === action.resource,
  );
  const expected = trial?.expected;
  return (
    <section class="card">
      <h2>Try an action</h2>
      <div class="entry">
        <select
          aria-label="Kind of action"
          value={action.capability}
          onChange={({ currentTarget }) => setAction({ ...action, capability: currentTarget.value as Capability })}
        >
          {Object.entries(CAPABILITY_WORDS).map(
            ([capability, words]) => words.trial && <option value={capability}>{words.trial.label}</option>,
          )}
        </select>
        <input
          aria-label="Action to try"
          spellcheck={false}
          placeholder={CAPABILITY_WORDS[action.capability].trial?.example}
          value={action.resource}
          onInput={({ currentTarget }) => setAction({ ...action, resource: currentTarget.value })}
        />
      </div>
      <div aria-live="polite">
        <ul class="rows">
          {trial?.answers.map(({ engine, decision, reasons }) => (
            <li>
              <span class={`tag ${decision}`}>
                {engine}: {decision}
              </span>
              <span>
                {reasons.map(({ text, place }) => (
                  <div>
                    <Prose text={text} /> <Place text={place} />
                  </div>
                ))}
              </span>
            </li>
          ))}
        </ul>
      </div>
      {trial &&
        (expected === undefined ? (
          <p class="note">A test needs one sure answer, and no secret.</p>
        ) : (
          <button
            aria-disabled={isKept || !isCurrent}
            onClick={() => !isKept && isCurrent && drafting.addTest({ ...action, expected })}
          >
            {isKept ? 'Kept, to be saved with the edit' : 'Keep as a boundary test'}
          </button>
        ))}
    </section>
  );
}
