import { TotalError } from '../common/errors.js';
import type { Change } from '../compare/change.js';
import { noPath } from '../load/scope.js';
import { spellingsOf, type Survey, surveyOf } from '../load/survey.js';
import { gateWorkflows } from '../policy/gate-files.js';
import type { Tree } from '../tree/tree.js';
import { Analysis, type Revision } from './analysis.js';
import { type Sides, sightOf, type Terms } from './input.js';
import { hasEdits, outsideEditsOf } from './outside-edits.js';
import { tooLarge } from './too-large.js';

/** One analysis serves this many commits, so that a file is parsed once for them all and memory stays bounded. */
const COMMITS_IN_AN_ANALYSIS = 200;

/** Compares each commit of a line with the one before it. */
export class Timeline {
  #analysis: Analysis;
  #commits = 0;
  /** Undefined until it is read, and while the commit is past a limit. */
  #revision: Revision | undefined;
  /** Of a later commit that changed only CI jobs which start no agent. */
  #newerSurvey: Survey | undefined;

  constructor(
    private readonly terms: Terms,
    private tree: Tree,
  ) {
    this.#analysis = new Analysis(terms.policy, terms.options);
  }

  async #current(): Promise<Revision> {
    return (this.#revision ??= await this.#analysis.read(this.tree, noPath));
  }

  /** Whether the step from one commit to the next could change access. `paths` are those that it changes. */
  async mayMatter(sides: Sides<Tree>, paths: string[]): Promise<boolean> {
    try {
      const { uses, survey } = await this.#current();
      const isUsed = (path: string) => uses(path, sides.head.keepsFile(sides.base, path));
      if (paths.some(isUsed) || hasEdits(await outsideEditsOf(sides, await sightOf(this.terms)))) return true;
      return await this.#mayChangeRuns(this.#newerSurvey ?? survey, sides.head, paths);
    } catch (error) {
      if (!(error instanceof TotalError)) throw error;
      this.#renew();
      return true;
    }
  }

  /** Most edits to CI concern jobs that start no agent. Their words show that, so no model is needed. */
  async #mayChangeRuns(before: Survey, head: Tree, paths: string[]): Promise<boolean> {
    const ofCi = paths.filter((path) => before.mayAlterCi(path));
    if (ofCi.length === 0) return false;
    const after = (this.#newerSurvey = await surveyOf(head, await sightOf(this.terms)));
    return [before, after].some(
      (survey) =>
        gateWorkflows(survey.allWorkflows()).length + survey.unreadScripts().length > 0 ||
        ofCi.flatMap((path) => spellingsOf(survey.tree, path)).some((path) => survey.startsMayUse(path)),
    );
  }

  #renew(): void {
    this.#analysis = new Analysis(this.terms.policy, this.terms.options);
    this.#commits = 0;
    this.#revision = undefined;
  }

  async #compare(tree: Tree): Promise<Change[]> {
    try {
      const [base, head] = [await this.#current(), await this.#analysis.read(tree, noPath)];
      const changes = await this.#analysis.compare(base, head);
      this.#revision = head;
      return changes;
    } catch (error) {
      if (!(error instanceof TotalError)) throw error;
      this.#revision = undefined;
      return tooLarge(error.limit, await sightOf(this.terms), tree, this.tree.changedPaths(tree));
    }
  }

  /** The changes from the last commit to this one, the worst first. */
  async advanceTo(tree: Tree): Promise<Change[]> {
    if (this.#commits >= COMMITS_IN_AN_ANALYSIS) this.#renew();
    let changes = await this.#compare(tree);
    // Earlier commits may have used up a budget that a review of this one would have had to itself.
    if (this.#commits > 0 && changes.some(({ what }) => /^too-large$|incomparable$/.test(what.kind))) {
      this.#renew();
      changes = await this.#compare(tree);
    }
    this.#commits++;
    this.tree = tree;
    this.#newerSurvey = undefined;
    return changes;
  }
}
