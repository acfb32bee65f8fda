import { isCapability } from '../../model/capabilities.js';
import { at, itemsAt, textAt } from '../../common/records.js';
import { EXPECTATIONS } from '../../policy/team-policy.js';
import type { AgentDraft, DraftedEntry, DraftedTest, KeptTest } from '../../tools/editor/draft.js';
import type { ActionToTry, DraftContent } from './protocol.js';

// Takes from a request's body, or from a stored draft, only what the protocol has.

export const textIn = (body: unknown, key: string): string => textAt(body, key) ?? '';

export const textsIn = (body: unknown, key: string): string[] =>
  itemsAt(body, key).filter((item) => typeof item === 'string');

const textOrNullIn = (body: unknown, key: string) => (at(body, key) === null ? null : textIn(body, key));

export function trialIn(data: unknown): ActionToTry | undefined {
  const [capability, resource] = [textIn(data, 'capability'), textIn(data, 'resource')];
  return isCapability(capability) && capability !== 'iam' && resource !== '' ? { capability, resource } : undefined;
}

function entryIn(item: unknown): DraftedEntry {
  const original = at(item, 'original');
  return {
    id: textIn(item, 'id'),
    list: textIn(item, 'list'),
    place: textIn(item, 'place'),
    text: textOrNullIn(item, 'text'),
    ...(original !== undefined && {
      original: { text: textIn(original, 'text'), siblings: textsIn(original, 'siblings') },
    }),
  };
}

function keptTestIn(item: unknown): KeptTest | undefined {
  const capability = textIn(item, 'capability');
  const expected = EXPECTATIONS.find((name) => name === at(item, 'expected'));
  return expected && isCapability(capability)
    ? { expected, capability, resource: textIn(item, 'resource') }
    : undefined;
}

function testIn(item: unknown): DraftedTest | undefined {
  const [test, original] = [keptTestIn(item), keptTestIn(at(item, 'original'))];
  return test && { ...test, id: textIn(item, 'id'), resource: textOrNullIn(item, 'resource'), original };
}

export function draftIn(body: unknown): AgentDraft {
  const items = (key: string) => itemsAt(body, 'draft', key);
  return {
    entries: items('entries').map(entryIn),
    choices: items('choices').map((item) => ({
      group: textIn(item, 'group'),
      name: textIn(item, 'name'),
      isOn: at(item, 'isOn') === true,
    })),
    tests: items('tests').flatMap((item) => testIn(item) ?? []),
  };
}

export function contentIn(data: unknown): DraftContent {
  const typed = at(data, 'typed');
  return {
    path: textIn(data, 'path'),
    branch: textIn(data, 'branch'),
    draft: draftIn(data),
    typed: Object.fromEntries(Object.keys(typed ?? {}).map((name) => [name, textIn(typed, name)])),
  };
}
