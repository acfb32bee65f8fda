// Answers the page. The engine runs here, so no file's text and no secret ever reaches the browser.
import path from 'node:path';
import { memoize } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { UserError } from '../../common/errors.js';
import { at } from '../../common/records.js';
import { memorySnapshot } from '../../tree/memory.js';
import { Tree } from '../../tree/tree.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { agentAt, type EditorContext, filesOfDraft, formFileOf, preview } from '../../tools/editor/preview.js';
import { settledFindings } from '../../review/settle.js';
import { proposedFix, provedFixes } from '../../review/fixes.js';
import { diffOf } from '../../report/diff.js';
import { idOfFinding } from '../../report/html/finding-view.js';
import { agentView } from '../../report/html/agent-view.js';
import { overviewView } from '../../report/html/overview-view.js';
import { previewView } from '../../report/html/preview-view.js';
import { printable } from '../../wording/quote.js';
import { overviewOf } from '../../tools/inventory/overview.js';
import { MAIN_VENDOR, VENDORS } from '../../vendors/index.js';
import { addAgent, templateDescriptions } from '../cli/add-agent.js';
import { type Checkout, openCheckout, withValidPolicy } from '../cli/checkout.js';
import { readExplanations, readTemplate } from '../cli/templates.js';
import { readToEdit, writeFiles } from '../cli/writer.js';
import { GitRepository } from '../git/git.js';
import { nextCommit } from '../git/next-commit.js';
import type { AnswerOf, Calls } from './protocol.js';
import { draftIn, textIn, trialIn } from './requests.js';

type Answers = { [Name in keyof Calls]: (body: unknown) => Promise<AnswerOf<Name>> };

/** With no commit or no default branch yet, everything is new. */
async function defaultBranchTrees(): Promise<{ tip: Tree; base: Tree }> {
  try {
    const [git, range] = await GitRepository.openRange(process.cwd(), undefined);
    const snapshotOf = git.snapshotsNear(range.base);
    const treeOf = memoize(async (commit: string) => Tree.open(await snapshotOf(commit)));
    return { tip: await treeOf(range.tip), base: await treeOf(range.base) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const empty = await Tree.open(memorySnapshot({}));
    return { tip: empty, base: empty };
  }
}

type Loaded = Checkout & EditorContext;

async function load(): Promise<Loaded> {
  const [checkout, trees] = await Promise.all([openCheckout(), defaultBranchTrees()]);
  const policyText = readToEdit(checkout.git, POLICY_PATH) ?? readTemplate('policy.yml');
  const toCommit = await Tree.open(await nextCommit(checkout.git));
  return {
    ...checkout,
    ...trees,
    vendor: MAIN_VENDOR,
    vendors: VENDORS,
    saved: checkout.repository,
    toCommit,
    policyText,
  };
}

const versionOf = (loaded: Loaded, page: string) =>
  digest(agentAt(loaded.saved, page).source?.file.source.text ?? '', loaded.policyText);

/** Git may ignore the agent that is open, or overlook its edits. The preview must still show it as it is. */
function withSavedAgent(loaded: Loaded, page: string): Loaded {
  const { workspace, path: own, source } = agentAt(loaded.saved, page);
  // Without a file that says it all, an agent is made by all the files of its workspace.
  const hidden = workspace.files
    .filter((file) => loaded.hidden.has(file.source.path) && (!source || file.source.path === own))
    .map(({ source: { path: file, text } }) => [file, text] as const);
  return hidden.length > 0 ? { ...loaded, toCommit: loaded.toCommit.with(new Map(hidden)) } : loaded;
}

/** The file with a finding's fix, proved against what is on the disk now. */
async function fixOf({ analysis, saved }: Loaded, id: string) {
  const named = (await settledFindings(analysis, saved)).filter((finding) => idOfFinding(finding) === id);
  const [finding] = await provedFixes(analysis, saved, named);
  const fix = finding && proposedFix(saved, finding);
  if (!fix) throw new UserError('That finding is gone, or no longer has a fix. Reload this page.');
  return { files: fix.files, version: digest([...fix.files]) };
}

/** The disk is read again for each screen and before each write, but not for each keystroke. */
export function workbench(): Answers {
  let latest: Loaded | undefined;
  const reload = async () => (latest = await load());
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
      const agent = agentAt((await reload()).saved, textIn(body, 'path'));
      return agentView(agent, (await formFileOf(MAIN_VENDOR, agent))?.form, MAIN_VENDOR);
    },
    async preview(body) {
      const loaded = latest ?? (await reload());
      const file = textIn(body, 'path');
      const view = previewView(
        await preview(withSavedAgent(loaded, file), file, draftIn(body), trialIn(at(body, 'trial'))),
      );
      return { ...view, version: versionOf(loaded, file) };
    },
    async save(body) {
      const loaded = await reload();
      const file = textIn(body, 'path');
      if (versionOf(loaded, file) !== textIn(body, 'version')) return { isSaved: false };
      await writeFiles(loaded.git, await filesOfDraft(loaded, file, draftIn(body)));
      latest = undefined;
      return { isSaved: true };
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
      latest = undefined;
      return { isSaved: true };
    },
    async create(body) {
      const checkout = withValidPolicy(await reload());
      const added = await addAgent(checkout, textIn(body, 'name'), { template: textIn(body, 'template') }, () =>
        Promise.resolve(false),
      );
      return { path: added.file };
    },
  };
}
