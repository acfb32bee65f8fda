// The tools that an agent has.
import type { Source, Written } from '../../../common/origin.js';
import { EVERYTHING, type Language, NOTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { TOOLS_BY_CAPABILITY } from '../tools.js';
import { notebooks } from './built-in.js';
import type { RuleText } from './rules.js';

/** The tools through which each capability is used. Rules with a specifier name the first. Glob shows only names. */
export const TOOLS = { ...TOOLS_BY_CAPABILITY, fs_read: ['Read', 'Grep', 'LSP'], mcp: [] } as const;

export type Governed = keyof typeof TOOLS;

export const GOVERNED = Object.keys(TOOLS) as Governed[];

export interface ListedTool extends RuleText {
  origin: Written;
}

/** A specifier scopes nothing here, but for the agents that the main one may start. */
export interface Offer {
  /** Undefined offers every tool. */
  listed: readonly ListedTool[] | undefined;
  removed: readonly (RuleText & { origin: Source })[];
  isMain?: boolean;
}

export const EVERY_TOOL: Offer = { listed: undefined, removed: [] };

export const isAmong = (entries: readonly RuleText[], name: string): boolean =>
  entries.some(({ tool }) => tool === name || tool === '*');

export function offeredTools({ listed, removed }: Offer, tools: readonly string[]): string[] {
  // The other ways to run a command go with Bash.
  if (tools.includes('Bash') && isAmong(removed, 'Bash')) return [];
  return tools.filter((tool) => (!listed || isAmong(listed, tool)) && !isAmong(removed, tool));
}

/** What some tools of one capability can act on. */
export function reachOf(store: Store, tools: readonly string[]): Language {
  if (tools.length === 0) return NOTHING;
  return tools.every((tool) => tool === 'NotebookEdit') ? notebooks(store) : EVERYTHING;
}
