// What a program in another language starts or reads without naming a file.
import { unique } from '../../common/collections.js';
import { PACKAGE_MANAGERS, WHOLE_FILES } from '../task-files.js';

const RUNNER = [...PACKAGE_MANAGERS, 'make', 'just', ...Object.keys(WHOLE_FILES), String.raw`\$?\{\w+\}(?= run )`].join(
  '|',
);
const CALL = String.raw`\b(?:exec\w*|spawn\w*|system|[pP]open|run|call|check_\w+)\(\s*\[?\s*f?["'\x60]|\$\x60`;
const STARTS_TASK = new RegExp(
  String.raw`(?:${CALL})(?:cd ([\w./-]+) && )?((?:${RUNNER})["'\x60 ](?:(?!,\s*(?:\{|\w+=))[^)\x60]){0,300})(?=(?:[^)]{0,200}\bcwd ?[=:] ?["']([\w./-]+)["'])?)`,
  'g',
);

/** Most programs have no such text, which this shows at less cost. */
const QUOTES_RUNNER = new RegExp(String.raw`[([$]\s*f?["'\x60](?:cd |(?:${RUNNER})["'\x60 ])`);

const KEPT_COMMAND = new RegExp(
  String.raw`\b(\w+) ?= ?(\[\s*["'](?:${RUNNER})["'][^\]]{0,300}\]|(["'\x60])(?:${RUNNER}) .{0,300}?\3)`,
  'g',
);
const KEEPS_RUNNER = new RegExp(String.raw`= ?\[?\s*["'\x60](?:${RUNNER})["' ]`);

/** Puts a command that is kept in a variable where a call is given that variable. */
function withKeptCommands(code: string): string {
  if (!KEEPS_RUNNER.test(code)) return code;
  const commands = new Map([...code.matchAll(KEPT_COMMAND)].map(([, name, command]) => [name, command]));
  return code.replace(/(?<=\(\s?)\w+(?=\s?[,)])/g, (name) => commands.get(name) ?? name);
}

const VARIABLE = /\$?\{[^}]*\}|(?<=[,+[]\s*)(\.\.\.|\*)?[a-z_][\w.]*(?=\s*([,+\]]|$))/gi;

const asCommandLine = (code: string) =>
  code
    .replace(/^\$?\{\w+\}/, 'npm')
    .replace(VARIABLE, '$$TASK')
    .replace(/["'`[\],+\s]+/g, ' ')
    .trim();

/**
 * The command lines by which it starts a task, as in `execSync("npm test")` or `run(["make", "lint"])`. Arguments that
 * are all worked out at run time show no task.
 */
export function taskCommandsIn(program: string): string[] {
  const code = withKeptCommands(program);
  const lines = (QUOTES_RUNNER.test(code) ? [...code.matchAll(STARTS_TASK)] : []).flatMap(
    ([, entered, command = '', folder = entered]) => {
      const line = asCommandLine(command);
      return /^[\w-]+ [\w-]/.test(line) ? (folder === undefined ? line : `cd ${folder} && ${line}`) : [];
    },
  );
  return unique(lines);
}

const STARTS_MODULE = /(?:executable|python[\d.]*["']),[\s[]*["']-m["'],\s*["']([\w.]+)/g;

/** The Python modules that it starts, as in `run([sys.executable, "-m", "tools.sync"])`. */
export const startedModulesIn = (code: string): string[] =>
  code.includes('-m') ? unique([...code.matchAll(STARTS_MODULE)].map(([, module = '']) => module)) : [];

/** To look back from the bracket takes half the time that the names do. */
export const LISTS_FOLDER = /\((?<=(?:(?:iter|list|scan|read)dir|glob|os\.walk)(?:[sS]ync)?\()/;
