import type { Fact } from '../../common/facts.js';
import { isInUse } from '../../model/model.js';
import { isMainVendor } from '../../model/vendor-ids.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { say } from '../../report/wording/say.js';
import type { Revision } from '../../review/analysis.js';
import { withTests } from '../../tools/repair/policy-edits.js';
import { starterTests } from '../../tools/scaffold/starter-tests.js';
import type { StarterFile } from '../../tools/vendor.js';
import { GUARDED_VENDORS, MAIN_VENDOR, VENDORS } from '../../vendors/index.js';
import { agrees, isInteractive, mayOverwrite } from './ask.js';
import { openNextCommit } from './checkout.js';
import { EXIT } from './exit.js';
import { installCommand } from './install.js';
import { paint, print } from './output.js';
import {
  chooseAddress,
  isUnedited,
  noteOnAddress,
  refuseBadAddress,
  WORKFLOW_PATH,
  workflowWith,
} from './starter-workflow.js';
import { readTemplate } from './templates.js';
import { notCheckedOut, readToEdit, writeFiles } from './writer.js';

export interface InitOptions {
  action?: string;
  sandbox?: boolean;
  force?: boolean;
}

const mayAsk = (force: boolean | undefined) => isInteractive && !force;

type Starter = Omit<StarterFile, 'template'> & { text: string };

const starterOf = ({ template, ...file }: StarterFile): Starter => ({ ...file, text: readTemplate(template) });

function policyStarter({ workspaces }: Revision): Starter {
  const [template, tests] = [readTemplate('policy.yml'), starterTests(workspaces)];
  return { path: POLICY_PATH, text: tests.length > 0 ? withTests(template, tests) : template };
}

/** A repository with no agents yet counts as the main vendor's. A file of instructions can be another's only trace. */
function usesMainVendor({ workspaces, tree }: Revision): boolean {
  const used = workspaces.filter(isInUse);
  if (used.length > 0) return used.some(({ vendor }) => isMainVendor(vendor));
  return !VENDORS.flatMap(({ layout }) => layout.instructions).some(
    (path) => !MAIN_VENDOR.layout.instructions.includes(path) && tree.entry(path),
  );
}

/** Why a file that changes things for everyone is not written. Only the sandbox's does. */
async function reasonToLeave(path: string, effect: Fact, { sandbox, force }: InitOptions): Promise<string | undefined> {
  if (sandbox === undefined && mayAsk(force)) {
    print(say(effect));
    if (await agrees(`Write ${path}?`, true)) return undefined;
  }
  return sandbox ? undefined : `${paint('dim', 'left ')}  ${path} (--sandbox writes it, to turn the sandbox on)`;
}

/** Why a file is not written. Undefined if it is. */
async function reasonToSkip(
  existing: string | undefined,
  { path, text, effect }: Starter,
  options: InitOptions,
): Promise<string | undefined> {
  if (existing?.replaceAll('\r\n', '\n') === text) return `${paint('dim', 'same ')}  ${path}`;
  if (effect && existing !== undefined && !options.sandbox)
    return `${paint('yellow', 'kept ')}  ${path} (--sandbox --force replaces it)`;
  const left = effect && (await reasonToLeave(path, effect, options));
  if (left !== undefined || existing === undefined) return left;
  if (path === WORKFLOW_PATH && isUnedited(existing)) return undefined;
  return (await mayOverwrite(path, options.force))
    ? undefined
    : `${paint('yellow', 'kept ')}  ${path} (--force replaces it)`;
}

async function offerGuard(force: boolean | undefined): Promise<void> {
  const question = 'Also install the guard, so that it logs each tool call and refuses none?';
  if (mayAsk(force) && (await agrees(question, false))) await installCommand({ observe: true });
  else print('\n`agent-fence guard install` also holds agents to their roles while they run.');
}

export async function initCommand(options: InitOptions): Promise<number> {
  const { action, sandbox, force } = options;
  if (action !== undefined) refuseBadAddress(action);
  const { git, repository } = await openNextCommit();
  const hasMainVendor = usesMainVendor(repository);
  const oldWorkflow = readToEdit(git, WORKFLOW_PATH);
  const starters: Starter[] = [
    { path: WORKFLOW_PATH, text: workflowWith(action ?? (await chooseAddress(oldWorkflow, mayAsk(force)))) },
    policyStarter(repository),
    ...(hasMainVendor || sandbox ? MAIN_VENDOR.starterFiles.map(starterOf) : []),
  ];
  const absent = await notCheckedOut(
    git,
    starters.map(({ path }) => path),
  );
  const files = new Map<string, string>();
  const lines: string[] = [];
  for (const starter of starters) {
    const { path, text, effect } = starter;
    const skipped = absent.includes(path)
      ? `${paint('yellow', 'kept ')}  ${path} (it is in the repository, outside this sparse checkout)`
      : await reasonToSkip(readToEdit(git, path), starter, options);
    if (skipped === undefined) files.set(path, text);
    lines.push(skipped ?? `${paint('green', 'wrote')}  ${path}`);
    if (effect && sandbox && skipped === undefined) lines.push(`       ${say(effect)}`);
  }
  await writeFiles(git, files);
  print(lines.join('\n'));
  const note = noteOnAddress(files.get(WORKFLOW_PATH) ?? oldWorkflow ?? '');
  if (note !== undefined) print(`\n${note}`);
  const canGuard =
    hasMainVendor ||
    repository.workspaces.some(
      (workspace) => isInUse(workspace) && GUARDED_VENDORS.some(({ id }) => id === workspace.vendor.id),
    );
  if (canGuard) await offerGuard(force);
  const next = hasMainVendor
    ? '`agent-fence new` adds an agent, and `agent-fence check` looks at those that you have'
    : '`agent-fence check` looks for mistakes, and `agent-fence test --generate --ceilings` holds your agents to what they may do today';
  print(`Commit these files. Then ${next}.`);
  return EXIT.passed;
}
