import { groupBy, memoize } from '../common/collections.js';
import { joinPath, pathFrom } from '../common/paths.js';
import { perStoreAndKey } from '../patterns/store.js';
import { withSecrets } from '../shell/call.js';
import { operandsOf, valuesOf } from '../shell/options.js';
import { secretsAmong } from '../shell/secret-values.js';
import { UNKNOWN_VALUES, unknownValue } from '../shell/unknowns.js';
import type { Reached } from './files.js';
import { expandMake, forTheShell, isComputed, type MakeStatement, parseMakefile } from './makefile.js';
import { filesMeantBy, movedTo, type Place, type Runner, runTask, type Search } from './search.js';
import { filesStartedBy } from './started-files.js';
import { MAKEFILES } from './task-files.js';
import { recipeWithoutLintedPaths } from '../shell/upkeep.js';

const VALUED = /^(-[CfIoW]|--(directory|file|makefile|include-dir))$/;

/** Variables that Make, or any program, reads with no mention of them. */
const ALWAYS_READ = /^(\.|MAKE|GNUMAKE|SHELL$|VPATH$|HOME$|ENV$|BASH_ENV$|LD_|DYLD_|NODE_|GIT_|npm_|CC$|CXX$)|PATH$/i;
const RUNS_WHEN_READ = /\$[({](shell|eval|file|guile)\s/;

interface Makefile {
  file: Reached;
  statements: MakeStatement[];
}

const statementsOf = perStoreAndKey((store, text: string) => {
  store.codeSteps.add(text.length / 4);
  return parseMakefile(text);
});

const wordsOf = (text: string) =>
  text
    .split(/[\s|]+/)
    .filter(Boolean)
    .map((word) => word.replace(/^\.\//, ''));

/** Some files with all that they include, and the values of their variables. */
function readAll(search: Search, first: Reached[], overrides: [string, string][], place: Place) {
  const values = new Map([
    ['MAKE', 'make'],
    ['CURDIR', '.'],
  ]);
  const found = new Map(first.map((file) => [file.path, file]));
  const makefiles: Makefile[] = [];
  for (const file of found.values()) {
    const source = search.files.source(file);
    if (!source || source.text.includes('.RECIPEPREFIX')) search.pieces.addFile(file, 'other', place);
    const statements = source ? statementsOf(search.files.store, source.text) : [];
    search.spend(statements.length * 3);
    makefiles.push({ file, statements });
    for (const statement of statements) {
      // Where branches set a variable twice, both values are kept.
      if (statement.kind === 'variable')
        values.set(statement.name, [values.get(statement.name) ?? [], statement.value].flat().join(' '));
      const included = statement.kind === 'other' ? /^\s*(?:-|s)?include\s+(.*)/.exec(statement.text)?.[1] : undefined;
      for (const word of wordsOf(expandMake(included ?? '', values)))
        for (const other of filesStartedBy(search, word, place)) found.set(other.path, other);
    }
  }
  return { makefiles, values: new Map([...values, ...overrides]) };
}

type MakeRule = Extract<MakeStatement, { kind: 'rule' }>;

function fits(target: string, name: string): boolean {
  const [start = '', end] = target.split('%');
  return end === undefined ? target === name : name.startsWith(start) && name.endsWith(end);
}

/** The rules for some goals and their prerequisites. A name that is computed may be any. */
function rulesFor(search: Search, goals: string[], rules: MakeRule[], values: Map<string, string>): Set<MakeRule> {
  const targetsOf = memoize((rule: MakeRule) => wordsOf(expandMake(rule.targets, values)));
  const wanted = new Set(goals);
  const reached = new Set<MakeRule>();
  for (const name of wanted) {
    search.spend(rules.length / 4);
    const isOpen = isComputed(name);
    for (const rule of rules) {
      const isWanted = (target: string) =>
        target === '.DEFAULT' ||
        (isOpen
          ? !target.startsWith('.') && target.startsWith(name.replace(/[\uFDD0-\uFDEF$`].*/s, ''))
          : isComputed(target) || fits(target, name));
      if (reached.has(rule) || !targetsOf(rule).some(isWanted)) continue;
      reached.add(rule);
      for (const word of wordsOf(expandMake(rule.prerequisites, values)))
        wanted.add(word.includes('%') ? word.replace('%', unknownValue('%')) : word);
    }
  }
  return reached;
}

/** Everything but other targets' rules, and variables that nothing here reads. */
function bearingOn(reached: Set<MakeRule>, statements: MakeStatement[]): Set<MakeStatement> {
  const isSetting = (rule: MakeRule) => /^\.[A-Z_]+$/.test(rule.targets) && rule.targets !== '.PHONY';
  const kept = new Set(
    statements.filter((item) => {
      if (item.kind === 'rule')
        return reached.has(item) || isSetting(item) || RUNS_WHEN_READ.test(item.targets + item.prerequisites);
      return (
        item.kind === 'other' ||
        /^\s*export\s/.test(item.text) ||
        ALWAYS_READ.test(item.name) ||
        (RUNS_WHEN_READ.test(item.value) && !/^[^:=]*\??=/.test(item.text))
      );
    }),
  );
  const variables = groupBy(
    statements.filter((item) => item.kind === 'variable'),
    ({ name }) => name,
  );
  for (const { text } of kept) {
    const readsAll = /\$[({]\w*\$[({]|^\s*export\s*$|\.EXPORT_ALL_VARIABLES/.test(text);
    for (const name of readsAll
      ? variables.keys()
      : (text.match(/[\w.-]+/g) ?? []).flatMap((word) => [word, ...word.split(/[.-]/)]))
      for (const item of variables.get(name) ?? []) kept.add(item);
  }
  return kept;
}

/** As they reach a shell. Make takes a `$` in one for a variable, which leaves the parts around it. */
const secretsIn = (statements: MakeStatement[], values: Map<string, string>): string[] =>
  statements
    .flatMap((item) => (item.kind === 'variable' ? secretsAmong(item.name, [item.value]) : []))
    .flatMap((secret) => forTheShell(expandMake(secret, values)).split(UNKNOWN_VALUES));

export const runMake: Runner = (search, args, call, outer) => {
  const place = movedTo(
    outer,
    valuesOf(
      args.flatMap((word) => (/^-C./.test(word) ? ['-C', word.slice(2)] : word)),
      /^(-C|--directory)$/,
    ),
  );
  const chosen = valuesOf(args, /^(-f|--file|--makefile)$/);
  for (const word of chosen) search.takeWritten(word, place, { start: undefined, isMissing: false });
  const operands = operandsOf(args, VALUED).filter((word) => !/^\d+$/.test(word));
  const overrides = operands
    .filter((word) => word.includes('='))
    .map((word): [string, string] => [word.replace(/[:?+]?=.*/s, ''), word.replace(/^[^=]*=/, '')]);
  for (const folder of place.current.filter((current) => search.isNew('make', current, args))) {
    const here = { ...place, current: [folder] };
    const first = (chosen.length > 0 ? chosen : MAKEFILES).flatMap((name) => filesMeantBy(search, name, here));
    const { makefiles, values } = readAll(search, first, overrides, here);
    const all = makefiles.flatMap(({ statements }) => statements);
    const rules = all.filter((item) => item.kind === 'rule');
    const firstTargets = makefiles.flatMap(({ statements }) =>
      statements
        .flatMap((item) => (item.kind === 'rule' && !/^\.[A-Z]|%/.test(item.targets) ? [item.targets] : []))
        .slice(0, 1),
    );
    const named = operands.filter((word) => !word.includes('='));
    const goals =
      named.length > 0 ? named : wordsOf(expandMake(values.get('.DEFAULT_GOAL') ?? firstTargets.join(' '), values));
    // Make first brings its own files up to date.
    const reached = rulesFor(
      search,
      [...goals, ...makefiles.map(({ file }) => pathFrom(folder, file.path))],
      rules,
      values,
    );
    const kept = bearingOn(reached, all);
    const filling = withSecrets(call, [
      ...secretsIn(all, values),
      ...overrides.flatMap(([name, value]) => secretsAmong(name, [value])),
    ]);
    for (const { file, statements } of makefiles) {
      const own = statements.filter((item) => kept.has(item));
      const line = own.find((item) => item.kind === 'rule' && reached.has(item))?.line;
      const phony = statements
        .flatMap((item) => (item.kind === 'rule' && item.targets === '.PHONY' ? wordsOf(item.prerequisites) : []))
        .filter((name) => goals.includes(name) && search.files.tree.resolve(joinPath(folder, name)).kind !== 'missing');
      if (own.length > 0 || first.includes(file))
        search.pieces.addTask(
          file,
          named.join(' ').replace(UNKNOWN_VALUES, '…') || 'default',
          [own.map(({ text }) => text), phony],
          line,
          place,
          () => [own.map(({ text }) => recipeWithoutLintedPaths(text)), phony],
        );
      for (const item of own) {
        const automatic =
          item.kind === 'rule'
            ? new Map([...values, ['@', item.targets], ['<', item.prerequisites], ['^', item.prerequisites]])
            : values;
        const commands =
          item.kind === 'rule'
            ? item.recipe
            : (forTheShell(expandMake(item.text, values)).match(/`[^`]*`|(?<=!=).*|(?<=^SHELL\s*:?=).*/g) ?? []);
        for (const command of commands)
          runTask(
            search,
            file,
            item.line,
            forTheShell(item.kind === 'rule' ? expandMake(command, automatic) : command).replace(/^[\s@+-]+/gm, ''),
            filling,
            place,
            folder,
          );
      }
    }
  }
  return true;
};
