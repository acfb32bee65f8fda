import type { Effect } from '../../vendors/kiro/files/formats.js';
import type {
  DeadMatcher,
  HookFormat,
  IgnoredSetting,
  KeyAdvice,
  Misplacement,
  Misreading,
  ToolAdvice,
  Unexpanded,
} from '../../vendors/kiro/rules/facts.js';
import { code } from '../quote.js';

// The fixed pieces that findings about Kiro's files are put together from.

export const EFFECTS: Record<Effect, string> = {
  'falls-back': "Kiro skips the agent and starts its default one, which has every tool and none of this file's limits.",
  'refuses-calls': 'Where it is installed, Kiro refuses every tool call.',
  'no-sandbox': 'Kiro starts with no sandbox.',
  'stops-cli': 'The CLI does not start.',
  'no-servers': 'Kiro starts none of its servers.',
  'no-hooks': 'Kiro loads no hook from this file.',
  'no-legacy-hook': 'Kiro does not load the hook.',
  'no-language-servers': 'Kiro starts none of its language servers.',
  'no-workflow': 'Kiro does not load the workflow.',
  'ignores-key': 'Kiro ignores it.',
  'ignored-by-v2': 'V2 ignores it.',
  'skips-preset': 'Kiro skips the preset.',
  'skips-rule': 'Kiro skips the rule.',
  'skips-server': 'Kiro skips the server.',
  'skips-hook': 'Kiro skips the hook.',
  'skips-resource': 'Kiro skips the resource.',
};

export const KEY_ADVICE: Record<KeyAdvice, string> = {
  'leave-out': 'Leave the tool out of `tools`, or under V3 list it in `excludedTools`.',
  delegation:
    'Offer `subagent` in `tools`, and list agents in `toolsSettings.subagent.availableAgents` or in a V3 `subagent` rule.',
  'no-conditions': 'Kiro has no conditions. Write one agent for each situation.',
  'allowed-tools': 'Tools that run without asking go in `allowedTools`.',
  'under-shell': 'It belongs in `toolsSettings.shell`.',
  'under-paths': 'It belongs in `toolsSettings.write` or `toolsSettings.read`.',
  'under-subagent': 'It belongs in `toolsSettings.subagent`.',
  'allow-lists': 'List commands in `allowedCommands`, services in `allowedServices`, or MCP tools in `autoApprove`.',
  'asks-anyway': 'Kiro asks about whatever no allow covers, so list what may run instead.',
  'prompt-file': 'Write `"prompt": "file://path"`.',
  'no-git': 'Kiro has no `git` tool. Put Git commands in the settings of `shell`.',
  timeout: 'A hook takes `timeout` beside `action`, or in a V2 agent `timeout_ms`.',
};

export const TOOL_ADVICE: Record<ToolAdvice, string> = {
  git: 'Git runs through `shell`; allow single commands there.',
  mcp: 'Write `@server` or `@server/tool`.',
  shell: 'Write `shell`.',
  write: 'Write `write`.',
  files: 'Write `read` or `write`.',
  subagent: 'Write `subagent`.',
  web: 'Write `web_fetch` or `web_search`.',
  'claude-code': "That is Claude Code's name.",
  'of-a-server': 'If it is a tool of an MCP server, write `@server/tool`.',
  'v3-names': "Use V3's names, such as `read`, `write` and `shell`.",
};

export const MISPLACEMENTS: Record<Misplacement, string> = {
  'permissions-yml': 'Kiro never reads a `permissions.yml`. Put the rules in an agent, under `permissions`.',
  'settings-json': 'Kiro does not read this file. Settings of the CLI go in `.kiro/settings/cli.json`.',
  'outside-settings': 'Kiro reads this file only from `.kiro/settings/`.',
  'agent-extension': 'Kiro loads agents only from `.json` and `.md` files.',
  'hook-in-subfolder': 'Kiro loads no hook from a subfolder.',
  'settings-extension': 'Kiro reads its settings only from a `.json` file of this name.',
  'ignore-name': 'This file hides nothing of the project from Kiro. Put its lines in `.kiroignore`, at the root.',
  'workflow-in-subfolder': 'Kiro loads no workflow from a subfolder.',
  'hook-under-v2':
    'The v2 engine reads no hook file, and the policy file names only that engine. So this never runs, or runs with no review. Put the hook in each agent, or add `v3` to `engines`.',
  'hook-extension': 'Kiro loads hooks only from `.json` files, so this one never runs.',
  'legacy-agent': 'Kiro reads `.amazonq/cli-agents` only while there is no `.kiro/agents`. Move this agent there.',
  'legacy-hook':
    'Neither the CLI nor the current IDE runs a `.kiro.hook` file by itself, so this hook never fires. `agent-fence migrate --hooks` rewrites it.',
  'linked-hook': 'Kiro skips a hook file that is a link.',
  'permissions-file':
    'Kiro does not load this file from a repository, so it binds only those who install it. To bind everyone, put the rules in an agent.',
  'late-front-matter': 'The front matter does not start on the first line, so Kiro does not load this agent.',
};

