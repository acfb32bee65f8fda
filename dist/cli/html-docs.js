Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_review = require("./review.js");
const require_card = require("./card.js");
const require_main = require("./main.js");
const require_rules_policy = require("./rules-policy.js");
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
const require_overview = require("./overview.js");
const require_templates = require("./templates.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/report/html/delegation-graph.tsx
const ROW = 36;
const LETTER_WIDTH = 7.3;
const BOX_HEIGHT = 28;
const GAP = 200;
const [FEWEST_LETTERS, MOST_LETTERS] = [20, 64];
function labelOf(names) {
	const more = names.length > 1 ? ` +${names.length - 1}` : "";
	const [first = ""] = names;
	const room = MOST_LETTERS - more.length;
	return (first.length > room ? `${first.slice(0, room - 1)}\u2026` : first) + more;
}
function Box({ x, y, width, names }) {
	return /* @__PURE__ */ require_card.a("g", { children: [
		/* @__PURE__ */ require_card.a("title", { children: names.join(", ") }),
		/* @__PURE__ */ require_card.a("rect", {
			x,
			y: y - BOX_HEIGHT / 2,
			width,
			height: BOX_HEIGHT,
			rx: 6
		}),
		/* @__PURE__ */ require_card.a("text", {
			x: x + 10,
			y: y + 4,
			children: labelOf(names)
		})
	] });
}
function DelegationGraph({ groups }) {
	const delegates = require_main.unique(groups.flatMap(({ starts }) => starts.map(({ name }) => name)));
	const height = Math.max(groups.length, delegates.length) * ROW;
	const yOf = (index, count) => (index + .5) * height / count;
	const labels = [...groups.map(({ names }) => names), ...delegates.map((name) => [name])].map(labelOf);
	const box = Math.ceil(20 + LETTER_WIDTH * Math.max(FEWEST_LETTERS, ...labels.map(({ length }) => length)));
	const [from, to] = [box + 1, box + GAP];
	const width = to + box + 1;
	const inWords = groups.map(({ names, starts }) => `${names.join(", ")} can start ${starts.map(({ name, asks }) => asks ? `${name} after asking` : name).join(", ")}.`);
	return /* @__PURE__ */ require_card.a("div", {
		class: "scrolls",
		tabindex: 0,
		role: "img",
		"aria-label": inWords.join(" "),
		children: /* @__PURE__ */ require_card.a("svg", {
			"aria-hidden": "true",
			class: "graph",
			width,
			height,
			viewBox: `0 0 ${width} ${height}`,
			children: [groups.map(({ names, starts }, index) => /* @__PURE__ */ require_card.a("g", {
				class: "starter",
				children: [starts.map(({ name, asks }) => {
					const [y1, y2] = [yOf(index, groups.length), yOf(delegates.indexOf(name), delegates.length)];
					const curve = `M${from} ${y1}C${from + GAP / 2} ${y1} ${to - GAP / 2} ${y2} ${to} ${y2}`;
					return /* @__PURE__ */ require_card.a("path", {
						class: asks ? "asks" : "",
						d: `${curve}m-7 -4l7 4l-7 4`
					});
				}), /* @__PURE__ */ require_card.a(Box, {
					width: box,
					x: 1,
					y: yOf(index, groups.length),
					names
				})]
			})), delegates.map((name, index) => /* @__PURE__ */ require_card.a(Box, {
				width: box,
				x: to,
				y: yOf(index, delegates.length),
				names: [name]
			}))]
		})
	});
}

// src/report/html/findings.tsx
const FixTitle = ({ children }) => /* @__PURE__ */ require_card.a("div", {
	class: "fix",
	children: [
		/* @__PURE__ */ require_card.a("b", { children: "Fix:" }),
		" ",
		children
	]
});
function Fix({ finding: { fix, id }, links: { FixButton = FixTitle } }) {
	if (fix === void 0) return null;
	return /* @__PURE__ */ require_card.a(FixButton, {
		id,
		children: /* @__PURE__ */ require_card.a(require_card.Prose, { text: `${fix}.` })
	});
}
function Where({ finding, links: { toPage, root } }) {
	const { place, url, page, spot } = finding;
	const href = page !== void 0 && toPage ? toPage(page, spot) : root && url && root + url;
	return href ? /* @__PURE__ */ require_card.a("a", {
		href,
		children: /* @__PURE__ */ require_card.a(require_card.Place, { text: place })
	}) : /* @__PURE__ */ require_card.a(require_card.$, { children: [
		/* @__PURE__ */ require_card.a(require_card.Place, { text: place }),
		" ",
		toPage && place !== "" && /* @__PURE__ */ require_card.a("small", { children: "Open this in a text editor." })
	] });
}
const columnsWith = (links) => [
	{
		title: "rule",
		cell: ({ rule }) => /* @__PURE__ */ require_card.a("a", {
			href: `#rule-${rule}`,
			children: rule
		})
	},
	{
		title: "level",
		cell: ({ level }) => /* @__PURE__ */ require_card.a("span", {
			class: `tag ${level}`,
			children: level
		}),
		rank: ({ level }) => require_rules_policy.LEVELS.length - require_rules_policy.LEVELS.indexOf(level),
		leads: true,
		width: "narrow"
	},
	{
		title: "finding",
		cell: (finding) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
			/* @__PURE__ */ require_card.a(require_card.Prose, { text: finding.message }),
			" ",
			/* @__PURE__ */ require_card.a(Fix, {
				finding,
				links
			})
		] }),
		width: "wide"
	},
	{
		title: "where",
		cell: (finding) => /* @__PURE__ */ require_card.a(Where, {
			finding,
			links
		})
	}
];
function kindsOf(findings) {
	const kindsBy = (field) => require_main.unique(findings.map((finding) => finding[field])).map((id) => ({
		id,
		label: id,
		has: (finding) => finding[field] === id
	}));
	return [...kindsBy("level"), ...kindsBy("rule")];
}
const Findings = ({ findings, links }) => /* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "findings",
	title: "Findings",
	noun: "findings",
	whenEmpty: "There is none.",
	note: findings.some(({ fix }) => fix) ? "`agent-fence check --fix` applies each fix that it can prove to widen nothing." : void 0,
	columns: columnsWith(links),
	rows: findings,
	kinds: kindsOf(findings)
});
const Rules = ({ rules }) => rules.length > 0 && /* @__PURE__ */ require_card.a(require_card.Card, {
	title: "What the findings mean",
	children: rules.map(({ rule, level, count, html, url }) => /* @__PURE__ */ require_card.a("div", {
		class: "explanation",
		id: `rule-${rule}`,
		children: [
			/* @__PURE__ */ require_card.a("h3", { children: [
				/* @__PURE__ */ require_card.a("span", {
					class: `tag ${level}`,
					children: level
				}),
				" ",
				rule
			] }),
			/* @__PURE__ */ require_card.a("div", { dangerouslySetInnerHTML: { __html: html } }),
			/* @__PURE__ */ require_card.a("p", {
				class: "onward",
				children: [
					/* @__PURE__ */ require_card.a(require_card.TableLink, {
						table: "findings",
						kind: rule,
						children: count === 1 ? "1 finding" : `${count} findings`
					}),
					" ",
					url ? /* @__PURE__ */ require_card.a("a", {
						href: url,
						children: [
							"Examples of ",
							rule,
							", online"
						]
					}) : /* @__PURE__ */ require_card.a("span", { children: [
						"Examples are in the manual, in docs/rules/",
						rule,
						".md."
					] })
				]
			})
		]
	}))
});

