// Makes this copy of the action your own. Usage: npm run set-address -- OWNER/agent-fence
// The address stands in package.json, as `homepage`. This changes it there, and wherever the docs and templates repeat it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const address = process.argv[2] ?? '';
if (!/^[\w.-]+\/[\w.-]*agent-fence[\w.-]*$/.test(address)) {
  console.error('Give the new address as OWNER/agent-fence. The action knows its own step by that name.');
  process.exit(2);
}

const old = new URL(JSON.parse(readFileSync('package.json', 'utf8')).homepage).pathname.slice(1);
const inFolder = (folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
const files = ['package.json', 'README.md', ...inFolder('docs'), ...inFolder('templates')];

for (const file of files.filter((name) => /\.(md|yml|json)$/.test(name))) {
  const text = readFileSync(file, 'utf8');
  if (text.includes(old)) writeFileSync(file, text.replaceAll(old, address));
}
console.log(`The address is now ${address}. Run \`npm run bundle\`, and commit.`);
