// Composer, whose scripts stand in `composer.json`.
import { folderOf } from '../../common/paths.js';
import { operandsOf, withArguments } from '../../shell/options.js';
import { inCheckout } from '../../shell/unknowns.js';
import { type Node, texts } from '../../syntax/node.js';
import type { CodeFiles, Reached } from '../files.js';
import { type Goal, oneOrMore, type Steps, type TableFormat } from './task.js';

const AROUND_INSTALLING = ['pre-*', 'post-*'];
const INSTALLS = /^(install|i|update|u|upgrade|require|r|remove|rm|reinstall|dump-?autoload|create-project)$/;

/** A script is a list of commands, of other scripts after `@`, and of PHP methods. */
function runScript(files: CodeFiles, file: Reached, script: Node, { args = [] }: Goal, steps: Steps): void {
  for (const step of oneOrMore(script)) {
    const text = step.text.replace(/@(additional_args|no_additional_args)/g, '');
    const ofClass = /^(?:\w+\\)*(\w+)::\w+$/.exec(text)?.[1];
    const [, other, rest = ''] = /^@(?!(?:php|composer|putenv)\s)(\S+)(.*)/s.exec(text) ?? [];
    if (ofClass !== undefined) for (const source of files.named(`${ofClass}.php`)) steps.start(source);
    else if (other !== undefined) steps.task({ name: other, args: [...rest.split(' ').filter(Boolean), ...args] });
    else steps.shell(withArguments(text.replace(/^@/, ''), args), step, inCheckout(folderOf(file.path)));
  }
}

export const COMPOSER: TableFormat = {
  syntax: 'json',
  folderOption: /^(-d|--working-dir)$/,
  filesAt: (files, folder) => files.around('composer.json')(folder).slice(0, 1),
  tasksIn(reader, file) {
    const root = reader.rootOf(file);
    return (root?.get('scripts')?.members ?? []).map((script) => ({
      names: [script.name, ...texts(root?.get('scripts-aliases')?.get(script.name))],
      file,
      entries: [script],
      run: (goal, steps) => runScript(reader.files, file, script, goal, steps),
    }));
  },
  goalsIn(words) {
    const [verb, ...rest] = operandsOf(words, /^(-d|--(working-dir|timeout))$/);
    if (verb === undefined) return [];
    const args = words.includes('--') ? words.slice(words.indexOf('--') + 1) : [];
    const installs = INSTALLS.test(verb) && !words.includes('--no-scripts');
    const names = installs ? AROUND_INSTALLING : [/^run(-script)?$/.test(verb) ? (rest[0] ?? '') : verb];
    return [...names, 'pre-command-run'].map((name) => ({ name, args }));
  },
  spell: (name) => [
    ...['composer', 'composer run', 'composer run-script'].map((start) => `${start} ${name}`),
    ...(/^(pre|post)-/.test(name) ? ['composer install', 'composer update'] : []),
  ],
};
