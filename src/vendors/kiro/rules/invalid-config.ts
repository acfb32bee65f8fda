import { uniqueBy } from '../../../common/collections.js';
import { canonical } from '../../../common/digest.js';
import { fileOrigin, lineAndColumn } from '../../../common/origin.js';
import { invisibleCause } from '../../../syntax/source-file.js';
import type { Level } from '../../../rules/catalogue.js';
import type { Fix, Hit } from '../../../rules/lint.js';
import type { AgentFile } from '../agents/agent-file.js';
import { ENGINE_NAMES } from '../engines/names.js';
import { type ConfigFile, fatalProblem, type Problem } from '../files/config-file.js';
import type { HookFormat } from './facts.js';
import { isJudged, type KiroLint } from './kiro-lint.js';

const V3_ONLY_KEYS = ['permissions', 'excludedTools', 'includePowers', 'dispatchKind', 'effortLevel', 'memory'];

function fixOf({ source }: ConfigFile, { reason, origin }: Problem): Fix | undefined {
  if (reason.kind === 'byte-order-mark') return { title: { kind: 'remove-bom' }, edit: { start: 0, end: 1, text: '' } };
  if (reason.kind !== 'trailing-comma') return undefined;
  const start = source.offset(origin.position.line, origin.position.column);
  return { title: { kind: 'remove-comma' }, edit: { start, end: start + 1, text: '' } };
}

const hitOfProblem = (file: ConfigFile, problem: Problem, level?: Level, onlyUnder?: string): Hit => ({
  origin: problem.origin,
  fact: { kind: 'does-not-load', flaw: problem, effect: problem.effect, onlyUnder },
  key: canonical(problem.reason),
  level,
  fix: fixOf(file, problem),
});

/** Repeated keys and missing prompt files have rules of their own. */
const isOurs = ({ kind, fatal }: Problem) => kind === 'invalid' || (kind === 'unknown-key' && fatal);

/** Whether a file that only V3 loads was written for V3. */
function isMeantForV3({ file, upgraded, outcomes }: AgentFile): boolean {
  const root = file.document?.root;
  if (!root || !outcomes.v3?.agent || upgraded) return false;
  const hasV3Shape = Array.isArray(root.get('hooks')?.value) || root.get('tools')?.value === '*' || !root.get('name');
  return hasV3Shape || root.first(...V3_ONLY_KEYS) !== undefined;
}

/** Data that only happens to lie in the hooks folder. */
const isNoHook = ({ kind, document }: ConfigFile) =>
  kind === 'hooks' &&
  document?.root &&
  !document.error &&
  !document.root.first('hooks', 'when', 'trigger', 'triggers', 'action', 'actions');

function otherFormatOf({ kind, document }: ConfigFile): HookFormat | undefined {
  const root = document?.error ? undefined : document?.root;
  if (kind === 'legacyHook') return root?.get('hooks')?.items.length ? 'current' : undefined;
  if (kind !== 'hooks') return undefined;
  return root?.get('when') && root.get('then')
    ? 'legacy'
    : root?.get('hooks')?.members.length
      ? 'by-trigger'
      : undefined;
}

export const invalidConfig: KiroLint = {
  id: 'invalid-config',

  file(file) {
    const { problems, unreadable, source } = file;
    if (unreadable !== undefined)
      return [
        {
          origin: fileOrigin(source.path),
          fact: { kind: 'uncheckable', reason: unreadable },
          key: canonical(unreadable),
        },
      ];
    const ours = problems.filter(isOurs);
    const format = ours.length > 0 ? otherFormatOf(file) : undefined;
    if (format) return [{ origin: fileOrigin(source.path), key: format, fact: { kind: 'hook-format', format } }];
    // A file in another format altogether has one mistake, not one for each key.
    const whole = file.kind === 'legacyHook' ? ours[0] : ours.find(({ node }) => node && !node.parent);
    const level = isNoHook(file) ? 'notice' : file.kind === 'mcp' && source.text.trim() === '' ? 'warning' : undefined;
    return (whole ? [whole] : ours).map((problem) => hitOfProblem(file, problem, level));
  },

  agentFile(agentFile, scope) {
    const { file, outcomes } = agentFile;
    const hidden =
      file.kind === 'markdownAgent' && !file.document && /^\uFEFF?---/.test(file.source.text)
        ? invisibleCause(file.source.text.slice(0, 12))
        : undefined;
    if (hidden)
      return [hitOfProblem(file, fatalProblem({ origin: fileOrigin(file.source.path), reason: hidden }, 'falls-back'))];

    const engines = ENGINE_NAMES.filter((name) => isJudged(scope, name));
    const hits = engines.flatMap((engine) => {
      const othersLoad = engines.some((other) => other !== engine && outcomes[other]?.agent);
      const level = othersLoad && engine === 'v2' && isMeantForV3(agentFile) ? 'notice' : undefined;
      return (outcomes[engine]?.problems.filter(isOurs) ?? []).map((problem) =>
        hitOfProblem(file, problem, level, othersLoad && problem.fatal ? engine : undefined),
      );
    });
    return uniqueBy(
      hits.toSorted((a, b) => Number(Boolean(a.level)) - Number(Boolean(b.level))),
      ({ origin }) => lineAndColumn(origin),
    );
  },
};
