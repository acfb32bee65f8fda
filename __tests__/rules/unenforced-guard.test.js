import { commandHook, hookFile, jsonAgent, markdownAgent, policyFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const enforced = { ...markdownAgent({ tools: [] }), ...policyFile({ guard: { maxCalls: 9 } }) };
const hook = (command, more) => hookFile(commandHook('PreToolUse', command, more));
const FIRM = 'agent-fence guard || exit 2';

testRule('unenforced-guard', {
  finds: {
    'a hook for one tool': { ...enforced, ...hook(FIRM, { matcher: 'shell' }) },
    'a hook that is off': { ...enforced, ...hook(FIRM, { enabled: false }) },
    'a hook that passes where the command is missing': { ...enforced, ...hook('agent-fence guard') },
    'a V2 agent with no hook of its own': { ...enforced, ...hook(FIRM), ...jsonAgent({ tools: [] }, 'old') },
  },
  spares: {
    'a trial': { ...enforced, ...hook('agent-fence guard'), ...policyFile({ guard: { mode: 'observe' } }) },
    'no section': policyFile({ requireRole: false }),
  },
});
