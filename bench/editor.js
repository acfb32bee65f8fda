// Times the editor's answer to a keystroke in Chromium, from the key until the page shows the new verdict.
import { launchChromium, startEditor } from '../__tests__/support/editor.js';
import { team } from './team.js';

const TYPED = 'npm run deploy:staging *';

export async function measureEditor() {
  const [editor, browser] = await Promise.all([startEditor(team(100), 'agent1'), launchChromium()]);
  try {
    const page = await browser.newPage();
    await page.goto(editor.address);
    await page.waitForSelector('[aria-busy=false]');
    await page.getByLabel('Commands: Allow, new pattern').focus();
    await page.evaluate(`
      const side = document.querySelector('[aria-busy]');
      let pressed;
      var times = (window.times = []);
      addEventListener('keydown', (event) => (pressed = event.timeStamp));
      new MutationObserver(() => side.ariaBusy === 'false' && times.push(performance.now() - pressed)).observe(side, { attributes: true });
    `);
    for (const key of TYPED) {
      await page.keyboard.press(key);
      await page.waitForSelector('[aria-busy=false]');
    }
    const times = (await page.evaluate('times')).map(Math.round).sort((a, b) => a - b);
    return `With 100 agents, \`edit\` answers a keystroke in ${times[times.length >> 1]} ms, and the slowest of ${times.length} in ${times.at(-1)} ms.`;
  } finally {
    editor.stop();
    await browser.close();
  }
}
