// The starts of agents in one CI workflow. A job or a step is interpreted only if its plain text can lead to one.
import type { Credential } from '../../ci/openness.js';
import type { Preparation } from '../../ci/preparation.js';
import { unique } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { pastLimit } from '../../common/limits.js';
import { fileOrigin } from '../../common/origin.js';
import { CHECKOUT, UNKNOWN_VALUES } from '../../shell/unknowns.js';
import type { Node } from '../../syntax/node.js';
import type { CodeFiles } from '../files.js';
import { isTest, isTooling } from '../own-folder.js';
import { type Closure, type Depth, mayMention, prefilterOf } from '../prefilter/closure.js';
import { VENDORS_FOLDER } from '../prefilter/copies.js';
import { mayStart, provides } from '../prefilter/signs.js';
import type { Text } from '../prefilter/text.js';
import { configurationOf, StartFinder } from '../start-finder.js';
import { type AgentStart, noOptions, type PlacedStart, type Starter } from '../starter.js';
import { isYaml, leadsFar, mayLogIn } from './log-in.js';
import { filesNamedIn, inputsOfOutputs } from './outputs.js';
import { type StepPlace, type StepVisitor, StepWalk } from './steps.js';

/** A later start may be given what a step puts in a variable, or in a file of JSON. */
const HANDS_ON = /github_(env|output)|>[^\n>]{0,200}\.json\b/;
/** The same for a copy or a download. Nearly every script has one, so only the step's own text counts. */
const FETCHES = /\b(cp|rsync)\s|\b(mv|tee|curl|wget)\s.{0,300}\.json\b/;

/** Matches the name of an action that may turn a file into variables. */
const LOADS_VARIABLES = /env/i;

/** Its keys and values as lines, which keeps what a YAML alias stands for. */
const linesOf = (nodes: (Node | undefined)[]) =>
  nodes.flatMap((node) => node?.descendants() ?? []).map(({ field, text }) => `${field}: ${text}`);

