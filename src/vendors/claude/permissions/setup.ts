// All that decides a session's calls, as its settings state it.
import type { Written } from '../../../common/origin.js';
import { type Node, written } from '../../../syntax/node.js';
import type { Settings } from '../../kit/settings.js';
import { LISTS, type Rule, rulesFrom } from './rules.js';

const MODES = ['acceptEdits', 'auto', 'dontAsk', 'bypassPermissions'] as const;

export interface Mode {
  name: (typeof MODES)[number];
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
  folders: readonly Folder[];
  /** Set if the sandbox approves the commands that it holds. */
  sandbox: { origin: Written; excluded: readonly Node[] } | undefined;
  /** The settings that keep the file tools inside the working folders. */
  blocks: Partial<Record<'fs_read' | 'fs_write', Written | undefined>>;
  /** The only shell tool whose rules count. With none, Bash's rules do, and PowerShell's allows. */
  shell?: 'Bash' | 'PowerShell';
  /** Whether a bare `Edit` or `Read` also covers the tools that do the same. */
  hasToolFamilies?: boolean;
}

export const NO_SETUP: Setup = {
  rules: [],
  mode: undefined,
  folders: [],
  sandbox: undefined,
  blocks: {},
};

/** `plan` counts as the default mode, since a person leaves it at will. */
export function modeNamed(text: string, origin: Written): Mode | undefined {
  const name = MODES.find((mode) => mode === text);
  return name && { name, origin };
}

export const modeIn = (node: Node | undefined): Mode | undefined => node && modeNamed(node.text, written(node));

export function setupOf(settings: Settings): Setup {
  const ifOn = (path: string, kind?: 'sandbox') => {
    const node = settings.ifOn(path);
    return node && written(node, kind);
  };
  const sandbox = ifOn('sandbox.enabled', 'sandbox');
  const asksInSandbox = settings.one('sandbox.autoAllowBashIfSandboxed')?.value === false;
  return {
    rules: LISTS.flatMap((list) =>
      settings.entries(`permissions.${list}`).flatMap((entry) => rulesFrom(list, entry.text, written(entry))),
    ),
    mode: modeIn(settings.one('permissions.defaultMode')),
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
