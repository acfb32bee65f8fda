// Boils the model of one commit down to its record.
import { byText, uniqueBy } from '../../common/collections.js';
import type { Flaw } from '../../common/facts.js';
import { isInUse } from '../../model/model.js';
import type { Revision } from '../../review/analysis.js';
import type { Finding } from '../../rules/rule.js';
import { redactName } from '../../secrets/masking.js';
import { unloadedFiles } from '../../tools/inventory/inventory.js';
import type { Question } from '../../tools/organisation/question.js';
import { type BreachRecord, type Contents, noContents, type UnloadedRecord } from '../../tools/organisation/record.js';
import type { Surveyed } from '../../tools/organisation/survey.js';
import { hookRecords, serverRecords } from '../inventory/launches.js';
import { whyUnloaded } from '../inventory/words.js';
import { flawText, messageOf } from '../wording/say.js';
import { agentRecords, runRecords } from './actors.js';

function unloadedRecords({ workspaces, ownPolicy }: Revision): UnloadedRecord[] {
  const flaws: Flaw[] = [...workspaces.flatMap(({ doubts }) => doubts), ...ownPolicy.mistakes];
  const records = [
    ...workspaces.flatMap(unloadedFiles).map((file) => ({ path: file.path, reason: whyUnloaded(file) })),
    ...flaws.map((flaw) => ({ path: flaw.origin.position.path, reason: flawText(flaw) })),
  ];
  return uniqueBy(records, ({ path }) => path).sort((a, b) => byText(a.path, b.path));
}

const breachRecord = (finding: Finding): BreachRecord => ({
  rule: finding.rule,
  agent: finding.agent === null ? null : redactName(finding.agent),
  message: messageOf(finding),
  path: finding.origin.position.path,
  line: finding.origin.position.line,
});

/** `question` fills in each `can`. */
export function contentsOf({ gate, revision, breaches }: Surveyed, question?: Question): Contents {
  if (!revision) return { ...noContents(), gate };
  const workspaces = revision.workspaces.filter(isInUse);
  return {
    gate,
    agents: workspaces.flatMap((workspace) => agentRecords(workspace, revision.ownPolicy.roles, question)),
    runs: workspaces.flatMap((workspace) => runRecords(workspace, question)),
    servers: workspaces.flatMap(serverRecords),
    hooks: workspaces.flatMap(hookRecords),
    unloaded: unloadedRecords(revision),
    breaches: breaches.map(breachRecord),
  };
}
