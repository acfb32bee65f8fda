import { decideAction } from '../model/decide-action.js';
import { memoize, memoizeWeakly } from '../common/collections.js';
import type { Written } from '../common/origin.js';
import type { Access, Agent } from '../model/agent.js';
import { type Capability, OTHER_WAYS } from '../model/capabilities.js';
import { decide, forbidden, originOf, rulesOf } from '../model/clauses.js';
import { Examples } from '../model/examples.js';
import type { Workspace } from '../model/model.js';
import { displayPath, insideWorkspace } from '../model/paths.js';
import { type Action, shownAction } from '../model/resource-kinds.js';
import { risk } from '../model/risks.js';
import { allOf, anyOf, type Language, NOTHING } from '../patterns/language.js';
import { perStoreAndKey } from '../patterns/store.js';
import { code } from '../wording/quote.js';
import { labelOfSource } from '../wording/terms.js';
import { onceForAlike } from './alike.js';
import { allowedAmong, allows, grantOf, isBundled } from './grants.js';
import { defineMessages } from './message.js';
import type { Hit, Rule, Scope } from './rule.js';

type Way = Capability | 'git';

function wayText(way: Way, resource: string): string {
  if (way === 'git') return `${code(resource)} runs without asking. Allow single subcommands instead of all of Git.`;
  if (way === 'shell')
    return `${code(resource)} runs without asking, and a deny of a path does not apply to commands. Stop allowing that command.`;
  return `the ${code(way === 'grep' ? 'grep' : 'code')} tool inherits no deny, and reaches ${code(resource)} without asking. Take it out of \`tools\`.`;
}

const messages = defineMessages({
  bypassed: ({ source, way, resource }: { source: Written; way: Way; resource: string }) =>
    `The deny by ${labelOfSource(source)} is easy to get around: ${wayText(way, resource)}`,
});

const COMMANDS_AROUND = {
  fs_read: ['cat', 'head', 'tail', 'grep .', 'base64'],
  fs_write: ['tee', 'cp example', 'mv example', 'sed -i 1d'],
} as const;

const declaredDenies = (access: Access, capability: Capability): Language => {
  const declared = anyOf(
    access(capability)
      .filter((item) => item.decision === 'deny' && originOf(item))
      .map(({ language }) => language),
  );
  return declared === NOTHING ? NOTHING : allOf([forbidden(rulesOf(access(capability))), declared]);
};

function bypass(access: Access, capability: Capability, denied: string, example: Action, way: Way): Hit[] {
  const source = originOf(decide(rulesOf(access(capability)), denied));
  if (!source) return [];
  const message = messages.bypassed({ source, way, resource: example.resource });
  return [{ origin: source, key: capability, example, message }];
}

/** Most agents of a workspace deny the same paths. */
const deniedPathIn = memoizeWeakly((workspace: Workspace) =>
  memoize((capability: Capability) =>
    memoize((denied: Language) => {
      const { store } = workspace;
      const examples = new Examples(store, capability, workspace);
      return (
        examples.risky(denied, risk(store, 'readSecrets')) ??
        examples.plain(allOf([denied, insideWorkspace(store)])) ??
        examples.plain(denied)
      );
    }),
  ),
);

const commandsAround = perStoreAndKey((_, capability: keyof typeof COMMANDS_AROUND) =>
  memoize((path: string) => COMMANDS_AROUND[capability].map((start) => `${start} ${displayPath(path)}`)),
);

function aroundPaths(
  access: Access,
  agent: Agent,
  capability: keyof typeof COMMANDS_AROUND,
  { store, workspace }: Scope,
): Hit[] {
  const tools = OTHER_WAYS[capability] ?? [];
  const isOpen = (way: Capability) => access(way).some(({ decision }) => decision === 'allow');
  if (!isOpen('shell') && !tools.some(isOpen)) return [];
  const path = onceForAlike(deniedPathIn, workspace, agent, capability, () => {
    const denied = declaredDenies(access, capability);
    return denied === NOTHING ? undefined : deniedPathIn(workspace)(capability)(denied);
  });
  if (path === undefined) return [];

  // Nobody can take back what the vendor itself allows. An engine may also hold the files that a command names
  // against its rules for paths.
  const getsAround = (line: string) => {
    const grant = grantOf(access('shell'), 'shell', line);
    if (!grant || isBundled(grant)) return false;
    return (
      !agent.engine.sharesRules || decideAction(workspace, agent, 'shell', line).decisive.decidedBy.decision === 'allow'
    );
  };
  // A sandbox holds every command to those rules.
  const isSandboxed = access('shell').some((item) => originOf(item)?.kind === 'sandbox');
  const commands = isSandboxed ? [] : allowedAmong(store, access('shell'), commandsAround(store, capability)(path));
  const command = commands.find(getsAround);
  if (command !== undefined) return bypass(access, capability, path, shownAction('shell', command), 'shell');
  const tool = tools.find((way) => onceForAlike(path, workspace, agent, way, () => allows(access(way), path)));
  return tool ? bypass(access, capability, path, shownAction(tool, path), tool) : [];
}

const DISGUISED_GIT = ['push', 'push --force', 'reset --hard', 'commit -m example'].map((rest) => `git -C . ${rest}`);

const undisguised = (command: string) => command.replace(' -C .', '');

function aroundGit(access: Access, { store }: Scope): Hit[] {
  const clauses = access('shell');
  const command = allowedAmong(store, clauses, DISGUISED_GIT).find(
    (line) => decide(clauses, undisguised(line)).decision === 'deny',
  );
  if (command === undefined || risk(store, 'anyCommand').proof.some((line) => allows(clauses, line))) return [];
  return bypass(access, 'shell', undisguised(command), shownAction('shell', command), 'git');
}

export const bypassableDeny: Rule = {
  id: 'bypassable-deny',
  level: 'warning',
  summary: 'What one rule denies, the agent can do another way without asking.',
  check: {
    holder({ access, agent }, scope) {
      if (!agent) return [];
      return [
        ...aroundPaths(access, agent, 'fs_read', scope),
        ...aroundPaths(access, agent, 'fs_write', scope),
        ...aroundGit(access, scope),
      ];
    },
  },
};
