- id: agent-fence-check
  name: agent-fence check
  description: Finds mistakes and excess privileges in coding agents' files.
  entry: dist/cli/index.js check
  language: script
  pass_filenames: false
  files: (^|/)\.(kiro|amazonq|vscode|agents|github|claude|cursor|codex|gemini|opencode|mcp\.json)|(AGENTS(\.override)?\.md|CLAUDE\.md|GEMINI\.md|opencode\.jsonc?|\.code-workspace)$

- id: agent-fence-review
  name: agent-fence review
  description: Fails if the branch lets a coding agent do more than the default branch does.
  entry: dist/cli/index.js review --head HEAD
  language: script
  pass_filenames: false
  always_run: true
  stages: [pre-push]
