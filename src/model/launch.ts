import type { Fact } from '../common/facts.js';
import type { Origin, Written } from '../common/origin.js';
import type { Language } from '../patterns/language.js';
import type { Rewrite } from '../shell/canonical.js';
import type { Invocation } from '../shell/parse.js';
import type { Capability } from './capabilities.js';
import { ownGuardIn } from './own-guard.js';

/** A variable, a header or a field that decides what runs. Its value is never shown. */
export interface LaunchSetting {
  kind: 'variable' | 'header' | 'field';
  name: string;
  value: string;
  /** The OAuth scopes that it asks for, which are left out of `value`. */
  scopes?: readonly string[] | undefined;
  origin: Origin;
}

/** Enough to tell a reader which launch is meant. */
export interface LaunchName {
  /** The `capability` of its changes. */
  topic: 'hook' | 'mcp_server' | 'language_server' | 'watch' | 'plugin';
  name: string;
  /** Whether it can stop a tool call. */
  guard: boolean;
  /** Whether it is this product's guard. `nameOfLaunch` sets it. */
  isOwnGuard?: boolean;
}

/** Something that starts with no prompt: a command, or a connection to a remote server. */
export interface Launch extends LaunchName {
  remote: boolean;
  /** The command or the URL with its secrets masked. Nothing else of a launch may be shown. */
  target: string;
  /** Undefined for a remote server. */
  invocation: Invocation | undefined;
  /** A remote server's URL, as written. */
  address?: string;
  /** Leaves out of a command's words what is compared elsewhere. */
  simplify?: Rewrite;
  /** Where it starts, from the workspace, and with which variables. */
  folder: string | undefined;
  environment: [name: string, value: string][];
  /** A file that gives it more variables. */
  environmentFile?: string | undefined;
  /** The line of each word, where each has its own. */
  wordOrigins: Origin[];
  settings: LaunchSetting[];

  origin: Origin;
  enabled: boolean;
  /** The line that turns it on or off. */
  toggle: Origin | undefined;
}

export const nameOfLaunch = ({ topic, name, guard, invocation }: Launch): LaunchName => ({
  topic,
  name,
  guard,
  ...(guard && ownGuardIn(invocation) && { isOwnGuard: true }),
});

export interface Server extends Launch {
  /** Its tools, as resources of `mcp`. */
  tools: Language;
  /** How their names start there, and how they start for a hook's matcher. */
  toolPrefix: string;
  hookPrefix: string;
  /** Whether the workspace declares it, and not an agent. */
  isShared: boolean;
  /** Whether its own entry withholds some of its tools, so that this limit comes and goes with it. */
  limitsTools?: boolean;
}

export interface Hook extends Launch {
  trigger: string;
  /** The tools or paths that it fires on. */
  fires: Language;
  /** Members of `fires` that make good examples. */
  knownSubjects: readonly string[];
  /** The first of its matchers, and the text of them all. */
  matcher: Written | undefined;
  matcherText: string;
  /** What the matcher is tried on. With none of these, it is ignored. */
  matchesOn: 'tools' | 'files' | 'names' | undefined;
  /** Whether the matcher is one name or glob, and never a regex. */
  matchesByName: boolean;
  /** Why the matcher does not compile. */
  matcherError: Fact | undefined;
  /** The part of `fires` that the matcher is meant for. A tool's name also fits others that happen to hold it. */
  aims: Language;
  /** The vendor's own tools that are of no use without some capabilities, as its matcher meets them. */
  subjectsNeeding?: (isLacked: (capability: Capability) => boolean) => Language;
  manual: boolean;
  /** Whether a person is asked before it runs. */
  confirms: boolean;
  /** Whether it can answer a permission prompt in a person's place. */
  answersPrompts: boolean;
  /** Whether the vendor's tool is known to run it. */
  isSure: boolean;
  /** Whether it runs only after its skill has been used, and whether it is then removed after its first run. */
  isInSkill?: boolean;
  runsOnce?: boolean;
  /** Whether the call is refused if the hook fails. */
  failsClosed?: boolean;
  /** Where hooks start in whatever folder a session has moved to: how many of its paths hold from any. */
  anchoredPaths?: number;
  /** Whether nothing waits for it, so that it cannot stop a call. */
  isInBackground?: boolean;
  timeoutMs: number;
  cacheSeconds: number;
  /** The line that sets the time-out or the cache. */
  timing: Origin | undefined;
}

export const isHook = (launch: Launch): launch is Hook => 'trigger' in launch;

/** Whether its output or its exit status can allow or stop a tool call. */
export const decidesCalls = (launch: Launch): boolean => launch.guard || (isHook(launch) && launch.answersPrompts);
