const require_git_guard = require("./git-guard.js");

// src/hosts/cli/time.ts
const UNIT_MS = {
	m: 6e4,
	h: 36e5,
	d: 864e5,
	w: 6048e5
};
const UNIT_MONTHS = {
	mo: 1,
	y: 12
};
const SPAN = /^(\d{1,5})(mo|[mhdwy])$/;
const DATE = /^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d(:\d\d(\.\d+)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;
function monthsAgo(months) {
	const time = new Date(Date.now());
	const day = time.getUTCDate();
	time.setUTCMonth(time.getUTCMonth() - months);
	if (time.getUTCDate() !== day) time.setUTCDate(0);
	return time.getTime();
}
function timeOfSpan(count, unit) {
	const months = UNIT_MONTHS[unit];
	return months === void 0 ? Date.now() - count * (UNIT_MS[unit] ?? NaN) : monthsAgo(count * months);
}
function timeOfDate(text) {
	const [, day = ""] = DATE.exec(text) ?? [];
	return new Date(day).getUTCDate() === Number(day.slice(-2)) ? Date.parse(text) : NaN;
}
function timeMeantBy(text) {
	const [, count, unit = ""] = SPAN.exec(text) ?? [];
	const time = count === void 0 ? timeOfDate(text) : timeOfSpan(Number(count), unit);
	if (Number.isNaN(time)) throw new require_git_guard.UserError(`${require_git_guard.code(text)} is no time. Write a date as YYYY-MM-DD, or a span such as 30m (minutes), 12h, 7d, 2w, 3mo or 1y.`);
	return new Date(time).toISOString();
}

Object.defineProperty(exports, "timeMeantBy", {
  enumerable: true,
  get: function () {
    return timeMeantBy;
  }
});