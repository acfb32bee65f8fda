import { modelFileAt } from '../model/model.js';
import { redact } from '../secrets/masking.js';
import { applyEdit, type Edit } from '../syntax/edit.js';
import { commentsIn, maskedSource } from '../syntax/masked-source.js';
import { invalidConfig } from '../rules/invalid-config.js';
import type { Finding } from '../rules/rule.js';
import { runRules } from '../rules/run.js';
import type { Analysis, Revision } from './analysis.js';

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

/** The fixed file, unless the fix would delete a comment. */
function editsOf(revision: Revision, { fix, origin }: Finding): Map<string, string> | undefined {
  const { path } = origin.position;
  const content = revision.tree.content(path);
  if (!fix || !('text' in content) || losesComment(revision, path, fix.edit)) return undefined;
  return new Map([[path, applyEdit(content.text, fix.edit)]]);
}

/** Whether the file still parses, the finding is gone, and nothing more is invalid. */
async function mends(analysis: Analysis, finding: Finding, unfixed: Revision, fixed: Revision): Promise<boolean> {
  const { rule, key } = finding;
  const { path, line, column } = finding.origin.position;
  if (modelFileAt(fixed, path)?.document?.error) return false;

  const rules = (await analysis.lints()).filter(({ id }) => id === rule || id === invalidConfig.id);
  const findingsIn = async (side: Revision) =>
    runRules(rules, await analysis.surroundings(side, analysis.policy, (other) => other === path)).filter(
      (item) => item.origin.position.path === path && !item.latent,
    );
  const isSame = ({ origin: { position }, ...item }: Finding) =>
    item.rule === rule && item.key === key && position.line === line && position.column === column;
  const invalid = (findings: Finding[]) => findings.filter((item) => item.rule === invalidConfig.id).length;
  const after = await findingsIn(fixed);
  return !after.some(isSame) && (invalid(after) === 0 || invalid(after) <= invalid(await findingsIn(unfixed)));
}

const widensNothing = async (analysis: Analysis, before: Revision, after: Revision) =>
  (await analysis.compare(before, after)).every(({ direction }) => direction === 'narrower');

/**
 * The commit with a fix applied, if the fix mends its finding and nothing widens. It is compared with `original`, the
 * commit before any fix, so that a fix may restore access that an earlier fix removed.
 */
export async function proveFix(
  analysis: Analysis,
  revision: Revision,
  finding: Finding,
  original = revision,
): Promise<Revision | undefined> {
  const edits = editsOf(revision, finding);
  if (!edits) return undefined;
  const fixed = await analysis.reread(revision, edits);
  const isProved =
    (await mends(analysis, finding, revision, fixed)) && (await widensNothing(analysis, original, fixed));
  return isProved ? fixed : undefined;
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
    if (await proveFix(analysis, revision, finding)) proved.add(finding);
    if (--triesLeft <= 0) break;
  }
  return proved;
}
