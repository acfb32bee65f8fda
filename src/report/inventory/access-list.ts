// One agent's or run's access, as a Markdown list.
import { uniqueBy } from '../../common/collections.js';
import { placeless, type Written } from '../../common/origin.js';
import { type Cell, type Cells, type Column, COLUMN_NAMES, escapesItsList } from '../../tools/inventory/cells.js';
import type { AccessEntry } from '../../tools/inventory/inventory.js';
import { labelOfSource } from '../../wording/terms.js';
import { code, listed } from '../../wording/quote.js';
import { OPENINGS } from './openings.js';
import { abilityOf, unpromptedText } from './words.js';

const MOST_PATTERNS = 12;

/** A pattern is shown without its list. A setting's value means nothing without its key. */
const barePattern = ({ kind, pattern }: Written) => (kind === 'setting' || kind === 'read-only' ? undefined : pattern);

/** Equal for lines that are shown alike, such as one pattern in the formats of two engines. */
const shownOfLine = (line: Written) => barePattern(line) ?? placeless(line);

export function linesText(lines: Written[]): string {
  const labels = uniqueBy(lines, shownOfLine).map((line) => {
    const pattern = barePattern(line);
    return pattern === undefined ? labelOfSource(line) : code(pattern);
  });
  return listed(labels, MOST_PATTERNS);
}

/** All the data that `accessList` shows. */
export const shownOfAccess = (access: Cells): unknown =>
  COLUMN_NAMES.map((column) => {
    const { extent, throughShell, allowedBy, deniedBy, alwaysAskedBy } = access[column];
    const lines = [extent === 'some' || escapesItsList(access[column]) ? allowedBy : [], deniedBy, alwaysAskedBy];
    return [extent, throughShell, leavesRestToPrompt(access[column]), lines.map((list) => list.map(shownOfLine))];
  });

const leavesRestToPrompt = ({ asks, extent }: Cell) => asks && (extent === 'some' || extent === 'workspace');

function abilityItem({ vendor, access }: AccessEntry, column: Column): string {
  const cell = access[column];
  const prompted = cell.extent === 'model' ? 'A model decides.' : 'Always asks first.';
  const sentences = [unpromptedText(vendor, column, cell, linesText(cell.allowedBy)) ?? prompted];
  if (cell.deniedBy.length > 0) sentences.push(`Refused: ${linesText(cell.deniedBy)}.`);
  if (cell.alwaysAskedBy.length > 0) sentences.push(`Always asks: ${linesText(cell.alwaysAskedBy)}.`);
  if (leavesRestToPrompt(cell)) sentences.push('Anything else asks.');
  return `${OPENINGS.can} ${abilityOf(column)}.** ${sentences.join(' ')}`;
}

export function accessList(entry: AccessEntry): string[] {
  const { access } = entry;
  const lacking = COLUMN_NAMES.filter((column) => access[column].extent === 'no');
  const byCommand = COLUMN_NAMES.filter((column) => access[column].throughShell);
  const items = COLUMN_NAMES.filter((column) => !lacking.includes(column)).map((column) => abilityItem(entry, column));
  if (lacking.length > 0) {
    // With a shell, a command may do what the missing tool would.
    const opening = access.shell.extent === 'no' ? OPENINGS.cannot : OPENINGS.noTool;
    items.push(`${opening} ${listed(lacking.map(abilityOf), Infinity, 'or')}.`);
  }
  if (byCommand.length > 0)
    items.push(
      `${OPENINGS.can} still ${listed(byCommand.map(abilityOf))}** without asking, by a command. The limits above do not apply to commands.`,
    );
  return items;
}
