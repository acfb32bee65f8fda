import { cached } from '../common/collections.js';
import { enforce } from '../common/limits.js';
import type { Alphabet, Letter } from './alphabet.js';
import { allBut, type CharSet, codePoint, has, join, oneOf } from './charset.js';
import { type Assertion, HIGH_BYTE, type Pattern } from './pattern.js';
import { wordCharacters } from './unicode.js';

/** A state of a nondeterministic automaton with no empty moves. Its start state stands for the automaton. */
export interface State {
  /** Its number within the automaton. */
  readonly id: number;
  accepts: boolean;
  edges: readonly { set: Letter; to: State }[];
}

export function idsOf(states: readonly State[]): string {
  let ids = '';
  for (const { id } of states) ids += `${id},`;
  return ids;
}

/** Builds the states that can be reached from `start`, one for each distinct key. */
function explore<T>(
  { built }: Alphabet,
  start: T,
  keyOf: (item: T) => unknown,
  expand: (item: T, addEdge: (set: Letter, to: T) => void) => boolean,
): State {
  const states = new Map<unknown, State>();
  const queue: { item: T; state: State }[] = [];
  const stateOf = (item: T) => {
    const key = keyOf(item);
    let state = states.get(key);
    if (!state) {
      enforce('patternStates', states.size);
      states.set(key, (state = { id: states.size, accepts: false, edges: [] }));
      queue.push({ item, state });
    }
    return state;
  };
  const first = stateOf(start);
  let edgeCount = 0;
  for (const { item, state } of queue) {
    const edges: State['edges'][number][] = [];
    state.accepts = expand(item, (set, to) => {
      enforce('patternEdges', ++edgeCount);
      built.add(1);
      if (set.ranges.length > 0) edges.push({ set, to: stateOf(to) });
    });
    // A list that grew has room for many more, and a copy has none.
    state.edges = edges.slice();
  }
  return first;
}

/** A node of Thompson's construction: it reads a character, tests the place, or just forks. */
interface Step {
  readonly id: number;
  readonly set: Letter | undefined;
  readonly assertion: Assertion | undefined;
  readonly next: Step[];
}

class Construction {
  readonly assertions = new Set<Assertion>();
  #count = 0;

  constructor(private readonly alphabet: Alphabet) {}

  step(next: Step[], set?: Letter, assertion?: Assertion): Step {
    return { id: this.#count++, set, assertion, next };
  }

  #embed(start: State, next: Step): Step {
    const steps = new Map([[start, this.step([])]]);
    for (const [state, fork] of steps) {
      if (state.accepts) fork.next.push(next);
      for (const { set, to } of state.edges) fork.next.push(this.step([cached(steps, to, () => this.step([]))], set));
    }
    return steps.get(start) ?? next;
  }

  /** The steps that read a pattern and go on to `next`. */
  thread(pattern: Pattern, next: Step): Step {
    const { alphabet } = this;
    switch (pattern.kind) {
      case 'text':
        return Array.from(pattern.text).reduceRight(
          (rest, letter) => this.step([rest], alphabet.single(codePoint(letter))),
          next,
        );
      case 'chars':
        return this.step([next], alphabet.of(pattern.set));
      case 'sequence':
        return pattern.items.reduceRight((rest, item) => this.thread(item, rest), next);
      case 'choice':
        return this.step(pattern.items.map((item) => this.thread(item, next)));
      case 'assert':
        this.assertions.add(pattern.assertion);
        return this.step([next], undefined, pattern.assertion);
      case 'except':
        return this.#embed(
          difference(automatonOf(pattern.item, alphabet), automatonOf(pattern.without, alphabet), alphabet),
          next,
        );
      case 'bytes':
        return this.#embed(wholeCharacters(automatonOf(pattern.item, alphabet), alphabet), next);
      case 'repeat': {
        let rest = next;
        if (pattern.max === Infinity) {
          rest = this.step([next]);
          rest.next.push(this.thread(pattern.item, rest));
        } else {
          for (let n = pattern.min; n < pattern.max; n++) rest = this.step([next, this.thread(pattern.item, rest)]);
        }
        for (let n = 0; n < pattern.min; n++) rest = this.thread(pattern.item, rest);
        return rest;
      }
    }
  }
}

// What stands on one side of a place in the string, as bits.
const [EDGE, WORD, NEWLINE, OTHER] = [1, 2, 4, 8];
const ANYTHING = EDGE | WORD | NEWLINE | OTHER;

