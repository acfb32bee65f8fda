// What a program in another language starts or reads without naming a file.
import { unique } from '../../common/collections.js';
import { PACKAGE_MANAGERS } from '../task-files.js';

const STARTS_TASK = new RegExp(
  String.raw`\b(?:exec\w*|spawn\w*|system|[pP]open|run|call|check_\w+)\(\s*\[?\s*f?["'\x60]((?:${PACKAGE_MANAGERS.join('|')}|make|just)["'\x60 ](?:(?!,\s*(?:\{|\w+=))[^)]){0,300})`,
  'g',
);

const VARIABLE = /\$?\{[^}]*\}|(?<=[,+[]\s*)(\.\.\.|\*)?[a-z_][\w.]*(?=\s*([,+\]]|$))/gi;

const asCommandLine = (code: string) =>
  code
    .replace(VARIABLE, '$$TASK')
    .replace(/["'`[\],+\s]+/g, ' ')
    .trim();

/**
 * The command lines by which it starts a task, as in `execSync("npm test")` or `run(["make", "lint"])`. Arguments that
 * are all in a variable show no task.
 */
export const taskCommandsIn = (code: string): string[] =>
  unique([...code.matchAll(STARTS_TASK)].map(([, command = '']) => asCommandLine(command))).filter((line) =>
    /^\w+ [\w-]/.test(line),
  );

const STARTS_MODULE = /(?:executable|python[\d.]*["']),[\s[]*["']-m["'],\s*["']([\w.]+)/g;

/** The Python modules that it starts, as in `run([sys.executable, "-m", "tools.sync"])`. */
export const startedModulesIn = (code: string): string[] =>
  code.includes('-m') ? unique([...code.matchAll(STARTS_MODULE)].map(([, module = '']) => module)) : [];

export const LISTS_FOLDER = /\b(iterdir|listdir|scandir|r?glob(sync)?|readdir(sync)?|os\.walk)\(/i;
