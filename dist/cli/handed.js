require("./review.js");
const require_git_guard = require("./git-guard.js");

// src/report/inventory/handed.ts
function tokenText({ writableScopes: scopes }) {
	if (!scopes) return "The repository's settings decide what its token may write.";
	if (scopes.length === 0) return "Its token writes nothing.";
	return `Its token writes ${scopes.includes("*") ? "everything" : require_git_guard.codes(scopes, 20)}.`;
}
function secretsText({ secrets }) {
	if (secrets.length === 0) return "";
	if (secrets.includes("*")) return "Its job holds every secret.";
	return `Its job holds the ${secrets.length > 1 ? "secrets" : "secret"} ${require_git_guard.codes(secrets, 20)}.`;
}
const actionText = ({ actionGrants = [] }) => actionGrants.length > 0 ? `Its action adds ${require_git_guard.codes(actionGrants, 20)}.` : "";
const handedTexts = (startedIn, run) => [
	startedIn === "job" ? tokenText(run) : "",
	secretsText(run),
	actionText(run)
].filter(Boolean);
const trustText = ({ trust }) => trust.length > 0 ? `It is trusted with ${require_git_guard.codes(trust, 20)}.` : "";

Object.defineProperty(exports, "handedTexts", {
  enumerable: true,
  get: function () {
    return handedTexts;
  }
});
Object.defineProperty(exports, "trustText", {
  enumerable: true,
  get: function () {
    return trustText;
  }
});