import type { Call } from '../../../shell/call.js';
import type { Rewrite } from '../../../shell/canonical.js';
import { baseProgram, programIn } from '../../../shell/programs.js';
import { isKnown, maySplit, startsUnknown } from '../../../shell/unknowns.js';
import { ENGINE_NAMES, type EngineName } from '../engines/names.js';

/** What the words of a run say of its access. */
export interface RunOptions {
  agent: string | undefined;
  /** Undefined leaves it to Kiro's release. */
  engine: EngineName | undefined;
  /** The flag that approves every prompt. */
  trustsAllBy: string | undefined;
  trustedTools: string[];
  /** Wildcards for commands. */
  trustedCommands: string[];
  sandbox: boolean;
  /** Words whose meaning is not known. */
  unresolved: string[];
}

export const noOptions = (): RunOptions => ({
  agent: undefined,
  engine: undefined,
  trustsAllBy: undefined,
  trustedTools: [],
  trustedCommands: [],
  sandbox: false,
  unresolved: [],
});

const IS_KIRO = /^(kiro-cli(-chat)?|kiro|q|qchat)$/;
const ONLY_OF_A_RUN = /^--(trust-all-tools|trust-tools|no-interactive)(=|$)/;
const STARTS_NOTHING = /^(-h|--help|-V|--version|--list-(models|sessions)|--delete-session)$/;
const HARMLESS_FLAG =
  /^(--(no-interactive|non-interactive|verbose|resume|require-mcp-startup|trust-workspace|no-color)|-v+|-r)$/;
const HARMLESS_OPTION = /^(--(model|effort|wrap|format|output-format|resume-id)|-[wf])$/;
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

export function parseRunFlags(words: readonly string[], options = noOptions()): RunOptions {
  const operands: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    const [name = '', attached] = word.startsWith('--') ? word.split(/=(.*)/s) : [word];
    const value = () => {
      const given = attached ?? words[++index] ?? '';
      if (maySplit(given) || (!isKnown(given) && !HARMLESS_OPTION.test(name)))
        options.unresolved.push(`${name}=${given}`);
      return given;
    };
    if (word === '--') index += operands.push(...words.slice(index + 1).map(() => ''));
    else if (name === '--trust-all-tools' || /^-[rv]*a[rv]*$/.test(word)) options.trustsAllBy = word;
    else if (word === 'acp') options.trustsAllBy ??= word;
    else if (name === '--trust-tools')
      options.trustedTools.push(
        ...value()
          .split(',')
          .map((entry) => entry.trim())
          .filter((entry) => entry !== '' && isKnown(entry)),
      );
    else if (name === '--agent' || name === '--profile') options.agent = value();
    else if (name === '--agent-engine' || /^--v\d$/.test(name)) {
      const given = name === '--agent-engine' ? value() : name.slice(2);
      options.engine = ENGINE_NAMES.find((engine) => engine === given);
      if (!options.engine) options.unresolved.push(given);
    } else if (word === '--sandbox') options.sandbox = true;
    else if (HARMLESS_OPTION.test(name)) value();
    else if (/^-\S*$/.test(name) && !HARMLESS_FLAG.test(name)) options.unresolved.push(word);
    else if (!HARMLESS_FLAG.test(name) && word !== 'chat') operands.push(word);
  }
  // One word is the prompt, whatever it holds. Of several, any that is not known may be a flag.
  options.unresolved.push(
    ...operands.filter(
      (word) =>
        maySplit(word) ||
        (operands.length > 1 && (startsUnknown(word) || options.unresolved.length > 0) && !/\s/.test(word)),
    ),
  );
  return options;
}

/** Undefined unless a command starts Kiro's chat. */
export function runOptionsIn(words: readonly string[]): RunOptions | undefined {
  const rest = wordsOfRun(words);
  return rest && parseRunFlags(rest);
}

/** A run's flags are compared as a run's, and its prompt and its model are no part of access. */
export const withoutRunFlags: Rewrite = (words) => {
  const { index, isSure } = programIn(words);
  const isLiteral = words.every((word) => !/(?<!\\)(\\\\)*[$`*?[{<]/.test(word));
  const options = isSure && isLiteral && /^(kiro-cli|q)$/.test(words[index] ?? '') ? runOptionsIn(words) : undefined;
  return options ? [...words.slice(0, index + 1), 'chat', ...options.unresolved] : words;
};

/** Whether a call sets Kiro up outside the repository's files, which changes what a later run may do. */
export function altersSetUp({ words, outputFiles }: Call): boolean {
  const { index } = programIn(words);
  const [program, verb = '', next = ''] = [baseProgram(words[index]), words[index + 1], words[index + 2]];
  if (IS_KIRO.test(program))
    return verb === 'settings'
      ? /agent|trust|tool|permission|sandbox|mcp/i.test(next)
      : /^(agent|mcp)$/.test(verb) && !/^(list|status|validate)$/.test(next);
  const writes = /^(cp|mv|ln|rm|tee|rsync|install|tar|unzip|sed|git|curl|wget|yq)$/.test(program);
  return [...outputFiles, ...(writes ? words : [])].some(
    (word) =>
      /(^|\/)\.kiro(\/?$|\/(agents|settings|hooks|workspace-roots))|\.kiroignore$|\/etc\/kiro/.test(word) &&
      (program !== 'git' || /^(checkout|restore|clone)$/.test(verb)),
  );
}
