import { uniqueBy } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { agentsIn, type Workspace } from '../../model/model.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { brokenTestsText, ceilingsText, tighteningsText } from '../../report/tightening.js';
import { narrowedPolicy } from '../../tools/repair/narrow-policy.js';
import { tighten, type TighteningProposal } from '../../tools/repair/tighten.js';
import { type AgentUsage, timesDone } from '../../tools/repair/usage.js';
import type { GuardedVendor } from '../../tools/vendor.js';
import { GUARDED_VENDORS, MAIN_VENDOR } from '../../vendors/index.js';
import { code, codes, counted, listed } from '../../wording/quote.js';
import { type Checkout, nearestWorkspace, openCheckout, refuseUnknownAgents, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { paint, print } from './output.js';
import { readUsage, ruleOwnerOf } from './read-usage.js';
import { timeMeantBy } from './time.js';
import { writeFiles } from './writer.js';

export interface TightenOptions {
  write?: boolean;
  lowerCeilings?: boolean;
  since?: string;
  leastCalls: string;
}

/** Nobody reads more, and each takes time to work out. */
const MOST_CEILINGS_OFFERED = 20;

function firstOf<T>(lists: Iterable<T>[], most: number): T[] {
  const first: T[] = [];
  for (const items of lists) for (const item of items) if (first.push(item) >= most) return first;
  return first;
}

function offerOfCeilings(shown: number): string[] {
  const offer = 'Ceilings stay as they are unless you run this with --write --lower-ceilings.';
  if (shown === MOST_CEILINGS_OFFERED)
    return [`${offer} These are the first ${shown}; --lower-ceilings shows them all.`];
  return shown > 0 ? [offer] : [];
}

/** One vendor's agents, and what they were seen to do. */
interface Seen {
  vendor: GuardedVendor;
  workspace: Workspace;
  ids: string[];
  usages: Map<string, AgentUsage>;
  skipped: number;
}

async function seenIn({ git, repository }: Checkout, only: string | undefined, since: string): Promise<Seen[]> {
  const seen: Seen[] = [];
  for (const vendor of GUARDED_VENDORS) {
    const workspace = nearestWorkspace(git, repository, vendor.id);
    const agents = workspace ? agentsIn(workspace).filter(({ id }) => (only ?? id) === id) : [];
    if (!workspace || agents.length === 0) continue;
    const wanted = new Set(agents.map(({ id }) => ruleOwnerOf(workspace, id)));
    const usage = await readUsage(vendor, git.root, workspace, since);
    const usages = new Map([...usage.agents].filter(([id, { actions }]) => wanted.has(id) && actions.some(timesDone)));
    seen.push({ vendor, workspace, ids: [...wanted], usages, skipped: usage.skipped });
  }
  return seen;
}

async function proposalFor(
  { analysis, repository }: Checkout,
  { vendor, workspace, usages }: Seen,
  leastCalls: number,
) {
  // Ceilings are written in the main vendor's dialect, whoever they hold.
  const edits = { ...(await MAIN_VENDOR.edits()), ...(await vendor.edits()) };
  return tighten(edits, analysis, repository, workspace, usages, leastCalls);
}

export async function tightenCommand(only: string | undefined, options: TightenOptions): Promise<number> {
  if (!/^[1-9]\d*$/.test(options.leastCalls)) throw new UserError('--least-calls takes a whole number, from 1 up.');
  const since = options.since === undefined ? '' : timeMeantBy(options.since);
  const checkout = withValidPolicy(await openCheckout(MAIN_VENDOR.engines.map(({ name }) => name)));
  const { git, analysis, repository } = checkout;
  refuseUnknownAgents(repository, only === undefined ? [] : [only]);
  const seen = await seenIn(checkout, only, since);
  if (seen.length === 0) {
    const vendors = listed(GUARDED_VENDORS.map(({ title }) => title));
    throw new UserError(
      `\`tighten\` works with the agents of ${vendors}, and ${only === undefined ? 'none of them' : `none named ${code(only)}`} loads in this workspace. See \`agent-fence check\`.`,
    );
  }

  // The vendors share one log.
  const skipped = Math.max(...seen.map((each) => each.skipped));
  const unread = skipped > 0 ? [`${counted(skipped, 'line')} of the records could not be read.`] : [];
  const recorded = seen.filter(({ usages }) => usages.size > 0);
  if (recorded.length === 0)
    throw new UserError(
      [
        `There is no record of what ${only === undefined ? 'any agent' : code(only)} did in this workspace${since && ' since then'}. Run \`agent-fence guard install --observe\`, work with the agent as usual for some days, and try again.`,
        ...unread,
      ].join(' '),
    );

  const proposals: TighteningProposal[] = [];
  for (const each of recorded) proposals.push(await proposalFor(checkout, each, Number(options.leastCalls)));
  const tightenings = proposals.flatMap((proposal) => proposal.tightenings);
  const broken = proposals.flatMap((proposal) => proposal.broken);
  const needed = uniqueBy(
    proposals.flatMap(({ ceilings }) => ceilings.needed),
    ({ role }) => role,
  );
  const files = new Map(tightenings.flatMap((item) => (item.objection ? [] : [...item.files])));
  const lower = firstOf(
    proposals.map(({ ceilings }) => ceilings.lower),
    options.lowerCeilings ? Infinity : MOST_CEILINGS_OFFERED,
  );
  const policyText = narrowedPolicy(
    analysis.policy,
    broken.filter(({ replacement }) => replacement),
    options.lowerCeilings ? lower : [],
  );
  if (policyText !== analysis.policy.content) files.set(POLICY_PATH, policyText);
  if (options.write) await writeFiles(git, files);
  const unseen = seen.flatMap(({ ids, usages }) => ids.filter((id) => !usages.has(id)));
  const outcome = options.write
    ? `Wrote ${counted(files.size, 'file')}. Nothing is wider.`
    : 'Nothing was written. Add --write to apply this.';
  print(
    [
      ...proposals.flatMap((each) => tighteningsText(repository, each.revision, each.tightenings, paint)),
      ...brokenTestsText(broken),
      ...ceilingsText(lower, needed, paint),
      ...(unseen.length > 0 ? [`There is no record of ${codes(unseen, 8)}.`] : []),
      ...unread,
      ...(files.size > 0 ? [outcome] : []),
      ...(options.lowerCeilings ? [] : offerOfCeilings(lower.length)),
    ].join('\n\n'),
  );
  const isBlocked = tightenings.some(({ objection }) => objection) || broken.some(({ replacement }) => !replacement);
  return isBlocked ? EXIT.blocked : EXIT.passed;
}
