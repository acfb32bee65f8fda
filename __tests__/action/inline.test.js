import { expect, test } from '@jest/globals';
import { jsonAgent, withTool, withTrusted } from '../support/files.js';
import { allowing, CAREFUL, pullRequest } from '../support/stories.js';

const places = (hub) =>
  hub.reviewComments.map(({ path, side, line }) => `${path.split('/').at(-1)} ${side} ${line}`).sort();

test('one review comments on each line that widens, deleted ones too', async () => {
  const hub = await pullRequest(
    { ...allowing('make', 'just'), '.kiroignore': '*.pem\n' },
    { ...CAREFUL, '.kiroignore': '*.pem\n.env\n' },
  );
  await hub.run();
  expect(hub.reviews).toMatchObject([{ state: 'COMMENTED', commit_id: hub.repo.tip('feature') }]);
  expect(places(hub)).toEqual(['.kiroignore LEFT 2', 'dev.json RIGHT 10', 'dev.json RIGHT 11']);
});

test('a re-run and a push that moves the line repeat nothing', async () => {
  const hub = await pullRequest(allowing('make'));
  await hub.run();
  await hub.run();
  hub.push(withTool('shell', { allowedCommands: ['make', 'npm test'] }, { description: 'Builds' }));
  await hub.run();
  expect([hub.reviews.length, hub.reviewComments.length]).toEqual([1, 1]);
});

test('a comment whose cause is gone is cleared, unless someone replied or it is not ours', async () => {
  const hub = await pullRequest(allowing('make', 'just'));
  await hub.run();
  const [answered] = hub.reviewComments;
  const user = { login: 'author', type: 'User' };
  hub.reviewComments.push(
    { id: 1, user, body: 'Needed.', in_reply_to_id: answered.id },
    { id: 2, user, body: answered.body },
  );
  hub.push(CAREFUL);
  await hub.run();
  expect(hub.reviewComments.map(({ id }) => id)).toEqual([answered.id, 1, 2]);
});

test('a proved fix is a suggestion, and taking it passes the check', async () => {
  const edit = withTool('shell', { allowedCommands: ['npm test'] }, { allowedTools: ['shell'] });
  const hub = await pullRequest(edit);
  await hub.run();
  const { start_line, line, body, path } = hub.reviewComments.find((comment) => comment.body.includes('```suggestion'));
  const lines = hub.repo.git('show', `feature:${path}`).split('\n');
  lines.splice(start_line - 1, line - start_line + 1, /```suggestion\n(.*)\n```/s.exec(body)[1]);
  hub.push({ [path]: lines.join('\n') });
  expect((await hub.run()).outputs).toMatchObject({ direction: 'same', blocked: 'false' });
});

test('a place outside the diff is left to the summary', async () => {
  const prompted = jsonAgent({ tools: [], prompt: 'file://dev.txt' });
  const hub = await pullRequest({ '.kiro/agents/dev.txt': null }, { ...prompted, '.kiro/agents/dev.txt': 'Help.' });
  const { log } = await hub.run();
  expect(hub.ourComments[0].body).toContain('dev.json:4');
  expect([hub.reviews, log.includes('Could not')]).toEqual([[], false]);
});

test('a deleted line of a renamed file is commented under the new name', async () => {
  const [before, after] = [
    ['a', 'b', 'c'],
    ['a', 'c'],
  ].map((deniedCommands) => Object.values(withTrusted('shell', { deniedCommands }))[0]);
  const hub = await pullRequest(
    { '.kiro/agents/dev.json': null, '.kiro/agents/moved.json': after },
    { '.kiro/agents/dev.json': before },
  );
  await hub.run();
  expect(places(hub)).toEqual(['moved.json LEFT 10']);
});
