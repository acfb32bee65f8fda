Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");
const require_upkeep = require("./upkeep2.js");
const require_urls = require("./urls.js");
const require_fit = require("./fit.js");
const require_settings = require("./settings.js");
const require_suggest = require("./suggest.js");

// src/review/servers/unlisted.ts
const unlistedAmong = (approved) => (server) => {
	if (require_fit.entriesFitting(approved, server).length > 0) return void 0;
	const wanted = require_suggest.entryFor(server);
	return {
		key: require_review_guard.digest(require_upkeep.programKey(require_upkeep.essenceOf(server))),
		remedy: require_settings.isObstacle(wanted) ? {
			kind: "server-obstacle",
			...wanted
		} : require_urls.entryText(wanted)
	};
};

exports.unlistedAmong = unlistedAmong;