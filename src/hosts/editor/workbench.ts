// Answers the page. The engine runs here, so no file's text and no secret ever reaches the browser.
import path from 'node:path';
import { digest } from '../../common/digest.js';
import { UserError } from '../../common/errors.js';
import { at } from '../../common/records.js';
import { agentAt, pagedAgents } from '../../tools/editor/pages.js';
import { filesOfDraft, formFileOf, preview, testsOf } from '../../tools/editor/preview.js';
import { proposedFix, provedFixes } from '../../review/fixes.js';
import { diffOf } from '../../report/diff.js';
import { idOfFinding } from '../../report/html/finding-view.js';
import { agentView } from '../../report/html/agent-view.js';
import { overviewView } from '../../report/html/overview-view.js';
import { coveredFiles, previewView } from '../../report/html/preview-view.js';
import { testViews } from '../../report/html/test-view.js';
import { codes, printable } from '../../wording/quote.js';
import { openFindings, overviewOf } from '../../tools/inventory/overview.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { addAgent, templateDescriptions } from '../cli/add-agent.js';
import { withValidPolicy } from '../cli/checkout.js';
import { readExplanations } from '../cli/templates.js';
import { writeFiles } from '../cli/writer.js';
import type { GitRepository } from '../git/git.js';
import { DraftStore } from './draft-store.js';
import type { AnswerOf, Calls } from './protocol.js';
import { type Loaded, Reading } from './reading.js';
import { contentIn, draftIn, textIn, textsIn, trialIn } from './requests.js';

type Answers = { [Name in keyof Calls]: (body: unknown) => Promise<AnswerOf<Name>> };
type DirectCall = 'watch' | 'storeDraft';

const versionOf = (loaded: Loaded, page: string) =>
  digest(agentAt(loaded.saved, page).source?.file.source.text ?? '', loaded.policyText, loaded.branch);

function caveatOf({ whyNoBase }: Loaded, unreviewed: string[]): string | undefined {
  const caveats = [
    whyNoBase !== undefined &&
      `With no default branch to compare with, everything counts as new. \`review\` says: ${whyNoBase}`,
    unreviewed.length > 0 &&
      `Git ignores or overlooks ${codes(unreviewed, 3)}, so no review would see that, and the verdict leaves it out.`,
  ];
  return caveats.filter(Boolean).join(' ') || undefined;
}

/** The file with a finding's fix, proved against what is on the disk now. */
async function fixOf({ analysis, saved, branch }: Loaded, id: string) {
  const named = (await openFindings(analysis, saved)).filter((finding) => idOfFinding(finding) === id);
  const [finding] = await provedFixes(analysis, saved, named);
  const fix = finding && proposedFix(saved, finding);
  if (!fix) throw new UserError('That finding is gone, or no longer has a fix.');
  return { files: fix.files, version: digest([...fix.files], branch) };
}

/** The disk is read again once it has changed, and before each write. */
function repositoryCalls(reading: Reading, drafts: DraftStore): Omit<Answers, DirectCall> {
  const reload = () => reading.reload();
  return {
    async overview() {
      const { git, analysis, saved } = await reload();
      const templates = [...templateDescriptions()].map(([name, description]) => ({ name, description }));
      const repository = printable(path.basename(git.root));
      return {
        ...overviewView(await overviewOf(analysis, saved), readExplanations()),
        repository,
        templates,
        templatesFor: MAIN_VENDOR.title,
      };
    },
    async agent(body) {
      const { saved } = await reading.asOf(textIn(body, 'stamp'));
      const agent = agentAt(saved, textIn(body, 'path'));
      return {
        ...agentView(agent, (await formFileOf(MAIN_VENDOR, agent))?.form, MAIN_VENDOR),
        tests: testViews(testsOf(saved, agent), agent.id),
        pages: saved.workspaces.flatMap(pagedAgents).map(({ page }) => page),
      };
    },
    async preview(body) {
      const file = textIn(body, 'path');
      const loaded = await reading.asOf(textIn(body, 'stamp'));
      const judged = await preview(loaded, file, draftIn(body), trialIn(at(body, 'trial')));
      return { ...previewView(judged), version: versionOf(loaded, file), caveat: caveatOf(loaded, judged.unreviewed) };
    },
    async files(body) {
      const file = textIn(body, 'path');
      const loaded = await reading.asOf(textIn(body, 'stamp'));
      const judged = await preview(loaded, file, draftIn(body), undefined);
      return { files: coveredFiles(judged, textIn(body, 'list'), textIn(body, 'text')) };
    },
    async save(body) {
      const loaded = await reload();
      const file = textIn(body, 'path');
      if (versionOf(loaded, file) !== textIn(body, 'version')) return { isSaved: false };
      const { files, hasConflicts } = await filesOfDraft(loaded, file, draftIn(body));
      if (hasConflicts) return { isSaved: false };
      await writeFiles(loaded.git, files);
      reading.forget();
      // The files are written, whatever becomes of the draft. The page removes it too, and reports a failure.
      await drafts.remove(textsIn(body, 'stored')).catch(() => undefined);
      return { isSaved: true };
    },
    async fixes(body) {
      const { analysis, saved } = await reading.asOf(textIn(body, 'stamp'));
      return { ids: [...(await provedFixes(analysis, saved, await openFindings(analysis, saved)))].map(idOfFinding) };
    },
    async previewFix(body) {
      const loaded = await reload();
      const { files, version } = await fixOf(loaded, textIn(body, 'id'));
      const fixed = await loaded.analysis.reread(loaded.saved, files);
      const diffs = [...files.keys()].map((file) => ({
        path: printable(file),
        lines: diffOf(loaded.saved, fixed, file),
      }));
      return { diffs, version };
    },
    async saveFix(body) {
      const loaded = await reload();
      const { files, version } = await fixOf(loaded, textIn(body, 'id'));
      if (version !== textIn(body, 'version')) return { isSaved: false };
      await writeFiles(loaded.git, files);
      reading.forget();
      return { isSaved: true };
    },
    async create(body) {
      const checkout = withValidPolicy(await reload());
      const added = await addAgent(checkout, textIn(body, 'name'), { template: textIn(body, 'template') }, () =>
        Promise.resolve(false),
      );
      reading.forget();
      return { path: added.file };
    },
  };
}

export async function workbench(
  git: GitRepository,
): Promise<{ queued: Omit<Answers, DirectCall>; direct: Pick<Answers, DirectCall> }> {
  const gitFolder = (await git.git(['rev-parse', '--absolute-git-dir'])).replace(/\r?\n$/, '');
  const [reading, drafts] = [new Reading(git, gitFolder), new DraftStore(gitFolder)];
  return {
    queued: repositoryCalls(reading, drafts),
    direct: {
      watch: async () => ({ ...(await reading.look()), ...(await drafts.list()) }),
      async storeDraft(body) {
        const added = at(body, 'added');
        if (added !== undefined) await drafts.add(textIn(added, 'id'), contentIn(added));
        await drafts.remove(textsIn(body, 'removed'));
        return {};
      },
    },
  };
}
