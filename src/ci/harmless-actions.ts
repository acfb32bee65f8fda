// What is known of common actions: which of their inputs can hand a later step more.
import { unknownAmong } from './harmless-packages.js';

interface KnownAction {
  name: RegExp;
  /** The inputs that hand nothing, whatever their value. With no other input, the step is harmless. */
  harmless: RegExp;
  /** Inputs that hand something unless they are set otherwise. */
  defaults?: (inputs: ReadonlyMap<string, string>) => [string, string][];
}

const EVERY_INPUT = /^/;

/** Stands for all the permissions of an app, which its token has unless some are listed. */
export const EVERY_PERMISSION = 'permission-*';

const KNOWN_ACTIONS: KnownAction[] = [
  {
    name: /^actions\/checkout$/,
    harmless: /^(fetch-(depth|tags)|lfs|clean|show-progress|filter|set-safe-directory)$/,
    defaults: () => [['persist-credentials', 'true']],
  },
  {
    name: /^actions\/create-github-app-token$/,
    harmless: /^$/,
    defaults: (inputs) =>
      [...inputs.keys()].some((name) => name.startsWith('permission-')) ? [] : [[EVERY_PERMISSION, 'write']],
  },
  {
    name: /^(actions\/setup-(node|python|go|java|dotnet)|ruby\/setup-ruby|pnpm\/action-setup|oven-sh\/setup-bun|denoland\/setup-deno|astral-sh\/setup-uv|dtolnay\/rust-toolchain|actions-rust-lang\/setup-rust-toolchain|gradle\/actions\/setup-gradle|shivammathur\/setup-php|erlef\/setup-beam|subosito\/flutter-action|dart-lang\/setup-dart|snok\/install-poetry|taiki-e\/install-action|hashicorp\/setup-terraform)$/,
    harmless:
      /version|cache|^(distribution|architecture|check-latest|toolchain|components|targets?|channel|sdk|package_json_file|working-directory|extensions|coverage|terraform_wrapper)$/,
  },
  { name: /^actions\/cache(\/(restore|save))?$/, harmless: /^(?!path$)/ },
  { name: /^(swatinem\/rust-cache|mozilla-actions\/sccache-action|actions\/upload-artifact)$/, harmless: EVERY_INPUT },
  { name: /^(dorny\/paths-filter|tj-actions\/changed-files)$/, harmless: EVERY_INPUT },
  {
    name: /^(peter-evans\/(find|create-or-update)-comment|marocchino\/sticky-pull-request-comment)$/,
    harmless: EVERY_INPUT,
  },
  // Its command is compared as that of a `run` step is.
  { name: /^nick-(fields|invision)\/retry$/, harmless: EVERY_INPUT },
  { name: /^actions\/github-script$/, harmless: /^(debug|result-encoding|retries|retry-exempt-status-codes)$/ },
];

/** All that a script of `actions/github-script` can reach the runner by, and the calls that make a token. */
const SCRIPT_REACHES_RUNNER =
  /\b(require|__original_require__|import|exec|io|process|eval|Function|constructor|global(This)?|fetch|exportVariable|addPath|auth)\b|token|secret|\\u|\bcore\b(?!\.\w)/i;

const CACHE_FOLDER =
  /(^|\/)\.(cache|npm|pnpm-store|yarn|bun|venv|cargo|rustup|gradle|m2|nuget|next|turbo|tox|\w+_cache)(?=\/|$)/g;

/** These hold packages and nothing else, unlike `~/.cargo` or `~/.m2`. */
const PACKAGE_STORE = /^~\/\.(npm|pnpm-store)\/?$/;

/** A cache of a home folder or of another hidden one may bring back credentials or settings. */
const isPlainCache = (paths: string) =>
  paths
    .split('\n')
    .every(
      (path) =>
        PACKAGE_STORE.test(path.trim()) ||
        !/(^|\/)\.[\w.]|^(~|\.|\/[^/]*|\/home\/\w+)\/?$|credentials/.test(path.trim().replace(CACHE_FOLDER, '')),
    );

const unknownToolsIn = (list: string) =>
  unknownAmong('rust', list.split(/[\s,]+/).filter(Boolean))
    .map(({ name }) => name)
    .sort()
    .join(',');

export interface ActionInputs {
  /** Those that can hand something, with their defaults. */
  inputs: Map<string, string>;
  /** Whether it is known to hand nothing but by those, and no more when one is left out. */
  isKnown: boolean;
}

export function inputsThatCount(name: string, given: Iterable<readonly [string, string]>): ActionInputs {
  const written = new Map([...given].map(([key, value]) => [key.toLowerCase(), value.trim()]));
  const known = KNOWN_ACTIONS.find((action) => action.name.test(name));
  if (!known) return { inputs: written, isKnown: false };
  if (name === 'actions/github-script' && !SCRIPT_REACHES_RUNNER.test(written.get('script') ?? ''))
    return { inputs: new Map(), isKnown: true };
  const tools = written.get('tool');
  if (name === 'taiki-e/install-action' && tools) written.set('tool', unknownToolsIn(tools));
  const handsNothing = (key: string, value: string) =>
    known.harmless.test(key) ||
    (key === 'persist-credentials' && /^false$/i.test(value)) ||
    (key === 'run_install' && /^(true|false|null|recursive)$/.test(value)) ||
    (key === 'path' && name.startsWith('actions/cache') && isPlainCache(value));
  const inputs = new Map([...(known.defaults?.(written) ?? []), ...[...written].filter(([, value]) => value !== '')]);
  return { inputs: new Map([...inputs].filter(([key, value]) => !handsNothing(key, value))), isKnown: true };
}

/** Whether an action may be there to take something away, so that a job hands more without it. */
export const mayRestrict = (name: string): boolean => /harden|firewall|egress|bullfrog|sandbox|logout|clean/.test(name);
