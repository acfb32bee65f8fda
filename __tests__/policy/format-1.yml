# Format 1 as it was released. Every later release must open this file unchanged.
version: 1
engines: [v2, v3]
failOn: high
approvers: ['@octocat']
selfApproval: true
ignore: [examples]
rules: { weak-deny: 'off', broad-aws: error, missing-file: notice, dead-guard: warning }
waivers:
  - { rule: secret-access, agent: 'qa-*', path: '.kiro/**', reason: Isolated runner, expires: 2027-01-31 }
requireRole: false
roles:
  builder:
    agents: [builder]
    iamPolicy: infra/builder.json
    ceiling:
      - { capability: shell, match: ['make *'], exclude: ['make deploy*'], effect: allow }
      - { capability: all, effect: evaluate }
tests:
  - name: Builds unattended
    agent: builder
    headless: true
    allow: { shell: [make] }
    deny: { aws: ['iam:create-user'], mcp: [db/drop] }
  - { agent: builder, ask: { fs_write: [README.md] } }