// src/report/html/matrix.tsx
const TONES = {
	critical: ["\u25C6", "critical risk"],
	high: ["\u25B2", "high risk"],
	free: ["\u25CF", "runs without asking"],
	asks: ["\u25CB", "asks first"],
	none: ["\u2013", "cannot"]
};
const WORST_LAST = Object.keys(TONES).reverse();
const Legend = () => /* @__PURE__ */ require_card.a("ul", {
	class: "legend",
	children: Object.entries(TONES).map(([tone, [mark, meaning]]) => /* @__PURE__ */ require_card.a("li", { children: [
		/* @__PURE__ */ require_card.a("span", {
			class: `chip ${tone}`,
			"aria-hidden": "true",
			children: mark
		}),
		" ",
		meaning
	] }))
});
const Rule = ({ effect, text, place }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
	/* @__PURE__ */ require_card.a("span", {
		class: `tag ${effect}`,
		children: effect
	}),
	" ",
	/* @__PURE__ */ require_card.a("span", { children: [
		/* @__PURE__ */ require_card.a(require_card.Prose, { text }),
		" ",
		/* @__PURE__ */ require_card.a(require_card.Place, { text: place })
	] })
] });
function Cell({ id, cell: { label, tone, title, sentences, rules } }) {
	const [mark, meaning] = TONES[tone];
	return /* @__PURE__ */ require_card.a(require_card.$, { children: [/* @__PURE__ */ require_card.a("button", {
		class: `chip ${tone}`,
		popovertarget: id,
		"aria-label": `${label}, ${meaning}`,
		children: [
			mark,
			" ",
			label
		]
	}), /* @__PURE__ */ require_card.a("div", {
		id,
		popover: "auto",
		class: "sheet",
		children: [
			/* @__PURE__ */ require_card.a("h3", { children: /* @__PURE__ */ require_card.a(require_card.Prose, { text: title }) }),
			/* @__PURE__ */ require_card.a("p", { children: /* @__PURE__ */ require_card.a(require_card.Prose, { text: sentences.join(" ") }) }),
			rules.length > 0 && /* @__PURE__ */ require_card.a("ul", {
				class: "rows",
				children: rules.map((rule) => /* @__PURE__ */ require_card.a("li", { children: /* @__PURE__ */ require_card.a(Rule, { ...rule }) }))
			}),
			/* @__PURE__ */ require_card.a("button", {
				popovertarget: id,
				popovertargetaction: "hide",
				children: "Close"
			})
		]
	})] });
}
function printedRules(columns, { cells }) {
	const items = cells.flatMap(({ rules, risk }, at) => rules.length === 0 && risk === "" ? [] : /* @__PURE__ */ require_card.a("li", { children: [
		/* @__PURE__ */ require_card.a("b", { children: [columns[at], ":"] }),
		" ",
		risk,
		rules.map((rule) => /* @__PURE__ */ require_card.a(require_card.$, { children: [" ", /* @__PURE__ */ require_card.a(Rule, { ...rule })] }))
	] }));
	return items.length > 0 && /* @__PURE__ */ require_card.a("ul", { children: items });
}
const hasTone = (wanted) => (row) => row.cells.some(({ tone }) => tone === wanted);
const isCritical = hasTone("critical");
const KINDS = [{
	id: "critical",
	label: "At critical risk",
	has: isCritical
}, {
	id: "high",
	label: "At high risk or worse",
	has: (row) => isCritical(row) || hasTone("high")(row)
}];
const rankOfRow = ({ cells }) => cells.reduce((sum, { tone }) => sum + (cells.length + 1) ** WORST_LAST.indexOf(tone), 0);
function Risk({ row }) {
	const tone = ["critical", "high"].find((candidate) => hasTone(candidate)(row));
	return tone ? /* @__PURE__ */ require_card.a("span", {
		class: `tag ${tone}`,
		children: tone
	}) : /* @__PURE__ */ require_card.a("span", {
		class: "tag",
		children: "lower"
	});
}
function Matrix({ columns, links: { toPage }, ...card }) {
	const byKey = require_main.groupBy(card.rows, ({ key }) => key);
	const rank = ({ key }) => Math.max(...(byKey.get(key) ?? []).map(rankOfRow));
	const name = {
		title: card.id === "agents" ? "agent" : "run",
		cell: ({ name: text, page, notes, place }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
			toPage && page !== void 0 ? /* @__PURE__ */ require_card.a("a", {
				href: toPage(page),
				children: text
			}) : text,
			" ",
			/* @__PURE__ */ require_card.a("small", { children: [
				/* @__PURE__ */ require_card.a(require_card.Prose, { text: notes.join(" \u00B7 ") }),
				" ",
				/* @__PURE__ */ require_card.a(require_card.Place, { text: place })
			] })
		] })
	};
	const access = columns.map((title, at) => ({
		title,
		cell: ({ cells }, id) => cells[at] && /* @__PURE__ */ require_card.a(Cell, {
			id,
			cell: cells[at]
		}),
		rank: ({ cells }) => WORST_LAST.indexOf(cells[at]?.tone ?? "none"),
		width: "access"
	}));
	return /* @__PURE__ */ require_card.a(require_card.TableCard, {
		...card,
		noun: card.id,
		columns: [
			name,
			{
				title: "risk",
				cell: (row) => /* @__PURE__ */ require_card.a(Risk, { row }),
				rank,
				leads: true,
				width: "narrow"
			},
			...access
		],
		kinds: KINDS,
		below: ({ details }) => details,
		onPaper: (row) => printedRules(columns, row),
		children: /* @__PURE__ */ require_card.a(Legend, {})
	});
}

