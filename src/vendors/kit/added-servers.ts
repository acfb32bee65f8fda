// The server that `PROGRAM mcp add` sets up. The vendors' commands are so alike that one reader serves them all.
import { jsonIn } from '../../common/records.js';
import { entriesOf } from '../../reach/flags.js';
import { programIn } from '../../shell/programs.js';

/** They say where the entry is stored or how it is reached, and not what runs. */
const HARMLESS_OPTION = /^(-[st]|--(scope|transport|agent|timeout|description))$/;
const OPTION_WITHOUT_VALUE = /^--(force|trust|disabled|client-secret)$/;

/** Claude Code takes several variables or headers after one option. */
const LISTS = [
  { key: 'env', option: /^(-e|--env)$/, item: /^(\w+)=(.*)/s },
  { key: 'headers', option: /^(-H|--header)$/, item: /^([\w-]+):(?!\/\/)\s*(.*)/s },
] as const;

interface Given {
  operands: string[];
  env: [string, string][];
  headers: [string, string][];
  /** All other options. */
  options: [name: string, value: string][];
}

const isAddress = (word = '') => /^(https?|wss?):\/\//i.test(word);

function givenIn(words: readonly string[]): Given {
  const given: Given = { operands: [], env: [], headers: [], options: [] };
  const left = [...words];
  for (let word; (word = left.shift()) !== undefined;) {
    const [name = '', attached] = word.split(/=(.*)/s);
    const list = LISTS.find(({ option }) => option.test(name));
    // What follows a server's own program is that program's.
    const isServers =
      given.operands.length > 1 && !isAddress(given.operands[1]) && !list && !HARMLESS_OPTION.test(name);
    if (word === '--') given.operands.push(...left.splice(0));
    else if (!word.startsWith('-') || isServers) given.operands.push(word);
    else if (OPTION_WITHOUT_VALUE.test(word)) given.options.push([word, 'true']);
    else {
      if (attached !== undefined) left.unshift(attached);
      if (!list?.item.test(left[0] ?? '')) given.options.push([name, left.shift() ?? '']);
      for (let item; list && (item = list.item.exec(left[0] ?? '')); left.shift())
        given[list.key].push([item[1] ?? '', item[2] ?? '']);
    }
  }
  return given;
}

/** Kiro takes a list of arguments as JSON or with commas. */
function argumentsIn(value: string): unknown[] {
  const list = jsonIn(value);
  return Array.isArray(list) ? list : entriesOf(value);
}

function entryOf({ operands, env, headers, options }: Given): [name: string, entry: unknown] {
  const all = (option: string) => options.flatMap(([name, value]) => (name === option ? value : []));
  const [name = '', target = '', ...args] = [...all('--name'), ...all('--command'), ...all('--url'), ...operands];
  const others = options.filter(
    ([key]) => !HARMLESS_OPTION.test(key) && !/^--(name|command|url|args|force)$/.test(key),
  );
  const started = isAddress(target)
    ? { url: target }
    : { command: target, args: [...args, ...all('--args').flatMap(argumentsIn)] };
  // An option that is not known stays as a field, so that no approved entry fits.
  const fields = { env: Object.fromEntries(env), headers: Object.fromEntries(headers), ...Object.fromEntries(others) };
  return [name, { ...started, ...fields }];
}

/** As JSON with `mcpServers`. Undefined unless a command of a vendor's program adds a server. */
export function serverAddedBy(command: readonly string[]): string | undefined {
  const [, group, verb, ...rest] = command.slice(programIn(command).index);
  if (group !== 'mcp' || (verb !== 'add' && verb !== 'add-json')) return undefined;
  const given = givenIn(rest);
  const [name, entry] = entryOf(given);
  const whole = verb === 'add-json' ? jsonIn(given.operands[1] ?? '') : undefined;
  return JSON.stringify({ mcpServers: { [name]: whole ?? entry } });
}
