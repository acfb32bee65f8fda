name: agent-fence
description: Blocks a pull request that lets a Kiro or Claude Code agent do more, and shows the action that proves it.
branding:
  icon: shield
  color: purple

inputs:
  token:
    description: Reads the repository and posts the review.
    default: ${{ github.token }}
  fail-on:
    description: >-
      The lowest severity of a widening that fails the check: low, medium, high, critical, or never to only report.
      Where the policy file sets one too, the stricter holds. With neither, it is low.
    required: false
  org-policy:
    description: >-
      An organisation's policy, which a change must meet beside the repository's own: its YAML text, or
      owner/repo/path@ref. If it cannot be read, the check fails.
    default: none
  comment:
    description: Whether to write on the pull request. Annotations and the job summary are always written.
    default: 'true'
  comment-author:
    description: The login that the token posts as. Only its comments are taken for the action's own.
    default: github-actions[bot]

outputs:
  direction:
    description: wider, unknown, narrower or same.
  risk:
    description: The severity of the worst widening (critical, high, medium or low), or none.
  blocked:
    description: true if the check fails, otherwise false.
  report:
    description: The path of the JSON report.
  sarif:
    description: The path of the same report in SARIF 2.1.0, for code scanning.

runs:
  using: node24
  main: dist/action/index.js
