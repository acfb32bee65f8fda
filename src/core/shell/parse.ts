import type { Command, SyntaxNode } from 'unbash';
import { enforce } from '../common/limits.js';
import { onDemand } from '../common/on-demand.js';

/** Most reviews meet no command. Nothing here works before this is loaded. */
export const shellParser = onDemand(() => import('unbash'));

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
  valid: boolean;
}

function simpleCommand(node: Command, source: string, nested: boolean): SimpleCommand {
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

/** The simple commands of a command line, in order. Nothing is run or expanded. */
export function parseCommandLine(line: string): CommandLine {
  const { forEachChild, parse } = shellParser.get();
  enforce('commandLength', line.length);
  const found = new Map<SyntaxNode, SimpleCommand>();
  let valid = true;
  const visit = (node: SyntaxNode, source: string, scripts: number, depth: number) => {
    enforce('nesting', depth / 4);
    if (node.type === 'Script' && node.errors?.length) valid = false;
    if (node.type === 'Command') found.set(node, simpleCommand(node, source, scripts > 1));
    const innerSource = node.type === 'Script' ? (node.source ?? source) : source;
    forEachChild(node, (child) => visit(child, innerSource, scripts + Number(node.type === 'Script'), depth + 1));
    if (node.type !== 'Pipeline') return;
    node.commands.forEach((stage, index) => {
      const [reader, writer] = [found.get(stage), node.commands[index - 1]];
      if (reader && writer) reader.pipedFrom = found.get(writer);
    });
  };
  visit(parse(line), line, 0, 0);
  return { commands: [...found.values()].filter((command) => command.text !== ''), valid };
}

/** `C:\Git\bash.exe` and `/bin/bash` are both `bash`. */
export const programName = (word = ''): string => (word.split(/[/\\]/).at(-1) ?? '').replace(/\.(exe|cmd)$/i, '');

export const SHELLS = new Set(['sh', 'bash', 'zsh', 'dash', 'ksh', 'csh', 'tcsh', 'fish', 'nu', 'pwsh', 'powershell']);
