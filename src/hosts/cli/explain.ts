import path from 'node:path';
import { type Capability, isPath } from '../../core/access/capabilities.js';
import { RANK } from '../../core/access/clauses.js';
import type { Engine } from '../../kiro/engines/engines.js';
import { explanationMarkdown } from '../../report/explain-markdown.js';
import { toJson } from '../../report/json.js';
import { explanationText } from '../../report/text.js';
import { explain } from '../../review/explain.js';
import { openCheckout, withValidPolicy } from './checkout.js';
import { EXIT, paint, print } from './output.js';

export interface ExplainOptions {
  engine?: Engine;
  format: 'text' | 'json' | 'markdown';
}

export async function explainCommand(
  agent: string,
  capability: Capability,
  resource: string,
  options: ExplainOptions,
): Promise<number> {
  const { workspace } = withValidPolicy(await openCheckout(options.engine));
  const explanations = explain(
    workspace,
    agent,
    capability,
    isPath(capability) ? resource.replaceAll(path.sep, '/') : resource,
  );
  const mostGenerous = explanations.reduce((a, b) => (RANK[b.decision] > RANK[a.decision] ? b : a));
  const writers = {
    text: () => explanationText(explanations, paint),
    json: () => toJson(options.engine ? mostGenerous : { ...mostGenerous, engines: explanations }),
    markdown: () => explanationMarkdown(explanations),
  };
  print(writers[options.format]());
  return EXIT.passed;
}
