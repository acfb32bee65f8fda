// Every file that a command writes goes through here: all of them or none, and nothing outside the repository.
import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../common/errors.js';
import { PRODUCT } from '../../common/product.js';
import { say } from '../../report/wording/say.js';
import { code, codes } from '../../wording/quote.js';
import { realPathOf, statOf, systemCause } from '../disk.js';
import type { GitRepository } from '../git/git.js';

interface Staged {
  name: string;
  target: string;
  fresh: string;
  /** A copy of what was there, to put back if a later file fails. */
  backup: string | undefined;
}

function targetOf(root: string, name: string): string {
  const target = realPathOf(path.resolve(root, name));
  const way = path.relative(fs.realpathSync(root), target);
  if (way.split(path.sep)[0] === '..' || path.isAbsolute(way) || way.toLowerCase().split(path.sep).includes('.git'))
    throw new UserError(`${code(name)} leads out of the repository, to ${code(target)}. Nothing was written.`);
  return target;
}

/** The text of a file of the repository. Undefined if there is none. */
export function readIfThere(root: string, name: string): string | undefined {
  const target = targetOf(root, name);
  try {
    return statOf(target) && new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(fs.readFileSync(target));
  } catch (error) {
    const cause = error instanceof TypeError ? say({ kind: 'not-utf8' }) : systemCause(error);
    throw new UserError(`${code(name)} cannot be read: ${cause}.`);
  }
}

const listedBy = async (git: GitRepository, ...args: string[]) =>
  (await git.git(['--literal-pathspecs', 'ls-files', '-z', ...args])).split('\0').filter(Boolean);

/** Those of some files that git tracks, but a sparse checkout leaves off the disk. */
export async function notCheckedOut(git: GitRepository, names: string[]): Promise<string[]> {
  const skipped = (await listedBy(git, '-t', '--', ...names)).filter((line) => line.startsWith('S'));
  return skipped.map((line) => line.slice(2)).filter((name) => !statOf(path.join(git.root, name)));
}

function stage({ target, fresh, backup }: Staged, text: string): void {
  if (backup !== undefined) {
    // Renaming would replace a file that its owner made read-only.
    fs.accessSync(target, fs.constants.W_OK);
    fs.copyFileSync(target, backup, fs.constants.COPYFILE_EXCL);
  }
  fs.writeFileSync(fresh, text, { flag: 'wx', flush: true });
  if (backup !== undefined) fs.chmodSync(fresh, fs.statSync(target).mode);
}

function replaceAll(root: string, files: ReadonlyMap<string, string | null>): void {
  const staged = [...files.keys()].map((name): Staged => {
    const target = targetOf(root, name);
    const beside = (ending: string) => `${target}.${PRODUCT.name}-${process.pid}.${ending}`;
    return { name, target, fresh: beside('new'), backup: statOf(target) && beside('old') };
  });
  const madeFolders: string[] = [];
  const replaced: Staged[] = [];
  let current = '';
  try {
    for (const file of staged) {
      current = file.name;
      const made = fs.mkdirSync(path.dirname(file.target), { recursive: true });
      if (made !== undefined) madeFolders.push(made);
      stage(file, files.get(file.name) ?? '');
    }
    for (const file of staged) {
      current = file.name;
      if (files.get(file.name) === null) fs.rmSync(file.target, { force: true });
      else fs.renameSync(file.fresh, file.target);
      replaced.push(file);
    }
  } catch (error) {
    for (const { target, backup } of replaced)
      if (backup === undefined) fs.rmSync(target, { force: true });
      else fs.renameSync(backup, target);
    for (const folder of madeFolders) fs.rmSync(folder, { recursive: true, force: true });
    throw new UserError(`${code(current)} cannot be written: ${systemCause(error)}. No file was changed.`);
  } finally {
    for (const file of staged.flatMap(({ fresh, backup }) => [fresh, backup]))
      if (file !== undefined && statOf(file)) fs.rmSync(file);
  }
}

/** Writes files by their paths from the repository's root. Null deletes one. */
export async function writeFiles(git: GitRepository, files: ReadonlyMap<string, string | null>): Promise<void> {
  if (files.size === 0) return;
  const root = fs.realpathSync(git.root);
  const names = [...files.keys()].map((name) => path.relative(root, targetOf(root, name)) || '.');
  const [absent] = await notCheckedOut(git, names);
  if (absent !== undefined)
    throw new UserError(
      `${code(absent)} is in the repository, but not in this sparse checkout. Run ${code(`git sparse-checkout add ${path.posix.dirname(absent)}`)} first. Nothing was written.`,
    );
  replaceAll(root, files);
  const ignored = await listedBy(git, '--others', '--ignored', '--exclude-standard', '--', ...names);
  if (ignored.length > 0)
    console.error(
      `Git ignores ${codes(ignored, 8)}, so no commit and no review will hold ${ignored.length > 1 ? 'them' : 'it'}. \`git check-ignore -v\` names the line to change.`,
    );
}
