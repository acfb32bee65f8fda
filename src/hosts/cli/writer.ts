// Every file that a command writes goes through here: all of them or none, nothing outside the repository, and
// nothing over bytes that the command has not read.
import fs from 'node:fs';
import path from 'node:path';
import { chunks } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { PRODUCT } from '../../common/product.js';
import { say } from '../../report/wording/say.js';
import type { FileEdits } from '../../tools/repair/vendor-edits.js';
import { code, codes } from '../../wording/quote.js';
import { realPathOf, statOf, systemCause } from '../disk.js';
import type { GitRepository } from '../git/git.js';
import { seenFilesOf } from '../seen-files.js';

interface Write {
  name: string;
  /** The full path of what is replaced or deleted. */
  target: string;
  text: string | null;
}

const refusal = (why: string) => new UserError(`${why} Nothing was written.`);

function targetOf(root: string, name: string): string {
  const target = realPathOf(path.resolve(root, name));
  const way = path.relative(fs.realpathSync(root), target);
  if (way.split(path.sep)[0] === '..' || path.isAbsolute(way) || way.toLowerCase().split(path.sep).includes('.git'))
    throw refusal(`${code(name)} leads out of the repository, to ${code(target)}.`);
  return target;
}

function bytesIfThere(name: string, target: string): Buffer | undefined {
  try {
    return statOf(target) && fs.readFileSync(target);
  } catch (error) {
    throw new UserError(`${code(name)} cannot be read: ${systemCause(error)}.`);
  }
}

/** The text of a file of the repository. Undefined if there is none. */
export function readIfThere(root: string, name: string): string | undefined {
  const bytes = bytesIfThere(name, targetOf(root, name));
  try {
    return bytes && new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new UserError(`${code(name)} cannot be read: ${say({ kind: 'not-utf8' })}.`);
  }
}

/** As `readIfThere`, and lets `writeFiles` replace that text. */
export function readToEdit(git: GitRepository, name: string): string | undefined {
  const text = readIfThere(git.root, name);
  if (text !== undefined) seenFilesOf(git).note(path.resolve(git.root, name), Buffer.from(text));
  return text;
}

const listedBy = async (git: GitRepository, ...args: string[]) =>
  (await git.git(['--literal-pathspecs', 'ls-files', '-z', ...args])).split('\0').filter(Boolean);

/** Those of some files whose edits git is told to overlook: `skip-worktree` is tagged S, and `assume-unchanged` in lower case. */
async function overlooked(git: GitRepository, names: string[], tag = /^[Sa-z]/): Promise<string[]> {
  return (await listedBy(git, '-v', '--', ...names)).filter((line) => tag.test(line)).map((line) => line.slice(2));
}

/** Those of some files that git tracks, but a sparse checkout leaves off the disk. */
export async function notCheckedOut(git: GitRepository, names: string[]): Promise<string[]> {
  return (await overlooked(git, names, /^s/i)).filter((name) => !statOf(path.join(git.root, name)));
}

/** A write goes through a link, but a deletion takes the link and leaves what it leads to. Each file is named once. */
function resolveWrites(root: string, files: ReadonlyMap<string, string | null>): Write[] {
  const writes = new Map<string, Write>();
  for (const [name, text] of files) {
    const target =
      text === null ? path.join(targetOf(root, path.dirname(name)), path.basename(name)) : targetOf(root, name);
    const other = writes.get(target);
    if (!other) writes.set(target, { name, target, text });
    else if (other.text !== text)
      throw refusal(`${code(other.name)} and ${code(name)} are one file, and would need different contents.`);
  }
  return [...writes.values()];
}

/** Whether a write changes anything. It is refused unless the disk holds what the command read. */
function isNeeded(git: GitRepository, { name, target, text }: Write): boolean {
  const bytes = bytesIfThere(name, target);
  if (text === null ? !bytes : bytes?.equals(Buffer.from(text))) return false;
  const state = seenFilesOf(git).compare(target, bytes);
  if (state === 'changed') throw refusal(`${code(name)} has changed since this command read it. Run it again.`);
  if (state === 'unread')
    throw refusal(`${code(name)} is already there, and this command did not read it. Move it away, and try again.`);
  return true;
}

const beside = (target: string, ending: 'new' | 'old') => `${target}.${PRODUCT.name}-${process.pid}.${ending}`;

