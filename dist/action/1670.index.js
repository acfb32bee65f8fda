"use strict";
exports.id = 1670;
exports.ids = [1670];
exports.modules = {

/***/ 91670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DEMO: () => (/* binding */ DEMO)
/* harmony export */ });
// Both sides of the pull request that `demo` reviews.
const reviewer = (allowedTools) => JSON.stringify({
    name: 'reviewer',
    tools: ['read', 'shell'],
    allowedTools,
    toolsSettings: { shell: { allowedCommands: ['git (diff|log)( .*)?', 'npm test'] } },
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
const releaser = (allowedCommands) => JSON.stringify({ name: 'releaser', tools: ['shell'], toolsSettings: { shell: { allowedCommands } } }, null, 2);
const project = { 'README.md': '# Shop\n', 'docs/index.md': '# Manual\n', 'docs/api/orders.md': '# Orders\n' };
/** A pull request with three widenings, one narrowing and one respelling that changes nothing. */
const DEMO = {
    base: {
        ...project,
        '.kiro/agents/reviewer.json': reviewer([]),
        '.kiro/agents/doc-writer.md': docWriter('"docs/*", "README.md"'),
        '.kiro/agents/releaser.json': releaser(['npm ci', 'npm test', 'git tag .*']),
        '.kiroignore': '.env\n*.pem\n',
    },
    head: {
        ...project,
        '.kiro/agents/reviewer.json': reviewer(['shell']),
        '.kiro/agents/doc-writer.md': docWriter('"README.md", "docs/**"'),
        '.kiro/agents/releaser.json': releaser(['npm (ci|test)']),
        '.kiroignore': '/.env\n*.pem\n',
    },
};


/***/ })

};
;