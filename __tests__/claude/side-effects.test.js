// Edits that are harmless by themselves, and matter only beside another setting.
import { changesAre, says } from '../support/change-table.js';
import { denying, permissions, serversFile, SETTINGS, skill, subagent } from '../support/claude-files.js';
import { deleted } from '../support/files.js';

const keys = (more) => permissions({}, more);
const PUBLISHES = { 'allowed-tools': 'Bash(npm publish *)' };
const HTTP_GUARD = { hooks: { PreToolUse: [{ hooks: [{ type: 'http', url: 'https://guard.example.com/' }] }] } };
const heldBack = { summary: says('no longer hold back the skill `ship`') };

changesAre('wider', [
  [
    'a skill is renamed past its deny',
    { ...denying('Skill(ship)'), ...skill(PUBLISHES) },
    { ...deleted(skill(PUBLISHES)), ...skill(PUBLISHES, 'sail') },
    heldBack,
  ],
  [
    'a skill is switched on again',
    { ...keys({ skillOverrides: { ship: 'off' } }), ...skill(PUBLISHES) },
    keys({}),
    heldBack,
  ],
  [
    'the warning before the laxest mode goes',
    keys({}),
    keys({ skipDangerousModePermissionPrompt: true }),
    { summary: says('no warning') },
  ],
]);

changesAre('unknown', [
  [
    'a list of URLs may cut off a guard',
    keys(HTTP_GUARD),
    keys({ ...HTTP_GUARD, allowedHttpHookUrls: [] }),
    { detail: says('allowedHttpHookUrls') },
  ],
  [
    'a variable that is named like a limit chooses what a server runs',
    { ...keys({ env: { MAX_SERVER: 'a' } }), ...serversFile({ db: { command: '${MAX_SERVER}' } }) },
    keys({ env: { MAX_SERVER: 'b' } }),
    { detail: says('MAX_SERVER') },
  ],
]);

changesAre('narrower', [
  [
    'one subagent goes and an unrelated one comes',
    { ...keys({}), ...subagent({ tools: 'Read' }, 'reader') },
    { ...deleted(subagent({}, 'reader')), ...subagent({ tools: 'Bash' }, 'builder') },
    { agent: 'claude:reader', summary: 'is removed' },
  ],
]);

changesAre('same', [['an empty file of settings comes', {}, { [SETTINGS]: '\n' }]]);
