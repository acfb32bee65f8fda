// The changed tasks and scripts that may have come to destroy, publish or reach secrets, going by their words.
import { baseName } from '../common/paths.js';
import { at, jsonIn } from '../common/records.js';
import { mayMention, prefilterOf } from '../reach/prefilter/closure.js';
import { tasksIn } from '../reach/prefilter/tasks.js';
import { Text } from '../reach/prefilter/text.js';
import { plainText } from '../reach/prefilter/words.js';
import { DENO_FILES, JUSTFILES, MAKEFILES } from '../reach/task-files.js';
import { syntaxOfName } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import { hasVendorFiles } from './loose-files.js';
import type { Sight } from './vendor.js';

/** Matches the plain text of every command that `compare/task-risks.ts` counts. */
export const MAY_BE_RISKY =
  /\b(push|publish|upload|deploy|apply|destroy|delete|uninstall|prune|dropdb|shred|mkfs|pulumi|helm|aws|gcloud|az|oci|vault|kubectl|printenv|env\s*([|>;&]|$)|reset\s+--hard|git\b.{0,200}\sclean|gh\s+(release|pr|auth)|secret|credential|id_(rsa|ed25519))|\.(env|aws|ssh|pem|key|\w*rc|kube|gnupg|docker|azure|config)\b|\b(curl|wget)\s.{0,500}\||[$<]\(\s*(curl|wget)\s|\brm\s.{0,300}\s([/~*]|\$\{?home|\.(\.|git\b|\/?\s|\/?$))/m;

/** Matches the plain text of a script that may run what it is given as a command. */
const MAY_RUN_ARGUMENTS =
  /(^|[;&|]|\b(eval|exec|sudo|env|then|do|\w*sh -c))[ \t]*\$\{?[@*1]\}?(?![\w)])|\b(\w*sh -c|eval|env)\s*([,}]|$)/m;

const WITH_TASKS = [...MAKEFILES, ...JUSTFILES, ...DENO_FILES, 'package.json', 'pyproject.toml'];

const isTaskFile = (path: string) => WITH_TASKS.includes(baseName(path));

const isScript = (tree: Tree, path: string) =>
  /\.mk$/.test(path) ||
  syntaxOfName(path) === 'shell' ||
  (tree.entry(path)?.kind === 'executable' && !baseName(path).includes('.'));

/** Of a project, only its tasks, and of a package only the scripts that differ. */
function editedTexts(base: Tree, head: Tree, path: string): Text[] {
  const [before, after] = [base.loadedText(path), head.loadedText(path)];
  if (baseName(path) === 'pyproject.toml')
    return tasksIn(path, { text: after }).map(({ text }) => new Text(path, text));
  if (baseName(path) !== 'package.json') return [new Text(path, after)];
  const scriptsIn = (text: string) =>
    Object.entries(at(jsonIn(text), 'scripts') ?? {}).map((entry) => entry.join(': '));
  const known = new Set(scriptsIn(before));
  return scriptsIn(after).flatMap((script) => (known.has(script) ? [] : new Text(path, script)));
}

const linesThatRunArguments = (text: string) =>
  plainText(text)
    .split('\n')
    .filter((line) => MAY_RUN_ARGUMENTS.test(line));

/** Those among some loaded files that have gained such a line. */
async function comingToRunArguments(base: Tree, head: Tree, paths: string[]): Promise<string[]> {
  const running = paths.filter((path) => MAY_RUN_ARGUMENTS.test(plainText(head.loadedText(path))));
  await base.load(running.filter((path) => base.entry(path)));
  return running.filter((path) => {
    const known = new Set(linesThatRunArguments(base.loadedText(path)));
    return linesThatRunArguments(head.loadedText(path)).some((line) => !known.has(line));
  });
}

/** With more changed files, to read each costs more than to follow the tasks that agents may run. */
const MOST_FILES = 200;

export interface TaskEdit {
  path: string;
  comesToRunArguments: boolean;
}

export async function riskyTaskEdits(
  base: Tree,
  head: Tree,
  sight: Sight,
  changedPaths: readonly string[],
): Promise<TaskEdit[]> {
  const paths = changedPaths
    .filter((path) => (isTaskFile(path) || isScript(head, path)) && !sight.isIgnored(path))
    .filter((path) => /^(file|executable)$/.test(head.entry(path)?.kind ?? ''));
  if (paths.length === 0 || !(await hasVendorFiles(head, sight))) return [];
  if (paths.length > MOST_FILES) return paths.map((path) => ({ path, comesToRunArguments: true }));
  await Promise.all([head.load(paths), base.load(paths.filter((path) => path.endsWith('.json') && base.entry(path)))]);
  const mayBeRisky = async (texts: Text[]) =>
    texts.some((text) => text.matches(MAY_BE_RISKY)) ||
    mayMention(await prefilterOf(head).closure(texts, 'scripts'), MAY_BE_RISKY);
  const answers = await Promise.all(paths.map((path) => mayBeRisky(editedTexts(base, head, path))));
  const others = await comingToRunArguments(base, head, paths);
  return paths
    .map((path) => ({ path, comesToRunArguments: others.includes(path) }))
    .filter(({ comesToRunArguments }, index) => answers[index] === true || comesToRunArguments);
}
