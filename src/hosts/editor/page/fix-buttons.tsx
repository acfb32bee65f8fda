// Proving fixes is slow, so their buttons come after the rest of the overview.
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { FixProps } from '../../../report/html/links.js';
import { useCall } from './calls.js';

interface Props {
  stamp: string;
  round: number;
  open: (id: string) => void;
  children: ComponentChildren;
}

const Proved = createContext<{ ids: string[]; open: Props['open'] } | undefined>(undefined);

export function WithProvedFixes({ stamp, round, open, children }: Props) {
  const { answer } = useCall('fixes', {}, stamp, round);
  return <Proved.Provider value={answer && { ids: answer.ids, open }}>{children}</Proved.Provider>;
}

export function FixButton({ id, children }: FixProps) {
  const proved = useContext(Proved);
  if (!proved?.ids.includes(id)) return null;
  return (
    <div class="fix">
      <button onClick={() => proved.open(id)}>Fix…</button> {children}
    </div>
  );
}
