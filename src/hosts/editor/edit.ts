import { spawn } from 'node:child_process';
import { UserError } from '../../common/errors.js';
import { reviewDemo } from '../../tools/demo.js';
import { pagedAgents } from '../../tools/editor/pages.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { openCheckout, refuseUnknownAgents } from '../cli/checkout.js';
import { EXIT } from '../cli/exit.js';
import { print } from '../cli/output.js';
import { serve } from './server.js';
import { workbench } from './workbench.js';

export interface EditOptions {
  port?: string;
  open: boolean;
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

export async function editCommand(id: string | undefined, { port = '0', open }: EditOptions): Promise<number> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new UserError('--port takes a number up to 65535.');
  const { git, repository, workspace } = await openCheckout();
  refuseUnknownAgents(repository, id === undefined ? [] : [id]);
  const agent = [workspace, ...repository.workspaces].flatMap(pagedAgents).find((item) => item.id === id);
  const page = agent ? `#${encodeURIComponent(agent.page)}` : '';
  const address = (await serve(Number(port), await workbench(git))) + page;
  print(address);
  console.error(
    'The editor runs at this address until you press Ctrl+C. Whoever has the address can edit your agents.',
  );
  // The first comparison in a process is the slowest, so it is not left to the first keystroke.
  await reviewDemo(MAIN_VENDOR);
  if (open)
    // Windows looks for a program in the current folder first, so that must not be the repository.
    spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { cwd: '/', stdio: 'ignore', detached: true })
      .on('error', () => console.error('No browser could be started. Open the address yourself.'))
      .unref();
  return EXIT.passed;
}
