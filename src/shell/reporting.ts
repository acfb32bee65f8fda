// Tells what a command line does from how it reports on that: its messages, and the filters on its output.
import type { ParsedScript, SyntaxNode } from 'unbash';
import { isFilter, isMessage, isStreamRedirect, onlyPrints, parsePortably } from './printing.js';
import { isLogLevel } from './upkeep.js';

export interface Work {
  /** The line without its messages, its log levels, and what is done to the output of its last step. */
  line: string;
  /** The last step, and what holds back some of its output. */
  last: string;
  filters: string[];
}

interface Step {
  /** The one before it. */
  operator: string;
  node: SyntaxNode;
}

/** With these, a message or a filter can do more than it says, or a later step can tell that it ran. */
const CHANGES_THE_SHELL = /(^|[;&|\n])\s*(exec|eval|alias|trap|hash|enable)\s|\bPATH=|\$\{?([?_]|PIPESTATUS)/;

const isSimple = (node: SyntaxNode) => node.type === 'Command' || node.type === 'Pipeline';

const stepsOf = ({ commands }: ParsedScript): Step[] =>
  commands.flatMap((statement): Step[] => {
    const { command, background } = statement;
    if (background) return [{ operator: ';', node: statement }];
    if (command.type !== 'AndOr') return [{ operator: ';', node: command }];
    return command.commands.map((node, index) => ({ operator: command.operators[index - 1] ?? ';', node }));
  });

/** A message always succeeds, so it can go wherever no `||` stands beside it. */
function withoutMessages(steps: Step[], mayGo: (node: SyntaxNode) => boolean): Step[] {
  const kept: Step[] = [];
  let startsList = false;
  for (const [index, { operator, node }] of steps.entries()) {
    startsList ||= operator === ';';
    if (isMessage(node) && mayGo(node) && operator !== '||' && steps[index + 1]?.operator !== '||') continue;
    kept.push({ operator: startsList ? ';' : operator, node });
    startsList = false;
  }
  return kept;
}

/** Undefined for a line that is more than a list of simple commands and pipelines. */
export function workOf(line: string): Work | undefined {
  const script = parsePortably(line);
  if (!script || line.includes('<<') || CHANGES_THE_SHELL.test(line)) return undefined;
  const all = stepsOf(script);
  if (!all.every(({ node }) => isSimple(node))) return undefined;
  const textOf = ({ pos, end }: SyntaxNode) => line.slice(pos, end);
  // In another folder, git may find settings that the repository brought along, and those can start programs.
  const moves = /\b(cd|pushd)\b/.test(line);
  const mayGo = (node: SyntaxNode) =>
    !moves || /^echo [^$`]*$/.test(textOf(node)) || /^(true|:|exit 0)$/.test(textOf(node));
  const end = all.findLastIndex(({ node }) => !onlyPrints(node) || !mayGo(node)) + 1;
  const steps = withoutMessages(all.slice(0, end), mayGo);
  const final = steps.pop();
  if (!final) return undefined;

  const without = (node: SyntaxNode, upTo: number, cuts: readonly SyntaxNode[]) =>
    [{ end: node.pos }, ...cuts].map((cut, index) => line.slice(cut.end, cuts[index]?.pos ?? upTo)).join(' ');
  const levelsOf = (node: SyntaxNode) =>
    node.type === 'Command' && node.name
      ? node.prefix.filter((item) => item.type === 'Assignment' && isLogLevel(item.name, textOf(item.value)))
      : [];

  // A filter hides the exit status too, so only the last step may have one: no other step then depends on it.
  const stages = final.node.type === 'Pipeline' ? final.node.commands : [final.node];
  const count = Math.max(1, stages.findLastIndex((stage) => !isFilter(stage)) + 1);
  const producer = stages[count - 1] ?? final.node;
  const redirects = producer.type === 'Command' ? producer.redirects : [];
  const streams = redirects.every((item) => isStreamRedirect(item) && item.pos > producer.pos) ? redirects : [];
  const cuts = [...levelsOf(producer), ...streams].sort((a, b) => a.pos - b.pos);
  const last = without(final.node, producer.end, cuts);
  const texts = steps.map(({ operator, node }) => `${operator} ${without(node, node.end, levelsOf(node))}`);
  return {
    line: [...texts, `${final.operator} ${last}`].join(' ').slice(2),
    last,
    filters: [...streams.map(textOf).filter((text) => /^[^2].*null$/.test(text)), ...stages.slice(count).map(textOf)],
  };
}