// src/report/html/overview.tsx
function totalsOf({ agents, runs, launches, findings }) {
	const countOf = (rows) => new Set(rows.map(({ key }) => key)).size;
	const errors = findings.filter(({ level }) => level === "error");
	const critical = {
		kind: "critical",
		alarm: "critical"
	};
	return [
		{
			label: "Agents",
			count: countOf(agents),
			table: "agents"
		},
		{
			label: "Agents at critical risk",
			count: countOf(agents.filter(isCritical)),
			table: "agents",
			...critical
		},
		{
			label: "Unattended runs",
			count: countOf(runs),
			table: "runs"
		},
		{
			label: "Runs at critical risk",
			count: countOf(runs.filter(isCritical)),
			table: "runs",
			...critical
		},
		{
			label: "Hooks and servers",
			count: launches.length,
			table: "launches"
		},
		{
			label: "Errors",
			count: errors.length,
			table: "findings",
			kind: "error",
			alarm: "critical"
		}
	];
}
const LAUNCH_COLUMNS = [
	{
		title: "name",
		cell: ({ name, kind }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
			name || kind,
			" ",
			name && /* @__PURE__ */ require_card.a("small", { children: kind })
		] })
	},
	{
		title: "starts",
		cell: ({ target }) => /* @__PURE__ */ require_card.a(require_card.Prose, { text: target }),
		width: "wide"
	},
	{
		title: "of",
		cell: ({ owner, occasion }) => /* @__PURE__ */ require_card.a(require_card.Prose, { text: [owner, occasion].filter(Boolean).join(", ") })
	},
	{
		title: "where",
		cell: ({ places }) => places.map((place) => /* @__PURE__ */ require_card.a("div", { children: /* @__PURE__ */ require_card.a(require_card.Place, { text: place }) }))
	}
];
function Overview({ view, links }) {
	const { toPage } = links;
	const { columns, agents, runs, unloaded, delegation, grants, launches, protections, findings } = view;
	return /* @__PURE__ */ require_card.a(require_card.$, { children: [
		/* @__PURE__ */ require_card.a(require_card.FilterNotice, {}),
		/* @__PURE__ */ require_card.a(require_card.Totals, { totals: totalsOf(view) }),
		unloaded.length > 0 && /* @__PURE__ */ require_card.a(require_card.Card, {
			title: "Files that do not load",
			note: view.unloadedNote,
			children: /* @__PURE__ */ require_card.a("ul", {
				class: "rows",
				children: unloaded.map(({ name, page, cause }) => /* @__PURE__ */ require_card.a("li", { children: [/* @__PURE__ */ require_card.a("span", {
					class: "tag error",
					children: "error"
				}), /* @__PURE__ */ require_card.a("span", { children: [
					toPage && page !== void 0 ? /* @__PURE__ */ require_card.a("a", {
						href: toPage(page),
						children: name
					}) : /* @__PURE__ */ require_card.a("b", { children: name }),
					":",
					" ",
					/* @__PURE__ */ require_card.a(require_card.Prose, { text: cause })
				] })] }))
			})
		}),
		/* @__PURE__ */ require_card.a(Matrix, {
			id: "agents",
			title: "Agents",
			note: `What each may do, with a row for each engine under which that differs. ${toPage ? "A name opens its page, and a" : "A"} cell opens the rules behind it.`,
			columns,
			rows: agents,
			links
		}),
		grants.length > 0 && /* @__PURE__ */ require_card.a(require_card.Card, {
			title: "Approved at times",
			note: "These add to the main agent's row above. A deny still holds.",
			children: /* @__PURE__ */ require_card.a("ul", {
				class: "rows",
				children: grants.map(({ path, text }) => /* @__PURE__ */ require_card.a("li", { children: [/* @__PURE__ */ require_card.a("span", {
					class: "tag allow",
					children: "allow"
				}), /* @__PURE__ */ require_card.a("span", { children: [
					/* @__PURE__ */ require_card.a(require_card.Prose, { text }),
					" ",
					/* @__PURE__ */ require_card.a(require_card.Place, { text: path })
				] })] }))
			})
		}),
		/* @__PURE__ */ require_card.a(Matrix, {
			id: "runs",
			title: "Unattended runs",
			note: view.runsNote,
			columns,
			rows: runs,
			links
		}),
		delegation.length > 0 && /* @__PURE__ */ require_card.a(require_card.Card, {
			title: "Who can start whom",
			note: "A solid arrow needs no prompt. A dashed one asks first.",
			children: delegation.map(({ title, starters }) => /* @__PURE__ */ require_card.a("div", {
				class: "workspace",
				children: [/* @__PURE__ */ require_card.a("h3", { children: /* @__PURE__ */ require_card.a(require_card.Prose, { text: title }) }), /* @__PURE__ */ require_card.a(DelegationGraph, { groups: starters })]
			}))
		}),
		/* @__PURE__ */ require_card.a(require_card.TableCard, {
			id: "launches",
			title: "Hooks and servers",
			note: "These start by themselves, and no rule limits them.",
			noun: "hooks and servers",
			columns: LAUNCH_COLUMNS,
			rows: launches
		}),
		/* @__PURE__ */ require_card.a(require_card.Card, {
			title: "Sandbox and other protections",
			children: /* @__PURE__ */ require_card.a("ul", {
				class: "rows",
				children: protections.map(({ text, isOn, place }) => /* @__PURE__ */ require_card.a("li", { children: [/* @__PURE__ */ require_card.a("span", {
					class: `tag ${isOn ? "pass" : "warning"}`,
					children: isOn ? "protects" : "open"
				}), /* @__PURE__ */ require_card.a("span", { children: [
					/* @__PURE__ */ require_card.a(require_card.Prose, { text }),
					" ",
					/* @__PURE__ */ require_card.a(require_card.Place, { text: place })
				] })] }))
			})
		}),
		/* @__PURE__ */ require_card.a(Findings, {
			findings,
			links
		}),
		/* @__PURE__ */ require_card.a(Rules, { rules: view.rules })
	] });
}

