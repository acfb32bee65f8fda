import type { Fact } from '../common/facts.js';
import { allOf, contains, type Language, mayOverlap } from '../patterns/language.js';
import type { Pattern } from '../patterns/pattern.js';
import { sample } from '../patterns/sample.js';
import type { Answer } from '../patterns/solver.js';
import type { Store } from '../patterns/store.js';
import { type Capability, isPath } from './capabilities.js';
import type { Workspace } from './model.js';
import { displayPath, modelPath } from './paths.js';
import { probesOf } from './probes.js';
import { GAP, IAM_SEPARATOR, resourceKind } from './resource-kinds.js';
import { type Risk, risksOf } from './risks.js';

/** An IAM request takes its action from one pattern and its resource from another. */
function joinedRequests(patterns: Pattern[]): string[] {
  const halves = patterns.map((pattern) => sample(pattern, GAP).split(IAM_SEPARATOR));
  return halves.flatMap(([action = '']) => halves.map(([, resource = '']) => action + IAM_SEPARATOR + resource));
}

const tidied = (text: string) => text.replace(/ +/g, ' ').trim();

/** As in `git pushexample`. */
const GLUED = /[a-z]example|example[a-z]/i;

const [MOST_OUTLINES, MOST_MIXED_GAPS] = [4, 3];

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
    private readonly workspace?: Workspace,
  ) {}

  #find(language: Language): Answer {
    const answer = this.store.solver.find(allOf([language, resourceKind(this.capability).domain(this.store)]));
    if (answer.kind === 'undecided') this.undecided ??= answer.reason;
    return answer;
  }

  exists(language: Language): boolean {
    return this.#find(language).kind === 'found';
  }

  /** A member that is an instance of the risk. */
  risky(language: Language, risk: Risk): string | undefined {
    const isMember = (resource: string) => contains(language, resource);
    if (risk.proof.length > 0)
      return risk.proof.some(isMember) ? [...risk.examples, ...risk.proof].find(isMember) : undefined;
    const known = risk.examples.find(isMember) ?? probesOf(language, risk).find(isMember);
    return (
      known ?? (mayOverlap(language, risk.searched()) ? this.plain(allOf([language, risk.searched()])) : undefined)
    );
  }

  /** An instance of the first risk that has one, or else any member. */
  worst(language: Language, risks = risksOf(this.store, this.capability, this.workspace)): string | undefined {
    return (
      risks.reduce<string | undefined>((found, risk) => found ?? this.risky(language, risk), undefined) ??
      this.plain(language)
    );
  }

  /** A real file or agent if there is one, else a pattern written out, else the shortest readable string. */
  plain(language: Language): string | undefined {
    const answer = this.#find(language);
    if (answer.kind !== 'found') return undefined;
    const { store } = this;
    const { readable, wellFormed, fill, fillers } = resourceKind(this.capability);
    const domain = resourceKind(this.capability).domain(store);
    const isMember = (resource: string) => contains(language, resource) && contains(domain, resource);
    const patterns = answer.patterns.filter(
      (pattern) => domain.kind !== 'pattern' || pattern !== domain.matcher.pattern,
    );
    const outlines = [
      ...patterns.map((pattern) => sample(pattern, GAP)),
      ...(this.capability === 'iam' ? joinedRequests(patterns) : []),
    ];
    const samples = outlines.flatMap(fill).map(tidied);
    const isReadable = (text: string) => isMember(text) && contains(readable(store), text);
    const first = samples.find(isReadable);
    const isOdd = fillers !== undefined && (first === undefined || GLUED.test(first));
    const written =
      (isOdd
        ? outlines
            .slice(0, MOST_OUTLINES)
            .flatMap((text) => mixes(text, fillers))
            .map(tidied)
            .find(isReadable)
        : undefined) ?? first;
    const real = this.#realOnes(written ?? samples[0] ?? answer.text).find(isMember);
    if (real ?? written) return real ?? written;
    const within = (part: typeof wellFormed) => part && store.solver.member(allOf([language, domain, part(store)]));
    const shortest = within(readable) ?? samples.find(isMember) ?? within(wellFormed) ?? answer.text;
    // The search writes `x` where any character would do.
    return [shortest.replace(/(?<![a-z])x+(?![a-z])/g, 'example')].find(isMember) ?? shortest;
  }

  #realOnes(near: string): string[] {
    if (!this.workspace) return [];
    if (this.capability === 'subagent') return this.workspace.rosters.flatMap((roster) => [...roster.agents.keys()]);
    if (!isPath(this.capability)) return [];
    const folder = displayPath(near).replace(/(^|\/)([^/]*example.*|[^/]*)$/s, '');
    return /^[/~]|^\.\./.test(folder) ? [] : this.workspace.filesUnder(folder).map((path) => modelPath(`./${path}`));
  }
}
