import { useEffect, useRef, useState } from 'preact/hooks';
import { cached } from '../../../common/collections.js';
import type { AnswerOf, Calls, RequestOf } from '../protocol.js';

/** The server may or may not have done what it was asked. */
export class NoAnswer extends Error {}

async function send(name: keyof Calls, body: string, headers = {}): Promise<unknown> {
  const { ok, answer } = await fetch(name, { method: 'POST', body, headers })
    .then(async (response) => ({ ok: response.ok, answer: (await response.json()) as unknown }))
    .catch(() => {
      throw new NoAnswer('`agent-fence edit` does not answer. If it has stopped, start it and open the new address.');
    });
  if (!ok) throw new Error((answer as { error: string }).error);
  return answer;
}

/** These do no harm if they run twice. */
const REPEATABLE: (keyof Calls)[] = [
  'watch',
  'storeDraft',
  'overview',
  'agent',
  'preview',
  'files',
  'fixes',
  'previewFix',
];

/** The key of each write that has had no answer yet. The server does the work of one key once. */
const unanswered = new Map<string, string>();

async function sendOnce(name: keyof Calls, body: string): Promise<unknown> {
  const headers = { 'Idempotency-Key': cached(unanswered, name + body, () => crypto.randomUUID()) };
  const attempt = () => send(name, body, headers);
  try {
    const answer = await attempt().catch(attempt);
    unanswered.delete(name + body);
    return answer;
  } catch (error) {
    if (error instanceof NoAnswer) throw new NoAnswer(`It is not known whether this was written. ${error.message}`);
    unanswered.delete(name + body);
    throw error;
  }
}

/** A write that is asked for again before its answer has come is done once, and both callers get that answer. */
export function call<Name extends keyof Calls>(name: Name, request: RequestOf<Name>): Promise<AnswerOf<Name>> {
  return (REPEATABLE.includes(name) ? send : sendOnce)(name, JSON.stringify(request)) as Promise<AnswerOf<Name>>;
}

export interface Asked<Answer> {
  /** The latest, which may be to an earlier request. */
  answer: Answer | undefined;
  error: string | undefined;
  /** Whether it answers this request. It may still be of an earlier `stamp`. */
  isCurrent: boolean;
}

const RETRY_MS = 1000;

/**
 * Asks again when the request, the `round` or the disk's `stamp` changes.
 * One call runs at a time, so fast typing skips what is outdated.
 */
export function useCall<Name extends keyof Calls>(
  name: Name,
  request: Omit<RequestOf<Name>, 'stamp'>,
  stamp: string,
  round = 0,
): Asked<AnswerOf<Name>> {
  const key = JSON.stringify([request, round]);
  const [result, setResult] = useState<{ key?: string; stamp?: string; answer?: AnswerOf<Name>; error?: string }>({});
  const isWaiting = useRef(false);
  useEffect(() => {
    if (isWaiting.current || (result.key === key && result.stamp === stamp)) return;
    isWaiting.current = true;
    void call(name, { ...request, stamp } as RequestOf<Name>)
      .then(
        (answer) => ({ key, stamp, answer }),
        (error: unknown) => {
          if (error instanceof NoAnswer) setTimeout(() => setResult((last) => ({ ...last, stamp: '' })), RETRY_MS);
          return { key, stamp, answer: result.answer, error: (error as Error).message };
        },
      )
      .then((next) => {
        isWaiting.current = false;
        setResult(next);
      });
  });
  return { answer: result.answer, error: result.error, isCurrent: result.key === key };
}
