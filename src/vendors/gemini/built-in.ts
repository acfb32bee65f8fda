// The lists that Gemini CLI brings itself. Those of commands are written for words with no quotes.
import { anyOf, without } from '../../patterns/language.js';
import { anyRegex } from '../../patterns/regex.js';
import { perStore } from '../../patterns/store.js';

const REST = '( .*)?';
const GIT = 'git( (-C|--git-dir|--work-tree|--namespace|--exec-path|--super-prefix) [^ ]+| -[^ ]*)*';
const LISTS_BRANCHES = `${GIT} branch( (-[larv]|-vv|--(list|show-current|all|remotes|verbose|format=[^ ]*)))*`;

/** These ask although a rule allows the whole shell. */
export const dangerousCommands = perStore((store) => {
  const withSudo = (...sources: string[]) => anyRegex(store, ...sources.map((source) => `(sudo )*${source}`));
  return anyOf([
    withSudo(
      `rm -(f|rf|fr)${REST}`,
      `ln${REST} (--symbolic|-([^ -][^ ]*)?s[^ ]*)${REST}`,
      `find${REST} -(exec|execdir|ok|okdir|delete|fls|fprint[0f]?)${REST}`,
      `([^ ]*/)?rg${REST} (-z|--search-zip|--(pre|hostname-bin)(=[^ ]*)?)${REST}`,
      `base64${REST} (-o[^ ]*|--output(=[^ ]*)?)${REST}`,
      `git${REST} (-c[^ ]*|--config-env(=[^ ]*)?)${REST}`,
      `${GIT} (status|log|diff|show)${REST} --(ext-diff|textconv|paginate|(output|exec)(=[^ ]*)?)${REST}`,
    ),
    without(withSudo(`${GIT} branch${REST}`), withSudo(LISTS_BRANCHES)),
  ]);
});

const MAY_LEAVE = String.raw`([~/][^ ]*|([^ -][^ ]*/)?\.\.(/[^ ]*)?|([^ -][^ ]*)?[$\x60'"\\][^ ]*)${REST}`;
const READERS = 'cat|cut|grep|head|ls|nl|numfmt|paste|rev|stat|tac|tail|uniq|wc';

/** These run with no prompt where a rule for the whole shell asks, unless they are dangerous. */
export const safeCommands = perStore((store) =>
  anyOf([
    anyRegex(
      store,
      `(echo|expr|false|id|pwd|seq|tr|true|uname|which|whoami)${REST}`,
      `${GIT} (status|log|diff|show)${REST}`,
      LISTS_BRANCHES,
    ),
    without(
      anyRegex(store, `(base64|find|${READERS})${REST}`, `cd${REST} [^ -].*`, 'sed -n [0-9]+(,[0-9]+)?p( [^ ]+)?'),
      anyRegex(store, `.* ${MAY_LEAVE}`, `(${READERS})${REST} -[^ =]*=${MAY_LEAVE}`, `grep${REST} -f${MAY_LEAVE}`),
    ),
  ]),
);

/** No rule and no mode lifts the prompt for writing these. */
export const buildFiles = perStore((store) =>
  anyRegex(
    store,
    String.raw`.*/(BUILD|WORKSPACE|\.(bazel|blaze)rc|([Mm]|GNUm)akefile|CMakeLists\.txt|package(-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb|setup\.(py|cfg)|pyproject\.toml|go\.(mod|sum)|Cargo\.(toml|lock)|pom\.xml|(build|settings)\.gradle(\.kts)?|(Docker|Container)file(\.[^/]*)?|[^/]+\.(bzl|bazel|bzlmod|mk|cmake))`,
  ),
);
