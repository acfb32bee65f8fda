import * as core from '@actions/core';
import { context } from '@actions/github';
import { UserError } from '../../common/errors.js';
import { type Threshold, THRESHOLDS } from '../../policy/thresholds.js';
import { code, codes } from '../../wording/quote.js';
import type { Connection } from '../github/api.js';

export interface Settings {
  connection: Connection;
  repositoryUrl: string;
  runUrl: string;
  failOn: Threshold | undefined;
  orgPolicy: string | undefined;
  comment: boolean;
  commentAuthor: string;
}

function choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
  const value = core.getInput(name).toLowerCase();
  const chosen = choices.find((item) => item === value);
  if (value !== '' && !chosen)
    throw new UserError(`The input ${code(name)} cannot be ${code(value)}. Write ${codes(choices, 9, 'or')}.`);
  return chosen;
}

/** The default is `none`, so that an expression which comes out empty cannot switch the policy off. */
function orgPolicyInput(): string | undefined {
  const value = core.getInput('org-policy', { trimWhitespace: false });
  if (process.env['INPUT_ORG-POLICY'] === undefined || value.trim() === 'none') return undefined;
  if (value.trim() === '')
    throw new UserError(
      'The input `org-policy` is empty, as when a variable is not set. Leave it out, or write `none`, to have no such policy.',
    );
  return value;
}

export function readSettings(): Settings {
  const token = core.getInput('token');
  if (token === '') throw new UserError('The input `token` is empty. Leave it out to use the token of the workflow.');
  const { owner, repo } = context.repo;
  const repositoryUrl = `${context.serverUrl}/${owner}/${repo}`;
  return {
    connection: { token, owner, repo, apiUrl: context.apiUrl, graphqlUrl: context.graphqlUrl },
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${context.runId}`,
    failOn: choice('fail-on', THRESHOLDS),
    orgPolicy: orgPolicyInput(),
    comment: choice('comment', ['true', 'false']) !== 'false',
    commentAuthor: core.getInput('comment-author') || 'github-actions[bot]',
  };
}
