import type { PreviewView } from '../../../report/html/preview-view.js';
import { Prose } from '../../../report/html/prose.js';

/** What a pull request with this edit would be told. */
export function Outcome({ preview: { changes, tests } }: { preview: PreviewView }) {
  return (
    <>
      <section class="card">
        <h2>Against the default branch</h2>
        {changes.length === 0 && <p class="note">Nothing is gained or lost.</p>}
        <ul class="rows">
          {changes.map(({ label, direction, sentence, examples }) => (
            <li>
              <span class={`tag ${direction}`}>{label}</span>
              <span>
                <Prose text={sentence} />
                {examples.map((example) => (
                  <small>
                    <Prose text={example} />
                  </small>
                ))}
              </span>
            </li>
          ))}
        </ul>
      </section>
      <section class="card">
        <h2>Ceiling and tests</h2>
        <ul class="rows">
          {tests.failures.map((failure) => (
            <li>
              <span class="tag error">fails</span>
              <span>
                <Prose text={failure} />
              </span>
            </li>
          ))}
          {tests.passed > 0 && (
            <li>
              <span class="tag pass">holds</span>
              {tests.passed === 1 ? '1 check' : `${tests.passed} checks`}
            </li>
          )}
        </ul>
        {tests.passed + tests.failures.length === 0 && (
          <p class="note">It has none. Try an action, and keep it as a test.</p>
        )}
      </section>
    </>
  );
}
