// Which of a step's files and variables are known to hand a later run nothing.
import { holdsSecret, readable, UNNAMED } from '../../ci/labels.js';
import type { Setting } from '../../ci/preparation.js';
import { groupBy, memoizeByCode, memoizeRecent } from '../../common/collections.js';
import type { Call } from '../../shell/call.js';
import { withUnknownSecrets } from '../../shell/secret-values.js';
import { unknownValue, unquoted } from '../../shell/unknowns.js';
import type { Variables } from '../../shell/variables.js';
import { ENVIRONMENT_FILE, OUTPUT_FILE } from './environment.js';

const LOG = /^(\d+|-|\/dev\/(null|std(out|err))|\$GITHUB_STEP_SUMMARY)$/;
const TEMPORARY = /^(\/tmp|\$RUNNER_TEMP|\$\{\{ runner\.temp \}\})(\/|$)/;
const NOTES = /\.(txt|md|log|diff|patch)$/;
const DATA = /\.(csv|out|sarif|json)$/;
/** Programs look for their settings in such places, and run such files. */
const MAY_BE_LOADED =
  /(^|\/)\.[\w.]|^(~|\$HOME|\/etc)|config|credential|token|secret|package|requirements|cmakelists|settings|\/bin\/|\.(\w*sh|py|[cm]?js|env)$/i;

