// The changed tasks and scripts that may have come to destroy, publish or reach secrets, going by their words.
import { unique } from '../common/collections.js';
import { baseName } from '../common/paths.js';
import { at, jsonIn } from '../common/records.js';
import { ANY_VENDOR_ID } from '../model/vendor-ids.js';
import { mayMention, prefilterOf } from '../reach/prefilter/closure.js';
import { tablesIn } from '../reach/prefilter/task-tables.js';
import { tasksIn } from '../reach/prefilter/tasks.js';
import { Text, textOf } from '../reach/prefilter/text.js';
import { DENO_FILES, JUSTFILES, MAKEFILES, NX_FILES, PYTHON_TASK_FILES } from '../reach/task-files.js';
import { syntaxOfName } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import { hasVendorFiles } from './loose-files.js';
import type { Sight } from './vendor.js';

const RISKY_WORDS = [
  String.raw`\b(push|(un)?publish|upload|deploy|apply|destroy|delete|uninstall|prune|dropdb|shred|mkfs|pulumi|helm|aws|gcloud|az|oci|vault|kubectl)`,
  String.raw`\b(semantic-release|release-it|gh-pages|vercel|scp|rsync|ansible-playbook|flush(all|db)|db:(drop|reset)|drop database|of=/dev/)|/dev/tcp/|\b(nc|ncat|socat)\s`,
  String.raw`\b((goreleaser|cargo|nx) release|(migrate|db) reset|(serverless|sls|sst) remove|gh\s+(release|pr|auth|gist|workflow))`,
  String.raw`\b(reset\s+--hard|git\b.{0,200}\s(clean|stash clear|(checkout|restore)( --)? \.))|\brm\s.{0,300}\s([/~*]|\$\{?home|\.(\.|git\b|\/?\s|\/?$))`,
  String.raw`\b(printenv|(env|set),?\s*([|>;&]|$)|op read|pass show|-password|secret|credential|id_(rsa|ed25519))`,
  String.raw`\.(env|aws|ssh|pem|key|\w*rc|kube|gnupg|docker|azure|(git)?config)\b|\$\{?\w*(_token|password|_pat|(api|access|private|signing)_?key)\b`,
  String.raw`\b(curl|wget)\b.{0,500}((?<!\|)\|(?!\|)|(\s>|\s-\w*o|--output)(?![\s=>]*(/dev/null|&)))|[$<]\(\s*(curl|wget)\s`,
  String.raw`(>|\b(cp|mv|ln|tee|install|rm|sed)(\s.{0,300})?\s)\s*\S{0,200}(\.(${ANY_VENDOR_ID}|github|vscode)\b|(\.mcp|opencode)\.json)`,
];

/** Matches the plain text of every command that `compare/task-risks/` counts. */
export const MAY_BE_RISKY = new RegExp(RISKY_WORDS.join('|'), 'm');

/** Matches the plain text of a script that may run what it is given as a command. */
const MAY_RUN_ARGUMENTS =
  /(^|[;&|]|\b(eval|exec|sudo|env|then|do|\w*sh -c))[ \t]*\$\{?[@*1]\}?(?![\w)])|\b(\w*sh -c|eval|env)\s*([,}]|$)/m;

const MANIFESTS = ['package.json', 'composer.json'];
const OF_PYTHON = ['pyproject.toml', ...Object.values(PYTHON_TASK_FILES)];
const WITH_TASKS = [...MAKEFILES, ...JUSTFILES, ...DENO_FILES, ...NX_FILES, ...MANIFESTS, ...OF_PYTHON];

/** Task and mise can include a file of any name. */
const mayBeTable = (path: string) => /^(?!\.github\/workflows\/).*\.(ya?ml|toml)$/s.test(path);

const isScript = (tree: Tree, path: string) =>
  /\.mk$/.test(path) ||
  syntaxOfName(path) === 'shell' ||
  (tree.entry(path)?.kind === 'executable' && !baseName(path).includes('.'));

function textIn(tree: Tree, path: string): Text {
  const content = tree.isLoaded(path) ? tree.content(path) : undefined;
  return textOf(path, content && 'text' in content ? content : { text: '' });
}

