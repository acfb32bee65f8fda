Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_words = require("./words.js");
const require_list = require("./list.js");
const require_checkout = require("./checkout.js");
const require_main = require("./main.js");
const require_writer = require("./writer.js");

// src/report/inventory/generated-part.ts
const START = "<!-- Written by `agent-fence docs`. Run that again instead of editing this file. -->";
const END = "<!-- End of what `agent-fence docs` writes. Your own text may stand below, or above its start. -->";
const { title, ...SENTENCE_OPENINGS } = require_words.OPENINGS;
const LINE_OPENINGS = [
	START,
	...Object.values(SENTENCE_OPENINGS),
	...Object.values(require_review.LAUNCH_NOUNS).map((noun) => `- **${require_git_guard.capitalized(noun)}**`)
];
const DATA_LINE = /^(\||`|### (`|The |A )|flowchart | {2}a\d)/;
const CONFLICT_MARK = /^([<=>])\1{6}/;
function isGenerated(line) {
	if (line === "" || Object.values(require_words.HEADINGS).includes(line)) return true;
	return LINE_OPENINGS.some((opening) => line.startsWith(opening)) || DATA_LINE.test(line) || CONFLICT_MARK.test(line);
}
const FINAL_OPENINGS = [
	require_words.OPENINGS.can,
	require_words.OPENINGS.starts,
	require_words.OPENINGS.noAgent
];
function linesOfPart(text) {
	const lines = text.split("\n");
	let last = lines.findIndex((line) => line.startsWith(END));
	if (last < 0) last = lines.findLastIndex((line) => FINAL_OPENINGS.some((opening) => line.startsWith(opening)));
	return lines.slice(0, Math.max(0, last) + 1);
}
function indexOfHandwritten(lines) {
	const titleLine = lines.find((line) => line.startsWith(`# ${title}`));
	return lines.slice(0, -1).findIndex((line) => line !== titleLine && !isGenerated(line.trimEnd()));
}
function withGeneratedPart(path, existing, body) {
	const part = `${START}\n\n${body}\n\n${END}`;
	if (existing === void 0 || existing.trim() === "") return `${part}\n`;
	const start = existing.indexOf(START);
	if (start < 0) throw new require_git_guard.UserError(`${require_git_guard.code(path)} was not written by this command, so it is kept. Choose another file with --output, or put this line where the part belongs:\n${START}`);
	const above = existing.slice(0, start);
	const lines = linesOfPart(existing.slice(start));
	const handwritten = indexOfHandwritten(lines);
	if (handwritten >= 0) throw new require_git_guard.UserError(`Line ${above.split("\n").length + handwritten} of ${require_git_guard.code(path)} was written by hand inside the generated part, and would be lost. Move it above or below that part.`);
	const end = start + lines.join("\n").replace(/\r$/, "").length;
	return above + part.replaceAll("\n", require_review_guard.lineBreakOf(existing)) + existing.slice(end);
}

// src/hosts/cli/docs.ts
const FORMATS = {
	markdown: {
		defaultPath: "docs/agent-access.md",
		command: "agent-fence docs",
		write: (checkout, path, existing) => withGeneratedPart(path, existing, require_list.inventoryMarkdown(require_list.takeInventory(checkout)))
	},
	html: {
		defaultPath: "docs/agent-access.html",
		command: "agent-fence docs --format html",
		write: async (checkout, path, existing) => (await Promise.resolve().then(() => require("./html-docs.js"))).htmlDocs(checkout, path, existing)
	}
};
async function docsCommand(options) {
	const format = FORMATS[options.format];
	const path = options.output ?? format.defaultPath;
	const checkout = require_checkout.withValidPolicy(await require_checkout.openNextCommit());
	const existing = require_writer.readToEdit(checkout.git, path);
	const text = await format.write(checkout, path, existing);
	if (!options.check) {
		await require_writer.writeFiles(checkout.git, /* @__PURE__ */ new Map([[path, text]]));
		require_review.print(`Wrote ${require_git_guard.code(path)}.`);
		return require_main.EXIT.passed;
	}
	if (existing === text) {
		require_review.print(`${require_git_guard.code(path)} is current.`);
		return require_main.EXIT.passed;
	}
	require_review.print(`${require_git_guard.code(path)} is ${existing === void 0 ? "missing" : "stale"}. Run \`${format.command}\` and commit it.`);
	return require_main.EXIT.blocked;
}

exports.docsCommand = docsCommand;