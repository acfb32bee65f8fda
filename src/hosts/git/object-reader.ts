import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { LIMITS } from '../../common/limits.js';
import type { Blob } from '../../tree/snapshot.js';
import { GitError } from './git-process.js';

/** An object as git names it. Its bytes are left out if they are past the limit for a file. */
export type GitObject = { id: string; type: string; bytes: Blob } | undefined;

interface Request {
  name: string;
  resolve: (object: GitObject) => void;
  reject: (error: Error) => void;
}

function keepAlive(pipe: Readable | Writable, isNeeded: boolean): void {
  if (pipe instanceof Socket) pipe[isNeeded ? 'ref' : 'unref']();
}

/** One `git cat-file` that answers all of a command's requests, in order. It keeps no command from ending. */
export class ObjectReader {
  #git: ChildProcessByStdio<Writable, Readable, null>;
  #waiting: Request[] = [];
  #answered = 0;
  #unread: Buffer = Buffer.alloc(0);

  constructor(private readonly cwd: string) {
    this.#git = this.#start();
  }

  #start() {
    const git = spawn('git', ['cat-file', '--batch'], {
      cwd: this.cwd,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    const fail = () => {
      if (git === this.#git)
        for (const { reject } of this.#waiting.splice(this.#answered))
          reject(new GitError('git cat-file ended early. Run `git fsck` to see why.'));
    };
    git.on('error', fail).unref();
    keepAlive(git.stdin.on('error', fail), false);
    keepAlive(git.stdout.on('end', fail), false);
    git.stdout.on('data', (chunk: Buffer) => {
      if (git === this.#git) this.#take(chunk);
    });
    return git;
  }

  #ask(requests: Request[]): void {
    keepAlive(this.#git.stdout, true);
    this.#git.stdin.write(requests.map(({ name }) => `${name}\n`).join(''));
  }

  #take(chunk: Buffer): void {
    let unread = this.#unread.length > 0 ? Buffer.concat([this.#unread, chunk]) : chunk;
    for (let end; (end = unread.indexOf('\n')) >= 0;) {
      const [, id, type = '', size] = /^([\da-f]{40,}) (\w+) (\d+)$/.exec(unread.toString('latin1', 0, end)) ?? [];
      if (id !== undefined && Number(size) > LIMITS.fileBytes) {
        this.#skipLarge({ id, type, bytes: 'too large' });
        return;
      }
      const next = id === undefined ? end + 1 : end + Number(size) + 2;
      if (unread.length < next) break;
      this.#waiting[this.#answered++]?.resolve(
        id === undefined ? undefined : { id, type, bytes: unread.subarray(end + 1, next - 1) },
      );
      unread = unread.subarray(next);
    }
    this.#unread = unread;
    if (this.#answered === this.#waiting.length) keepAlive(this.#git.stdout, false);
  }

  /** Git cannot be told to stop sending an object, so a new one takes over the other requests. */
  #skipLarge(object: GitObject): void {
    this.#waiting[this.#answered++]?.resolve(object);
    const old = this.#git;
    this.#git = this.#start();
    this.#unread = Buffer.alloc(0);
    old.kill();
    if (this.#answered < this.#waiting.length) this.#ask(this.#waiting.slice(this.#answered));
  }

  /** Names go in on standard input, where a leading dash is not an option. */
  read(names: readonly string[]): Promise<GitObject[]> {
    const requests: Request[] = [];
    const objects = names.map(
      (name) =>
        new Promise<GitObject>((resolve, reject) =>
          requests.push({ name: name.replace(/[\r\n]/g, ' '), resolve, reject }),
        ),
    );
    this.#waiting = [...this.#waiting.slice(this.#answered), ...requests];
    this.#answered = 0;
    if (requests.length > 0) this.#ask(requests);
    return Promise.all(objects);
  }
}
