Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_urls = require("./urls.js");
const require_fit = require("./fit.js");
const require_review_policy = require("./review-policy.js");

// src/policy/servers/weakenings.ts
function serverWeakenings(before, after, fallback) {
	const [old = [], current = []] = [before, after].map((policy) => require_review_policy.approvedUnder(policy, fallback));
	const places = {
		now: after.places.servers,
		then: before.places.servers
	};
	const opened = before.servers?.others === "refuse" && after.servers?.others !== "refuse" ? [{
		fact: { kind: "refuses-no-server" },
		...places
	}] : [];
	const added = current.filter((entry) => !require_fit.coversEntry(old, entry));
	if (!after.servers && added.length > 0) return [...opened, {
		fact: { kind: "drops-server-list" },
		...places
	}];
	return [...opened, ...added.map((now) => ({
		fact: {
			kind: "approves-server",
			entry: require_urls.labelOfEntry(now)
		},
		now,
		content: require_urls.entryText(now)
	}))];
}

exports.serverWeakenings = serverWeakenings;