import { posix } from 'node:path';
import type { Hook } from '../access/launch.js';
import type { AgentName, Workspace } from '../access/model.js';
import { agentsIn } from '../access/model.js';
import { modelPath } from '../access/paths.js';
import { groupBy, lazy, memoizeWeakly } from '../common/collections.js';
import { joinPath, type Tree } from '../source/tree.js';
import type { Node } from '../syntax/node.js';
import type { AgentFile } from './agent-file.js';
import { serversThatLoad } from './agent-file.js';
import { languageServersIn, watchesIn } from './background-programs.js';
import { type ConfigFile, refusal } from './config-file.js';
import type { Discovered } from './discover.js';
import { findDoubts } from './doubts.js';
import { editorRuleSet, editorSwitches } from './editor.js';
import type { Engine } from './engines.js';
import type { FileKind } from './formats.js';
import { hooksIn, legacyHooksIn, pluginHooksIn } from './hooks.js';
import { hiddenPaths } from './ignore-files.js';
import { serversOf } from './launches.js';
import { permissionsRuleSet } from './permissions-files.js';
import { buildRoster } from './roster.js';
import { sandboxSwitches } from './sandbox.js';
import { scriptState } from './script-state.js';
import { sharedTools } from './server-tools.js';
import { findUnanalysed } from './unanalysed.js';

/** The model of a workspace, with the files behind it for the rules that look at their text. */
export interface KiroWorkspace extends Workspace {
  files: ConfigFile[];
  agentFiles: AgentFile[];
  /** Other files in Kiro's folders, which it does not read as configuration. */
  strays: Discovered['files'];
}

export interface Parts {
  tree: Tree;
  discovered: Discovered;
  engines: readonly Engine[];
  files: ConfigFile[];
  agentFiles: AgentFile[];
  startedByCi: AgentName[];
}

const MOST_EXAMPLE_FILES = 200;

const HOOK_READERS: Partial<Record<FileKind, (root: Node | undefined) => Hook[]>> = {
  hooks: hooksIn,
  legacyHook: legacyHooksIn,
  pluginHooks: pluginHooksIn,
  languageServers: languageServersIn,
  workflow: watchesIn,
};

const hooksOfFile = memoizeWeakly((file: ConfigFile) => HOOK_READERS[file.kind]?.(file.loaded) ?? []);

function linksIn(tree: Tree, root: string): Map<string, string> {
  const fromRoot = (path: string) => modelPath(`./${posix.relative(`/${root}`, `/${path}`)}`);
  return new Map(
    tree.links.flatMap((link) => {
      const target = tree.resolve(link);
      return target.kind === 'unseen' ? [] : [[fromRoot(link), fromRoot(target.path)]];
    }),
  );
}

export function buildWorkspace({ tree, discovered, engines, files, agentFiles, startedByCi }: Parts): KiroWorkspace {
  const { root } = discovered;
  const byKind = groupBy(files, ({ kind }) => kind);
  const ofKind = (kind: FileKind): ConfigFile[] => byKind.get(kind) ?? [];
  const hasAgentsFolder = discovered.files.some(({ name }) => name.startsWith('.kiro/agents/'));
  const rosters = engines.map((engine) => buildRoster(engine, agentFiles, hasAgentsFolder));
  const chosen = ofKind('cliSettings')[0]?.loaded?.get('chat.defaultAgent');
  const inWorkflows = ofKind('workflow').flatMap(
    ({ loaded }) => loaded?.descendants().filter(({ key, text }) => key === 'agent' && text) ?? [],
  );
  const servers = ofKind('mcp').flatMap(({ loaded, problems }) => serversThatLoad(loaded, problems));

  return {
    root,
    files,
    agentFiles,
    strays: discovered.files.filter(({ kind }) => !kind),
    paths: files.map((file) => file.name),
    rosters,
    defaultAgent: chosen?.text ? { id: chosen.text, origin: chosen } : undefined,
    references: [...startedByCi, ...inWorkflows.map((node) => ({ id: node.text, origin: node }))],
    ruleSets: [...ofKind('permissions').map(permissionsRuleSet), ...ofKind('editor').map(editorRuleSet)],
    ignoreFiles: ofKind('ignore').map((file) => file.name),
    hidden: lazy(() => hiddenPaths(ofKind('ignore'))),
    switches: [...ofKind('sandbox').flatMap(sandboxSwitches), ...ofKind('editor').flatMap(editorSwitches)],
    hooks: files.flatMap(hooksOfFile),
    servers: serversOf(servers),
    serverTools: lazy(() => sharedTools(servers, engines)),
    script: (script) => scriptState(tree, root, script),
    failures: new Map(
      files.flatMap(({ source, problems }) => [refusal(problems) ?? []].flat().map((why) => [source.path, why])),
    ),
    links: linksIn(tree, root),
    unanalysed: () => findUnanalysed(tree, discovered, files, agentFiles),
    doubts: findDoubts(tree, discovered, files, agentFiles, agentsIn({ rosters })),
    contentOf(path) {
      const target = tree.resolve(path);
      return target.kind === 'file' ? target.entry.id : '';
    },
    filesUnder: (folder, most = MOST_EXAMPLE_FILES) =>
      tree
        .under(joinPath(root, folder))
        .slice(0, most)
        .map((path) => (root === '' ? path : path.slice(root.length + 1))),
  };
}
