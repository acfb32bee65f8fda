import type { AgentName, Doubt, Workspace } from '../access/model.js';
import { lazy } from '../common/collections.js';
import { canonical } from '../common/digest.js';
import { fileOrigin } from '../common/origin.js';
import { code } from '../common/text.js';
import { joinPath, type Tree } from '../source/tree.js';
import { overridden } from '../syntax/node.js';
import type { AgentFile } from './agent-file.js';
import { type ConfigFile, refusal } from './config-file.js';
import type { Discovered } from './discover.js';
import type { Engine } from './engines.js';
import type { FileKind } from './formats.js';
import { hiddenPaths } from './ignore-files.js';
import { permissionsRuleSet } from './permissions-files.js';
import { buildRoster } from './roster.js';
import { sandboxDoubts, sandboxSwitches } from './sandbox.js';

/** The model of a workspace, with the files behind it for the rules that look at their text. */
export interface KiroWorkspace extends Workspace {
  files: ConfigFile[];
  agentFiles: AgentFile[];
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

/** When one of these does not load, the model knows what follows. */
const KNOWN_FAILURES: FileKind[] = ['sandbox'];

function doubtsAbout(file: ConfigFile, tree: Tree, failure = refusal(file.problems)): Doubt[] {
  const { name: path, source, unreadable, document } = file;
  if (unreadable !== undefined) {
    const content = tree.entry(source.path)?.id ?? '';
    return [{ path, content, mayApply: true, reason: unreadable, origin: fileOrigin(source.path) }];
  }
  if (failure) {
    const reason = `Kiro cannot load it, since ${failure.label}`;
    return KNOWN_FAILURES.includes(file.kind)
      ? []
      : [{ path, content: source.text, mayApply: false, reason, origin: failure }];
  }
  const repeated = document?.root ? overridden(document.root) : [];
  return repeated.slice(0, 1).map((node) => ({
    path,
    content: canonical(repeated.map(({ keys, value }) => [keys, value, node.parent?.get(node.key)?.value])),
    mayApply: false,
    reason: `${code(node.name)} is given twice, and Kiro's clients differ on which counts`,
    origin: node,
  }));
}

function agentDoubts({ file, outcomes }: AgentFile, tree: Tree): Doubt[] {
  const tried = Object.values(outcomes);
  const failure = tried.some(({ agent }) => agent) ? undefined : refusal(tried.flatMap(({ problems }) => problems));
  return doubtsAbout(file, tree, failure);
}

export function buildWorkspace({ tree, discovered, engines, files, agentFiles, startedByCi }: Parts): KiroWorkspace {
  const { root } = discovered;
  const ofKind = (kind: FileKind) => files.filter((file) => file.kind === kind);
  const hasAgentsFolder = discovered.files.some(({ name }) => name.startsWith('.kiro/agents/'));
  const chosen = ofKind('cliSettings')[0]?.loaded?.get('chat.defaultAgent');
  const ofAgents = new Set(agentFiles.map(({ file }) => file));

  return {
    root,
    files,
    agentFiles,
    paths: files.map((file) => file.name),
    rosters: engines.map((engine) => buildRoster(engine, agentFiles, hasAgentsFolder)),
    defaultAgent: chosen?.text ? { id: chosen.text, origin: chosen } : undefined,
    references: startedByCi,
    ruleSets: ofKind('permissions').map(permissionsRuleSet),
    ignoreFiles: ofKind('ignore').map((file) => file.name),
    hidden: lazy(() => hiddenPaths(ofKind('ignore'))),
    switches: ofKind('sandbox').flatMap(sandboxSwitches),
    doubts: [
      ...discovered.doubts,
      ...agentFiles.flatMap((file) => agentDoubts(file, tree)),
      ...files.flatMap((file) => (ofAgents.has(file) ? [] : doubtsAbout(file, tree))),
      ...ofKind('sandbox').flatMap(sandboxDoubts),
    ],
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
