import { expect, test } from '@jest/globals';
import { implies, keepsOutsidersOut } from '../../src/ci/condition-tree.js';
import { parseCondition, runsAfterFailure } from '../../src/ci/conditions.js';
import { Contexts } from '../../src/ci/contexts.js';
import { substitute } from '../../src/ci/expressions.js';
import { isKnown } from '../../src/shell/unknowns.js';
import { Node } from '../../src/syntax/node.js';
import { changesAre } from '../support/change-table.js';
import { ciJob } from '../support/files.js';

const MEMBERS = "github.event.comment.author_association == 'MEMBER'";

test.each([
  ["github['actor'] == 'Me'", "(GITHUB.actor=='me')", true],
  ['vars.a && vars.b', 'vars.b || vars.c', true],
  ['vars.a || vars.b', 'vars.b', false],
  ["vars.a == 'x && vars.b'", 'vars.b', false],
  ['!(vars.a && vars.b)', '!vars.a && vars.b', false],
  ["vars.a == 'true'", 'vars.a == true', false],
  ['false', 'vars.a', true],
  ['vars.a &&', 'vars.a', false],
  ['vars.a &&', 'vars.a &&', true],
])('%s implies %s: %s', (given, wanted, expected) => {
  expect(implies(parseCondition(given), parseCondition(wanted))).toBe(expected);
});

test.each([
  [MEMBERS, true],
  ["github.event.comment.author_association != 'NONE'", true],
  ["needs.check.outputs.result == 'authorized'", true],
  ["github.event_name == 'push'", true],
  ["github.event_name == 'issue_comment'", false],
  ["contains(github.event.comment.body, '/fix-permissions')", false],
  ["!contains(github.actor, 'spam')", false],
  [`${MEMBERS} )`, false],
  [`${'('.repeat(100)}${MEMBERS}${')'.repeat(100)}`, false],
])('on a comment, %s keeps outsiders out: %s', (source, expected) => {
  expect(keepsOutsidersOut(parseCondition(source), 'issue_comment')).toBe(expected);
});

test.each([
  ['${{ !cancelled() }}', true],
  ['always ()', true],
  ["vars.a == 'always()'", false],
  ['success(', true],
  ['', false],
])('%s runs after a failure: %s', (source, expected) => {
  expect(runsAfterFailure(source)).toBe(expected);
});

const filledIn = (text, agent) =>
  substitute(new Node(undefined, text, 0, 0), new Contexts([]).with('inputs', [['agent', agent]]));

test('known values are filled in, however they are written', () => {
  expect(filledIn("${{ inputs['Agent'] }} ${{ (github.event.inputs.agent) }} ${{ 'it''s }}' }}", 'dev')).toBe(
    "dev dev it's }}",
  );
});

test.each(["${{ format('{{0}}', inputs.agent) }}", '${{ inputs.agent ? }}'])(
  '%s is unknown, and changes with what it may read',
  (text) => {
    const [first, second] = ['a', 'b'].map((agent) => filledIn(text, agent));
    expect([isKnown(first), first === second]).toEqual([false, false]);
  },
);

const given = (PROMPT) => ciJob('kiro-cli chat -a Review', { env: { PROMPT } });
const says = (text) => ({ detail: expect.stringContaining(text) });

changesAre('wider', [
  ['a secret behind braces', given('a'), given("${{ format('{{{0}}}', secrets.DEPLOY) }}"), says('secret `DEPLOY`')],
  ['the token by index', given('a'), given("${{ github['token'] }}"), says('secret `GITHUB_TOKEN`')],
  ['a secret whose name is computed', given('a'), given('${{ secrets[vars.NAME] }}'), says('every secret')],
  ['an expression that does not parse', given('a'), given('${{ secrets.A + 1 }}'), says('`${{ secrets.A + 1 }}`')],
]);

changesAre('same', [['the word in a string', given('a'), given("${{ vars.A || 'no secrets.txt' }}")]]);
