// The slow part of the guard, which a session pays once: reading the policy and the workspace.
import path from 'node:path';
import { homedir, userInfo } from 'node:os';
import { unique } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { Tally } from '../../common/limits.js';
import { noPath } from '../../load/scope.js';
import { launchesIn, serverNamesIn, type Workspace } from '../../model/model.js';
import { mayRunOwnGuard } from '../../model/own-guard.js';
import { parsePolicy } from '../../policy/read-policy.js';
import { policyOf } from '../../policy/resolve-policy.js';
import { POLICY_PATH, type TeamPolicy } from '../../policy/team-policy.js';
import { Analysis } from '../../review/analysis.js';
import { parseJson } from '../../syntax/json.js';
import { SourceFile } from '../../syntax/source-file.js';
import type { GuardRules } from '../../tools/guard/judge.js';
import type { Runtime } from '../../tools/guard/runtime.js';
import type { VendorWithTools } from '../../tools/vendor.js';
import { Tree } from '../../tree/tree.js';
import { notCheckedOut, readIfThere } from '../cli/writer.js';
import { textIfThere } from '../disk.js';
import { runGit } from '../git/git-process.js';
import { GitRepository } from '../git/git.js';
import { workingTree } from '../git/working-tree.js';
import { firstVariable } from './lookups.js';
import { realPlaceOf } from './places.js';
import { stateHome } from './state.js';

export interface SessionSetup extends GuardRules {
  /** Git's user, else the system's. */
  person: string;
  gitFolder: string | undefined;
  /** Set if the policy file has a mistake. */
  mistake: string | undefined;
}

const askGit = (folder: string, ...args: string[]) =>
  runGit(folder, args).then(
    (text) => text.trim() || undefined,
    () => undefined,
  );

/** The servers that the policy names count too, since a user may have declared one where the guard does not look. */
function serversNamedIn({ roles, guard }: TeamPolicy): string[] {
  const rules = [...roles.flatMap(({ ceiling = [] }) => ceiling), ...guard.deny].filter(
    ({ capability }) => capability === 'mcp',
  );
  const patterns = [
    ...rules.flatMap(({ match = [], exclude = [] }) => [...match, ...exclude]),
    ...guard.arguments.map(({ tool }) => tool),
  ];
  return patterns.flatMap((pattern) => /^([^*/]+)\//.exec(pattern)?.[1] ?? []);
}

export function serversOfUser(runtime: Runtime): string[] {
  const file = path.join(runtime.homeOf(process.env, homedir()), runtime.serversFile);
  const { root } = parseJson(new SourceFile(file, textIfThere(file) ?? ''), new Tally('runTokens'));
  return root?.get(runtime.serversKey)?.members.map(({ name }) => name) ?? [];
}

/** The workspace's files are read whatever the policy ignores, since that is about reviews. */
async function workspaceAt(vendor: VendorWithTools, folder: string, root: string): Promise<Workspace | undefined> {
  const analysis = new Analysis(policyOf([], ''), { vendors: [vendor] });
  const { workspaces } = await analysis.read(
    await Tree.open(await workingTree(await GitRepository.open(root))),
    noPath,
  );
  return workspaces.find((workspace) => path.resolve(root, workspace.root) === path.resolve(folder));
}

export async function setUpSession(vendor: VendorWithTools, folder: string): Promise<SessionSetup> {
  const runtime = await vendor.guard();
  const [top, gitFolder, name, address] = await Promise.all([
    askGit(folder, 'rev-parse', '--show-toplevel'),
    askGit(folder, 'rev-parse', '--absolute-git-dir'),
    askGit(folder, 'config', 'user.name'),
    askGit(folder, 'config', 'user.email'),
  ]);
  // Without the repository's root the policy cannot be found, and a guard with no policy would let everything through.
  if (top === undefined) throw new UserError('git does not find a repository here');
  const text = readIfThere(top, POLICY_PATH);
  if (text === undefined && (await notCheckedOut(await GitRepository.open(top), [POLICY_PATH])).length > 0)
    throw new UserError(`${POLICY_PATH} is outside this sparse checkout`);
  const policy = await parsePolicy(new SourceFile(POLICY_PATH, text ?? ''));
  const workspace = await workspaceAt(vendor, folder, top);
  const launches = workspace ? launchesIn(workspace) : [];
  const hookFiles = launches.filter(mayRunOwnGuard).map(({ origin }) => origin.position.path);
  const [mistake] = policy.mistakes;

  return {
    roles: policy.roles.map(({ name: role, agents, ceiling }) => ({ name: role, agents, ceiling })),
    guard: policy.guard,
    servers: unique([
      ...(workspace ? serverNamesIn(workspace) : []),
      ...serversOfUser(runtime),
      ...serversNamedIn(policy),
    ]),
    untouchable: [
      ...[POLICY_PATH, ...unique(hookFiles)].map((file) => path.join(top, file)),
      path.join(folder, vendor.guardHookPath),
      stateHome(),
      path.join(runtime.homeOf(process.env, homedir()), runtime.sessionsFolder),
      // Which branch is checked out decides what is denied.
      ...(gitFolder === undefined ? [] : [path.join(gitFolder, 'HEAD')]),
    ].map(realPlaceOf),
    person: name ?? address ?? firstVariable('USER', 'USERNAME') ?? userInfo().username,
    gitFolder,
    mistake: mistake && `${POLICY_PATH}:${mistake.origin.position.line}`,
  };
}
