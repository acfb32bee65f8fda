import type { Launch } from '../model/launch.js';
import { digest } from '../common/digest.js';
import { commandsIn, type SimpleCommand } from '../shell/parse.js';
import { baseProgram, programIn, runsCode } from '../shell/programs.js';
import { capitalized, code } from '../wording/quote.js';
import { launchTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Rule } from './rule.js';

const messages = defineMessages({
  runsDownload: ({ launch }: { launch: Launch }) =>
    `${capitalized(launchTitle(launch))} runs whatever a server sends, on every developer's machine: ${code(launch.target)}. Commit the script, or install a pinned package.`,
});

const DOWNLOADER = /^(curl|wget|iwr|irm|Invoke-(WebRequest|RestMethod))$/i;

function downloads(command: SimpleCommand | undefined): boolean {
  if (!command) return false;
  const { words, pipedFrom } = command;
  return DOWNLOADER.test(baseProgram(words[programIn(words).index])) || downloads(pipedFrom);
}

function runsDownload({ words, pipedFrom }: SimpleCommand): boolean {
  const { index } = programIn(words);
  const [program, args] = [baseProgram(words[index]), words.slice(index + 1)];
  if (program === 'deno') return args.some((word) => /^https?:\/\//.test(word)) && args[0] === 'run';
  if (!runsCode(words[index])) return false;
  const operand = args.find((word) => !word.startsWith('-'));
  if (/^([$<]\(|`)\s*(curl|wget)\b/.test(operand ?? '')) return true;
  // With a script or code of its own, an interpreter reads the download as data.
  return downloads(pipedFrom) && (operand === undefined || args.includes('-s') || args[0] === '-');
}

export const remoteScript: Rule = {
  id: 'remote-script',
  level: 'error',
  summary: 'A hook or a server downloads a script and runs it.',
  check: {
    launch(launch) {
      if (launch.invocation === undefined || !commandsIn(launch.invocation).some(runsDownload)) return [];
      const address = /https?:\/\/[^\s"')|]+/.exec(launch.target)?.[0];
      return [{ origin: launch.origin, key: digest(address), message: messages.runsDownload({ launch }) }];
    },
  },
};
