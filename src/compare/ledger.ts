import { cached } from '../common/collections.js';
import { climbing, type Versions } from '../model/gains.js';
import { anyOf, type Language } from '../patterns/language.js';

/** Records what a comparison found gained or in doubt. An approval carries over because a later comparison leaves that out. */
export class Ledger {
  readonly #climbs = new Map<string, Versions[]>();
  readonly #contents = new Set<string>();

  addClimb(subject: string, versions: Versions): void {
    cached(this.#climbs, subject, () => []).push(versions);
  }

  addContent(content: string): void {
    this.#contents.add(content);
  }

  climbed(subject: string, rank: number): Language {
    return anyOf((this.#climbs.get(subject) ?? []).map((versions) => climbing(versions, rank)));
  }

  hasContent(content: string): boolean {
    return this.#contents.has(content);
  }
}
