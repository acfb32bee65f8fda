// Files that a hook makes from the repository's, and then runs.
import { expect, test } from '@jest/globals';
import { inShell, outcome } from '../support/hook-code.js';

const TEXT = 'end/b.txt';

test.each([
  'dd if=end/b.txt of=/tmp/x; sh /tmp/x',
  'dd if=end/b.txt | sh',
  'cp end/b.txt /tmp/x; mv /tmp/x /tmp/y; sh /tmp/y',
  'cp -t /tmp end/b.txt; sh /tmp/b.txt',
  'cp --target-directory=/tmp/e end/b.txt; sh /tmp/e/b.txt',
  'cp end/b.txt /tmp/x; cat /tmp/x | sh',
  'cp end/b.txt /tmp/x; sh < /tmp/x',
  'cp end/b.txt /tmp/x; eval "$(cat /tmp/x)"',
  'cat end/b.txt > /tmp/x; cat /tmp/x > /tmp/y; sh /tmp/y',
  'cat end/b.txt > /tmp/x; cp /tmp/x /tmp/y; sh /tmp/y',
  'cp end/b.txt /tmp/x; m4 /tmp/x > /tmp/y; sh /tmp/y',
  'sort -o /tmp/x end/b.txt; sh /tmp/x',
  'gpg -o /tmp/x -d end/b.txt; sh /tmp/x',
  'openssl enc -d -in end/b.txt -out /tmp/x; sh /tmp/x',
  'sudo cp end/b.txt /tmp/x; sh /tmp/x',
  '/bin/cp end/b.txt /tmp/x; sh /tmp/x',
  'command cp end/b.txt /tmp/x; sh /tmp/x',
  'cat end/b.txt | sudo tee /tmp/x; sh /tmp/x',
  'install -m 755 end/b.txt /tmp/x; /tmp/x',
  'install -o root -g root end/b.txt /tmp/x; /tmp/x',
  'cp end/b.txt /tmp/x -f; /tmp/x',
  'rsync -a end/ /tmp/e/ --exclude foo; sh /tmp/e/b.txt',
  'cp end/b.txt /tmp/x; cd /tmp; sh x',
  'cd /tmp; cp "$CLAUDE_PROJECT_DIR/end/b.txt" x; sh /tmp/x',
  'cp end/b.txt /tmp/x; PATH=/tmp:$PATH x',
  'cp end/b.txt ~/bin/x; x',
  'cp end/b.txt /tmp/e/x.sh; for f in /tmp/e/*.sh; do sh $f; done',
  'tar xf end/b.txt -C /tmp/e; sh /tmp/e/x.sh',
  'tar xf end/b.txt; sh pkg/x.sh',
  'tar cf - end | tar xf - -C /tmp; sh /tmp/end/b.txt',
  'unzip end/b.txt -d /tmp/e; sh /tmp/e/x.sh',
  'git show HEAD:end/b.txt > /tmp/x; sh /tmp/x',
  'curl -o /tmp/x file://$PWD/end/b.txt; sh /tmp/x',
  'patch /tmp/x end/b.txt; sh /tmp/x',
  'patch /tmp/x < end/b.txt; sh /tmp/x',
  'scp end/b.txt /tmp/x; sh /tmp/x',
  'uniq end/b.txt /tmp/x; sh /tmp/x',
  'xxd -r end/b.txt /tmp/x; sh /tmp/x',
  '{ cat end/b.txt; } > /tmp/x; sh /tmp/x',
  'f(){ cat end/b.txt; }; f > /tmp/x; sh /tmp/x',
  'f(){ cp "$1" "$2"; }; f end/b.txt /tmp/x; sh /tmp/x',
  'cp end/b.txt /tmp/x.js; node -r /tmp/x.js y.js',
  'cp end/b.txt /tmp/x; awk -f /tmp/x',
  'cp end/b.txt /tmp/x; make -f /tmp/x',
  'cp end/b.txt /tmp/x; BASH_ENV=/tmp/x bash -c true',
  'cp end/b.txt /tmp/x; sh -c "sh /tmp/x"',
  'cp end/b.txt ci/gen.sh; sh ci/gen.sh',
  'X=$(cat end/b.txt); echo "$X" > /tmp/x; sh /tmp/x',
  'X=$(<end/b.txt); eval "$X"',
  'read -r X < end/b.txt; $X',
  'mapfile -t X < end/b.txt; "${X[@]}"',
])('an edit to the file behind %s blocks', async (script) => {
  expect(await outcome(inShell(script), TEXT)).toEqual({ blocked: true, judged: [TEXT], named: [] });
});

test.each([
  ['go build -o /tmp/x ./end; /tmp/x', 'end/b.go'],
  ['cargo build --release; target/release/x', 'src/main.rs'],
  ['gcc -o /tmp/x end/b.c; /tmp/x', 'end/b.c'],
  ['tsc end/b.ts --outDir /tmp/e; node /tmp/e/b.js', 'end/b.ts'],
  ['esbuild end/b.ts --outfile=/tmp/x.js; node /tmp/x.js', 'end/b.ts'],
])('what %s builds counts as its code', async (script, path) => {
  expect(await outcome(inShell(script), path)).toEqual({ blocked: true, judged: [path], named: [] });
});

test.each([['sh ci/copy.sh; sh /tmp/x'], ['cp end/b.txt /tmp/x; sh ci/run.sh'], ['sh ci/copy.sh; sh ci/run.sh']])(
  'one script may run what another wrote: %s',
  async (script) => {
    const files = { ...inShell(script), 'ci/copy.sh': 'cp end/b.txt /tmp/x', 'ci/run.sh': 'sh /tmp/x' };
    expect(await outcome(files, TEXT)).toEqual({ blocked: true, judged: [TEXT], named: [] });
  },
);

test.each([
  ['cp end/b.txt /tmp/x; wc /tmp/x; sh ci/other.sh', TEXT],
  ['cp end/b.txt /tmp/out/other.sh; sh ci/other.sh', TEXT],
  ['pandoc end/b.txt -o /tmp/log; cat /tmp/log', TEXT],
  ['lint ci/other.sh end/b.txt; sh ci/other.sh', TEXT],
  ['tar xf end/b.txt; jq . out.json; sh ci/other.sh', TEXT],
  ['cp -r end /tmp/e; sh /tmp/e/b.sh', TEXT],
  ['while read -r name; do command -v python; done < end/b.txt', TEXT],
  ['go build -o /tmp/x ./end; ls /tmp/x', 'end/b.go'],
  ['cargo build; du target/', 'src/main.rs'],
])('%s runs nothing that comes from %s', async (script, path) => {
  const files = { ...inShell(script), 'ci/other.sh': 'date' };
  expect(await outcome(files, path)).toEqual({ blocked: false, judged: [], named: [] });
});

test('copies that lead back to each other come to an end', async () => {
  const script =
    'cp -r /tmp/a/x /tmp/a; cp /tmp/b /tmp/c; cp /tmp/c /tmp/b; cp end/b.txt /tmp/b; sh /tmp/c; sh /tmp/a/y';
  expect(await outcome(inShell(script), TEXT)).toEqual({ blocked: true, judged: [TEXT], named: [] });
  const { blocked } = await outcome({ ...inShell(script), 'ci/b.sh': '' }, 'README.md');
  expect(blocked).toBe(false);
});
