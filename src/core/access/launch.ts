import type { Fact } from '../common/facts.js';
import type { Origin, Written } from '../common/origin.js';
import type { Language } from '../patterns/language.js';
import type { ScriptRef } from '../shell/scripts.js';

/** A variable, a header or a field that decides what runs. Its value is never shown. */
export interface LaunchSetting {
  kind: 'variable' | 'header' | 'field';
  name: string;
  value: string;
  origin: Origin;
}

/** Enough to tell a reader which launch is meant. */
export interface LaunchName {
  /** The `capability` of its changes. */
  topic: 'hook' | 'mcp_server' | 'language_server' | 'watch';
  name: string;
  /** Whether it can stop a tool call. */
  guard: boolean;
}

/** Something that starts with no prompt: a command, or a connection to a remote server. */
export interface Launch extends LaunchName {
  remote: boolean;
  /** The command or the URL, as written. It may hold a secret. */
  target: string;
  /** The program and its arguments, where the target is one plain command. */
  words: () => string[] | undefined;
  /** The line of each word, where each has its own. */
  wordOrigins: Origin[];
  settings: LaunchSetting[];
  scripts: () => ScriptRef[];
  origin: Origin;
  enabled: boolean;
  /** The line that turns it on or off. */
  toggle: Origin | undefined;
}

export const nameOfLaunch = ({ topic, name, guard }: LaunchName): LaunchName => ({ topic, name, guard });

export interface Server extends Launch {
  /** Its tools, as resources of `mcp`. */
  tools: Language;
  /** Whether the workspace declares it, and not an agent. */
  isShared: boolean;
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
  /** Why the matcher does not compile. */
  matcherError: Fact | undefined;
  manual: boolean;
  timeoutMs: number;
  cacheSeconds: number;
  /** The line that sets the time-out or the cache. */
  timing: Origin | undefined;
}

export const isHook = (launch: Launch): launch is Hook => 'trigger' in launch;

/** A script as one commit has it. */
export interface ScriptState {
  /** Empty when it does not exist. */
  id: string;
  /** Where it is, with links followed. */
  origin: Origin;
  text: string;
}
