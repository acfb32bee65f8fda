const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_main = require("./main.js");
const require_writer = require("./writer.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/hosts/cli/templates.ts
const templatePath = (name) => require_main.inPackage("templates", name);
const readPageAsset = (name) => (0, node_fs.readFileSync)(require_main.besideBundle("page", name), "utf8");
const pageAssets = () => ({
	styles: readPageAsset("styles.css"),
	script: readPageAsset("tables.js")
});
const readExplanations = () => JSON.parse(readPageAsset("rules.json"));
const readTemplate = (name) => (0, node_fs.readFileSync)(templatePath(name), "utf8");
const agentTemplates = () => (0, node_fs.readdirSync)(templatePath("agents")).filter((name) => name.endsWith(".md")).map((name) => node_path.default.basename(name, ".md"));
async function policyToEdit(git) {
	const text = require_writer.readToEdit(git, ".github/agent-fence.yml") ?? readTemplate("policy.yml");
	const policy = await require_review.parsePolicy(new require_review_guard.SourceFile(require_review_guard.POLICY_PATH, text));
	require_review.refuseMistakes(policy);
	return policy;
}

Object.defineProperty(exports, "agentTemplates", {
  enumerable: true,
  get: function () {
    return agentTemplates;
  }
});
Object.defineProperty(exports, "pageAssets", {
  enumerable: true,
  get: function () {
    return pageAssets;
  }
});
Object.defineProperty(exports, "policyToEdit", {
  enumerable: true,
  get: function () {
    return policyToEdit;
  }
});
Object.defineProperty(exports, "readExplanations", {
  enumerable: true,
  get: function () {
    return readExplanations;
  }
});
Object.defineProperty(exports, "readPageAsset", {
  enumerable: true,
  get: function () {
    return readPageAsset;
  }
});
Object.defineProperty(exports, "readTemplate", {
  enumerable: true,
  get: function () {
    return readTemplate;
  }
});