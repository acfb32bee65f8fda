// Keeps drafts in a worktree's own git folder, where no commit can hold them. A file is never changed: each edit
// makes a new one, which replaces only those that its tab held. So tabs and servers need no lock.
import fs from 'node:fs/promises';
import path from 'node:path';
import { canonical } from '../../common/digest.js';
import { UserError } from '../../common/errors.js';
import { PRODUCT } from '../../common/product.js';
import { at, jsonIn } from '../../common/records.js';
import { code } from '../../wording/quote.js';
import { statOf, systemCause } from '../disk.js';
import type { AnswerOf, DraftContent, StoredDraft, UnreadableDraft } from './protocol.js';
import { contentIn } from './requests.js';

const VERSION = 1;
const [PRIVATE_FOLDER, PRIVATE_FILE] = [0o700, 0o600];
const ID = /^[\w-]{1,64}$/;

export class DraftStore {
  readonly #folder: string;

  constructor(gitFolder: string) {
    this.#folder = path.join(gitFolder, `${PRODUCT.name}-drafts`);
  }

  #fileOf(id: string): string {
    if (!ID.test(id)) throw new UserError(`${code(id)} cannot name a draft.`);
    return path.join(this.#folder, `${id}.json`);
  }

  /** Undefined if it was replaced meanwhile. */
  async #read(id: string): Promise<StoredDraft | UnreadableDraft | undefined> {
    const file = this.#fileOf(id);
    const unreadable = (cause: string) => ({
      id,
      problem: `The draft in ${code(file, 400)} cannot be read: ${cause}.`,
    });
    try {
      const [text, { mtimeMs }] = await Promise.all([fs.readFile(file, 'utf8'), fs.stat(file)]);
      const data = jsonIn(text);
      const content = contentIn(data);
      if (Number(at(data, 'version')) > VERSION) return unreadable(`a newer ${PRODUCT.name} wrote it`);
      // To restore only the parts that can be read would lose the others.
      if (canonical(data) !== canonical({ version: VERSION, ...content })) return unreadable('it is damaged');
      return { id, time: mtimeMs, ...content };
    } catch (error) {
      return statOf(file) && unreadable(systemCause(error));
    }
  }

  /** The newest comes first. */
  async list(): Promise<Pick<AnswerOf<'watch'>, 'drafts' | 'unreadable'>> {
    const names = statOf(this.#folder)?.isDirectory() ? await fs.readdir(this.#folder) : [];
    const ids = names.filter((name) => name.endsWith('.json')).map((name) => path.basename(name, '.json'));
    const all = await Promise.all(ids.filter((id) => ID.test(id)).map((id) => this.#read(id)));
    return {
      drafts: all.filter((item) => item !== undefined && 'time' in item).sort((a, b) => b.time - a.time),
      unreadable: all.filter((item) => item !== undefined && 'problem' in item),
    };
  }

  async add(id: string, content: DraftContent): Promise<void> {
    const file = this.#fileOf(id);
    const unfinished = `${file}.${crypto.randomUUID()}`;
    try {
      await fs.mkdir(this.#folder, { recursive: true, mode: PRIVATE_FOLDER });
      await fs.writeFile(unfinished, JSON.stringify({ version: VERSION, ...content }), {
        mode: PRIVATE_FILE,
        flush: true,
      });
      await fs.rename(unfinished, file);
    } catch (error) {
      if (statOf(unfinished)) await fs.rm(unfinished);
      throw new UserError(`${code(this.#folder, 400)} cannot be written: ${systemCause(error)}.`);
    }
  }

  async remove(ids: string[]): Promise<void> {
    for (const file of ids.map((id) => this.#fileOf(id))) if (statOf(file)) await fs.rm(file, { force: true });
  }
}
