import { useEffect, useRef, useState } from 'preact/hooks';
import type { AnswerOf, Calls, RequestOf } from '../protocol.js';

export async function call<Name extends keyof Calls>(name: Name, request: RequestOf<Name>): Promise<AnswerOf<Name>> {
  const response = await fetch(name, { method: 'POST', body: JSON.stringify(request) }).catch(() => {
    throw new Error('`agent-fence edit` no longer runs. Start it again, and open the new address.');
  });
  const answer: unknown = await response.json();
  if (!response.ok) throw new Error((answer as { error: string }).error);
  return answer as AnswerOf<Name>;
}

export interface Asked<Answer> {
  /** The latest, which may be to an earlier request. */
  answer: Answer | undefined;
  error: string | undefined;
  isCurrent: boolean;
}

/** Asks again when the request or the `round` changes. One call runs at a time, so fast typing skips what is outdated. */
export function useCall<Name extends keyof Calls>(
  name: Name,
  request: RequestOf<Name>,
  round: unknown,
): Asked<AnswerOf<Name>> {
  const key = JSON.stringify([request, round]);
  const [result, setResult] = useState<{ key: string; answer?: AnswerOf<Name>; error?: string }>({ key: '' });
  const isWaiting = useRef(false);
  useEffect(() => {
    if (isWaiting.current || result.key === key) return;
    isWaiting.current = true;
    void call(name, request)
      .then(
        (answer) => ({ key, answer }),
        (error: unknown) => ({ key, answer: result.answer, error: (error as Error).message }),
      )
      .then((next) => {
        isWaiting.current = false;
        setResult(next);
      });
  });
  return { answer: result.answer, error: result.error, isCurrent: result.key === key };
}
