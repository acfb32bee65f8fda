// What a built-in command does to its shell.
import type { Call } from './call.js';
import { assign, assignByWords } from './names.js';
import { exportsAll, operandsOf } from './options.js';
import { argumentsMadeFrom, type Shell, shiftByUnknown } from './shell.js';
import { nameFromFormat } from './text-operations.js';
import { maySplit, unknownValue } from './unknowns.js';
import type { Value } from './variables.js';

/** The words that `set` makes the arguments, if it is given any. */
function argumentsSetBy(words: string[]): string[] | undefined {
  const isOperand = (word: string, at: number) => !/^[-+]/.test(word) && !/^[-+][a-z]*o$/.test(words[at - 1] ?? '');
  const start = words.findIndex((word, at) => word === '--' || isOperand(word, at));
  return start < 0 ? undefined : words.slice(start + Number(words[start] === '--'));
}

/** `input` stands for what the command reads. */
export function applyBuiltIn(call: Call, shell: Shell, input: (...more: unknown[]) => string): void {
  const { words, origin, inputFiles, inputTexts } = call;
  const { variables, args, isCertain } = shell;
  const [name, ...rest] = words[0] === 'builtin' || words[0] === 'command' ? words.slice(1) : words;
  const operands = () => rest.filter((word) => !word.startsWith('-'));
  const assignAll = (names: string[], value: Value) => names.forEach((given) => assign(shell, given, [value]));
  const runLater = (text: string) => void shell.later.set(text, { text, originAt: origin });
  switch (name) {
    case 'cd':
    case 'pushd': {
      const [left, earlier] = [variables.get('PWD') ?? [], variables.texts('OLDPWD')];
      const goesBack = rest[0] === '-' && earlier.length > 0;
      variables.enter(goesBack ? earlier : [operands()[0] ?? unknownValue(name)], name === 'cd');
      return variables.set('OLDPWD', left);
    }
    case 'read':
    case 'readarray':
    case 'mapfile':
      return assignAll([...operandsOf(rest, name === 'read' ? /^-[rs]*[dinNptu]$/ : /^-[dnOsu]$/), 'REPLY'], [input()]);
    case 'getopts':
      return assignAll([...operands().slice(1), 'OPTARG'], [input(args)]);
    case 'printf':
      return rest[0] === '-v' ? assignAll(rest.slice(1, 2), [nameFromFormat(rest.slice(2)) ?? input()]) : undefined;
    case 'export':
    case 'declare':
      return assignByWords(shell, rest).forEach((given) => variables.export(given));
    case 'return':
    case 'break':
    case 'continue':
      return variables.mayJump();
    case 'unset':
      return rest.includes('-f') ? undefined : assignAll(operands(), []);
    case 'exec':
      // With no command, it opens its input for all that follows.
      if (rest.length === 0 && inputFiles.length + inputTexts.length > 0)
        shell.feeders.push({ ...call, words: ['cat', ...inputFiles] });
      return;
    case 'trap':
      return operands().slice(0, -1).slice(0, 1).forEach(runLater);
    case 'alias':
      return operands().forEach((word) => runLater(`${word.replace(/^[\w-]+=/, '')} "$@"`));
    case 'shift':
      if (isCertain && !args.some(maySplit)) args.splice(1, Number(operands()[0] ?? 1));
      else shiftByUnknown(args);
      return;
    case 'set': {
      const given = argumentsSetBy(rest);
      if (given) args.splice(1, Infinity, ...(isCertain ? given : argumentsMadeFrom([args, rest])));
      if (rest.slice(0, rest.length - (given?.length ?? 0)).some(exportsAll)) variables.exportAll();
    }
  }
}
