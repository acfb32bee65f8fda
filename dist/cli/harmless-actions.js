// src/ci/harmless-actions.ts
const EVERY_INPUT = /^/;
const EVERY_PERMISSION = "permission-*";
const KNOWN_ACTIONS = [
	{
		name: /^actions\/checkout$/,
		harmless: /^(fetch-(depth|tags)|lfs|clean|show-progress|filter|set-safe-directory)$/,
		defaults: () => [["persist-credentials", "true"]]
	},
	{
		name: /^actions\/create-github-app-token$/,
		harmless: /^$/,
		defaults: (inputs) => [...inputs.keys()].some((name) => name.startsWith("permission-")) ? [] : [[EVERY_PERMISSION, "write"]]
	},
	{
		name: /^(actions\/setup-(node|python|go|java|dotnet)|ruby\/setup-ruby|pnpm\/action-setup|oven-sh\/setup-bun|denoland\/setup-deno|astral-sh\/setup-uv|dtolnay\/rust-toolchain|actions-rust-lang\/setup-rust-toolchain|gradle\/actions\/setup-gradle|shivammathur\/setup-php|erlef\/setup-beam|subosito\/flutter-action|dart-lang\/setup-dart|snok\/install-poetry|taiki-e\/install-action|hashicorp\/setup-terraform)$/,
		harmless: /version|cache|^(distribution|architecture|check-latest|toolchain|components|targets?|channel|sdk|tool|run_install|package_json_file|working-directory|extensions|coverage|terraform_wrapper)$/
	},
	{
		name: /^actions\/cache(\/(restore|save))?$/,
		harmless: /^(?!path$)/
	},
	{
		name: /^(swatinem\/rust-cache|mozilla-actions\/sccache-action|actions\/upload-artifact)$/,
		harmless: EVERY_INPUT
	},
	{
		name: /^(dorny\/paths-filter|tj-actions\/changed-files)$/,
		harmless: EVERY_INPUT
	},
	{
		name: /^(peter-evans\/(find|create-or-update)-comment|marocchino\/sticky-pull-request-comment)$/,
		harmless: EVERY_INPUT
	},
	{
		name: /^nick-(fields|invision)\/retry$/,
		harmless: EVERY_INPUT
	},
	{
		name: /^actions\/github-script$/,
		harmless: /^(debug|result-encoding|retries|retry-exempt-status-codes)$/
	}
];
const SCRIPT_REACHES_RUNNER = /\b(require|__original_require__|import|exec|io|process|eval|Function|constructor|global(This)?|fetch|exportVariable|addPath|auth)\b|token|secret|\\u|\bcore\b(?!\.\w)/i;
const CACHE_FOLDER = /(^|\/)\.(cache|npm|pnpm-store|yarn|bun|venv|cargo|rustup|gradle|m2|nuget|next|turbo|tox|\w+_cache)(?=\/|$)/g;
const PACKAGE_STORE = /^~\/\.(npm|pnpm-store)\/?$/;
const isPlainCache = (paths) => paths.split("\n").every((path) => PACKAGE_STORE.test(path.trim()) || !/(^|\/)\.[\w.]|^(~|\.|\/[^/]*|\/home\/\w+)\/?$|credentials/.test(path.trim().replace(CACHE_FOLDER, "")));
const actionNameOf = (uses) => uses.replace(/@.*|(?<=^docker:\/\/.*):[^:/]*$/s, "").toLowerCase();
function inputsThatCount(name, given) {
	const written = new Map([...given].map(([key, value]) => [key.toLowerCase(), value.trim()]));
	const known = KNOWN_ACTIONS.find((action) => action.name.test(name));
	if (!known) return {
		inputs: written,
		isKnown: false
	};
	if (name === "actions/github-script" && !SCRIPT_REACHES_RUNNER.test(written.get("script") ?? "")) return {
		inputs: /* @__PURE__ */ new Map(),
		isKnown: true
	};
	const handsNothing = (key, value) => known.harmless.test(key) || key === "persist-credentials" && /^false$/i.test(value) || key === "path" && name.startsWith("actions/cache") && isPlainCache(value);
	const inputs = new Map([...known.defaults?.(written) ?? [], ...[...written].filter(([, value]) => value !== "")]);
	return {
		inputs: new Map([...inputs].filter(([key, value]) => !handsNothing(key, value))),
		isKnown: true
	};
}
const mayRestrict = (name) => /harden|firewall|egress|bullfrog|sandbox|logout|clean/.test(name);

Object.defineProperty(exports, "actionNameOf", {
  enumerable: true,
  get: function () {
    return actionNameOf;
  }
});
Object.defineProperty(exports, "inputsThatCount", {
  enumerable: true,
  get: function () {
    return inputsThatCount;
  }
});
Object.defineProperty(exports, "mayRestrict", {
  enumerable: true,
  get: function () {
    return mayRestrict;
  }
});