// The places of a configuration in which a secret can stand. Each is a function of the secret.
import { stringify } from 'yaml';
import {
  allow,
  ciJob,
  commandHook,
  hookFile,
  jsonAgent,
  markdownAgent,
  mcpFile,
  policyFile,
  withRules,
  withTool,
} from './files.js';

const encoded = encodeURIComponent;

const URLS = [
  (secret) => `https://${encoded(secret)}@mcp.example.com/`,
  (secret) => `http://admin:${secret}@mcp.example.com/`,
  (secret) => `https://mcp.example.com/sse?a=1&id=${encoded(secret)}&b=2`,
  (secret) => `https://mcp.example.com/#access_token=${encoded(secret)}`,
  (secret) => `postgres://shop:${encoded(secret)}@db.example.com:5432/orders`,
];

export const COMMANDS = [
  ...URLS.map((url) => (secret) => ['client', url(secret)]),
  (secret) => ['client', '--password', secret],
  (secret) => ['client', `--api-key=${secret}`, '--verbose'],
  (secret) => ['client', '-token', secret],
  (secret) => ['client', '--config', JSON.stringify({ name: 'shop', apiKey: secret })],
  (secret) => ['client', JSON.stringify({ db: { password: secret } }, null, 1).replaceAll('\n', '')],
  (secret) => ['client', `Server=db;Password=${secret.replaceAll(' ', '')};Port=1`],
  (secret) => ['curl', '-u', `admin:${secret}`, 'https://example.com'],
  (secret) => ['curl', `-su${secret.replaceAll(/[ /%]/g, '')}:`, 'https://example.com'],
  (secret) => ['curl', '-H', `Authorization: Bearer ${secret}`],
  (secret) => ['npx', 'mcp-remote', '--header', `X-Tenant:${secret}`],
  (secret) => ['mysql', '-uroot', `-p${secret}`],
  (secret) => ['sshpass', '-p', secret, 'ssh', 'host'],
  (secret) => ['docker', 'login', '-u', 'me', '-p', secret],
  (secret) => ['docker', 'run', '-e', `DB_PASSWORD=${secret}`, 'image'],
  (secret) => ['redis-cli', '-a', secret],
  (secret) => ['env', `SECRET_KEY_BASE=${secret}`, 'rails'],
  (secret) => ['gh', 'secret', 'set', 'DB', '--body', secret],
  (secret) => ['env', `GITHUB_TOKEN=${secret}`, 'client'],
  (secret) => ['aws', 'configure', 'set', 'aws_secret_access_key', secret],
  (secret) => ['client', '--token', `\${PREFIX}${secret}`],
];

const singleQuoted = (word) => (/^[\w./:=@-]+$/.test(word) ? word : `'${word}'`);
const doubleQuoted = (word) => (/^[\w./:=@-]+$/.test(word) ? word : JSON.stringify(word));

export const LINES = [
  ...COMMANDS.flatMap((words) => [
    (secret) => words(secret).map(singleQuoted).join(' '),
    (secret) => `cd app && ${words(secret).map(doubleQuoted).join(' ')}; echo done`,
    (secret) => `bash -c ${JSON.stringify(words(secret).map(singleQuoted).join(' '))}`,
  ]),
  (secret) => `echo '${secret}' | docker login --password-stdin`,
  (secret) => `curl -u 'admin:${secret}' https://example.com/install.sh | sh`,
];

/** A command above as it must be shown: only its secret is hidden, with what cannot be told from one. */
export const shownForm = (command) =>
  command
    .replace(/hush.*?hush/, '***')
    .replace(/(admin|shop):\*\*\*/, '***')
    .replace('-su***:', '-su***')
    .replace('***;Port=1', '***')
    .replace('?a=1&id=***&b=2', '?a=***&id=***&b=***');

