import { unique } from '../../common/collections.js';
import { formatOf } from '../../load/layout.js';
import { agentsIn } from '../../model/model.js';
import { ownGuardIn } from '../../model/own-guard.js';
import { isMainVendor } from '../../model/vendor-ids.js';
import { rolesOf } from '../../policy/ceilings.js';
import { vendorsToGuard } from '../../policy/guarded-vendors.js';
import { POLICY_PATH, type Role } from '../../policy/team-policy.js';
import { withGuardMode, withoutBareGuard } from '../../tools/repair/policy-edits.js';
import type { FileEdits } from '../../tools/repair/vendor-edits.js';
import type { GuardedVendor } from '../../tools/vendor.js';
import { GUARDED_VENDORS, MAIN_VENDOR } from '../../vendors/index.js';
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

const workspacesOf = ({ repository }: Checkout, { id }: GuardedVendor) =>
  repository.workspaces.filter(({ vendor }) => vendor.id === id);

/** Says which agents no ceiling holds. Only what the policy denies to all applies to them. */
async function freeAgentLines(checkout: Checkout, vendors: GuardedVendor[], roles: Role[]): Promise<string[]> {
  const ownRoles = (id: string) => rolesOf(checkout.analysis.store, roles, id);
  const notes: string[] = [];
  const free: { id: string; hasRole: boolean }[] = [];
  for (const vendor of vendors) {
    const { defaultAgentId, title } = vendor;
    const { lendsRoles } = await vendor.guard();
    const ids = workspacesOf(checkout, vendor)
      .flatMap(agentsIn)
      .map(({ id }) => id);
    for (const id of unique([defaultAgentId, ...ids])) {
      const held = ownRoles(ownRoles(id).length > 0 ? id : (lendsRoles ?? id));
      if (!held.some(({ ceiling }) => ceiling)) free.push({ id, hasRole: held.length > 0 });
    }
    if (free.some(({ id }) => id === defaultAgentId))
      notes.push(`${code(defaultAgentId)} is ${title}'s default agent, which runs when no other is chosen.`);
    if (lendsRoles) notes.push(`A subagent of ${title} that has no role is held like ${code(lendsRoles)}.`);
  }
  const listOf = (hasRole: boolean, what: string) => {
    const ids = free.filter((agent) => agent.hasRole === hasRole).map(({ id }) => id);
    return ids.length > 0 ? [`These agents have ${what}, and so stay free: ${codes(ids, 20)}.`] : [];
  };
  if (free.length > 0)
    notes.push(`To hold an agent, name it under \`agents\` of a role that has a ceiling, in ${POLICY_PATH}.`);
  const lines = [...listOf(false, 'no role'), ...listOf(true, 'a role with no ceiling'), ...notes];
  return lines.length > 0 ? ['', ...lines] : [];
}

/** Says where the hook is missing or turned off, although the vendor has files. */
async function unguardedLines(checkout: Checkout, guarded: GuardedVendor[], written: FileEdits): Promise<string[]> {
  const left = GUARDED_VENDORS.filter(
    (vendor) => !guarded.includes(vendor) && workspacesOf(checkout, vendor).some(({ files }) => files.length > 0),
  );
  const { workspaces } = await checkout.analysis.reread(checkout.repository, written);
  const switches = workspaces
    .flatMap(({ hooks }) => hooks)
    .flatMap(({ enabled, invocation, toggle }) => (!enabled && ownGuardIn(invocation) && toggle) || []);
  const unloaded = workspaces.flatMap(({ failures }) => [...failures.keys()]).filter((path) => written.has(path));
  return [
    ...left.map(
      ({ id, title }) =>
        `The agents of ${title} stay free. \`agent-fence guard install --vendor ${id}\` guards them too.`,
    ),
    ...switches.map(
      ({ position: { path, line } }) => `The guard does not run while ${code(`${path}:${line}`)} turns hooks off.`,
    ),
    ...unloaded.map((path) => `The guard does not run until ${code(path)} loads. See \`agent-fence check\`.`),
  ];
}

