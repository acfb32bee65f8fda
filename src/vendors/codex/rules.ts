// What prefix rules say of commands, and how Codex takes a line apart for them.
import { canonical, digest } from '../../common/digest.js';
import type { Written } from '../../common/origin.js';
import { baseName } from '../../common/paths.js';
import type { Engine } from '../../model/agent.js';
import { type Clause, clause, type Clauses, decide, type Decision, strictestWins } from '../../model/clauses.js';
import type { Doubt } from '../../model/model.js';
import { allBut, oneOf } from '../../patterns/charset.js';
import { unprovable } from '../../patterns/compile.js';
import { ANY_TEXT, chars, choice, optional, type Part, repeat, sequence } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import { parseCommandLine } from '../../shell/parse.js';
import type { Node } from '../../syntax/node.js';
import { note } from '../kit/note.js';
import type { CodexFile } from './layout.js';
import { choicesOf } from './rule-file.js';
import { tokensIn } from './starlark.js';

const DECISIONS: Record<string, Decision> = { forbidden: 'deny', prompt: 'forcedAsk' };
const BEYOND = note('agent-fence reads only calls and constants whose values are strings and lists, and this is more');

const OTHER_CALL = note('agent-fence does not work out what `network_rule` and `host_executable` permit');

/** Rules compare words, so each word has one spelling here. */
const spelt = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

const anyBut = (characters: string) => repeat(chars(allBut(oneOf(characters))), 0);

const inAnyFolder = (name: string) =>
  choice(sequence(anyBut(" '"), '/', name), sequence("'", anyBut("'"), `/${name}'`));

function clausesOf(store: Store, rule: Node, isByPath: boolean): Clause[] {
  const [first = [], ...rest] = choicesOf(rule);
  // A whole command written as one word names no program.
  const names = first.filter((name) => (name.includes('/') ? !isByPath : !name.includes(' ')));
  if (names.length === 0) return [];
  const program = choice(...names.map<Part>(isByPath ? inAnyFolder : spelt));
  const words = rest.flatMap((choices) => [' ', choice(...choices.map(spelt))]);
  const effect = rule.get('decision')?.text ?? 'allow';
  const source: Written = {
    kind: 'entry',
    key: effect,
    pattern: [first, ...rest].map((choices) => choices.map(spelt).join('|')).join(' '),
    position: (rule.get('pattern')?.items[0] ?? rule).position,
    list: effect,
  };
  return [clause(DECISIONS[effect] ?? 'allow', store.matching(program, ...words, optional(' ', ANY_TEXT)), source)];
}

const callsOf = ({ loaded }: CodexFile) => loaded?.get('calls')?.items ?? [];

/** The strictest rule wins. A program that is given by its path meets the rules for its name if no rule has that path. */
export function ruleClauses(store: Store, files: CodexFile[]): Clause[] {
  const rules = files.flatMap(callsOf).filter((call) => call.get('pattern'));
  const byName = rules.flatMap((rule) => clausesOf(store, rule, false));
  // An allow by path follows from the one by name, and would only repeat it in every report. `decideWords` applies it.
  const byPath = rules.flatMap((rule) => clausesOf(store, rule, true)).filter(({ decision }) => decision !== 'allow');
  const clauses = [byName, byPath].flatMap(strictestWins);
  const unread = files.flatMap(({ loaded, name }) => {
    const position = loaded?.get('beyond')?.position;
    if (!position) return [];
    const source: Written = { kind: 'setting', key: name, pattern: undefined, position, list: '' };
    return clause('allow', unprovable(store, 'Starlark', name, BEYOND), source);
  });
  // One file that does not load takes the rules of all with it. The allows stay, since mending it brings them back.
  const isBroken = files.some(({ problems }) => problems.length > 0);
  return [...unread, ...clauses.filter(({ decision }) => !isBroken || decision === 'allow')];
}

export function ruleDoubts(file: CodexFile): Doubt[] {
  const [beyond, common] = [file.loaded?.get('beyond'), { path: file.name, mayApply: true }];
  if (!beyond)
    return callsOf(file)
      .filter((call) => !call.get('pattern'))
      .map((origin) => ({ ...common, origin, reason: OTHER_CALL, content: canonical(origin.value) }));
  const content = digest(tokensIn(file.source.text).map(({ text }) => text));
  return [{ ...common, origin: beyond, reason: BEYOND, content }];
}

function decideWords(clauses: Clauses, [program = '', ...rest]: string[]): Clause {
  const decideAs = (name: string) => decide(clauses, [name, ...rest].map(spelt).join(' '));
  const [asWritten, byName] = [decideAs(program), decideAs(baseName(program))];
  return asWritten.source.kind !== 'entry' && byName.source.kind === 'entry' ? byName : asWritten;
}

const LITERAL = /'[^']*'|"[^"$`\\]*"/g;
const MORE_THAN_WORDS = /[<>$`(){}\\*?[~#"]|(?<!&)&(?!&)|(^|[;&|\n])\s*(\w+=|(!|if|for|while|until|case|export)\s)/;

/** Only a chain of plain words is split. Any other line is one call of the shell, which no rule for its parts meets. */
export const decideCommandLine: Engine['decideCommandLine'] = (_, clauses, line) => {
  const { commands, valid } = parseCommandLine(line);
  const isPlain = valid && commands.length > 0 && !MORE_THAN_WORDS.test(line.replace(LITERAL, '-'));
  return (isPlain ? commands : [{ text: line, words: ['bash', '-lc', line] }]).map(({ text, words }) => ({
    resource: text,
    decidedBy: decideWords(clauses, words),
  }));
};
