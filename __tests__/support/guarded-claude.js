// Plays Claude Code's part: it sends the guard the event that comes before a tool call.
import path from 'node:path';
import { guarded } from './guarded.js';

export const SETTINGS = '.claude/settings.json';

export const settingsFile = (settings) => ({ [SETTINGS]: `${JSON.stringify(settings, null, 2)}\n` });

export const bash = (command) => ['Bash', { command }];

/** In an event, `@` at the start of a text stands for the checkout, and `~` for the user's home folder. */
export function guardedClaude(files, variables) {
  const shop = guarded(files, variables);
  const { folder } = shop.repo;
  const send = (command, call, more, moreVariables) => {
    const event = shop.eventOf(call, more).replaceAll('"@', `"${folder}`).replaceAll('"~', `"${shop.env.HOME}`);
    return shop.sh(command, event, { CLAUDE_PROJECT_DIR: folder, ...moreVariables });
  };
  const call = (...args) => send('agent-fence guard --vendor claude', ...args);
  const settings = () => JSON.parse(shop.read(SETTINGS));
  return {
    ...shop,
    call,
    settings,
    inCheckout: (name) => path.join(folder, name),
    throughHook: (...args) => send(settings().hooks.PreToolUse.at(-1).hooks[0].command, ...args),
  };
}
