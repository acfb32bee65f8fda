// An agent's file may lie anywhere if `config.toml` names it.
import { Tally } from '../../common/limits.js';
import { joinPath, normalPath } from '../../common/paths.js';
import type { Bringer } from '../../load/layout.js';
import { liesOutside } from '../../model/paths.js';
import type { Node } from '../../syntax/node.js';
import { SourceFile } from '../../syntax/source-file.js';
import { parseToml } from '../../syntax/toml.js';

/** `path` is from the workspace, and undefined if it leads out of it. */
export const declaredAgents = (config: Node | undefined): { name: string; node: Node; path: string | undefined }[] =>
  (config?.get('agents')?.members ?? []).flatMap((agent) => {
    const node = agent.get('config_file');
    if (!node) return [];
    const path = normalPath(`.codex/${node.text}`);
    return { name: agent.name, node, path: /^([/~]|\w:)|\\/.test(node.text) || liesOutside(path) ? undefined : path };
  });

export const bringAgentFiles: Bringer = async (tree, root, files) => {
  const places = files
    .filter(({ kind }) => kind === 'config')
    .map(({ path }) => parseToml(new SourceFile(path, tree.loadedText(path)), new Tally('runTokens')))
    .flatMap((config) => declaredAgents(config.root))
    .flatMap(({ path }) => (path === undefined ? [] : joinPath(root, path)));
  const brought = [...new Set(places)].filter(
    (place) => tree.resolve(place).kind === 'file' && !files.some(({ name }) => joinPath(root, name) === place),
  );
  await tree.load(brought);
  return { places, files: brought.map((path) => ({ kind: 'agent', path })) };
};
