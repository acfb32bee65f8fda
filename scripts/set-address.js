// Makes this copy of the action your own. Usage: npm run set-address -- OWNER/agent-fence
// It sets `homepage` in package.json, and changes the address wherever the docs and templates show it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { importSource } from './import-source.js';

const { faultInAddress } = await importSource('src/policy/gate-address.ts');

const address = process.argv[2] ?? '';
const fault = address.includes('@') ? 'Leave out the release.' : faultInAddress(address);
if (fault) {
  console.error(`That is no address for the action. ${fault}`);
  process.exit(2);
}

const [, old] = /uses: ([^@]+)@/.exec(readFileSync('templates/workflow.yml', 'utf8'));
const inFolder = (folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
const files = ['README.md', ...inFolder('docs'), ...inFolder('templates')];

for (const file of files.filter((name) => /\.(md|yml)$/.test(name))) {
  const text = readFileSync(file, 'utf8');
  if (text.includes(old)) writeFileSync(file, text.replaceAll(old, address));
}
const manifest = { ...JSON.parse(readFileSync('package.json', 'utf8')), homepage: `https://github.com/${address}` };
writeFileSync('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
console.log(`The address is now ${address}. Run \`npm run bundle\`, and commit.`);
