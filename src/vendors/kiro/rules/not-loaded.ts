import { unique } from '../../../common/collections.js';
import { hasLateFrontMatter } from '../../../rules/ignored.js';
import { defineMessages, type Message } from '../../../rules/message.js';
import type { Hit } from '../../../rules/rule.js';
import type { Node } from '../../../syntax/node.js';
import { notLoaded } from '../../../rules/vendor-checked.js';
import { code } from '../../../wording/quote.js';
import type { AgentFile } from '../agents/agent-file.js';
import { capabilityOfSettings, V2_TOOLS } from '../engines/v2/tools.js';
import { ignoredInSkill, ignoredSettings } from './ignored-settings.js';
import { isJudged, type KiroRule } from './kiro-rule.js';
import { misplaced, misplacedFile, misplacedStrays } from './misplaced-files.js';

const messages = defineMessages({
  v2Field: ({ key, isMarkdown }: { key: string; isMarkdown: boolean }) =>
    `${code(key)} is a V2 field, and ${isMarkdown ? 'Kiro ignores it in a Markdown agent' : 'V3 ignores it beside `permissions`'}. Write \`permissions.rules\` instead.`,
  droppedSpelling: ({ key, used }: { key: string; used: string }) =>
    `${code(key)} and ${code(used)} are one tool, and Kiro drops this block whole, denies included. Merge them.`,
});

const idleField = (node: Node, message: Message): Hit => ({
  origin: node,
  key: node.name,
  idle: node.spelling,
  message,
});

function ignoredLists({ file, upgraded }: AgentFile, root: Node, isV2Judged: boolean): Hit[] {
  const isMarkdown = file.kind === 'markdownAgent';
  if (!isMarkdown && (upgraded || isV2Judged)) return [];
  return ['allowedTools', 'toolsSettings']
    .flatMap((key) => root.get(key) ?? [])
    .filter((node) => node.children.length > 0 || node.text !== '')
    .map((node) => idleField(node, messages.v2Field({ key: node.name, isMarkdown })));
}

function droppedSpellings(settings: Node | undefined): Hit[] {
  const tools = settings?.members.map(({ name }) => capabilityOfSettings(name)) ?? [];
  const isSetTwice = unique(tools).length < tools.length;
  if (!isSetTwice) return [];
  return Object.values(V2_TOOLS).flatMap(({ settingsKeys }) => {
    const [used, ...dropped] = settingsKeys.flatMap((key) => settings?.get(key) ?? []);
    return dropped
      .filter((node) => node.spelling !== used?.spelling)
      .map((node) => idleField(node, messages.droppedSpelling({ key: node.name, used: used?.name ?? '' })));
  });
}

export const kiroNotLoaded: KiroRule = {
  ...notLoaded,
  check: {
    file: (file, scope) => [...misplacedFile(file, scope.workspace), ...ignoredSettings(file, isJudged(scope, 'v3'))],

    agentFile(agent, scope) {
      const { document, source } = agent.file;
      if (document?.root)
        return [
          ...ignoredLists(agent, document.root, isJudged(scope, 'v2')),
          ...droppedSpellings(document.root.get('toolsSettings')),
        ];
      return hasLateFrontMatter(agent.file) ? [misplaced(source.path, 'late-front-matter')] : [];
    },

    workspace: ({ workspace }) => misplacedStrays(workspace),
    repository: ({ repository }) => repository.prose.flatMap(ignoredInSkill),
  },
};
