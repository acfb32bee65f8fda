# Each night, makes one page of the agents in all repositories of the account that owns this one.
# Put it in .github/workflows/ of a private repository: whoever can read that repository can download the page.
# Set `repository`, in both steps that get the command, to your team's copy of agent-fence.
# The secret INVENTORY_TOKEN needs Contents: read and Metadata: read on all repositories, your copy of agent-fence included.
# Store it in the environment `inventory`, and limit that to the default branch.
name: Agent inventory
on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:
permissions: {}
concurrency: agent-inventory
jobs:
  read:
    name: Read a part
    runs-on: ubuntu-latest
    environment: inventory
    timeout-minutes: 300 # a rate limit can hold it up for an hour at a time
    strategy:
      fail-fast: false
      matrix:
        shard: [1/4, 2/4, 3/4, 4/4]
    steps:
      - name: Keep the report private
        env:
          VISIBILITY: ${{ github.event.repository.visibility }}
        run: |
          if [ "$VISIBILITY" != private ]; then
            echo "::error::This repository is not private, so its logs and artifacts would show what private ones hold."
            exit 1
          fi
      - name: Get the command
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: agent-fence/agent-fence
          ref: v1 # pin a commit once you roll it out
          token: ${{ secrets.INVENTORY_TOKEN }}
          path: agent-fence
          persist-credentials: false
      - name: Read the repositories
        id: read
        env:
          GH_TOKEN: ${{ secrets.INVENTORY_TOKEN }}
          SHARD: ${{ matrix.shard }}
        # A repository that cannot be read makes the exit code 2, and is named in the part. With no part, the job fails.
        run: |
          part="part-${SHARD%/*}.json"
          node agent-fence/dist/cli/index.js inventory --org "$GITHUB_REPOSITORY_OWNER" --shard "$SHARD" --format json > "$part" || test -s "$part"
          echo "part=$part" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: ${{ steps.read.outputs.part }}
          path: ${{ steps.read.outputs.part }}
          if-no-files-found: error
          overwrite: true
          retention-days: 3
  merge:
    name: Make the page
    needs: read
    runs-on: ubuntu-latest
    environment: inventory
    timeout-minutes: 15
    steps:
      - name: Get the command
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: agent-fence/agent-fence
          ref: v1 # pin a commit once you roll it out
          token: ${{ secrets.INVENTORY_TOKEN }}
          path: agent-fence
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: part-*
          merge-multiple: true
      - name: Merge the parts
        id: merge
        # If a part is missing, there is no page and the job fails here.
        run: |
          status=0
          node agent-fence/dist/cli/index.js inventory --merge part-*.json --format html > inventory.html || status=$?
          test -s inventory.html
          echo "status=$status" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: inventory
          path: inventory.html
          if-no-files-found: error
          overwrite: true
          retention-days: 30
      - name: Fail if the page is not complete
        env:
          STATUS: ${{ steps.merge.outputs.status }}
        run: |
          if [ "$STATUS" != 0 ]; then
            echo "::error::The inventory ended with exit code $STATUS. The page in the artifact 'inventory' says why."
            exit 1
          fi
