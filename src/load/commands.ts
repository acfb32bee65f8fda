// The commands in a configuration file, found with no knowledge of its format.
import { memoize, memoizeWeakly } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { enforce } from '../common/limits.js';
import { joinPath } from '../common/paths.js';
import { at, jsonIn, stringsIn } from '../common/records.js';
import { Text } from '../reach/prefilter/text.js';
import { frontMatterIn, withoutEscapes } from '../reach/prefilter/words.js';
import type { Content } from '../tree/tree.js';
import type { FoundFile } from './discover.js';

/** A key in YAML can also be written after `?`. */
const keyInText = memoizeWeakly(({ source }: RegExp) => new RegExp(`(${source})["']?\\s*[:=]|^\\s*\\?\\s`, 'im'));

const settingsIn = (text: string) => frontMatterIn(text) ?? text;

const holdersOf = memoizeWeakly((key: RegExp) =>
  memoizeWeakly(
    (content: Content) => 'text' in content && keyInText(key).test(withoutEscapes(settingsIn(content.text))),
  ),
);

export const mayHoldCommand = (content: Content, key: RegExp): boolean => holdersOf(key)(content);

/** For each object with a command, one line for each of: its variables, its folder, and the command with its arguments. */
function commandsIn(data: unknown, commandKey: RegExp, depth = 0): string[] {
  enforce('nesting', depth);
  if (typeof data !== 'object' || data === null) return [];
  const members = Object.entries(data);
  const isCommand = ([key, value]: [string, unknown]) => commandKey.test(key) && typeof [value].flat()[0] === 'string';
  const lineOf = (...values: unknown[]) => stringsIn(values).join(' ');
  return members.flatMap((member) =>
    isCommand(member)
      ? [
          lineOf(at(data, 'env'), at(data, 'environment'), at(data, 'envFile')),
          lineOf(at(data, 'cwd')),
          lineOf(member[1], at(data, 'args')),
        ].join('\n')
      : commandsIn(member[1], commandKey, depth + 1),
  );
}

const commandText = (root: string, command: string) => new Text(joinPath(root, 'command'), command, true);

const commandTexts = memoizeWeakly(({ text }: { text: string }) =>
  memoize((key: RegExp) =>
    memoize((root: string): Text[] => {
      const data = jsonIn(text);
      // What is not plain JSON is taken whole.
      const whole = () => [settingsIn(text)];
      const commands = data === undefined ? whole() : withinLimits(() => commandsIn(data, key), whole);
      const inherited = stringsIn(at(data, 'env')).filter(
        (value) => /^[\w./-]+$/.test(value) && /\/|\.[a-z]/.test(value),
      );
      if (commands.length > 0 && inherited.length > 0) commands.push(inherited.join(' '));
      return commands.map((command) => commandText(root, command));
    }),
  ),
);

export function commandsOf(content: Content, root: string, key: RegExp, { name, format }: FoundFile): Text[] {
  if (!('text' in content)) return [];
  const isAllProse = name.endsWith('.md') && !/^\s*---/.test(content.text);
  const isKeyed = !isAllProse && !(format.syntax === 'text' && format.commandsIn) && mayHoldCommand(content, key);
  const keyed = isKeyed ? commandTexts(content)(key)(root) : [];
  return [...keyed, ...(format.commandsIn?.(name, content.text) ?? []).map((line) => commandText(root, line))];
}
