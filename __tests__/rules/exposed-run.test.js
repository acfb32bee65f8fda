import { ciJob, jsonAgent } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const job = (more, flags = '-a') =>
  ciJob(`kiro-cli chat ${flags} Go`, { on: 'issue_comment', permissions: { issues: 'write' }, ...more });
const MEMBERS = "github.event.comment.author_association == 'MEMBER'";

testRule('exposed-run', {
  finds: {
    'a run after another workflow': job({ on: { workflow_run: { workflows: ['CI'] } } }),
    "an agent's own shell": { ...job({}, '--agent dev'), ...jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }) },
    'a condition that anyone can meet': job({ if: `${MEMBERS} || contains(github.event.comment.body, '/kiro')` }),
    'a condition that shuts out one bot': job({ if: "github.actor != 'dependabot[bot]'" }),
    'a token that the settings decide': [job({ permissions: undefined }), { level: 'warning' }],
  },
  spares: {
    'a token that only reads': job({ permissions: 'read-all' }),
    'no shell': job({}, '--trust-tools=read'),
    'members only': job({ on: ['issue_comment', 'push'], if: `github.event_name == 'push' || ${MEMBERS}` }),
    'a label, which only the team can set': job({ on: { issues: { types: ['labeled'] } } }),
    'pull requests, whose forks get no such token': job({ on: 'pull_request' }),
  },
});