// src/report/html/overview-document.tsx
const HTML_START = "<!doctype html>\n<!-- Written by `agent-fence docs`. Run that again instead of editing this file. -->\n";
const overviewDocument = (view, root, assets) => require_card.pageDocument({
	...view,
	start: HTML_START
}, /* @__PURE__ */ require_card.a(Overview, {
	view,
	links: { root }
}), assets);

// src/hosts/cli/html-docs.ts
async function htmlDocs({ git, analysis, repository }, output, existing = "") {
	if (existing.trim() !== "" && !existing.replaceAll("\r\n", "\n").startsWith("<!doctype html>\n<!-- Written by `agent-fence docs`. Run that again instead of editing this file. -->\n")) throw new require_git_guard.UserError(`${require_git_guard.code(output)} was not written by this command, so it is kept. Choose another file with --output.`);
	const view = require_overview.overviewView(await require_overview.overviewOf(analysis, repository), require_templates.readExplanations());
	const toRoot = node_path.default.relative(node_path.default.dirname(node_path.default.resolve(git.root, output)), git.root).replaceAll(node_path.default.sep, "/");
	return overviewDocument(view, `${require_review.encodePath(toRoot) || "."}/`, require_templates.pageAssets()).replaceAll("\n", require_review_guard.lineBreakOf(existing));
}

exports.htmlDocs = htmlDocs;