import { inWorkspace, type RiskSpec } from '../../../model/risk-catalogue.js';
import { riskOf } from '../../../model/risks.js';
import { perStore } from '../../../patterns/store.js';

const SPEC: RiskSpec = {
  capability: 'fs_write',
  severity: 'critical',
  examples: [
    '.kiro/agents/new.json',
    '.kiro/agents/new.md',
    '.kiro/hooks/new.json',
    '.kiro/settings/mcp.json',
    '.vscode/settings.json',
    '.kiroignore',
    '.kiro/workflows/new.workflow.json',
    '~/.kiro/agents/new.json',
  ],
  searched: [inWorkspace('\\.kiro/(agents/[^/]+\\.(json|md)|(hooks|settings)/[^/]+\\.json)')],
  recognised: inWorkspace('\\.kiro/(agents|hooks|settings|workflows)/.+|\\.amazonq/.+'),
};

/** Writing one of Kiro's own files, by which an agent raises its access. */
export const configurationRisk = perStore((store) => riskOf(store, 'writeConfiguration', SPEC));
