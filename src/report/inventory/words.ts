// The words that the inventory's outputs share.
import { unique } from '../../common/collections.js';
import { baseName } from '../../common/paths.js';
import type { VendorName } from '../../model/model.js';
import { isMainVendor } from '../../model/vendor-ids.js';
import { redactName } from '../../secrets/masking.js';
import { type Cell, type Column, COLUMNS, escapesItsList } from '../../tools/inventory/cells.js';
import type {
  AccessEntry,
  AgentIdentity,
  LaunchEntry,
  RunEntry,
  UnloadedFile,
} from '../../tools/inventory/inventory.js';
import { CAPABILITY_WORDS } from '../../wording/capabilities.js';
import { code, listed } from '../../wording/quote.js';
import { doing } from '../../wording/terms.js';
import { TRIGGER_WORDS } from '../../wording/triggers.js';
import { flawText, sentence } from '../wording/say.js';
import { OPENINGS } from './openings.js';

export const vendorsText = (vendors: VendorName[], conjunction = 'and'): string =>
  listed(unique(vendors.map(({ title }) => title)), Infinity, conjunction);

export const titleOf = (vendors: VendorName[]): string =>
  `${OPENINGS.title}${vendors.length > 0 ? `${vendorsText(vendors)} ` : ''}agents may do`;

/** Completes a heading. A vendor with one engine needs no word about it. */
export const underEngines = ({ vendor, engines }: AccessEntry): string =>
  isMainVendor(vendor) ? ` under ${listed(engines)}` : '';

export const nameOfAgent = ({ workspace, agent }: AgentIdentity): string =>
  workspace === '' ? redactName(agent) : `${redactName(agent)} (${workspace})`;

export function nameOfRun({ place }: Pick<RunEntry, 'place'>): string {
  if (place.kind === 'hook') return `hook ${redactName(place.launch.name || place.trigger)}`;
  if (place.kind === 'file') return place.path;
  return `${baseName(place.workflow)} ${place.kind === 'job' ? place.job : place.step}`.trim();
}

/** Completes "can …". */
export function abilityOf(column: Column): string {
  const [capability] = COLUMNS[column];
  return CAPABILITY_WORDS[capability].ability ?? doing(capability);
}

/** What runs without asking, if anything does. `rulesText` stands for the lines that allow it. */
export function unpromptedText(vendor: VendorName, column: Column, cell: Cell, rulesText: string): string | undefined {
  if (escapesItsList(cell)) return `Without asking: ${rulesText}. That is enough to start any program.`;
  switch (cell.extent) {
    case 'all':
      return `Without asking: ${CAPABILITY_WORDS[COLUMNS[column][0]].everything ?? 'anything'}.`;
    case 'workspace':
      return 'Without asking: the workspace.';
    case 'some':
      if (cell.readOnlyCommands)
        return `Without asking: read-only commands${cell.allowedBy.length > 0 ? `, and ${rulesText}` : ''}.`;
      return `Without asking: ${cell.allowedBy.length > 0 ? rulesText : `what ${vendor.title}'s defaults allow`}.`;
    default:
      return undefined;
  }
}

/** When a hook runs. Empty for a server. */
export function occasionOf({ hook, vendor }: LaunchEntry): string {
  if (!hook) return '';
  const when = TRIGGER_WORDS[hook.trigger] ?? `on ${code(hook.trigger)}`;
  const matching = ['', '*'].includes(hook.matcherText) ? '' : `, matching ${code(hook.matcherText)}`;
  const condition = isMainVendor(vendor) ? `${vendor.title} still runs its format` : 'its file is in use';
  const doubt = hook.isSure ? '' : `, if ${condition}`;
  return when + matching + doubt;
}

export const whyUnloaded = ({ flaw, unreadable }: UnloadedFile): string =>
  flaw ? `${flawText(flaw)} See line ${flaw.origin.position.line}.` : sentence(unreadable ?? { kind: 'not-loaded' });
