import type { Agent } from '../../core/access/model.js';
import { modelPath, WORKSPACE } from '../../core/access/paths.js';
import { lazy } from '../../core/common/collections.js';
import { fileOrigin } from '../../core/common/origin.js';
import { code } from '../../core/common/text.js';
import type { Document, Node } from '../../core/syntax/node.js';
import { folderOf } from '../../core/tree/tree.js';
import { hooksIn } from '../commands/hooks.js';
import { serversOf } from '../commands/launches.js';
import type { Engine } from '../engines/engines.js';
import { includeMcpJson } from '../engines/server-tools.js';
import { v2Access, v2Readings } from '../engines/v2/access.js';
import { FALLS_BACK, v2DataProblems, v2Problems } from '../engines/v2/load.js';
import { v3Access, v3Readings } from '../engines/v3/access.js';
import { v3Problems } from '../engines/v3/load.js';
import { getsUpgraded } from '../engines/v3/upgrade.js';
import { type ConfigFile, fatalProblem, type Problem } from '../files/config-file.js';
import { SKIPS_SERVER } from '../files/formats.js';
import { resourcesOf } from './resources.js';

/** What one engine makes of a file. */
export interface Outcome {
  agent: Agent | undefined;
  problems: Problem[];
}

export interface AgentFile {
  file: ConfigFile;
  /** The id that the file has, or means to have. */
  id: string;
  /** Whether V3 takes its V2 lists as rules. */
  upgraded: boolean;
  /** Absent for an engine that never looks at this path. */
  outcomes: Partial<Record<Engine, Outcome>>;
}

export const isAgentFile = ({ kind }: ConfigFile): boolean => kind === 'jsonAgent' || kind === 'markdownAgent';

/** The `file://` prompt of a JSON agent, with its path from the workspace if it stays inside. */
export function promptFile(file: ConfigFile): { node: Node; path: string; name: string | undefined } | undefined {
  const node = file.kind === 'jsonAgent' ? file.document?.root?.first('prompt', 'systemPrompt') : undefined;
  if (!node?.text.startsWith('file://')) return undefined;
  const target = node.text.slice('file://'.length).replace(/^\$\{?HOME\}?/, '~');
  const path = modelPath(/^[/~$]/.test(target) ? target : `${folderOf(file.name)}/${target}`);
  return { node, path, name: path.startsWith(`${WORKSPACE}/`) ? path.slice(WORKSPACE.length + 1) : undefined };
}

function promptProblems(file: ConfigFile, hasPrompt: boolean): Problem[] {
  const prompt = promptFile(file);
  if (prompt?.node.key !== 'prompt' || hasPrompt) return [];
  const fault = prompt.name === undefined ? 'lies outside the workspace' : 'does not exist';
  const flaw = { origin: prompt.node, message: `the prompt file ${code(prompt.node.text)} ${fault}` };
  return [
    { ...fatalProblem(flaw, FALLS_BACK, ' The path starts at the folder of the agent file.'), kind: 'missing-file' },
  ];
}

export function serversThatLoad(root: Node | undefined, problems: Problem[]): Node[] {
  const skipped = new Set(problems.filter(({ effect }) => effect === SKIPS_SERVER).map(({ node }) => node?.keys[1]));
  return root?.get('mcpServers')?.members.filter((server) => !skipped.has(server.key)) ?? [];
}

function outcome(document: Document, problems: Problem[], build: (root: Node) => Agent): Outcome {
  return { problems, agent: document.root && !problems.some(({ fatal }) => fatal) ? build(document.root) : undefined };
}

/** `hasPrompt` says whether the prompt file that it names, if any, is there. */
export function loadAgentFile(file: ConfigFile, hasPrompt: boolean): AgentFile {
  const { document, name } = file;
  const root = document?.root;
  const stem = name.replace(/^\.\w+\/[\w-]+\//, '').replace(/\.\w+$/, '');
  const id = [root?.get('name')?.text].find(Boolean) ?? stem;
  const isJson = file.kind === 'jsonAgent';
  const upgraded = isJson && root !== undefined && getsUpgraded(root);
  const outcomes: AgentFile['outcomes'] = {};
  if (!document) return { file, id, upgraded, outcomes };

  const loaded = lazy(() => ({ hooks: hooksIn(root), resources: root ? resourcesOf(root, promptFile(file)) : [] }));
  const identity = (engine: Engine, data: Node) => ({
    id,
    engine,
    path: name,
    origin: data.get('name') ?? fileOrigin(file.source.path),
    description: data.get('description')?.text ?? '',
    ...loaded(),
  });
  const dataProblems = isJson && root && !document.error ? v2DataProblems(root) : [];

  if (isJson && !stem.includes('/')) {
    outcomes.v2 = outcome(document, v2Problems(document, dataProblems), (data) => {
      const access = v2Access(data);
      return {
        ...identity('v2', data),
        access,
        readings: v2Readings(data, access),
        servers: serversOf(serversThatLoad(data, [])),
        seesSharedServers: includeMcpJson(data) !== undefined,
      };
    });
  }
  if (name.startsWith('.kiro/')) {
    const ofLists = dataProblems.filter(({ node }) => /^(allowedTools|toolsSettings)$/.test(String(node?.keys[0])));
    const problems = [
      ...v3Problems(document, id, !isJson),
      ...promptProblems(file, hasPrompt),
      ...(upgraded ? ofLists : []),
    ];
    outcomes.v3 = outcome(document, problems, (data) => {
      const source = { agent: data, upgraded, servers: serversThatLoad(data, problems) };
      return {
        ...identity('v3', data),
        access: v3Access(source),
        readings: v3Readings(source),
        servers: serversOf(source.servers),
        seesSharedServers: true,
      };
    });
  }
  return { file, id, upgraded, outcomes };
}