/** Writes the new text beside the file, and a copy of the old to put back if a later file fails. */
async function stage({ target, text }: Write): Promise<void> {
  const old = statOf(target);
  // Renaming would replace a file that its owner made read-only.
  if (old?.isFile()) fs.accessSync(target, fs.constants.W_OK);
  if (text === null) return;
  if (old) await fs.promises.copyFile(target, beside(target, 'old'), fs.constants.COPYFILE_EXCL);
  await fs.promises.writeFile(beside(target, 'new'), text, { flag: 'wx', flush: true, mode: old?.mode });
  // The umask has taken from the mode.
  if (old) fs.chmodSync(beside(target, 'new'), old.mode);
}

/** Each file waits for the disk, so several wait together. */
const STAGED_AT_ONCE = 32;

async function replaceAll(git: GitRepository, writes: Write[]): Promise<void> {
  const madeFolders: string[] = [];
  const replaced: string[] = [];
  let current = '';
  try {
    for (const { name, target } of writes) {
      current = name;
      const made = fs.mkdirSync(path.dirname(target), { recursive: true });
      if (made !== undefined) madeFolders.push(made);
    }
    for (const batch of chunks(writes, STAGED_AT_ONCE)) {
      // All must have ended before a failure is cleaned up.
      const results = await Promise.allSettled(batch.map(stage));
      for (const [index, result] of results.entries()) {
        current = batch[index]?.name ?? '';
        if (result.status === 'rejected') throw result.reason;
      }
    }
    // Staging many files takes time, in which one of them may have been saved.
    for (const { name, target, text } of writes.filter((write) => isNeeded(git, write))) {
      current = name;
      if (text === null) fs.renameSync(target, beside(target, 'old'));
      else fs.renameSync(beside(target, 'new'), target);
      replaced.push(target);
    }
  } catch (error) {
    for (const target of replaced)
      if (statOf(beside(target, 'old'))) fs.renameSync(beside(target, 'old'), target);
      else fs.rmSync(target, { force: true });
    for (const folder of madeFolders) fs.rmSync(folder, { recursive: true, force: true });
    if (error instanceof UserError) throw error;
    throw new UserError(`${code(current)} cannot be written: ${systemCause(error)}. No file was changed.`);
  } finally {
    for (const file of writes.flatMap(({ target }) => [beside(target, 'new'), beside(target, 'old')]))
      if (statOf(file)) fs.unlinkSync(file);
  }
}

async function warnOfWhatGitHides(git: GitRepository, names: string[]): Promise<void> {
  const [ignored, marked] = await Promise.all([
    listedBy(git, '--others', '--ignored', '--exclude-standard', '--', ...names),
    overlooked(git, names),
  ]);
  if (ignored.length > 0)
    console.error(
      `Git ignores ${codes(ignored, 8)}, so no commit and no review will hold ${ignored.length > 1 ? 'them' : 'it'}. \`git check-ignore -v\` names the line to change.`,
    );
  if (marked.length > 0)
    console.error(
      `Git is told to overlook edits to ${codes(marked, 8)} (skip-worktree or assume-unchanged), so no commit and no review will hold this change.`,
    );
}

/**
 * Writes files by their paths from the repository's root, and gives those that changed. Null deletes one.
 * A file that is there must have been read through the same `git`: in its working tree, or by `readToEdit`.
 */
export async function writeFiles(git: GitRepository, files: ReadonlyMap<string, string | null>): Promise<FileEdits> {
  if (files.size === 0) return new Map();
  const root = fs.realpathSync.native(git.root);
  const namesOf = (writes: Write[]) =>
    writes.map(({ target }) => path.relative(root, target).replaceAll(path.sep, '/'));
  const wanted = resolveWrites(root, files);
  const [absent] = await notCheckedOut(git, namesOf(wanted));
  if (absent !== undefined)
    throw refusal(
      `${code(absent)} is in the repository, but not in this sparse checkout. Run ${code(`git sparse-checkout add ${path.posix.dirname(absent)}`)} first.`,
    );
  const writes = wanted.filter((write) => isNeeded(git, write));
  await replaceAll(git, writes);
  if (writes.length > 0) await warnOfWhatGitHides(git, namesOf(writes));
  return new Map(writes.map(({ name, text }) => [name, text]));
}
