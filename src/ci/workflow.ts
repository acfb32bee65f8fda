import { memoize } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import type { Fact } from '../common/facts.js';
import { pastLimit } from '../common/limits.js';
import { joinPath, normalPath } from '../common/paths.js';
import { perStoreAndKey, type Store } from '../patterns/store.js';
import type { Node } from '../syntax/node.js';
import { SourceFile } from '../syntax/source-file.js';
import { parseYaml } from '../syntax/yaml.js';

const parsedAt = perStoreAndKey((store, path: string) =>
  memoize((text: string): Node | Fact =>
    withinLimits<Node | Fact>(() => {
      const { root, error } = parseYaml(new SourceFile(path, text), store.codeSteps);
      return error?.reason ?? root ?? { kind: 'empty-yaml' };
    }, pastLimit),
  ),
);

/** A workflow or an action, or why it cannot be read. */
export const parseCiFile = (store: Store, { path, text }: SourceFile): Node | Fact => parsedAt(store, path)(text);

/** A list, or a single value that stands for one. */
export const oneOrMore = (node: Node | undefined): Node[] =>
  !node || node.value === null ? [] : Array.isArray(node.value) ? node.items : [node];

/** A job with all that it waits for, itself first. */
export function withNeeds(job: Node, waits: (job: Node) => boolean = () => true): Node[] {
  const jobs = new Set([job]);
  for (const next of jobs) {
    for (const { text } of waits(next) ? oneOrMore(next.get('needs')) : []) {
      const other = job.parent?.get(text);
      if (other) jobs.add(other);
    }
  }
  return [...jobs];
}

/** The path that `uses` names, if it lies in this repository. */
export const localPathOf = (uses: string): string | undefined =>
  /^(\.|\$)\//.test(uses) ? normalPath(uses.slice(2)) : undefined;

export const actionFilesIn = (folder: string): string[] =>
  ['action.yml', 'action.yaml'].map((name) => joinPath(folder, name));
