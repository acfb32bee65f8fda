import { unique } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { agentsIn } from '../../model/model.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { brokenTestsText, ceilingsText, tighteningsText } from '../../report/tightening.js';
import { narrowedPolicy } from '../../tools/repair/narrow-policy.js';
import { tighten } from '../../tools/repair/tighten.js';
import { timesDone } from '../../tools/repair/usage.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { code, codes, counted } from '../../wording/quote.js';
import { openCheckout, refuseUnknownAgents, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { timeMeantBy } from './log.js';
import { paint, print } from './output.js';
import { readUsage } from './read-usage.js';
import { writeFiles } from './writer.js';

export interface TightenOptions {
  write?: boolean;
  lowerCeilings?: boolean;
  since?: string;
  leastCalls: string;
}

/** Nobody reads more, and each takes time to work out. */
const MOST_CEILINGS_OFFERED = 20;

function firstOf<T>(items: Iterable<T>, most: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) >= most) break;
  return first;
}

function offerOfCeilings(shown: number): string[] {
  const offer = 'Ceilings stay as they are unless you run this with --write --lower-ceilings.';
  if (shown === MOST_CEILINGS_OFFERED)
    return [`${offer} These are the first ${shown}; --lower-ceilings shows them all.`];
  return shown > 0 ? [offer] : [];
}

export async function tightenCommand(only: string | undefined, options: TightenOptions): Promise<number> {
  if (!/^[1-9]\d*$/.test(options.leastCalls)) throw new UserError('--least-calls takes a whole number, from 1 up.');
  const since = options.since === undefined ? '' : timeMeantBy(options.since);
  const { git, analysis, repository, workspace } = withValidPolicy(
    await openCheckout(MAIN_VENDOR.engines.map(({ name }) => name)),
  );
  refuseUnknownAgents(repository, only === undefined ? [] : [only]);
  const ids = unique(agentsIn(workspace).map(({ id }) => id)).filter((id) => (only ?? id) === id);
  if (ids.length === 0)
    throw new UserError(
      `No agent${only === undefined ? '' : ` ${code(only)}`} loads in this workspace. See \`agent-fence check\`.`,
    );

  const { agents, skipped } = await readUsage(git.root, workspace, since);
  const unread = skipped > 0 ? [`${counted(skipped, 'line')} of the records could not be read.`] : [];
  const wanted = new Set(ids);
  const usages = new Map([...agents].filter(([id, { actions }]) => wanted.has(id) && actions.some(timesDone)));
  if (usages.size === 0)
    throw new UserError(
      [
        `There is no record of what ${only === undefined ? 'any agent' : code(only)} did in this workspace${since && ' since then'}. Run \`agent-fence guard install --observe\`, work with the agent as usual for some days, and try again.`,
        ...unread,
      ].join(' '),
    );

  const { revision, tightenings, broken, ceilings } = await tighten(
    await MAIN_VENDOR.edits(),
    analysis,
    repository,
    workspace,
    usages,
    Number(options.leastCalls),
  );
  const files = new Map(tightenings.flatMap((item) => (item.objection ? [] : [...item.files])));
  const lower = firstOf(ceilings.lower, options.lowerCeilings ? Infinity : MOST_CEILINGS_OFFERED);
  const policyText = narrowedPolicy(
    analysis.policy,
    broken.filter(({ replacement }) => replacement),
    options.lowerCeilings ? lower : [],
  );
  if (policyText !== analysis.policy.content) files.set(POLICY_PATH, policyText);
  if (options.write) await writeFiles(git, files);
  const unseen = ids.filter((id) => !usages.has(id));
  const outcome = options.write
    ? `Wrote ${counted(files.size, 'file')}. Nothing is wider.`
    : 'Nothing was written. Add --write to apply this.';
  print(
    [
      ...tighteningsText(repository, revision, tightenings, paint),
      ...brokenTestsText(broken),
      ...ceilingsText(lower, ceilings.needed, paint),
      ...(unseen.length > 0 ? [`There is no record of ${codes(unseen, 8)}.`] : []),
      ...unread,
      ...(files.size > 0 ? [outcome] : []),
      ...(options.lowerCeilings ? [] : offerOfCeilings(lower.length)),
    ].join('\n\n'),
  );
  const isBlocked = tightenings.some(({ objection }) => objection) || broken.some(({ replacement }) => !replacement);
  return isBlocked ? EXIT.blocked : EXIT.passed;
}
