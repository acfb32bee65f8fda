// The commands in a configuration file, found with no knowledge of its format.
import { memoize, memoizeWeakly } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { enforce } from '../common/limits.js';
import { joinPath } from '../common/paths.js';
import { at, jsonIn } from '../common/records.js';
import { Text } from '../reach/prefilter/text.js';
import { withoutEscapes } from '../reach/prefilter/words.js';
import type { Content } from '../tree/tree.js';

const COMMAND_KEY = /command$/i;

/** A key in YAML can also be written after `?`. */
export const mayHoldCommand = (text: string): boolean => /command["']?\s*:|^\s*\?\s/im.test(withoutEscapes(text));

function stringsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(stringsIn) : [];
}

/** For each object with a command, one line for each of: its variables, its folder, and the command with its arguments. */
function commandsIn(data: unknown, depth = 0): string[] {
  enforce('nesting', depth);
  if (typeof data !== 'object' || data === null) return [];
  const members = Object.entries(data);
  const commands = members.filter(([key, value]) => COMMAND_KEY.test(key) && typeof value === 'string');
  if (commands.length === 0) return members.flatMap(([, value]) => commandsIn(value, depth + 1));
  const lineOf = (...values: unknown[]) => stringsIn(values).join(' ');
  return commands.map(([, command]) =>
    [lineOf(at(data, 'env')), lineOf(at(data, 'cwd')), lineOf(command, at(data, 'args'))].join('\n'),
  );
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
