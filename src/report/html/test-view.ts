import { uniqueBy } from '../../common/collections.js';
import { redact } from '../../secrets/masking.js';
import type { KeptTest } from '../../tools/editor/draft.js';
import type { SavedTest } from '../../tools/editor/test-edits.js';
import { code, printable } from '../../wording/quote.js';

// An agent's saved tests as plain data. A secret never enters it.

export interface TestView extends KeptTest {
  id: string;
  /** Whether a part of it is masked. It can then be removed, but not changed. */
  isMasked: boolean;
  isHeadless: boolean;
  /** What sets it apart from a plain test of this agent, if anything does. */
  note: string;
}

export const testViews = (tests: SavedTest[], agentId: string): TestView[] =>
  uniqueBy(tests, ({ id }) => id).map(({ id, agent, headless, expected, capability, resource }) => {
    const shown = printable(redact(resource));
    const notes = [
      agent !== agentId && `It tests every agent that matches ${code(agent)}.`,
      headless && 'It tests a run with nobody to ask.',
    ];
    return {
      ...{ id, expected, capability, resource: shown },
      isMasked: shown !== resource,
      isHeadless: headless,
      note: notes.filter(Boolean).join(' '),
    };
  });
