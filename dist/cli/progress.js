// src/hosts/cli/progress.ts
const FIRST_AFTER_MS = 1e3;
const REDRAW_AFTER_MS = 100;
const ERASE_LINE = "\r\x1B[K";
function progressLine(total, plural, stream = process.stderr) {
	let due = Date.now() + FIRST_AFTER_MS;
	let isShown = false;
	return {
		show(done) {
			if (!stream.isTTY || Date.now() < due) return;
			due = Date.now() + REDRAW_AFTER_MS;
			isShown = true;
			stream.write(`${ERASE_LINE}Read ${done} of ${total} ${plural}`);
		},
		clear() {
			if (isShown) stream.write(ERASE_LINE);
			isShown = false;
		}
	};
}

Object.defineProperty(exports, "progressLine", {
  enumerable: true,
  get: function () {
    return progressLine;
  }
});