import { lazy } from '../../../common/collections.js';
import { fileOrigin } from '../../../common/origin.js';
import type { Agent } from '../../../model/agent.js';
import type { Problem } from '../../../model/config-file.js';
import type { AgentSource } from '../../../model/model.js';
import { bareId } from '../../../model/vendor-ids.js';
import type { Store } from '../../../patterns/store.js';
import { ENGINES } from '../engines/all.js';
import type { EngineName } from '../engines/names.js';
import { v2DataProblems } from '../engines/v2/load.js';
import { getsUpgraded } from '../engines/v3/upgrade.js';
import type { KiroFile } from '../files/formats.js';
import { hooksIn } from '../launches/hooks.js';
import { promptFile } from './prompt-file.js';
import { namedResources, resourcesOf } from './resources.js';
import { statedIn } from './stated.js';

/** What one engine makes of a file. */
export interface Outcome {
  agent: Agent | undefined;
  problems: Problem[];
}

export interface AgentFile extends AgentSource {
  file: KiroFile;
  agents: Agent[];
  /** Whether V3 takes its V2 lists as rules. */
  upgraded: boolean;
  /** Absent for an engine that never looks at this path. */
  outcomes: Partial<Record<EngineName, Outcome>>;
}

export const isAgentFile = ({ kind }: KiroFile): boolean => kind === 'jsonAgent' || kind === 'markdownAgent';

/** Fields that show that a Markdown file is meant as an agent. */
const MAKES_AN_AGENT =
  'tools excludedTools allowedTools toolsSettings permissions hooks mcpServers includeMcpJson includePowers resources model'.split(
    ' ',
  );

/** `hasPrompt` says whether the prompt file that it names, if any, is there. */
export function loadAgentFile(store: Store, file: KiroFile, hasPrompt: boolean): AgentFile {
  const { document, name } = file;
  const root = document?.root;
  const stem = name.replace(/^\.\w+\/[\w-]+\//, '').replace(/\.\w+$/, '');
  const given = root?.get('name')?.text || stem;
  const id = bareId(given);
  const isJson = file.kind === 'jsonAgent';
  const upgraded = isJson && root !== undefined && getsUpgraded(root);
  const namedPaths = namedResources(root).map(({ glob }) => glob);
  const agentFile: AgentFile = { file, id, upgraded, namedPaths, agents: [], loads: false, outcomes: {} };
  if (!document) return agentFile;

  const common = lazy(
    () =>
      root && {
        id,
        name: given,
        path: name,
        origin: root.get('name') ?? fileOrigin(file.source.path),
        description: root.get('description')?.text ?? '',
        isDocument: !isJson && root.first(...MAKES_AN_AGENT) === undefined,
        ...statedIn(store, root, upgraded),
        hooks: hooksIn(store, root),
        resources: resourcesOf(store, root, promptFile(file)),
      },
  );
  const dataProblems = v2DataProblems(file);
  for (const engine of ENGINES) {
    const loading = engine.load({ store, file, document, id, upgraded, dataProblems, hasPrompt });
    if (!loading) continue;
    const { problems, build } = loading;
    store.mistakes.add(problems.length);
    const fields = problems.some(({ fatal }) => fatal) ? undefined : common();
    const agent = fields && root && { engine, ...fields, ...build(root) };
    agentFile.outcomes[engine.name] = { problems, agent };
    agentFile.loads ||= agent !== undefined;
    if (agent) agentFile.agents.push(agent);
  }
  return agentFile;
}
