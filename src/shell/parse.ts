import { type Command, forEachChild, parse, type ParsedScript, type Redirect, type SyntaxNode } from 'unbash';
import { withinLimits } from '../common/errors.js';
import { enforce } from '../common/limits.js';
import { inlineShellCode, programIn } from './programs.js';

/** The parser takes a long time to give up on substitutions inside one another, so they are counted first. */
export function parseShell(text: string): ParsedScript {
  let depth = 0;
  for (const [mark] of text.matchAll(/[$<>]\(|\$\{|[)}]/g))
    enforce('nesting', (depth = mark.length === 2 ? depth + 1 : Math.max(0, depth - 1)));
  return parse(text);
}

/** Undefined unless every shell parses the text alike. They differ on a carriage return, and on a quote inside `$'…'`. */
export function parseCleanly(text: string): ParsedScript | undefined {
  const script = withinLimits(
    () => parseShell(text),
    () => undefined,
  );
  return script?.errors?.length || /\r|\$'[^']*\\'/.test(text) ? undefined : script;
}

/** A line for a shell, or a program with its arguments. */
export type Invocation = string | string[];

export interface SimpleCommand {
  /** As written, without redirects. */
  text: string;
  /** The program and its arguments, unquoted. */
  words: string[];
  /** Whether it stands inside a substitution. */
  nested: boolean;
  /** The command whose output it reads. */
  pipedFrom: SimpleCommand | undefined;
  redirects: { operator: string; target: string }[];
}

export interface CommandLine {
  commands: SimpleCommand[];
  /** Every file that a redirect reads or writes, of a simple command or of a group. */
  files: { path: string; isWritten: boolean; isLiteral: boolean }[];
  valid: boolean;
}

export function simpleCommand(node: Command, source: string, nested: boolean): SimpleCommand {
  const words = [...(node.name ? [node.name] : []), ...node.args];
  const spoken = [...node.prefix.filter((item) => item.type === 'Assignment'), ...words];
  return {
    text: source.slice(spoken[0]?.pos ?? 0, spoken.at(-1)?.end ?? 0),
    words: words.map((word) => (word.type === 'Word' ? word.value : word.text)),
    nested,
    pipedFrom: undefined,
    redirects: node.redirects.map((item) => ({
      operator: item.operator,
      target: item.type === 'Redirect' ? (item.target?.value ?? '') : '',
    })),
  };
}

export function filesOf({ operator, target }: Redirect): CommandLine['files'] {
  const isStream = operator.endsWith('&') && /^(\d+-?|-)$/.test(target?.value ?? '');
  if (
    !target ||
    isStream ||
    /^(\/dev\/(null|std(in|out|err))|\$null|nul)$/i.test(target.value) ||
    /^[<>]\(/.test(target.text)
  )
    return [];
  return [{ path: target.value, isWritten: operator.includes('>'), isLiteral: !/[$`*?[{]|^~[^/]/.test(target.text) }];
}

/** The simple commands of a command line, in order. Nothing is run or expanded. */
export function parseCommandLine(line: string): CommandLine {
  enforce('commandLength', line.length);
  const found = new Map<SyntaxNode, SimpleCommand>();
  const files: CommandLine['files'] = [];
  let valid = true;
  const visit = (node: SyntaxNode, source: string, scripts: number, depth: number) => {
    enforce('nesting', depth / 4);
    if (node.type === 'Script' && node.errors?.length) valid = false;
    if (node.type === 'Command') found.set(node, simpleCommand(node, source, scripts > 1));
    if (node.type === 'Redirect') files.push(...filesOf(node));
    const innerSource = node.type === 'Script' ? (node.source ?? source) : source;
    forEachChild(node, (child) => visit(child, innerSource, scripts + Number(node.type === 'Script'), depth + 1));
    if (node.type !== 'Pipeline') return;
    node.commands.forEach((stage, index) => {
      const [reader, writer] = [found.get(stage), node.commands[index - 1]];
      if (reader && writer) reader.pipedFrom = found.get(writer);
    });
  };
  visit(parseShell(line), line, 0, 0);
  return { commands: [...found.values()].filter((command) => command.text !== ''), files, valid };
}

const withInner = (command: SimpleCommand, depth: number): SimpleCommand[] => {
  enforce('nesting', depth);
  const inner = inlineShellCode(command.words.slice(programIn(command.words).index));
  return [
    command,
    ...(inner ? parseCommandLine(inner.code).commands : []).flatMap((item) => withInner(item, depth + 1)),
  ];
};

/** The simple commands of a line, or of a program with its arguments, with those behind `bash -c`. */
export function commandsIn(command: Invocation): SimpleCommand[] {
  const outer =
    typeof command === 'string'
      ? parseCommandLine(command).commands
      : [{ text: command.join(' '), words: command, nested: false, pipedFrom: undefined, redirects: [] }];
  return outer.flatMap((item) => withInner(item, 0));
}
