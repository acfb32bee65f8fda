// What `list` prints.
import { groupBy } from '../../common/collections.js';
import type { Inventory, LaunchEntry } from '../../tools/inventory/inventory.js';
import { code, printable } from '../../wording/quote.js';
import { launchNoun } from '../../wording/terms.js';
import { say } from '../wording/say.js';
import { linesText } from './access-list.js';
import { matrixOf } from './matrix.js';
import { occasionOf } from './words.js';

const MOST_COMMAND_CHARACTERS = 80;

const section = (title: string, lines: string[]) => [`${title}:`, ...lines.map((line) => `  ${line}`)].join('\n');

function launchLine(launch: LaunchEntry): string {
  const { name, target } = launch;
  const title = [launchNoun(launch), name && code(name), occasionOf(launch)].filter(Boolean).join(' ');
  return target === name ? title : `${title}: ${code(target, MOST_COMMAND_CHARACTERS)}`;
}

export function inventoryText(inventory: Inventory): string {
  const { grants, launches } = inventory;
  return [
    matrixOf(inventory),
    ...[...groupBy(grants, ({ holds }) => say(holds))].map(([holds, group]) =>
      section(
        `Also approved ${holds}`,
        group.map(({ path, allowedBy }) => `${printable(path)}: ${linesText(allowedBy)}`),
      ),
    ),
    ...[...groupBy(launches, ({ origin }) => origin.position.path)].map(([path, group]) =>
      section(`Started by ${printable(path)}`, group.map(launchLine)),
    ),
  ].join('\n\n');
}
