Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=e=>JSON.stringify({name:`reviewer`,tools:[`read`,`shell`],allowedTools:e,toolsSettings:{shell:{allowedCommands:[`git (diff|log)( .*)?`,`npm test`]}}},null,2),t=e=>`---
name: doc-writer
tools: [read, write]
permissions:
  rules:
    - capability: fs_write
      match: [${e}]
      effect: allow
---

Keep the documentation in step with the code.
`,n=e=>JSON.stringify({name:`releaser`,tools:[`shell`],toolsSettings:{shell:{allowedCommands:e}}},null,2),r={"README.md":`# Shop
`,"docs/index.md":`# Manual
`,"docs/api/orders.md":`# Orders
`},i={base:{...r,".kiro/agents/reviewer.json":e([]),".kiro/agents/doc-writer.md":t(`"docs/*", "README.md"`),".kiro/agents/releaser.json":n([`npm ci`,`npm test`,`git tag .*`]),".kiroignore":`.env
*.pem
`},head:{...r,".kiro/agents/reviewer.json":e([`shell`]),".kiro/agents/doc-writer.md":t(`"README.md", "docs/**"`),".kiro/agents/releaser.json":n([`npm (ci|test)`]),".kiroignore":`/.env
*.pem
`}};exports.DEMO=i;