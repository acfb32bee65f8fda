import { unique } from '../../common/collections.js';
import { formatOf } from '../../load/layout.js';
import { agentsIn } from '../../model/model.js';
import { rolesOf } from '../../policy/ceilings.js';
import { POLICY_PATH, type Role } from '../../policy/team-policy.js';
import { withGuardMode, withoutBareGuard } from '../../tools/repair/policy-edits.js';
import type { FileEdits } from '../../tools/repair/vendor-edits.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { code, codes, printable } from '../../wording/quote.js';
import { type Checkout, openCheckout, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { paint, print } from './output.js';
import { policyToEdit } from './templates.js';
import { readToEdit, writeFiles } from './writer.js';

/** The guard's hook file must be read before it is edited, even if the policy leaves out the engine that runs it. */
async function openWithHookFiles(): Promise<Checkout> {
  const checkout = await openCheckout();
  const engines = checkout.analysis.engines.map(({ name }) => name);
  const needed = formatOf(MAIN_VENDOR.layout, MAIN_VENDOR.guardHookPath)?.[1].engine;
  return needed === undefined || engines.includes(needed) ? checkout : openCheckout([...engines, needed]);
}

/** Says which agents no ceiling holds. Only what the policy denies to all applies to them. */
function freeAgentLines({ repository, analysis }: Checkout, roles: Role[]): string[] {
  const own = repository.workspaces.flatMap(agentsIn).map(({ id }) => id);
  const { defaultAgentId, title } = MAIN_VENDOR;
  const free = unique([defaultAgentId, ...own])
    .map((id) => ({ id, roles: rolesOf(analysis.store, roles, id) }))
    .filter((agent) => !agent.roles.some(({ ceiling }) => ceiling));
  if (free.length === 0) return [];
  const idsOf = (hasRole: boolean) => free.filter((agent) => agent.roles.length > 0 === hasRole).map(({ id }) => id);
  const [withoutRole, withoutCeiling] = [idsOf(false), idsOf(true)];
  const lines = [''];
  if (withoutRole.length > 0) lines.push(`These agents have no role, and so stay free: ${codes(withoutRole, 20)}.`);
  if (withoutCeiling.length > 0)
    lines.push(`These agents have a role with no ceiling, and so stay free: ${codes(withoutCeiling, 20)}.`);
  if (free.some(({ id }) => id === defaultAgentId))
    lines.push(`${code(defaultAgentId)} is ${title}'s default agent, which runs when no other is chosen.`);
  lines.push(`To hold an agent, name it under \`agents\` of a role that has a ceiling, in ${POLICY_PATH}.`);
  return lines;
}

async function hookFiles({ repository }: Checkout, failsClosed: boolean | undefined): Promise<FileEdits> {
  const edits = await MAIN_VENDOR.edits();
  // The root of a repository whose agents all live further down needs no hook.
  const used = repository.workspaces.filter(({ files }, _, all) => files.length > 0 || all.length === 1);
  return new Map(used.flatMap((workspace) => [...edits.guardHooks(workspace, failsClosed)]));
}

async function writeAndList({ git }: Checkout, wanted: FileEdits): Promise<number> {
  const files = await writeFiles(git, wanted);
  for (const [name, text] of files)
    print(`${text === null ? paint('yellow', 'removed') : paint('green', 'wrote')}  ${printable(name)}`);
  return files.size;
}

export async function installCommand({ observe = false }: { observe?: boolean }): Promise<number> {
  const checkout = withValidPolicy(await openWithHookFiles());
  const policy = await policyToEdit(checkout.git);
  const count = await writeAndList(
    checkout,
    (await hookFiles(checkout, !observe)).set(POLICY_PATH, withGuardMode(policy, observe)),
  );
  const hasCeiling = policy.roles.some(({ ceiling }) => ceiling);
  const lines = [
    count === 0 ? 'The guard is installed already.' : 'Commit these files. The guard starts with the next session.',
    observe
      ? 'It only observes: `agent-fence log` shows what agents do, and `agent-fence tighten` proposes the least access that covers it. `agent-fence guard install` makes it refuse.'
      : `Everyone who runs ${MAIN_VENDOR.title} here now needs \`agent-fence\` on their PATH, since without it every tool call is refused.`,
    ...freeAgentLines(checkout, policy.roles),
    ...(hasCeiling || observe
      ? []
      : [
          'No role has a ceiling yet. `agent-fence test --generate --ceilings` writes them from what the agents can do today.',
        ]),
  ];
  print(`${count > 0 ? '\n' : ''}${lines.join('\n')}`);
  return EXIT.passed;
}

export async function uninstallCommand(): Promise<number> {
  const checkout = await openWithHookFiles();
  const files = await hookFiles(checkout, undefined);
  const policy = readToEdit(checkout.git, POLICY_PATH);
  if (policy !== undefined) files.set(POLICY_PATH, withoutBareGuard(policy));
  const count = await writeAndList(checkout, files);
  print(
    count === 0
      ? 'The guard is not installed.'
      : '\nThe log is kept. A review counts this as a widening, so it needs an approval.',
  );
  return EXIT.passed;
}
