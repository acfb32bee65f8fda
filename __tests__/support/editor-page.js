// The editor in a browser, for a file of tests. To import this sets up the browser, and ends all that a test opened.
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { problemsOf } from './browser.js';
import { launchChromium, startEditor, startEditorIn } from './editor.js';

/** The server that was started last, and the tab that the functions below act on. */
export let editor, page;

let browser, context;
const [editors, problemLists, expected] = [[], [], []];

beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());
afterEach(async () => {
  await context.close();
  for (const { stop } of editors.splice(0)) stop();
  const [problems, patterns] = [problemLists.splice(0).flat(), expected.splice(0)];
  expect(problems.filter((problem) => !patterns.some((pattern) => pattern.test(problem)))).toEqual([]);
});

/** For a test in which a request is refused, or has no answer. */
export const expectFailedRequests = () => expected.push(/^Failed to load resource/);

export const switchTo = (tab) => (page = tab);

/** Any error, breach of the content policy or request to elsewhere fails the test. */
export async function openTab() {
  const { address } = editor;
  page = await context.newPage();
  page.setDefaultTimeout(15_000);
  problemLists.push(problemsOf(page, (url) => !/^http/.test(url) || url.startsWith(new URL(address).origin)));
  await page.goto(address);
  return page;
}

export async function open(files, args = [], options = {}) {
  editors.push((editor = await startEditor(files, ...args)));
  context = await browser.newContext(options);
  return openTab();
}

/** Starts one more server, in a checkout that is there, and opens it in a new tab. */
export async function openAgain(checkout, ...args) {
  editors.push((editor = await startEditorIn(checkout, ...args)));
  return openTab();
}

export const sees = (text) => page.getByText(text).locator('visible=true').first().waitFor();
export const blank = (list) => page.getByLabel(`${list}, new pattern`);
export const button = (name) => page.getByRole('button', { name, exact: true });
export const press = (name) => button(name).click();

export async function save() {
  await press('Save…');
  await press('Save');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.waitForSelector('[aria-busy=false]');
}
