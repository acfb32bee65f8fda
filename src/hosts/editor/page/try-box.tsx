import type { Capability } from '../../../model/capabilities.js';
import type { TrialView } from '../../../report/html/preview-view.js';
import { Place, Prose } from '../../../report/html/prose.js';
import { isSameAction } from '../../../tools/editor/draft.js';
import { CAPABILITY_WORDS } from '../../../wording/capabilities.js';
import type { ActionToTry } from '../protocol.js';
import type { Drafting } from './draft.js';
import type { TestRow } from './tests.js';

interface Props {
  action: ActionToTry;
  setAction: (action: ActionToTry) => void;
  trial: TrialView | undefined;
  isCurrent: boolean;
  drafting: Drafting;
  tests: TestRow[];
}

export function TryBox({ action, setAction, trial, isCurrent, drafting, tests }: Props) {
  const expected = trial?.expected;
  const ofAction = tests.filter((test) => !test.isHeadless && isSameAction(test, action));
  const isKept = ofAction.some((test) => test.expected === expected);
  const [outdated] = ofAction;
  const offer = outdated ? `Change its test from ${outdated.expected} to ${expected ?? ''}` : 'Keep as a boundary test';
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
            onClick={() =>
              !isKept && isCurrent && drafting.setTest({ ...action, expected, id: outdated?.id ?? crypto.randomUUID() })
            }
          >
            {isKept ? 'Kept as a boundary test' : offer}
          </button>
        ))}
    </section>
  );
}
