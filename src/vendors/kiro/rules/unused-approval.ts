import { groupBy, uniqueBy } from '../../../common/collections.js';
import { lineAndColumn, placeless, type Written } from '../../../common/origin.js';
import type { Agent } from '../../../model/agent.js';
import type { Capability } from '../../../model/capabilities.js';
import { type Clauses, originOf, possible } from '../../../model/clauses.js';
import { allOf, not, NOTHING } from '../../../patterns/language.js';
import { onceForAlike } from '../../../rules/alike.js';
import { allowsRefusedInRuns } from '../../../rules/delegate-allows.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit, Scope } from '../../../rules/rule.js';
import { unusedApproval } from '../../../rules/vendor-checked.js';
import { capitalized } from '../../../wording/quote.js';
import { labelOfSource } from '../../../wording/terms.js';
import { meansToOfferAllowedTools } from '../engines/v2/access.js';
import type { KiroRule } from './kiro-rule.js';

const messages = defineMessages({
  unoffered: ({ source }: { source: Written }) =>
    `${capitalized(labelOfSource(source))} approves a tool that \`tools\` does not offer, so it does nothing until someone adds the tool. Offer the tool, or remove this.`,
  noToolsKey:
    'With no `tools` key the agent has no tool at all: `allowedTools` only skips prompts. List its tools in `tools`, and keep in `allowedTools` only those that may run without asking.',
});

/** What the agent has no tool for. */
const lackedBy = ([gate]: Clauses) => (gate?.decision === 'absent' ? gate.language : NOTHING);

function approvalsOf(agent: Agent, capability: Capability, { store: { solver } }: Scope) {
  const clauses = agent.access(capability);
  const lacking = lackedBy(clauses);
  return clauses.flatMap((item) => {
    const origin = item.decision === 'allow' ? originOf(item) : undefined;
    if (!origin) return [];
    const isUsed =
      lacking === NOTHING || !solver.isEmpty(allOf([item.match, not(lacking)])) || solver.isEmpty(item.match);
    return [{ origin, capability, isUsed }];
  });
}

function unusedIn(agent: Agent, scope: Scope): Hit[] {
  const hasUnused = (capability: Capability) =>
    onceForAlike(
      unusedIn,
      scope.workspace,
      agent,
      capability,
      () =>
        lackedBy(agent.access(capability)) !== NOTHING &&
        approvalsOf(agent, capability, scope).some(({ isUsed }) => !isUsed),
    );
  if (!agent.mayAllow().some(hasUnused)) return [];
  const approvals = agent.mayAllow().flatMap((capability) => approvalsOf(agent, capability, scope));
  // One line may approve several capabilities, and is of use if any of them is offered.
  const lines = [...groupBy(approvals, ({ origin }) => lineAndColumn(origin)).values()];
  const unused = lines.filter((line) => !line.some(({ isUsed }) => isUsed)).map(([first]) => first);
  const hits = unused.map(({ origin: source, capability }): Hit => ({
    origin: source,
    key: capability === 'mcp' ? placeless(source) : capability,
    idle: placeless(source),
    message: messages.unoffered({ source }),
  }));
  return uniqueBy(hits, ({ key }) => key);
}

export const kiroUnusedApproval: KiroRule = {
  ...unusedApproval,
  check: {
    workspace: allowsRefusedInRuns,
    agentFile({ file, outcomes, upgraded }, scope) {
      const root = file.document?.root;
      const approved = root?.get('allowedTools');
      if (file.kind === 'jsonAgent' && root && approved?.children.length && meansToOfferAllowedTools(root)) {
        return [{ origin: approved, key: 'tools', idle: approved.spelling, message: messages.noToolsKey() }];
      }
      const agent = upgraded ? outcomes.v2?.agent : outcomes.v3?.agent;
      const hits = agent ? unusedIn(agent, scope) : [];
      if (!agent || upgraded || hits.length === 0) return hits;
      // Under V3 an allow also serves the agent's delegates.
      return scope.store.solver.isEmpty(possible(agent.access('subagent'))) ? hits : [];
    },
  },
};
