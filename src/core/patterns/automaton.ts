import { cached, memoize } from '../common/collections.js';
import { enforce } from '../common/limits.js';
import {
  allBut,
  ANY_CHARACTER,
  charSet,
  type CharSet,
  codePoint,
  common,
  has,
  join,
  NO_CHARACTER,
  oneOf,
  partition,
  representative,
  single,
} from './charset.js';
import { type Assertion, HIGH_BYTE, type Pattern } from './pattern.js';
import { wordCharacters } from './unicode.js';

/** A state of a nondeterministic automaton with no empty moves. Its start state stands for the automaton. */
export interface State {
  readonly id: number;
  accepts: boolean;
  readonly edges: { set: CharSet; to: State }[];
}

let stateCount = 0;

/** Builds the states that can be reached from `start`, one for each distinct key. */
function explore<T>(
  start: T,
  keyOf: (item: T) => unknown,
  expand: (item: T, addEdge: (set: CharSet, to: T) => void) => boolean,
): State {
  const states = new Map<unknown, State>();
  const queue: [T, State][] = [];
  const stateOf = (item: T) =>
    cached(states, keyOf(item), () => {
      enforce('patternStates', states.size);
      const state: State = { id: stateCount++, accepts: false, edges: [] };
      queue.push([item, state]);
      return state;
    });
  const first = stateOf(start);
  let edgeCount = 0;
  for (const [item, state] of queue) {
    state.accepts = expand(item, (set, to) => {
      enforce('patternEdges', ++edgeCount);
      if (set !== NO_CHARACTER) state.edges.push({ set, to: stateOf(to) });
    });
  }
  return first;
}

/** A node of Thompson's construction: it reads a character, tests the place, or just forks. */
interface Step {
  readonly id: number;
  readonly set: CharSet | undefined;
  readonly assertion: Assertion | undefined;
  readonly next: Step[];
}

let stepCount = 0;
const step = (next: Step[], set?: CharSet, assertion?: Assertion): Step => ({ id: stepCount++, set, assertion, next });

function embed(start: State, next: Step): Step {
  const steps = new Map([[start, step([])]]);
  for (const [state, fork] of steps) {
    if (state.accepts) fork.next.push(next);
    for (const { set, to } of state.edges) fork.next.push(step([cached(steps, to, () => step([]))], set));
  }
  return steps.get(start) ?? next;
}

function thread(pattern: Pattern, next: Step, assertions: Set<Assertion>): Step {
  switch (pattern.kind) {
    case 'text':
      return Array.from(pattern.text).reduceRight((rest, letter) => step([rest], single(codePoint(letter))), next);
    case 'chars':
      return step([next], pattern.set);
    case 'sequence':
      return pattern.items.reduceRight((rest, item) => thread(item, rest, assertions), next);
    case 'choice':
      return step(pattern.items.map((item) => thread(item, next, assertions)));
    case 'assert':
      assertions.add(pattern.assertion);
      return step([next], undefined, pattern.assertion);
    case 'except':
      return embed(difference(automatonOf(pattern.item), automatonOf(pattern.without)), next);
    case 'bytes':
      return embed(wholeCharacters(automatonOf(pattern.item)), next);
    case 'repeat': {
      let rest = next;
      if (pattern.max === Infinity) {
        rest = step([next]);
        rest.next.push(thread(pattern.item, rest, assertions));
      } else {
        for (let n = pattern.min; n < pattern.max; n++) rest = step([next, thread(pattern.item, rest, assertions)]);
      }
      for (let n = 0; n < pattern.min; n++) rest = thread(pattern.item, rest, assertions);
      return rest;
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
function characterKinds(assertions: Set<Assertion>): [number, CharSet | undefined][] {
  const kinds: [number, CharSet][] = [];
  if ([...assertions].some((name) => /boundary|word/i.test(name))) kinds.push([WORD, wordCharacters()]);
  if ([...assertions].some((name) => name.startsWith('line'))) kinds.push([NEWLINE, oneOf('\n')]);
  return [...kinds, [OTHER, kinds.length > 0 ? allBut(join(...kinds.map(([, set]) => set))) : undefined]];
}

export const automatonOf = memoize((pattern: Pattern): State => {
  enforce('patternStates', pattern.size);
  const accept = step([]);
  const assertions = new Set<Assertion>();
  const entry = thread(pattern, accept, assertions);
  const kinds = characterKinds(assertions);

  return explore<[Step, number]>(
    [entry, assertions.size > 0 ? EDGE : OTHER],
    ([at, before]) => at.id * 16 + before,
    ([from, before], addEdge) => {
      const reached = new Map<Step, number>();
      const pending: [Step, number][] = [[from, ANYTHING]];
      for (let item; (item = pending.pop());) {
        const [at, allowed] = item;
        const known = reached.get(at) ?? 0;
        const following = at.assertion ? allowed & MAY_FOLLOW[at.assertion](before) : allowed;
        if ((known | following) === known) continue;
        reached.set(at, known | following);
        if (!at.set) for (const next of at.next) pending.push([next, following]);
      }
      for (const [{ set, next }, following] of reached) {
        if (!set || !next[0]) continue;
        for (const [kind, members] of kinds) {
          if (following & kind) addEdge(members ? common(set, members) : set, [next[0], kind]);
        }
      }
      return ((reached.get(accept) ?? 0) & EDGE) !== 0;
    },
  );
});

/** The states that a character leads to, in order of id. */
export function advance(states: readonly State[], point: number): State[] {
  const next = new Set<State>();
  for (const state of states) for (const edge of state.edges) if (has(edge.set, point)) next.add(edge.to);
  return [...next].sort((a, b) => a.id - b.id);
}

function difference(kept: State, removed: State): State {
  return explore<[State, State[]]>(
    [kept, [removed]],
    ([state, others]) => [state, ...others].map(({ id }) => id).join(),
    ([state, others], addEdge) => {
      const cutters = new Set(others.flatMap((other) => other.edges.map((edge) => edge.set)));
      for (const { set, to } of state.edges) {
        for (const piece of partition(set, cutters)) addEdge(piece, [to, advance(others, representative(piece))]);
      }
      return state.accepts && !others.some((other) => other.accepts);
    },
  );
}

const TWO_THREE_AND_FOUR_BYTES = [
  charSet([[0x80, 0x7ff]]),
  common(ANY_CHARACTER, charSet([[0x800, 0xffff]])),
  charSet([[0x10000, 0x10ffff]]),
];

/** Turns each run of two, three or four high bytes into one edge for the characters of that length. */
function wholeCharacters(start: State): State {
  return explore(
    start,
    (state) => state,
    (state, addEdge) => {
      for (const { set, to } of state.edges) addEdge(common(set, ANY_CHARACTER), to);
      let reached = advance([state], HIGH_BYTE);
      for (const characters of TWO_THREE_AND_FOUR_BYTES) {
        reached = advance(reached, HIGH_BYTE);
        for (const to of reached) addEdge(characters, to);
      }
      return state.accepts;
    },
  );
}
