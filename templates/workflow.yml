name: agent-fence
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  pull_request_review:
  merge_group:
permissions: {}
jobs:
  agent-fence:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # to comment
      actions: write # to re-run the check after an approval
    steps:
      - uses: agent-fence/agent-fence@v1 # zizmor: ignore[unpinned-uses] pin a commit once you roll it out
