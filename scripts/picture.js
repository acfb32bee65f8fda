// Redraws docs/comment.png from the comment that the built action posts for the demo. Needs cmark-gfm and chromium.
// Usage: npm run picture [-- comment.md picture.png]
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { removeScratchFolders, scratchFolder } from '../__tests__/support/git-repo.js';
import { GitHub } from '../__tests__/support/github.js';
import { DEMO } from '../lib/src/kiro/demo.js';

const WIDTH = 880;
const STYLE = `
  body { margin: 0; padding: 12px; font: 14px/1.5 system-ui, sans-serif; color: #1f2328; }
  article { border: 1px solid #d1d9e0; border-radius: 6px; }
  header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e; }
  main { padding: 0 16px; }
  table { border-collapse: collapse; margin: 16px 0; }
  td, th { border: 1px solid #d1d9e0; padding: 6px 13px; }
  code { background: #818b981f; border-radius: 6px; padding: 0.2em 0.4em; font: 85% monospace; }
  pre { background: #f6f8fa; padding: 16px; } pre code { background: none; }
  a { color: #0969da; text-decoration: none; } sub { line-height: 0; }
  blockquote { margin: 0; padding: 0 1em; border-left: 4px solid #d1d9e0; color: #59636e; }`;

async function demoComment() {
  const hub = await GitHub.start(DEMO.base);
  hub.push(DEMO.head);
  await hub.run();
  hub.stop();
  return hub.ourComments[0].body;
}

const [source, target = 'docs/comment.png'] = process.argv.slice(2);
const markdown = source ? readFileSync(source, 'utf8') : await demoComment();
const extensions = ['table', 'autolink', 'tagfilter', 'strikethrough'].flatMap((name) => ['-e', name]);
const html = execFileSync('cmark-gfm', ['--unsafe', ...extensions], { input: markdown });
const page = path.join(scratchFolder(), 'comment.html');
writeFileSync(
  page,
  `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>
  <article><header><b>github-actions</b> commented</header><main>${html}</main></article>
  <script>document.title = document.body.offsetHeight</script>`,
);

const offline = [
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
const chromium = (height, ...flags) =>
  execFileSync(
    'chromium',
    [
      ...['--headless', '--disable-gpu', '--hide-scrollbars', `--user-data-dir=${scratchFolder()}`, ...offline],
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...[`--window-size=${WIDTH},${height}`, ...flags, pathToFileURL(page).href],
    ],
    { stdio: 'pipe' },
  );
const height = /<title>(\d+)/.exec(chromium(600, '--dump-dom'))[1];
chromium(height, '--force-device-scale-factor=1.5', `--screenshot=${path.resolve(target)}`);
removeScratchFolders();
