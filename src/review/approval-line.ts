export const APPROVAL_LINE = '/agent-fence approve';

export const mentionsApproval = (body: string | null | undefined): boolean => (body ?? '').includes(APPROVAL_LINE);

/** Whether the line stands on its own in the writer's voice: not quoted, not code, and not hidden in a comment. */
export function holdsApproval(body: string | null | undefined): boolean {
  let fence: string | undefined;
  let isQuoted = false;
  for (const line of (body ?? '')
    .replace(/<!--.*?(-->|$)|<(blockquote|pre|code)\b.*?(<\/\2>|$)/gis, '…')
    .split(/\r?\n/)) {
    const marks = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    if (marks && (fence === undefined || marks.startsWith(fence))) fence = fence === undefined ? marks : undefined;
    // A quote runs on until an empty line.
    isQuoted = /^\s*>/.test(line) || (isQuoted && line.trim() !== '');
    if (fence === undefined && !isQuoted && line.trimEnd().replace(/^ {1,3}/, '') === APPROVAL_LINE) return true;
  }
  return false;
}
