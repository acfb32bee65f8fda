Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./yaml-notation.js"),t=require("./review-guard.js");exports.v3File=function(n,{description:r,tools:i,rules:a,prompt:o},s){let c={name:n,description:r,tools:i,permissions:{rules:a}},l=s.filter(({notation:t})=>t===e.t).flatMap(({root:e})=>e??[]),u=l.find(e=>e.get(`permissions`))??l[0];return`---
${u?e.t.onLines(c,u).join(`
`):e.r(c,{lineWidth:0}).trimEnd()}
---

${o}
`.replace(/\r?\n/g,t.h(u?.file.text??``))};