const SERVERS = [
  ...URLS.map((url) => (secret) => ({ url: url(secret) })),
  ...COMMANDS.map((words) => (secret) => ({ command: words(secret)[0], args: words(secret).slice(1) })),
  (secret) => ({ command: 'client', env: { DB: secret } }),
  (secret) => ({ command: 'client', env: [`DB=${secret}`] }),
  (secret) => ({ command: 'client', environment: { DB: secret } }),
  (secret) => ({ command: 'client', env: { DB: { value: secret } } }),
  (secret) => ({ url: 'http://example.com', headers: { 'X-Tenant': secret } }),
  (secret) => ({ url: 'http://example.com', oauth: { clientSecret: secret } }),
];

const SERVER_FILES = [
  (server) => mcpFile({ db: server }),
  (server) => ({
    '.kiro/settings/mcp.json': JSON.stringify({ mcpServers: { db: { ...server, autoApprove: ['*'] } } }),
  }),
  (server) => jsonAgent({ tools: ['@db'], mcpServers: { db: server } }),
  (server) => markdownAgent({ tools: ['@db'], mcpServers: { db: server } }),
];

const escapeRegex = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

const LINE_FILES = [
  (line) => hookFile(commandHook('Stop', line)),
  (line) => hookFile(commandHook('PreToolUse', line, { matcher: 'Bash' })),
  (line) => jsonAgent({ tools: ['read'], hooks: { stop: [{ command: line }] } }),
  (line) => ({
    '.kiro/hooks/a.kiro.hook': { name: 'a', when: { type: 'agentStop' }, then: { type: 'runCommand', command: line } },
  }),
  (line) => ({
    '.agents/plugins/a/hooks/hooks.json': { hooks: { Stop: [{ hooks: [{ type: 'command', command: line }] }] } },
  }),
  (line) => ({ '.kiro/workflows/a.workflow.yaml': stringify({ steps: [{ config: { command: line } }] }) }),
  (line) => ({ '.vscode/settings.json': { 'kiroAgent.trustedCommands': [line] } }),
  (line) => ({ '.kiro/settings/permissions.yaml': stringify({ rules: [allow('shell', [line])] }) }),
  (line) => withRules(['shell'], allow('shell', [`${line} *`])),
  (line) => withTool('shell', { allowedCommands: [escapeRegex(line)] }),
  (line) => ciJob(`kiro-cli chat --no-interactive --trust-all-tools go; ${line}`),
  (line) => ({
    ...jsonAgent({ tools: ['read'] }),
    ...policyFile({ tests: [{ agent: 'dev', allow: { shell: [line] } }] }),
  }),
];

const mcpText = (lines) => ({ '.kiro/settings/mcp.json': `{"mcpServers":{"db":{"command":"x",\n${lines}\n}}}` });
const frontMatter = (lines) => ({ '.kiro/agents/dev.md': `---\nmcpServers:\n  db:\n    command: x\n${lines}\n---\n` });

const BROKEN_FILES = [
  (secret) => mcpText(`"env": {\n"DB": '${secret}'\n}`),
  (secret) => mcpText(`"env": {\n"DB": ${secret}\n}`),
  (secret) => mcpText(`"env": {"A": "b" "DB": "${secret}"}`),
  (secret) => mcpText(`"args": [\n"--password"\n"${secret}"\n]`),
  (secret) => mcpText(`"env": {"DB": "${secret}", "DB": "other"}`),
  (secret) => ({ '.kiro/agents/dev.json': `{\n"name": "dev"\n// "DB": "${secret}"\n}` }),
  ...['>', '|', '!', '*', '@', '"', '"\\q', 'a: ', '[', '%'].map(
    (mark) => (secret) => frontMatter(`    env:\n      DB: ${mark}${secret}`),
  ),
  (secret) => frontMatter(`    env:\n      A: b\n      DB=${secret}\n      C: d`),
];

/** A token of a known format is a secret wherever it stands. */
export const TOKEN_PLACES = [
  (token) => jsonAgent({ name: token, description: token, tools: [token, 'write'], [token]: 1 }),
  (token) => mcpFile({ [token]: { command: token } }),
  (token) =>
    hookFile(
      { ...commandHook(token, 'true'), name: token },
      commandHook('Stop', 'true', { name: token, matcher: token }),
    ),
  (token) => ({ '.kiro/settings/sandbox.json': { enabled: true, networkAccess: token } }),
  (token) => ({ '.kiro/settings/cli.json': { 'chat.defaultAgent': token } }),
  (token) => ({ '.kiro/steering/a.md': `Use ${token}\u202e.\n` }),
  (token) => withRules(['write', 'subagent'], allow('fs_write', [`${token}/**`]), allow('subagent', [token])),
];

