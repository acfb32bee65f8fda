import type { AgentName } from '../../core/access/model.js';
import type { SourceFile } from '../../core/syntax/source-file.js';
import type { Tree } from '../../core/tree/tree.js';

export const ciWorkflowPaths = (tree: Tree): string[] =>
  tree.under('.github/workflows').filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/s.test(path));

/** The agents that a CI workflow starts by name. */
export function agentsStartedBy(workflow: SourceFile): AgentName[] {
  return [...workflow.text.matchAll(/--agent(?:=|[\s\\]+)["']?([^\s"';&|)]+)/g)].map((match) => ({
    id: match[1] ?? '',
    origin: {
      ...workflow.origin(match.index, match.index + match[0].length),
      kind: 'setting',
      key: workflow.path,
      pattern: undefined,
      list: '',
    },
  }));
}
