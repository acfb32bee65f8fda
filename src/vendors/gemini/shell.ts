// How Gemini CLI decides a command, and a line of several.
import { type Clause, clause, decide, NO_RULE } from '../../model/clauses.js';
import type { Engine } from '../../model/agent.js';
import type { Decided } from '../../model/engine.js';

import { contains, EVERYTHING, type Language, without } from '../../patterns/language.js';
import { ANY_TEXT, choice, optional } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import { parseCommandLine } from '../../shell/parse.js';
import { because } from '../kit/note.js';
import { escapedCommands, typedCommands } from './arguments.js';
import { dangerousCommands, safeCommands } from './built-in.js';
import type { Rule } from './rule.js';

interface ShellClause extends Clause {
  /** For a built-in list, which looks at the words of a whole line and never at its parts: all that it holds. */
  words?: Language;
  /** The commands that it matches, as JSON spells them. */
  escaped?: Language | undefined;
  redirects?: boolean;
}

const SAFE = because('Gemini CLI runs read-only commands without asking.');
const DANGEROUS = because('Gemini CLI asks for this command unless a rule names it.');
const REDIRECT = clause('ask', EVERYTHING, because('Gemini CLI asks for a line with a redirect.'));

export function commandsOf(store: Store, { prefix, args }: Pick<Rule, 'prefix' | 'args'>): Language {
  if (prefix !== undefined) return store.matching(prefix, optional(' ', ANY_TEXT));
  return args === undefined ? EVERYTHING : typedCommands(store, args).language;
}

const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

/** To the engine, a quote also ends a prefix. */
function escapedOf(store: Store, { prefix, args }: Pick<Rule, 'prefix' | 'args'>): Language | undefined {
  if (prefix !== undefined) return store.matching(inJson(prefix), optional(choice(' ', '\\"'), ANY_TEXT));
  return args === undefined ? undefined : escapedCommands(store, args).language;
}

type ShellRule = Omit<Rule, 'tool' | 'priority'>;

export function shellClauses(
  store: Store,
  rules: Rule[],
  last: ShellRule,
  mode: string,
  isHeadless: boolean,
): Clause[] {
  const clausesOf = (rule: ShellRule): ShellClause[] => {
    const { decision, source, prefix, args } = rule;
    const redirects = rule.redirects === true || mode !== 'default';
    const escaped = escapedOf(store, rule);
    const own = { ...clause(decision, commandsOf(store, rule), source), redirects, escaped };
    // With nobody to ask, the default is a deny, which spares no command.
    if ((prefix ?? args) !== undefined || decision === 'deny' || (decision === 'ask' && isHeadless)) return [own];
    if (decision === 'allow' && mode === 'yolo') return [own];
    const dangerous = dangerousCommands(store);
    if (decision === 'allow') return [{ ...clause('ask', dangerous, DANGEROUS), words: dangerous }, own];
    const words = without(safeCommands(store), dangerous);
    // The engine also takes `git -C push --force status` for read-only, which would make a misleading example.
    const plainly = without(words, store.matching('git -', ANY_TEXT));
    return [{ ...clause('allow', plainly, SAFE), redirects, words }, own];
  };
  const whole = rules.findIndex(({ prefix, args }) => (prefix ?? args) === undefined);
  return (whole < 0 ? [...rules, last] : rules.slice(0, whole + 1)).flatMap(clausesOf);
}

const TOKEN = /#.*|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\|&;()<>])+|&&|\|\||[|&;()<>]/gs;

/** A line as the built-in lists see it: with no quotes, with variables empty, and with operators as words. */
function plainWords(line: string): string {
  const plain = (word: string) =>
    word
      .replace(/'([^']*)'|"|\$(?:\w+|\{\w+\})/g, '$1')
      .replace(/^#.*|[\s'"\\]/gs, '_')
      .replace(/^$/, '_');
  return (line.match(TOKEN) ?? []).map(plain).join(' ');
}

/** A shell's script is read-only if each command in it is. */
function isReadOnly(language: Language, line: string): boolean {
  const [, quote, script = ''] = /^(?:bash|zsh) -l?c (["'])((?:(?!\1)[^()<>])+)\1$/.exec(line) ?? [];
  const { commands, valid } = parseCommandLine(script);
  const texts = quote && valid && commands.length > 0 ? commands.map(({ text }) => text) : [line];
  return texts.every((text) => contains(language, plainWords(text)));
}

const WRAPPER = /^(?:\S+\/)?(?:sh|bash|zsh)\s+-c\s+(?:(["'])(.*)\1$|(.*))/is;

/** The whole line must pass, and then each command in it. */
export const decideCommandLine: Engine['decideCommandLine'] = (_, clauses: readonly ShellClause[], line) => {
  const parts = new Map<string, Decided>();
  const judge = (text: string) => {
    if (parts.has(text)) return;
    const json = inJson(text);
    const fits = ({ words, escaped, language, decision }: ShellClause) => {
      if (words)
        return text === line && (decision === 'allow' ? isReadOnly(words, text) : contains(words, plainWords(text)));
      return escaped && json !== text ? contains(escaped, json) : contains(language, text);
    };
    const found: ShellClause = clauses.find(fits) ?? decide(clauses, text);
    const { commands, files, valid } = parseCommandLine(text);
    const named = valid ? commands.filter(({ words }) => words.length > 0) : [];
    const hasRedirect = files.length > 0 || commands.some(({ redirects }) => redirects.length > 0);
    const instead = named.length === 0 ? NO_RULE : hasRedirect && !found.redirects ? REDIRECT : found;
    parts.set(text, { resource: text, decidedBy: found.decision === 'allow' ? instead : found });
    for (const command of named) {
      const [, , quoted, bare] = WRAPPER.exec(command.text) ?? [];
      const inner = quoted ?? bare;
      if (inner !== undefined) judge(inner);
      judge(command.text);
    }
  };
  judge(line);
  return [...parts.values()];
};
