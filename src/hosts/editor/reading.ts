// The checkout as the editor last read it.
import { memoize } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import type { EditorContext } from '../../tools/editor/preview.js';
import { memorySnapshot } from '../../tree/memory.js';
import { Tree } from '../../tree/tree.js';
import { MAIN_VENDOR, VENDORS } from '../../vendors/index.js';
import { type Checkout, openCheckout } from '../cli/checkout.js';
import { readTemplate } from '../cli/templates.js';
import { readToEdit } from '../cli/writer.js';
import { GitRepository } from '../git/git.js';
import { nextCommit } from '../git/next-commit.js';
import { type DiskState, diskState, type Unlisted } from './disk-stamp.js';

export interface Loaded extends Checkout, EditorContext, DiskState {
  /** Why there is no default branch to compare with. Everything then counts as new. */
  whyNoBase: string | undefined;
}

export class Reading {
  #latest: Loaded | undefined;
  #unlisted: Unlisted = { links: [], hidden: [] };
  /** Each holds processes of git. */
  readonly #opened: GitRepository[] = [];

  constructor(
    private readonly git: GitRepository,
    private readonly gitFolder: string,
  ) {}

  look(): Promise<DiskState> {
    return diskState(this.git, this.gitFolder, this.#unlisted);
  }

  forget(): void {
    this.#latest = undefined;
  }

  /** `stamp` is what the page saw last. While that is the reading's too, a keystroke costs no look at the disk. */
  async asOf(stamp: string): Promise<Loaded> {
    const latest = this.#latest;
    const isCurrent = latest && (latest.stamp === stamp || latest.stamp === (await this.look()).stamp);
    return isCurrent ? latest : this.reload();
  }

  /** Earlier readings can no longer be used. */
  async reload(): Promise<Loaded> {
    this.forget();
    for (const git of this.#opened.splice(0)) git.close();
    // The stamp comes first, so that a change during the reading shows at the next look.
    const state = await this.look();
    const checkout = await openCheckout();
    this.#opened.push(checkout.git);
    this.#unlisted = { links: checkout.repository.tree.links, hidden: checkout.hidden };
    const policyText = readToEdit(checkout.git, POLICY_PATH) ?? readTemplate('policy.yml');
    const [trees, next] = await Promise.all([this.#defaultBranch(), nextCommit(checkout.git)]);
    return (this.#latest = {
      ...checkout,
      ...trees,
      ...state,
      vendor: MAIN_VENDOR,
      vendors: VENDORS,
      saved: checkout.repository,
      toCommit: await Tree.open(next),
      policyText,
    });
  }

  async #defaultBranch(): Promise<Pick<Loaded, 'tip' | 'base' | 'whyNoBase'>> {
    try {
      const [git, range] = await GitRepository.openRange(process.cwd(), undefined);
      this.#opened.push(git);
      const snapshotOf = git.snapshotsNear(range.base);
      const treeOf = memoize(async (commit: string) => Tree.open(await snapshotOf(commit)));
      return { tip: await treeOf(range.tip), base: await treeOf(range.base), whyNoBase: undefined };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const empty = await Tree.open(memorySnapshot({}));
      return { tip: empty, base: empty, whyNoBase: error.message };
    }
  }
}
