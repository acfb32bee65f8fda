// A hook that answers permission prompts may refuse them, so its loss counts unless it is known not to.
import { changesAre, says } from '../support/change-table.js';
import { hookOn, localSettings, settings } from '../support/claude-files.js';
import { commandHook, hookFile } from '../support/files.js';

const answer = (behavior) => `echo '{"hookSpecificOutput":{"decision":{"behavior":"${behavior}"}}}'`;
const answering = (command, more) =>
  settings({ hooks: hookOn('PermissionRequest', command, { matcher: 'Bash|Edit', ...more }) });
const DENY = answer('deny');
const byScript = { ...answering('sh answer.sh'), 'answer.sh': DENY };
const LOST = { severity: 'medium', detail: says('could refuse a permission prompt') };
const weaker = (text) => ({ severity: 'medium', detail: says(text) });

changesAre('wider', [
  ['a hook that refuses goes', answering(DENY), settings({}), LOST],
  ['one that exits with 2 goes', answering('echo no; exit 2'), settings({}), LOST],
  ['one with a script goes', byScript, settings({}), LOST],
  ['all hooks are switched off', answering(DENY), localSettings({ disableAllHooks: true }), LOST],
  ["Kiro's goes", hookFile(commandHook('PermissionRequest', DENY)), hookFile(commandHook('Stop', 'date')), LOST],
  [
    "Codex's goes",
    { '.codex/hooks.json': { hooks: hookOn('PermissionRequest', DENY) } },
    { '.codex/hooks.json': { hooks: {} } },
    LOST,
  ],
  [
    'it checks fewer tools',
    answering(DENY),
    answering(DENY, { matcher: 'Edit' }),
    weaker('no longer runs before `Bash`'),
  ],
  ...[
    ['quotes', "de''ny"],
    ['a range in braces', "de'{n..n}'y"],
    ['a second echo', "de'; echo 'ny"],
  ].map(([how, pieces]) => [
    `it goes, and ${how} put its answer together`,
    answering(answer(pieces).replace('echo', 'echo -n')),
    settings({}),
    { detail: says('could refuse a permission prompt') },
  ]),
  ['it moves to the background', answering(DENY), answering(DENY, { async: true }), weaker('in the background')],
  ['it times out sooner', answering(DENY), answering(DENY, { timeout: 1 }), weaker('times out sooner')],
  ['it answers for more tools', answering(DENY), answering(DENY, { matcher: '*' }), { severity: 'critical' }],
]);

changesAre('unknown', [['its script goes', byScript, { 'answer.sh': null }, { summary: says('is deleted') }]]);

const STOPPED = { summary: says('no longer runs a hook') };

changesAre('narrower', [
  ['a hook that approves goes', answering(answer('allow')), settings({}), STOPPED],
  ['one that plays a sound goes', answering('afplay /System/Library/Sounds/Ping.aiff || true'), settings({}), STOPPED],
  ['one in the background goes', answering(DENY, { async: true }), settings({}), STOPPED],
  [
    'one that approves does so for fewer tools',
    answering(answer('allow')),
    answering(answer('allow'), { matcher: 'Edit' }),
    { detail: says('no longer runs for `Bash`') },
  ],
]);
