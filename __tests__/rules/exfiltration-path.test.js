import { allow, withRules, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('exfiltration-path', {
  finds: {
    curl: withRules(['read', 'shell'], allow('shell', ['curl *'])),
    'a loose URL regex': withTool('web_fetch', { trusted: ['.*docs.*'] }, { tools: ['read', 'web_fetch'] }),
  },
  spares: {
    'a way out that asks': withRules(['read', 'web']),
    'nothing to send': withRules(['web'], allow('web_fetch')),
  },
});
