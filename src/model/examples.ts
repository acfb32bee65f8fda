import { memoize, memoizeWeakly, unique } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import {
  allOf,
  contains,
  firstMember,
  type Language,
  mayOverlap,
  NOTHING,
  requiredText,
} from '../patterns/language.js';
import type { Pattern } from '../patterns/pattern.js';
import { sample } from '../patterns/sample.js';
import type { Answer } from '../patterns/solver.js';
import type { Store } from '../patterns/store.js';
import { type Capability, isPath } from './capabilities.js';
import { knownCommandsStarting } from './known-commands.js';
import { displayPath, modelPath } from './paths.js';
import { probesOf } from './probes.js';
import { GAP, IAM_SEPARATOR, resourceKind } from './resource-kinds.js';
import { type Risk, risksOf, type RiskSource } from './risks.js';

/** What examples need of a workspace. */
interface ExampleSource extends RiskSource {
  rosters: readonly { agents: ReadonlyMap<string, { id: string; name?: string }> }[];
  filesUnder: (folder: string, most?: number) => readonly string[];
}

const agentIdsIn = memoizeWeakly(({ rosters }: ExampleSource) =>
  rosters.flatMap(({ agents }) => [...agents.values()].map(({ id, name = id }) => name)),
);

const isClutter = (path: string) => /(^|\/)\.(DS_Store|gitkeep|gitignore|keep)$/.test(path);

const pathsIn = memoizeWeakly((workspace: ExampleSource) =>
  memoize((folder: string) =>
    workspace
      .filesUnder(folder)
      .filter((path) => !isClutter(path))
      .map((path) => modelPath(`./${path}`)),
  ),
);

/** For a language that has no pattern to write out, such as all that lies outside the workspace. */
const USUAL_PLACES = ['/etc/hosts', '~/notes.txt', '../notes.txt'].map(modelPath);

/** An IAM request takes its action from one pattern and its resource from another. */
function joinedRequests(patterns: Pattern[]): string[] {
  const halves = patterns.map((pattern) => sample(pattern, GAP).split(IAM_SEPARATOR));
  return halves.flatMap(([action = '']) => halves.map(([, resource = '']) => action + IAM_SEPARATOR + resource));
}

const tidy = (text: string) => text.replace(/ +/g, ' ').trim();

/** A filler that is stuck to a word, as in `git pushexample`. */
const GLUED = /[a-z]example|example[a-z]/i;

const MOST_OUTLINES = 4;
const MOST_MIXED_GAPS = 3;
const MOST_OPERANDS = 20;

/** The text with each gap filled in each way. */
function mixes(text: string, fillers: string[], gaps = MOST_MIXED_GAPS): string[] {
  if (gaps === 0 || !text.includes(GAP)) return [text.replaceAll(GAP, '')];
  return fillers.flatMap((filler) => mixes(text.replace(GAP, filler), fillers, gaps - 1));
}

/** Finds members of a language that a person would believe. */
export class Examples {
  /** Why some search gave no answer, if one did not. */
  undecided: Fact | undefined;

  constructor(
    private readonly store: Store,
    private readonly capability: Capability,
    private readonly workspace?: ExampleSource,
  ) {}