/** What an assertion lets follow, given what came before. */
const MAY_FOLLOW: Record<Assertion, (before: number) => number> = {
  start: (before) => (before === EDGE ? ANYTHING : 0),
  end: () => EDGE,
  lineStart: (before) => (before & (EDGE | NEWLINE) ? ANYTHING : 0),
  lineEnd: () => EDGE | NEWLINE,
  boundary: (before) => (before === WORD ? ANYTHING - WORD : WORD),
  noBoundary: (before) => (before === WORD ? WORD : ANYTHING - WORD),
  wordStart: (before) => (before === WORD ? 0 : WORD),
  wordEnd: (before) => (before === WORD ? ANYTHING - WORD : 0),
};

/** Only the kinds of character that the assertions tell apart, since each kind multiplies the states. */
function characterKinds(assertions: Set<Assertion>, alphabet: Alphabet): { kind: number; members?: Letter }[] {
  const kinds: [number, CharSet][] = [];
  if ([...assertions].some((name) => /boundary|word/i.test(name))) kinds.push([WORD, wordCharacters()]);
  if ([...assertions].some((name) => name.startsWith('line'))) kinds.push([NEWLINE, oneOf('\n')]);
  if (kinds.length === 0) return [{ kind: OTHER }];
  kinds.push([OTHER, allBut(join(...kinds.map(([, set]) => set)))]);
  return kinds.map(([kind, set]) => ({ kind, members: alphabet.of(set) }));
}

/** The steps that follow with no character read, each with the kinds of character that may come next. */
function closureOf(from: Step, before: number): Map<Step, number> {
  const reached = new Map<Step, number>();
  const pending = [{ at: from, allowed: ANYTHING }];
  for (let item; (item = pending.pop());) {
    const { at, allowed } = item;
    const known = reached.get(at) ?? 0;
    const following = at.assertion ? allowed & MAY_FOLLOW[at.assertion](before) : allowed;
    if ((known | following) === known) continue;
    reached.set(at, known | following);
    if (!at.set) for (const next of at.next) pending.push({ at: next, allowed: following });
  }
  return reached;
}

export function automatonOf(pattern: Pattern, alphabet: Alphabet): State {
  enforce('patternStates', pattern.size);
  const construction = new Construction(alphabet);
  const accept = construction.step([]);
  const entry = construction.thread(pattern, accept);
  const kinds = characterKinds(construction.assertions, alphabet);

  return explore(
    alphabet,
    { from: entry, before: construction.assertions.size > 0 ? EDGE : OTHER },
    ({ from, before }) => from.id * 16 + before,
    ({ from, before }, addEdge) => {
      const read = (following: number, { set, next }: Step) => {
        if (!set || !next[0]) return;
        for (const { kind, members } of kinds) {
          if (following & kind) addEdge(members ? alphabet.common(set, members) : set, { from: next[0], before: kind });
        }
      };
      if (from.set) {
        read(ANYTHING, from);
        return false;
      }
      const reached = closureOf(from, before);
      reached.forEach(read);
      return ((reached.get(accept) ?? 0) & EDGE) !== 0;
    },
  );
}

/** The states that a character leads to, in order of id. */
export function advance(states: readonly State[], point: number): State[] {
  const next: State[] = [];
  for (const state of states) for (const edge of state.edges) if (has(edge.set, point)) next.push(edge.to);
  return next.length < 2 ? next.slice() : [...new Set(next)].sort((a, b) => a.id - b.id);
}

function difference(kept: State, removed: State, alphabet: Alphabet): State {
  return explore(
    alphabet,
    { state: kept, others: [removed] },
    ({ state, others }) => `${state.id} ${idsOf(others)}`,
    ({ state, others }, addEdge) => {
      const cutters = new Set(others.flatMap((other) => other.edges.map((edge) => edge.set)));
      for (const { set, to } of state.edges) {
        for (const piece of alphabet.partition(set, cutters))
          addEdge(piece, { state: to, others: advance(others, piece.representative) });
      }
      return state.accepts && !others.some((other) => other.accepts);
    },
  );
}

const TWO_THREE_AND_FOUR_BYTES: CharSet[] = [
  { ranges: [[0x80, 0x7ff]] },
  {
    ranges: [
      [0x800, 0xd7ff],
      [0xe000, 0xffff],
    ],
  },
  { ranges: [[0x10000, 0x10ffff]] },
];

/** Turns each run of two, three or four high bytes into one edge for the characters of that length. */
function wholeCharacters(start: State, alphabet: Alphabet): State {
  return explore(
    alphabet,
    start,
    (state) => state,
    (state, addEdge) => {
      for (const { set, to } of state.edges) addEdge(alphabet.common(set, alphabet.any), to);
      let reached = advance([state], HIGH_BYTE);
      for (const characters of TWO_THREE_AND_FOUR_BYTES) {
        reached = advance(reached, HIGH_BYTE);
        for (const to of reached) addEdge(alphabet.of(characters), to);
      }
      return state.accepts;
    },
  );
}
