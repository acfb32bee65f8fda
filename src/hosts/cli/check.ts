import { UserError } from '../../common/errors.js';
import { docsPlace } from '../../common/links.js';
import { didYouMean } from '../../common/suggest.js';
import { fixAll } from '../../tools/repair/fix-all.js';
import { checkText } from '../../report/check-text.js';
import { code } from '../../wording/quote.js';
import { placeText } from '../../report/text.js';
import { say } from '../../report/wording/say.js';
import type { Revision } from '../../review/analysis.js';
import { check, checkAlsoUnder } from '../../review/check.js';
import { withVerdict } from '../../review/report.js';
import { sourceLinesOf } from '../../review/source-lines.js';
import { type Level, LEVELS } from '../../rules/levels.js';
import { literalSecret } from '../../rules/literal-secret.js';
import type { Finding } from '../../rules/rule.js';
import { type Checkout, openCheckout, refuseUnknownAgents } from './checkout.js';
import { EXIT, type OutputOptions } from './exit.js';
import { organisationPolicyAt } from './organisation.js';
import { paint, printReport } from './output.js';
import { writeFiles } from './writer.js';

export interface CheckOptions extends OutputOptions {
  fix?: boolean;
  orgPolicy?: string;
  agent?: string[];
  rule?: string[];
  /** The quietest that is shown. */
  level?: Level;
}

async function filterOf(
  { agent, rule, level = 'notice' }: CheckOptions,
  { analysis, repository, ignored }: Checkout,
): Promise<(finding: Finding) => boolean> {
  refuseUnknownAgents(repository, agent);
  const ids = (rule?.length ? await analysis.lints() : []).map(({ id }) => id);
  const name = rule?.find((item) => !ids.includes(item));
  if (name !== undefined) {
    const advice = didYouMean(name, ids);
    throw new UserError(`There is no rule ${code(name)}. ${advice ? say(advice) : `See ${docsPlace('rules.md')}.`}`);
  }
  // A file that git ignores is the right place for a secret.
  const isPrivateSecret = ({ rule, origin }: Finding) => rule === literalSecret.id && ignored.has(origin.position.path);
  return (finding) =>
    !isPrivateSecret(finding) &&
    (agent?.includes(finding.agent ?? '') ?? true) &&
    (rule?.includes(finding.rule) ?? true) &&
    LEVELS.indexOf(finding.level) <= LEVELS.indexOf(level);
}

async function applyFixes(
  { git, analysis, repository }: Checkout,
  isWanted: (finding: Finding) => boolean,
): Promise<Revision> {
  const { revision, applied } = await fixAll(analysis, repository, isWanted);
  const paths = applied.map(({ origin }) => origin.position.path);
  await writeFiles(git, new Map(paths.map((path) => [path, revision.tree.loadedText(path)])));
  for (const { origin, fix } of applied) console.error(`Fixed ${placeText(origin.position)}: ${fix?.title ?? ''}.`);
  return revision;
}

export async function checkCommand(options: CheckOptions): Promise<number> {
  const checkout = await openCheckout();
  const isWanted = await filterOf(options, checkout);
  const repository = options.fix ? await applyFixes(checkout, isWanted) : checkout.repository;
  const { analysis } = checkout;
  const whole = await checkAlsoUnder(
    await organisationPolicyAt(options.orgPolicy),
    await check(analysis, repository),
    repository.tree,
    analysis.options,
  );
  const report = withVerdict({
    ...whole,
    findings: whole.findings.filter(isWanted),
    waived: whole.waived.filter(isWanted),
  });
  await printReport(report, options, () => checkText(report, sourceLinesOf(repository), paint, options.verbose));
  return report.blocked ? EXIT.blocked : EXIT.passed;
}
