- id: agent-fence-check
  name: agent-fence check
  description: Finds mistakes and excess privileges in Kiro's files.
  entry: dist/cli/index.js check
  language: script
  pass_filenames: false
  files: (^|/)\.(kiro|amazonq|vscode|agents|github)|AGENTS\.md$

- id: agent-fence-review
  name: agent-fence review
  description: Fails if the branch lets a Kiro agent do more than the default branch does.
  entry: dist/cli/index.js review --head HEAD
  language: script
  pass_filenames: false
  always_run: true
  stages: [pre-push]
