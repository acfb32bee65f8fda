import type { RunPlace } from '../../../model/run.js';
import type { Exposure, Holding } from '../../../ci/exposure.js';
import { type StepPlace, type StepVisitor, StepWalk } from '../../../reach/ci/steps.js';
import type { CodeFiles } from '../../../reach/files.js';
import { Scout } from '../../../reach/scout.js';
import type { SearchOptions } from '../../../reach/search.js';
import { memoizeWeakly } from '../../../common/collections.js';
import { canonical, digest } from '../../../common/digest.js';
import type { Fact } from '../../../common/facts.js';
import { fileOrigin, type Origin } from '../../../common/origin.js';
import { CHECKOUT, inCheckout, unknownValue } from '../../../shell/unknowns.js';
import type { SourceFile } from '../../../syntax/source-file.js';
import type { ConfigFile } from '../files/config-file.js';
import { actionStart } from './actions.js';
import { altersSetUp, noOptions, parseRunFlags, type RunOptions, runOptionsIn } from './options.js';

/** A start of Kiro as it is written, before its agent is looked up. */
export interface KiroStart {
  options: RunOptions;
  origin: Origin;
  /** The folders that it may start in. */
  folders: string[];
  /** Why its unresolved words cannot be judged. */
  doubt: Fact;
}

const START_FOLDER = [CHECKOUT];
/** Each start is later compared as an agent is. */
const STEPS_IN_A_START = 2_000;

/** A program in another language builds its command in ways that are not followed, so all of it is unresolved. */
function startInSource(source: SourceFile, texts: readonly string[]): KiroStart | undefined {
  const words = texts.flatMap((text) => text.split(/[\s"',[\]]+/));
  const namesKiro =
    words.some((word) => /(^|\/)kiro-cli$/.test(word)) && (words.includes('chat') || words.includes('acp'));
  if (!namesKiro && !words.includes('--trust-all-tools')) return undefined;
  const options = parseRunFlags(
    words.filter(
      (word, index) =>
        /^(--trust-(all-tools|tools=.*)|acp)$/.test(word) ||
        (word === '-a' && words.slice(Math.max(0, index - 6), index).includes('chat')),
    ),
  );
  const offset = Math.max(0, source.text.search(/kiro-cli|--trust-all-tools/));
  return {
    options: { ...options, unresolved: [digest(source.text)] },
    origin: source.origin(offset, offset),
    folders: START_FOLDER,
    doubt: { kind: 'run-in-source' },
  };
}

/** Collects the starts of Kiro among the calls of a job or a command, in their order. */
export class StartFinder {
  /** What earlier calls did to Kiro's setup. */
  readonly #setUp: string[] = [];

  observe(found: (start: KiroStart) => void): Pick<SearchOptions, 'onCall' | 'onSource'> {
    return {
      onCall: (call, isSubject, search) => {
        if (altersSetUp(call))
          this.#setUp.push(
            digest(
              call.words,
              call.inputTexts,
              call.outputFiles,
              call.feeders.map(({ words }) => words),
              [call, ...call.feeders].map((each) => search.versionOf(each)),
            ),
          );
        const options = isSubject ? undefined : runOptionsIn(call.words);
        if (!options) return;
        search.spend(STEPS_IN_A_START);
        const homes = ['KIRO_HOME', 'HOME'].flatMap((name) => call.variables.texts(name));
        const isSetUp = options.unresolved.length === 0 && this.#setUp.length + homes.length > 0;
        options.unresolved.push(...homes, ...search.skipped.flat());
        found(
          this.after({
            options,
            origin: call.origin(),
            folders: call.variables.texts('PWD'),
            doubt: { kind: isSetUp ? 'run-set-up' : 'run-flags' },
          }),
        );
      },
      onSource: (source, texts) => {
        const start = startInSource(source, texts);
        if (start) found(this.after(start));
      },
    };
  }

  after(start: KiroStart): KiroStart {
    return { ...start, options: { ...start.options, unresolved: [...start.options.unresolved, ...this.#setUp] } };
  }
}

export interface PlacedStart extends KiroStart {
  place: RunPlace;
  exposure?: Exposure;
}

const scoutOf = memoizeWeakly(
  (files: CodeFiles) => new Scout(files, (word) => /kiro|^(q|qchat|chat|acp)$/i.test(word)),
);

/** The starts of Kiro in one CI workflow. */
export function startsInWorkflow(files: CodeFiles, path: string): PlacedStart[] {
  const scout = scoutOf(files);
  const { walk, starts } = walkOf(files, path);
  for (const job of walk.jobsIn(path)) {
    const trial = walkOf(files, path, scout);
    trial.walk.job(job, path);
    if (trial.starts.length > 0) walk.job(job, path);
  }
  return starts;
}

/** A walk through CI jobs, and the list that it adds their starts to. */
function walkOf(files: CodeFiles, path: string, scout?: Scout): { walk: StepWalk; starts: PlacedStart[] } {
  const starts: PlacedStart[] = [];
  let finder = new StartFinder();
  const add = (start: KiroStart, { workflow, job, exposure }: StepPlace) =>
    starts.push({ ...start, place: { kind: 'job', workflow, job }, exposure });
  const visitor: StepVisitor = {
    observe: (place) => finder.observe((start) => add(start, place)),
    foreign(uses, inputs, place) {
      const start = actionStart(uses.text, inputs);
      if (!start) return;
      const holdings = [
        ...place.exposure.holdings,
        ...start.grants.map((name): Holding => ({ kind: 'input', name, origin: uses })),
      ];
      const doubt: Fact = start.isKnown
        ? { kind: 'run-flags' }
        : { kind: 'run-unknown-action', name: uses.text.replace(/@.*/s, '') };
      add(finder.after({ options: start.options, origin: uses, folders: START_FOLDER, doubt }), {
        ...place,
        exposure: { ...place.exposure, holdings },
      });
    },
    unreadable(source, reason, content) {
      // GitHub runs no file with a syntax error, but its parser is another.
      if (reason.kind !== 'past-limit' && !/kiro|\bq\s+chat/i.test(source.text)) return;
      const options = { ...noOptions(), unresolved: [digest(source.text, content)] };
      starts.push({
        options,
        origin: fileOrigin(source.path),
        folders: START_FOLDER,
        doubt: { kind: 'run-unreadable', reason },
        place: { kind: 'job', workflow: path, job: '' },
      });
    },
    found: () => starts.length,
    beginJob() {
      finder = new StartFinder();
    },
  };
  return { walk: new StepWalk(files, visitor, scout), starts };
}

/** The steps of a Kiro workflow that name an agent, or hand a prompt to the default one. */
export function startsInKiroWorkflow({ loaded, source }: ConfigFile, root: string): PlacedStart[] {
  const steps =
    loaded
      ?.descendants()
      .filter((node) => node.get('agent')?.text ?? (typeof node.key === 'number' && node.get('prompt'))) ?? [];
  return steps.map((step) => {
    const agent = step.get('agent');
    const isTemplate = /\{\{|\$\{/.test(agent?.text ?? '');
    return {
      options: {
        ...noOptions(),
        engine: 'v3',
        agent: isTemplate ? unknownValue(agent?.text) : agent?.text,
        unresolved: isTemplate ? [canonical([agent?.text, loaded?.get('inputs')?.value])] : [],
      },
      origin: agent ?? step,
      folders: [inCheckout(root)],
      doubt: { kind: 'run-flags' },
      place: { kind: 'step', workflow: source.path, step: step.first('id', 'name')?.spelling ?? step.name },
    };
  });
}
