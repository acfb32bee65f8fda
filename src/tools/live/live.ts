// Holds the model against a running engine.
import type { Capability } from '../../model/capabilities.js';
import { plain, type PlainDecision, rulesOf } from '../../model/clauses.js';
import { decideAction } from '../../model/decide-action.js';
import type { Agent, Workspace } from '../../model/model.js';
import { Refusal } from '../../common/errors.js';
import { memorySnapshot } from '../../tree/memory.js';
import { Tree } from '../../tree/tree.js';
import { policyOf } from '../../policy/resolve-policy.js';
import { Analysis } from '../../review/analysis.js';
import type { Vendor } from '../../review/vendor.js';

export interface LiveQuestion {
  agent: string;
  capability: Capability;
  resource: string;
  /** For a probe: what is not known, and what it would settle. */
  topic?: string;
}

/** A workspace of nothing but rules, and what to ask there. */
export interface Trial {
  files: Record<string, string>;
  questions: LiveQuestion[];
}

/** JSON-RPC to the vendor's own program. */
export interface Peer {
  request(method: string, parameters: object): Promise<{ result?: unknown; error?: unknown }>;
  /** What it has said unasked. */
  notifications: { method: string; params: unknown }[];
}

export interface LiveAnswers {
  release: string | undefined;
  /** One for each question: the decision, and the rule that the engine names. */
  answers: { decision: string; rule: unknown }[];
}

export interface LiveEngine {
  /** The engine that answers. */
  engine: string;
  command: [program: string, ...args: string[]];
  /** The variable that moves the user's own settings elsewhere. */
  homeVariable: string;
  /** The agents' rules alone, so that no hook or server of the repository starts. */
  copyOf(workspace: Workspace, ids: readonly string[]): Record<string, string>;
  probes: Trial;
  ask(peer: Peer, folder: string, questions: readonly LiveQuestion[]): Promise<LiveAnswers>;
}

export interface LiveResult extends LiveQuestion {
  ours: PlainDecision;
  /** Whether our answer rests on a pattern of unknown meaning. */
  isUnsure: boolean;
  theirs: string;
  theirRule: unknown;
  /** The agent's file as it was asked about. */
  file: string;
}

/** The engine answers by an agent's rules, whether or not it has the tool. So the model is asked in the same way. */
export async function compareAnswers(
  vendor: Vendor,
  { engine }: LiveEngine,
  { files, questions }: Trial,
  { answers }: LiveAnswers,
): Promise<LiveResult[]> {
  const analysis = new Analysis({ ...policyOf([], ''), engines: [engine] }, { vendor });
  const [workspace] = (await analysis.read(await Tree.open(memorySnapshot(files)))).workspaces;
  return questions.map((question, index) => {
    const loaded = workspace.rosters[0]?.agents.get(question.agent);
    if (!loaded) throw new Refusal({ kind: 'no-such-agent', id: question.agent, known: [] });
    const agent: Agent = { ...loaded, access: (capability) => rulesOf(loaded.access(capability)) };
    const { decisive, doubts } = decideAction(workspace, agent, question.capability, question.resource);
    return {
      ...question,
      ours: plain(decisive.decidedBy.decision),
      isUnsure: doubts.length > 0,
      theirs: answers[index]?.decision ?? '',
      theirRule: answers[index]?.rule,
      file: files[loaded.path] ?? '',
    };
  });
}
