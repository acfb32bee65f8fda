import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { unique } from '../../core/common/collections.js';
import { fixAll } from '../../repair/fix-all.js';
import { checkText } from '../../report/check-text.js';
import { placeText } from '../../report/text.js';
import { say } from '../../report/wording/say.js';
import type { Revision } from '../../review/analysis.js';
import { check } from '../../review/check.js';
import { sourceLinesOf } from '../../review/source-lines.js';
import { type Checkout, openCheckout } from './checkout.js';
import { EXIT, type OutputOptions } from './exit.js';
import { paint, printReport } from './output.js';

export interface CheckOptions extends OutputOptions {
  fix?: boolean;
}

async function applyFixes({ root, analysis, repository: start }: Checkout): Promise<Revision> {
  const { revision: repository, applied } = await fixAll(analysis, start);
  const { text } = sourceLinesOf(repository);
  for (const file of unique(applied.map(({ origin }) => origin.position.path)))
    writeFileSync(path.join(root, file), text(file));
  for (const { origin, fix } of applied)
    console.error(`Fixed ${placeText(origin.position)}: ${fix ? say(fix.title) : ''}.`);
  return repository;
}

export async function checkCommand(options: CheckOptions): Promise<number> {
  const checkout = await openCheckout();
  const repository = options.fix ? await applyFixes(checkout) : checkout.repository;
  const report = await check(checkout.analysis, repository);
  printReport(report, options, () => checkText(report, sourceLinesOf(repository), paint, options.verbose));
  return report.blocked ? EXIT.blocked : EXIT.passed;
}
