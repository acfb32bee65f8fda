import { digest } from '../../common/digest.js';
import type { Node } from '../../syntax/node.js';

const placeOfStep = ({ file, start }: Node) => `${file.path}:${start}`;

/** What the search through some jobs leaves for the jobs after them: the files that it read, and the steps that start an agent. */
export class Trail {
  readonly #files = new Set<string>();
  readonly #agentSteps = new Set<string>();
  /** Changes with each trail that is added. */
  version = '';

  constructor(private readonly earlier?: Trail) {}

  /** The paths of workflows and actions. */
  get files(): string[] {
    return [...(this.earlier?.files ?? []), ...this.#files];
  }

  noteFile(path: string): void {
    this.#files.add(path);
  }

  startsAgent(step: Node): boolean {
    return this.#agentSteps.has(placeOfStep(step)) || (this.earlier?.startsAgent(step) ?? false);
  }

  noteAgentStep(step: Node): void {
    this.#agentSteps.add(placeOfStep(step));
  }

  add(later: Trail): void {
    for (const path of later.#files) this.#files.add(path);
    for (const place of later.#agentSteps) this.#agentSteps.add(place);
    this.version = digest(this.version, [...later.#files], [...later.#agentSteps]);
  }
}
