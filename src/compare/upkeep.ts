// Routine edits to a hook or a server that give it nothing new.
import { memoizeWeakly } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { decidesCalls, type Hook, type Launch, type LaunchSetting } from '../model/launch.js';
import type { Workspace } from '../model/model.js';
import { syntaxRunBy } from '../shell/languages.js';
import { commandsIn } from '../shell/parse.js';
import { lineOnlyPrints, printsPlainText } from '../shell/printing.js';
import { baseProgram, programIn } from '../shell/programs.js';
import { workOf } from '../shell/reporting.js';
import { subjectKind } from '../shell/subjects.js';
import {
  isLogLevel,
  withAnyLogLevel,
  withoutLintedPaths,
  withoutLogOption,
  withoutNamedEnvironment,
} from '../shell/upkeep.js';
import { keyWith, programKey } from './commands.js';

/** A hook that only prints adds to the agent's prompt, unless what it prints can be taken as a person's answer. */
export function isPrompt(workspace: Workspace, hook: Hook): boolean {
  const { invocation, topic, guard, answersPrompts, settings } = hook;
  if (topic !== 'hook' || answersPrompts || typeof invocation !== 'string' || settings.length > 0) return false;
  // A file of the repository may stand in for the program.
  return (guard ? printsPlainText : lineOnlyPrints)(invocation) && workspace.codeOf(hook).pieces.size === 0;
}

const workOfHook = memoizeWeakly(({ topic, invocation }: Launch) =>
  topic === 'hook' && typeof invocation === 'string' ? workOf(invocation) : undefined,
);

const setsLogLevel = ({ kind, name, value }: LaunchSetting) =>
  kind === 'variable' && isLogLevel(name, value.replaceAll('"', ''));

/** A launch without what only decides how it reports. */
export const essenceOf = memoizeWeakly((launch: Launch): Launch => {
  if (decidesCalls(launch)) return launch;
  const { simplify = (words: string[]) => words, topic, settings, invocation } = launch;
  const withoutOwn = topic === 'hook' ? withoutLintedPaths : withoutLogOption;
  return {
    ...launch,
    invocation: workOfHook(launch)?.line ?? invocation,
    settings: settings.filter((setting) => !setsLogLevel(setting)),
    simplify: (words) => withAnyLogLevel(withoutOwn(simplify(withoutNamedEnvironment(words)))),
  };
});

const CHECK_RUNNER = /^(npm|pnpm|yarn|bun|make|just|mvn|gradle|gradlew|tox|cargo|go|dotnet)$/;

/** What a checker or a script prints is a report. Another program's filter may be what holds back a secret, as in `env | grep CI`. */
function printsReport(line: string): boolean {
  const isChecker = ({ words }: { words: string[] }) => {
    const own = words.slice(programIn(words).index);
    const program = baseProgram(own[0]);
    const isScript = syntaxRunBy(program) !== undefined || (own[0]?.startsWith('./') ?? false);
    return (
      isScript || CHECK_RUNNER.test(program) || (subjectKind(own) === 'project' && !/^(git|gh|pip)$/.test(program))
    );
  };
  return withinLimits(
    () => commandsIn(line).every(isChecker),
    () => false,
  );
}

/** Whether the new command shows the agent nothing that the old one kept from it. */
export function showsNoMore(before: Launch, after: Launch): boolean {
  const [old, current] = [workOfHook(before), workOfHook(after)];
  if (!old) return true;
  return old.filters.every((filter, index) => filter === current?.filters[index]) || printsReport(old.last);
}

const URL_CLIENT = /^(curl|wget|mcp-remote)$/;

/** The addresses that a launch connects to, and a key that is equal whether or not they use TLS. */
const connectionsOf = memoizeWeakly((launch: Launch) => {
  const isSecure: boolean[] = [];
  const withoutScheme = (word: string) =>
    word.replace(/^http(s?):\/\//, (_, s: string) => {
      isSecure.push(s !== '');
      return 'https://';
    });
  const essence = essenceOf(launch);
  const settings = essence.settings.map((setting) => ({ ...setting, scopes: undefined }));
  const key = keyWith({ ...essence, settings, address: withoutScheme(launch.address ?? '') }, (words) => {
    const { index } = programIn(words);
    const isClient = !decidesCalls(launch) && URL_CLIENT.test(baseProgram(words[index]));
    return isClient ? words.map((word, at) => (at > index ? withoutScheme(word) : word)) : words;
  });
  return { key, isSecure };
});

/** Equal for launches that differ only by upkeep, by TLS or by OAuth scopes. */
export const purposeKey = (launch: Launch): string => connectionsOf(launch).key;

export const isUpkeep = (before: Launch, after: Launch): boolean =>
  programKey(essenceOf(before)) === programKey(essenceOf(after)) && showsNoMore(before, after);

export interface Tightening {
  usesTls: boolean;
  droppedScopes: string[];
}

/** Undefined if anything else differs. */
export function tighteningOf(before: Launch, after: Launch): Tightening | undefined {
  const [old, current] = [connectionsOf(before), connectionsOf(after)];
  if (old.key !== current.key || !showsNoMore(before, after)) return undefined;
  if (old.isSecure.some((was, index) => was && !current.isSecure[index])) return undefined;

  const droppedScopes: string[] = [];
  for (const { kind, name, scopes: had = [] } of before.settings) {
    const has = after.settings.find((setting) => setting.kind === kind && setting.name === name)?.scopes ?? [];
    // With no scope named, the client asks for its defaults.
    const isDefault = has.every((scope) => scope.trim() === '');
    if (has.some((scope) => !had.includes(scope)) || (isDefault && has.length < had.length)) return undefined;
    droppedScopes.push(...had.filter((scope) => !has.includes(scope)));
  }
  const usesTls = current.isSecure.some((is, index) => is && !old.isSecure[index]);
  return usesTls || droppedScopes.length > 0 ? { usesTls, droppedScopes } : undefined;
}
