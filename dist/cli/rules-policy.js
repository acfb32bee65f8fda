// src/rules/levels.ts
const LEVELS = [
	"error",
	"warning",
	"notice"
];

Object.defineProperty(exports, "LEVELS", {
  enumerable: true,
  get: function () {
    return LEVELS;
  }
});