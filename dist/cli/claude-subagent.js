Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/claude-subagent.js
const validate = validate143;
var claude_subagent_default = validate143;
const schema38 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Claude Code subagent (front matter of .claude/agents/**/*.md)",
	"type": "object",
	"properties": {
		"name": {
			"type": "string",
			"pattern": "^[^-:][^:]*$",
			"errorMessage": "A name has no colon and does not start with a hyphen."
		},
		"description": true,
		"tools": true,
		"disallowedTools": true,
		"model": true,
		"permissionMode": true,
		"maxTurns": true,
		"skills": true,
		"mcpServers": true,
		"hooks": true,
		"memory": true,
		"background": true,
		"effort": true,
		"isolation": true,
		"color": true,
		"initialPrompt": true
	},
	"additionalProperties": false,
	"if": { "required": ["name"] },
	"then": { "required": ["description"] }
};
const func2 = Object.prototype.hasOwnProperty;
const pattern3 = new RegExp("^[^-:][^:]*$", "u");
function validate143(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	const _errs1 = errors;
	let valid0 = true;
	const _errs2 = errors;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.name === void 0 && "name") {
			const err0 = {};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
	}
	var _valid0 = _errs2 === errors;
	errors = _errs1;
	if (vErrors !== null) {
		if (_errs1) vErrors.length = _errs1;
		else vErrors = null;
	}
	if (_valid0) {
		const _errs3 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.description === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/then/required",
					keyword: "required",
					params: { missingProperty: "description" },
					schema: schema38.then.required,
					parentSchema: schema38.then,
					data
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		var _valid0 = _errs3 === errors;
		valid0 = _valid0;
	}
	if (!valid0) {
		const err2 = {
			instancePath,
			schemaPath: "#/if",
			keyword: "if",
			params: { failingKeyword: "then" },
			schema: schema38.if,
			parentSchema: schema38,
			data
		};
		if (vErrors === null) vErrors = [err2];
		else vErrors.push(err2);
		errors++;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!func2.call(schema38.properties, key0)) {
			const err3 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema38,
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.name !== void 0) {
			let data0 = data.name;
			if (typeof data0 === "string") {
				if (!pattern3.test(data0)) {
					const err4 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/pattern",
						keyword: "pattern",
						params: { pattern: "^[^-:][^:]*$" },
						schema: "^[^-:][^:]*$",
						parentSchema: schema38.properties.name,
						data: data0
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			} else {
				const err5 = {
					instancePath: instancePath + "/name",
					schemaPath: "#/properties/name/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema38.properties.name.type,
					parentSchema: schema38.properties.name,
					data: data0
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
	} else {
		const err6 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema38.type,
			parentSchema: schema38,
			data
		};
		if (vErrors === null) vErrors = [err6];
		else vErrors.push(err6);
		errors++;
	}
	validate143.errors = vErrors;
	return errors === 0;
}

exports.default = claude_subagent_default;
exports.validate = validate;