Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_compare_guard = require("./compare-guard.js");

// src/policy/path-test.ts
function pathTest(entries) {
	const language = require_compare_guard.repositoryPaths(new require_compare_guard.Store(), ...entries.map(({ glob }) => glob));
	return (path) => require_compare_guard.contains(language, path);
}

exports.pathTest = pathTest;