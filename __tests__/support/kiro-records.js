// Writes records of sessions as Kiro keeps them. A call is `[tool, input, ...the payloads that follow it]`.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

function write(file, rows) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, rows.map((row) => `${typeof row === 'string' ? row : JSON.stringify(row)}\n`).join(''));
}

const v3Rows = (calls) =>
  calls.flatMap((call, n) => {
    if (typeof call === 'string') return call;
    const [toolName, args, ...later] = call;
    return [{ type: 'tool_call', toolName, args, status: 'completed' }, ...later].map((payload) => ({
      timestamp: '2026-12-01T09:00:00.000Z',
      payload: { toolCallId: `call_${n}`, ...payload },
    }));
  });

export function recordV3Session({ kiroHome, repo }, id, agentMode, calls = [], ofDelegate = []) {
  const folder = path.join(
    kiroHome,
    'sessions',
    createHash('sha256').update(repo.folder).digest('hex').slice(0, 16),
    id,
  );
  write(path.join(folder, 'session.json'), [{ workspacePaths: [repo.folder], agentMode }]);
  write(path.join(folder, 'messages.jsonl'), v3Rows(calls));
  write(path.join(folder, 'sub-executions/1.jsonl'), v3Rows(ofDelegate));
}

export function recordV2Session({ kiroHome, repo }, id, agent, calls) {
  const file = path.join(kiroHome, 'sessions/cli', `${id}.json`);
  write(file, [{ cwd: repo.folder, session_state: { agent_name: agent } }]);
  const rowOf = (kind, item) => ({ version: 'v1', kind, data: { content: [item] } });
  write(
    `${file}l`,
    calls.flatMap(([name, input, failure], n) => [
      rowOf('AssistantMessage', { kind: 'toolUse', data: { toolUseId: `use_${n}`, name, input } }),
      rowOf('ToolResults', {
        kind: 'toolResult',
        data: {
          toolUseId: `use_${n}`,
          status: failure ? 'error' : 'success',
          content: [{ kind: 'text', data: failure }],
        },
      }),
    ]),
  );
}
