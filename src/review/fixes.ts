import { groupBy } from '../common/collections.js';
import { modelFileAt } from '../model/model.js';
import { invalidConfig } from '../rules/invalid-config.js';
import type { Finding } from '../rules/rule.js';
import { runRules } from '../rules/run.js';
import { redact } from '../secrets/masking.js';
import { applyEdit, type Edit } from '../syntax/edit.js';
import { commentsIn, maskedSource } from '../syntax/masked-source.js';
import type { Analysis, Revision } from './analysis.js';

const pathOf = ({ origin }: Finding) => origin.position.path;

/** An edit's text may copy a secret: one that changes two places includes all that lies between them. */
function showsSecret(revision: Revision, { fix, origin }: Finding): boolean {
  const document = modelFileAt(revision, origin.position.path)?.document;
  if (!fix || redact(fix.edit.text) !== fix.edit.text) return true;
  const spanOf = (text: string) => text.slice(fix.edit.start, fix.edit.end);
  return (
    document !== undefined &&
    fix.edit.text !== '' &&
    spanOf(maskedSource(document.file.text, document)) !== spanOf(document.file.text)
  );
}

function losesComment(revision: Revision, path: string, { start, end, text }: Edit): boolean {
  const document = modelFileAt(revision, path)?.document;
  return (document ? commentsIn(document) : []).some(
    ([from, to]) => from >= start && to <= end && !text.includes(document?.file.text.slice(from, to) ?? ''),
  );
}

export interface ProposedFix {
  finding: Finding;
  /** The fixed file. */
  files: Map<string, string>;
}

/** Undefined if the fix would delete a comment. */
export function proposedFix(revision: Revision, finding: Finding): ProposedFix | undefined {
  const { fix } = finding;
  const path = pathOf(finding);
  const content = revision.tree.content(path);
  if (!fix || !('text' in content) || losesComment(revision, path, fix.edit)) return undefined;
  return { finding, files: new Map([[path, applyEdit(content.text, fix.edit)]]) };
}

/**
 * Of fixes to different files, those after which the file does not parse, the finding is still there, or more is
 * invalid.
 */
export async function unmended(
  analysis: Analysis,
  fixes: ProposedFix[],
  unfixed: Revision,
  fixed: Revision,
): Promise<ProposedFix[]> {
  const paths = new Set(fixes.map(({ finding }) => pathOf(finding)));
  const ids = new Set([invalidConfig.id, ...fixes.map(({ finding }) => finding.rule)]);
  const rules = (await analysis.lints(unfixed)).filter(({ id }) => ids.has(id));
  const findingsIn = async (side: Revision) => {
    const found = runRules(rules, await analysis.surroundings(side, analysis.policy, (path) => paths.has(path)));
    return groupBy(
      found.filter(({ latent }) => !latent),
      pathOf,
    );
  };
  const invalid = (findings: Finding[] = []) => findings.filter(({ rule }) => rule === invalidConfig.id).length;
  const after = await findingsIn(fixed);
  const before = [...paths].some((path) => invalid(after.get(path)) > 0) ? await findingsIn(unfixed) : after;

  return fixes.filter(({ finding: { rule, key, origin } }) => {
    const { path, line, column } = origin.position;
    const isSame = ({ origin: { position }, ...item }: Finding) =>
      item.rule === rule && item.key === key && position.line === line && position.column === column;
    return (
      modelFileAt(fixed, path)?.document?.error !== undefined ||
      (after.get(path)?.some(isSame) ?? false) ||
      invalid(after.get(path)) > invalid(before.get(path))
    );
  });
}

/** Whether a fix, applied by itself, mends its finding and widens nothing. */
async function holdsAlone(analysis: Analysis, revision: Revision, finding: Finding): Promise<boolean> {
  const fix = proposedFix(revision, finding);
  if (!fix) return false;
  const fixed = await analysis.reread(revision, fix.files);
  if ((await unmended(analysis, [fix], revision, fixed)).length > 0) return false;
  return (await analysis.compare(revision, fixed)).every(({ direction }) => direction === 'narrower');
}

const MOST_PROOFS = 100;

/** A proof parses only the fixed file, but still passes over the others. A repository with more files gets fewer. */
const MOST_FILES_FOR_ALL_PROOFS = 1_000;

/** The findings whose fix a report may show: it is proved, and its text holds no secret. */
export async function provedFixes(analysis: Analysis, revision: Revision, findings: Finding[]): Promise<Set<Finding>> {
  const proved = new Set<Finding>();
  let triesLeft = MOST_PROOFS * Math.min(1, MOST_FILES_FOR_ALL_PROOFS / revision.filesRead.length);
  for (const finding of findings) {
    if (!finding.fix || showsSecret(revision, finding)) continue;
    if (await holdsAlone(analysis, revision, finding)) proved.add(finding);
    if (--triesLeft <= 0) break;
  }
  return proved;
}
