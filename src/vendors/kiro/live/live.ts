// Asks `kiro-cli acp` about actions. No prompt is ever sent, so no model runs and no credit is spent.
import { groupBy } from '../../../common/collections.js';
import { Refusal } from '../../../common/errors.js';
import { at, textAt } from '../../../common/records.js';
import type { LiveAnswers, LiveEngine, LiveQuestion, Peer } from '../../../tools/live/live.js';
import type { AgentFile } from '../agents/agent-file.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { PROBES } from './probes.js';

const METHOD_NOT_FOUND = -32601;
const LOAD_FAILURES = /^_kiro\/(customAgent\/(not_found|config_error)|policy\/error)$/;

async function call(peer: Peer, method: string, parameters: object): Promise<unknown> {
  const { result, error } = await peer.request(method, parameters);
  if (error === undefined) return result;
  if (at(error, 'code') === METHOD_NOT_FOUND) throw new Refusal({ kind: 'live-unknown-method', method });
  const message = [textAt(error, 'message'), textAt(error, 'data')].filter(Boolean).join(': ');
  throw new Refusal(
    /auth|log(ged)?[ -]?in|sign(ed)?[ -]?in/i.test(message)
      ? { kind: 'live-signed-out' }
      : { kind: 'live-error', method, message },
  );
}

/** For a web address, a rule sees only the host. */
function resourceOf({ capability, resource }: LiveQuestion): string {
  if (capability === 'web_fetch' && URL.canParse(resource)) return new URL(resource).hostname;
  return capability === 'mcp' ? resource.replace(/^@/, '') : resource;
}

async function ask(peer: Peer, cwd: string, questions: readonly LiveQuestion[]): Promise<LiveAnswers> {
  const greeting = await call(peer, 'initialize', { protocolVersion: 1, clientCapabilities: {} });
  const answers = new Map<LiveQuestion, LiveAnswers['answers'][number]>();
  for (const [agent, group] of groupBy(questions, (question) => question.agent)) {
    const sessionId = textAt(await call(peer, 'session/new', { cwd, mcpServers: [] }), 'sessionId');
    await call(peer, 'session/set_mode', { sessionId, modeId: agent });
    for (const question of group) {
      const method = '_kiro/permissions/explain';
      const answer = await call(peer, method, {
        sessionId,
        capability: question.capability,
        resource: resourceOf(question),
      });
      const decision = textAt(answer, 'effect');
      if (decision === undefined)
        throw new Refusal({ kind: 'live-error', method, message: JSON.stringify(answer ?? null) });
      answers.set(question, { decision, rule: at(answer, 'matchedRule') });
    }
    // Choosing an agent that did not load succeeds, and the default one then answers. This is the only sign.
    const failure = peer.notifications.find(({ method }) => LOAD_FAILURES.test(method));
    if (failure) throw new Refusal({ kind: 'live-not-loaded', agent, message: JSON.stringify(failure.params ?? null) });
  }
  return {
    release: textAt(greeting, 'agentInfo', 'version'),
    answers: questions.flatMap((question) => answers.get(question) ?? []),
  };
}

function copyOf({ agentFiles, files }: KiroWorkspace, ids: readonly string[]): Record<string, string> {
  const agents = agentFiles.filter(({ id, outcomes }) => ids.includes(id) && outcomes.v3?.agent);
  const unmigrated = agents.find(({ upgraded }) => upgraded);
  if (unmigrated) throw new Refusal({ kind: 'live-not-migrated', agent: unmigrated.id });
  const rulesOnly = ({ id, file }: AgentFile) => {
    const fields = { name: id, tools: ['*'], permissions: file.document?.root?.get('permissions')?.value };
    return file.kind === 'jsonAgent'
      ? `${JSON.stringify(fields, null, 2)}\n`
      : `---\n${JSON.stringify(fields, null, 2)}\n---\n`;
  };
  return Object.fromEntries([
    ...agents.map((agent) => [agent.file.name, rulesOnly(agent)]),
    ...files.filter(({ kind }) => kind === 'ignore').map(({ name, source }) => [name, source.text]),
  ]) as Record<string, string>;
}

export const LIVE_KIRO: LiveEngine = {
  engine: 'v3',
  command: ['kiro-cli', 'acp', '--agent-engine', 'v3'],
  homeVariable: 'KIRO_HOME',
  copyOf: (workspace, ids) => copyOf(workspace as KiroWorkspace, ids),
  probes: PROBES,
  ask,
};
