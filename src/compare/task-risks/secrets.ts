// The secret that a command of a task shows or sends. To load `.env` into variables, or to copy from it, is ordinary.
import { modelPath } from '../../model/paths.js';
import { risk } from '../../model/risks.js';
import type { Store } from '../../patterns/store.js';
import type { Call } from '../../shell/call.js';
import { syntaxOfName } from '../../shell/languages.js';
import { filesReadBy, subjectKind } from '../../shell/subjects.js';
import { plainWords } from './words.js';

const SENDS_FILES = /^(curl|wget|scp|rsync|nc|ncat)$/;
const PASSES_ALL_ON = /^(sort|uniq|tee|cat|base64)$/;
const PRINTS_SECRETS =
  /^(printenv|env|set|gh auth token|(security find-\w+-password|op read|doppler secrets|pass show)( .*)?)$/;
const SHOWS_NO_CONTENT = /^(wc|\w+sum|grep( .*)? -[a-zA-Z]*[qclL][a-zA-Z]*) /;
const OTHER_HOST = /:\/\/(?!localhost\b|127\.|0\.0\.0\.0|\[::1|\$)[\w-]+\./;

const EXPANDED_VARIABLE = /(?<!\\)\$(?:(\w+)|\{(\w+)(?:\}|:?-))/g;
const SECRET_VARIABLE = /^[A-Z\d_]*(_TOKEN|_SECRET|_?PASSWORD|_PAT|(API|ACCESS|SECRET|PRIVATE|SIGNING)_?KEY)$/;

const isShown = ({ isConsumed, outputFiles }: Call) => !isConsumed && outputFiles.length === 0;

/** The secret that a command reads in order to print, copy or send it. */
function secretReadBy(store: Store, call: Call): string | undefined {
  const words = plainWords(call);
  const [[program = '', ...args], line] = [words, words.join(' ')];
  if (PRINTS_SECRETS.test(line)) return program;
  const sent = SENDS_FILES.test(program) ? args.map((word) => word.replace(/^[^@]*@/, '')) : [];
  const sources = program === 'cp' ? args.slice(0, -1) : /^(tar|zip)$/.test(program) ? args : [];
  const read = subjectKind(words) === 'reader' && !SHOWS_NO_CONTENT.test(line) ? filesReadBy(words) : [];
  const isSecret = (file: string) =>
    !file.includes(':') && !syntaxOfName(file) && risk(store, 'readSecrets').recognises(modelPath(file));
  return [...sent, ...sources.filter((word) => word.startsWith('~')), ...read].find(isSecret);
}

/** A secret of the user's environment that a command shows, or sends to another machine. */
function secretVariableIn(call: Call): string | undefined {
  const [program = '', ...args] = plainWords(call);
  const shows = /^(echo|printf|printenv)$/.test(program) && isShown(call);
  if (!shows && !(SENDS_FILES.test(program) && OTHER_HOST.test(args.join(' ')))) return undefined;
  const outsideSingleQuotes = call.text.replace(/("(?:\\.|[^"\\])*")|'[^']*'/g, '$1');
  const names = [...outsideSingleQuotes.matchAll(EXPANDED_VARIABLE)].map(([, bare, braced]) => bare ?? braced ?? '');
  return [...names, ...(program === 'printenv' ? args : [])].find(
    (name) => SECRET_VARIABLE.test(name) && !call.variables.isSetInShell(name),
  );
}

/** The user's own keys count even if they are not shown. */
export function secretReachedBy(store: Store, call: Call): string | undefined {
  const [program = ''] = plainWords(call);
  const sends = SENDS_FILES.test(program);
  const leavesTask = sends || isShown(call);
  const readers = sends || PASSES_ALL_ON.test(program) ? [call, ...call.feeders] : [call];
  const secrets = readers.flatMap((reader) => secretReadBy(store, reader) ?? []);
  return secrets.find((secret) => leavesTask || secret.startsWith('~')) ?? secretVariableIn(call);
}
