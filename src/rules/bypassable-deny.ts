import type { Capability } from '../core/access/capabilities.js';
import { decide, forbidden, originOf, rulesOf, unprompted } from '../core/access/clauses.js';
import { Examples } from '../core/access/examples.js';
import type { Access } from '../core/access/model.js';
import { displayPath, IN_WORKSPACE } from '../core/access/paths.js';
import { risk } from '../core/access/risks.js';
import { code } from '../core/common/text.js';
import { allOf, anyOf, type Language, NOTHING } from '../core/patterns/language.js';
import type { Action, Hit, Lint, Scope } from './lint.js';
import { actionOf, allows } from './support/grants.js';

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

function hitOf(access: Access, capability: Capability, resource: string, example: Action, how: string): Hit[] {
  const origin = originOf(decide(rulesOf(access(capability)), resource));
  return origin
    ? [{ origin, key: capability, example, message: `The deny by ${origin.label} is easy to get around: ${how}` }]
    : [];
}

function aroundPaths(access: Access, capability: keyof typeof WAYS_AROUND, { solver, workspace }: Scope): Hit[] {
  const { tools, commands } = WAYS_AROUND[capability];
  const isOpen = (way: Capability) => unprompted(access(way)) !== NOTHING;
  const denied = isOpen('shell') || tools.some(isOpen) ? declaredDenies(access, capability) : NOTHING;
  if (denied === NOTHING) return [];
  const examples = new Examples(solver, capability, workspace);
  const path =
    examples.risky(denied, risk('readSecrets')) ??
    examples.plain(allOf([denied, IN_WORKSPACE])) ??
    examples.plain(denied);
  if (path === undefined) return [];

  const command = commands
    .map((start) => `${start} ${displayPath(path)}`)
    .find((line) => allows(access('shell'), line));
  if (command !== undefined) {
    return hitOf(
      access,
      capability,
      path,
      actionOf('shell', command),
      `${code(command)} runs without asking, and path rules do not bind the shell. Allow fewer commands.`,
    );
  }
  const tool = tools.find((way) => allows(access(way), path));
  if (!tool) return [];
  const how = `the ${code(tool.replace(/_.*/, ''))} tool inherits no deny, and reaches ${code(displayPath(path))} without asking. Take it out of \`tools\`.`;
  return hitOf(access, capability, path, actionOf(tool, path), how);
}

function aroundGit(access: Access): Hit[] {
  const clauses = access('shell');
  const command = ['push', 'push --force', 'reset --hard', 'commit -m example'].find(
    (rest) => allows(clauses, `git -C . ${rest}`) && decide(clauses, `git ${rest}`).decision === 'deny',
  );
  if (command === undefined || risk('anyCommand').proof.some((line) => allows(clauses, line))) return [];
  const line = `git -C . ${command}`;
  return hitOf(
    access,
    'shell',
    `git ${command}`,
    actionOf('shell', line),
    `${code(line)} runs without asking. Allow single subcommands instead of all of Git.`,
  );
}

export const bypassableDeny: Lint = {
  id: 'bypassable-deny',
  level: 'warning',
  summary: 'What one rule denies, the agent can do another way without asking.',
  holder: ({ access, agent }, scope) =>
    agent
      ? [...aroundPaths(access, 'fs_read', scope), ...aroundPaths(access, 'fs_write', scope), ...aroundGit(access)]
      : [],
};
