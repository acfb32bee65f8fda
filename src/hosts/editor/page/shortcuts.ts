import { useLayoutEffect } from 'preact/hooks';

/** Ctrl or Cmd with S, Z, Shift+Z and Y. In a text field the last three are the browser's own, and in a dialog none works. */
export function useShortcuts({ save, undo, redo }: Record<'save' | 'undo' | 'redo', () => void>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const isInText = (event.target as Element).matches('textarea, input:not([type=checkbox])');
      const actions: Partial<Record<string, () => void>> = isInText
        ? { s: save }
        : { s: save, y: redo, z: event.shiftKey ? redo : undo };
      const action = actions[event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      if (!document.querySelector('dialog[open]')) action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
