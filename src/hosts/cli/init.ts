import { kiro } from '../../kiro/vendor.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { GitRepository } from '../git/git.js';
import { mayOverwrite } from './ask.js';
import { EXIT } from './exit.js';
import { readIfThere, readTemplate, write } from './files.js';
import { paint, print } from './output.js';

const FILES = {
  '.github/workflows/agent-fence.yml': 'workflow.yml',
  [POLICY_PATH]: 'policy.yml',
  ...kiro.starterFiles,
};

export async function initCommand({ force }: { force?: boolean }): Promise<number> {
  const { root } = await GitRepository.open(process.cwd());
  for (const [name, template] of Object.entries(FILES)) {
    const [existing, text] = [readIfThere(root, name), readTemplate(template)];
    if (existing === text) print(`${paint('dim', 'same ')}  ${name}`);
    else if (existing === undefined || (await mayOverwrite(name, force))) {
      write(root, name, text);
      print(`${paint('green', 'wrote')}  ${name}`);
    } else print(`${paint('yellow', 'kept ')}  ${name} (--force replaces it)`);
  }
  print(
    '\nCommit these files. Then `agent-fence new` adds an agent, and `agent-fence check` looks at those that you have.',
  );
  return EXIT.passed;
}
