// A run's access: its flags, as layers over the project's files.
import type { Access, Agent } from '../../model/agent.js';
import type { Workspace } from '../../model/model.js';
import { unattended } from '../../reach/runs.js';
import type { PlacedStart, Starter } from '../../reach/starter.js';
import { fromCheckout, pathIn } from '../../shell/unknowns.js';
import { type Node, written } from '../../syntax/node.js';
import { SourceFile } from '../../syntax/source-file.js';
import { parseToml } from '../../syntax/toml.js';
import { flagSource, starterOf, valuesOf } from '../kit/program.js';
import { accessOf, mostAccess } from './access.js';
import type { CodexFile } from './layout.js';
import { PROGRAM } from './program.js';
import { ruleClauses } from './rules.js';
import { serversOfRun, withServers } from './run-servers.js';
import { Layers, profileOf } from './sandbox.js';

function lineOf([key, value]: [string, string]): string[] {
  if (key === '--add-dir')
    return [`sandbox_workspace_write.writable_roots = [${JSON.stringify(pathIn('..', fromCheckout(value) ?? value))}]`];
  if (key.startsWith('--')) return [];
  return [`${key} = ${/^(true$|false$|\[)/.test(value) ? value : JSON.stringify(value)}`];
}

function accessIn({ store, files }: Workspace, agent: Agent, start: PlacedStart): Access {
  const { options, place } = start;
  const layersOf = (lines: string[]) =>
    lines.flatMap((line) => parseToml(new SourceFile('', line), store.tokens).root ?? []).reverse();
  const bypass = options.trustsAllBy ? ['sandbox_mode = "danger-full-access"'] : [];
  const flags = layersOf(['approval_policy = "never"', ...options.settings.flatMap(lineOf), ...bypass]);
  const sourceOf = (node: Node) => {
    if (node.file.path !== '') return written(node);
    return flagSource(start, options.trustsAllBy ?? `${node.field} = ${node.spelling}`);
  };

  const ofKind = (kind: string) => (files as CodexFile[]).filter((file) => file.kind === kind);
  const config = ofKind('config').flatMap(({ loaded }) => loaded ?? []);
  const own = ofKind('agent').flatMap(({ name, loaded }) => (name === agent.path && loaded) || []);
  const profile = profileOf(config, valuesOf(options, '--profile').at(-1));
  // A job's folder is not trusted by itself, so the project's limits are not relied on there.
  const isTrusted = place.kind !== 'job' || valuesOf(options, '--trust').length > 0;
  const rules = isTrusted ? ruleClauses(store, ofKind('rules')) : [];
  const fallback = layersOf(isTrusted ? [] : ['sandbox_mode = "read-only"']);
  const ways = [[...own, ...flags, ...profile, ...config], [...flags, ...config], ...(isTrusted ? [] : [flags])];
  return mostAccess(ways.map((roots) => accessOf(store, new Layers([...roots, ...fallback], sourceOf), rules)));
}

const usual = starterOf(PROGRAM);

export const CODEX_STARTER: Starter = {
  ...usual,
  inCommand(words) {
    const options = usual.inCommand(words);
    return options && withServers(options);
  },
  inAction(uses, inputs) {
    const start = usual.inAction(uses, inputs);
    return start && { ...start, options: withServers(start.options) };
  },
  serversIn: serversOfRun,
  accessIn,
  // With no sandbox, a rule that prompts still stops a command.
  underFlags: (_store, _start, _engine, _capability, clauses) => unattended(clauses, [], () => false),
};
