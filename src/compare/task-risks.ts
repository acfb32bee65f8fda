// What makes a command in a task worth a review. Tasks clean up and read their settings all the time, so this is narrower
// than what makes a grant risky.
import { only } from '../common/collections.js';
import { baseName } from '../common/paths.js';
import type { Origin } from '../common/position.js';
import { modelPath } from '../model/paths.js';
import { risk, type Risk, type RiskName } from '../model/risks.js';
import { DESTROYING } from '../model/shipping-commands.js';
import { contains } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import { redact } from '../secrets/masking.js';
import { isSecretName } from '../secrets/names.js';
import type { Call } from '../shell/call.js';
import { baseProgram, programIn, traitsOf } from '../shell/programs.js';
import { filesReadBy, subjectKind } from '../shell/subjects.js';
import { fromCheckout, isKnown, isOutput, pathIn, startsUnknown, UNKNOWN_VALUES } from '../shell/unknowns.js';
import { writesOf } from '../shell/writes.js';

export interface RiskyCall {
  risk: RiskName;
  /** Equal for commands that do the same kind of thing. */
  key: string;
  /** With its secrets masked. */
  command: string;
  origin: Origin;
}

const CHANGES_NOTHING = /^--(dry-run|dryrun|help)\b/;
const PAST_BUILD_OUTPUT = /^(~(\/[^/]*)?|\/[^/]*|\.|\*|\.\.|\.git)\/?\*?$/;
const CLOUD_RISKS = ['cloudIdentity', 'cloudSecrets'] as const;
const SENDS_FILES = /^(curl|wget|scp|rsync|nc|ncat)$/;

const TAKES_VALUE = /^(-[Ccn]|--(context|namespace|profile|region|prefix|filter))$/;

