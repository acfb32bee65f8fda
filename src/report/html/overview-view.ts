// The overview as plain data with all of its words. Sentences quote users' text in backticks.
import { groupBy, unique, uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import type { VendorName } from '../../model/model.js';
import { isMainVendor } from '../../model/vendor-ids.js';

import { COLUMN_NAMES } from '../../tools/inventory/cells.js';
import {
  type Delegation,
  type GrantEntry,
  type Inventory,
  type InWorkspace,
  keyOfAgent,
  type LaunchEntry,
  type Protections,
  type UnloadedFile,
} from '../../tools/inventory/inventory.js';
import type { Overview } from '../../tools/inventory/overview.js';
import { launchNoun } from '../../wording/terms.js';
import { linesText } from '../inventory/access-list.js';
import { occasionOf, titleOf, vendorsText, whyUnloaded } from '../inventory/words.js';
import { colophon } from '../phrases.js';
import { capitalized, code, codes, listed, printable, printableName } from '../../wording/quote.js';
import { say, sentence } from '../wording/say.js';
import {
  type Explanations,
  type LinkedFinding,
  linkedFinding,
  type RuleExplanation,
  ruleExplanations,
} from './finding-view.js';
import { agentRows, placeOf, type RowView, runRows } from './matrix-view.js';

/** Agents that can start the same others. */
export interface StartersView {
  names: string[];
  starts: { name: string; asks: boolean }[];
}

/** No agent starts one of another workspace, so each has a graph of its own. */
export interface GraphView {
  title: string;
  starters: StartersView[];
}

export interface LaunchView {
  kind: string;
  name: string;
  owner: string;
  occasion: string;
  target: string;
  places: string[];
}

export interface GrantView {
  path: string;
  text: string;
}

export interface ProtectionView {
  text: string;
  isOn: boolean;
  place: string;
}

export interface OverviewView {
  title: string;
  columns: string[];
  agents: RowView[];
  runs: RowView[];
  runsNote: string;
  unloaded: { name: string; page: string | undefined; cause: string }[];
  unloadedNote: string;
  delegation: GraphView[];
  grants: GrantView[];
  launches: LaunchView[];
  protections: ProtectionView[];
  findings: LinkedFinding[];
  rules: RuleExplanation[];
  colophon: string;
}

/** With more starters than this, those that start the same agents share a box. */
const MOST_STARTERS_APART = 30;

const keyOfWorkspace = ({ vendor, workspace }: InWorkspace) => `${vendor.id}\0${workspace}`;

function startersOf(delegations: Delegation[], others: number): StartersView[] {
  const starters = [...groupBy(delegations, ({ from }) => keyOfAgent(from)).values()].map((group): StartersView => {
    const [{ from, asks }] = group;
    const startsAllAlike = others > 2 && group.length === others && group.every((other) => other.asks === asks);
    return {
      names: [printableName(from.agent)],
      starts: startsAllAlike
        ? [{ name: 'every other agent', asks }]
        : group.map((delegation) => ({ name: printableName(delegation.to.agent), asks: delegation.asks })),
    };
  });
  if (starters.length <= MOST_STARTERS_APART) return starters;
  return [...groupBy(starters, ({ starts }) => JSON.stringify(starts)).values()].map((group) => ({
    names: group.flatMap(({ names }) => names),
    starts: group[0].starts,
  }));
}

const folderText = (workspace: string) => (workspace === '' ? '' : ` in ${code(workspace)}`);

function graphsOf({ agents, delegations }: Inventory): GraphView[] {
  const peers = groupBy(uniqueBy(agents, keyOfAgent), keyOfWorkspace);
  return [...groupBy(delegations, ({ from }) => keyOfWorkspace(from))].map(([key, group]) => {
    const [{ from }] = group;
    return {
      title: `${from.vendor.title}'s agents${folderText(from.workspace)}`,
      starters: startersOf(group, (peers.get(key)?.length ?? 0) - 1),
    };
  });
}

const wholeOf = (vendor: VendorName) => (isMainVendor(vendor) ? 'the workspace' : vendor.title);

/** The same hook or server in many agents of one workspace is one row. */
function launchViews(launches: LaunchEntry[]): LaunchView[] {
  const groups = groupBy(launches, ({ vendor, workspace, topic, name, target, hook }) =>
    canonical([vendor.id, workspace, topic, name, target, hook]),
  );
  return [...groups.values()].map((group) => {
    const [launch] = group;
    const owners = unique(group.map(({ agent }) => (agent === undefined ? wholeOf(launch.vendor) : code(agent))));
    return {
      kind: capitalized(launchNoun(launch)),
      name: printableName(launch.name),
      owner: listed(owners) + folderText(launch.workspace),
      occasion: occasionOf(launch),
      target: code(launch.target, 300),
      places: unique(group.map(({ origin }) => placeOf(origin))),
    };
  });
}

function protectionViews({ vendor, workspace, switches, hidden, canHide }: Protections): ProtectionView[] {
  const isRoot = workspace === '';
  const where = isRoot ? '' : ` In ${code(workspace)}.`;
  const views = switches.map(({ state, rank, unset, origin }) => ({
    text: sentence(state) + where,
    isOn: rank === 0 || (rank ?? Infinity) < (unset.rank ?? 0),
    place: placeOf(origin),
  }));
  if (isRoot && !switches.some(({ topic }) => topic === 'sandbox'))
    views.push({ text: `The repository does not turn ${vendor.title}'s sandbox on.`, isOn: false, place: '' });
  for (const [path, lines] of groupBy(hidden, ({ position }) => position.path)) {
    const patterns = lines.map(({ pattern = '' }) => pattern);
    views.push({
      text: `Hidden from ${vendor.title}'s agents: ${codes(patterns, 30)}.`,
      isOn: true,
      place: printable(path),
    });
  }
  if (isRoot && canHide && hidden.length === 0)
    views.push({ text: `No file is hidden from ${vendor.title}'s agents.`, isOn: false, place: '' });
  return views;
}

const vendorOf = (entries: InWorkspace[]) =>
  vendorsText(
    entries.map(({ vendor }) => vendor),
    'or',
  );

function unloadedNote(files: UnloadedFile[]): string {
  const [replaced, dropped] = [true, false].map((isMain) =>
    files.filter(({ vendor }) => isMainVendor(vendor) === isMain),
  );
  return [
    replaced?.length ? `${vendorOf(replaced)} falls back to its default agent, which has every tool.` : '',
    dropped?.length ? `${vendorOf(dropped)} runs without them, and so without their limits.` : '',
  ]
    .join(' ')
    .trim();
}

const unloadedView = (file: UnloadedFile) => ({
  name: printable(file.path),
  page: isMainVendor(file.vendor) ? file.path : undefined,
  cause: whyUnloaded(file),
});

const grantView = ({ path, holds, allowedBy }: GrantEntry): GrantView => ({
  path: printable(path),
  text: `${capitalized(say(holds))}: ${linesText(allowedBy)}.`,
});

export function overviewView(
  { inventory, findings, pageOf, vendors }: Overview,
  explanations: Explanations,
): OverviewView {
  const { agents, runs, unloaded, grants, launches, protections } = inventory;
  return {
    title: titleOf(vendors),
    columns: COLUMN_NAMES,
    agents: agentRows(agents),
    runs: runRows(runs),
    runsNote: `${vendorOf(runs)} starts here with nobody to ask.`,
    unloaded: unloaded.map(unloadedView),
    unloadedNote: unloadedNote(unloaded),
    grants: grants.map(grantView),
    delegation: graphsOf(inventory),
    launches: launchViews(launches),
    protections: protections.flatMap(protectionViews),
    findings: findings.map((finding) => linkedFinding(finding, pageOf(finding))),
    rules: ruleExplanations(findings, explanations),
    colophon: colophon({ vendors }),
  };
}
