// The slow part of the guard, which a session pays once: reading the policy and the workspace.
import path from 'node:path';
import { homedir, userInfo } from 'node:os';
import { unique } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { mentionsOwnGuard } from '../../model/own-guard.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import type { GuardRules } from '../../tools/guard/judge.js';
import type { GuardedVendor } from '../../tools/vendor.js';
import { GUARDED_VENDORS } from '../../vendors/index.js';
import { statOf, textIfThere } from '../disk.js';
import { runGit } from '../git/git-process.js';
import { scanWorkspace, serversOfUser } from './config-scan.js';
import { firstVariable } from './lookups.js';
import { realPlaceOf } from './places.js';
import { stateHome, type WorkspaceState } from './state.js';
import { type GuardPolicy, guardPolicyAt } from './stored-policy.js';
import type { Whereabouts } from './whereabouts.js';

export { rulesOfAgent } from '../../tools/guard/own-rules.js';
export { serversOfUser };

export interface SessionSetup extends GuardRules, GuardPolicy {
  /** Git's user, else the system's. */
  person: string;
  gitFolder: string | undefined;
}

const askGit = (folder: string, ...args: string[]) =>
  runGit(folder, args).then(
    (text) => text.trim() || undefined,
    () => undefined,
  );

/** The servers that the policy names count too, since a user may have declared one where the guard does not look. */
function serversNamedIn({ roles, guard }: GuardPolicy): string[] {
  const rules = [...roles.flatMap(({ ceiling = [] }) => ceiling), ...guard.deny].filter(
    ({ capability }) => capability === 'mcp',
  );
  const patterns = [
    ...rules.flatMap(({ match = [], exclude = [] }) => [...match, ...exclude]),
    ...guard.arguments.map(({ tool }) => tool),
  ];
  return patterns.flatMap((pattern) => /^([^*/]+)\//.exec(pattern)?.[1] ?? []);
}

async function isPolicyLeftOut(root: string): Promise<boolean> {
  if (statOf(path.join(root, POLICY_PATH))) return false;
  return (await askGit(root, 'ls-files', '-t', '--', POLICY_PATH))?.startsWith('S') === true;
}

export async function setUpSession(
  vendor: GuardedVendor,
  { root, workspace }: Whereabouts,
  state: WorkspaceState,
): Promise<SessionSetup> {
  const runtime = await vendor.guard();
  const [gitFolder, name, policy] = await Promise.all([
    askGit(root, 'rev-parse', '--absolute-git-dir'),
    askGit(root, 'config', 'user.name'),
    guardPolicyAt(root, state),
  ]);
  // Only git can tell that no policy is missing, and a guard with no policy would let everything through.
  if (gitFolder === undefined && !policy.guard.onlyObserves) throw new UserError('git does not find a repository here');
  if (await isPolicyLeftOut(root)) throw new UserError(`${POLICY_PATH} is outside this sparse checkout`);
  const { servers, hookFiles } = scanWorkspace(runtime, workspace);
  const { inProject, inHome } = runtime.protectedPaths;
  const ownFiles = [
    path.join(root, POLICY_PATH),
    path.join(workspace, vendor.guardHookPath),
    stateHome(),
    ...inProject.flatMap((name) => [path.join(root, name), path.join(workspace, name)]),
    ...inHome.map((name) => path.join(runtime.homeOf(process.env, homedir()), name)),
    // One vendor's agent must not free another's.
    ...GUARDED_VENDORS.map(({ guardHookPath }) => path.join(workspace, guardHookPath)).filter(
      (file) => statOf(file)?.isFile() && mentionsOwnGuard(textIfThere(file) ?? ''),
    ),
    // Which branch is checked out decides what is denied.
    ...(gitFolder === undefined ? [] : [path.join(gitFolder, 'HEAD')]),
  ];

  return {
    ...policy,
    servers: unique([...servers, ...serversOfUser(runtime), ...serversNamedIn(policy)]),
    untouchable: unique([...ownFiles.map(realPlaceOf), ...hookFiles]),
    person:
      name ?? (await askGit(root, 'config', 'user.email')) ?? firstVariable('USER', 'USERNAME') ?? userInfo().username,
    gitFolder,
  };
}
