// Each edit of a draft as a sentence. The text is the user's own, so all of it is shown.
import type { AgentDraft, DraftedEntry, DraftedTest, KeptTest } from '../../../tools/editor/draft.js';
import { CAPABILITY_WORDS } from '../../../wording/capabilities.js';

export function quoted(text: string): string {
  const fence = '`'.repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence === '`' ? `\`${text || ' '}\`` : `${fence} ${text} ${fence}`;
}

export const actionWord = (capability: KeptTest['capability']): string =>
  CAPABILITY_WORDS[capability].trial?.label ?? capability;

export const branchWords = (branch: string): string => (branch === '' ? 'a commit with no branch' : quoted(branch));

export function entryWords({ place, text, original }: DraftedEntry): string {
  if (!original) return `Add ${quoted(text ?? '')} to “${place}”.`;
  const old = quoted(original.text);
  return text ? `Change ${old} to ${quoted(text)} in “${place}”.` : `Remove ${old} from “${place}”.`;
}

export const choiceWords = ({ name, isOn }: AgentDraft['choices'][number]): string =>
  `${isOn ? 'Tick' : 'Untick'} ${quoted(name)}.`;

const expectation = ({ expected, capability, resource }: Omit<DraftedTest, 'id'>) =>
  `${expected}: ${actionWord(capability)} ${quoted(resource ?? '')}`;

export function testWords(test: DraftedTest): string {
  if (!test.original) return `Add the test “${expectation(test)}”.`;
  const old = expectation(test.original);
  return test.resource ? `Change the test “${old}” to “${expectation(test)}”.` : `Remove the test “${old}”.`;
}

export const draftWords = ({ entries, choices, tests }: AgentDraft): string[] => [
  ...entries.filter(({ original, text }) => original ?? text).map(entryWords),
  ...choices.map(choiceWords),
  ...tests.filter(({ original, resource }) => original ?? resource).map(testWords),
];
