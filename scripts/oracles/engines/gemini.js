// Gemini CLI's policy engine, asked about generated settings, policy files and tool calls.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { stringify } from 'smol-toml';

const [CASES, QUESTIONS] = [500, 28];
const SHELL = 'run_shell_command';

const among = (text) => fc.constantFrom(...text.split(/,\s+/));
const some = (item, maxLength = 3) => fc.array(item, { maxLength });
const mostly = (usual, ...rare) => fc.oneof({ arbitrary: usual, weight: 3 * rare.length }, ...rare);
const seldom = (item) => mostly(fc.constant(undefined), item);
const often = (item) => mostly(item, fc.constant(undefined));

const start =
  among(`git, git status, git log, git push, git branch, git -C src diff, git -c a=b log, gitk, npm, npm test,
  npm run build, ls, cat, echo, rm, rm -rf, sudo rm -f, find, grep, cd, sed -n 1,5p, ln, rg, base64, make, pwd, CI=1 npm test,
  /bin/ls, export A=1`);
const word = among(`src, a.txt, ., -a, -s, -v, -z, --force, origin, /etc/passwd, ../up, ~/x, --output=x, --file=/etc/x,
  -delete, -o, "a b", 'c;d', "status", $HOME/x, *.js, test, a\\ b, "a > b"`);
const simple = fc.tuple(start, some(word, 2)).map(([first, rest]) => [first, ...rest].join(' '));
const shape = among(`A && B, A || B, A; B, A | B, A & B, A\nB, A;B, A > out.txt, A 2>&1, A < in.txt, A 2>/dev/null | B,
  A $(B), A "$(B)", A \`B\`, (A), (A && B), A <(B), bash -c 'A', sh -c 'A && B', bash -lc 'A', if A; then B; fi, A # note,
  A &&, A "open, ! A`);
const line = fc.oneof(
  simple,
  fc.tuple(shape, simple, simple).map(([text, a, b]) => text.replace(/\b[AB]\b/g, (part) => (part === 'A' ? a : b))),
);

const server = among('db, docs, my_server');
const serverTool = among('query, drop_table');
const toolName =
  among(`${SHELL}, ${SHELL}, ShellTool, write_file, replace, read_file, grep_search, search_file_content, web_fetch,
  google_web_search, activate_skill, invoke_agent, reviewer, *, mcp_*, mcp_db_*, mcp_db_query, mcp_docs_drop_table, mcp_my_server_*`);
const entry = fc.oneof(
  toolName,
  start.map((prefix) => `${SHELL}(${prefix})`),
  mostly(
    start.map((prefix) => `ShellTool(${prefix})`),
    among(`${SHELL}(), ${SHELL}(git *), write_file(src), EditTool`),
  ),
);
const regex =
  among(String.raw`git (status|log), git .*, npm (test|run \w+)", .*--force, ^git, ls$, rm\s+-rf, (ls|cat)\b,
  git.+, [a-m]+ , echo \\"a, (a+)+, git (, ls|pwd, make", cat [^/]*"`);
const rule = fc
  .tuple(
    fc.oneof(
      fc.record({ toolName: fc.oneof(toolName, some(toolName)) }),
      fc.record({ toolName: fc.constant(SHELL), commandPrefix: fc.oneof(start, some(start)) }),
      fc.record({ toolName: fc.constant(SHELL), commandRegex: regex }),
      fc.record({
        toolName: fc.constant(SHELL),
        argsPattern: fc.oneof(
          regex,
          regex.map((text) => `"command":"${text}`),
        ),
      }),
      fc.record({ toolName: fc.oneof(serverTool, fc.constant('*')), mcpName: fc.oneof(server, fc.constant('*')) }),
    ),
    fc.record({
      decision: among('allow, allow, deny, ask_user'),
      priority: mostly(
        fc.constantFrom(0, 100, 200, 240, 250, 290, 300, 350, 400, 900, 950),
        fc.integer({ min: 0, max: 1100 }),
      ),
      modes: seldom(some(among('default, autoEdit, yolo, plan'))),
      interactive: seldom(fc.boolean()),
      allowRedirection: seldom(fc.boolean()),
    }),
  )
  .map(([subject, rest]) => ({ ...subject, ...rest }));

