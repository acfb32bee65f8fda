import { originOf, possible } from '../../../model/clauses.js';
import type { Agent } from '../../../model/model.js';
import { groupBy, uniqueBy } from '../../../common/collections.js';
import { placeless } from '../../../common/origin.js';
import { allOf, not, NOTHING } from '../../../patterns/language.js';
import type { Hit, Scope } from '../../../rules/lint.js';
import { meansToOfferAllowedTools } from '../engines/v2/access.js';
import type { KiroLint } from './kiro-lint.js';

function unusedIn(agent: Agent, { store: { solver } }: Scope): Hit[] {
  const approvals = agent.mayAllow().flatMap((capability) => {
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
  const hits = unused.map(({ origin: source, capability }): Hit => ({
    origin: source,
    key: capability === 'mcp' ? placeless(source) : capability,
    idle: placeless(source),
    fact: { kind: 'unoffered', source },
  }));
  return uniqueBy(hits, ({ key }) => key);
}

export const unusedApproval: KiroLint = {
  id: 'unused-approval',
  agentFile({ file, outcomes, upgraded }, scope) {
    const root = file.document?.root;
    const approved = root?.get('allowedTools');
    if (file.kind === 'jsonAgent' && root && approved?.children.length && meansToOfferAllowedTools(root)) {
      return [{ origin: approved, key: 'tools', idle: approved.spelling, fact: { kind: 'no-tools-key' } }];
    }
    const agent = upgraded ? outcomes.v2?.agent : outcomes.v3?.agent;
    // Under V3 an allow also serves the agent's delegates.
    const servesOthers = !upgraded && agent && !scope.store.solver.isEmpty(possible(agent.access('subagent')));
    return agent && !servesOthers ? unusedIn(agent, scope) : [];
  },
};