const SEVERAL_COMMANDS = 'spans several commands, but Kiro judges each command of a line alone';

/** Each completes "`pattern` …". */
export const MISREADINGS: Record<Misreading, string> = {
  'several-commands': SEVERAL_COMMANDS,
  'several-commands-or': `${SEVERAL_COMMANDS}, and \`|\` in a regex means "or"`,
  'star-repeats': 'is read as a regex, where `*` repeats the character before it',
  ungrouped: 'is anchored without a group, so it means "starts with the first, or ends with the last"',
  'bare-host': 'is a host name, but it is tried on the whole URL',
  'url-for-host': 'never matches, since V3 compares only the host name',
  'not-server-tool': 'never matches, since a rule names `server/tool`',
  'regex-in-rule': 'looks like a regex, but in a V3 rule only `*` is special',
  'shell-operator': 'holds a shell operator, but Kiro judges each command alone and without its redirects',
  'plain-braces': 'has braces, which outside paths are plain text',
  'negated-path': 'starts with `!`, but Kiro has no negated paths',
  'regex-in-path': 'looks like a regex, but paths are globs',
  'stray-space': 'has a no-break space, or a space at one end, which Kiro matches as it stands',
  'no-resource': 'never matches, since this capability is all or nothing',
  'claude-code': "is written as in Claude Code, but Kiro matches the command's own text",
  backslash: 'has a backslash, but folders are separated by `/`',
};

export const UNEXPANDED: Record<Unexpanded, (name: string) => string> = {
  bare: (name) =>
    `Kiro expands ${code(name)} only if it is written ${code(`\${${name}}`)}, so the server gets the text as it stands.`,
  default: (name) =>
    `Kiro has no default for a variable, so the server gets the text as it stands. Write ${code(`\${${name}}`)}.`,
  editor: (name) =>
    `${code(name)} is a variable of VS Code's, which Kiro does not expand. Write a path from the workspace, or \`\${NAME}\` for a variable of the environment.`,
  prefixed: (name) => `Only the v2 engine knows the prefix \`env:\`. Write ${code(`\${${name}}`)}, which both expand.`,
  home: () => 'A server starts with no shell, so `~` stays as it is. Write `${HOME}`.',
  template: (name) =>
    `Kiro does not fill in ${code(`{{${name}}}`)}. Read the event, which the command gets as JSON on its standard input.`,
};

/** Each completes "`key` …". */
export const IGNORED_SETTINGS: Record<IgnoredSetting, string> = {
  'url-beside-command': 'is ignored, since the server also has a `command`. Keep one.',
  'line-for-program':
    "is taken whole for a program's name, since a server starts with no shell. Put the other words in `args`.",
  'nothing-to-start': 'names no command and no address, so Kiro starts nothing for it.',
  'exact-names': 'takes exact names of tools under the v3 engine, so this pattern matches none. List each tool.',
  'names-of-ignore-files':
    'takes the names of ignore files, not paths to hide, so this entry hides nothing. Put it in `.kiroignore`, and list `.kiroignore` here.',
  'global-only': "counts only in a user's own settings, so Kiro ignores it here.",
  'prompt-as-text':
    "is sent to the model as it stands. To load a file, write `file://` and its path from the agent's folder.",
  'in-a-skill': 'is never read in a skill, so it limits nothing. Put limits and hooks in an agent.',
};

export const HOOK_FORMATS: Record<HookFormat, string> = {
  legacy: 'This is a legacy hook, with `when` and `then`, saved as `.json`.',
  current: "This is a hook file in today's form, saved as `.kiro.hook`. Rename it to `.json`.",
  'by-trigger':
    'These hooks are listed by trigger, as in a V2 agent or in Claude Code. A hook file takes one list, with a `trigger` in each hook.',
};

export const DEAD_MATCHERS: Record<DeadMatcher, string> = {
  'regex-for-name': 'In a V2 agent a matcher is one name or glob, never a regex: write a hook for each tool.',
  'only-the-id':
    "A matcher sees only a tool's id, never a path or a command. Match `write` or `shell`, and let the command look at the rest.",
  'no-such-id': 'Write a tag such as `shell`, an id such as `fs_write`, or `@server/tool`.',
  'no-server': 'Only a tool of an MCP server could fit it, and the repository declares none.',
};