  #find(language: Language): Answer {
    const domain = resourceKind(this.capability).domain(this.store);
    // Plain text is the only candidate, so it needs no search.
    const text = language.hasOpaquePart ? undefined : requiredText(language);
    if (text !== undefined)
      return contains(language, text) && contains(domain, text)
        ? { kind: 'found', text, patterns: [] }
        : { kind: 'empty' };
    const answer = this.store.solver.find(allOf([language, domain]));
    if (answer.kind === 'undecided') this.undecided ??= answer.reason;
    return answer;
  }

  exists(language: Language): boolean {
    return language !== NOTHING && this.#find(language).kind === 'found';
  }

  /** A member that is an instance of the risk. */
  risky(language: Language, risk: Risk): string | undefined {
    if (risk.proof.length > 0) {
      const proof = firstMember(language, risk.proof);
      return proof === undefined ? undefined : (firstMember(language, risk.examples) ?? proof);
    }
    const known = firstMember(language, risk.examples) ?? firstMember(language, probesOf(language, risk));
    if (known !== undefined || !mayOverlap(language, risk.searched())) return known;
    return this.plain(allOf([language, risk.searched()]));
  }

  /** An instance of the first risk that has one, or else any member. */
  worst(language: Language, risks = risksOf(this.store, this.capability, this.workspace)): string | undefined {
    for (const risk of risks) {
      const resource = this.risky(language, risk);
      if (resource !== undefined) return resource;
    }
    return this.plain(language);
  }

  /** A real file or agent if there is one, else a pattern written out, else the shortest readable string. */
  plain(language: Language): string | undefined {
    const answer = this.#find(language);
    if (answer.kind !== 'found') return undefined;
    if (requiredText(language) !== undefined) return answer.text;
    const { store } = this;
    const { domain, readable, wellFormed, fill, label } = resourceKind(this.capability);
    const members = allOf([language, domain(store)]);
    const outlines = answer.patterns.map((pattern) => sample(pattern, GAP));
    if (this.capability === 'iam') outlines.push(...joinedRequests(answer.patterns));
    const samples = outlines.flatMap(fill).map(tidy);
    const written = this.#firstReadable(members, samples, outlines);
    const real = firstMember(members, this.#realOnes(written ?? samples[0] ?? answer.text, outlines));
    if (real) return real;

    const within = (part: typeof wellFormed) => part && store.solver.member(allOf([members, part(store)]));
    const madeUp =
      written ??
      firstMember(members, isPath(this.capability) ? USUAL_PLACES : []) ??
      within(readable) ??
      firstMember(members, samples) ??
      within(wellFormed) ??
      answer.text;
    // The search writes `x` where any character would do.
    const named = madeUp === written ? madeUp : madeUp.replace(/(?<![a-z])x+(?![a-z])/g, 'example');
    const clearer = unique([label?.(named) ?? named, named]).filter((text) => text !== madeUp);
    return firstMember(members, clearer) ?? madeUp;
  }

  /** If no sample reads well, the gaps of the outlines are filled in other ways. */
  #firstReadable(members: Language, samples: string[], outlines: string[]): string | undefined {
    const { readable, fillers } = resourceKind(this.capability);
    const isReadable = (text: string) => contains(members, text) && contains(readable(this.store), text);
    const first = samples.find(isReadable);
    if (!fillers || (first !== undefined && !GLUED.test(first))) return first;
    const mixed = outlines.slice(0, MOST_OUTLINES).flatMap((text) => mixes(text, fillers));
    return mixed.map(tidy).find(isReadable) ?? first;
  }

  /** Known commands, the workspace's agents, or its files in the folder of a made-up example. */
  #realOnes(near: string, outlines: string[]): readonly string[] {
    const { workspace, capability } = this;
    if (capability === 'shell') return outlines.slice(0, MOST_OUTLINES).flatMap((text) => this.#realCommands(text));
    if (!workspace) return [];
    if (capability === 'subagent') return agentIdsIn(workspace);
    if (!isPath(capability)) return [];
    const folder = displayPath(near).replace(/(^|\/)([^/]*example.*|[^/]*)$/s, '');
    return /^[/~]|^\.\./.test(folder) ? [] : pathsIn(workspace)(folder);
  }

  /** Everyday commands that start like an outline, or the outline with real files if it ends in a folder's wildcard. */
  #realCommands(outline: string): string[] {
    const [start = ''] = outline.split(GAP, 1);
    if (start === outline) return [];
    const [, before = '', folder] = /^((?:.* )?(?:\.\/)?)(\w[\w./-]*)\/[\w.-]*$/.exec(start) ?? [];
    if (folder === undefined || !this.workspace) return knownCommandsStarting(start);
    return this.workspace.filesUnder(folder, MOST_OPERANDS).map((path) => before + path);
  }
}
