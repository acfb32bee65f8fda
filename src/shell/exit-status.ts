// Whether a command's exit status can become that of the shell code round it.
import { type Command, forEachChild, type SyntaxNode } from 'unbash';
import { enforce } from '../common/limits.js';
import { commandsIn, parseShell } from './parse.js';
import { baseProgram, inlineShellCode, programIn, wordSet } from './programs.js';

/** What takes a status away: `||`, a pipe, `&`, `!`, an `if`, or a later command. */
export type Discard = 'or' | 'pipe' | 'background' | 'negation' | 'condition' | 'later-command';

export interface LostStatus {
  by: Discard;
  /** Where the command starts in the code. */
  offset: number;
  words: string[];
}

interface Placed {
  command: Command;
  words: string[];
  /** From the whole script down to the command itself. */
  path: SyntaxNode[];
}

/** These only print, or pass text on, so their status says nothing about what came before. */
const PASSIVE = wordSet('true : false echo printf exit logger tee cat head tail sed awk tr cut sort uniq grep jq');

const READS_STATUS = /\$\{?\?|PIPESTATUS|\btrap\b/;
const STOPS_ON_ERROR = /(\bset|^#!.*)\s+(-\w+\s+)*(-[a-z]*e|-o errexit)/;

/** Commands in a word, as in `$(…)`, are left out: their output is what counts. */
function commandsUnder(node: SyntaxNode, above: SyntaxNode[], found: Placed[]): Placed[] {
  enforce('nesting', above.length / 4);
  const path = [...above, node];
  if (node.type === 'Command') {
    const words = [node.name, ...node.args].flatMap((word) => (word?.type === 'Word' ? word.value : []));
    found.push({ command: node, words, path });
  } else if (node.type !== 'Word') {
    forEachChild(node, (child) => void commandsUnder(child, path, found));
  }
  return found;
}

/** How one construct discards the status of its part. `options` is text that may set the shell's options. */
function discardBy(parent: SyntaxNode, part: SyntaxNode, options: string): Discard | undefined {
  const indexIn = (parts: readonly SyntaxNode[]) => parts.indexOf(part);
  switch (parent.type) {
    case 'Statement':
      return parent.background ? 'background' : undefined;
    case 'AndOr':
      return parent.operators.slice(indexIn(parent.commands)).includes('||') ? 'or' : undefined;
    case 'Pipeline':
      if (part !== parent.commands.at(-1) && !options.includes('pipefail')) return 'pipe';
      return parent.prefixes.some(({ type }) => type === 'Negation') ? 'negation' : undefined;
    case 'If':
      return part === parent.clause ? 'condition' : undefined;
    case 'Script':
    case 'CompoundList':
      return part === parent.commands.at(-1) || STOPS_ON_ERROR.test(options) ? undefined : 'later-command';
    default:
      return undefined;
  }
}

function discardOf({ command, words, path }: Placed, all: Placed[], options: string): Discard | undefined {
  const later = all.filter((other) => other.command.pos > command.pos);
  // A bare `exit` passes the status on, and one with another value may stand in for it.
  const mayPassOn = later.some(
    ({ words: [name, value = ''] }) => /^(exit|return)$/.test(name ?? '') && !/^[01]$/.test(value),
  );
  if (mayPassOn) return undefined;
  const isPassive = later.every((other) => PASSIVE.has(baseProgram(other.words[0])));
  const isCondition = path.some((node) => node.type === 'If' && path.includes(node.clause));
  for (let depth = path.length - 1; depth > 0; depth--) {
    const [parent, part] = [path[depth - 1], path[depth]];
    // A function's status goes to its caller, which is not followed.
    if (parent?.type === 'Function') return undefined;
    const by = parent && part && discardBy(parent, part, options);
    if (by === undefined || (by === 'negation' && isCondition)) continue;
    // `exec` ends the shell, so only a subshell of its own can lose the status.
    if (words[0] === 'exec' && by !== 'pipe' && by !== 'background') return undefined;
    return isPassive || by === 'later-command' || by === 'background' ? by : undefined;
  }
  return undefined;
}

/** Each costs a pass over the code. */
const MOST_WANTED = 20;

/**
 * The first of the wanted commands whose status of 2 or more is sure not to become the code's own. There is none where
 * anything may read the status or fail in its place. `shell` is a shebang for the shell that runs the code.
 */
export function lostStatusIn(code: string, isWanted: (words: string[]) => boolean, shell = ''): LostStatus | undefined {
  const script = parseShell(code);
  if (script.errors?.length || READS_STATUS.test(code)) return undefined;
  const all = commandsUnder(script, [], []);
  const wanted = all.filter(({ words }) => commandsIn(words).some((inner) => isWanted(inner.words)));
  for (const placed of wanted.slice(0, MOST_WANTED)) {
    const { words, command } = placed;
    const started = words.slice(programIn(words).index);
    const inline = inlineShellCode(started);
    const inner = inline && lostStatusIn(inline.code, isWanted, `#!${started.join(' ')}\n`);
    if (inner) return { ...inner, offset: command.pos };
    const by = discardOf(placed, all, shell + code);
    if (by) return { by, offset: command.pos, words };
  }
  return undefined;
}
