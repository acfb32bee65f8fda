import { memoize } from '../../common/collections.js';
import type { Capability } from '../../model/capabilities.js';
import { mostOf, NO_ACCESS } from '../../model/clauses.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { Store } from '../../patterns/store.js';
import { code } from '../../wording/quote.js';
import { sortKeys } from '../kit/keys.js';
import { modelOf, type Part, type Stated } from '../kit/model.js';
import { note } from '../kit/note.js';
import { serversIn } from '../kit/servers.js';
import { agentPart } from './agents.js';
import { editorAccess } from './editor/access.js';
import { editorPart } from './editor/keys.js';
import { EditorSettings } from './editor/settings.js';
import { decideCommandLine } from './editor/terminal.js';
import {
  hooksPart,
  inputDoubts,
  languageServersIn,
  SERVERS,
  serverListsIn,
  serversPart,
  settingsPart,
} from './launches.js';
import { COPILOT, type CopilotFile, type FileKind } from './layout.js';
import { setUpSwitches } from './set-up-steps.js';

const isWorkspaceFile = ({ name }: ConfigFile) => name.endsWith('.code-workspace');

export const settingsIn = (file: ConfigFile | undefined): EditorSettings =>
  new EditorSettings(file && isWorkspaceFile(file) ? file.loaded?.get('settings') : file?.loaded);

function editorParts(store: Store, file: CopilotFile): Part[] {
  const settings = settingsIn(file);
  const servers = serversIn(store, settings.one('mcp.servers'), SERVERS);
  return [editorPart(store, file, settings), { servers, doubts: inputDoubts(settings.one('mcp.inputs')) }];
}

function lower(store: Store, ofKind: (kind: FileKind) => CopilotFile[]): Stated {
  const rootsOf = (kind: FileKind) => ofKind(kind).flatMap(({ loaded }) => loaded ?? []);
  const servers = rootsOf('servers')
    .flatMap(serverListsIn)
    .flatMap(({ members }) => members);
  // People open the folder or one of its workspace files, and a change must be harmless each way.
  const folder = ofKind('editor').find((file) => !isWorkspaceFile(file));
  const ways = [folder, ...ofKind('editor').filter(isWorkspaceFile)].map((file) => ({
    note: note(`This holds where ${file && file !== folder ? code(file.name) : 'the folder'} is opened.`),
    access: editorAccess(store, settingsIn(file), servers),
  }));
  const access = memoize((capability: Capability) =>
    mostOf(ways.map((way) => way.access(capability)).filter((clauses) => clauses !== NO_ACCESS)),
  );
  return {
    file: folder ?? (['editor', 'settings', 'servers', 'hooks', 'languages', 'setUp'] as const).flatMap(ofKind)[0],
    access,
    readings: ways.length > 1 ? ways : [],
    parts: [
      ...ofKind('editor').flatMap((file) => editorParts(store, file)),
      ...rootsOf('servers').flatMap((root) => serversPart(store, root)),
      ...rootsOf('hooks').flatMap((root) => [
        sortKeys(root, { known: '$schema version description hooks disableAllHooks' }),
        hooksPart(store, root),
      ]),
      ...rootsOf('settings').flatMap((root, _, all) => settingsPart(store, root, all)),
      ...rootsOf('languages').map((root) => ({
        ...sortKeys(root, { known: '$schema lspServers' }),
        hooks: languageServersIn(root),
      })),
      ...rootsOf('setUp').map((root) => ({ switches: setUpSwitches(store, root) })),
      ...ofKind('agent').map((file, _, all) => agentPart(store, file, all, access)),
    ],
  };
}

export const COPILOT_MODEL = modelOf({
  vendor: COPILOT,
  lower,
  decideCommandLine,
  starter: async () => (await import('./starter.js')).COPILOT_STARTER,
});
