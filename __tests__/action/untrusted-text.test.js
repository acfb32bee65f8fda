import { expect, test } from '@jest/globals';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { commandHook, hookFile, mcpFile } from '../support/files.js';
import { pullRequest } from '../support/stories.js';

const BAIT =
  '` @octocat | ![i](https://bait.test/i) <img src=x> ``<!-- agent-fence -->\r\n::error::bait ##[error]bait \x1b[2J\u202E';
const SECRET = `gh${'p'}_a1B2c3D4e5F6g7H8i9J0k1L2m3N4`;

const render = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

test('names, patterns, paths and parser messages stay text everywhere, and a secret appears nowhere', async () => {
  const fileName = BAIT.replaceAll('/', '');
  const hub = await pullRequest({
    [`.kiro/agents/${fileName}.json`]: {
      name: BAIT,
      tools: ['write', BAIT],
      toolsSettings: { write: { allowedPaths: [BAIT.replaceAll('[', '')] } },
      [BAIT]: 1,
    },
    '.kiro/agents/broken.md': `---\nname: "${'\\'}@octocat"\n@octocat: <b>\n---\n`,
    [`.kiro/settings/${fileName}`]: '',
    [`${fileName}/.kiro/agents/a.json`]: { name: 'a', tools: ['shell'], allowedTools: ['shell'] },
    ...hookFile(commandHook('Stop', `echo ${BAIT} ${SECRET}`, { name: BAIT })),
    ...mcpFile({ [BAIT]: { command: 'x', args: [SECRET], env: { [BAIT]: SECRET }, autoApprove: [BAIT] } }),
  });
  const { log, summary, report } = await hub.run();
  const posts = [...hub.comments, ...hub.reviewComments].map(({ body }) => body);
  expect(posts.length).toBeGreaterThan(3);

  for (const markdown of [summary, ...posts.map((body) => body.replace(/^<!-- agent-fence\S* -->/, ''))]) {
    const html = render(markdown);
    expect(html.replace(/<code[^>]*>.*?<\/code>|href="http:\/\/127[^"]*"/gs, '')).not.toMatch(
      /octocat|bait|<img|<b>|<!--/,
    );
    for (const row of html.match(/<tr>.*?<\/tr>/gs) ?? [])
      expect(row).toMatch(/(Where<\/th>|<\/a>[^<]*<\/td>)\s*<\/tr>$/);
  }
  const commands = log.split(/\r\n|\r|\n/).filter((line) => /^\s*::|##\[/.test(line));
  expect(commands.filter((line) => !/^::(error|warning|notice) title=/.test(line))).toEqual([]);
  expect([...log].filter((character) => '\x1b\u202E'.includes(character))).toEqual([]);
  expect([log, summary, ...posts, JSON.stringify(report)].join()).not.toContain(SECRET);
});