/** Of a project, only its tasks, and of a package only the scripts that differ. */
function editedTexts(base: Tree, head: Tree, path: string): Text[] {
  const [before, after] = [base.loadedText(path), head.loadedText(path)];
  if (baseName(path) === 'pyproject.toml')
    return tasksIn(path, { text: after }).map(({ text }) => new Text(path, text));
  if (!MANIFESTS.includes(baseName(path))) return [textIn(head, path)];
  const scriptsIn = (text: string) =>
    Object.entries(at(jsonIn(text), 'scripts') ?? {}).map((entry) => entry.join(': '));
  const known = new Set(scriptsIn(before));
  return scriptsIn(after).flatMap((script) => (known.has(script) ? [] : new Text(path, script)));
}

/** A package's script is given its arguments at its end. */
const HANDS_ON =
  /\b(git|rm|aws|gcloud|az|kubectl|terraform|npm|gh)((\s+-\S{1,50}){0,5}\s+(\$\{?[@*1]|\{\{\W*cli_args)|,?\s*$)/m;

const ANY_PROGRAMS = ['', 'git', 'rm'];

const programsIn = (line: string) => (MAY_RUN_ARGUMENTS.test(line) ? '' : (HANDS_ON.exec(line)?.[1] ?? []));

/** Going by the lines that a loaded file has gained. */
async function comingToGetArguments(base: Tree, head: Tree, path: string): Promise<string[]> {
  const after = textIn(head, path).plain;
  if (!MAY_RUN_ARGUMENTS.test(after) && !HANDS_ON.test(after)) return [];
  if (base.entry(path)) await base.load([path]);
  const known = new Set(textIn(base, path).plain.split('\n'));
  return unique(after.split('\n').flatMap((line) => (known.has(line) ? [] : programsIn(line))));
}

/** With more changed files, to read each costs more than to follow the tasks that agents may run. */
const MOST_FILES = 200;

export interface TaskEdit {
  path: string;
  /** The programs that may have come to be given a task's arguments. An empty name says that those are run themselves. */
  handsArgumentsTo: string[];
}

export async function riskyTaskEdits(
  base: Tree,
  head: Tree,
  sight: Sight,
  changedPaths: readonly string[],
): Promise<TaskEdit[]> {
  const holdsTasks = (path: string) => WITH_TASKS.includes(baseName(path)) || isScript(head, path);
  const candidates = changedPaths
    .filter((path) => (holdsTasks(path) || mayBeTable(path)) && !sight.isIgnored(path))
    .filter((path) => /^(file|executable)$/.test(head.entry(path)?.kind ?? ''));
  if (candidates.length === 0 || !(await hasVendorFiles(head, sight))) return [];
  const tables = candidates.every(holdsTasks) ? undefined : await tablesIn(head);
  const paths = candidates.filter((path) => holdsTasks(path) || tables?.has(path));
  if (paths.length > MOST_FILES) return paths.map((path) => ({ path, handsArgumentsTo: ANY_PROGRAMS }));
  await Promise.all([head.load(paths), base.load(paths.filter((path) => path.endsWith('.json') && base.entry(path)))]);
  const mayBeRisky = async (texts: Text[]) =>
    texts.some((text) => text.matches(MAY_BE_RISKY)) ||
    mayMention(await prefilterOf(head).closure(texts, 'scripts'), MAY_BE_RISKY);
  // A script that cannot be read has a row of its own.
  const isUnread = (path: string) => !isScript(head, path) && 'problem' in head.content(path);
  const answers = await Promise.all(
    paths.map(async (path) => isUnread(path) || mayBeRisky(editedTexts(base, head, path))),
  );
  const programs = await Promise.all(paths.map((path) => comingToGetArguments(base, head, path)));
  return paths
    .map((path, index) => ({ path, handsArgumentsTo: programs[index] ?? [] }))
    .filter(({ handsArgumentsTo }, index) => answers[index] === true || handsArgumentsTo.length > 0);
}
