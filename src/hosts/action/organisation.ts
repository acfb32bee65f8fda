import { UserError } from '../../common/errors.js';
import { describeFailure } from '../../report/failure.js';
import { type OrganisationPolicy, readOrganisationPolicy } from '../../review/organisation.js';
import { code } from '../../wording/quote.js';
import { ApiError, type GitHubApi } from '../github/api.js';

const ADDRESS = /^([\w.-]+)\/([\w.-]+)\/([^\s@]+)@(\S+)$/;

/** The input `org-policy` is the policy's text, or its address. */
export async function fetchOrganisationPolicy(
  api: GitHubApi,
  input: string | undefined,
): Promise<OrganisationPolicy | undefined> {
  if (input === undefined) return undefined;
  const [, owner, repo, path, ref] = ADDRESS.exec(input.trim()) ?? [];
  if (path === undefined && /^[^\s:#{]+$/.test(input.trim()))
    throw new UserError(
      `The input \`org-policy\` is ${code(input.trim())}. Write the policy itself, or \`owner/repo/path@ref\`.`,
    );
  if (path === undefined) return readOrganisationPolicy('the input `org-policy`', input);

  const unreadable = (cause: string) =>
    new UserError(`The organisation's policy ${code(input.trim())} cannot be read. ${cause}`);
  const file = await api
    .readAnywhere<{ type?: string; encoding?: string; content?: string }>('/repos/{owner}/{repo}/contents/{path}', {
      owner,
      repo,
      path,
      ref,
    })
    .catch((error: unknown) => {
      if (error instanceof ApiError && error.isRateLimit) throw unreadable(describeFailure(error));
      throw unreadable(
        `${describeFailure(error)} The workflow's own token reads no other private repository: give a \`token\` that does, or put the policy's text in the input.`,
      );
    });
  if (file.type !== 'file' || file.encoding !== 'base64') throw unreadable('It is no file, or it is too large.');
  return readOrganisationPolicy(input.trim(), Buffer.from(file.content ?? '', 'base64').toString());
}
