// What Kiro's files mean.
import { groupBy, lazy, memoize } from '../../common/collections.js';
import type { Flaw } from '../../common/facts.js';
import { joinPath } from '../../common/paths.js';
import type { Lowered, Parsed, VendorModel } from '../../load/vendor.js';
import { type ConfigFile, refusal } from '../../model/config-file.js';
import type { Hook } from '../../model/launch.js';
import { perStoreAndKey, type Store } from '../../patterns/store.js';
import { type Node, written } from '../../syntax/node.js';
import { ignoreSetOf, listedIgnorePaths, listedIgnoreSet } from '../kit/ignore-files.js';
import { type AgentFile, isAgentFile, loadAgentFile } from './agents/agent-file.js';
import { promptFile } from './agents/prompt-file.js';
import { buildRoster } from './agents/roster.js';
import { ENGINES } from './engines/all.js';
import { sharedTools } from './engines/server-tools.js';
import { configurationRisk } from './files/configuration-risk.js';
import type { FileKind, KiroFile } from './files/formats.js';
import { findUnanalysed } from './files/unanalysed.js';
import { includeDoubts } from './files/workflow-includes.js';
import { languageServersIn, watchesIn } from './launches/background-programs.js';
import { hooksIn, legacyHooksIn, pluginHooksIn } from './launches/hooks.js';
import { serversOf, serversThatLoad } from './launches/launches.js';
import { startsInKiroWorkflow } from './runs/workflow-steps.js';
import { editorRuleSet, editorSettings, editorSwitches, listedIgnoreFiles } from './settings/editor.js';
import { permissionsRuleSet } from './settings/permissions-files.js';
import { sandboxDoubts, sandboxSwitches } from './settings/sandbox.js';

const HOOK_READERS: Partial<Record<FileKind, (store: Store, root: Node | undefined) => Hook[]>> = {
  hooks: hooksIn,
  legacyHook: legacyHooksIn,
  pluginHooks: pluginHooksIn,
  languageServers: languageServersIn,
  workflow: watchesIn,
};

// What is made of a file is kept with it, so that two commits which share the file share that too.
const hooksOfFile = perStoreAndKey((store, file: KiroFile) => HOOK_READERS[file.kind]?.(store, file.loaded) ?? []);
const ruleSetOf = perStoreAndKey((store, file: KiroFile) =>
  (file.kind === 'editor' ? editorRuleSet : permissionsRuleSet)(store, file),
);
const agentFileOf = perStoreAndKey((store, file: KiroFile) =>
  memoize((hasPrompt: boolean) => loadAgentFile(store, file, hasPrompt)),
);

function promptPathOf(root: string, file: KiroFile): string | undefined {
  const name = promptFile(file)?.name;
  return name === undefined ? undefined : joinPath(root, name);
}

/** The editor's file is Kiro's business only where it has Kiro's settings. */
function editorFailure(file: KiroFile): Flaw | undefined {
  const concernsKiro = file.source.text.includes('kiroAgent') || editorSettings(file).size > 0;
  return concernsKiro ? file.document?.error : undefined;
}

function failureOf(file: KiroFile, agentFile: AgentFile | undefined): Flaw | undefined {
  if (!agentFile) return file.kind === 'editor' ? editorFailure(file) : refusal(file.problems);
  return agentFile.loads ? undefined : refusal(Object.values(agentFile.outcomes).flatMap(({ problems }) => problems));
}

function lower(parsed: Parsed<FileKind>): Lowered {
  const { store, tree, root, files, names } = parsed;
  const engines = ENGINES.filter(({ name }) => parsed.engines.includes(name));
  const byKind = groupBy(files, ({ kind }) => kind);
  const ofKind = (kind: FileKind): KiroFile[] => byKind.get(kind) ?? [];
  const agentFiles = files.filter(isAgentFile).map((file) => {
    const prompt = promptPathOf(root, file);
    return agentFileOf(store, file)(prompt !== undefined && ['file', 'unseen'].includes(tree.resolve(prompt).kind));
  });
  const agentFileByFile = new Map<ConfigFile, AgentFile>(agentFiles.map((agentFile) => [agentFile.file, agentFile]));
  const hasAgentsFolder = [...names, ...parsed.strays.map(({ name }) => name)].some((name) =>
    name.startsWith('.kiro/agents/'),
  );
  const chosen = ofKind('cliSettings')[0]?.loaded?.get('chat.defaultAgent');
  const ignoreSet = ignoreSetOf(store, '.kiroignore', ofKind('ignore'));
  const listedSets = listedIgnoreFiles(files).map((name) => listedIgnoreSet(parsed, name));
  const servers = ofKind('mcp').flatMap(({ loaded, problems }) => serversThatLoad(loaded, problems));

  return {
    agentFiles,
    rosters: engines.map((engine) => buildRoster(store, engine, agentFiles, hasAgentsFolder)),
    defaultAgent: chosen?.text ? { id: chosen.text, origin: written(chosen) } : undefined,
    ruleSets: [...ofKind('permissions'), ...ofKind('editor')].map((file) => ruleSetOf(store, file)),
    ignoreSets: [ignoreSet, ...listedSets].map((set) => ({ ...set, engine: 'v3' })),
    hidden: () => ignoreSet.hidden(),
    switches: [...ofKind('sandbox').flatMap(sandboxSwitches), ...ofKind('editor').flatMap(editorSwitches)],
    hooks: files.flatMap((file) => hooksOfFile(store, file)),
    servers: serversOf(store, servers, true),
    serverTools: lazy(() => sharedTools(store, servers, engines)),
    risks: (capability) => (capability === 'fs_write' ? [configurationRisk(store)] : []),
    unanalysed: () => findUnanalysed(parsed, agentFiles),
    doubts: [...ofKind('sandbox').flatMap(sandboxDoubts), ...includeDoubts(parsed, ofKind('workflow'))],
    failureOf: (file) => failureOf(file as KiroFile, agentFileByFile.get(file)),
    prompts: files.flatMap((file) => promptPathOf(root, file) ?? []),
    starts: ofKind('workflow').flatMap((file) => startsInKiroWorkflow(file, root)),
  };
}

export const KIRO_MODEL: VendorModel = {
  engines: ENGINES,
  reads: (parsed: Parsed<FileKind>) =>
    listedIgnoreFiles(parsed.files)
      .flatMap((name) => listedIgnorePaths(parsed, name))
      .map(({ target }) => target),
  lower,
  starter: async () => (await import('./runs/starter.js')).KIRO_STARTER,
};
