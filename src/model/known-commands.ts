// Everyday commands, from which an example is picked where a pattern allows no risky one.
import { lazy } from '../common/collections.js';

const ARGUMENTS: Record<string, string> = {
  git: 'status --short, diff HEAD, log --oneline, show HEAD, add ., commit -m fix, branch --list, checkout main, switch main, fetch origin, pull --rebase, stash list, rev-parse HEAD, blame README.md, ls-files src, remote -v, tag --list, merge main, worktree list',
  gh: 'pr view 1, pr list --draft, pr diff 1, pr checks 1, pr create --fill, issue view 1, issue list --limit 5, run view 1, run list --limit 5, repo view --web, api user',
  npm: 'run build, run test, run lint, run test:unit, run lint:fix, test -- --watch, ci --ignore-scripts, ls --all, audit --json',
  pnpm: 'run build, run test, run lint, test --watch, lint --fix',
  yarn: 'run build, run test, run lint, test --watch, lint --fix',
  bun: 'run build, run test, run lint, test --watch',
  npx: 'tsc --noEmit, eslint ., prettier --check ., jest --ci, vitest run, playwright test',
  make: 'test, build, lint',
  just: 'test, build, lint',
  cargo: 'build --release, test --all, check --all, clippy --fix, fmt --check',
  go: 'test ./..., build ./..., vet ./..., fmt ./..., mod tidy',
  mvn: 'test, verify, clean install',
  './mvnw': 'test, verify, clean install',
  './gradlew': 'test, build',
  dotnet: 'build --no-restore, test --no-build',
  pytest: '-q',
  python: '-m pytest -q',
  python3: '-m pytest -q',
  uv: 'run pytest -q, run ruff check, sync --frozen',
  ruff: 'check ., format .',
  docker: 'ps -a, logs web, build ., images -a, compose up, compose ps, compose logs web',
  kubectl: 'get pods, describe pods, logs web',
  terraform: 'plan -no-color, fmt -check, validate -json, init -upgrade',
  aws: 's3 ls, ec2 describe-instances, iam list-roles, logs describe-log-groups, cloudformation describe-stacks',
  ls: '-la',
  wc: '-l README.md',
  echo: 'hello',
  mkdir: '-p build',
  cd: 'src',
  which: 'node',
  date: '-u',
};

const byProgram = lazy(
  () =>
    new Map(
      Object.entries(ARGUMENTS).map(([program, lists]) => [
        program,
        lists.split(', ').map((words) => `${program} ${words}`),
      ]),
    ),
);

export const knownCommandsStarting = (start: string): string[] =>
  (byProgram().get(start.split(' ', 1)[0] ?? '') ?? []).filter((command) => command.startsWith(start));
