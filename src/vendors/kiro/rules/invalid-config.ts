import { fatalProblem } from '../../../model/config-file.js';
import { uniqueBy } from '../../../common/collections.js';
import { fileOrigin, lineAndColumn } from '../../../common/origin.js';
import { invisibleCause } from '../../../syntax/source-file.js';
import { checkFile, EFFECTS, hitOfProblem, invalidConfig, isInvalid } from '../../../rules/invalid-config.js';
import { defineMessages } from '../../../rules/message.js';
import type { Level } from '../../../rules/levels.js';
import type { Hit, Scope } from '../../../rules/rule.js';
import type { AgentFile } from '../agents/agent-file.js';
import { ENGINE_NAMES } from '../engines/names.js';
import type { KiroFile } from '../files/formats.js';
import { isJudged, type KiroRule } from './kiro-rule.js';

const V3_ONLY_KEYS = ['permissions', 'excludedTools', 'includePowers', 'dispatchKind', 'effortLevel', 'memory'];

/** The format that a hook file is in, where its name promises another. */
const HOOK_FORMATS = {
  legacy: 'This is a legacy hook, with `when` and `then`, saved as `.json`.',
  current: "This is a hook file in today's form, saved as `.kiro.hook`. Rename it to `.json`.",
  'by-trigger':
    'These hooks are listed by trigger, as in a V2 agent or in Claude Code. A hook file takes one list, with a `trigger` in each hook.',
};

type HookFormat = keyof typeof HOOK_FORMATS;

const messages = defineMessages({
  hookFormat: ({ format }: { format: HookFormat }, { vendor }) =>
    `${HOOK_FORMATS[format]} ${EFFECTS['no-hooks'](vendor)}`,
});

/** Whether a file that only V3 loads was written for V3. */
function isMeantForV3({ file, upgraded, outcomes }: AgentFile): boolean {
  const root = file.document?.root;
  if (!root || !outcomes.v3?.agent || upgraded) return false;
  const hasV3Shape = Array.isArray(root.get('hooks')?.value) || root.get('tools')?.value === '*' || !root.get('name');
  return hasV3Shape || root.first(...V3_ONLY_KEYS) !== undefined;
}

/** Data that only happens to lie in the hooks folder. */
const isNoHook = ({ kind, document }: KiroFile) =>
  kind === 'hooks' &&
  document?.root &&
  !document.error &&
  !document.root.first('hooks', 'when', 'trigger', 'triggers', 'action', 'actions');

function otherFormatOf({ kind, document }: KiroFile): HookFormat | undefined {
  const root = document?.error ? undefined : document?.root;
  if (kind === 'legacyHook') return root?.get('hooks')?.items.length ? 'current' : undefined;
  if (kind !== 'hooks') return undefined;
  if (root?.get('when') && root.get('then')) return 'legacy';
  return root?.get('hooks')?.members.length ? 'by-trigger' : undefined;
}

function levelOf(file: KiroFile): Level | undefined {
  if (isNoHook(file)) return 'notice';
  return file.kind === 'mcp' && file.source.text.trim() === '' ? 'warning' : undefined;
}

/** Front matter that an invisible character keeps Kiro from seeing. */
function hiddenFrontMatter(file: KiroFile): Hit | undefined {
  const { kind, document, source } = file;
  if (kind !== 'markdownAgent' || document || !/^\uFEFF?---/.test(source.text)) return undefined;
  const reason = invisibleCause(source.text.slice(0, 12));
  return reason && hitOfProblem(file, fatalProblem({ origin: fileOrigin(source.path), reason }, 'falls-back'));
}

function problemsOfEngines(agentFile: AgentFile, scope: Scope): Hit[] {
  const { file, outcomes } = agentFile;
  const engines = ENGINE_NAMES.filter((name) => isJudged(scope, name));
  const hits = engines.flatMap((engine) =>
    (outcomes[engine]?.problems.filter(isInvalid) ?? []).map((problem): Hit => {
      const othersLoad = engines.some((other) => other !== engine && outcomes[other]?.agent);
      const level = othersLoad && engine === 'v2' && isMeantForV3(agentFile) ? 'notice' : undefined;
      return { ...hitOfProblem(file, problem, othersLoad && problem.fatal ? engine : undefined), level };
    }),
  );
  const errorsFirst = hits.toSorted((a, b) => Number(Boolean(a.level)) - Number(Boolean(b.level)));
  return uniqueBy(errorsFirst, ({ origin }) => lineAndColumn(origin));
}

export const kiroInvalidConfig: KiroRule = {
  ...invalidConfig,
  check: {
    file(file) {
      const [first] = file.problems.filter(isInvalid);
      const format = first && otherFormatOf(file);
      if (format)
        return [{ origin: fileOrigin(file.source.path), key: format, message: messages.hookFormat({ format }) }];
      const hits = first && file.kind === 'legacyHook' ? [hitOfProblem(file, first)] : checkFile(file);
      return first ? hits.map((hit) => ({ ...hit, level: levelOf(file) })) : hits;
    },

    agentFile(agentFile, scope) {
      const hidden = hiddenFrontMatter(agentFile.file);
      return hidden ? [hidden] : problemsOfEngines(agentFile, scope);
    },
  },
};