export function startsInWorkflow(files: CodeFiles, starters: readonly Starter[], path: string): PlacedStart[] {
  const starts: PlacedStart[] = [];
  const newFinder = () => new StartFinder(files, starters, (words) => inputsOfOutputs(files, walk.filesSoFar, words));
  let finder = newFinder();
  /** What comes before a start can only be worked out after the search that found it. */
  const pending: (() => PlacedStart)[] = [];
  /** Of the present job. */
  const startedVendors = new Set<string>();
  let partlyRead: [step: Node, place: StepPlace] | undefined;
  const add = (start: AgentStart, { workflow, job, exposure, chain }: StepPlace, earlier: () => Preparation[]) => {
    startedVendors.add(start.vendor.id);
    pending.push(() => ({
      ...start,
      chain: unique([...chain, ...start.chain]),
      place: { kind: 'job', workflow, job },
      exposure: { ...exposure, preparations: earlier() },
    }));
  };

  /** A job that sets an agent up, and is not seen to start it, may do so in the part of its application that was left out. */
  const addUnseenStarts = (job: Text[]) => {
    if (!partlyRead) return;
    const [origin, place] = partlyRead;
    const doubt = { kind: 'run-unreadable', reason: pastLimit('applicationFiles') } as const;
    const options = { ...noOptions(), unresolved: [doubt.reason.kind] };
    for (const starter of starters)
      if (!startedVendors.has(starter.vendor.id) && provides({ texts: job }, [starter]))
        add({ vendor: starter.vendor, options, origin, chain: [], folders: [CHECKOUT], doubt }, place, () => []);
  };

  /** How far the present job's programs are read, and whether one of their files names an agent. */
  let [depth, followsApplication]: [Depth, boolean] = ['helpers', false];
  let onlySureStarts = false;
  const behind = (file: string, lines: string[]) =>
    files.closureOf(file, lines.join('\n').replace(UNKNOWN_VALUES, '${x}'), depth);
  const leadsToStart = (closure: Closure) => starters.some((starter) => mayStart(closure, starter));
  const namesAgent = (text: Text) => starters.some(({ mention }) => text.matches(mention));
  const ofInterest = [...starters.map(({ setUpMention }) => setUpMention), VENDORS_FOLDER, HANDS_ON];

  const visitor: StepVisitor = {
    mayMatter(file, lines) {
      const closure = behind(file, lines);
      const mayHandOn =
        lines.some((line) => FETCHES.test(line)) || ofInterest.some((pattern) => mayMention(closure, pattern));
      return mayHandOn || leadsToStart(closure);
    },
    observe: (place, found) => finder.observe((start) => add(start, place, found())),
    options: () => ({ followsApplication, onlySureStarts, minds: finder.minds() }),
    foreign(uses, inputs, variables, place, found) {
      if (LOADS_VARIABLES.test(uses.text))
        finder.handOvers.noteSettingFiles(filesNamedIn(files, uses.parent?.get('with')?.members ?? []));
      for (const starter of starters) {
        const start = starter.inAction(uses.text, inputs);
        if (!start) continue;
        const granted = start.grants.map((name): Credential => ({ kind: 'input', name, origin: uses }));
        const { options, doubt, checksWriteAccessOn } = start;
        const exposure = {
          ...place.exposure,
          triggers: place.exposure.triggers.map((trigger) =>
            checksWriteAccessOn?.test(trigger.event) ? { ...trigger, isForWriters: true } : trigger,
          ),
          credentials: [...place.exposure.credentials, ...granted],
        };
        const homes = configurationOf(starter, options, variables, files);
        const placed = finder.startOf(starter, { options, origin: uses, chain: [], doubt }, [CHECKOUT], homes);
        add(placed, { ...place, exposure }, found());
      }
    },
    unreadable(source, reason, pieces = []) {
      const texts = [{ path: source.path, chain: [], text: () => source.text }, ...pieces];
      for (const starter of starters) {
        const { vendor, mention } = starter;
        const naming = texts.findLast(({ path: file, text }) => files.wordsOf(file, text()).matches(mention));
        if (!naming) continue;
        starts.push({
          vendor,
          options: {
            ...noOptions(),
            unresolved: [
              digest(
                source.text,
                pieces.map(({ version }) => version),
                finder.versionOfSetUp(starter),
              ),
            ],
          },
          origin: fileOrigin(source.path),
          chain: [...naming.chain, naming.path],
          folders: [CHECKOUT],
          doubt: { kind: 'run-unreadable', reason },
          place: { kind: 'job', workflow: path, job: '' },
        });
      }
    },
    partlyRead(step, place) {
      partlyRead ??= [step, place];
    },
    beginJob() {
      finder = newFinder();
    },
  };

  const walk: StepWalk = new StepWalk(files, starters, visitor);
  for (const job of walk.jobsIn(path)) {
    const workflow = job.parent?.parent;
    const lines = linesOf([job, workflow?.get('env'), workflow?.get('defaults')]);
    depth = 'helpers';
    if (provides(behind(path, lines), starters)) depth = 'imports';
    const closure = behind(path, lines);
    // An application may name an agent for many reasons, so it counts only in a job that provides one.
    const mayCount = ({ path: file }: Text) => depth === 'imports' || isTooling(file);
    followsApplication = closure.texts.some((text) => text.language && mayCount(text) && namesAgent(text));
    if (!leadsToStart(closure)) continue;
    const isLockedOut = !mayLogIn(closure, linesOf([workflow?.get('permissions')]), starters);
    onlySureStarts = isLockedOut && leadsFar(closure);
    const withoutTests = () =>
      prefilterOf(files.tree).closureSoFar(closure.texts.slice(0, 1), depth, { skips: isTest });
    if (isLockedOut && !leadsToStart(withoutTests())) continue;
    partlyRead = undefined;
    startedVendors.clear();
    walk.job(job, path);
    addUnseenStarts(closure.texts.filter(isYaml));
  }
  return [...pending.map((start) => start()), ...starts];
}
