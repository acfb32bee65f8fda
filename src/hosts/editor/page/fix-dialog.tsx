import { useState } from 'preact/hooks';
import { call, useCall } from './calls.js';
import { SaveDialog } from './save-dialog.js';

interface Props {
  id: string;
  stamp: string;
  close: () => void;
  onFixed: () => void;
}

/** Shows what the fix of a finding changes, and then writes it. */
export function FixDialog({ id, stamp, close, onFixed }: Props) {
  const [round, setRound] = useState(0);
  const { answer, error, isCurrent } = useCall('previewFix', { id }, stamp, round);

  async function save(version: string) {
    const { isSaved } = await call('saveFix', { id, version });
    if (isSaved) onFixed();
    else setRound(round + 1);
    return isSaved;
  }

  return (
    <SaveDialog
      preview={isCurrent && error === undefined ? answer : undefined}
      obstacle={error}
      close={close}
      save={save}
    />
  );
}