const settings = fc.record({
  tools: fc.record({
    allowed: fc.oneof(some(entry, 5), fc.constant(undefined)),
    core: seldom(some(entry, 8)),
    exclude: seldom(some(entry, 2)),
    confirmationRequired: seldom(some(entry, 2)),
  }),
  general: seldom(fc.record({ defaultApprovalMode: among('default, auto_edit, auto_edit') })),
  security: seldom(fc.record({ disableAlwaysAllow: fc.boolean() })),
  mcp: fc.record({ allowed: seldom(some(server)), excluded: seldom(some(server, 1)) }),
  mcpServers: fc.record(
    Object.fromEntries(
      ['db', 'docs', 'my_server'].map((name) => [
        name,
        fc.record({ command: fc.constant('true'), trust: seldom(fc.boolean()) }),
      ]),
    ),
  ),
  policyPaths: often(fc.constantFrom(['.gemini/policies'], ['.gemini/policies/a.toml', 'ci/b.toml'])),
  adminPolicyPaths: seldom(fc.constant(['ci'])),
});

const asking = (capability, names, key) => (resource) => ({
  capability,
  resource,
  calls: names.map((name) => ({ name, args: { [key]: resource } })),
});
const question = mostly(
  line.map(asking('shell', [SHELL], 'command')),
  fc.oneof(
    among('src/a.ts, package.json, docs/Makefile, rules.mk').map(
      asking('fs_write', ['write_file', 'replace'], 'file_path'),
    ),
    fc.constant('src/a.ts').map(asking('fs_read', ['read_file'], 'file_path')),
    fc.constant('src').map(asking('grep', ['grep_search'], 'dir_path')),
    fc.constant('https://example.com/').map(asking('web_fetch', ['web_fetch'], 'prompt')),
    fc.constant('news').map(asking('web_search', ['google_web_search'], 'query')),
    fc.constant('deploy').map(asking('skill', ['activate_skill'], 'name')),
    among('reviewer, tester').map(asking('subagent', ['invoke_agent'], 'agent_name')),
    fc.tuple(server, serverTool).map(([name, tool]) => ({
      capability: 'mcp',
      resource: `${name}/${tool}`,
      calls: [{ name: `mcp_${name}_${tool}`, args: {}, server: name }],
    })),
  ),
);

const OTHER_NAMES = { [SHELL]: 'ShellTool', replace: 'EditTool' };

/** Gemini CLI leaves some tools out before its engine hears of them, so the engine's word on those decides nothing. */
function isOffered({ tools: { core, exclude = [] }, mcp }, { name, server }) {
  const names = [name, OTHER_NAMES[name]];
  if (
    exclude.some((text) => names.includes(text)) ||
    (name === 'grep_search' && exclude.includes('search_file_content'))
  )
    return false;
  if (server) return !mcp.excluded?.includes(server) && (!mcp.allowed?.length || mcp.allowed.includes(server));
  return core?.some((text) => names.includes(text.replace(/\(.*/, ''))) ?? true;
}

function caseOf([settings, first, second, questions]) {
  const files = {
    '.gemini/settings.json': JSON.stringify(settings),
    '.gemini/policies/a.toml': stringify({ rule: first }),
    'ci/b.toml': stringify({ rule: second }),
  };
  const asked = questions
    .map((each) => ({ ...each, calls: each.calls.filter((call) => isOffered(settings, call)) }))
    .filter(({ calls }) => calls.length > 0);
  return { files, settings, asked, calls: asked.flatMap(({ calls }) => calls) };
}

function* answers({ folder, env, seed }) {
  const questions = fc.array(question, { minLength: QUESTIONS, maxLength: QUESTIONS });
  const cases = fc
    .sample(fc.tuple(settings, some(rule, 6), some(rule, 2), questions), { seed, numRuns: CASES, unbiased: true })
    .map(caseOf);
  const [input, output, cwd] = ['cases.json', 'answers.json', 'workspace'].map((name) => path.join(folder, name));
  mkdirSync(cwd, { recursive: true });
  writeFileSync(input, JSON.stringify(cases));
  const child = fileURLToPath(new URL('../children/gemini.js', import.meta.url));
  execFileSync(process.execPath, [child, input, output], {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: Infinity,
  });
  const given = JSON.parse(readFileSync(output, 'utf8'));
  for (const { files, asked } of cases) {
    const decisions = asked.map(({ capability, resource, calls }) => {
      // Of two tools for one action, the more generous counts.
      const ofTools = given.splice(0, calls.length);
      const decision = ofTools.includes('allow') ? 'allow' : ofTools.includes('ask_user') ? 'ask' : 'deny';
      return { agent: 'gemini:default', capability, resource, decision };
    });
    yield { files, decisions };
  }
}

export default { title: 'Gemini CLI', packages: { '@google/gemini-cli-core': '0.61.0' }, least: 10_000, answers };
