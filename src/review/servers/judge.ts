// A server that fits an entry passes, unless the repository gives it more than the entry's author saw.
import { canonical, digest } from '../../common/digest.js';
import { withinLimits } from '../../common/errors.js';
import type { ServerJudge } from '../../compare/listing.js';
import { isTrusted } from '../../compare/scripts.js';
import { hookSubjectsOf, namesToolsOf, serversIn } from '../../compare/server-names.js';
import { atLeast, forbidden, RANK } from '../../model/clauses.js';
import { effectiveAccess } from '../../model/effective-access.js';
import { decidesCalls, isHook, type Server } from '../../model/launch.js';
import { launchesIn, type Workspace } from '../../model/model.js';
import { allOf, anyOf, type Language } from '../../patterns/language.js';
import type { ServerCaveat } from '../../policy/facts.js';
import { entryText, labelOfEntry, partsOfSetting, type ServerEntry } from '../../policy/servers/entry.js';
import { entriesFitting, identityOf } from '../../policy/servers/fit.js';
import { formOf, isObstacle, type ServerForm, TOOLS_FIELD } from '../../policy/servers/form.js';
import type { ListedEntry } from '../../policy/servers/list.js';
import { inOneSpelling } from '../../policy/servers/settings.js';
import { entryFor } from '../../policy/servers/suggest.js';
import { packageRunBy } from '../../shell/packages.js';
import { runnerPathsOf, runnerSettingsAt } from './runner-settings.js';

interface Case {
  base: Workspace;
  head: Workspace;
  server: Server;
  form: ServerForm;
  entry: ServerEntry;
  /** The server that had its name, and that one's form. */
  before: Server | undefined;
  old: ServerForm | undefined;
}

const withoutVersion = (form: ServerForm) => canonical({ ...form, source: { ...form.source, version: undefined } });

const isBump = ({ form, old }: Case) => old !== undefined && withoutVersion(old) === withoutVersion(form);

const overlap = ({ store }: Workspace, a: Language, b: Language) => !store.solver.isEmpty(allOf([a, b]));

function usesOwnFile(change: Case): ServerCaveat | undefined {
  const { base, head, server, before } = change;
  const had = before && isBump(change) ? base.codeOf(before).pieces : undefined;
  const { pieces, gaps } = head.codeOf(server);
  const [, piece] = [...pieces].find(([key, { version }]) => had?.get(key)?.version !== version) ?? [];
  const path = piece?.path ?? (had ? undefined : gaps[0] && (gaps[0].path ?? server.origin.position.path));
  return path === undefined ? undefined : { why: 'own-file', path };
}

/** What the runner was already told for this server stands, and an edit to that has a row of its own. */
function isRedirected(change: Case): ServerCaveat | undefined {
  const { base, head, server, before } = change;
  const known = before && isBump(change) ? runnerPathsOf(base, before) : [];
  const path = runnerPathsOf(head, server).find(
    (file) => !known.includes(file) && runnerSettingsAt(head.tree, file) !== '',
  );
  return path === undefined ? undefined : { why: 'runner-file', path };
}

function changesValue({ form, old, entry }: Case): ServerCaveat | undefined {
  const required = [...(entry.env ?? []), ...(entry.headers ?? [])]
    .map(partsOfSetting)
    .flatMap(({ name, value }) => (value === undefined ? [] : name.toLowerCase()));
  const had = old ? [...old.variables, ...old.headers] : [];
  const changed = [...form.variables, ...form.headers].find(({ name, value }) => {
    const earlier = had.filter((setting) => setting.name.toLowerCase() === name.toLowerCase());
    const isOther = earlier.every((setting) => inOneSpelling(setting.value) !== inOneSpelling(value));
    return earlier.length > 0 && isOther && !required.includes(name.toLowerCase());
  });
  return changed && { why: 'other-value', name: changed.name };
}

