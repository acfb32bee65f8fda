import path from 'node:path';
import { type Capability, isPath } from '../../model/capabilities.js';
import { RANK } from '../../model/clauses.js';
import { explanationJson, explanationMarkdown, explanationText } from '../../report/explanation.js';
import { toJson } from '../../report/safe-json.js';
import { explain } from '../../review/explain.js';
import { redact } from '../../secrets/masking.js';
import { code } from '../../wording/quote.js';
import { openCheckout, refuseOtherVendors, withValidPolicy, workspaceOfAgent } from './checkout.js';
import { EXIT } from './exit.js';
import { paint, print } from './output.js';
import { spellingsOfPath } from './spellings.js';

export interface ExplainOptions {
  engine?: string;
  format: 'text' | 'json' | 'markdown';
}

export async function explainCommand(
  agent: string,
  capability: Capability,
  resource: string,
  options: ExplainOptions,
): Promise<number> {
  if (options.engine !== undefined) refuseOtherVendors([agent], '--engine');
  const checkout = withValidPolicy(await openCheckout(options.engine === undefined ? undefined : [options.engine]));
  const workspace = workspaceOfAgent(checkout, agent);
  const [spelling, ...others] = isPath(capability)
    ? spellingsOfPath(resource, path.join(checkout.git.root, workspace.root))
    : [resource];
  const explanations = explain(workspace, agent, capability, spelling, others);
  if (options.format === 'text' && spelling !== resource)
    console.error(`From the workspace, that is ${code(redact(spelling))}.`);
  const engines = explanations.map(explanationJson);
  const mostGenerous = engines.reduce((a, b) => (RANK[b.decision] > RANK[a.decision] ? b : a));
  const writers = {
    text: () => explanationText(explanations, paint),
    json: () => toJson(options.engine ? mostGenerous : { ...mostGenerous, engines }),
    markdown: () => explanationMarkdown(explanations),
  };
  print(writers[options.format]());
  return EXIT.passed;
}
