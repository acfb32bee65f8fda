import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { GitError } from './git-process.js';

export interface GitObject {
  id: string;
  type: string;
  size: number;
  /** Empty under `--batch-check`. */
  bytes: Uint8Array;
}

interface Request {
  resolve: (object: GitObject | undefined) => void;
  reject: (error: Error) => void;
}

const HEADER = /^([\da-f]{40,}) (\w+) (\d+)$/;

function keepNodeRunning(pipe: Readable | Writable, isNeeded: boolean): void {
  if (pipe instanceof Socket) pipe[isNeeded ? 'ref' : 'unref']();
}

/** One `git cat-file` that answers requests in order. While none is open, it does not keep Node running. */
export class CatFile {
  readonly #git: ChildProcessByStdio<Writable, Readable, null>;
  #waiting: Request[] = [];
  #unread: Buffer = Buffer.alloc(0);
  #hasEnded = false;

  constructor(
    cwd: string,
    private readonly mode: '--batch' | '--batch-check',
  ) {
    this.#git = spawn('git', ['cat-file', mode], { cwd, stdio: ['pipe', 'pipe', 'ignore'] });
    const end = () => this.#end();
    this.#git.on('error', end).unref();
    keepNodeRunning(this.#git.stdin.on('error', end), false);
    keepNodeRunning(this.#git.stdout.on('end', end), false);
    this.#git.stdout.on('data', (chunk: Buffer) => this.#take(chunk));
  }

  /** Undefined for a name that git does not know. Names go in on standard input, where a dash starts no option. */
  ask(names: readonly string[]): Promise<(GitObject | undefined)[]> {
    const objects = names.map(
      () => new Promise<GitObject | undefined>((resolve, reject) => this.#waiting.push({ resolve, reject })),
    );
    if (this.#hasEnded) this.#end();
    else if (names.length > 0) {
      keepNodeRunning(this.#git.stdout, true);
      this.#git.stdin.write(names.map((name) => `${name.replace(/[\r\n]/g, ' ')}\n`).join(''));
    }
    return Promise.all(objects);
  }

  /** Git answers what it was asked, and then exits. */
  close(): void {
    this.#git.stdin.end();
  }

  #end(): void {
    this.#hasEnded = true;
    for (const { reject } of this.#waiting.splice(0))
      reject(new GitError('git cat-file ended early. Run `git fsck` to see why.'));
  }

  /** An answer is one line, which under `--batch` is followed by the object's bytes and a line break. */
  #take(chunk: Buffer): void {
    const data = this.#unread.length > 0 ? Buffer.concat([this.#unread, chunk]) : chunk;
    let [start, answered] = [0, 0];
    for (let lineEnd; (lineEnd = data.indexOf('\n', start)) >= 0;) {
      const [, id, type = '', size] = HEADER.exec(data.toString('latin1', start, lineEnd)) ?? [];
      const hasBytes = id !== undefined && this.mode === '--batch';
      const end = hasBytes ? lineEnd + 1 + Number(size) : lineEnd;
      if (end >= data.length) break;
      const bytes = data.subarray(lineEnd + 1, end);
      this.#waiting[answered++]?.resolve(id === undefined ? undefined : { id, type, size: Number(size), bytes });
      start = end + 1;
    }
    this.#unread = data.subarray(start);
    this.#waiting = this.#waiting.slice(answered);
    if (this.#waiting.length === 0) keepNodeRunning(this.#git.stdout, false);
  }
}
