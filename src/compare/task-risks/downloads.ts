// Code that a task fetches and then runs.
import type { Call } from '../../shell/call.js';
import { baseProgram, programIn, traitsOf } from '../../shell/programs.js';
import { isOutput } from '../../shell/unknowns.js';
import { writesOf } from '../../shell/writes.js';
import { plainWords } from './words.js';

const isDownload = ({ words }: Call) => /^(curl|wget)$/.test(baseProgram(words[0]));

const hostOf = (download: Call) => /:\/\/([^/\s]+)/.exec(plainWords(download).join(' '))?.[1] ?? '';

const withoutDot = (path: string) => path.replace(/^\.\//, '');

export class Downloads {
  readonly #hostsByFile = new Map<string, string>();

  /** The host whose code a call runs, as by `curl URL | sh`, or by `sh FILE` after an earlier call has saved that. */
  hostRunBy(call: Call): string | undefined {
    if (isDownload(call))
      for (const file of writesOf(call).targets) this.#hostsByFile.set(withoutDot(file), hostOf(call));
    const [program = '', ...args] = call.words.slice(programIn(call.words).index);
    const { isShell, evaluates, interprets } = traitsOf(program);
    if (!(isShell ?? evaluates ?? interprets)) return undefined;
    const script = args.includes('-s') || args[0] === '-' ? undefined : args.find((word) => !word.startsWith('-'));
    const isMadeBy = ({ outputs }: Call) => (script === undefined ? outputs.size === 0 : isOutput(script, outputs));
    const download = call.feeders.find((each) => isDownload(each) && isMadeBy(each));
    return download ? hostOf(download) : this.#hostsByFile.get(withoutDot(script ?? ''));
  }
}
