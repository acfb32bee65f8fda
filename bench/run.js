// Times whole processes, in turns with bare Node so that both see the same load, and prints medians as ratios.
// Usage: npm run bench [-- --only TEXT] [--runs N]
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { removeScratchFolders, scratchFolder } from '../__tests__/support/git-repo.js';
import { measureAction } from './action.js';
import { COMMANDS_HEAD, measureCommands } from './commands.js';
import { measureEditor } from './editor.js';
import { measureGuard } from './guard.js';
import { measureHistory } from './history.js';
import { INVENTORY_HEAD, measureInventory } from './inventory.js';
import { medians, node, probe, repositoryWith, REVIEW } from './measure.js';
import { SCENARIOS } from './scenarios.js';
import { measureTighten } from './tighten.js';

const AGENTSHIELD = 'ecc-agentshield@1.6.0';
const { values: options } = parseArgs({
  options: { only: { type: 'string', default: '' }, runs: { type: 'string', default: '11' } },
});

const runs = Number(options.runs);

/** Its two scans: one that saves a baseline on the base, and one that gates the head against it. */
function agentShield(repo) {
  const [home, base, head] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const install = spawnSync('npm', ['install', '--prefix', home, '--ignore-scripts', AGENTSHIELD], {
    encoding: 'utf8',
  });
  assert.equal(install.status, 0, install.stderr);
  const folder = path.join(home, 'node_modules/ecc-agentshield');
  const bin = path.join(
    folder,
    Object.values(JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')).bin)[0],
  );
  repo.git('clone', '-q', '-b', 'main', '.', base);
  repo.git('clone', '-q', '-b', 'change', '.', head);
  const baseline = path.join(home, 'baseline.json');
  return () => {
    node(base, [bin, 'scan', '--path', '.', '--save-baseline', baseline]);
    assert.match(node(head, [bin, 'scan', '--path', '.', '--baseline', baseline, '--gate']).stdout, /gate/i);
  };
}

function printTable(head, body) {
  if (body.length > 0)
    console.log(`${markdownTable([head, ...body.map((row) => row.map((cell) => String(cell ?? '')))])}\n`);
}

const rows = [];
const notes = [];
const times = new Map();
for (const { name, hasRival, expected, files, target, targetMegabytes } of SCENARIOS) {
  if (!name.includes(options.only)) continue;
  const repo = repositoryWith(...files());
  assert.equal(JSON.parse(node(repo.folder, REVIEW).stdout).direction, expected, name);

  const rival = hasRival ? [agentShield(repo)] : [];
  const [bare, review, uncached, theirs] = medians(
    runs,
    () => node(repo.folder, ['-e', '0']),
    () => node(repo.folder, REVIEW),
    () => node(repo.folder, REVIEW, { env: { NODE_DISABLE_COMPILE_CACHE: '1' } }),
    ...rival,
  );
  times.set(name, review);
  const { megabytes } = probe(repo.folder, REVIEW);
  rows.push([
    name,
    Math.round(review),
    Math.round(bare),
    (review / bare).toFixed(1),
    target,
    (uncached / bare).toFixed(1),
    megabytes,
    targetMegabytes,
  ]);
  if (theirs)
    notes.push(
      `With 10 agents, ${(review / theirs).toFixed(2)} of the ${Math.round(theirs)} ms of ${AGENTSHIELD}'s two scans, and ${(uncached / theirs).toFixed(2)} with no cache. The target is 0.33.`,
    );
}
printTable(['`review` of', 'ms', 'Bare Node, ms', 'Ratio', 'Target', 'With no cache', 'Peak MB', 'Target MB'], rows);
const growth = times.get('1,000 agents, all changed') / times.get('100 agents, all changed');
if (growth) notes.push(`1,000 agents take ${growth.toFixed(1)} times as long as 100.`);
const ofAction = [];
for (const scenario of SCENARIOS.filter(({ name, alsoAsAction }) => alsoAsAction && name.includes(options.only)))
  ofAction.push(await measureAction(scenario, runs));
printTable(['The action on', 'ms', 'Requests', 'Target'], ofAction);
if ('guard'.includes(options.only))
  printTable(['`guard` decides on', 'ms', 'Bare Node, ms', 'Ratio'], measureGuard(runs));
printTable(COMMANDS_HEAD, measureCommands(options.only));
if ('inventory'.includes(options.only)) printTable(INVENTORY_HEAD, await measureInventory(runs));
if ('history'.includes(options.only)) notes.push(measureHistory(runs));
if ('tighten'.includes(options.only)) notes.push(measureTighten());
if ('editor'.includes(options.only)) notes.push(await measureEditor());
removeScratchFolders();

console.log(
  [...notes, `Medians of ${options.runs} runs. Node ${process.version}, ${cpus().length} × ${cpus()[0].model}.`].join(
    '\n',
  ),
);
