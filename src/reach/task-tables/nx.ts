// Nx, whose targets stand in each `project.json` and in `nx.json`. A task's name is `project:target`.
import { baseName, folderOf } from '../../common/paths.js';
import { textAt } from '../../common/records.js';
import { operandsOf, withArguments } from '../../shell/options.js';
import { CHECKOUT, inCheckout, pathIn } from '../../shell/unknowns.js';
import type { Node } from '../../syntax/node.js';
import type { Reached } from '../files.js';
import { exportsOf, type Goal, oneOrMore, type Steps, type TableFormat } from './task.js';

/** The options of other executors are the settings of a linter, a compiler or a test runner. */
function entriesOfTarget(target: Node): Node[] {
  const executor = target.get('executor')?.text ?? 'nx:run-commands';
  const runsCommands = /:run-(commands|script)$/.test(executor);
  const keys = [
    'executor',
    'dependsOn',
    'cache',
    'inputs',
    ...(runsCommands ? ['command', 'options', 'configurations'] : []),
  ];
  return keys.flatMap((key) => target.get(key) ?? []);
}

function runTarget(file: Reached, project: string, target: Node, { args }: Goal, steps: Steps): void {
  for (const step of oneOrMore(target.get('dependsOn'))) {
    const name = (step.get('target') ?? step).text;
    const isOwn = !step.isObject && !name.startsWith('^');
    steps.task({ name: `${isOwn ? project : '*'}:${name.replace('^', '')}` });
    if (name.includes(':')) steps.task({ name });
  }
  const fill = (text: string) =>
    text.replaceAll('{workspaceRoot}', CHECKOUT).replaceAll('{projectRoot}', inCheckout(folderOf(file.path)));
  const usual = target.get('options');
  for (const options of [target, usual, ...(target.get('configurations')?.members ?? [])]) {
    const optionAt = (key: string) => options?.get(key) ?? usual?.get(key);
    const folder = pathIn(CHECKOUT, fill(optionAt('cwd')?.text ?? '.'));
    for (const { text } of oneOrMore(options?.get('envFile'))) steps.loadVariables(fill(text), CHECKOUT);
    for (const step of ['command', 'commands'].flatMap((key) => oneOrMore(options?.get(key)))) {
      const command = fill((step.get('command') ?? step).text);
      steps.shell(exportsOf(optionAt('env'), fill) + withArguments(command, args), step, folder);
    }
  }
}

const RUNS_NO_TARGET = /^(mcp|graph|show|list|report|reset|daemon|format(:\w+)?|sync(:check)?|)$/;

export const NX: TableFormat = {
  syntax: 'json',
  folderOption: /^--cwd$/,
  filesAt: (files, folder) => [...files.around('nx.json')(folder), ...files.named('project.json')],
  tasksIn(reader, file) {
    const root = reader.rootOf(file);
    const isDefaults = baseName(file.path) === 'nx.json';
    const project = textAt(root?.value, 'name') ?? '*';
    return (root?.get(isDefaults ? 'targetDefaults' : 'targets')?.members ?? []).map((target) => ({
      names: [`${project}:${target.name}`],
      file,
      entries: entriesOfTarget(target),
      run: (goal, steps) => runTarget(file, project, target, goal, steps),
    }));
  },
  goalsIn(words) {
    const [verb = '', subject] = operandsOf(words, /^(-c|--configuration)$/);
    // A configuration may follow the target's name, which may hold a colon itself.
    if (verb === 'run') return subject ? [subject, subject.replace(/:[^:]*$/, '')].map((name) => ({ name })) : [];
    if (RUNS_NO_TARGET.test(verb)) return [];
    if (!/^(run-many|affected)$/.test(verb)) return [{ name: `${subject ?? '*'}:${verb}` }];
    const names = words.slice(1).flatMap((word) => word.replace(/^--?[\w-]+=/, '').split(','));
    return names.map((name) => ({ name: `*:${name}` }));
  },
  spell(name) {
    const [project = '', target = ''] = name.split(/:(.*)/s);
    const ofAll = [`run-many -t ${target}`, `affected -t ${target}`];
    const commands = project === '*' ? ofAll : [`run ${name}`, `${target} ${project}`, ...ofAll];
    return commands.flatMap((rest) => ['', 'npx ', 'pnpm ', 'yarn ', 'pnpm exec '].map((run) => `${run}nx ${rest}`));
  },
};
