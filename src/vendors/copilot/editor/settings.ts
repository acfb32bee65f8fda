// The agent's own keys in one file of VS Code's settings.
import type { Written } from '../../../common/origin.js';
import { type Node, written } from '../../../syntax/node.js';

const OWN = /^(chat|mcp|github\.copilot\.chat)\./;

const isAtOrBelow = (name: string, top: string) => name === top || name.startsWith(`${top}.`);

/** One member of a setting that maps patterns to values. */
export interface Rule {
  key: string;
  node: Node;
  source: Written;
}

export class EditorSettings {
  /** Each key at the top of the file, without those that a later one replaces. */
  readonly #tops: Node[];

  constructor(root: Node | undefined) {
    const all = root?.members.filter(({ name }) => /^(chat|mcp|github)\b/.test(name)) ?? [];
    this.#tops = all.filter(
      (node) => !all.some((later) => later.start > node.start && isAtOrBelow(node.name, later.name)),
    );
  }

  /** VS Code splits only the keys at the top at their dots. */
  one(name: string): Node | undefined {
    const top = this.#tops.findLast((node) => isAtOrBelow(name, node.name));
    const rest = name.split('.').slice(top?.name.split('.').length);
    return rest.reduce((node, key) => node?.get(key), top);
  }

  /** A dotted key can also reach into the map. */
  rules(name: string): Rule[] {
    const inside = this.#tops.filter((node) => node.name.startsWith(`${name}.`));
    const keyed = new Map([
      ...(this.one(name)?.members ?? []).map((node) => [node.name, node] as const),
      ...inside.map((node) => [node.name.slice(name.length + 1), node] as const),
    ]);
    return [...keyed].map(([key, node]) => ({
      key,
      node,
      source: { ...written(node, 'entry', name), key: name, pattern: key, position: node.keyPosition },
    }));
  }

  /** Whether a map's own defaults hold. Any value but a map takes their place. */
  keepsDefaults(name: string): boolean {
    return this.one(name)?.isObject ?? true;
  }

  /** A setting as the source of a clause, if it has one of some values. */
  sourceIf(name: string, ...values: unknown[]): Written | undefined {
    const node = this.one(name);
    return node && values.includes(node.value) ? { ...written(node), key: name } : undefined;
  }

  /** The agent's settings by their whole names. `isSetting` tells where a name ends and its value begins. */
  all(isSetting: (name: string) => boolean): [name: string, node: Node][] {
    const below = (name: string, node: Node): [string, Node][] =>
      node.isObject && !isSetting(name)
        ? node.members.flatMap((inner) => below(`${name}.${inner.name}`, inner))
        : [[name, node]];
    return this.#tops.flatMap((node) => below(node.name, node)).filter(([name]) => OWN.test(name));
  }
}
