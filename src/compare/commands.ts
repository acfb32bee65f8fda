import { memoize, memoizeWeakly } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { folderOf, isInside, pathFrom } from '../common/paths.js';
import type { Code, Piece } from '../model/code.js';
import type { Launch } from '../model/launch.js';
import type { Workspace } from '../model/model.js';
import { canonicalSteps, type Rewrite } from '../shell/canonical.js';
import { syntaxRunBy } from '../shell/languages.js';
import { packageRunBy, type PackageUse } from '../shell/packages.js';
import { baseProgram, programIn } from '../shell/programs.js';
import { subjectKind } from '../shell/subjects.js';
import { inUsualSpelling } from '../shell/upkeep.js';
import type { Context } from './context.js';

// When two commands are the same, although they are written differently.

const settingsKey = ({ settings }: Launch) =>
  settings.map(({ kind, name, value, scopes }) => JSON.stringify([kind, name, value, scopes])).sort();

/** `./` matters where a bare name would be looked up elsewhere: on the path, among packages, or as a module. */
const withoutDotSlash: Rewrite = (words) => {
  const { index } = programIn(words);
  const takesPaths =
    (syntaxRunBy(words[index]) ?? subjectKind(words.slice(index))) !== undefined && baseProgram(words[index]) !== 'go';
  return words.map((word, at) => {
    const rest = /^(?:\.\/)+(\w.*|\.\w.*)$/s.exec(word)?.[1];
    if (rest === undefined) return word;
    const isProgram = at === 0 || (at === 1 && ['.', 'source'].includes(words[0] ?? ''));
    const isOperand =
      at > index &&
      takesPaths &&
      /[./]/.test(rest.slice(1)) &&
      !/^(-r|--(require|import|loader|plugin|preload))$/.test(words[at - 1] ?? '');
    return (isProgram && rest.includes('/')) || isOperand ? rest : word;
  });
};

const stepsOf = (
  { invocation, address = '', simplify = (words) => words }: Launch,
  rewrite: Rewrite = (words) => words,
) =>
  invocation === undefined
    ? [address]
    : canonicalSteps(invocation, (words) => rewrite(withoutDotSlash(inUsualSpelling(simplify(words)))));

const ownStepsOf = memoizeWeakly((launch: Launch) => stepsOf(launch));

export const keyWith = (launch: Launch, rewrite?: Rewrite): string =>
  JSON.stringify([launch.remote, stepsOf(launch, rewrite), settingsKey(launch)]);

/** Equal for launches that run the same thing. */
export const programKey = memoizeWeakly((launch: Launch) => keyWith(launch));

/** The packages that a command downloads, and a key that is equal whatever their versions. */
export const packagesOf = memoizeWeakly((launch: Launch) => {
  const packages: PackageUse[] = [];
  const key = keyWith(launch, (words) => {
    const used = packageRunBy(words.map((word) => word.replaceAll('\\', '')));
    if (!used) return words;
    packages.push(used);
    return words.with(used.index, used.name);
  });
  return { packages, key: packages.length > 0 ? key : undefined };
});

/** What a file is, with all the code around it. A path inside its folder moves with it. */
function contentAround(started: Piece, { pieces }: Code, contentOf: (piece: Piece) => string): string {
  const { path } = started;
  const folder = folderOf(path);
  const others = [...pieces.values()].map((piece) =>
    [
      piece.path === path
        ? ''
        : isInside(folder, piece.path) && piece.task === undefined
          ? `./${pathFrom(folder, piece.path)}`
          : piece.path,
      piece.task,
      contentOf(piece),
    ].join(),
  );
  return digest(contentOf(started), /\.\w+$/.exec(path)?.[0], others.sort());
}

function keyByContent(workspace: Workspace, launch: Launch, contentOf: (piece: Piece) => string): string | undefined {
  const code = workspace.codeOf(launch);
  const started = [...code.pieces.values()].filter(({ isStarted }) => isStarted);
  if (started.length === 0) return undefined;
  const byContent = (word: string) => {
    const [, start = '', path] = /^(.*\}"?\/|.*\)"?\/|(?:\.\/)*)(.*)$/s.exec(word) ?? [];
    const piece = started.find((item) => pathFrom(workspace.root, item.path) === path);
    return piece ? start.replace(/^(\.\/)+$/, '') + contentAround(piece, code, contentOf) : word;
  };
  return keyWith(launch, (words) => words.map(byContent));
}

/**
 * Gives a key that is equal for an old and a new launch that differ only in where an unchanged script lies. To find what
 * files mean is slow, so it is done only where all else fits a launch of the other side.
 */
export function movedKeys({ base, head }: Context, before: readonly Launch[], after: readonly Launch[]) {
  const outlineOf = (workspace: Workspace, launch: Launch) => keyByContent(workspace, launch, () => '');
  const outlinesIn = memoize(
    (workspace: Workspace) =>
      new Set((workspace === base ? before : after).map((launch) => outlineOf(workspace, launch))),
  );
  return (launch: Launch, workspace: Workspace): string | undefined =>
    outlinesIn(workspace === base ? head : base).has(outlineOf(workspace, launch))
      ? keyByContent(workspace, launch, (piece) => piece.meaning())
      : undefined;
}

/** Whether the new command is the old one without its last steps. */
export function isCutShort(before: Launch, after: Launch): boolean {
  const [old, current] = [ownStepsOf(before), ownStepsOf(after)];
  return (
    current.length < old.length &&
    current.every((step, index) => step === old[index]) &&
    settingsKey(before).join() === settingsKey(after).join()
  );
}

/** An approval of a command also stands for the code that it ran at the time. */
export function contentOf({ head }: Context, launch: Launch, ...more: unknown[]): string {
  const counts = ({ isApplication }: Piece) => !isApplication || launch.topic === 'mcp_server';
  const versions = [...head.codeOf(launch).pieces]
    .filter(([, piece]) => counts(piece))
    .map(([key, { version }]) => [key, version]);
  return digest(programKey(launch), versions.sort(), more);
}
