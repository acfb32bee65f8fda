import { type FlagTable, parseRunFlags } from '../../../reach/flags.js';
import type { RunOptions } from '../../../reach/starter.js';
import type { Call } from '../../../shell/call.js';
import type { Rewrite } from '../../../shell/canonical.js';
import { baseProgram, programIn, writesOperands } from '../../../shell/programs.js';
import { ENGINE_NAMES } from '../engines/names.js';

export const FLAGS: FlagTable = {
  engines: ENGINE_NAMES,
  flags: [
    // Over ACP, the client answers every prompt.
    { name: /^(--trust-all-tools|-[rv]*a[rv]*|acp)$/, means: 'trusts-all' },
    { name: /^--trust-tools$/, means: 'trusted-tools' },
    { name: /^--(agent|profile)$/, means: 'agent' },
    { name: /^--agent-engine$/, means: 'engine' },
    { name: /^--v\d$/, means: 'engine-by-name' },
    { name: /^--cloud$/, means: 'nothing', selects: 'v3' },
    // The session works on that repository, whose agents are not these.
    { name: /^--repo$/, means: 'unknown-value', selects: 'v3' },
    { name: /^--sandbox$/, means: 'sandbox' },
    { name: /^(--(model|effort|wrap|format|output-format|resume-id)|-[wf])$/, means: 'harmless-value' },
    {
      name: /^(chat|--(no-interactive|non-interactive|verbose|resume|require-mcp-startup|trust-workspace|no-color)|-v+|-r)$/,
      means: 'nothing',
    },
  ],
};

const IS_KIRO = /^(kiro-cli(-chat)?|kiro|q|qchat)$/;
const ONLY_OF_A_RUN = /^--(trust-all-tools|trust-tools|no-interactive)(=|$)/;
const STARTS_NOTHING = /^(-h|--help|-V|--version|--list-(models|sessions)|--delete-session)$/;
const KEEPS_ACP_ON_V2 = /^(--(agent|model|effort|trust-(all-)?tools)(=|$)|-a$)/;
const OTHER_COMMAND =
  /^(login|logout|whoami|user|profile|settings|agent|mcp|doctor|diagnostic|update|setup|version|help|issue|integrations|theme|translate|inline|init)$/;

/** The words after Kiro's name, if a command starts a chat. */
function wordsOfRun(words: readonly string[]): string[] | undefined {
  const { index } = programIn(words);
  const at = words.findIndex((word) => IS_KIRO.test(baseProgram(word)));
  const rest = words.slice((at < 0 ? index : at) + 1);
  const [hasVerb, hasFlag] = [
    rest.includes('chat') || rest.includes('acp'),
    rest.some((word) => ONLY_OF_A_RUN.test(word)),
  ];
  if (
    rest.some(
      (word) =>
        STARTS_NOTHING.test(word) &&
        (word === rest[0] || rest.every((other) => other.startsWith('-') || other === 'chat')),
    )
  )
    return undefined;
  if (at < 0) return rest.includes('chat') && hasFlag ? rest : undefined;
  if (OTHER_COMMAND.test(rest[0] ?? '')) return undefined;
  const isPlainStart =
    at === index && baseProgram(words[at]).startsWith('kiro-cli') && rest.length > 0 && words[0] !== 'command';
  return hasVerb || hasFlag || isPlainStart ? rest : undefined;
}

/** Undefined unless a command starts Kiro's chat. */
export function runOptionsIn(words: readonly string[]): RunOptions | undefined {
  const rest = wordsOfRun(words);
  if (!rest) return undefined;
  const options = parseRunFlags(FLAGS, rest);
  if (rest[0] === 'acp' && rest.some((word) => KEEPS_ACP_ON_V2.test(word))) options.engine ??= 'v2';
  return options;
}

/** Of a program in another language, only the flags that plainly trust something are read. */
export function runOptionsInSource(words: readonly string[]): RunOptions | undefined {
  const namesKiro =
    words.some((word) => /(^|\/)kiro-cli$/.test(word)) && (words.includes('chat') || words.includes('acp'));
  if (!namesKiro && !words.includes('--trust-all-tools')) return undefined;
  const followsChat = (index: number) => words.slice(Math.max(0, index - 6), index).includes('chat');
  const trusts = (word: string, index: number) =>
    /^(--trust-(all-tools|tools=.*)|acp)$/.test(word) || (word === '-a' && followsChat(index));
  return parseRunFlags(FLAGS, words.filter(trusts));
}

/** A run's flags are compared as a run's, and its prompt and its model are no part of access. */
export const withoutRunFlags: Rewrite = (words) => {
  const { index, isSure } = programIn(words);
  const isLiteral = words.every((word) => !/(?<!\\)(\\\\)*[$`*?[{<]/.test(word));
  const options = isSure && isLiteral && /^(kiro-cli|q)$/.test(words[index] ?? '') ? runOptionsIn(words) : undefined;
  return options ? [...words.slice(0, index + 1), 'chat', ...options.unresolved] : words;
};

const SET_UP_PATH = /(^|\/)\.kiro(\/?$|\/(agents|settings|hooks|workspace-roots))|\.kiroignore$|\/etc\/kiro/;

/** Whether a call sets Kiro up outside the repository's files, which changes what a later run may do. */
export function altersSetUp({ words, outputFiles, variables }: Call): boolean {
  const { index } = programIn(words);
  const [program, verb = '', next = ''] = [baseProgram(words[index]), words[index + 1], words[index + 2]];
  if (IS_KIRO.test(program))
    return verb === 'settings'
      ? /agent|trust|tool|permission|sandbox|mcp/i.test(next)
      : /^(agent|mcp)$/.test(verb) && !/^(list|status|validate)$/.test(next);
  const writes = program === 'git' ? /^(checkout|restore|clone)$/.test(verb) : writesOperands(program);
  const homes = variables.texts('KIRO_HOME').filter(Boolean);
  const isSetUpPath = (word: string) =>
    SET_UP_PATH.test(word) || homes.some((home) => `${word}/`.startsWith(`${home}/`));
  return [...outputFiles, ...(writes ? words : [])].some(isSetUpPath);
}
