import type { Origin } from '../common/origin.js';
import type { Language } from '../patterns/language.js';
import type { ScriptRef } from '../shell/scripts.js';

/** Something that starts with no prompt: a command, or a connection to a remote server. */
export interface Launch {
  /** The `capability` of its changes. */
  topic: 'hook' | 'mcp_server' | 'language_server' | 'watch';
  /** Such as "the MCP server `docs`". */
  title: string;
  name: string;
  remote: boolean;
  /** The command or the URL, as written. It may hold a secret. */
  target: string;
  /** The program and its arguments, where the target is one plain command. */
  words: string[] | undefined;
  /** The line of each word, where each has its own. */
  wordOrigins: Origin[];
  /** All else that decides what runs, by a label such as "the variable `HOME`". Values are never shown. */
  settings: Map<string, { value: string; origin: Origin }>;
  scripts: ScriptRef[];
  origin: Origin;
  enabled: boolean;
  /** The line that turns it on or off. */
  toggle: Origin | undefined;
}

export interface Server extends Launch {
  /** Its tools, as resources of `mcp`. */
  tools: Language;
}

export interface Hook extends Launch {
  trigger: string;
  /** Completes "it runs …". */
  when: string;
  /** The tools or paths that it fires on. */
  fires: Language;
  /** Members of `fires` that make good examples. */
  knownSubjects: readonly string[];
  matcher: Origin | undefined;
  matcherText: string;
  /** Why the matcher does not compile. */
  matcherError: string | undefined;
  /** Whether it can stop a tool call. */
  guard: boolean;
  manual: boolean;
  timeoutMs: number;
  cacheSeconds: number;
  /** The line that sets the time-out or the cache. */
  timing: Origin | undefined;
}

/** A script as one commit has it. */
export interface ScriptState {
  /** Empty when it does not exist. */
  id: string;
  /** Where it is, with links followed. */
  origin: Origin;
  text: string;
}
