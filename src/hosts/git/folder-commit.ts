import { realpathSync } from 'node:fs';
import { UserError } from '../../common/errors.js';
import { memorySnapshot } from '../../tree/memory.js';
import { Tree } from '../../tree/tree.js';
import { code } from '../../wording/quote.js';
import { GitRepository } from './git.js';
import { GitError, runGit } from './git-process.js';
import { listCommit } from './listings.js';

const lineOf = async (folder: string, args: string[]) => (await runGit(folder, args)).replace(/\r?\n$/, '');

/** The top of the working tree that a folder is in, or else its git directory. */
export async function repositoryAround(folder: string): Promise<string> {
  const isCheckedOut = (await lineOf(folder, ['rev-parse', '--is-inside-work-tree'])) === 'true';
  return realpathSync.native(
    await lineOf(folder, ['rev-parse', isCheckedOut ? '--show-toplevel' : '--absolute-git-dir']),
  );
}

/** Null for a repository with no commit at all. One whose HEAD is only broken may well have agents. */
async function headOf(folder: string): Promise<string | null> {
  try {
    return await lineOf(folder, ['rev-parse', '--verify', '--quiet', 'HEAD^{commit}']);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if ((await lineOf(folder, ['rev-list', '--all', '--max-count=1'])) === '') return null;
    throw new UserError('Its HEAD names no commit, although it has some. Check out a branch.');
  }
}

/** The last commit of the repository in a folder, which is given by its real path. */
export async function openFolder(folder: string): Promise<{ commit: string | null; tree: Tree; close?: () => void }> {
  const root = await repositoryAround(folder).catch((error: unknown) => {
    throw error instanceof GitError ? new UserError(`It is no repository that git can use. ${error.message}`) : error;
  });
  if (root !== folder)
    throw new UserError(`It is no repository, but a folder inside ${code(root)}. Name that instead.`);
  const commit = await headOf(folder);
  if (commit === null) return { commit, tree: await Tree.open(memorySnapshot({})) };
  const git = GitRepository.at(folder);
  const close = () => git.close();
  try {
    return { commit, tree: await Tree.open(git.blobs.snapshot(await listCommit(folder, commit))), close };
  } catch (error) {
    close();
    throw error;
  }
}
