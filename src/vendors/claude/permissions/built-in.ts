// The lists that Claude Code brings itself.
import { escapeDots } from '../../../common/paths.js';
import { without } from '../../../patterns/language.js';
import { ANY_TEXT } from '../../../patterns/pattern.js';
import { anyRegex } from '../../../patterns/regex.js';
import { perStore } from '../../../patterns/store.js';

const ARGUMENTS = '( .*)?';
const FIND_THAT_ACTS = 'find( .*)? -(exec|ok|delete|fprint|fls).*';

/** The published part. A rule for a further one counts as a grant. */
export const readOnlyCommands = perStore((store) =>
  without(
    anyRegex(
      store,
      `(ls|cat|echo|pwd|head|tail|grep|find|wc|which|diff|stat|du|cd)${ARGUMENTS}`,
      `git (status|diff|log|show|blame|rev-parse|ls-files|merge-base|stash list|worktree list)${ARGUMENTS}`,
      'git (branch( (-a|-r|-vv?|--list|--show-current))*|remote( -v)?|tag( -l| --list)?)',
    ),
    anyRegex(store, FIND_THAT_ACTS, 'git .* --output.*'),
  ),
);

/** A rule with a wildcard does not approve these. */
export const commandsThatStartOthers = perStore((store) =>
  anyRegex(store, `(watch|setsid|ionice|flock)${ARGUMENTS}`, FIND_THAT_ACTS),
);

/** Removals of the root, a top-level folder, the home folder, and the working folder or one above it. */
export const criticalRemovals = perStore((store) =>
  anyRegex(store, String.raw`rm(dir)?( -[a-zA-Z-]+)* (/[^/ ]*|~|\$HOME|\.|\.\.(/\.\.)*)/?`),
);

const PROTECTED_FOLDERS = '.git .config/git .vscode .idea .husky .cargo .devcontainer .yarn .mvn';
const PROTECTED_FILES = `.mcp.json .claude.json .gitconfig .gitmodules .envrc .profile .bashrc .bash_profile .bash_login
  .bash_aliases .bash_logout .zshrc .zprofile .zshenv .zlogin .zlogout .npmrc .yarnrc .yarnrc.yml .pnp.cjs
  .pnp.loader.mjs .pnpmfile.cjs .?bunfig.toml .bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml
  .?lefthook.ya?ml gradle-wrapper.properties maven-wrapper.properties .devcontainer.json .ripgreprc pyrightconfig.json`;

const anyName = (names: string) => `(${escapeDots(names).split(/\s+/).join('|')})`;

/** No allow rule lifts the prompt for writing these. */
export const protectedPaths = perStore((store) =>
  anyRegex(store, `.*/${anyName(PROTECTED_FOLDERS)}(/.*)?`, `.*/${anyName(PROTECTED_FILES)}`),
);

/** The same holds for Claude Code's own folder, but for the worktrees in it. */
export const ownFolder = perStore((store) =>
  without(
    anyRegex(store, String.raw`.*/\.claude(/.*)?`),
    without(
      anyRegex(store, String.raw`.*/\.claude/worktrees/.+`),
      anyRegex(store, String.raw`.*/\.claude/.*/\.claude(/.*)?`),
    ),
  ),
);

const PLAIN_OPERANDS = String.raw`( [\w.-][\w./-]*)+`;

/** Those that `acceptEdits` approves, in the forms that plainly stay inside the workspace and off protected paths. */
export const fileCommands = perStore((store) =>
  without(
    anyRegex(store, `(mkdir|touch|rm|rmdir|mv|cp)${PLAIN_OPERANDS}`, String.raw`sed -i '?s/\w+/\w*/g?'?( \w[\w./-]*)+`),
    anyRegex(
      store,
      String.raw`.*[ /]\.\.([ /].*)?`,
      `.*[ /]${anyName(`.claude ${PROTECTED_FOLDERS} ${PROTECTED_FILES}`)}([ /].*)?`,
    ),
  ),
);

export const notebooks = perStore((store) => store.matching(ANY_TEXT, '.ipynb'));
