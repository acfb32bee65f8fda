// Puts a workspace together from what its vendor makes of its files, and from what holds for every vendor.
import { lazy, memoize, memoizeWeakly, unique } from '../common/collections.js';
import type { Flaw } from '../common/facts.js';
import { joinPath, pathFrom } from '../common/paths.js';
import type { Capability } from '../model/capabilities.js';
import type { Code } from '../model/code.js';
import { refusal } from '../model/config-file.js';
import { launchesIn, type Workspace } from '../model/model.js';
import { AGENT_SETTINGS } from '../model/risk-catalogue.js';
import { type Risk, riskOf } from '../model/risks.js';
import type { Run } from '../model/run.js';
import { perStoreAndKey } from '../patterns/store.js';
import type { Discovered } from './discover.js';
import { findDoubts } from './doubts.js';
import type { Layout } from './layout.js';
import { linksIn } from './links.js';
import type { Lowered, Parsed, VendorModel } from './vendor.js';

const MOST_EXAMPLE_FILES = 200;

/** A workspace's files at each step of their way. */
export interface Draft {
  discovered: Discovered;
  model: VendorModel;
  parsed: Parsed;
  lowered: Lowered;
}

/** Writing the code behind a command is running any program. */
function commandCodeRisk({ store, root }: Parsed, code: Code[]): Risk {
  const own = code.flatMap(({ pieces }) => [...pieces.values()].filter(({ isApplication }) => !isApplication));
  const paths = unique([...own.map(({ origin }) => origin.position.path), ...code.flatMap(({ missing }) => missing)]);
  const examples = paths.slice(0, MOST_EXAMPLE_FILES).map((path) => `./${pathFrom(root, path)}`);
  return riskOf(store, 'writeCommandCode', { capability: 'fs_write', severity: 'critical', examples });
}

const ownSettingsRisk = perStoreAndKey((store, { marked }: Layout) =>
  riskOf(store, 'writeConfiguration', {
    capability: 'fs_write',
    severity: 'critical',
    examples: AGENT_SETTINGS.examples.filter((path) => marked.test(path)),
  }),
);

/** A vendor's own files are the more telling example, and the main vendor's are then another tool's. */
function risksOfOther({ discovered, parsed }: Draft, main: Draft, capability: Capability): Risk[] {
  if (capability !== 'fs_write') return [];
  const ofMain = main.lowered.risks(capability).map(asOtherTools);
  return [ownSettingsRisk(parsed.store, discovered.vendor.layout), ...ofMain];
}

const asOtherTools = memoizeWeakly((risk: Risk): Risk => ({ ...risk, name: 'writeAgentSettings' }));

/** Its runs are added once every workspace is there, since a run may start in any. `main` is the main vendor's root. */
export function workspaceOf(
  draft: Draft,
  main: Draft,
  codeOf: Workspace['codeOf'],
  unreadScripts: string[],
): Workspace & { runs: Run[] } {
  const { discovered, parsed, lowered } = draft;
  const { store, tree, root, files, strays } = parsed;
  const launches = launchesIn(lowered);
  const ownCode = lazy(() => commandCodeRisk(parsed, launches.map(codeOf)));
  const failures = files.flatMap(({ source, problems }): [string, Flaw][] => {
    const why = refusal(problems);
    return why ? [[source.path, why]] : [];
  });
  return {
    ...lowered,
    ...linksIn(tree, root),
    vendor: discovered.vendor,
    store,
    tree,
    root,
    files,
    strays,
    references: [],
    runs: [],
    codeOf,
    blank: lazy(() => draft.model.lower({ ...parsed, files: [], names: [], strays: [] })),
    risks: memoize((capability) => [
      ...(draft.model === main.model ? lowered.risks(capability) : risksOfOther(draft, main, capability)),
      ...(capability === 'fs_write' && launches.length > 0 ? [ownCode()] : []),
    ]),
    failures: new Map(failures),
    doubts: findDoubts(discovered, parsed, lowered, unreadScripts),
    contentOf(path) {
      const target = tree.resolve(path);
      return target.kind === 'file' ? target.entry.id : '';
    },
    filesUnder: (folder, most = MOST_EXAMPLE_FILES) =>
      tree.under(joinPath(root, folder), most).map((path) => pathFrom(root, path)),
  };
}
