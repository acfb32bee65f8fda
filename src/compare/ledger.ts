import { cached } from '../common/collections.js';
import { anyOf, type Language } from '../patterns/language.js';

/** All that a comparison found gained or in doubt. A later one can leave it out, which is how an approval carries over. */
export class Ledger {
  readonly #climbs = new Map<string, ((rank: number) => Language)[]>();
  readonly #contents = new Set<string>();

  addClimb(subject: string, climbing: (rank: number) => Language): void {
    cached(this.#climbs, subject, () => []).push(climbing);
  }

  addContent(content: string): void {
    this.#contents.add(content);
  }

  climbed(subject: string, rank: number): Language {
    return anyOf((this.#climbs.get(subject) ?? []).map((climbing) => climbing(rank)));
  }

  hasContent(content: string): boolean {
    return this.#contents.has(content);
  }
}
