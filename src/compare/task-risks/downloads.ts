// Code that a task fetches and then runs.
import type { Call } from '../../shell/call.js';
import { baseProgram, programIn, traitsOf } from '../../shell/programs.js';
import { isOutput } from '../../shell/unknowns.js';
import { writesOf } from '../../shell/writes.js';
import { plainWords } from './words.js';

const isDownload = ({ words }: Call) => /^(curl|wget)$/.test(baseProgram(words[0]));

const hostOf = (download: Call) => /:\/\/([^/\s]+)/.exec(plainWords(download).join(' '))?.[1] ?? '';

const withoutDot = (path: string) => path.replace(/^\.\//, '');

/** A shell that takes its commands from another machine. */
function hostControlling(call: Call): string | undefined {
  const [program = '', ...args] = plainWords(call);
  const socket = [...call.inputFiles, ...call.outputFiles].find((path) => path.startsWith('/dev/tcp/'));
  if (socket !== undefined && traitsOf(program).isShell) return socket;
  const startsProgram =
    /^(nc|ncat|socat)$/.test(program) && args.some((word) => /^(-[ec]|--exec|exec:.*)$/i.test(word));
  return startsProgram ? program : undefined;
}

export class Downloads {
  readonly #hostsByFile = new Map<string, string>();

  /** The host whose code a call runs, as by `curl URL | sh`, or by `sh FILE` after an earlier call has saved that. */
  hostRunBy(call: Call): string | undefined {
    if (isDownload(call))
      for (const file of writesOf(call).targets) this.#hostsByFile.set(withoutDot(file), hostOf(call));
    const controller = hostControlling(call);
    if (controller !== undefined) return controller;
    const [program = '', ...args] = call.words.slice(programIn(call.words).index);
    const { isShell, evaluates, interprets } = traitsOf(program);
    if (!(isShell ?? evaluates ?? interprets)) return undefined;
    const script = args.includes('-s') || args[0] === '-' ? undefined : args.find((word) => !word.startsWith('-'));
    const isMadeBy = ({ outputs }: Call) => (script === undefined ? outputs.size === 0 : isOutput(script, outputs));
    const download = call.feeders.find((each) => isDownload(each) && isMadeBy(each));
    return download ? hostOf(download) : this.#hostsByFile.get(withoutDot(script ?? ''));
  }
}
