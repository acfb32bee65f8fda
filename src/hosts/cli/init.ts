import { POLICY_PATH } from '../../policy/team-policy.js';
import { say } from '../../report/wording/say.js';
import type { StarterFile } from '../../tools/vendor.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { GitRepository } from '../git/git.js';
import { agrees, isInteractive, mayOverwrite } from './ask.js';
import { EXIT } from './exit.js';
import { installCommand } from './install.js';
import { paint, print } from './output.js';
import { readTemplate } from './templates.js';
import { notCheckedOut, readToEdit, writeFiles } from './writer.js';

const STARTERS: StarterFile[] = [
  { path: '.github/workflows/agent-fence.yml', template: 'workflow.yml' },
  { path: POLICY_PATH, template: 'policy.yml' },
  ...MAIN_VENDOR.starterFiles,
];

/** Why a file is not written. Undefined if it is. */
async function reasonToSkip(
  git: GitRepository,
  { path, template, effect }: StarterFile,
  force: boolean | undefined,
): Promise<string | undefined> {
  const existing = readToEdit(git, path);
  if (existing === readTemplate(template)) return `${paint('dim', 'same ')}  ${path}`;
  if (existing !== undefined && !(await mayOverwrite(path, force)))
    return `${paint('yellow', 'kept ')}  ${path} (--force replaces it)`;
  if (!effect || force || !isInteractive) return undefined;
  print(say(effect));
  return (await agrees(`Write ${path}?`, true)) ? undefined : `${paint('dim', 'left ')}  ${path}`;
}

export async function initCommand({ force }: { force?: boolean }): Promise<number> {
  const git = await GitRepository.open(process.cwd());
  const absent = await notCheckedOut(
    git,
    STARTERS.map(({ path }) => path),
  );
  const files = new Map<string, string>();
  const lines: string[] = [];
  for (const starter of STARTERS) {
    const { path, template, effect } = starter;
    const skipped = absent.includes(path)
      ? `${paint('yellow', 'kept ')}  ${path} (it is in the repository, outside this sparse checkout)`
      : await reasonToSkip(git, starter, force);
    if (skipped === undefined) files.set(path, readTemplate(template));
    lines.push(
      skipped ??
        `${paint('green', 'wrote')}  ${path}${effect && (force ?? !isInteractive) ? `\n       ${say(effect)}` : ''}`,
    );
  }
  await writeFiles(git, files);
  print(lines.join('\n'));
  if (
    isInteractive &&
    !force &&
    (await agrees('Also install the guard, so that it logs each tool call and refuses none?', false))
  )
    await installCommand({ observe: true });
  else print('\n`agent-fence guard install` also holds agents to their roles while they run.');
  print(
    `Commit these files. Then \`agent-fence new\` adds an agent, and \`agent-fence check\` looks at those that you have.`,
  );
  return EXIT.passed;
}
