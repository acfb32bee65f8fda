import { at, itemsAt, jsonIn, textAt } from '../../../common/records.js';
import type { CallOutcome, PastCall, RecordListener, RecordReader, RecordStore } from '../../../tools/guard/runtime.js';

// Kiro's own records of sessions. Their keys drift between releases, so whatever is not known is passed over.

type Session = Omit<PastCall, 'tool' | 'input'>;

const REFUSED = /Blocked by a permission rule|permission request failed before|arguments supplied are forbidden/;
/** A person or a hook said no, which tells nothing of the agent's rules. */
const DECLINED = /denied by the user|intercepted by PreToolUse hooks|PreToolHook blocked/;
const MOST_RESULT_CHARACTERS = 400;

/** The calls of one file. A call's outcome may follow at any time, so all are reported at its end. */
class OpenCalls {
  readonly #calls = new Map<string, { report: (outcome: CallOutcome) => void; outcome: CallOutcome | undefined }>();
  #last = '';

  constructor(private readonly listener: RecordListener) {}

  /** A call is written again whenever its status changes. */
  open(id: string | undefined, call: PastCall): void {
    this.#last = id ?? `call ${this.#calls.size}`;
    if (!this.#calls.has(this.#last))
      this.#calls.set(this.#last, { report: this.listener.onCall(call), outcome: 'ran' });
  }

  /** An undefined outcome means that a person or a hook declined the call. That is final, and it is not reported. */
  end(id: string | undefined, outcome: CallOutcome | undefined): void {
    const call = this.#calls.get(id ?? this.#last);
    if (call) call.outcome = call.outcome && outcome;
  }

  /** Only a failure is read, since the text of a success may be any file's. */
  fail(id: string | undefined, result: unknown): void {
    const text = JSON.stringify(result ?? '').slice(0, MOST_RESULT_CHARACTERS);
    if (DECLINED.test(text)) this.end(id, undefined);
    else if (REFUSED.test(text)) this.end(id, 'refused');
  }

  reportAll(): void {
    for (const { report, outcome } of this.#calls.values()) if (outcome) report(outcome);
  }
}

function readV3Row(row: unknown, session: Session, calls: OpenCalls): void {
  const payload = at(row, 'payload');
  const [type, id, tool] = ['type', 'toolCallId', 'toolName'].map((key) => textAt(payload, key));
  const meta = at(payload, '_meta', 'kiro') ?? at(row, '_meta', 'kiro');
  if (type === 'tool_call' && tool !== undefined) {
    const [agent, time] = [textAt(meta, 'agentMode') ?? session.agent, textAt(row, 'timestamp') ?? session.time];
    calls.open(id, { ...session, agent, time, tool, input: at(payload, 'args') });
  }
  if (type === 'interaction_resolved')
    calls.end(id, textAt(payload, 'selectedOption')?.endsWith('accept') ? 'approved' : undefined);
  if (type === 'tool_result' && at(payload, 'success') !== true) calls.fail(id, at(payload, 'content'));
  if (at(meta, 'policyDenial') !== undefined || textAt(payload, 'status') === 'denied') calls.end(id, 'refused');
}

function readV2Row(row: unknown, session: Session, calls: OpenCalls): void {
  for (const item of itemsAt(row, 'data', 'content')) {
    const data = at(item, 'data') ?? item;
    const [kind, id, tool] = [textAt(item, 'kind'), textAt(data, 'toolUseId'), textAt(data, 'name')];
    if (kind === 'toolUse' && tool !== undefined) calls.open(id, { ...session, tool, input: at(data, 'input') });
    if (kind === 'toolResult' && !/^success$/i.test(textAt(data, 'status') ?? '')) calls.fail(id, at(data, 'content'));
  }
}

interface Found {
  session: Session;
  files: string[];
}

const timeIn = (data: unknown) =>
  ['updated_at', 'lastModifiedAt', 'created_at', 'createdAt'].map((key) => textAt(data, key)).find(Boolean);

/** A delegate runs under its parent's allows, so its calls count for the parent. */
function v3Sessions(store: RecordStore, listener: RecordListener): Found[] {
  const below = (folder: string) => store.names(folder).map((name) => `${folder}/${name}`);
  return below('sessions')
    .flatMap(below)
    .flatMap((path): Found[] => {
      const data = jsonIn(store.text(`${path}/session.json`) ?? '');
      const [folder] = itemsAt(data, 'workspacePaths');
      const agent = textAt(data, 'agentMode');
      if (typeof folder !== 'string' || agent === undefined || !listener.isHere(folder)) return [];
      const session = { session: path.replace(/.*\//, ''), engine: 'v3', agent, folder, time: timeIn(data) };
      return [{ session, files: [`${path}/messages.jsonl`, ...below(`${path}/sub-executions`)] }];
    });
}

function v2Sessions(store: RecordStore, listener: RecordListener): Found[] {
  return store.names('sessions/cli').flatMap((name): Found[] => {
    const data = name.endsWith('.json') ? jsonIn(store.text(`sessions/cli/${name}`) ?? '') : undefined;
    const folder = textAt(data, 'cwd') ?? textAt(data, 'session_state', 'cwd');
    const agent = textAt(data, 'session_state', 'agent_name');
    if (folder === undefined || agent === undefined || !listener.isHere(folder)) return [];
    const session = { session: name.replace(/\.json$/, ''), engine: 'v2', agent, folder, time: timeIn(data) };
    return [{ session, files: [`sessions/cli/${name}l`] }];
  });
}

export const readSessionRecords: RecordReader = async (store, listener) => {
  for (const { session, files } of [...v3Sessions(store, listener), ...v2Sessions(store, listener)]) {
    const readRow = session.engine === 'v3' ? readV3Row : readV2Row;
    for (const file of files.filter((name) => name.endsWith('.jsonl'))) {
      const calls = new OpenCalls(listener);
      await store.eachLine(file, (line) => {
        const row = jsonIn(line);
        if (row === undefined) listener.onUnreadable();
        else readRow(row, session, calls);
      });
      calls.reportAll();
    }
  }
};
