// What a program in another language starts or reads without naming a file.
import { unique } from '../../common/collections.js';
import { PACKAGE_MANAGERS } from '../task-files.js';

const STARTS_TASK = new RegExp(
  String.raw`\b(?:exec\w*|spawn\w*|system|[pP]open|run|call|check_\w+)\(\s*\[?\s*f?["'\x60]((?:${PACKAGE_MANAGERS.join('|')}|make|just)["'\x60 ](?:(?!,\s*(?:\{|\w+=))[^)]){0,300})`,
  'g',
);

/** The command lines by which it starts a task, as in `execSync("npm test")` or `run(["make", "lint"])`. */
export const taskCommandsIn = (code: string): string[] =>
  unique(
    [...code.matchAll(STARTS_TASK)].map(([, command = '']) =>
      command
        .replace(/\$?\{[^}]*\}|(?<=[,+[]\s*)(\.\.\.|\*)?[a-z_][\w.]*(?=\s*([,+\]]|$))/gi, '$$TASK')
        .replace(/["'`[\],+\s]+/g, ' ')
        .trim(),
    ),
  );

export const LISTS_FOLDER = /\b(iterdir|listdir|scandir|r?glob(sync)?|readdir(sync)?|os\.walk)\(/i;
