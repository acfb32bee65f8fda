import type { Resource } from '../../core/access/model.js';
import { displayPath } from '../../core/access/paths.js';
import { listCompiler } from '../../core/patterns/compile.js';
import { exactly } from '../../core/patterns/language.js';
import type { Node } from '../../core/syntax/node.js';
import { v3Path } from '../engines/dialects.js';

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

/** What an agent loads into its context at the start, past every read rule. */
export function resourcesOf(agent: Node, prompt: { node: Node; path: string } | undefined): Resource[] {
  const compile = listCompiler();
  return [
    ...resourceEntries(agent).map(({ node, glob }) => ({
      origin: node,
      glob,
      paths: () => compile(v3Path, /^(\/|~|\.\.)/.test(glob) ? glob : `./${glob}`).language,
    })),
    ...(prompt ? [{ origin: prompt.node, glob: displayPath(prompt.path), paths: () => exactly(prompt.path) }] : []),
  ];
}
