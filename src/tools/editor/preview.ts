import { lazy } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { noPath } from '../../load/scope.js';
import type { Capability } from '../../model/capabilities.js';
import { WORKSPACE } from '../../model/paths.js';
import { contains, type Language } from '../../patterns/language.js';
import { readPolicy } from '../../policy/read-policy.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { Analysis, type Revision } from '../../review/analysis.js';
import { explain, type Explanation } from '../../review/explain.js';
import type { AnalysisOptions } from '../../review/input.js';
import type { Report } from '../../review/report.js';
import { reviewUnder } from '../../review/review.js';
import { settledFindings } from '../../review/settle.js';
import { type TestResult, testResults } from '../../review/test-results.js';
import type { Finding } from '../../rules/rule.js';
import type { Tree } from '../../tree/tree.js';
import type { FileEdits } from '../repair/vendor-edits.js';
import type { VendorWithTools } from '../vendor.js';
import type { AgentForm, FormFile } from './agent-form.js';
import { type AgentDraft, fitDraft, hasEdits } from './draft.js';
import { agentAt, filesOfPage, type PagedAgent } from './pages.js';
import { isTestOf, type SavedTest, savedTestsOf, withTestEdits } from './test-edits.js';

// Judges an edit that is not saved yet, as a review of its pull request would.

/** What is on the disk, and the default branch that it would be merged into. */
export interface EditorContext {
  /** The one whose agents have a form. */
  vendor: VendorWithTools;
  vendors: AnalysisOptions['vendors'];
  tip: Tree;
  base: Tree;
  saved: Revision;
  /** The saved files as git would commit them. Line endings on the disk may differ from those of `base`. */
  toCommit: Tree;
  /** The files that git ignores, or whose edits it overlooks. No review sees them. */
  hidden: ReadonlySet<string>;
  /** The policy file, or a new one if the repository has none. */
  policyText: string;
}

export interface Preview {
  saved: Revision;
  edited: Revision;
  paths: string[];
  /** The files of this agent that the report leaves out, as a review would. */
  unreviewed: string[];
  report: Report;
  form: AgentForm | undefined;
  findings: Finding[];
  results: TestResult[];
  explanations: Explanation[] | undefined;
  filesOf: (language: Language) => string[];
}

export const formFileOf = async (
  vendor: VendorWithTools,
  { workspace, source }: PagedAgent,
): Promise<FormFile | undefined> => source && (await vendor.edits()).formOf(workspace, source);

export const testsOf = ({ ownPolicy }: Revision, { workspace, id }: PagedAgent): SavedTest[] =>
  savedTestsOf(workspace.store, ownPolicy.tests, id);

/** The files that a draft changes, which can only be an agent's and the policy file. Edits that conflict are left out. */
export async function filesOfDraft(
  { vendor, saved, policyText }: EditorContext,
  page: string,
  draft: AgentDraft,
): Promise<{ files: FileEdits; hasConflicts: boolean }> {
  const agent = agentAt(saved, page);
  const formFile = await formFileOf(vendor, agent);
  if (draft.tests.length > 0 && saved.ownPolicy.mistakes.length > 0)
    throw new UserError('Tests cannot be changed while the policy file has a mistake. `agent-fence check` names it.');
  const tests = draft.tests.length > 0 ? testsOf(saved, agent) : [];
  const { fitting, conflicts } = fitDraft(draft, formFile?.form, tests);
  const files: FileEdits = new Map();
  const text = formFile?.edited(fitting);
  if (text !== undefined && text !== agent.source?.file.source.text) files.set(agent.path, text);
  const policy = fitting.tests.length > 0 ? withTestEdits(policyText, agent.id, tests, fitting.tests) : policyText;
  if (policy !== policyText) files.set(POLICY_PATH, policy);
  return { files, hasConflicts: hasEdits(conflicts) };
}

function hiddenFilesOf({ saved, hidden }: EditorContext, page: string): FileEdits {
  const { workspace, path: own, source } = agentAt(saved, page);
  // Without a file that says it all, an agent is made by all the files of its workspace.
  const files = workspace.files.map((file) => file.source).filter(({ path }) => !source || path === own);
  return new Map(files.filter(({ path }) => hidden.has(path)).map(({ path, text }) => [path, text]));
}

/** Each preview has an analysis of its own, so that no answer depends on what was typed before. */
export async function preview(
  context: EditorContext,
  page: string,
  draft: AgentDraft,
  trial: { capability: Capability; resource: string } | undefined,
): Promise<Preview> {
  const { vendor, vendors, tip, base, saved, toCommit, hidden } = context;
  const { files } = await filesOfDraft(context, page, draft);
  const head = toCommit.with(new Map([...files].filter(([file]) => !hidden.has(file))));
  const analysis = new Analysis(await readPolicy(tip), { vendors });
  const { report } = await reviewUnder(analysis, {
    vendors,
    tip,
    base,
    head,
    commits: { base: null, head: null, policy: null },
  });
  // The form, the Try box and the tests show the agent as it is on the disk.
  const unreviewed = new Map([...hiddenFilesOf(context, page), ...[...files].filter(([file]) => hidden.has(file))]);
  const edited = await analysis.read(unreviewed.size > 0 ? head.with(unreviewed) : head, noPath);
  const paged = agentAt(edited, page);
  const { workspace, id, path } = paged;

  const isThisFile = (other: string) => other === path;
  const tests = edited.ownPolicy.tests.filter((test) => isTestOf(analysis.store, test, id));
  const policy = { ...edited.ownPolicy, tests };
  const ownFiles = new Set(filesOfPage(paged));
  const isOwnFile = (other: string) => ownFiles.has(other);
  const findings = await settledFindings(analysis, edited, policy, isOwnFile);
  const rootLength = workspace.root === '' ? 0 : workspace.root.length + 1;
  const everyFile = lazy(() => head.under(workspace.root).map((file) => file.slice(rootLength)));
  return {
    saved,
    edited,
    unreviewed: [...unreviewed.keys()],
    report,
    paths: [...files.keys()],
    form: (await formFileOf(vendor, paged))?.form,
    findings: findings.filter(
      ({ origin, waiver, rule, vendor: { id: vendorId } = workspace.vendor }) =>
        isOwnFile(origin.position.path) && vendorId === workspace.vendor.id && !waiver && rule !== 'boundary-test',
    ),
    results: testResults(await analysis.surroundings(edited, policy, isThisFile)).filter(({ agent }) => agent === id),
    explanations: trial && explain(workspace, id, trial.capability, trial.resource),
    filesOf: (language) => everyFile().filter((file) => contains(language, `${WORKSPACE}/${file}`)),
  };
}
