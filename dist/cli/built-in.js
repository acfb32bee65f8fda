const require_compare_guard = require("./compare-guard.js");

// src/vendors/claude/permissions/built-in.ts
const ARGUMENTS = "( .*)?";
const FIND_THAT_ACTS = "find( .*)? -(exec|ok|delete|fprint|fls).*";
const readOnlyCommands = require_compare_guard.perStore((store) => require_compare_guard.without(require_compare_guard.anyRegex(store, `(ls|cat|echo|pwd|head|tail|grep|find|wc|which|diff|stat|du|cd)${ARGUMENTS}`, `git (status|diff|log|show|blame|rev-parse|ls-files|merge-base|stash list|worktree list)${ARGUMENTS}`, "git (branch( (-a|-r|-vv?|--list|--show-current))*|remote( -v)?|tag( -l| --list)?)"), require_compare_guard.anyRegex(store, FIND_THAT_ACTS, "git .* --output.*")));
const commandsThatStartOthers = require_compare_guard.perStore((store) => require_compare_guard.anyRegex(store, `(watch|setsid|ionice|flock)${ARGUMENTS}`, FIND_THAT_ACTS));
const criticalRemovals = require_compare_guard.perStore((store) => require_compare_guard.anyRegex(store, String.raw`rm(dir)?( -[a-zA-Z-]+)* (/[^/ ]*|~|\$HOME|\.|\.\.(/\.\.)*)/?`));
const PROTECTED_FOLDERS = ".git .config/git .vscode .idea .husky .cargo .devcontainer .yarn .mvn";
const PROTECTED_FILES = `.mcp.json .claude.json .gitconfig .gitmodules .envrc .profile .bashrc .bash_profile .bash_login
  .bash_aliases .bash_logout .zshrc .zprofile .zshenv .zlogin .zlogout .npmrc .yarnrc .yarnrc.yml .pnp.cjs
  .pnp.loader.mjs .pnpmfile.cjs .?bunfig.toml .bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml
  .?lefthook.ya?ml gradle-wrapper.properties maven-wrapper.properties .devcontainer.json .ripgreprc pyrightconfig.json`;
const anyName = (names) => `(${names.replaceAll(".", "\\.").split(/\s+/).join("|")})`;
const protectedPaths = require_compare_guard.perStore((store) => require_compare_guard.anyRegex(store, `.*/${anyName(PROTECTED_FOLDERS)}(/.*)?`, `.*/${anyName(PROTECTED_FILES)}`));
const ownFolder = require_compare_guard.perStore((store) => require_compare_guard.without(require_compare_guard.anyRegex(store, String.raw`.*/\.claude(/.*)?`), require_compare_guard.without(require_compare_guard.anyRegex(store, String.raw`.*/\.claude/worktrees/.+`), require_compare_guard.anyRegex(store, String.raw`.*/\.claude/.*/\.claude(/.*)?`))));
const PLAIN_OPERANDS = String.raw`( [\w.-][\w./-]*)+`;
const fileCommands = require_compare_guard.perStore((store) => require_compare_guard.without(require_compare_guard.anyRegex(store, `(mkdir|touch|rm|rmdir|mv|cp)${PLAIN_OPERANDS}`, String.raw`sed -i '?s/\w+/\w*/g?'?( \w[\w./-]*)+`), require_compare_guard.anyRegex(store, String.raw`.*[ /]\.\.([ /].*)?`, `.*[ /]${anyName(`.claude ${PROTECTED_FOLDERS} ${PROTECTED_FILES}`)}([ /].*)?`)));
const notebooks = require_compare_guard.perStore((store) => store.matching(require_compare_guard.ANY_TEXT, ".ipynb"));

Object.defineProperty(exports, "commandsThatStartOthers", {
  enumerable: true,
  get: function () {
    return commandsThatStartOthers;
  }
});
Object.defineProperty(exports, "criticalRemovals", {
  enumerable: true,
  get: function () {
    return criticalRemovals;
  }
});
Object.defineProperty(exports, "fileCommands", {
  enumerable: true,
  get: function () {
    return fileCommands;
  }
});
Object.defineProperty(exports, "notebooks", {
  enumerable: true,
  get: function () {
    return notebooks;
  }
});
Object.defineProperty(exports, "ownFolder", {
  enumerable: true,
  get: function () {
    return ownFolder;
  }
});
Object.defineProperty(exports, "protectedPaths", {
  enumerable: true,
  get: function () {
    return protectedPaths;
  }
});
Object.defineProperty(exports, "readOnlyCommands", {
  enumerable: true,
  get: function () {
    return readOnlyCommands;
  }
});