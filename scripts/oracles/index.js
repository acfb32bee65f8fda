// Compares our decisions with those of the makers' own engines. They are installed into a scratch folder, and asked
// with an empty home folder and no model. Usage: npm run oracles -- [--seed N] [ENGINE...]
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';

const MOST_UNKNOWN = 0.02;
const MOST_SHOWN = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    scratch: { type: 'string', default: path.join(tmpdir(), 'agent-fence-oracles') },
  },
});

/** Our own decisions come from the source, through the same helper that the tests use. */
async function loadDecider() {
  const outfile = path.join(values.scratch, `decider-${process.pid}.cjs`);
  const entryPoints = ['__tests__/support/decider.js'];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', mainFields: ['module', 'main'] });
  return (await import(pathToFileURL(outfile).href)).default.deciderOf;
}

function install(folder, packages) {
  mkdirSync(path.join(folder, 'home'), { recursive: true });
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: packages }));
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], { cwd: folder });
}

/**
 * An oracle has a `title`, its pinned `packages`, the `least` number of decisions, and `answers`. That yields, for each
 * generated set of `files`, the engine's `decisions`, each `{ agent, capability, resource, decision }`.
 */
async function compareWith(name, deciderOf) {
  const { title, packages, least, answers } = (await import(`./engines/${name}.js`)).default;
  const folder = path.join(values.scratch, name);
  install(folder, packages);
  const env = { PATH: process.env.PATH, HOME: path.join(folder, 'home') };
  const [counts, disagreements] = [{ allow: 0, ask: 0, deny: 0, unknown: 0 }, []];
  let total = 0;
  for await (const { files, decisions } of answers({ folder, env, seed: Number(values.seed) })) {
    const decide = await deciderOf(files);
    for (const { agent, capability, resource, decision } of decisions) {
      const ours = decide(agent, capability, resource);
      total++;
      counts[ours === 'unknown' ? ours : decision]++;
      if (ours !== 'unknown' && ours !== decision) disagreements.push({ files, agent, resource, decision, ours });
    }
  }
  for (const disagreement of disagreements.slice(0, MOST_SHOWN)) console.log(JSON.stringify(disagreement));
  const spread = Object.entries(counts).map(([decision, count]) => `${count} ${decision}`);
  console.log(`${title}: ${total} decisions (${spread.join(', ')}), ${disagreements.length} disagreements`);
  return total >= least && disagreements.length === 0 && counts.unknown <= MOST_UNKNOWN * total;
}

const all = readdirSync(new URL('engines/', import.meta.url)).map((file) => path.basename(file, '.js'));
const deciderOf = await loadDecider();
for (const name of positionals.length > 0 ? positionals : all)
  if (!(await compareWith(name, deciderOf))) process.exitCode = 1;
