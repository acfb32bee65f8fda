// Holds the model against a running engine.
import { Refusal } from '../../common/errors.js';
import type { Agent } from '../../model/agent.js';
import { plain, rulesOf } from '../../model/clauses.js';
import { decideAction } from '../../model/decide-action.js';
import { policyOf } from '../../policy/resolve-policy.js';
import { Analysis } from '../../review/analysis.js';
import type { Vendor } from '../../review/vendor.js';
import { memorySnapshot } from '../../tree/memory.js';
import { Tree } from '../../tree/tree.js';
import type { LiveAnswers, LiveEngine, LiveResult, Trial } from './live.js';

/** The engine answers by an agent's rules, whether or not it has the tool. So the model is asked in the same way. */
export async function compareAnswers(
  vendor: Vendor,
  { engine }: LiveEngine,
  { files, questions }: Trial,
  { answers }: LiveAnswers,
): Promise<LiveResult[]> {
  const analysis = new Analysis({ ...policyOf([], ''), engines: [engine] }, { vendors: [vendor] });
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
