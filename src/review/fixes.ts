import { modelFileAt } from '../model/model.js';
import { redact } from '../secrets/masking.js';
import { applyEdit, type Edit } from '../syntax/edit.js';
import { commentsIn, maskedSource } from '../syntax/masked-source.js';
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

/**
 * The commit with a fix applied, if the file still parses, the finding is gone and nothing widens. It is compared with
 * `original`, the commit before any fix, so that a fix may restore access that an earlier fix removed.
 */
export async function proveFix(
  analysis: Analysis,
  revision: Revision,
  finding: Finding,
  original = revision,
): Promise<Revision | undefined> {
  const { fix, rule, origin, key } = finding;
  const { path, line, column } = origin.position;
  const content = revision.tree.content(path);
  if (!fix || !('text' in content) || losesComment(revision, path, fix.edit)) return undefined;
  const fixed = await analysis.reread(revision, new Map([[path, applyEdit(content.text, fix.edit)]]));

  const rules = (await analysis.lints()).filter(({ id }) => id === rule || id === 'invalid-config');
  const findingsIn = async (side: Revision) =>
    runRules(rules, await analysis.surroundings(side, analysis.policy, (other) => other === path)).filter(
      (item) => item.origin.position.path === path && !item.latent,
    );
  const [before, after] = [await findingsIn(revision), await findingsIn(fixed)];
  const invalid = (findings: Finding[]) => findings.filter((item) => item.rule === 'invalid-config').length;
  const isSame = (item: Finding) =>
    item.rule === rule &&
    item.key === key &&
    item.origin.position.line === line &&
    item.origin.position.column === column;
  const failsToParse = fixed.workspaces.some(({ files }) =>
    files.some(({ source, document }) => source.path === path && document?.error),
  );
  if (after.some(isSame) || failsToParse || invalid(after) > invalid(before)) return undefined;
  return (await analysis.compare(original, fixed)).every(({ direction }) => direction === 'narrower')
    ? fixed
    : undefined;
}

/** A proof parses only the fixed file again. `check --fix` has no such limit. */
const MOST_PROOFS = 100;

/** The findings whose fix a report may show: it is proved, and its text holds no secret. */
export async function provedFixes(analysis: Analysis, revision: Revision, findings: Finding[]): Promise<Set<Finding>> {
  const proved = new Set<Finding>();
  for (const finding of findings.filter((item) => item.fix && !showsSecret(revision, item)).slice(0, MOST_PROOFS)) {
    if (await proveFix(analysis, revision, finding)) proved.add(finding);
  }
  return proved;
}
