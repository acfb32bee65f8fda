import type { Resource } from '../../../model/agent.js';
import { displayPath } from '../../../model/paths.js';
import { listCompiler } from '../../../patterns/compile.js';
import type { Store } from '../../../patterns/store.js';
import { pathDialect } from '../../../policy/dialect.js';
import { type Node, written } from '../../../syntax/node.js';
import type { PromptFile } from './prompt-file.js';

export interface ResourceEntry {
  node: Node;
  scheme: string;
  /** From the workspace. */
  glob: string;
}

export function resourceEntries(agent: Node | undefined): ResourceEntry[] {
  return (agent?.get('resources')?.items ?? []).flatMap((item) => {
    const node = item.get('source') ?? item;
    const [, scheme = 'file', glob = ''] = /^(?:(file|skill):\/\/)?(.*)$/s.exec(node.text) ?? [];
    return glob === '' ? [] : [{ node, scheme, glob: glob.replace(/^\$\{?HOME\}?(?=\/)/, '~') }];
  });
}

/** Those that name one file or folder of the workspace. */
export const namedResources = (agent: Node | undefined): ResourceEntry[] =>
  resourceEntries(agent).filter(({ glob }) => !/^[/~$]|[*?[{]/.test(glob));

/** What an agent loads into its context at the start, past every read rule. */
export function resourcesOf(store: Store, agent: Node, prompt: PromptFile | undefined): Resource[] {
  const compile = listCompiler(store);
  return [
    ...resourceEntries(agent).map(({ node, glob }) => ({
      origin: written(node),
      glob,
      paths: () => compile(pathDialect, /^(\/|~|\.\.)/.test(glob) ? glob : `./${glob}`).language,
    })),
    ...(prompt
      ? [{ origin: written(prompt.node), glob: displayPath(prompt.path), paths: () => store.exactly(prompt.path) }]
      : []),
  ];
}
