import type { Hook } from '../../../model/launch.js';
import { agentsIn, type Workspace } from '../../../model/model.js';
import { modelPath } from '../../../model/paths.js';
import type { Run } from '../../../model/run.js';
import { NO_CODE } from '../../../model/code.js';
import { groupBy, lazy } from '../../../common/collections.js';
import { folderOf, joinPath, normalPath, pathFrom } from '../../../common/paths.js';
import { perStoreAndKey, type Store } from '../../../patterns/store.js';
import { type Node, written } from '../../../syntax/node.js';
import type { Tree } from '../../../tree/tree.js';
import type { AgentFile } from '../agents/agent-file.js';
import { buildRoster } from '../agents/roster.js';
import { languageServersIn, watchesIn } from '../launches/background-programs.js';
import { hooksIn, legacyHooksIn, pluginHooksIn } from '../launches/hooks.js';
import { serversOf, serversThatLoad } from '../launches/launches.js';
import type { KiroEngine } from '../engines/engine.js';
import { sharedTools } from '../engines/server-tools.js';
import { editorRuleSet, editorSwitches } from '../settings/editor.js';
import { ignoreSetOf } from '../settings/ignore-files.js';
import { permissionsRuleSet } from '../settings/permissions-files.js';
import { sandboxSwitches } from '../settings/sandbox.js';
import { type ConfigFile, refusal } from './config-file.js';
import { configurationRisk } from './configuration-risk.js';
import type { Discovered } from './discover.js';
import { findDoubts } from './doubts.js';
import type { FileKind } from './formats.js';
import { findUnanalysed } from './unanalysed.js';

/** The model of a workspace, with the files behind it for the rules that look at their text. */
export interface KiroWorkspace extends Workspace {
  files: ConfigFile[];
  agentFiles: AgentFile[];
  runs: Run[];
  /** Other files in Kiro's folders, which it does not read as configuration. */
  strays: Discovered['files'];
}

export interface Parts {
  store: Store;
  tree: Tree;
  discovered: Discovered;
  engines: readonly KiroEngine[];
  files: ConfigFile[];
  agentFiles: AgentFile[];
}

const MOST_EXAMPLE_FILES = 200;

const HOOK_READERS: Partial<Record<FileKind, (store: Store, root: Node | undefined) => Hook[]>> = {
  hooks: hooksIn,
  legacyHook: legacyHooksIn,
  pluginHooks: pluginHooksIn,
  languageServers: languageServersIn,
  workflow: watchesIn,
};

const hooksOfFile = perStoreAndKey((store, file: ConfigFile) => HOOK_READERS[file.kind]?.(store, file.loaded) ?? []);

const ruleSetOf = perStoreAndKey((store, file: ConfigFile) =>
  (file.kind === 'editor' ? editorRuleSet : permissionsRuleSet)(store, file),
);

function linksIn(tree: Tree, root: string): Pick<Workspace, 'links' | 'linksOut'> {
  const fromRoot = (path: string) => modelPath(`./${pathFrom(root, path)}`);
  const [links, linksOut] = [new Map<string, string>(), new Map<string, string>()];
  for (const link of tree.links) {
    const target = tree.resolve(link);
    if (target.kind !== 'unseen') links.set(fromRoot(link), fromRoot(target.path));
    else if (target.reason.kind === 'leaves-repository')
      linksOut.set(
        fromRoot(link),
        normalPath(target.id.startsWith('/') ? target.id : `${fromRoot(folderOf(target.path))}/${target.id}`),
      );
  }
  return { links, linksOut };
}

export function buildWorkspace({ store, tree, discovered, engines, files, agentFiles }: Parts): KiroWorkspace {
  const { root } = discovered;
  const byKind = groupBy(files, ({ kind }) => kind);
  const ofKind = (kind: FileKind): ConfigFile[] => byKind.get(kind) ?? [];
  const hasAgentsFolder = discovered.files.some(({ name }) => name.startsWith('.kiro/agents/'));
  const rosters = engines.map((engine) => buildRoster(store, engine, agentFiles, hasAgentsFolder));
  const chosen = ofKind('cliSettings')[0]?.loaded?.get('chat.defaultAgent');

  const ignoreSet = ignoreSetOf(store, '.kiroignore', ofKind('ignore'));
  const servers = ofKind('mcp').flatMap(({ loaded, problems }) => serversThatLoad(loaded, problems));

  return {
    vendor: { id: 'kiro', title: 'Kiro' },
    store,
    tree,
    root,
    files,
    agentFiles,
    strays: discovered.files.filter(({ kind }) => !kind),

    rosters,
    defaultAgent: chosen?.text ? { id: chosen.text, origin: written(chosen) } : undefined,
    references: [],
    runs: [],
    ruleSets: [...ofKind('permissions'), ...ofKind('editor')].map((file) => ruleSetOf(store, file)),
    ignoreSets: [ignoreSet],
    hidden: () => ignoreSet.hidden(),
    switches: [...ofKind('sandbox').flatMap(sandboxSwitches), ...ofKind('editor').flatMap(editorSwitches)],
    hooks: files.flatMap((file) => hooksOfFile(store, file)),
    servers: serversOf(store, servers, true),
    serverTools: lazy(() => sharedTools(store, servers, engines)),
    risks: (capability) => (capability === 'fs_write' ? [configurationRisk(store)] : []),
    codeOf: () => NO_CODE,
    failures: new Map(
      files.flatMap(({ source, problems }) => [refusal(problems) ?? []].flat().map((why) => [source.path, why])),
    ),
    ...linksIn(tree, root),
    unanalysed: () => findUnanalysed(tree, discovered, files, agentFiles),
    doubts: findDoubts(store, tree, discovered, files, agentFiles, agentsIn({ rosters })),
    contentOf(path) {
      const target = tree.resolve(path);
      return target.kind === 'file' ? target.entry.id : '';
    },
    filesUnder: (folder, most = MOST_EXAMPLE_FILES) =>
      tree.under(joinPath(root, folder), most).map((path) => pathFrom(root, path)),
  };
}
