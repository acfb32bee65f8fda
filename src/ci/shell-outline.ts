// What the shape of a step's shell code shows: the lines that only print, and the tests that a command stands under.
import { forEachChild, type Statement, type SyntaxNode } from 'unbash';
import { memoizeByCode } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { enforce } from '../common/limits.js';
import { parseCommandLine, parseShell } from '../shell/parse.js';
import { isHarmlessCommand } from './harmless-commands.js';

/** Statements in these print to the log, unless something around them takes their output. */
const PASSES_OUTPUT_ON = new Set([
  'Script',
  'Statement',
  'CompoundList',
  'If',
  'Elif',
  'Case',
  'CaseItem',
  'For',
  'While',
  'BraceGroup',
  'AndOr',
]);

/** Older runners take such a line as an order, `printf -v` and `${A:=b}` set a variable, and `${A:?}` stops the step. */
const DOES_MORE = /::(set-|add-path|save-state|stop-commands)|^printf\s+-v|\$\{\w+:?[=?]|\$\(\([^)]*(=|\+\+|--)/;

function onlyLogs({ command, background }: Statement, code: string): boolean {
  if (background || command.type !== 'Command' || !/^(echo|printf)$/.test(command.name?.value ?? '')) return false;
  const text = code.slice(command.pos, command.end);
  const { commands, files } = parseCommandLine(text);
  return (
    !DOES_MORE.test(text) &&
    files.every(({ path, isWritten }) => !isWritten || /^\$\{?GITHUB_STEP_SUMMARY\}?$/.test(path)) &&
    commands.every(({ words }) => isHarmlessCommand(words))
  );
}

function logLinesIn(node: SyntaxNode, code: string, depth: number): [start: number, end: number, filler: string][] {
  enforce('nesting', depth / 4);
  const found: ReturnType<typeof logLinesIn> = [];
  const children: SyntaxNode[] = [];
  if (PASSES_OUTPUT_ON.has(node.type)) forEachChild(node, (child) => void children.push(child));
  const logging = new Set(children.filter((child) => child.type === 'Statement' && onlyLogs(child, code)));
  for (const child of children) {
    const isCondition = 'clause' in node && node.clause === child;
    // A branch cannot be empty.
    const filler = logging.size === children.length && child === children[0] ? ':;' : '';
    if (logging.has(child)) found.push([child.pos, child.end, filler]);
    else if (!isCondition) found.push(...logLinesIn(child, code, depth + 1));
  }
  return found;
}

/** Code that sends its own output elsewhere, or that does not parse, is kept as it is. */
export const withoutLogLines = memoizeByCode((code): string => {
  const cut = () => {
    const script = parseShell(code);
    if (script.errors?.length || /\bexec\s+\d*[>&]/.test(code)) return code;
    return logLinesIn(script, code, 0).reduceRight((text, [start, end, filler]) => {
      const rest = text.slice(end).replace(/^[ \t]*;(?![;&])/, '');
      return text.slice(0, start) + (/^[ \t]*;/.test(rest) ? filler.slice(0, 1) : filler) + rest;
    }, code);
  };
  return withinLimits(cut, () => code);
});

/** Tests that only save work: whether a program or a file is already there. */
const LOOKS_FOR_SOMETHING = /^(not )?(! )?(command -v|which|type|(test|\[\[?)( !)? -[defsx]) [^&|]*$/;
const IS_TEST = /^(! )?(test|\[\[?|grep|false|true)( |$)|\| grep /;

/** The tests that each command stands under, by the command's text. Of one that is written twice, those that both share. */
export const guardsIn = memoizeByCode((code): Map<string, string[]> => {
  const guards = new Map<string, string[]>();
  const textOf = ({ pos, end }: SyntaxNode) =>
    code
      .slice(pos, end)
      .replace(/["'{}]|;\s*$/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  const visit = (node: SyntaxNode, outer: string[], depth: number): void => {
    enforce('nesting', depth / 8);
    const under = (inner: SyntaxNode | undefined, tests: string[]) =>
      inner && visit(inner, [...outer, ...tests], depth + 1);
    if (node.type === 'Command') {
      const text = code.slice(node.pos, node.end);
      guards.set(
        text,
        outer.filter((test) => !LOOKS_FOR_SOMETHING.test(test) && (guards.get(text)?.includes(test) ?? true)),
      );
    }
    if (node.type === 'If') {
      const failed: string[] = [];
      for (const { clause, then } of [node, ...node.elif]) {
        under(clause, failed);
        under(then, [...failed, textOf(clause)]);
        failed.push(`not ${textOf(clause)}`);
      }
      under(node.else, failed);
    } else if (node.type === 'Case') {
      for (const { pattern, body } of node.items)
        under(body, [`case ${textOf(node.word)} in ${pattern.map(textOf).join('|')}`]);
    } else if (node.type === 'AndOr') {
      const tests: string[] = [];
      for (const [index, step] of node.commands.entries()) {
        under(step, tests);
        if (IS_TEST.test(textOf(step))) tests.push(`${node.operators[index] === '||' ? 'not ' : ''}${textOf(step)}`);
      }
    } else forEachChild(node, (child) => under(child, []));
  };
  withinLimits(
    () => visit(parseShell(code), [], 0),
    () => undefined,
  );
  return guards;
});