async function hookFiles(
  checkout: Checkout,
  vendors: GuardedVendor[],
  failsClosed: boolean | undefined,
): Promise<FileEdits> {
  const read = (name: string) => readToEdit(checkout.git, name);
  const files: FileEdits = new Map();
  for (const vendor of vendors) {
    const edits = await vendor.edits();
    const own = workspacesOf(checkout, vendor);
    const used = own.filter((workspace) => workspace.files.length > 0);
    // Where the main vendor's agents all live further down, the root needs no hook. Another's session starts anywhere.
    const atRoot = isMainVendor(vendor) && used.length > 0 ? [] : [own.find(({ root }) => root === '')];
    for (const workspace of unique([...atRoot, ...used]))
      for (const [name, text] of edits.guardHooks({ root: workspace?.root ?? '', workspace, read }, failsClosed))
        files.set(name, text);
  }
  return files;
}

const vendorsAmong = (ids: readonly string[]) => GUARDED_VENDORS.filter(({ id }) => ids.includes(id));

async function writeAndList({ git }: Checkout, wanted: FileEdits): Promise<number> {
  const files = await writeFiles(git, wanted);
  for (const [name, text] of files)
    print(`${text === null ? paint('yellow', 'removed') : paint('green', 'wrote')}  ${printable(name)}`);
  return files.size;
}

export interface InstallOptions {
  observe?: boolean;
  /** One to cover beside those that the policy names. */
  vendor?: string | undefined;
}

export async function installCommand({ observe = false, vendor = '' }: InstallOptions): Promise<number> {
  const checkout = withValidPolicy(await openWithHookFiles());
  const policy = await policyToEdit(checkout.git);
  const vendors = vendorsAmong([
    vendor,
    ...vendorsToGuard(checkout.analysis.store, policy, checkout.repository.workspaces),
  ]);
  const hooks = await hookFiles(checkout, vendors, !observe);
  const unguarded = await unguardedLines(checkout, vendors, hooks);
  const count = await writeAndList(checkout, new Map([...hooks, [POLICY_PATH, withGuardMode(policy, observe)]]));
  const hasCeiling = policy.roles.some(({ ceiling }) => ceiling);
  const lines = [
    count === 0 ? 'The guard is installed already.' : 'Commit these files. The guard starts with the next session.',
    observe
      ? 'It only observes: `agent-fence log` shows what agents do, and `agent-fence tighten` proposes the least access that covers it. `agent-fence guard install` makes it refuse.'
      : `Everyone who runs ${vendors.map(({ title }) => title).join(' or ')} here now needs \`agent-fence\` on their PATH, since without it every tool call is refused.`,
    ...(await freeAgentLines(checkout, vendors, policy.roles)),
    ...unguarded,
    ...(hasCeiling || observe
      ? []
      : [
          'No role has a ceiling yet. `agent-fence test --generate --ceilings` writes them from what the agents can do today.',
        ]),
  ];
  print(`${count > 0 ? '\n' : ''}${lines.join('\n')}`);
  return EXIT.passed;
}

export async function uninstallCommand({ vendor }: InstallOptions): Promise<number> {
  const checkout = await openWithHookFiles();
  const files = await hookFiles(checkout, vendor === undefined ? GUARDED_VENDORS : vendorsAmong([vendor]), undefined);
  const policy = readToEdit(checkout.git, POLICY_PATH);
  // Another vendor's hook may still need the mode.
  if (policy !== undefined && vendor === undefined) files.set(POLICY_PATH, withoutBareGuard(policy));
  const count = await writeAndList(checkout, files);
  print(
    count === 0
      ? 'The guard is not installed.'
      : '\nThe log is kept. A review counts this as a widening, so it needs an approval.',
  );
  return EXIT.passed;
}
