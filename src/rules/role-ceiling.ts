import { type Capability, familyOf, WHOLE } from '../model/capabilities.js';
import { originOf, plain, type PlainDecision } from '../model/clauses.js';
import { type Repository, rosterOf } from '../model/model.js';
import { shownAction } from '../model/resource-kinds.js';
import { contains } from '../patterns/language.js';
import { needingRole } from '../policy/globs.js';
import { type Breach, breachesOf, type Placed, rolesOf } from '../policy/ceilings.js';
import { READ_ONLY, readOnlyCommands } from '../policy/read-only-commands.js';
import { POLICY_PATH, type Role } from '../policy/team-policy.js';
import type { Fact } from '../common/facts.js';
import { code } from '../wording/quote.js';
import { conditionText, doing } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Hit, Rule, Scope } from './rule.js';

interface Excess {
  role: string;
  capability: Capability;
  resource: string;
  decision: PlainDecision;
  /** The delegate that does it. */
  through: { id: string; isDefault: boolean } | undefined;
  /** Whether the same change raises the ceiling far enough. */
  isRaised: boolean;
  /** Whether it is a read-only command that the vendor's tool runs with no rule. */
  isReadOnly: boolean;
}

function remedyFor({ through, isRaised, isReadOnly }: Excess): string {
  if (isRaised) return 'This change raises the ceiling too, which counts once that is approved.';
  if (isReadOnly)
    return `Read-only commands need no rule, so add ${code(READ_ONLY)} to the commands that the ceiling allows, or take the shell away.`;
  const narrowing = through
    ? 'A ceiling also covers what delegates can do. Limit which agents this one may start'
    : 'Take that access away';
  return `${narrowing}, or raise the role's \`ceiling\` in the policy file too.`;
}

const messages = defineMessages({
  noRole:
    "The agent has no role, and the policy file requires one. Add it to a role's `agents`, or run `agent-fence test --generate --ceilings`.",
  unproved: ({ role, reason }: { role: string; reason: Fact | undefined }, { say }) =>
    `The agent cannot be proved to stay within the ceiling of the role ${code(role)}${reason ? `: ${say(reason)}` : ''}.`,
  above(excess: Excess, { vendor }) {
    const { role, capability, resource, decision, through } = excess;
    const delegate = through && (through.isDefault ? `${vendor}'s default agent` : code(through.id));
    const via = delegate === undefined ? '' : ` through ${delegate}`;
    const example = resource === WHOLE ? '' : ` such as ${code(resource)}`;
    return `The agent can ${doing(capability)}${example} ${conditionText(decision)}${via}, which is above the ceiling of the role ${code(role)}. ${remedyFor(excess)}`;
  },
});

function hitOfBreach(
  { name: role }: Role,
  { agent, roster, workspace }: Placed,
  breach: Breach,
  isRaised: boolean,
): Hit {
  const { capability, rank, resource, decidedBy, through, reason } = breach;
  const key = `${role} ${familyOf(capability)} ${rank}`;
  if (resource === undefined || !decidedBy)
    return { origin: agent.origin, key, message: messages.unproved({ role, reason }) };

  const example = shownAction(capability, resource);
  const offer = agent.access(through ? 'subagent' : capability)[0]?.exceptions[0]?.origin;
  return {
    origin: (through ? undefined : originOf(decidedBy)) ?? offer ?? agent.origin,
    key,
    example,
    message: messages.above({
      role,
      capability,
      resource: example.resource,
      decision: plain(decidedBy.decision),
      through: through && { id: through.id, isDefault: through === roster.fallback },
      isRaised,
      isReadOnly:
        capability === 'shell' &&
        decidedBy.decision === 'allow' &&
        !originOf(decidedBy) &&
        contains(readOnlyCommands(workspace.store), resource),
    }),
  };
}

/** The agent on the base. If its id is new, it may be any of those that are gone. */
function earlierVersions({ agent, workspace }: Placed, base: Repository, head: Repository): Placed[] {
  const placedIn = ({ workspaces }: Repository) =>
    workspaces.flatMap((place) => {
      const roster = rosterOf(place, agent.engine);
      return roster ? [{ workspace: place, roster }] : [];
    });
  const find = (side: Repository, root: string, id: string): Placed[] =>
    placedIn(side).flatMap((place) => {
      const found = place.workspace.root === root ? place.roster.agents.get(id) : undefined;
      return found ? [{ ...place, agent: found }] : [];
    });
  const same = find(base, workspace.root, agent.id);
  if (same.length > 0) return same;
  return placedIn(base)
    .flatMap((place) => [...place.roster.agents.values()].map((old) => ({ ...place, agent: old })))
    .filter((old) => find(head, old.workspace.root, old.agent.id).length === 0);
}

/** Whether the change edits the policy file so that the role permits all that the agent can do. */
function isRaisedFor({ name }: Role, placed: Placed, { store, base, repository: { tree, ownPolicy } }: Scope): boolean {
  const isEdited = base !== undefined && base.tree.entry(POLICY_PATH)?.id !== tree.entry(POLICY_PATH)?.id;
  const edited = isEdited ? ownPolicy.roles.find((role) => role.name === name) : undefined;
  return edited !== undefined && breachesOf(edited, placed, store).length === 0;
}

function checkRole(role: Role, placed: Placed, scope: Scope): Hit[] {
  const { store, base, repository } = scope;
  const all = breachesOf(role, placed, store);
  const fresh =
    base && all.length > 0 ? breachesOf(role, placed, store, earlierVersions(placed, base, repository)) : [];
  const isRaised = all.length > 0 && isRaisedFor(role, placed, scope);
  const reported = new Set<string>();
  return [...fresh, ...all].map((breach) => {
    // Only the worst breach of a capability is reported. On the base, the lesser ones still count as already there.
    const latent = reported.has(familyOf(breach.capability));
    reported.add(familyOf(breach.capability));
    const isNewAccess = fresh.includes(breach) && breach.resource !== undefined;
    return { ...hitOfBreach(role, placed, breach, isRaised), latent, isNewAccess };
  });
}

export const roleCeiling: Rule = {
  id: 'role-ceiling',
  level: 'error',
  summary: "An agent can do more than its role's ceiling, or has no role where one is required.",
  beyondApproval: true,
  check: {
    agent(agent, roster, scope) {
      const { policy, workspace, store } = scope;
      const roles = rolesOf(store, policy.roles, agent.id);
      if (roles.length === 0 && contains(needingRole(store, policy), agent.id))
        return [{ origin: agent.origin, key: 'no role', message: messages.noRole() }];
      return roles.flatMap((role) => checkRole(role, { workspace, roster, agent }, scope));
    },
  },
};
