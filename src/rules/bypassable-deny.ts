import type { Capability } from '../model/capabilities.js';
import { decide, forbidden, originOf, rulesOf, unprompted } from '../model/clauses.js';
import { Examples } from '../model/examples.js';
import type { Access, Workspace } from '../model/model.js';
import { displayPath, insideWorkspace } from '../model/paths.js';
import { type Action, shownAction } from '../model/resource-kinds.js';
import { risk } from '../model/risks.js';
import { memoize, memoizeWeakly } from '../common/collections.js';
import { allOf, anyOf, type Language, NOTHING } from '../patterns/language.js';
import type { Hit, Lint, Scope } from './lint.js';
import { allows } from './grants.js';

const WAYS_AROUND = {
  fs_read: { tools: ['grep', 'code_search'], commands: ['cat', 'head', 'tail', 'grep .', 'base64'] },
  fs_write: { tools: ['code_edit'], commands: ['tee', 'cp example', 'mv example', 'sed -i 1d'] },
} as const;

const declaredDenies = (access: Access, capability: Capability): Language => {
  const declared = anyOf(
    access(capability)
      .filter((item) => item.decision === 'deny' && originOf(item))
      .map(({ language }) => language),
  );
  return declared === NOTHING ? NOTHING : allOf([forbidden(rulesOf(access(capability))), declared]);
};

function bypass(
  access: Access,
  capability: Capability,
  denied: string,
  example: Action,
  way: Capability | 'git',
): Hit[] {
  const source = originOf(decide(rulesOf(access(capability)), denied));
  if (!source) return [];
  return [
    {
      origin: source,
      key: capability,
      example,
      fact: { kind: 'deny-bypassed', source, resource: example.resource, way },
    },
  ];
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

function aroundPaths(access: Access, capability: keyof typeof WAYS_AROUND, { workspace }: Scope): Hit[] {
  const { tools, commands } = WAYS_AROUND[capability];
  const isOpen = (way: Capability) => unprompted(access(way)) !== NOTHING;
  const denied = isOpen('shell') || tools.some(isOpen) ? declaredDenies(access, capability) : NOTHING;
  const path = denied === NOTHING ? undefined : deniedPathIn(workspace)(capability)(denied);
  if (path === undefined) return [];

  const command = commands
    .map((start) => `${start} ${displayPath(path)}`)
    .find((line) => allows(access('shell'), line));
  if (command !== undefined) return bypass(access, capability, path, shownAction('shell', command), 'shell');
  const tool = tools.find((way) => allows(access(way), path));
  return tool ? bypass(access, capability, path, shownAction(tool, path), tool) : [];
}

function aroundGit(access: Access, { store }: Scope): Hit[] {
  const clauses = access('shell');
  const command = ['push', 'push --force', 'reset --hard', 'commit -m example'].find(
    (rest) => allows(clauses, `git -C . ${rest}`) && decide(clauses, `git ${rest}`).decision === 'deny',
  );
  if (command === undefined || risk(store, 'anyCommand').proof.some((line) => allows(clauses, line))) return [];
  return bypass(access, 'shell', `git ${command}`, shownAction('shell', `git -C . ${command}`), 'git');
}

export const bypassableDeny: Lint = {
  id: 'bypassable-deny',
  holder: ({ access, agent }, scope) =>
    agent
      ? [
          ...aroundPaths(access, 'fs_read', scope),
          ...aroundPaths(access, 'fs_write', scope),
          ...aroundGit(access, scope),
        ]
      : [],
};
