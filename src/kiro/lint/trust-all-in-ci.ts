import { code } from '../../core/common/text.js';
import { contains } from '../../core/patterns/language.js';
import type { Lint } from '../../rules/lint.js';

const TRUST_FLAG =
  /--trust-all-tools|--trust-tools[= ]["']?[\w,@]{0,200}(?:\*|shell|execute_bash)|(?<=\b(?:kiro-cli|q) chat\b[^\n|;&]{0,200} )-a\b/g;

export const trustAllInCi: Lint = {
  id: 'trust-all-in-ci',
  level: 'warning',
  summary: 'A CI workflow starts Kiro with every prompt approved.',
  repository: ({ repository, policy }) =>
    repository.ciWorkflows
      .filter(({ path }) => !contains(policy.ignored, path))
      .flatMap((file) =>
        [...file.text.replace(/^[ \t]*#.*/gm, (comment) => ' '.repeat(comment.length)).matchAll(TRUST_FLAG)].map(
          ({ 0: flag, index }) => ({
            origin: file.origin(index, index + flag.length, code(flag)),
            message: `${code(flag)} approves what the agent's file leaves to a prompt, with the job's secrets in reach. Start an agent that allows only what the job needs, with \`--agent\`.`,
          }),
        ),
      ),
};
