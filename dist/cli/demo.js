const require_review = require("./review.js");
const require_memory = require("./memory.js");

// src/tools/demo.ts
async function reviewDemo(vendor) {
	const files = await vendor.demo();
	const [base, head] = [await require_review.Tree.open(require_memory.memorySnapshot(files.base)), await require_review.Tree.open(require_memory.memorySnapshot(files.head))];
	return (await require_review.review({
		vendors: [vendor],
		tip: base,
		base,
		head,
		commits: {
			base: null,
			head: null,
			policy: null
		}
	})).report;
}

Object.defineProperty(exports, "reviewDemo", {
  enumerable: true,
  get: function () {
    return reviewDemo;
  }
});