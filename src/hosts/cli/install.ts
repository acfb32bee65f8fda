import { POLICY_PATH } from '../../policy/team-policy.js';
import { withGuardMode, withoutBareGuard } from '../../tools/repair/policy-edits.js';
import type { FileEdits } from '../../tools/repair/vendor-edits.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { printable } from '../../wording/quote.js';
import { type Checkout, openCheckout, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { paint, print } from './output.js';
import { policyToEdit } from './templates.js';
import { readToEdit, writeFiles } from './writer.js';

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
  const checkout = withValidPolicy(await openCheckout());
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
  const checkout = await openCheckout();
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
