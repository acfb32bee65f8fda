import { isCapability } from '../../model/capabilities.js';
import { at, itemsAt, textAt } from '../../common/records.js';
import type { AgentDraft } from '../../tools/editor/preview.js';
import type { ActionToTry } from './protocol.js';

// Takes from a request's body only what the protocol has.

const EXPECTATIONS = ['allow', 'ask', 'deny'] as const;

export const textIn = (body: unknown, key: string): string => textAt(body, key) ?? '';

export function trialIn(data: unknown): ActionToTry | undefined {
  const [capability, resource] = [textIn(data, 'capability'), textIn(data, 'resource')];
  return isCapability(capability) && capability !== 'iam' && resource !== '' ? { capability, resource } : undefined;
}

export function draftIn(body: unknown): AgentDraft {
  const items = (key: string) => itemsAt(body, 'draft', key);
  return {
    entries: items('entries').map((item) => ({
      id: textIn(item, 'id'),
      list: textIn(item, 'list'),
      text: textIn(item, 'text'),
    })),
    choices: items('choices').map((item) => ({
      group: textIn(item, 'group'),
      name: textIn(item, 'name'),
      isOn: at(item, 'isOn') === true,
    })),
    tests: items('tests').flatMap((item) => {
      const trial = trialIn(item);
      const expected = EXPECTATIONS.find((name) => name === at(item, 'expected'));
      return trial && expected ? { ...trial, expected } : [];
    }),
  };
}
