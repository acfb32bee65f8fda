import { expect, test } from '@jest/globals';
import { recordedAddress } from '../../src/secrets/recorded-address.js';
import { recordedCommand } from '../../src/tools/guard/recorded-command.js';
import { parseCommandLine } from '../../src/shell/parse.js';
import { RECORDED_LINES, RECORDED_SECRETS } from '../support/planted-secrets.js';

const recordOf = (line) => parseCommandLine(line).commands.map(({ text }) => recordedCommand(text));

test.each(RECORDED_LINES)('no record holds the secret of %s', (line) => {
  const records = RECORDED_SECRETS.flatMap((secret) => {
    const planted = line.replaceAll('§', () => secret);
    // An older log may hold any text, so the whole line is tried as one command too.
    return [...recordOf(planted), recordedCommand(planted)];
  });
  expect(records.filter((record) => /hush/i.test(record))).toEqual([]);
  expect(records.map(recordedCommand)).toEqual(records);
});

test.each([
  'git status',
  'git  push --force-with-lease origin feature/cart-2',
  'git diff HEAD~1 -- src/cart.ts',
  'npm run storybook:build',
  'npm install left-pad',
  'npx -y tsc --noEmit -p tsconfig.json',
  'pnpm dlx prettier --check .',
  'NODE_ENV=production timeout 30 uv run pytest -x tests/test_cart.py',
  'python3 -m http.server',
  'python3 scripts/report.py --format=json',
  './gradlew assembleDebug',
  'make -j4',
  'sudo apt-get install -y jq',
  'Get-ChildItem -Recurse src\\cart',
  'mkdir -p out2 cache',
  'tar -xzvf vendor.tgz',
  "find . -name '*.ts' -maxdepth 2",
  'cat ~/.ssh/id_ed25519 .env',
  'chmod +x run.sh',
  'aws secretsmanager get-secret-value',
  'gh pr view 12 --json',
  'curl -fsSL https://api.example.com:8443/v1/health',
  'git clone git@github.com:octo/shop.git',
  'client --token "$TOKEN" --host db1 --port 5432',
])('%s is recorded whole', (command) => expect(recordedCommand(command)).toBe(command));

test.each([
  ['echo hush | docker login -u me --password-stdin', 'echo *** / docker login -u *** --password-stdin'],
  ['SECRET_KEY_BASE=hush rails server', 'SECRET_KEY_BASE=*** rails server'],
  ['gh secret set API_KEY --body hush', 'gh secret set *** --body ***'],
  ['mysql -phushhush -h db.example.com', 'mysql -p*** -h db.example.com'],
  ['docker login -p test && mkdir -p out', 'docker login -p *** / mkdir -p out'],
  ['curl "https://me:hush@a.example/api/hush?id=hush"', 'curl https://***@a.example/api/***?***'],
  ['ssh deploy@a.example uptime', 'ssh ***@a.example ***'],
  ['git diff $(git merge-base hush main)', 'git diff *** / git merge-base *** main'],
])('%s is recorded as %s', (line, record) => expect(recordOf(line).join(' / ')).toBe(record));

test.each([
  ['https://docs.example.com/guide/getting-started', 'https://docs.example.com/guide/getting-started'],
  ['https://me:hush@a.example/?id=hush', 'https://***@a.example/?***'],
  ['https://a.example/hooks/hush4f9a#hush', 'https://a.example/hooks/***#***'],
  ['https://a.example/@scope/name', 'https://a.example/***/name'],
  ['https://me:hush/hush@a.example/', 'https://***'],
])('the address %s is recorded as %s', (address, record) => {
  expect([address, record].map(recordedAddress)).toEqual([record, record]);
});
