import path from 'node:path';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import { UserError } from '../../common/errors.js';
import type { Capability } from '../../model/capabilities.js';
import { possible } from '../../model/clauses.js';
import { NOTHING } from '../../patterns/language.js';
import { testedAgents } from '../../policy/boundary-tests.js';
import { namesMainVendor } from '../../policy/globs.js';
import { liveJson, liveText } from '../../report/live-results.js';
import { toJson } from '../../report/safe-json.js';
import { compareAnswers } from '../../tools/live/compare-answers.js';
import type { LiveAnswers, LiveEngine, Trial } from '../../tools/live/live.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { code } from '../../wording/quote.js';
import { openCheckout, refuseOtherVendors, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { print } from './output.js';
import { withPeer } from './peer.js';

export interface LiveOptions {
  probes?: boolean;
  format: 'text' | 'json';
}

/** In a scratch folder and with an empty home, so that nothing of the repository starts and no personal rule counts. */
async function askIn(live: LiveEngine, { files, questions }: Trial): Promise<LiveAnswers> {
  const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'agent-fence-')));
  const [folder, home] = [path.join(scratch, 'workspace'), path.join(scratch, 'home')];
  try {
    mkdirSync(home);
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), text);
    }
    return await withPeer(live.command, folder, { ...process.env, [live.homeVariable]: home }, (peer) =>
      live.ask(peer, folder, questions),
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The boundary tests of this workspace, as far as the engine has their capabilities. */
async function trialOfTests(live: LiveEngine, only: string | undefined): Promise<Trial> {
  const { analysis, workspace } = withValidPolicy(await openCheckout([live.engine]));
  const hasCapability = (capability: Capability) =>
    workspace.rosters.some(({ fallback }) => possible(fallback.access(capability)) !== NOTHING);
  const ownTests = analysis.policy.tests.filter(({ agent }) => namesMainVendor(agent));
  const questions = ownTests.flatMap((test) => {
    const agents = testedAgents(test, workspace);
    if (agents.length === 0 && (only ?? test.agent) === test.agent)
      throw new UserError(
        `The test of ${code(test.agent)} names no agent that the ${live.engine} engine loads here. See \`agent-fence check\`.`,
      );
    return agents
      .filter(({ id }) => (only ?? id) === id)
      .flatMap(({ id }) =>
        test.actions
          .filter(({ capability }) => hasCapability(capability))
          .map(({ capability, resource }) => ({ agent: id, capability, resource })),
      );
  });
  if (questions.length === 0)
    throw new UserError(
      `There is no boundary test to ask ${MAIN_VENDOR.title} about. \`agent-fence test --generate\` writes some, and --probes needs none.`,
    );
  return {
    questions: uniqueBy(questions, canonical),
    files: live.copyOf(
      workspace,
      questions.map(({ agent }) => agent),
    ),
  };
}

export async function liveCommand(only: string | undefined, { probes, format }: LiveOptions): Promise<number> {
  refuseOtherVendors(only === undefined ? [] : [only], probes ? '--probes' : '--live');
  const live = await MAIN_VENDOR.live();
  const trial = probes ? live.probes : await trialOfTests(live, only);
  const answers = await askIn(live, trial);
  const results = await compareAnswers(MAIN_VENDOR, live, trial, answers);
  const setting = { release: answers.release, system: `${process.platform} ${process.arch}` };
  print(format === 'json' ? toJson(liveJson(results, setting)) : liveText(results, setting, MAIN_VENDOR.title));
  return results.every(({ ours, theirs }) => ours === theirs) ? EXIT.passed : EXIT.blocked;
}
