// `chat.tools.terminal.autoApprove`: a command runs unasked if it fits a `true` and no `false`.
import type { Source } from '../../../common/origin.js';
import type { Engine } from '../../../model/agent.js';
import { type Clause, clause, decide, NO_RULE, strictestWins } from '../../../model/clauses.js';
import type { Switch } from '../../../model/model.js';
import { resourceKind } from '../../../model/resource-kinds.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, NOTHING, without } from '../../../patterns/language.js';
import { anyRegex } from '../../../patterns/regex.js';
import type { Store } from '../../../patterns/store.js';
import { redact } from '../../../secrets/masking.js';
import { code } from '../../../wording/quote.js';
import { jsRegexWith } from '../../kit/js-regex.js';
import { decideEachCommand } from '../../kit/model.js';
import { because } from '../../kit/note.js';
import { entry } from '../../kit/switches.js';
import { APPROVED_USAGES, ASKED_USAGES, DEFAULT_PREFIXES } from './default-commands.js';
import type { EditorSettings, Rule } from './settings.js';

const SETTING = 'chat.tools.terminal.autoApprove';
const WORD_END = '([^a-zA-Z0-9_].*)?';
const APPROVED = because('VS Code approves this command by default');
const ASKED = because('VS Code always asks about this command by default');
const SETS_VARIABLE = because('VS Code always asks about a command that starts by setting a variable');

/** A key is a `/regex/`, or the start of a command up to a word boundary. */
function commandsOf(store: Store, key: string): Language {
  const [, regex, flags = ''] = /^\/(.+)\/([dgimsuvy]*)$/.exec(key) ?? [];
  if (regex !== undefined) {
    const { language } = jsRegexWith(flags)(store, regex);
    // VS Code drops most regexes that fit the empty text.
    return contains(language, '') && !['.*', '^', '$'].includes(regex) ? NOTHING : language;
  }
  if (key === '') return NOTHING;
  const parts = key.split(/[/\\]/).map((part) => part.replace(/[.*+?^${}()|[\]]/g, '\\$&'));
  const start = parts.length > 1 ? String.raw`(\.[/\\])?` : '';
  return anyRegex(store, start + parts.join(String.raw`[/\\]`) + (/\w$/.test(key) ? WORD_END : '[a-zA-Z0-9_].*'));
}

/** The older name of the setting wins for a key that both have. */
const rulesIn = (settings: EditorSettings) =>
  new Map(
    [SETTING, 'chat.agent.terminal.autoApprove']
      .flatMap((name) => settings.rules(name))
      .map((rule) => [rule.key, rule]),
  );

const approvalOf = ({ node }: Rule) => (node.get('approve') ?? node).value;
const isForLines = ({ node }: Rule) => node.get('matchCommandLine')?.value === true;

function defaultClauses(store: Store, rules: Map<string, Rule>): Clause[] {
  const usage = (program: string, rest: string) => anyRegex(store, program + rest + WORD_END);
  // The keys of these defaults differ between releases, so any regex for the program's options may replace one.
  const lifting = (program: string) =>
    [...rules.values()]
      .filter((rule) => approvalOf(rule) !== false && rule.key.startsWith(`/^${program}`) && /\*.*[-[]/.test(rule.key))
      .map(({ key, source }) => ({ language: commandsOf(store, key), origin: source }));
  const prefixes = (approves: boolean) =>
    [...DEFAULT_PREFIXES]
      .filter(([key, value]) => value === approves && !rules.has(key))
      .map(([key]) => clause(approves ? 'allow' : 'forcedAsk', commandsOf(store, key), approves ? APPROVED : ASKED));
  return [
    ...prefixes(false),
    ...ASKED_USAGES.map(([program, rest]) => clause('forcedAsk', usage(program, rest), ASKED, lifting(program))),
    ...prefixes(true),
    clause('allow', anyOf(APPROVED_USAGES.map((each) => usage(...each))), APPROVED),
  ];
}

/** The sources of the rules that are tried on a whole line, and never on a part of one. */
const FOR_LINES = new WeakSet<Source>();

export function terminalClauses(store: Store, settings: EditorSettings): Clause[] {
  const off = settings.sourceIf('chat.tools.terminal.enableAutoApprove', false);
  if (off) return [clause('forcedAsk', EVERYTHING, off)];
  const rules = rulesIn(settings);
  const hasDefaults =
    settings.keepsDefaults(SETTING) && !settings.sourceIf('chat.tools.terminal.ignoreDefaultAutoApproveRules', true);
  const own = [...rules.values()].flatMap((rule) => {
    const approves = approvalOf(rule);
    if (typeof approves !== 'boolean') return [];
    if (isForLines(rule)) FOR_LINES.add(rule.source);
    return clause(approves ? 'allow' : 'forcedAsk', commandsOf(store, rule.key), rule.source);
  });
  return [
    clause('forcedAsk', anyRegex(store, '[a-zA-Z_][a-zA-Z0-9_]*=.*'), SETS_VARIABLE),
    ...strictestWins([...(hasDefaults ? defaultClauses(store, rules) : []), ...own]),
    NO_RULE,
  ];
}

/** A rule for the whole line approves all of its commands, unless a `false` fits one. */
export const decideCommandLine: Engine['decideCommandLine'] = (store, clauses, line, access) => {
  const parts = decideEachCommand(
    store,
    clauses.filter(({ source }) => !FOR_LINES.has(source)),
    line,
    access,
  );
  if (parts.length === 1 && parts[0]?.resource === line) return [{ resource: line, decidedBy: decide(clauses, line) }];
  const whole = clauses.find(({ source, match }) => FOR_LINES.has(source) && contains(match, line));
  const isSettled = parts.some(({ decidedBy }) => !['ask', 'allow'].includes(decidedBy.decision));
  return whole && !isSettled ? [{ resource: line, decidedBy: whole }] : parts;
};

/** Clauses speak of one command at a time, so what a rule says of lines with several is compared apart. */
export function lineSwitches(store: Store, settings: EditorSettings): Switch[] {
  return [...rulesIn(settings).values()].filter(isForLines).flatMap((rule) => {
    const approves = approvalOf(rule);
    const lines = without(commandsOf(store, rule.key), resourceKind('shell').domain(store));
    if (typeof approves !== 'boolean' || store.solver.isEmpty(lines)) return [];
    const withAnyProgram = anyRegex(store, '[a-z][ -~]*; any-program', 'any-program; [ -~]*');
    const open = approves ? store.solver.member(allOf([lines, withAnyProgram])) : undefined;
    const example = open === undefined ? '' : `, such as ${code(redact(open))}`;
    const says = (key: string, isListed: boolean) =>
      `Copilot ${isListed === approves ? 'may run' : 'asks before'} a line of several commands that fits ${key}${example}`;
    const name = approves ? 'approved line' : 'asked line';
    const spec = { name, topic: 'shell', protects: !approves, says };
    return entry({ ...spec, severity: open === undefined ? 'medium' : 'critical' }, rule.source, rule.key, lines);
  });
}