/** Whether a file is one that no program reads unless it is told to, such as a diff or a prompt. */
export function isScratch(path: string): boolean {
  const name = readable(path).replace(/^\$GITHUB_WORKSPACE\//, '');
  const isInCheckout = !/^[/…$]/.test(name);
  return !MAY_BE_LOADED.test(name) && (TEMPORARY.test(name) || NOTES.test(name) || (isInCheckout && DATA.test(name)));
}

const GIVES_TEMPORARY = /^(\$\(mktemp\b|(\$\(find "?)?\$\{?RUNNER_TEMP\}?\/)/;

/** Tells the files of one step or script that are scratch. Where a name has no value of its own, the code shows what it is. */
export const scratchTestFor = memoizeByCode((code): ((path: string, call: Call) => boolean) => {
  const assigned = groupBy(code.matchAll(/\b(\w{1,80})="?(?=(.{0,40}))/g), ([, name = '']) => name);
  const isTemporary = (name: string, depth = 0): boolean =>
    assigned.get(name)?.every(([, , value = '']) => {
      const copied = /^\$\{?(\w+)\}?"?\s*$/.exec(value)?.[1];
      return GIVES_TEMPORARY.test(value) || (copied !== undefined && depth === 0 && isTemporary(copied, 1));
    }) ?? false;
  // A variable that is set in a branch may also be unset, and then names no file.
  const unset = new Set([...assigned.keys()].map((name) => unquoted(unknownValue(name))));
  const namesTemporary = (text: string) => [...text.matchAll(/\$\{?(\w+)/g)].some(([, name = '']) => isTemporary(name));
  const afterGroups = code.match(/(\}|done|fi) *>>? *\S+/g)?.join(' ') ?? '';
  return (path, { text, words }) => {
    if (readable(path) !== UNNAMED) return isScratch(path);
    const target = words.includes(path) ? text : (/>.*/s.exec(text)?.[0] ?? afterGroups);
    return unset.has(unquoted(path)) || namesTemporary(target);
  };
});

const TOOL_FOLDER = /^(\$PATH$|(\$HOME|~|\/usr|\/opt|\/home\/\w+|\/root)(\/[\w.-]+)*\/s?bin\/?$|\/s?bin$)/;

/** A folder of the repository on the path would let its files stand in for programs. */
const listsToolFolders = (text: string) =>
  readable(text)
    .split(':')
    .every((folder) => TOOL_FOLDER.test(folder) && !/\.\.|\/work\//.test(folder));

/** The walk reads `NAME=value` from these, so the variable is compared where a command is given it. */
function setsNamedVariable({ words, inputTexts }: Call): boolean {
  const [program, line = ''] = words;
  if (program === 'cat') return words.length === 1 && inputTexts.length > 0;
  return program === 'echo' && (/^\w+(=|<<)/.test(line) || !line.includes('='));
}

/** `gh` and `curl` send a secret, and do not print it. */
function mayPrintSecret(call: Call): boolean {
  return [call, ...call.feeders]
    .filter(({ words }) => !/^(gh|curl)$/.test(words[0] ?? ''))
    .some(({ words, inputTexts, text, variables }) => {
      // What a loop reads comes as a `cat` with the text of the whole loop.
      const own = words[0] === 'cat' && !text.startsWith('cat') ? '' : text;
      const named = [...own.matchAll(/\$\{?(\w+)/g)].flatMap(([, name = '']) => variables.texts(name));
      return [...words, ...inputTexts, ...named].some(holdsSecret);
    });
}

/** Whether what a call writes to a file hands nothing by itself. Outputs and variables count where they are used. */
export function isHarmlessWrite(call: Call, path: string, isScratchFile: boolean): boolean {
  const source = call.words[0] === 'tee' ? (call.feeders.at(-1) ?? call) : call;
  if (LOG.test(readable(path)) || path === OUTPUT_FILE) return true;
  if (path === ENVIRONMENT_FILE) return setsNamedVariable(source);
  if (readable(path) === '$GITHUB_PATH')
    return source.words[0] === 'echo' && listsToolFolders(source.words.slice(1).join(' '));
  return isScratchFile && !mayPrintSecret(call);
}

/** The walk itself sets these. */
const OF_THE_WALK = /^(PWD|GITHUB_(WORKSPACE|ENV|OUTPUT|ACTION_PATH))$/;

/** Names that say how a program prints or how long it tries, or that hold text about the event or a run's flags. */
const HARMLESS_VARIABLE =
  /^(CI|TERM|TZ|LANG|LC_\w+|DEBIAN_FRONTEND|RUST_(LOG|BACKTRACE)|PYTHON(UNBUFFERED|DONTWRITEBYTECODE|IOENCODING)|CARGO_INCREMENTAL|GIT_(AUTHOR|COMMITTER)_\w+|(PR|ISSUE|RUN|COMMENT)(_(ID|URL))?)$|(^|_)(COLOR|LOG_LEVEL|VERBOSE|DEBUG|TELEMETRY|VERSION|TIMEOUT|RETRIES|ATTEMPTS|MAX|LIMIT|COUNT|NUM(BER)?|RUNS|DIAGNOSTICS|PROMPT|MODEL|EFFORT|TITLE|BODY|MESSAGE|MSG|SHA|BRANCH|(BASE|HEAD)_REF|RUN_(ID|URL))(_|$)|(^|_)(AGENT(_NAME)?|FLAGS|ARGS|TOOLS)$/i;

const RESTRICTING_VARIABLE = /READ_?ONLY|DRY_?RUN|PROXY|SANDBOX|DISABLE|RESTRICT|DENY|BLOCK|ALLOWED/i;

/** Such a word outweighs a harmless one in the same name. */
const OF_ACCESS = /^ACTIONS_|SSL|TLS|TOKEN(?!S)|SECRET|KEY|PASSW|CREDENTIAL|CONFIG|PROFILE|ROLE|AUTH(?!OR_)/i;

/** Tells the values of a variable that count. Each call of a job asks about the same names. */
const testOfVariable = memoizeRecent((name): ((value: string) => boolean) => {
  if (OF_THE_WALK.test(name)) return () => false;
  const unset = unquoted(unknownValue(name));
  const isOfAccess = OF_ACCESS.test(name);
  const hasHarmlessName = HARMLESS_VARIABLE.test(name);
  const mayNameNotes = /_(FILE|PATH|LOG)$/.test(name);
  const mayMoveCache = /^(XDG_(DATA|CACHE|STATE)_HOME|TMPDIR)$/.test(name);
  const isHarmless = (value: string) => {
    if (name === 'PATH') return listsToolFolders(value);
    const namesNotes = mayNameNotes && NOTES.test(value) && isScratch(value);
    return hasHarmlessName || namesNotes || (mayMoveCache && TEMPORARY.test(readable(value)));
  };
  const isUnset = (value: string) => value.length === unset.length && unquoted(value) === unset;
  return (value) => value !== '' && !isUnset(value) && (isOfAccess || holdsSecret(value) || !isHarmless(value));
});

/** The variables that a program is given, other than those known to be harmless. */
export function variablesThatCount(variables: Variables, secrets: readonly string[] = []): Setting[] {
  const settings: Setting[] = [];
  for (const name of variables.names())
    for (const value of variables.texts(name).filter((text) => testOfVariable(name)(text)))
      settings.push({
        kind: 'variable',
        name,
        value: withUnknownSecrets(value, secrets),
        mayRestrict: RESTRICTING_VARIABLE.test(name),
      });
  return settings;
}

/** By these, even a harmless program runs other code, or installs from another place. */
const STEERS_PROGRAMS =
  /^(GIT_|LD_|PIP_|UV_|NPM_CONFIG_|YARN_|CARGO_REGISTR|GOPROXY|NODE_(OPTIONS|PATH)$|PYTHON(PATH|STARTUP)$|PATH$|(GH_)?PAGER$)/i;

export const steersPrograms = ({ name }: Setting): boolean => STEERS_PROGRAMS.test(name);
