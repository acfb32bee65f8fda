// The commands in a configuration file, found with no knowledge of its format.
import { memoize, memoizeWeakly } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { enforce } from '../common/limits.js';
import { joinPath } from '../common/paths.js';
import { jsonIn } from '../common/records.js';
import { Text } from '../reach/prefilter/closure.js';
import { withoutEscapes } from '../reach/prefilter/words.js';
import type { Content } from '../tree/tree.js';

const COMMAND_KEY = /command$/i;

/** A key in YAML can also be written after `?`. */
export const mayHoldCommand = (text: string): boolean => /command["']?\s*:|^\s*\?\s/im.test(withoutEscapes(text));

function stringsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(stringsIn) : [];
}

/** For each object with a command, all of its strings: the arguments, the folder and the variables too. */
function commandsIn(data: unknown, depth = 0): string[] {
  enforce('nesting', depth);
  if (typeof data !== 'object' || data === null) return [];
  const hasCommand = Object.entries(data).some(([key, value]) => COMMAND_KEY.test(key) && typeof value === 'string');
  return hasCommand
    ? [stringsIn(data).join(' ')]
    : Object.values(data).flatMap((value) => commandsIn(value, depth + 1));
}

const commandTexts = memoizeWeakly(({ text }: { text: string }) =>
  memoize((root: string): Text[] => {
    if (!mayHoldCommand(text)) return [];
    const data = jsonIn(text);
    // What is not plain JSON is taken whole, but for the prose after its front matter.
    const whole = () => [/^\uFEFF?---.*?\n---/s.exec(text)?.[0] ?? text];
    const commands = data === undefined ? whole() : withinLimits(() => commandsIn(data), whole);
    return commands.map((command) => new Text(joinPath(root, 'command'), command, true));
  }),
);

export const commandsOf = (content: Content, root: string): Text[] =>
  'text' in content ? commandTexts(content)(root) : [];
