import { expect, test } from '@jest/globals';
import { allow, commandHook, hookFile, withRules, withTool } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const riskOf = async (capability, pattern, files) =>
  (await reviewOf({ ...files, ...withRules(['*']) }, withRules(['*'], allow(capability, [pattern])))).risk;

const rated = (table) =>
  Object.entries(table).flatMap(([severity, patterns]) => patterns.map((pattern) => [pattern, severity]));

test.each(
  rated({
    critical: [
      ...[
        '/bin/bash *',
        '*/python *',
        '.venv/bin/python3.12 -u *',
        'node22*',
        'sh -c *',
        'python -m *',
        'powershell.exe *',
        'deno run -A *',
      ],
      ...[
        'time *',
        'timeout 5 *',
        'env CI=1 *',
        'nice -n 5 bash *',
        'xargs -n1 *',
        'npx -y *',
        'pnpm exec *',
        'poetry run *',
        'source *',
      ],
    ],
    high: [
      'docker run --rm *',
      'find . *',
      'curl -s *',
      '/usr/bin/wget -q *',
      'tail -n 5 *',
      'sudo rm -rf *',
      'git -C . push *',
      '/usr/bin/git push origin main',
      'uv run pip install *',
      ...['aws iam *', 'aws iam create-user *', 'aws iam put-*', 'aws --profile prod iam *', 'aws sts *', 'aws ec2 *'],
      ...[
        'gcloud iam *',
        'gcloud auth *',
        'gcloud storage buckets add-iam-policy-binding *',
        'gcloud dns zones delete *',
      ],
      ...['az role *', 'az ad *', 'az keyvault *', 'kubectl create *', 'kubectl get secrets *', 'vault *'],
    ],
    medium: [
      'python ci/check.py *',
      'python -m pytest *',
      'node --version *',
      'bash -n *',
      'command -v *',
      'npx -y prettier *',
      'uv run pytest *',
      'tail -f logs/app.log',
      'ls *',
      'make*',
      ...['aws iam list-*', 'aws iam get-role *', 'aws sts get-caller-identity', 'aws ec2 describe-*'],
      ...['gcloud iam roles list *', 'az role assignment list *', 'kubectl get *'],
      'curl -s localhost:3000/health',
    ],
  }),
)('allowing `%s` is %s', async (pattern, severity) => {
  expect(await riskOf('shell', pattern)).toBe(severity);
});

test('a regex is rated by the worst of its choices', async () => {
  const { risk, changes } = await reviewOf(
    withTool('shell', {}),
    withTool('shell', { allowedCommands: ['(/usr/bin/)?(ls|perl5\\.3[0-9])( .*)?'] }),
  );
  expect([risk, changes[0].example.resource]).toEqual(['critical', expect.stringMatching(/perl5\.3\d -e/)]);
});

test.each(
  rated({
    critical: [
      'ci/**',
      'lib/*.sh',
      '.husky/*',
      '.githooks/pre-push',
      '.github/actions/lint/**',
      '.agents/**',
      ...['.claude/**', '.mcp.json', '.cursor/**', '.codex/*', '.gemini/**', '.opencode/**', 'opencode.jsonc'],
      ...['.github/agents/**', '.github/hooks/*', 'api/.claude/settings.json', '~/.codex/**', '.amazonq/**'],
    ],
    medium: ['docs/**', 'ci/notes.md', '.claude/plans/**', '.cursor/rules/*.mdc', '.github/ISSUE_TEMPLATE/**'],
  }),
)('writing `%s` is %s', async (pattern, severity) => {
  const files = { ...hookFile(commandHook('Stop', 'sh ci/a.sh')), 'ci/a.sh': '. lib/b.sh', 'lib/b.sh': '' };
  expect(await riskOf('fs_write', pattern, files)).toBe(severity);
});

test.each(
  rated({
    high: [
      'jira/deleteIssue',
      'jira/issue_delete',
      'jira/BulkRemoveUsers',
      'db/DROP-table',
      'git/push_*',
      'db/find_and_delete',
      ...[
        'db/execute_sql',
        'db/query',
        'db/query_database',
        'web/browser_evaluate',
        'web/browser_run_code',
        'aws/call_aws',
        'db/execute_*',
      ],
      ...['fs/write_file', 'hub/create_or_update_file', 'git/git_commit', 'chat/slack_post_message', 'mail/sendEmail'],
    ],
    medium: [
      'gitlab/get_merge_request',
      'ci/listDeployments',
      'ui/dropdown',
      'jira/get_*',
      ...[
        'docs/query-docs',
        'notes/query-meeting-notes',
        'db/read_query',
        'ci/workflow_run_list',
        'ci/get_workflow_run',
        'git/git_status',
      ],
    ],
  }),
)('the tool `%s` is %s', async (pattern, severity) => {
  expect(await riskOf('mcp', pattern)).toBe(severity);
});
