import type { Fact } from '../../../common/facts.js';
import type { Node } from '../../../syntax/node.js';
import type { Hit } from '../../../rules/lint.js';
import type { AgentFile } from '../agents/agent-file.js';
import { V2_TOOLS } from '../engines/v2/tools.js';
import { ignoredInSkill, ignoredSettings } from './ignored-settings.js';
import { isJudged, type KiroLint } from './kiro-lint.js';
import { misplaced, misplacedFile, misplacedStrays } from './misplaced-files.js';

const idleField = (node: Node, fact: Fact): Hit => ({ origin: node, key: node.name, idle: node.spelling, fact });

function ignoredLists({ file, upgraded }: AgentFile, root: Node, isV2Judged: boolean): Hit[] {
  const isMarkdown = file.kind === 'markdownAgent';
  if (!isMarkdown && (upgraded || isV2Judged)) return [];
  return ['allowedTools', 'toolsSettings']
    .flatMap((key) => root.get(key) ?? [])
    .filter((node) => node.children.length > 0 || node.text !== '')
    .map((node) => idleField(node, { kind: 'v2-field', key: node.name, isMarkdown }));
}

function droppedSpellings(settings: Node | undefined): Hit[] {
  return Object.values(settings ? V2_TOOLS : {}).flatMap(({ settingsKeys }) => {
    const [used, ...dropped] = settingsKeys.flatMap((key) => settings?.get(key) ?? []);
    return dropped
      .filter((node) => node.spelling !== used?.spelling)
      .map((node) => idleField(node, { kind: 'dropped-spelling', key: node.name, used: used?.name ?? '' }));
  });
}

export const notLoaded: KiroLint = {
  id: 'not-loaded',

  file: (file, scope) => [...misplacedFile(file, scope.workspace), ...ignoredSettings(file, isJudged(scope, 'v3'))],

  agentFile(agent, scope) {
    const { document, source } = agent.file;
    if (document?.root)
      return [
        ...ignoredLists(agent, document.root, isJudged(scope, 'v2')),
        ...droppedSpellings(document.root.get('toolsSettings')),
      ];
    const isLate = !document && /^\s+---\r?\n\w+:/.test(source.text.slice(0, 200));
    return isLate ? [misplaced(source.path, 'late-front-matter')] : [];
  },

  workspace: ({ workspace }) => misplacedStrays(workspace),
  repository: ({ repository }) => repository.prose.flatMap(ignoredInSkill),
};
