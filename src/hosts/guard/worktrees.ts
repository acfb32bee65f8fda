// The git worktrees that a vendor makes inside the repository for its agents. The rules hold in each as in the checkout.
import path from 'node:path';
import { statOf, textIfThere } from '../disk.js';

/** All paths are real ones. */
export class Worktrees {
  readonly #start: string | undefined;

  /** `folder` holds them, and is from `root`. */
  constructor(
    private readonly root: string,
    folder: string | undefined,
  ) {
    this.#start = folder && `${root}/${folder}/`;
  }

  /** The one that a path lies in. */
  around(file: string): string | undefined {
    const start = this.#start;
    if (start === undefined || !file.startsWith(start)) return undefined;
    const worktree = start + file.slice(start.length).replace(/\/.*/s, '');
    return statOf(`${worktree}/.git`)?.isFile() ? worktree : undefined;
  }

  /** The file of the checkout that a path is a copy of, or else that path. */
  originalOf(file: string): string {
    const worktree = this.around(file);
    return worktree === undefined ? file : this.root + file.slice(worktree.length);
  }

  /** What is protected in the worktree around a path: its copies of the checkout's files, and its link to the repository. */
  protectedAround(file: string, protectedFiles: readonly string[]): string[] {
    const worktree = this.around(file);
    if (worktree === undefined) return [];
    const originals = protectedFiles.filter((original) => original.startsWith(`${this.root}/`));
    return [...originals.map((original) => worktree + original.slice(this.root.length)), `${worktree}/.git`];
  }
}

export function gitFolderOf(worktree: string): string | undefined {
  const named = /^gitdir: (.+)/.exec(textIfThere(`${worktree}/.git`) ?? '')?.[1];
  return named && path.resolve(worktree, named);
}
