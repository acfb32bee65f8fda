import { placeholdersIn, referencesIn } from './expression-parser.js';

const OUTSIDERS_TEXT =
  /^github\.(head_ref|event\..*\.(title|body|message|email|page_name|display_title|head_branch|head\.(ref|label)|(author|committer)\.name))$/;

/** The expressions by which GitHub pastes an outsider's own words into a step's code, where they can run as commands. */
export const pastedTextIn = (code: string): string[] =>
  placeholdersIn(code)
    .filter(
      ({ expression }) => expression && referencesIn(expression).some((path) => OUTSIDERS_TEXT.test(path.join('.'))),
    )
    .map(({ text }) => text);
