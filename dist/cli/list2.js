const require_git_guard = require("./git-guard.js");

// src/report/organisation/list.ts
const repositoriesText = (count) => require_git_guard.counted(count, "repository", "repositories");
const namesText = (names, tally) => `${names.length > 1 ? `${tally}: ` : ""}${names.join(", ")}`;
const inEach = ({ repositories }, itemsOf) => repositories.flatMap((record) => itemsOf(record).map((item) => ({
	...item,
	repository: record.name
})));

Object.defineProperty(exports, "inEach", {
  enumerable: true,
  get: function () {
    return inEach;
  }
});
Object.defineProperty(exports, "namesText", {
  enumerable: true,
  get: function () {
    return namesText;
  }
});
Object.defineProperty(exports, "repositoriesText", {
  enumerable: true,
  get: function () {
    return repositoriesText;
  }
});