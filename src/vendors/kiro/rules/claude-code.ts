/** Agents and hooks are often copied from Claude Code. These are its tools, each with Kiro's name for it. */
export const CLAUDE_CODE_TOOLS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    read: 'Read Grep Glob LS NotebookRead',
    write: 'Write Edit MultiEdit NotebookEdit',
    shell: 'Bash BashOutput KillShell',
    web_fetch: 'WebFetch',
    web_search: 'WebSearch',
    subagent: 'Task Agent',
    todo_list: 'TodoWrite',
  }).flatMap(([ours, theirs]) => theirs.split(' ').map((name) => [name, ours])),
);
