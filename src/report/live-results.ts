import { redact } from '../secrets/masking.js';
import { whereToReport } from '../common/links.js';
import { PRODUCT } from '../common/product.js';
import type { LiveResult } from '../tools/live/live.js';
import { code, counted } from '../wording/quote.js';

interface Setting {
  /** The vendor's tool's, if it said. */
  release: string | undefined;
  system: string;
}

const shown = ({ agent, capability, resource, topic, ours, isUnsure, theirs, theirRule, file }: LiveResult) => ({
  agent,
  capability,
  resource: redact(resource),
  topic,
  agrees: ours === theirs,
  ours,
  isUnsure,
  theirs,
  theirRule: theirRule === undefined ? undefined : redact(JSON.stringify(theirRule)),
  file: redact(file.replace(/\s*\n\s*/g, ' ').trim()),
});

export const liveJson = (results: LiveResult[], { release, system }: Setting) => ({
  tool: { name: PRODUCT.name, version: PRODUCT.version },
  kiro: release ?? null,
  system,
  results: results.map(shown),
});

/** Markdown that reads well as text too, so that it can be pasted into a bug report. */
export function liveText(results: LiveResult[], { release, system }: Setting, vendorTitle: string): string {
  const disagreements = results.map(shown).filter(({ agrees }) => !agrees);
  const entries = disagreements.map(({ agent, capability, resource, topic, ours, isUnsure, theirs, theirRule, file }) =>
    [
      `- ${code(agent)}, ${capability} ${code(resource)}: agent-fence says ${ours}${isUnsure ? ' (not sure)' : ''}, and ${vendorTitle} says ${code(theirs)}.`,
      ...(topic === undefined ? [] : [`  - The question: ${topic}?`]),
      `  - ${vendorTitle}'s rule: ${theirRule === undefined ? 'none' : code(theirRule, 400)}`,
      `  - The agent: ${code(file, 2_000)}`,
    ].join('\n'),
  );
  return [
    `${PRODUCT.name} ${PRODUCT.version} against ${vendorTitle} ${release === undefined ? 'of an unknown release' : code(release)}, on ${system}.`,
    ...entries,
    disagreements.length === 0
      ? `${vendorTitle} agrees on all ${counted(results.length, 'action')}.`
      : `${vendorTitle} disagrees on ${disagreements.length} of ${counted(results.length, 'action')}. Trust ${vendorTitle}, and please report this ${whereToReport()}.`,
  ].join('\n\n');
}
