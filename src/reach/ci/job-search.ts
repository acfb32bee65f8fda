// The starts of agents in one CI job. A step is interpreted only if its plain text can bear on one.
import type { Credential } from '../../ci/openness.js';
import type { Preparation } from '../../ci/preparation.js';
import { unique } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import type { Fact } from '../../common/facts.js';
import { pastLimit } from '../../common/limits.js';
import { fileOrigin } from '../../common/origin.js';
import type { Piece } from '../../model/code.js';
import { CHECKOUT, UNKNOWN_VALUES } from '../../shell/unknowns.js';
import type { Variables } from '../../shell/variables.js';
import type { Node } from '../../syntax/node.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { CodeFiles } from '../files.js';
import { type Closure, mayMention } from '../prefilter/closure.js';
import { VENDORS_FOLDER } from '../prefilter/copies.js';
import { mayStart } from '../prefilter/signs.js';
import type { Depth } from '../prefilter/steps.js';
import type { Text } from '../prefilter/text.js';
import type { Observers } from '../search.js';
import { configurationOf, StartFinder } from '../start-finder.js';
import { type AgentStart, noOptions, type PlacedStart, type Starter } from '../starter.js';
import { filesNamedIn, inputsOfOutputs } from './outputs.js';
import type { StepOptions } from './step-trace.js';
import { type OnStart, type StepPlace, type StepVisitor, StepWalk } from './steps.js';
import type { Trail } from './trail.js';

/** A later start may be given what a step puts in a variable, or in a file of JSON. */
const HANDS_ON = /github_(env|output)|>[^\n>]{0,200}\.json\b/;
/** The same for a copy or a download. Nearly every script has one, so only the step's own text counts. */
const FETCHES = /\b(cp|rsync)\s|\b(mv|tee|curl|wget)\s.{0,300}\.json\b/;

/** Matches the name of an action that may turn a file into variables. */
const LOADS_VARIABLES = /env/i;

/** How a job is searched, going by the words of all that it leads to. */
export interface JobPlan {
  /** How far its programs are read. */
  depth: Depth;
  /** Whether one of their files names an agent. */
  followsApplication: boolean;
  onlySureStarts: boolean;
  /** The ids of the vendors whose agent its steps install or give a key. */
  provided: string[];
}

export interface Found {
  starts: PlacedStart[];
  /** Those that may lie in what could not be read. */
  unread: PlacedStart[];
  trail: Trail;
}

const NO_PLAN: JobPlan = { depth: 'helpers', followsApplication: false, onlySureStarts: false, provided: [] };

export const closureOfLines = (
  files: CodeFiles,
  path: string,
  lines: string[],
  depth: Depth,
  endsAt?: (text: Text) => boolean,
): Closure => files.closureOf(path, lines.join('\n').replace(UNKNOWN_VALUES, '${x}'), depth, endsAt);

export const leadsToStart = (closure: Closure, starters: readonly Starter[]): boolean =>
  starters.some((starter) => mayStart(closure, starter));

export class JobSearch implements StepVisitor {
  readonly #walk: StepWalk;
  #finder: StartFinder;
  /** What comes before a start can only be worked out after the search that found it. */
  readonly #pending: (() => PlacedStart)[] = [];
  readonly #unread: PlacedStart[] = [];
  readonly #startedVendors = new Set<string>();
  #hasReadAll = true;
  #partlyRead: [step: Node, place: StepPlace] | undefined;

  constructor(
    private readonly files: CodeFiles,
    private readonly starters: readonly Starter[],
    private readonly workflow: string,
    private readonly trail: Trail,
    private readonly plan = NO_PLAN,
  ) {
    this.#walk = new StepWalk(files, starters, this, trail);
    this.#finder = this.#newFinder();
  }

