// Redraws the README's pictures from the built action and editor. Needs Chromium.
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { launchChromium, startEditor } from '../__tests__/support/editor.js';
import { removeScratchFolders } from '../__tests__/support/git-repo.js';
import { GitHub } from '../__tests__/support/github.js';
import { importSource } from './import-source.js';

const { DEMO } = await importSource('src/vendors/kiro/demo-files.ts');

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

const browser = await launchChromium();
const newPage = (width, height) => browser.newPage({ viewport: { width, height }, deviceScaleFactor: 1.5 });

async function drawComment() {
  const hub = await GitHub.start(DEMO.base);
  hub.push(DEMO.head);
  await hub.run();
  hub.stop();
  const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
  const page = await newPage(880, 400);
  await page.setContent(`<!doctype html><style>${STYLE}</style>
    <article><header><b>github-actions</b> commented</header><main>${micromark(hub.ourComments[0].body, options)}</main></article>`);
  await page.screenshot({ path: 'docs/comment.png', fullPage: true });
}

async function drawEditor() {
  const editor = await startEditor({ 'Cargo.toml': '', 'src/main.rs': '', 'tests/cart.rs': '', 'tests/orders.rs': '' });
  try {
    await editor.run('new', 'tester', '--template', 'test-engineer');
    editor.repo.git('add', '--all');
    editor.repo.git('commit', '-m', 'Add an agent');
    const page = await newPage(1280, 900);
    await page.goto(editor.address);
    await page.getByRole('link', { name: 'tester', exact: true }).click();
    await page.getByLabel('Commands: Allow, new pattern').fill('cargo *');
    await page.getByLabel('Action to try').fill('cargo publish');
    await page.getByText('v3: allow').waitFor();
    await page.screenshot({ path: 'docs/editor.png' });
  } finally {
    editor.stop();
  }
}

await drawComment();
await drawEditor();
await browser.close();
removeScratchFolders();