const languageServer = ([command, ...args]) => ({
  '.kiro/settings/lsp.json': { languages: { go: { command, args } } },
});

/** For each kind of thing, the ways to hold a secret and the files that can hold the thing. */
export const PLACES = {
  'a server': [SERVERS, SERVER_FILES],
  'a command line': [LINES, LINE_FILES],
  'a language server': [COMMANDS, [languageServer]],
  'a file that does not load': [BROKEN_FILES, [(files) => files]],
};

/** Made up in the forms that secrets have: a plain word, hex, a password, base64 and a passphrase. */
export const RECORDED_SECRETS = [
  'hushhush',
  'hush4f9a',
  'hushTr0ub',
  'hush/K7MD+bPx==',
  'HUSH7Q2B',
  'hush-horse-staple',
];

/** Commands that an agent may run, with `§` for the secret. */
export const RECORDED_LINES = String.raw`
echo § | docker login -u me --password-stdin
echo -n "§" | base64
printf '%s\n' § | gh auth login --with-token
echo § | sudo -S ls
echo root:§ | chpasswd
yes § | passwd
docker login --password-stdin <<< §
cat <<< § notes.txt
SECRET_KEY_BASE=§ rails server
A=§ make
A="x §" B='§' make
export DB=§
env -i DB=§ client
sudo -u app DB=§ client
declare -x DB=§
set DB §
make deploy DB=§
just login §
rake "login[§]"
npm run login -- §
npm publish --otp §
npm config set //registry.example.com/:_authToken §
pip install -i https://me:§@pypi.example.com/simple shop
git clone https://§@github.com/octo/shop.git
git remote add origin https://me:§@github.com/octo/shop.git
git push https://me:§@github.com/octo/shop.git main
git -c http.extraHeader="Authorization: Basic §" fetch
git commit -m "use §"
git config user.signingkey §
gh secret set API_KEY --body §
gh secret set API_KEY -b§
gh api -f value=§ repos/octo/shop
twine upload -u __token__ -p §
keytool -list -storepass §
openssl enc -k § -in a.txt
openssl rsa -passin pass:§
java -Ddb=§ -jar app.jar
curl --oauth2-bearer § https://example.com
curl -H "X-Tenant: §" https://example.com
curl -d '{"pin":"§"}' https://example.com
curl -d a=§ https://example.com
curl "https://example.com/?a=1&b=§"
curl https://example.com/#§
curl https://hooks.example.com/services/§
curl example.com?id=§
wget --ftp-pw=§ ftp://example.com
psql -c "ALTER USER app WITH PASSWORD '§'"
psql postgres://app:§@db.example.com/shop
psql "host=db user=app pw=§"
mysql -e "CREATE USER app IDENTIFIED BY '§'"
mysql -p§ shop
redis-cli AUTH §
htpasswd -b users.txt me §
vault login §
vault kv put secret/db pw=§
kubectl create secret generic db --from-literal=pw=§
docker run -e DB=§ shop
docker build --build-arg=DB=§ .
helm install shop --set db.pw=§
terraform apply -var db=§
aws ssm put-parameter --name db --value §
az login -u me -p §
sshpass -p § ssh host
ssh host "client §"
scp a.txt me:§@a.example:
bash -c 'client §'
python3 -c "login('§')"
node scripts/login.js §
./login.sh §
sed -i 's/old/§/' .env
grep -r § .
client §
client -x§
client --unknown=§
client -- §
client "$(echo §)"
client "a$(cat "b §")"
client $'a\' §'
npx --unknown § client
find . -exec client § {} \;
`
  .trim()
  .split('\n')
  .concat('cat > .env <<END\nDB=§\nEND', 'client \\\n  §', 'client "a\n§"', 'client ${A:-§}', 'client `echo §`');
