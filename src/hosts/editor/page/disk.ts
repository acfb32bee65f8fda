import { useEffect, useState } from 'preact/hooks';
import type { AnswerOf } from '../protocol.js';
import { call } from './calls.js';
import { whenStored } from './storing.js';

const SHORTEST_PAUSE_MS = 1000;
/** On a large repository, the pause is this many times as long as the look before it. */
const PAUSE_PER_LOOK = 10;

export interface Disk extends AnswerOf<'watch'> {
  /** Whether the last look failed. */
  isStale: boolean;
  lookNow: () => void;
}

/** Follows the checkout and the stored drafts while the page is in view. `disk` is the last that is known. */
export function useDisk(): { disk: Disk | undefined; error: string | undefined } {
  const [seen, setSeen] = useState<{ answer?: AnswerOf<'watch'>; error?: string }>({});
  const [round, setRound] = useState(0);
  const lookNow = () => setRound((last) => last + 1);

  useEffect(() => {
    let [isOver, timer, lastTime] = [false, 0, 0];
    async function look() {
      const start = performance.now();
      const next = await call('watch', {}).then(
        (answer) => ({ answer, error: undefined }),
        (error: unknown) => ({ error: (error as Error).message }),
      );
      if (isOver) return;
      setSeen((last) => ({ ...last, ...next }));
      const time = performance.now() - start;
      // One slow look may only have waited for a busy server.
      const pause = Math.max(SHORTEST_PAUSE_MS, PAUSE_PER_LOOK * Math.min(time, lastTime));
      lastTime = time;
      timer = window.setTimeout(() => document.hidden || void look(), pause);
    }
    // A screen that was just left may still be storing its draft.
    void whenStored().then(look);
    const onReturn = () => document.hidden || lookNow();
    addEventListener('focus', onReturn);
    document.addEventListener('visibilitychange', onReturn);
    return () => {
      isOver = true;
      clearTimeout(timer);
      removeEventListener('focus', onReturn);
      document.removeEventListener('visibilitychange', onReturn);
    };
  }, [round]);

  return { disk: seen.answer && { ...seen.answer, isStale: seen.error !== undefined, lookNow }, error: seen.error };
}
