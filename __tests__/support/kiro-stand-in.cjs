// Answers as `kiro-cli acp` does. STAND_IN_FAULT makes it fail in one way, and STAND_IN_SEEN names a file for what it saw.
const { readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { createInterface } = require('node:readline');

const { STAND_IN_FAULT: fault, STAND_IN_SEEN: seenFile, KIRO_HOME: home } = process.env;
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const files = readdirSync('.', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
const seen = {
  args: process.argv.slice(2),
  home: readdirSync(home),
  files: files.map(({ parentPath, name }) => readFileSync(`${parentPath}/${name}`, 'utf8')),
  methods: [],
};

const ANSWERS = {
  initialize: () => ({ result: { protocolVersion: 1, agentInfo: { name: 'kiro', version: '3.6.2' } } }),
  'session/new': () =>
    fault === 'signed-out'
      ? { error: { code: -32000, message: 'Authentication required' } }
      : { result: { sessionId: 'sess_1' } },
  'session/set_mode': ({ modeId }) => {
    if (fault === 'not-loaded') send({ method: '_kiro/customAgent/not_found', params: { requestedAgent: modeId } });
    return { result: {} };
  },
  '_kiro/permissions/explain': ({ resource }) => {
    if (fault === 'old') return { error: { code: -32601, message: 'Method not found' } };
    const effect = resource === 'git status' || fault === 'generous' ? 'allow' : 'ask';
    return { result: { effect, isExplicitAsk: false, matchedRule: { capability: 'shell', effect } } };
  },
};

if (fault === 'crash') throw new Error('not logged in');
createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  seen.methods.push(method);
  writeFileSync(seenFile, JSON.stringify(seen));
  send({ id, ...ANSWERS[method](params) });
});