  /** The workflow's jobs, and what it may start if it cannot be read. */
  listJobs(): Found & { jobs: Node[] } {
    return { jobs: this.#walk.jobsIn(this.workflow), ...this.#found() };
  }

  search(job: Node): Found {
    this.files.noteRead(this.workflow);
    this.#walk.job(job, this.workflow);
    this.#addUnseenStarts();
    // Versions only tell one start from another.
    if (this.#pending.length === 0 && this.#hasReadAll) this.files.footprint.versioned.clear();
    return this.#found();
  }

  #found(): Found {
    return { starts: this.#pending.map((start) => start()), unread: this.#unread, trail: this.trail };
  }

  #newFinder(): StartFinder {
    const { files } = this;
    return new StartFinder(files, this.starters, (words) =>
      words.length === 0 ? [] : inputsOfOutputs(files, this.#walk.filesSoFar(), words),
    );
  }

  #add(start: AgentStart, { workflow, job, exposure, chain }: StepPlace, earlier: () => Preparation[]): void {
    this.#startedVendors.add(start.vendor.id);
    this.#pending.push(() => ({
      ...start,
      chain: unique([...chain, ...start.chain]),
      place: { kind: 'job', workflow, job },
      exposure: { ...exposure(), preparations: earlier() },
    }));
  }

  /** A job that sets an agent up, and is not seen to start it, may do so in the part of its application that was left out. */
  #addUnseenStarts(): void {
    if (!this.#partlyRead) return;
    const [origin, place] = this.#partlyRead;
    const doubt = { kind: 'run-unreadable', reason: pastLimit('applicationFiles') } as const;
    const options = { ...noOptions(), unresolved: [doubt.reason.kind] };
    for (const { vendor } of this.starters)
      if (!this.#startedVendors.has(vendor.id) && this.plan.provided.includes(vendor.id))
        this.#add({ vendor, options, origin, chain: [], folders: [CHECKOUT], doubt }, place, () => []);
  }

  mayMatter(path: string, lines: string[]): boolean {
    if (lines.some((line) => FETCHES.test(line))) return true;
    const { starters } = this;
    const ofInterest = [...starters.map(({ setUpMention }) => setUpMention), VENDORS_FOLDER, HANDS_ON];
    const isOfInterest = (text: Text) => ofInterest.some((pattern) => text.matches(pattern));
    const closure = closureOfLines(this.files, path, lines, this.plan.depth, isOfInterest);
    return ofInterest.some((pattern) => mayMention(closure, pattern)) || leadsToStart(closure, starters);
  }

  observe(place: StepPlace, found: OnStart): Observers {
    return this.#finder.observe((start) => this.#add(start, place, found()));
  }

  options(): StepOptions {
    const { followsApplication, onlySureStarts } = this.plan;
    return { followsApplication, onlySureStarts, minds: this.#finder.minds() };
  }

  foreign(uses: Node, inputs: Map<string, string>, variables: Variables, place: StepPlace, found: OnStart): void {
    if (LOADS_VARIABLES.test(uses.text))
      this.#finder.handOvers.noteSettingFiles(filesNamedIn(this.files, uses.parent?.get('with')?.members ?? []));
    for (const starter of this.starters) {
      const start = starter.inAction(uses.text, inputs);
      if (!start) continue;
      const granted = start.grants.map((name): Credential => ({ kind: 'input', name, origin: uses }));
      const { options, doubt, checksWriteAccessOn } = start;
      const exposure = () => {
        const { triggers, credentials, ...rest } = place.exposure();
        const checked = triggers.map((trigger) =>
          checksWriteAccessOn?.test(trigger.event) ? { ...trigger, isForWriters: true } : trigger,
        );
        return { ...rest, triggers: checked, credentials: [...credentials, ...granted] };
      };
      const homes = configurationOf(starter, options, variables, this.files);
      const placed = this.#finder.startOf(starter, { options, origin: uses, chain: [], doubt }, [CHECKOUT], homes);
      this.#add(placed, { ...place, exposure }, found());
    }
  }

  unreadable(source: SourceFile, reason: Fact, pieces: Piece[] = []): void {
    this.#hasReadAll = false;
    const texts = [{ path: source.path, chain: [], text: () => source.text }, ...pieces];
    for (const starter of this.starters) {
      const { vendor, mention } = starter;
      const naming = texts.findLast(({ path, text }) => this.files.wordsOf(path, text()).matches(mention));
      if (!naming) continue;
      const versions = pieces.map(({ version }) => version);
      this.#unread.push({
        vendor,
        options: { ...noOptions(), unresolved: [digest(source.text, versions, this.#finder.versionOfSetUp(starter))] },
        origin: fileOrigin(source.path),
        chain: [...naming.chain, naming.path],
        folders: [CHECKOUT],
        doubt: { kind: 'run-unreadable', reason },
        place: { kind: 'job', workflow: this.workflow, job: '' },
      });
    }
  }

  partlyRead(step: Node, place: StepPlace): void {
    this.#partlyRead ??= [step, place];
  }

  beginJob(): void {
    this.#finder = this.#newFinder();
  }
}
