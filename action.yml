name: agent-fence
description: Blocks a pull request that lets a coding agent do more than before, and shows an example of the new access.
branding:
  icon: shield
  color: purple

inputs:
  token:
    description: The token with which the action reads the repository and posts its comments.
    default: ${{ github.token }}
  fail-on:
    description: >-
      The lowest severity of new access that fails the check: low, medium, high or critical. With never, the action only
      reports. If the policy file also sets failOn, the stricter one applies. If neither is set, the value is low.
    required: false
  org-policy:
    description: >-
      An organisation's policy, as YAML text or as owner/repo/path@ref. A change must pass both this policy and the
      repository's own. The check fails if this input is empty or the policy cannot be read.
    default: none
  comment:
    description: Whether to comment on the pull request. Annotations and the job summary are always written.
    default: 'true'
  comment-author:
    description: The login that the token posts as. The action finds its own earlier comments by this login.
    default: github-actions[bot]

outputs:
  direction:
    description: How the agents' access changes (wider, unknown, narrower or same).
  risk:
    description: The severity of the worst new access (critical, high, medium or low), or none.
  blocked:
    description: true if the check fails, otherwise false.
  report:
    description: The path of the JSON report.
  sarif:
    description: The path of the same report in SARIF 2.1.0, for code scanning.

runs:
  using: node24
  main: dist/action/index.js
