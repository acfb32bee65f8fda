import { useState } from 'preact/hooks';
import { call, useCall } from './calls.js';
import { SaveDialog } from './save-dialog.js';

const CHANGED_ON_DISK = 'The file changed on disk meanwhile, so nothing was written. Check the fix, and save again.';

interface Props {
  id: string;
  close: () => void;
  onFixed: () => void;
}

/** Shows what the fix of a finding changes, and then writes it. */
export function FixDialog({ id, close, onFixed }: Props) {
  const [round, setRound] = useState(0);
  const [problem, setProblem] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  const { answer, error, isCurrent } = useCall('previewFix', { id }, round);

  async function save(version: string) {
    setSaving(true);
    try {
      if ((await call('saveFix', { id, version })).isSaved) {
        onFixed();
        return;
      }
      setProblem(CHANGED_ON_DISK);
    } catch (failure) {
      setProblem((failure as Error).message);
    }
    setRound(round + 1);
    setSaving(false);
  }

  return (
    <SaveDialog
      preview={isCurrent && error === undefined ? answer : undefined}
      problem={error ?? problem}
      close={close}
      save={() => answer && !isSaving && void save(answer.version)}
    />
  );
}
