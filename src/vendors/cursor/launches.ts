// What Cursor starts with no prompt: servers, hooks, and the commands that set up a cloud machine or a worktree.
import type { Hook } from '../../model/launch.js';
import { type Node, strings } from '../../syntax/node.js';
import { commandSetting, type HookFormat } from '../kit/hooks.js';
import type { ServerFormat } from '../kit/servers.js';

/** Other tools' keys, such as `autoApprove`, are often copied in. `disabled` is not documented, so it may count or not. */
export const SERVERS: ServerFormat = { harmless: /^(?!(url|envFile|auth|disabled)$)/ };

export const HOOKS: HookFormat = {
  triggers: {
    sessionStart: 'SessionStart',
    sessionEnd: 'SessionEnd',
    beforeSubmitPrompt: 'UserPromptSubmit',
    preToolUse: 'PreToolUse',
    postToolUse: 'PostToolUse',
    postToolUseFailure: 'PostToolUseFailure',
    beforeShellExecution: 'PreCommand',
    afterShellExecution: 'PostCommand',
    beforeMCPExecution: 'PreServerCall',
    afterMCPExecution: 'PostServerCall',
    beforeReadFile: 'PreFileRead',
    afterFileEdit: 'PostFileSave',
    subagentStart: 'SubagentStart',
    subagentStop: 'SubagentStop',
    preCompact: 'PreCompact',
    stop: 'Stop',
  },
  guards: ['beforeShellExecution', 'beforeMCPExecution', 'beforeReadFile', 'beforeTabFileRead', 'subagentStart'],
  // Claude Code's groups and capitalised events are documented only for its own files.
  isDocumented: (event, isInGroup) => !isInGroup && /^[a-z]/.test(event),
  // The default is not published. A minute stands in for it.
  timeout: [['timeout'], 1000, 60],
  failsClosedBy: 'failClosed',
  harmless: /^(loop_limit|model)$/,
};

export function environmentCommands(environment: Node | undefined): Hook[] {
  const terminals = (environment?.get('terminals')?.descendants() ?? []).filter(({ key }) => key === 'command');
  return [environment?.get('install'), environment?.get('start'), ...terminals].flatMap((node) =>
    commandSetting(node, 'CloudSetUp', node?.parent?.parent ? 'terminals' : node?.name),
  );
}

export const WORKTREE_KEYS = ['setup-worktree', 'setup-worktree-unix', 'setup-worktree-windows'];

/** Each key holds a list of commands, or the path of a script from `.cursor/`. */
export const worktreeCommands = (worktrees: Node | undefined): Hook[] =>
  WORKTREE_KEYS.flatMap((key) => {
    const node = worktrees?.get(key);
    const inList = strings(node).flatMap((command) => commandSetting(command, 'WorktreeCreate', key));
    const script = commandSetting(node, 'WorktreeCreate').map((hook) => ({
      ...hook,
      invocation: `.cursor/${node?.text.trim() ?? ''}`,
    }));
    return [...inList, ...script];
  });
