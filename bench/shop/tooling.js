// The scripts and tasks that the generated repository's workflows, hooks and servers run.
import { many, times } from '../../__tests__/support/many.js';
import { PACKAGES } from './application.js';

export const bash = (body) => ({
  executable: `#!/usr/bin/env bash
set -euo pipefail
here="$(cd "$(dirname "\${BASH_SOURCE[0]}")" && pwd)"
source "$here/../lib/common.sh"

${body}`,
});

const COMMON = `log() { printf '%s %s\\n' "$(date +%T)" "$*" >&2; }
fail() { log "$*"; exit 1; }
retry() {
  for attempt in 1 2 3; do
    "$@" && return
    sleep "$attempt"
  done
  fail "gave up on $1"
}
${times(15, (n) => `require_tool${n}() {\n  command -v tool${n} >/dev/null || fail "tool${n} is missing"\n}\n`).join('')}`;

const chore = (n) =>
  bash(`require_tool${n}
for name in ${PACKAGES.join(' ')}; do
  log "chore ${n} for $name"
  if [ -d "packages/$name/dist" ]; then
    find "packages/$name/dist" -name '*.js' | sort | xargs wc -c | awk '{ total += $1 } END { print total }'
  fi
  retry tool${n} --project "packages/$name" --out "reports/$name-${n}.json"
done
python3 scripts/report/summarise.py "reports/chore-${n}.json"
`);

const PYTHON_REPORT = `import json
import sys

from tables import as_markdown

with open(sys.argv[1]) as report:
    print(as_markdown(json.load(report)))
`;

export const tooling = () => ({
  'package.json': {
    name: 'shop',
    private: true,
    workspaces: ['packages/*'],
    scripts: {
      build: 'npm run build --workspaces',
      test: 'npm test --workspaces',
      lint: 'eslint . && prettier --check .',
      notes: 'node scripts/release/notes.mjs',
      ...many(12, (n) => ({ [`chore:${n}`]: `bash scripts/ci/chore${n}.sh` })),
    },
  },
  Makefile: `.PHONY: check\n\ncheck:\n\tnpm run lint\n\tnpm test\n${PACKAGES.map(
    (name) => `\nimage-${name}:\n\tdocker build -t shop/${name}:$(TAG) packages/${name}\n`,
  ).join('')}`,
  'scripts/lib/common.sh': COMMON,
  ...many(12, (n) => ({ [`scripts/ci/chore${n}.sh`]: chore(n) })),
  'scripts/ci/deploy.sh': bash(`for file in deploy/*.yaml; do
  sed "s/:latest/:$1/" "$file" | kubectl apply -f -
  retry kubectl rollout status "deployment/$(basename "$file" .yaml)" --timeout=120s
done
`),
  'scripts/ci/review.sh': bash(`log "reviewing $1"
git diff "origin/$1...HEAD" > change.diff
kiro-cli chat --no-interactive --agent agent2 --trust-tools=read,grep "Review change.diff" > review.md
`),
  'scripts/report/summarise.py': PYTHON_REPORT,
  'scripts/report/tables.py':
    'def as_markdown(rows):\n    return "\\n".join("| " + " | ".join(row) + " |" for row in rows)\n',
  'scripts/release/notes.mjs':
    "import { subjects } from './git.mjs';\n\nfor (const subject of subjects(process.argv[2])) console.log(`- ${subject}`);\n",
  'scripts/release/git.mjs':
    "import { execFileSync } from 'node:child_process';\n\nexport const subjects = (range) => String(execFileSync('git', ['log', '--format=%s', range])).split('\\n');\n",
});
