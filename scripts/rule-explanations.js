// What each rule's page says before its examples, as HTML, so that a page of findings explains them with no network.
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { readdirSync, readFileSync } from 'node:fs';

const RULE_PAGES = 'docs/rules';

function explanationIn(file) {
  const [, text] = /^# .*?\n(.*?)^Default level/ms.exec(readFileSync(`${RULE_PAGES}/${file}`, 'utf8'));
  return micromark(text.trim(), { extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

export const ruleExplanations = () =>
  Object.fromEntries(
    readdirSync(RULE_PAGES)
      .sort()
      .map((file) => [file.replace(/\.md$/, ''), explanationIn(file)]),
  );
