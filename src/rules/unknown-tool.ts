// The finding of `unknown-tool`, whose lists and names each vendor knows.
import type { Origin } from '../common/origin.js';
import { code, suggestion } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit } from './rule.js';

export interface Advice {
  advice?: string | undefined;
  meant?: string | undefined;
}

type UnknownTool = Advice & { name: string; list: string };

const messages = defineMessages({
  noSuchTool: ({ name, list, advice, meant }: UnknownTool, { vendor }) =>
    `${code(name)} is no tool of ${vendor}'s, so it does nothing in ${code(list)}.${suggestion(advice, meant)}`,
});

export const hitOfUnknownTool = (origin: Origin, tool: UnknownTool): Hit => ({
  origin,
  key: tool.name,
  idle: tool.name,
  message: messages.noSuchTool(tool),
});
