const require_compare_guard = require("./compare-guard.js");

// src/vendors/kit/folders.ts
const folderAndBelow = (store, folder) => store.matching(require_compare_guard.modelPath(folder).replace(/\/$/, ""), require_compare_guard.AND_BELOW);

Object.defineProperty(exports, "folderAndBelow", {
  enumerable: true,
  get: function () {
    return folderAndBelow;
  }
});