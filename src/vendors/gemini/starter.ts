// A run's access: the project's settings, or the action's in their place, under its flags.
import { memoizeWeakly } from '../../common/collections.js';
import type { Workspace } from '../../model/model.js';
import { unattended } from '../../reach/runs.js';
import type { PlacedStart, Starter } from '../../reach/starter.js';
import { written } from '../../syntax/node.js';
import { flagSource, starterOf, valuesOf } from '../kit/program.js';
import { serversInText } from '../kit/servers.js';
import { accessOfAgent } from './agents.js';
import { SERVER_FORMAT } from './launches.js';
import { inlineSettings, PROGRAM } from './program.js';
import { SHELL } from './rule.js';
import { type Entry, type Setup, setupOf } from './setup.js';

function setupOfRun({ files }: Workspace, start: PlacedStart): Setup {
  const { options } = start;
  const given = (flag: string) =>
    valuesOf(options, flag).map((text) => ({ text, origin: flagSource(start, flag, text) }));
  const instead = (flag: string, entries: Entry[]) => (given(flag).length > 0 ? given(flag) : entries);
  const [inline] = valuesOf(options, 'settings');
  const policies = files.filter(({ kind }) => kind === 'policy' && given('--policy').length === 0);
  const project =
    inline === undefined
      ? setupOf(files.find(({ kind }) => kind === 'settings')?.loaded, policies)
      : setupOf(inlineSettings(inline), policies, (node) => ({ ...written(node), position: start.origin.position }));
  const yolo = options.trustsAllBy && { text: 'yolo', origin: flagSource(start, options.trustsAllBy) };
  return {
    ...project,
    isHeadless: true,
    mode: yolo ? yolo : (given('--approval-mode').at(-1) ?? project.mode),
    allowed: instead('--allowed-tools', project.allowed),
    allowedServers: instead('--allowed-mcp-server-names', project.allowedServers),
    folders: [...project.folders, ...given('--include-directories')],
  };
}

const setupIn = memoizeWeakly((workspace: Workspace) =>
  memoizeWeakly((start: PlacedStart) => setupOfRun(workspace, start)),
);

const usual = starterOf(PROGRAM);

export const GEMINI_STARTER: Starter = {
  ...usual,
  serversIn: serversInText(SERVER_FORMAT),
  // `GEMINI_CLI_HOME` stands for the home folder, and not for the folder in it.
  placesInHome: (variable, path) => usual.placesInHome(variable === PROGRAM.home.variable ? 'HOME' : variable, path),
  accessIn(workspace, { path }, start) {
    const fields = workspace.files.find(({ kind, name }) => kind === 'subagent' && name === path)?.loaded;
    return accessOfAgent(workspace.store, setupIn(workspace)(start), fields);
  },
  // `--yolo` is a mode, under which a rule that asks still does.
  underFlags: (_store, _start, _engine, _capability, clauses) => unattended(clauses, [], () => false),
  shellTrustIn: (_, options) =>
    valuesOf(options, '--allowed-tools').includes(SHELL) ? `--allowed-tools ${SHELL}` : undefined,
};
