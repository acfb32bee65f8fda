import { ALL_CAPABILITIES, type Capability } from '../../core/access/capabilities.js';
import { originOf, possible } from '../../core/access/clauses.js';
import type { Agent } from '../../core/access/model.js';
import { groupBy, uniqueBy } from '../../core/common/collections.js';
import { capitalized } from '../../core/common/text.js';
import { allOf, not, NOTHING } from '../../core/patterns/language.js';
import type { Hit, Lint, Scope } from '../../rules/lint.js';
import { meansToOfferAllowedTools } from '../engines/v2/access.js';

function unusedIn(agent: Agent, { solver }: Scope): Hit[] {
  const approvals = ALL_CAPABILITIES.flatMap((capability: Capability) => {
    const clauses = agent.access(capability);
    const [gate] = clauses;
    const lacking = gate?.decision === 'absent' ? gate.language : NOTHING;
    return clauses.flatMap((item) => {
      const origin = item.decision === 'allow' ? originOf(item) : undefined;
      return origin
        ? [
            {
              origin,
              capability,
              isUsed: () =>
                lacking === NOTHING || !solver.isEmpty(allOf([item.match, not(lacking)])) || solver.isEmpty(item.match),
            },
          ]
        : [];
    });
  });
  if (approvals.every(({ isUsed }) => isUsed())) return [];
  // One line may approve several capabilities, and is of use if any of them is offered.
  const lines = [...groupBy(approvals, ({ origin: { position } }) => position.line * 1e6 + position.column).values()];
  const unused = lines.filter((line) => !line.some(({ isUsed }) => isUsed())).map(([first]) => first);
  return uniqueBy(unused, ({ origin, capability }) => (capability === 'mcp' ? origin.label : capability)).map(
    ({ origin, capability }) => ({
      origin,
      key: capability === 'mcp' ? origin.label : capability,
      idle: origin.label,
      message: `${capitalized(origin.label)} approves a tool that \`tools\` does not offer, so it does nothing until someone adds the tool. Offer the tool, or remove this.`,
    }),
  );
}

export const unusedApproval: Lint = {
  id: 'unused-approval',
  level: 'warning',
  summary: 'A tool is approved but not offered.',
  agentFile({ file, outcomes, upgraded }, scope) {
    const root = file.document?.root;
    const approved = root?.get('allowedTools');
    if (file.kind === 'jsonAgent' && root && approved?.children.length && meansToOfferAllowedTools(root)) {
      const message =
        'With no `tools` key the agent has no tool at all: `allowedTools` only skips prompts. List its tools in `tools`, and keep in `allowedTools` only those that may run without asking.';
      return [{ origin: approved, key: 'tools', idle: approved.spelling, message }];
    }
    const agent = upgraded ? outcomes.v2?.agent : outcomes.v3?.agent;
    // Under V3 an allow also serves the agent's delegates.
    const servesOthers = !upgraded && agent && !scope.solver.isEmpty(possible(agent.access('subagent')));
    return agent && !servesOthers ? unusedIn(agent, scope) : [];
  },
};
