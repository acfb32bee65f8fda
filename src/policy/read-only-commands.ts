// Some agent tools run commands that only read with no rule for them, so a ceiling needs a short way to admit those.
// Users' policy files depend on this list, so it does not follow a vendor's.
import { without } from '../patterns/language.js';
import { anyRegex } from '../patterns/regex.js';
import { perStore } from '../patterns/store.js';

/** Stands for the list, as a pattern of a rule about `shell`. */
export const READ_ONLY = '@read-only';

const PROGRAMS =
  `basename cat cd cut diff dirname du echo false find grep head id ls nl paste pwd rev seq stat tail tr true
  uname wc which whoami`.split(/\s+/);

export const readOnlyCommands = perStore((store) =>
  without(
    anyRegex(
      store,
      `(${PROGRAMS.join('|')})( .*)?`,
      'git (status|diff|log|show|blame|rev-parse|ls-files|merge-base|stash list|worktree list)( .*)?',
      'git (branch( (-a|-r|-vv?|--list|--show-current))*|remote( -v)?|tag( -l| --list)?)',
    ),
    anyRegex(store, 'find( .*)? -(exec|ok|delete|fprint|fls).*', 'git .* --output.*'),
  ),
);
