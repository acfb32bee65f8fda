import { unique } from '../../../common/collections.js';
import { fileOrigin } from '../../../common/origin.js';
import type { Parsed } from '../../../load/vendor.js';
import type { Unanalysed } from '../../../model/model.js';
import type { Node } from '../../../syntax/node.js';
import { unanalysedKey, unknownKeysIn } from '../../kit/unjudged.js';
import type { AgentFile } from '../agents/agent-file.js';
import { editorSettings, KNOWN_EDITOR_SETTINGS } from '../settings/editor.js';
import type { FileKind, KiroFile } from './formats.js';

const LOOKS_LIKE_SETTINGS = /^\.kiro\/settings\/|^\.(kiro|amazonq)\/[^/]+\.(jsonc?|ya?ml|toml)$/s;

/** Settings of the CLI that are modelled, or that only change how it looks and talks. */
const KNOWN_CLI_SETTINGS =
  /^(\$schema|chat\.(default(Agent|Model)|modelDefaults|greeting\.enabled|disableAutoCompaction|disableInheritingDefaultResources|enable(Thinking|TodoList|Notifications|Checkpoint|TangentMode|ContextUsageIndicator))|mcp\.loadedBefore|autocomplete\.disable)$/;

const KNOWN_LANGUAGE_KEYS =
  'name command args env cwd file_extensions file_patterns project_patterns exclude_patterns multi_workspace initialization_options request_timeout_secs'.split(
    ' ',
  );

function unknownKeysOf(file: KiroFile): Node[] {
  const members = file.loaded?.members ?? [];
  switch (file.kind) {
    case 'cliSettings':
      return members.filter(({ name }) => !KNOWN_CLI_SETTINGS.test(name));
    case 'editor':
      return [...editorSettings(file)]
        .filter(([name]) => !KNOWN_EDITOR_SETTINGS.includes(name))
        .map(([, node]) => node);
    case 'languageServers':
      return members.flatMap((node) =>
        node.key === 'languages'
          ? node.members.flatMap((language) =>
              language.members.filter(({ name }) => !KNOWN_LANGUAGE_KEYS.includes(name)),
            )
          : [node],
      );
    default:
      return file.loaded ? unknownKeysIn(file) : [];
  }
}

/** Files and keys that Kiro is not known to read, so that a new feature of Kiro never passes in silence. */
export function findUnanalysed({ tree, files, strays: all }: Parsed<FileKind>, agentFiles: AgentFile[]): Unanalysed[] {
  const strays = all
    .filter(({ name }) => LOOKS_LIKE_SETTINGS.test(name) || !/^\.(kiro|amazonq|agents)\//.test(name))
    .map(({ name, path }) => ({
      key: undefined,
      identity: name,
      content: tree.entry(path)?.id ?? '',
      origin: fileOrigin(path),
    }));
  const ofAgents = agentFiles.flatMap(({ outcomes }) => Object.values(outcomes).flatMap(unknownKeysIn));
  const keys = unique([...files.flatMap(unknownKeysOf), ...ofAgents]).map((node) => unanalysedKey(node));
  return [...strays, ...keys];
}
