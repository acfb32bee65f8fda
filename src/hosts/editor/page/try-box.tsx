import type { Capability } from '../../../model/capabilities.js';
import type { KeptTest } from '../../../tools/editor/preview.js';
import type { TrialView } from '../../../report/html/preview-view.js';
import { Place, Prose } from '../../../report/html/prose.js';
import type { ActionToTry } from '../protocol.js';
import type { Drafting } from './draft.js';

const ACTIONS: Partial<Record<Capability, [verb: string, example: string]>> = {
  shell: ['run', 'git push'],
  fs_write: ['write', 'src/app.ts'],
  fs_read: ['read', '.env'],
  web_fetch: ['fetch', 'https://example.com/'],
  mcp: ['call', 'server/tool'],
  subagent: ['start', 'planner'],
  aws: ['call AWS', 's3:ls'],
  web_search: ['search the web', '*'],
  grep: ['grep', 'src'],
  glob: ['list', 'src'],
  skill: ['use the skill', 'release'],
  power: ['use the power', 'stripe'],
  sandbox_network: ['reach the host', 'example.com'],
};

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
  const expected = trial?.expected as KeptTest['expected'] | undefined;
  return (
    <section class="card">
      <h2>Try an action</h2>
      <div class="entry">
        <select
          aria-label="Kind of action"
          value={action.capability}
          onChange={({ currentTarget }) => setAction({ ...action, capability: currentTarget.value as Capability })}
        >
          {Object.entries(ACTIONS).map(([capability, [verb]]) => (
            <option value={capability}>{verb}</option>
          ))}
        </select>
        <input
          aria-label="Action to try"
          spellcheck={false}
          placeholder={ACTIONS[action.capability]?.[1]}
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
          <p class="note">A test needs one sure answer under every engine, and no secret.</p>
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
