import { lineAndColumn } from '../common/origin.js';
import { decide, originOf } from '../model/clauses.js';
import { GAP } from '../model/resource-kinds.js';
import { EVERYTHING, type Language } from '../patterns/language.js';
import { perStoreAndKey } from '../patterns/store.js';
import { syntaxRunBy } from '../shell/languages.js';
import { programIn } from '../shell/programs.js';
import { code } from '../wording/quote.js';
import { commandName, type Grant, grantOf, grantsOf, hitOf, letsTheAgent, samplesOf } from './grants.js';
import { defineMessages } from './message.js';
import type { Hit, Holder, Rule, Scope } from './rule.js';

const messages = defineMessages({
  anyProgram: (grant: Grant) =>
    letsTheAgent(
      grant,
      `start any program without asking, as in ${code(grant.example.resource)}`,
      'Allow only the exact commands or subcommands that it needs.',
    ),
  outsideScript: (grant: Grant) =>
    letsTheAgent(
      grant,
      `run a script from outside the project without asking, as in ${code(grant.example.resource)}`,
      'A wildcard also matches `/` and `..`, so name each script in full.',
    ),
  writesByOption: (grant: Grant) =>
    letsTheAgent(
      grant,
      // The example is ours and not the user's, so it needs no masking.
      `overwrite any file without asking, as in \`${grant.example.resource}\``,
      'Deny commands that hold `--output`.',
    ),
});

const WRITING_COMMANDS = ['diff', 'log', 'show'].map((name) => `git ${name} --output=.git/hooks/pre-commit`);

/** Nearly every agent may run these Git commands with any options, so it is only a notice. */
function writesByOption({ access, agent, capabilities }: Holder): Hit[] {
  if (!(agent?.mayAllow() ?? capabilities).includes('shell')) return [];
  const clauses = access('shell');
  for (const resource of WRITING_COMMANDS) {
    const clause = decide(clauses, resource);
    const source = clause.decision === 'allow' && clause.match !== EVERYTHING ? originOf(clause) : undefined;
    if (!source || source.kind === 'read-only' || source.kind === 'preset') continue;
    const grant = { source, clause, example: { capability: 'shell', resource } };
    return [hitOf(grant, messages.writesByOption(grant), 'output', 'notice')];
  }
  return [];
}

/** A pattern's outline, filled in so that its script lies outside the project. Undefined unless the path has a wildcard. */
function withOutsideScript(outline: string): { command: string; climbs: boolean } | undefined {
  if (!outline.includes('/')) return undefined;
  const words = outline.split(' ');
  const { index } = programIn(words);
  const isOperand = (word: string, at: number) => at > index && !/^(-|run$)/.test(word);
  const at = syntaxRunBy(words[index]) ? words.findIndex(isOperand) : index;
  const path = words[at] ?? '';
  const [folder = '', rest] = path.split(GAP);
  // After `-m` or `-c` comes a module or code. A wildcard at the end of a script's name stands for its arguments.
  const isPath = path.includes('/') && !/^-[cem]$/.test(words[at - 1] ?? '');
  if (!isPath || rest === undefined || !/(^|\/)$/.test(folder)) return undefined;
  const depth = folder.split('/').filter((name) => !/^\.?$/.test(name)).length;
  const outside = folder === '' ? '/tmp/any' : `${'../'.repeat(depth + 1)}any`;
  const script = path.replace(GAP, outside);
  return { command: words.with(at, script).join(' ').replaceAll(GAP, 'any'), climbs: folder !== '' };
}

const outsideScriptIn = perStoreAndKey(
  (_, language: Language) => samplesOf(language, GAP).map(withOutsideScript).find(Boolean) ?? null,
);

/** A wildcard below a folder of the project is the usual way to allow its scripts, so it is only a notice. */
function outsideScripts({ access, agent, capabilities }: Holder, { store }: Scope): Hit[] {
  if (!(agent?.mayAllow() ?? capabilities).includes('shell')) return [];
  const clauses = access('shell');
  return clauses
    .filter((item) => item.decision === 'allow' && originOf(item)?.kind !== 'read-only')
    .flatMap((item) => {
      const outside = outsideScriptIn(store, item.match);
      const grant = outside && grantOf(clauses, 'shell', outside.command);
      if (grant?.clause !== item) return [];
      return hitOf(grant, messages.outsideScript(grant), commandName(grant), outside?.climbs ? 'notice' : undefined);
    });
}

/** A line that allows every command is left to `unrestricted-shell`, so that one waiver of it is enough. */
function anyProgram(holder: Holder, scope: Scope): Hit[] {
  const grantsFor = (name: 'anyCommand' | 'anyProgram' | 'throughOptions') =>
    grantsOf(holder, scope, name).filter(({ source }) => source.kind !== 'read-only');
  const hitFor = (grant: Grant) => hitOf(grant, messages.anyProgram(grant), commandName(grant));
  const isBlanket = ({ source }: Grant) =>
    grantsFor('anyCommand').some((grant) => lineAndColumn(grant.source) === lineAndColumn(source));
  return [
    ...grantsFor('anyProgram').map((grant): Hit => ({
      ...hitFor(grant),
      level: isBlanket(grant) ? undefined : 'error',
    })),
    ...grantsFor('throughOptions').map(hitFor),
  ];
}

export const commandEscape: Rule = {
  id: 'command-escape',
  level: 'warning',
  loudest: 'error',
  summary: 'An allowed command can start any other program.',
  aboutGrants: true,
  check: {
    holder: (holder, scope) => [
      ...anyProgram(holder, scope),
      ...outsideScripts(holder, scope),
      ...writesByOption(holder),
    ],
  },
};
