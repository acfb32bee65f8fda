import { anyOf, without } from '../../../../patterns/language.js';
import { anyRegex, deferredRegex } from '../../../../patterns/regex.js';
import { perStore } from '../../../../patterns/store.js';

const oneOf = (words: string) => `(${words.replaceAll(' ', '|')})`;

const ASSIGNMENTS = '([A-Za-z_][A-Za-z0-9_]*=[^ ]* +)*';
const FOLDER = '([^ =]*/)?';
const ARGUMENTS = '([ \\t].*)?';

const SENSITIVE_VARIABLES = oneOf(
  'PATH HOME SHELL IFS ENV BASH_ENV PROMPT_COMMAND PAGER MANPAGER EDITOR VISUAL BROWSER LD_[A-Z_]+ DYLD_[A-Z_]+ ' +
    'PYTHON(PATH|STARTUP|HOME|WARNINGS) PERL5(OPT|LIB) RUBY(OPT|LIB) NODE_(OPTIONS|PATH) ' +
    'GIT_(PAGER|EDITOR|SSH|SSH_COMMAND|ASKPASS|EXTERNAL_DIFF|EXEC_PATH)',
);

const RISKY_OPTIONS = {
  find: '-exec -ok',
  sed: '/e',
  sort: '--compress-program',
  man: '--html --pager -H -P',
  rg: '--pre',
  tar: '--checkpoint-action',
  zip: '-TT --unzip-command',
  git: '--upload-pack --receive-pack --exec core\\.sshCommand core\\.gitProxy',
};

/** Commands for which V2 asks even when an allow entry covers them. */
export const dangerousCommands = perStore((store) => {
  const unquoted = String.raw`([^'"\\]|\\.|'[^']*'|"([^"\\]|\\.)*")*`;
  const expanding = String.raw`${unquoted}("([^"\\]|\\.)*)?`;
  const assigning = `${ASSIGNMENTS}(export +)?${SENSITIVE_VARIABLES}=`;
  const withOptions = Object.entries(RISKY_OPTIONS).map(([program, options]) => `${program} .*${oneOf(options)}`);
  const needing = (mark: RegExp, source: string) =>
    deferredRegex(store, source, (command) => (mark.test(command) ? undefined : false));
  return anyOf([
    needing(/[(`@]/, `(${expanding}(\\$\\([^(]|\\x60|@P\\})|${unquoted}[<>]\\().*`),
    needing(
      new RegExp(oneOf(Object.values(RISKY_OPTIONS).join(' '))),
      `${ASSIGNMENTS}${FOLDER}(${withOptions.join('|')}).*`,
    ),
    needing(/\$/, `${ASSIGNMENTS}${FOLDER}(${Object.keys(RISKY_OPTIONS).join('|')}) ${expanding}\\$[A-Za-z_{].*`),
    needing(/[A-Z_]=/, `${assigning}([^ tc]|t([^r]|r([^u]|u([^e]|e[^ ])))|c([^a]|a([^t]|t[^ ]))).*`),
  ]);
});

const READ_ONLY_PROGRAMS =
  'cal cat cd df dir du echo file free groups head id ls lsb_release printenv pwd tail tty type uname uptime wc which whoami find grep';

const READ_ONLY_SUBCOMMANDS = {
  git: 'blame branch diff fetch log reflog remote show status tag version',
  npm: 'audit info list ls outdated search show version view whoami --version',
  cargo: 'locate-project metadata search tree version --version',
  rustup: 'show version which --version',
  docker: 'diff history images info inspect logs port ps stats top version',
  kubectl: 'api-resources cluster-info describe explain get logs top version',
};

const MUTATING_ARGUMENTS = {
  find: '-delete -fprint[0f]? -fls',
  grep: '-[a-zA-Z]*P[a-zA-Z]* --perl-regexp',
  'npm +audit': 'fix',
  'git +branch': '-[dDmMcCfu] --delete --move --copy --force --set-upstream-to[^[:space:]]* --unset-upstream',
  'git +tag': '-[dfasm] --delete --force --annotate --sign',
  'git +remote': 'add remove rm rename set-url set-head set-branches prune update',
  'git +fetch': '-[pf] --prune --force',
  'git +reflog': 'expire delete',
};

/** What `autoAllowReadonly` lets the shell run. */
export const readOnlyCommands = perStore((store) => {
  const subcommands = Object.entries(READ_ONLY_SUBCOMMANDS).map(([program, words]) => `${program} +${oneOf(words)}`);
  const mutating = Object.entries(MUTATING_ARGUMENTS).map(([start, words]) => `${start}( .*)? ${oneOf(words)}`);
  return without(
    anyRegex(store, `${FOLDER}(${oneOf(READ_ONLY_PROGRAMS)}|${subcommands.join('|')})${ARGUMENTS}`),
    anyRegex(store, `${FOLDER}(${mutating.join('|')})${ARGUMENTS}`),
  );
});

/** Kiro has a table of some 7,300 operations. This goes by prefix, with the exceptions that are known. */
export const readOnlyAwsCalls = perStore((store) =>
  without(
    anyRegex(store, '[^:]+:(list|get|describe|batch-get|search)(-.*)?', 'dynamodb:(scan|query)', 's3:(ls|presign)'),
    anyRegex(store, 'ecr:get-login-password'),
  ),
);