/** With no wrapper, and with paths as people write them. */
function plainWords({ words, text }: Call): string[] {
  const index = words.length > 1 ? programIn(words).index : 0;
  const unknownStart = /\$\{?HOME\b/.test(text) ? '~' : '$X';
  const plain = (word: string) =>
    (fromCheckout(word) ?? word).replace(UNKNOWN_VALUES, (_, at: number) => (at === 0 ? unknownStart : '$X')) || '.';
  return [baseProgram(words[index]), ...words.slice(index + 1).map(plain)];
}

/** As `git -C site push` is `git push`. */
function fromSubcommand([program = '', ...args]: string[]): string[] {
  const start = args.findIndex((word, index) => !word.startsWith('-') && !TAKES_VALUE.test(args[index - 1] ?? ''));
  return program === 'rm' ? [program, ...args] : [program, ...args.slice(Math.max(0, start))];
}

function destroys(store: Store, words: string[]): boolean {
  const { searched, recognises } = risk(store, 'destroy');
  const [program, ...args] = words;
  if (program === 'rm')
    return args.some((word) => /^-\w*r|^--recursive/i.test(word)) && args.some((word) => PAST_BUILD_OUTPUT.test(word));
  return /^(git|aws|gcloud|az)$/.test(program ?? '')
    ? recognises(words.join(' '))
    : contains(searched(), words.join(' ')) || DESTROYING.test(words.join(' '));
}

/** The secret that a command reads in order to print or send it. */
function secretReadBy(store: Store, call: Call): string | undefined {
  const words = plainWords(call);
  if (/^(printenv|env|gh auth token)$/.test(words.join(' '))) return words[0];
  const sent = SENDS_FILES.test(words[0] ?? '') ? words.slice(1).map((word) => word.replace(/^[^@]*@/, '')) : [];
  const read = subjectKind(words) === 'reader' ? filesReadBy(words) : [];
  const isSecret = (file: string) => !file.includes(':') && risk(store, 'readSecrets').recognises(modelPath(file));
  return [...sent, ...read].find(isSecret);
}

/** To load `.env` into variables, or to copy from it, is ordinary. To read the user's own keys is not. */
function secretReachedBy(store: Store, call: Call): string | undefined {
  if (SENDS_FILES.test(plainWords(call)[0] ?? ''))
    return [call, ...call.feeders].map((each) => secretReadBy(store, each)).find((secret) => secret !== undefined);
  const secret = secretReadBy(store, call);
  const isShown = !call.isConsumed && call.outputFiles.length === 0;
  return isShown || secret?.startsWith('~') ? secret : undefined;
}

const EXPANDED_VARIABLE = /(?<!\\)\$(?:([A-Z_]+)\b|\{([A-Z_]+)(?:\}|:?-))/g;
const OTHER_HOST = /:\/\/(?!localhost\b|127\.|0\.0\.0\.0|\[::1|\$)[\w-]+\./;

/** A secret of the user's environment that a command shows, or sends to another machine. */
function secretVariableIn(call: Call): string | undefined {
  const [program = '', ...args] = plainWords(call);
  const isShown = /^(echo|printf|printenv)$/.test(program) && !call.isConsumed && call.outputFiles.length === 0;
  if (!isShown && !(SENDS_FILES.test(program) && OTHER_HOST.test(args.join(' ')))) return undefined;
  const outsideSingleQuotes = call.text.replace(/("(?:\\.|[^"\\])*")|'[^']*'/g, '$1');
  const names = [...outsideSingleQuotes.matchAll(EXPANDED_VARIABLE)].map(([, bare, braced]) => bare ?? braced ?? '');
  return [...names, ...(program === 'printenv' ? args : [])].find(
    (name) => name.includes('_') && isSecretName(name) && !call.variables.isSetInShell(name),
  );
}

/** The file of an agent's configuration that a command writes. */
function configurationWrittenBy(call: Call, risks: Risk[]): [RiskName, string] | undefined {
  const folder = only(call.variables.texts('PWD'));
  if (folder === undefined) return undefined;
  const { targets, copied } = writesOf(call);
  const files = targets.flatMap((target) => [target, ...copied.map((source) => `${target}/${baseName(source)}`)]);
  const inHome = (word: string) => (/\$\{?HOME\b/.test(call.text) ? word.replace(/^[^/]+(?=\/\.)/, '~') : word);
  for (const path of files.map((word) => pathIn(folder, startsUnknown(word) ? inHome(word) : word))) {
    const own = path.startsWith('~') ? path : fromCheckout(path);
    const found = own !== undefined && isKnown(own) && risks.find(({ recognises }) => recognises(modelPath(own)));
    if (found) return [found.name, own];
  }
  return undefined;
}

/** The host from which a shell is handed its code, as by `curl URL | sh` or `sh -c "$(curl URL)"`. */
function hostOfCodeRunBy(call: Call): string | undefined {
  const [program, ...args] = call.words.slice(programIn(call.words).index);
  const { isShell, evaluates } = traitsOf(program);
  const script = args.includes('-s') ? undefined : args.find((word) => !word.startsWith('-'));
  const isMadeBy = ({ outputs }: Call) => (script === undefined ? outputs.size === 0 : isOutput(script, outputs));
  const download = call.feeders.find((each) => /^(curl|wget)$/.test(baseProgram(each.words[0])) && isMadeBy(each));
  return download && (isShell ?? evaluates) && (/:\/\/([^/\s]+)/.exec(plainWords(download).join(' '))?.[1] ?? '');
}

const commandLineOf = ({ text, feeders }: Call) =>
  [...feeders.filter(({ outputs }) => outputs.size === 0).map((feeder) => feeder.text), text].join(' | ');

/** `configuration` tells the files that configure agents. */
export function riskyCallOf(store: Store, call: Call, configuration: Risk[]): RiskyCall | undefined {
  if (call.isFunction || call.words.some((word) => CHANGES_NOTHING.test(word))) return undefined;
  const words = fromSubcommand(plainWords(call));
  const [program = ''] = words;
  if (program.includes(' ')) return undefined;
  const isFromArguments = /\$\{?[@*1]/.test(call.text) && isKnown(call.words.join());
  const found = (name: RiskName, ...key: string[]) => ({
    risk: name,
    key: [name, ...key].join(' '),
    command: redact(isFromArguments ? plainWords(call).join(' ') : call.text),
    origin: call.origin(),
  });
  const name = words.filter((word) => !word.startsWith('-')).slice(0, /^(aws|gh)$/.test(program) ? 3 : 2);
  if (destroys(store, words)) return found('destroy', ...name);
  if ([words, plainWords(call)].some((each) => risk(store, 'publish').recognises(each.join(' '))))
    return found('publish', ...name);
  const ofCloud = CLOUD_RISKS.find((known) => risk(store, known).recognises(words.join(' ')));
  if (ofCloud) return found(ofCloud, ...name);
  const host = hostOfCodeRunBy(call);
  if (host !== undefined) return { ...found('anyProgram', host), command: redact(commandLineOf(call)) };
  const written = configurationWrittenBy(call, configuration);
  if (written) return found(...written);
  const secret = secretReachedBy(store, call) ?? secretVariableIn(call);
  return secret === undefined ? undefined : found('printSecrets', secret);
}
