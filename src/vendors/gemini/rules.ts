// Gemini CLI turns settings into rules with priorities. The highest that fits decides, however strict the others are.
import type { Source } from '../../common/origin.js';
import type { Decision } from '../../model/clauses.js';
import { type Rule, SHELL } from './rule.js';
import type { Entry, Setup } from './setup.js';

/** The tier of a user's own policies. The sums below are the engine's, so that ties fall the same way. */
const TIER = 4;

const withShellAlias = (tool: string) => (tool === 'ShellTool' ? SHELL : tool);

/** Only the shell's parentheses mean anything. Any other tool is then allowed whole. */
function allowRule({ text, origin }: Entry, priority: number): Rule {
  const [, name = text, prefix] = /^([\w-]+)\((.*)\)$/.exec(text) ?? [];
  const tool = withShellAlias(name);
  return { tool, prefix: tool === SHELL ? prefix : undefined, decision: 'allow', priority, source: origin };
}

export function rulesIn(setup: Setup): Rule[] {
  const { coreList, servers, trustsHeadless, isHeadless } = setup;
  const rule = (decision: Decision, rank: number, tool: string, source: Source, server?: string): Rule => ({
    tool,
    server,
    decision,
    priority: TIER + rank,
    source,
  });
  const [allowed, core] = [
    setup.allowed.map((entry) => allowRule(entry, TIER + 0.3)),
    setup.core.map((entry) => allowRule(entry, TIER + 0.25)),
  ];
  const denyBelow = (tool: string, priority: number, source: Source): Rule => ({
    tool,
    decision: 'deny',
    priority: priority - 0.01,
    source,
  });
  return [
    ...setup.policies,
    ...setup.excludedServers.map(({ text, origin }) => rule('deny', 0.9, '*', origin, text)),
    ...setup.excluded.map(({ text, origin }) => rule('deny', 0.4, text, origin)),
    ...setup.confirmed.map(({ text, origin }) => rule('forcedAsk', 0.35, withShellAlias(text), origin)),
    ...[...allowed, ...core].filter(({ prefix }) => prefix !== ''),
    // To allow one command is to deny all others.
    ...allowed
      .filter(({ prefix }) => prefix !== undefined)
      .slice(0, 1)
      .map(({ priority, source }) => denyBelow(SHELL, priority, source)),
    ...(coreList ? [denyBelow('*', TIER + 0.25, coreList)] : []),
    ...servers.flatMap(({ name, trust }) => (trust ? rule('allow', 0.2, '*', trust, name) : [])),
    ...setup.allowedServers.map(({ text, origin }) => rule('allow', 0.1, '*', origin, text)),
    ...(isHeadless && trustsHeadless ? servers.map(({ name }) => rule('allow', 0.1, '*', trustsHeadless, name)) : []),
  ].sort((a, b) => b.priority - a.priority);
}
