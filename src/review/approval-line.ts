export const APPROVAL_LINE = '/agent-fence approve';

export const mentionsApproval = (body: string | null | undefined): boolean => (body ?? '').includes(APPROVAL_LINE);

/** Whether the line stands on its own in the writer's voice. The Markdown parser is loaded only if the line occurs. */
export async function holdsApproval(body: string | null | undefined): Promise<boolean> {
  if (!body || !mentionsApproval(body)) return false;
  const { hasPlainLine } = await import('./plain-line.js');
  return hasPlainLine(body, APPROVAL_LINE);
}
