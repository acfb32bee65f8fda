// What is known of programs by their name.

/** `C:\Git\bash.exe` and `/bin/bash` are both `bash`. */
export const programName = (word = ''): string =>
  word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).replace(/\.(exe|cmd)$/i, '');

/** The same with no version: `python3.12` is `python`, and `tsx@4` is `tsx`. */
export const baseProgram = (word = ''): string =>
  /^[a-z-]*$/.test(word)
    ? word
    : programName(word)
        .toLowerCase()
        .replace(/^(?:(python|pypy|pip|node|ruby|perl|php|lua|bash|zsh)-?[\d.]+|(.[^@]*)@.*)$/s, '$1$2');

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const SHELLS = wordSet('sh bash zsh dash ash ksh csh tcsh fish nu pwsh powershell');

/** Each starts the command that follows it and its options. */
const WRAPPER = new RegExp(
  `^(${[
    'env|exec|command|builtin|nohup|nice|ionice|sudo|doas|time|g?timeout|stdbuf|setsid|xargs|watch|chronic|caffeinate|wsl|busybox',
    'npx|bunx|pnpx|uvx|cross-env|dotenv|corepack',
    '(npm|pnpm|yarn|bundle|mise|asdf|pyenv|rbenv|composer) (exec|x|dlx)|bun x|uv tool run',
    '(uv|poetry|pipenv|pdm|hatch|pipx|rye|pixi|conda|mamba|micromamba|devbox|op|doppler) run',
  ].join('|')})$`,
);

/** Options of wrappers that are known to take no value, and those that are known to take one. */
const FLAG =
  /^(--?|-[yqiE0r]|--(yes|no|quiet|silent|no-[\w-]+|frozen|locked|offline|foreground|preserve-status|bun)|-\w\d+|--?[\w-]+=.*)$/s;
const VALUED =
  /^(-[knupsCI]|--(with|from|package|python|project|directory|extra|group|env-file|name|signal|kill-after|prefix))$/;

export interface ProgramPlace {
  /** Past the last word if only wrappers are given. */
  index: number;
  /** False after an option that is not known, since the word may be its value. */
  isSure: boolean;
}

/** Finds the program behind assignments and wrappers such as `timeout 5` and `uv run`. */
export function programIn(words: readonly string[]): ProgramPlace {
  let [index, isSure, isWrapped] = [0, true, false];
  for (let word; (word = words[index]) !== undefined;) {
    const leadOf = (length: number) => [baseProgram(word), ...words.slice(index + 1, index + length)].join(' ');
    const length = [3, 2, 1].find((count) => index + count <= words.length && WRAPPER.test(leadOf(count)));
    if (length) isWrapped = true;
    else if (isWrapped && word.startsWith('-')) isSure &&= FLAG.test(word) || VALUED.test(word);
    else if (!/^\w+=/.test(word) && !(isWrapped && /^\d[\d.]*[smhd]?$/.test(word))) break;
    index += length ?? (VALUED.test(word) ? 2 : 1);
  }
  return { index, isSure };
}

/** The command line that a shell is given as text, as in `bash -lc TEXT`. `words` starts with the shell. */
export function inlineShellCode(words: readonly string[]): { code: string; args: string[] } | undefined {
  const program = baseProgram(words[0]);
  if (program === 'eval') return { code: words.slice(1).join(' '), args: [] };
  const isWindows = ['cmd', 'pwsh', 'powershell'].includes(program);
  if (!isWindows && !SHELLS.has(program) && program !== 'su') return undefined;
  const flag = words.findIndex((word) => (isWindows ? /^(\/[ck]|-c(ommand)?)$/i : /^-[a-z]*c[a-z]*$/).test(word));
  if (flag < 0) return undefined;
  const rest = words.slice(flag + 1);
  if (isWindows) return { code: rest.join(' '), args: [] };
  const start = rest.findIndex((word, index) => !/^[-+]/.test(word) && !/^[-+][a-z]*o$/.test(rest[index - 1] ?? ''));
  return { code: rest[start] ?? '', args: rest.slice(start + 2) };
}
