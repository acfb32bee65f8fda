// Files and settings that a vendor's tool takes in silence and does not act on. Each vendor gives its table of reasons.
import { fileOrigin } from '../common/origin.js';
import type { ConfigFile } from '../model/config-file.js';
import type { Node } from '../syntax/node.js';
import { code } from '../wording/quote.js';
import { keyPathOf } from './key-path.js';
import { defineMessages } from './message.js';
import type { Hit } from './rule.js';

export const messages = defineMessages({
  misplaced: ({ why }: { why: string }) => why,
  ignoredSetting: ({ key, why }: { key: string; why: string }) => `${code(key)} ${why}`,
});

/** Each reason is a sentence or two. */
export const hitsOfMisplaced =
  <How extends string>(reasons: Record<How, string>) =>
  (path: string, how: How): Hit => ({ origin: fileOrigin(path), message: messages.misplaced({ why: reasons[how] }) });

/** Each reason completes "`key` …". */
export const hitsOfIgnored =
  <How extends string>(reasons: Record<How, string>) =>
  (node: Node, how: How): Hit => ({
    origin: node,
    key: `${how} ${keyPathOf(node)}`,
    idle: node.spelling,
    message: messages.ignoredSetting({ key: node.field, why: reasons[how] }),
  });

export const hasLateFrontMatter = ({ document, source }: ConfigFile): boolean =>
  !document && /^\s+---\r?\n\w+:/.test(source.text.slice(0, 200));
