Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
const require_yaml = require("./yaml.js");

// src/policy/trial.ts
const membersNamed = (node, key) => node?.members.filter(({ name }) => name === key) ?? [];
const guardSectionsIn = (text) => require_git_guard.withinLimits(() => membersNamed(require_yaml.parseYaml(new require_review_guard.SourceFile(require_review_guard.POLICY_PATH, text), new require_review_guard.Tally("runTokens")).root, "guard"), () => []);
function onlyObserves(section) {
	const modes = membersNamed(section, "mode");
	return modes.length > 0 && modes.every(({ text }) => text === "observe");
}
function declaresTrial(text) {
	if (/^[^#\n]*\bmode["']?\s*:\s*["']?enforce/m.test(text)) return false;
	const apart = text.split(/^(?=[^\s#}])/m).filter((part) => /^["']?guard["']?\s*:/.test(part));
	const sections = (apart.length > 0 ? apart : [text]).flatMap(guardSectionsIn);
	return sections.length > 0 && sections.every(onlyObserves);
}

exports.declaresTrial = declaresTrial;