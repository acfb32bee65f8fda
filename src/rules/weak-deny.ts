import type { Access } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import { decide, RANK, rulesOf } from '../model/clauses.js';
import { modelPath } from '../model/paths.js';
import { shownAction } from '../model/resource-kinds.js';
import { contains, type Language } from '../patterns/language.js';
import type { Node } from '../syntax/node.js';
import { code } from '../wording/quote.js';
import { rewriting } from './fixes.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

interface NearMiss {
  /** What the deny seems to cover, and does not. */
  resource: string;
  /** A pattern that would cover it. */
  rewritten: string;
}

const messages = defineMessages({
  nearMiss(miss: NearMiss & { pattern: string; isCommand: boolean; isAllowed: boolean }) {
    const limit = miss.isCommand
      ? 'refuses only that exact command, not one that contains it'
      : 'covers only the root of the workspace';
    return `${code(miss.pattern)} ${limit}, so ${code(miss.resource)} ${miss.isAllowed ? 'is allowed' : 'only asks'}. Write ${code(miss.rewritten)}.`;
  },
});

/** One pattern of a deny list, as it is written. */
export interface Deny {
  node: Node;
  capability: Capability;
  language: Language;
}

/** How a vendor's list spells commands. */
export interface CommandSyntax {
  withoutAnchors: (pattern: string) => string;
  withAnyArguments: (command: string) => string;
}

function nearMissOf({ node: { text }, capability, language }: Deny, syntax: CommandSyntax): NearMiss | undefined {
  if (capability === 'shell') {
    const command = syntax.withoutAnchors(text).trim();
    if (!/^\w[\w ./=:~-]*$/.test(command)) return undefined;
    return { resource: `${command} any-argument`, rewritten: syntax.withAnyArguments(command) };
  }
  if (capability !== 'fs_read' && capability !== 'fs_write') return undefined;
  if (!/^(\.env[\w.*]*|\*\.(env|pem|key))$/.test(text)) return undefined;
  const deeper = modelPath(`api/${text.replace(/^\*/, 'server').replaceAll('*', '')}`);
  return contains(language, deeper) ? undefined : { resource: deeper, rewritten: `**/${text}` };
}

export function checkDeny(deny: Deny, syntax: CommandSyntax, access: Access): Hit[] {
  const { node, capability } = deny;
  const miss = nearMissOf(deny, syntax);
  if (!miss) return [];
  const { decision } = decide(rulesOf(access(capability)), miss.resource);
  if (RANK[decision] === RANK.deny) return [];
  const example = shownAction(capability, miss.resource);
  const [isCommand, isAllowed] = [capability === 'shell', decision === 'allow'];
  return [
    {
      origin: node,
      key: node.text,
      level: isCommand && isAllowed ? 'warning' : 'notice',
      example,
      message: messages.nearMiss({ ...miss, pattern: node.text, resource: example.resource, isCommand, isAllowed }),
      fix: rewriting(node, miss.rewritten),
    },
  ];
}

/** The fix is in a vendor's own syntax, so each vendor hands its denies to `checkDeny`. */
export const weakDeny: Rule = {
  id: 'weak-deny',
  level: 'warning',
  summary: 'A deny covers less than it seems to.',
  check: {},
};
