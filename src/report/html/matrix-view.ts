// The rows of the overview's two matrices.
import { groupBy } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import type { Origin, Written } from '../../common/origin.js';
import { isMainVendor } from '../../model/vendor-ids.js';
import { type Cell, type Column, COLUMN_NAMES } from '../../tools/inventory/cells.js';
import { foldEngines } from '../../tools/inventory/fold-engines.js';
import {
  type AccessEntry,
  type AgentEntry,
  keyOfAgent,
  pageOfAgent,
  type RunEntry,
} from '../../tools/inventory/inventory.js';
import { agentText, labelOfSource, RISK_WORDS, startersText } from '../../wording/terms.js';
import { handedTexts, trustText } from '../inventory/handed.js';
import { abilityOf, nameOfAgent, nameOfRun, unpromptedText } from '../inventory/words.js';
import { capitalized, code, listed, printable, shorten } from '../../wording/quote.js';

export type Tone = 'critical' | 'high' | 'free' | 'asks' | 'none';

/** One line of a file, or the entries of one list. */
export interface RuleView {
  effect: string;
  text: string;
  place: string;
}

export interface CellView {
  label: string;
  tone: Tone;
  title: string;
  sentences: string[];
  /** The sentence on its worst known risk, if it has one. */
  risk: string;
  rules: RuleView[];
}

export interface RowView {
  /** The same for the rows of one agent or run under several engines. */
  key: string;
  name: string;
  /** Its page in the editor. A run has none. */
  page: string | undefined;
  notes: string[];
  place: string;
  /** An agent's description, or what a run is given. */
  details: string;
  cells: CellView[];
}

export const placeOf = ({ position: { path, line } }: Origin): string => printable(`${path}:${line}`);

function toneOf({ risk, extent, throughShell }: Cell): Tone {
  if (risk) return risk.severity === 'critical' ? 'critical' : 'high';
  if (throughShell || extent === 'all') return 'high';
  if (extent === 'no') return 'none';
  return extent === 'asks' ? 'asks' : 'free';
}

function labelOf({ extent, throughShell }: Cell): string {
  if (throughShell) return 'by shell';
  return extent === 'model' ? 'a model' : extent;
}

function promptedText({ extent }: Cell): string {
  if (extent === 'no') return 'It has no tool for this, or is always refused.';
  return extent === 'model' ? 'A model decides.' : 'It always asks first.';
}

/** The entries of a list share one sentence, and the place of the first. */
function rulesOf(effect: string, lines: Written[]): RuleView[] {
  const listOf = (line: Written) =>
    line.list !== '' && line.pattern !== undefined && (line.kind === 'entry' || line.kind === 'rule')
      ? `${line.position.path}\0${line.list}\0${labelOfSource({ ...line, pattern: '' })}`
      : line;
  return [...groupBy(lines, listOf).values()].map((group) => ({
    effect,
    text: listed(group.map((line, at) => (at < group.length - 1 ? code(line.pattern ?? '') : labelOfSource(line)))),
    place: placeOf(group[0]),
  }));
}

function cellView(name: string, { vendor, access }: AccessEntry, column: Column): CellView {
  const cell = access[column];
  const { extent, risk } = cell;
  const sentences = [unpromptedText(vendor, column, cell, 'what these rules allow') ?? promptedText(cell)];
  if (cell.asks && extent !== 'asks') sentences.push('Anything else asks.');
  const riskText = risk ? `${capitalized(risk.severity)} risk: it can ${RISK_WORDS[risk.name]}.` : '';
  if (risk) sentences.push(riskText);
  if (cell.throughShell) sentences.push('It can run any command, so these limits do not hold it.');
  // A web search reaches nothing on the machine, and other vendors' delegates run under the same rules.
  const isHarmless = column === 'search' || (column === 'delegate' && !isMainVendor(vendor));
  return {
    label: labelOf(cell),
    tone: isHarmless && extent === 'all' ? 'free' : toneOf(cell),
    title: `Can ${code(name)} ${abilityOf(column)}?`,
    sentences,
    risk: riskText,
    rules: [
      ...rulesOf('allow', cell.allowedBy),
      ...rulesOf('ask', cell.alwaysAskedBy),
      ...rulesOf('deny', cell.deniedBy),
    ],
  };
}

const cellViews = (name: string, entry: AccessEntry) => COLUMN_NAMES.map((column) => cellView(name, entry, column));

const chipsOf = ({ access }: AccessEntry) =>
  COLUMN_NAMES.map((column) => [toneOf(access[column]), access[column].extent]);

const runnerOf = ({ vendor, engines }: AccessEntry) => (isMainVendor(vendor) ? engines.join(' ') : vendor.title);

export const agentRows = (agents: AgentEntry[]): RowView[] =>
  foldEngines(agents, (entry) => [keyOfAgent(entry), entry.path, chipsOf(entry)]).map((entry) => ({
    key: digest(keyOfAgent(entry)),
    name: printable(nameOfAgent(entry)),
    page: pageOfAgent(entry),
    notes: [runnerOf(entry), ...entry.roles.map((role) => `role ${printable(role)}`)],
    place: printable(entry.path),
    details: printable(shorten(entry.description.replace(/\s+/g, ' '), 300)),
    cells: cellViews(entry.agent, entry),
  }));

const keyOfRun = ({ vendor, workspace, place, origin }: RunEntry) =>
  digest(vendor.id, workspace, place, origin.position);

function detailsOf(run: RunEntry): string {
  const where = run.workspace === '' ? '' : ` in ${code(run.workspace)}`;
  return [
    `It runs ${agentText(run.agent, run.vendor.title)}${where}.`,
    trustText(run),
    startersText(run),
    ...handedTexts(run.place.kind, run),
    run.isResolved ? '' : 'It may be able to do more.',
  ]
    .filter(Boolean)
    .join(' ');
}

export const runRows = (runs: RunEntry[]): RowView[] =>
  foldEngines(runs, (run) => [keyOfRun(run), detailsOf(run), chipsOf(run)]).map((run) => ({
    key: keyOfRun(run),
    name: printable(nameOfRun(run)),
    page: undefined,
    notes: [runnerOf(run)],
    place: placeOf(run.origin),
    details: detailsOf(run),
    cells: cellViews(nameOfRun(run), run),
  }));
