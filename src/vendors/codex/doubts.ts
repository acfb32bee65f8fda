// The values that the model does not follow, under keys that it otherwise does.
import { canonical } from '../../common/digest.js';
import { folderOf, foldersUpFrom, joinPath } from '../../common/paths.js';
import type { Parsed } from '../../load/vendor.js';
import type { Node } from '../../syntax/node.js';
import { Settings } from '../kit/settings.js';
import { declaredAgents } from './agent-files.js';
import { isHarmlessKey, NO_PART_OF_LAUNCH, VALUES } from './keys.js';
import { chainOf } from './sandbox.js';

const BUILT_IN_PROFILE = /^:(read-only|workspace|danger-full-access)$/;

/** A hook that calls a server's tool has no command to follow. A command in another shape than Codex's is not run. */
const oddHooks = (owner: Node) =>
  (owner.get('hooks')?.descendants() ?? []).filter((node) => {
    const type = node.get('type')?.text;
    return type === 'mcp_tool' || (node.get('command') && (type !== 'command' || node.field !== 'hooks'));
  });

/** Codex refuses a `hooks.json` with any other key. */
export const unjudgedInHookFile = (root: Node): Node[] => [
  ...root.members.filter(({ name }) => name !== 'hooks' && name !== 'description'),
  ...oddHooks(root),
];

/** An entry with no command and no URL alters a server that another layer defines. */
const serverPatches = (layer: Node) =>
  (layer.get('mcp_servers')?.members ?? [])
    .filter((server) => !server.first('command', 'url'))
    .flatMap(({ members }) => members)
    .filter(({ name, value }) => (name === 'enabled' ? value !== false : !NO_PART_OF_LAUNCH.test(name)));

/** Switches are compared layer by layer, which does not show one layer lifting the limit of another. */
const overrides = (layer: Node, config: Settings) =>
  [
    ...(layer.get('shell_environment_policy')?.members ?? []),
    ...(layer.get('features')?.members ?? []),
    ...layer.members.filter(({ name }) => name === 'allow_login_shell'),
  ].filter((node) => {
    const outer = config.one(node.parent === layer ? [node.name] : [node.parent?.name ?? '', node.name]);
    return outer ? canonical(outer.value) !== canonical(node.value) : node.name.endsWith('hooks') && !node.value;
  });

/** `layer` is `config.toml`, its chosen profile or an agent's file. */
export function unjudgedIn(layer: Node, config: Node[]): Node[] {
  const chosen = layer.get('default_permissions');
  const base = chosen && chainOf(new Settings([layer, ...config]), chosen).base;
  const unreadAgents = declaredAgents(layer).filter(({ path }) => path === undefined || !config.includes(layer));
  return [
    ...layer.members.filter(({ name, spelling }) => VALUES.get(name)?.test(spelling) === false),
    ...(base && !BUILT_IN_PROFILE.test(base.text) ? [base] : []),
    ...unreadAgents.map(({ node }) => node),
    ...oddHooks(layer),
    ...serverPatches(layer),
    ...overrides(layer, new Settings(config)),
  ];
}

/** A `config.toml` below another is laid over it, so even a default that it spells out may lift a limit. */
export function overridesOfOuter({ tree, root, files }: Parsed): Node[] {
  const outer = root === '' ? [] : foldersUpFrom(folderOf(root));
  if (!outer.some((folder) => tree.resolve(joinPath(folder, '.codex/config.toml')).kind === 'file')) return [];
  return files
    .flatMap(({ kind, loaded }) => (kind === 'config' ? (loaded?.members ?? []) : []))
    .filter(({ name }) => !isHarmlessKey(name) && !/^(mcp_servers|hooks|notify|agents)$/.test(name));
}
