/**
 * How the lines of the Markdown page begin. The page is written with these, and a stored page is read with them to
 * tell generated lines from a user's own. So an opening that a release has written must stay here.
 */
export const OPENINGS = {
  title: 'What our ',
  legend: 'What runs without asking',
  noAgent: 'This repository has no ',
  noDelegation: 'No agent can start another of these.',
  arrows: 'A solid arrow starts the agent without asking',
  run: 'It runs ',
  can: '- **Can',
  cannot: '- **Cannot**',
  noTool: '- **Has no tool** to',
  approves: '- **Approved by**',
  starts: '- **Starts by itself:**',
};

export const HEADINGS = {
  delegation: '## Delegation',
  agents: '## Agents',
  runs: '## Unattended runs',
  grants: '## Approved at times',
  launches: '## Hooks and servers',
};
