// What the guard keeps for one workspace. Calls run side by side and may be killed, so nothing here takes a lock.
import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { digest } from '../../common/digest.js';
import { LOG_VERSION, type LogRecord } from '../../tools/guard/log-record.js';
import { statOf, textIfThere } from '../disk.js';
import { firstVariable } from './lookups.js';

const [PRIVATE_FOLDER, PRIVATE_FILE] = [0o700, 0o600];
const [PART_BYTES, LOG_BYTES] = [8 * 1024 * 1024, 64 * 1024 * 1024];
const SESSION_DAYS = 30;
const CURRENT = 'log.jsonl';

export function stateHome(): string {
  const userState = firstVariable('XDG_STATE_HOME', 'LOCALAPPDATA') ?? path.join(homedir(), '.local/state');
  return path.resolve(firstVariable('AGENT_FENCE_HOME') ?? path.join(userState, 'agent-fence'));
}

/** One `write` to a file that is open for appending is never mixed with another's. */
function append(file: string, text: (isAtLineStart: boolean) => string): number {
  const descriptor = fs.openSync(file, 'a+', PRIVATE_FILE);
  try {
    const { size } = fs.fstatSync(descriptor);
    const last = Buffer.from('\n');
    if (size > 0) fs.readSync(descriptor, last, 0, 1, size - 1);
    const bytes = Buffer.from(text(last.toString() === '\n'));
    if (fs.writeSync(descriptor, bytes) < bytes.length) throw new Error('the disk is full');
    return size + bytes.length;
  } finally {
    fs.closeSync(descriptor);
  }
}

const uniqueName = () => `${process.pid}-${process.hrtime.bigint().toString(36)}`;

export class WorkspaceState {
  readonly folder: string;

  /** `workspace` is a real path. */
  constructor(workspace: string) {
    this.folder = path.join(stateHome(), digest(workspace));
  }

  #fileOf(session: string | string[], ending: string): string {
    return path.join(this.folder, 'sessions', `${digest(session)}.${ending}`);
  }

  #make(): void {
    fs.mkdirSync(path.join(this.folder, 'sessions'), { recursive: true, mode: PRIVATE_FOLDER });
  }

  hasSession(session: string): boolean {
    return statOf(this.#fileOf([session], 'json')) !== undefined;
  }

  /** What the first call of a session, or of an agent in it, stored. */
  storedSetup(key: string[]): string | undefined {
    return textIfThere(this.#fileOf(key, 'json'));
  }

  /** If several first calls run at once, only one text is stored, and it is returned to all of them. */
  storeSetup(key: string[], text: string): string {
    this.#make();
    this.#forgetOldSessions();
    const [draft, file] = [this.#fileOf(key, uniqueName()), this.#fileOf(key, 'json')];
    try {
      fs.writeFileSync(draft, text, { mode: PRIVATE_FILE });
      fs.linkSync(draft, file);
    } catch (error) {
      if (!statOf(file)) throw error;
    } finally {
      fs.rmSync(draft, { force: true });
    }
    return fs.readFileSync(file, 'utf8');
  }

  /** The policy as it was last parsed, for any session. */
  storedPolicy(): string | undefined {
    return textIfThere(this.#fileOf([], 'policy'));
  }

  storePolicy(text: string): void {
    this.#make();
    const draft = this.#fileOf([], uniqueName());
    fs.writeFileSync(draft, text, { mode: PRIVATE_FILE });
    try {
      fs.renameSync(draft, this.#fileOf([], 'policy'));
    } catch {
      // On Windows another call may hold the file open. The next session stores it then.
      fs.rmSync(draft, { force: true });
    }
  }

  #forgetOldSessions(): void {
    const folder = path.join(this.folder, 'sessions');
    for (const file of fs.readdirSync(folder).map((name) => path.join(folder, name)))
      if (Date.now() - (statOf(file)?.mtimeMs ?? Infinity) > SESSION_DAYS * 86_400_000)
        fs.rmSync(file, { force: true });
  }

  /** Counts a call with no lock: it appends a unique name to a file, and the line that this lands on is its number. */
  isAmongFirst(session: string, most: number): boolean {
    const [file, name] = [this.#fileOf(session, 'calls'), `${uniqueName()}.`];
    const names = () => textIfThere(file)?.split('\n').slice(1) ?? [];
    if (names().length >= most) return false;
    append(file, () => `\n${name}`);
    return names().slice(0, most).includes(name);
  }

  refusalsOf(session: string): number {
    return statOf(this.#fileOf(session, 'refusals'))?.size ?? 0;
  }

  countRefusal(session: string): void {
    append(this.#fileOf(session, 'refusals'), () => '.');
  }

  log(record: LogRecord): void {
    this.#make();
    const line = `${JSON.stringify({ version: LOG_VERSION, ...record })}\n`;
    // A line that was cut short must not take the next one with it.
    if (append(path.join(this.folder, CURRENT), (isAtLineStart) => (isAtLineStart ? line : `\n${line}`)) > PART_BYTES)
      this.#startNewPart();
  }

  #startNewPart(): void {
    try {
      fs.renameSync(path.join(this.folder, CURRENT), path.join(this.folder, `log-${Date.now()}-${process.pid}.jsonl`));
    } catch (error) {
      // Another call has just done it, or on Windows holds the file open, and the next call will.
      if (!['ENOENT', 'EPERM', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
    let bytes = PART_BYTES;
    for (const file of this.logFiles().reverse())
      if ((bytes += statOf(file)?.size ?? 0) > LOG_BYTES) fs.rmSync(file, { force: true });
  }

  /** The oldest first. */
  logFiles(): string[] {
    const names = statOf(this.folder) ? fs.readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith('.jsonl'))
      .sort()
      .map((name) => path.join(this.folder, name));
  }
}
