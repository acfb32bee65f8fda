// What Claude Code's files mean.
import { groupBy } from '../../common/collections.js';
import type { Lowered, Parsed, VendorModel } from '../../load/vendor.js';
import type { Hook } from '../../model/launch.js';
import { perStoreAndKey } from '../../patterns/store.js';
import { NOTHING_STATED } from '../kit/defaults.js';
import { doubtAboutKey, unanalysedKey, unknownKeysIn } from '../kit/unjudged.js';
import { agentsOf, ENGINE } from './agents.js';
import { environmentOf } from './environment.js';
import { credentialCommands, displayCommands, hooksIn } from './hooks.js';
import type { ClaudeFile, FileKind } from './layout.js';
import { foldersInPath } from './plugin-files.js';
import { pluginsOf } from './plugins.js';
import { programsOnPath } from './programs-on-path.js';
import { sandboxSwitches } from './sandbox.js';
import { approvalsOf, headerCommandsIn, serverListOf, serversIn, unlessRejected } from './servers.js';
import { type Session, sessionOf } from './session.js';
import { grantsOf, skillRules, skillSwitches } from './skills.js';
import { heldBackSkills, ruleSwitches, rulesOfUnknownTools, settingDoubts, settingSwitches } from './switches.js';

// What is made of a file is kept with it, so that two commits which share the file share that too.
const statedBySettings = perStoreAndKey((store, { settings, setup, switched }: Session) => {
  const environment = environmentOf(settings.members('env'));
  const hooks = [...settings.all('hooks').flatMap((events) => hooksIn(store, events)), ...displayCommands(settings)];
  return {
    hooks: [...switched(hooks), ...credentialCommands(settings), ...environment.hooks],
    switches: [
      ...settingSwitches(store, settings),
      ...sandboxSwitches(store, settings, setup.rules),
      ...environment.switches,
    ],
  };
});

const hooksOfSkill = perStoreAndKey((store, { loaded, plugin }: ClaudeFile): Hook[] =>
  hooksIn(store, loaded?.get('hooks'), plugin, true),
);

const statedByServers = perStoreAndKey((store, { loaded }: ClaudeFile) => ({
  servers: serversIn(store, serverListOf(loaded), { isShared: true }),
  hooks: headerCommandsIn(serverListOf(loaded)),
}));

/** YAML's merge key can bring in any field, if the parser honours it. */
const doubtsAboutMerges = ({ loaded, source }: ClaudeFile) =>
  loaded && source.path.endsWith('.md') && source.text.includes('<<')
    ? loaded
        .descendants()
        .filter(({ key }) => key === '<<')
        .map(doubtAboutKey)
    : [];

function lower(parsed: Parsed<FileKind>): Lowered {
  const { store, tree, root, files } = parsed;
  const byKind = groupBy(files, ({ kind }) => kind);
  const ofKind = (kind: FileKind): ClaudeFile[] => byKind.get(kind) ?? [];
  const session = sessionOf(store, ofKind('settings'));
  const { settings, switched } = session;
  const [own, plugins] = [statedBySettings(store, session), pluginsOf(parsed, settings)];
  const { main, setup, roster, agentFiles, doubts } = agentsOf(store, session, ofKind('subagent'));
  const declared = ofKind('mcp').map((file) => statedByServers(store, file));
  const servers = declared.flatMap((file) => file.servers).map((server) => unlessRejected(settings, server));

  return {
    ...NOTHING_STATED,
    agentFiles,
    environment: settings.members('env').map(({ name, spelling }) => [name, spelling]),
    rosters: [roster],
    ruleSets: [skillRules(store, setup, ofKind('skill'))],
    switches: [
      ...own.switches,
      ...ruleSwitches(store, [...setup.rules, ...ofKind('skill').flatMap(grantsOf)]),
      ...heldBackSkills(store, settings, setup.rules, ofKind('skill')),
      ...approvalsOf(store, settings, servers),
      ...skillSwitches(store, main.access, ofKind('skill')),
      ...foldersInPath(root, settings.one('env.PATH')?.value).flatMap((folder) => programsOnPath(tree, folder)),
      ...plugins.switches,
    ],
    hooks: [
      ...own.hooks,
      ...ofKind('skill').flatMap((file) => switched(hooksOfSkill(store, file))),
      ...declared.flatMap(({ hooks }) => hooks),
      ...switched(plugins.hooks),
      ...plugins.launches,
    ],
    servers: [...servers, ...plugins.servers],
    doubts: [
      ...doubts,
      ...settingDoubts(settings, own.hooks, ofKind('mcp')),
      ...plugins.doubts,
      ...files.flatMap(doubtsAboutMerges),
    ],
    unanalysed: () => [
      ...files.flatMap((file) => (file.loaded ? unknownKeysIn(file) : [])).map((node) => unanalysedKey(node)),
      ...rulesOfUnknownTools(settings),
    ],
  };
}

export const CLAUDE_MODEL: VendorModel = {
  engines: [ENGINE],
  reads: () => [],
  lower,
  starter: async () => (await import('./runs/starter.js')).CLAUDE_STARTER,
};
