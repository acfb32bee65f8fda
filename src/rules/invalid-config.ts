import { fileOrigin } from '../common/origin.js';
import { capitalized } from '../common/text.js';
import type { Problem } from '../kiro/config-file.js';
import type { Hit, Rule } from './rule.js';

const hitOf = ({ origin, message, advice, effect }: Problem): Hit => ({
  origin,
  message: `${capitalized(message)}.${advice} ${effect}`,
  key: message,
});

const isInvalid = (problem: Problem) => problem.kind === 'invalid' || problem.fatal;

export const invalidConfig: Rule = {
  id: 'invalid-config',
  level: 'error',
  summary: 'A file, or a part of one, does not load.',
  file: ({ problems, unreadable, source }) =>
    unreadable === undefined
      ? problems.filter(isInvalid).map(hitOf)
      : [{ origin: fileOrigin(source.path), message: `The file cannot be checked: ${unreadable}.`, key: unreadable }],
  agentFile: ({ outcomes }, { policy }) =>
    policy.engines.flatMap((engine) => outcomes[engine]?.problems.filter(isInvalid).map(hitOf) ?? []),
};