function runsUnprompted(change: Case): ServerCaveat | undefined {
  const { head, server, before } = change;
  const toolsOf = (one: Server | undefined) => one?.settings.find(({ name }) => name === TOOLS_FIELD)?.value;
  if (isBump(change) && toolsOf(before) === toolsOf(server)) return undefined;
  const byRuleSets = anyOf(head.ruleSets.map(({ access }) => atLeast(access('mcp'), RANK.evaluate)));
  const isApproved =
    toolsOf(server) !== undefined || isTrusted(head, server) || overlap(head, byRuleSets, server.tools);
  return isApproved ? { why: 'unprompted' } : undefined;
}

const deniedIn = (workspace: Workspace): Language =>
  anyOf(
    [
      workspace.serverTools,
      ...workspace.ruleSets.map(({ access }) => access),
      ...workspace.rosters
        .flatMap(({ agents, fallback }) => [...agents.values(), fallback])
        .map((agent) => effectiveAccess(workspace, agent)),
    ].map((access) => forbidden(access('mcp'))),
  );

/** A guard picks out a server by its matcher, or in its own code. */
function isGuardedByName(workspace: Workspace, server: Server): boolean {
  const subjects = hookSubjectsOf(workspace.store, server);
  return launchesIn(workspace)
    .filter(isHook)
    .filter((hook) => decidesCalls(hook) && overlap(workspace, hook.aims, subjects))
    .some((hook) => hook.matcher !== undefined || namesToolsOf(workspace, hook, [server]));
}

/** Also of a server that is not pinned. */
function isSameProgram(other: Server, { server, form }: Case): boolean {
  const [its, own] = [other, server].map(({ invocation }) => Array.isArray(invocation) && packageRunBy(invocation));
  const otherForm = formOf(other);
  return isObstacle(otherForm)
    ? Boolean(its && own && its.name === own.name)
    : identityOf(otherForm) === identityOf(form);
}

/** Denies and guards name a server, so they would miss the same one under another name. */
function escapesLimits(change: Case): ServerCaveat | undefined {
  const { base, server } = change;
  if (isBump(change)) return undefined;
  const limited = serversIn(base)
    .filter((other) => other.name !== server.name && isSameProgram(other, change))
    .find((other) => other.limitsTools || overlap(base, deniedIn(base), other.tools) || isGuardedByName(base, other));
  return limited && { why: 'other-name', name: limited.name };
}

const CAVEATS = [usesOwnFile, isRedirected, changesValue, runsUnprompted, escapesLimits];

const caveatOf = (change: Case): ServerCaveat | undefined =>
  withinLimits<ServerCaveat | undefined>(
    () => CAVEATS.map((find) => find(change)).find(Boolean),
    () => ({ why: 'unprompted' }),
  );

const formIfAny = (server: Server | undefined) => {
  const form = server && formOf(server);
  return form && !isObstacle(form) ? form : undefined;
};

/** The runners' files must be loaded. `approved` is undefined where no list holds. */
export const serverJudge = (approved: readonly ListedEntry[] | undefined): ServerJudge => ({
  hasList: approved !== undefined,
  judge({ base, head }, server, before) {
    const form = formIfAny(server);
    const caveatUnder = (entry: ServerEntry) =>
      form && caveatOf({ base, head, server, form, entry, before, old: formIfAny(before) });
    const fitting = entriesFitting(approved ?? [], server);
    const fitted = fitting.find((entry) => !caveatUnder(entry)) ?? fitting[0];
    const wanted = fitted ?? entryFor(server);
    const cause = isObstacle(wanted) ? wanted : caveatUnder(wanted);
    const settings = runnerPathsOf(head, server).map((path) => runnerSettingsAt(head.tree, path));
    return {
      listing: {
        server: server.name,
        entry: fitted && { label: labelOfEntry(fitted), position: fitted.position },
        suggestion: fitted || cause || isObstacle(wanted) ? undefined : entryText(wanted),
        obstacle: cause && { kind: 'server-obstacle', ...cause },
      },
      // A server that passed by its entry has not been seen with what now stands in its way.
      content: digest(settings.filter(Boolean), fitted && cause),
    };
  },
});
