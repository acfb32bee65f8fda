import { expect, test } from '@jest/globals';
import { APPROVAL_LINE as LINE, holdsApproval } from '../../src/review/approval-line.js';

test.each([
  ['alone', LINE],
  ['between other lines', `Looks *right*.  \r\n  ${LINE}  \r\nThanks.`],
  ['after a quote and a fence', `> Why?\n\n\`\`\`\na\n\`\`\`\n${LINE}`],
  [
    'after HTML that is closed',
    `<details><summary>Log</summary>\n\n<img src="a">\n\n</details>\n\n<!-- a -->\n${LINE}`,
  ],
  ['after words that only look like a tag', `List<String> is fine.\n\n${LINE}`],
  ['after a quoted copy', `> ${LINE}\n\n${LINE}`],
])('the line counts %s', async (_, body) => {
  expect(await holdsApproval(body)).toBe(true);
});

test.each([
  ['in a sentence', `Do not write ${LINE} yet.`],
  ['after other words in bold', `**Never** ${LINE}`],
  ['in a fence', `\`\`\`\n${LINE}\n\`\`\``],
  ['in a fence that a longer line does not close', `\`\`\`\n\`\`\` a\n${LINE}`],
  ['in a fence inside a list', `- \`\`\`\n  ${LINE}\n  \`\`\``],
  ['in a fence of tildes inside a numbered list', `1. Type:\n   ~~~\n   ${LINE}\n   ~~~`],
  ['in a fence inside a nested list', `- a\n  - \`\`\`text\n    ${LINE}\n    \`\`\``],
  ['in a span of two backticks that holds a third', `\`\`a \`\n${LINE}\n\`\``],
  ['in indented code', `    ${LINE}`],
  ['in a code span over several lines', `Write \`this:\n${LINE}\nand\` wait.`],
  ['in a list', `- Next:\n\n  ${LINE}`],
  ['in a quote', `> ${LINE}`],
  ['where a quote runs on', `> It says\n${LINE}`],
  ['in the title of a link', `[a](b "\n${LINE}\n")`],
  ['in a comment', `<!--\n\n${LINE}\n\n-->`],
  ['in a comment that HTML leaves open', `<div></div><!--\n\n${LINE}\n\n-->`],
  ['in an attribute', `<div title="\n\n${LINE}\n\n">`],
  ['in inline HTML', `Write <code>\n${LINE}\n</code>`],
  ['in an HTML quote', `<blockquote title="</blockquote>">\n\n${LINE}\n\n</blockquote>`],
  ['in a fold', `<details>\n\n\`</details>\`\n\n${LINE}\n\n</details>`],
  ['under quotes nested very deep', `${'> '.repeat(8_000)}a\n${LINE}`],
])('the line does not count %s', async (_, body) => {
  expect(await holdsApproval(body)).toBe(false);
});
