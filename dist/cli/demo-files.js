Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/vendors/kiro/demo-files.ts
const reviewer = (allowedTools) => JSON.stringify({
	name: "reviewer",
	tools: ["read", "shell"],
	allowedTools,
	toolsSettings: { shell: { allowedCommands: ["git (diff|log)( .*)?", "npm test"] } }
}, null, 2);
const docWriter = (paths) => `---
name: doc-writer
tools: [read, write]
permissions:
  rules:
    - capability: fs_write
      match: [${paths}]
      effect: allow
---

Keep the documentation in step with the code.
`;
const releaser = (allowedCommands) => JSON.stringify({
	name: "releaser",
	tools: ["shell"],
	toolsSettings: { shell: { allowedCommands } }
}, null, 2);
const project = {
	"README.md": "# Shop\n",
	"docs/index.md": "# Manual\n",
	"docs/api/orders.md": "# Orders\n"
};
const DEMO = {
	base: {
		...project,
		".kiro/agents/reviewer.json": reviewer([]),
		".kiro/agents/doc-writer.md": docWriter("\"docs/*\", \"README.md\""),
		".kiro/agents/releaser.json": releaser([
			"npm ci",
			"npm test",
			"git tag .*"
		]),
		".kiroignore": ".env\n*.pem\n"
	},
	head: {
		...project,
		".kiro/agents/reviewer.json": reviewer(["shell"]),
		".kiro/agents/doc-writer.md": docWriter("\"README.md\", \"docs/**\""),
		".kiro/agents/releaser.json": releaser(["npm (ci|test)"]),
		".kiroignore": "/.env\n*.pem\n"
	}
};

exports.DEMO = DEMO;