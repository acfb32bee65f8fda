import { nameOfLaunch } from '../model/launch.js';
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import { commandsIn, type SimpleCommand } from '../shell/parse.js';
import { programName, SHELLS } from '../shell/programs.js';
import type { Lint } from './lint.js';

const DOWNLOADER = /^(curl|wget|iwr|irm|Invoke-(WebRequest|RestMethod))$/i;
const INTERPRETER = /^(python[\d.]*|node|ruby|perl|php|iex|Invoke-Expression|eval|source|\.)$/i;

const downloads = (command: SimpleCommand | undefined): boolean =>
  command !== undefined && (DOWNLOADER.test(programName(command.words[0])) || downloads(command.pipedFrom));

function runsDownload({ words, pipedFrom }: SimpleCommand): boolean {
  const start = words.findIndex((word) => !/^(sudo|env|exec|-\w+|\w+=.*)$/.test(word));
  const [program, args] = [programName(words[start]), words.slice(start + 1)];
  if (program === 'deno') return args.some((word) => /^https?:\/\//.test(word)) && args[0] === 'run';
  if (!SHELLS.has(program) && !INTERPRETER.test(program)) return false;
  const operand = args.find((word) => !word.startsWith('-'));
  if (/^([$<]\(|`)\s*(curl|wget)\b/.test(operand ?? '')) return true;
  // With a script or code of its own, an interpreter reads the download as data.
  return downloads(pipedFrom) && (operand === undefined || args.includes('-s') || args[0] === '-');
}

export const remoteScript: Lint = {
  id: 'remote-script',
  launch(launch) {
    if (launch.invocation === undefined || !commandsIn(launch.invocation).some(runsDownload)) return [];
    const fact: Fact = { kind: 'runs-download', launch: nameOfLaunch(launch), command: launch.target };
    return [{ origin: launch.origin, key: digest(/https?:\/\/[^\s"')|]+/.exec(launch.target)?.[0]), fact }];
  },
};
