// All that decides a session's calls, as its settings state it.
import type { Written } from '../../../common/origin.js';
import { type Node, written } from '../../../syntax/node.js';
import type { Settings } from '../../kit/settings.js';
import { LISTS, type Rule, rulesFrom } from './rules.js';

const MODES = ['acceptEdits', 'auto', 'dontAsk', 'bypassPermissions'] as const;

export interface Mode {
  name: (typeof MODES)[number] | 'default';
  origin: Written;
}

export interface Folder {
  path: string;
  origin: Written;
}

export interface Setup {
  rules: readonly Rule[];
  /** Undefined for the default mode. */
  mode: Mode | undefined;
  /** The modes in the files of the main agent and of the subagent, in that order. */
  agentModes: readonly Mode[];
  folders: readonly Folder[];
  /** Set if the sandbox approves the commands that it holds. */
  sandbox: { origin: Written; excluded: readonly Node[] } | undefined;
  /** The settings that keep the file tools inside the working folders. */
  blocks: Partial<Record<'fs_read' | 'fs_write', Written | undefined>>;
}

export const NO_SETUP: Setup = {
  rules: [],
  mode: undefined,
  agentModes: [],
  folders: [],
  sandbox: undefined,
  blocks: {},
};

/** `plan` counts as the default mode, since a person leaves it at will. */
export function modeNamed(text: string, origin: Written): Mode | undefined {
  const name = MODES.find((mode) => mode === text);
  return name && { name, origin };
}

const modeIn = (node: Node | undefined): Mode | undefined => node && modeNamed(node.text, written(node));

/** An agent's `default` is a mode too, since it takes the place of the session's `dontAsk`. */
export const agentModeIn = (node: Node | undefined): Mode | undefined =>
  node && /^(default|manual|plan)$/.test(node.text) ? { name: 'default', origin: written(node) } : modeIn(node);

/** An agent's own mode counts only while the one above it approves nothing. */
export function modeOf({ mode, agentModes }: Setup): Mode | undefined {
  const modes = [mode, ...agentModes];
  return modes.find((one) => one && one.name !== 'default' && one.name !== 'dontAsk') ?? modes.at(-1);
}

export const withAgentMode = (setup: Setup, mode: Mode | undefined): Setup =>
  mode ? { ...setup, agentModes: [...setup.agentModes, mode] } : setup;

export function setupOf(settings: Settings): Setup {
  const ifOn = (path: string, kind?: 'sandbox') => {
    const node = settings.ifOn(path);
    return node && { ...written(node, kind), ...(kind && { key: path }) };
  };
  const sandbox = ifOn('sandbox.enabled', 'sandbox');
  const asksInSandbox = settings.one('sandbox.autoAllowBashIfSandboxed')?.value === false;
  return {
    rules: LISTS.flatMap((list) =>
      settings.entries(`permissions.${list}`).flatMap((entry) => rulesFrom(list, entry.text, written(entry))),
    ),
    mode: modeIn(settings.one('permissions.defaultMode')),
    agentModes: [],
    folders: settings
      .entries('permissions.additionalDirectories')
      .map((entry) => ({ path: entry.text, origin: written(entry) })),
    sandbox:
      sandbox && !asksInSandbox
        ? {
            origin: ifOn('sandbox.autoAllowBashIfSandboxed', 'sandbox') ?? sandbox,
            excluded: settings.entries('sandbox.excludedCommands'),
          }
        : undefined,
    blocks: {
      fs_read: ifOn('permissions.blockReadsOutsideWorkingDirectories'),
      fs_write: ifOn('permissions.blockWritesOutsideWorkingDirectories'),
    },
  };
}
