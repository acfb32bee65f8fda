import { uniqueBy } from '../../core/common/collections.js';
import { fileOrigin } from '../../core/common/origin.js';
import { capitalized } from '../../core/common/text.js';
import type { Fix, Hit, Level, Lint } from '../../rules/lint.js';
import type { AgentFile } from '../agents/agent-file.js';
import type { ConfigFile, Problem } from '../files/config-file.js';

const V3_ONLY_KEYS = ['permissions', 'excludedTools', 'includePowers', 'dispatchKind', 'effortLevel', 'memory'];

function fixOf({ source, document }: ConfigFile, { message }: Problem): Fix | undefined {
  if (message.includes('byte-order mark'))
    return { title: 'Remove the byte-order mark', edit: { start: 0, end: 1, text: '' } };
  if (!message.includes('trailing comma') || !document?.laxity) return undefined;
  const { line, column } = document.laxity.origin.position;
  const start = source.offset(line, column);
  return { title: 'Remove the trailing comma', edit: { start, end: start + 1, text: '' } };
}

const hitOf = (file: ConfigFile, problem: Problem, level?: Level, prefix = ''): Hit => ({
  origin: problem.origin,
  message: `${capitalized(problem.message)}.${problem.advice} ${prefix}${problem.effect}`,
  key: problem.message,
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

export const invalidConfig: Lint = {
  id: 'invalid-config',
  level: 'error',
  summary: 'A file, or a part of one, does not load.',

  file(file) {
    const { problems, unreadable, source } = file;
    if (unreadable !== undefined)
      return [
        { origin: fileOrigin(source.path), message: `The file cannot be checked: ${unreadable}.`, key: unreadable },
      ];
    const ours = problems.filter(isOurs);
    // A file in another format altogether has one mistake, not one for each key.
    const whole = file.kind === 'legacyHook' ? ours[0] : ours.find(({ node }) => node && !node.parent);
    const level = isNoHook(file) ? 'notice' : file.kind === 'mcp' && source.text.trim() === '' ? 'warning' : undefined;
    return (whole ? [whole] : ours).map((problem) => hitOf(file, problem, level));
  },

  repository: ({ policyMistakes, documents }) => [
    ...policyMistakes.map(({ origin, message }) => ({
      origin,
      key: message,
      message: `${message} Once merged, this stops every review.`,
    })),
    ...documents.flatMap(({ flaw }) =>
      flaw
        ? [{ origin: flaw.origin, key: flaw.message, message: `The IAM policy cannot be checked: ${flaw.message}.` }]
        : [],
    ),
  ],

  agentFile(agentFile, { policy }) {
    const { file, outcomes } = agentFile;
    const hits = policy.engines.flatMap((engine) => {
      const othersLoad = policy.engines.some((other) => other !== engine && outcomes[other]?.agent);
      const level = othersLoad && engine === 'v2' && isMeantForV3(agentFile) ? 'notice' : undefined;
      const prefix = (problem: Problem) => (othersLoad && problem.fatal ? `Under the ${engine} engine, ` : '');
      return (outcomes[engine]?.problems.filter(isOurs) ?? []).map((problem) =>
        hitOf(file, problem, level, prefix(problem)),
      );
    });
    return uniqueBy(
      hits.toSorted((a, b) => Number(Boolean(a.level)) - Number(Boolean(b.level))),
      ({ origin: { position } }) => `${position.line}:${position.column}`,
    );
  },
};
