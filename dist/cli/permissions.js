Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/permissions.js
const validate = validate73;
var permissions_default = validate73;
const schema22 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Kiro permissions (permissions.yaml, managed-settings.json)",
	"type": "object",
	"required": ["rules"],
	"properties": {
		"$schema": {},
		"rules": { "$ref": "#/definitions/rules" },
		"policies": { "$ref": "#/definitions/presets" },
		"version": {}
	},
	"additionalProperties": false,
	"definitions": {
		"rules": {
			"type": "array",
			"items": { "$ref": "#/definitions/rule" }
		},
		"rule": {
			"type": "object",
			"required": ["capability", "effect"],
			"properties": {
				"capability": {
					"enum": [
						"fs_read",
						"fs_write",
						"filesystem",
						"shell",
						"web_fetch",
						"web_search",
						"mcp",
						"subagent",
						"skill",
						"power",
						"context",
						"diagnostics",
						"sandbox_network",
						"workflow",
						"sessions",
						"signin_method",
						"builtin",
						"all"
					],
					"type": "string"
				},
				"effect": { "enum": [
					"allow",
					"ask",
					"deny",
					"evaluate"
				] },
				"match": {
					"type": "array",
					"items": { "type": "string" },
					"errorMessage": "Write `[\"pattern\"]`, even for one."
				},
				"exclude": {
					"type": "array",
					"items": { "type": "string" },
					"errorMessage": "Write `[\"pattern\"]`, even for one."
				}
			},
			"additionalProperties": false
		},
		"presets": {
			"type": "array",
			"items": {
				"enum": [
					"allow-all",
					"read-workspace",
					"edit-workspace",
					"read-all",
					"read-only-shell",
					"dev-shell",
					"approve-for-me"
				],
				"type": "string"
			}
		}
	}
};
const schema23 = {
	"type": "array",
	"items": { "$ref": "#/definitions/rule" }
};
const schema24 = {
	"type": "object",
	"required": ["capability", "effect"],
	"properties": {
		"capability": {
			"enum": [
				"fs_read",
				"fs_write",
				"filesystem",
				"shell",
				"web_fetch",
				"web_search",
				"mcp",
				"subagent",
				"skill",
				"power",
				"context",
				"diagnostics",
				"sandbox_network",
				"workflow",
				"sessions",
				"signin_method",
				"builtin",
				"all"
			],
			"type": "string"
		},
		"effect": { "enum": [
			"allow",
			"ask",
			"deny",
			"evaluate"
		] },
		"match": {
			"type": "array",
			"items": { "type": "string" },
			"errorMessage": "Write `[\"pattern\"]`, even for one."
		},
		"exclude": {
			"type": "array",
			"items": { "type": "string" },
			"errorMessage": "Write `[\"pattern\"]`, even for one."
		}
	},
	"additionalProperties": false
};
function validate75(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.capability === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "capability" },
				schema: schema24.required,
				parentSchema: schema24,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.effect === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "effect" },
				schema: schema24.required,
				parentSchema: schema24,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		for (const key0 in data) if (!(key0 === "capability" || key0 === "effect" || key0 === "match" || key0 === "exclude")) {
			const err2 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema24,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.capability !== void 0) {
			let data0 = data.capability;
			if (typeof data0 !== "string") {
				const err3 = {
					instancePath: instancePath + "/capability",
					schemaPath: "#/properties/capability/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema24.properties.capability.type,
					parentSchema: schema24.properties.capability,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (!(data0 === "fs_read" || data0 === "fs_write" || data0 === "filesystem" || data0 === "shell" || data0 === "web_fetch" || data0 === "web_search" || data0 === "mcp" || data0 === "subagent" || data0 === "skill" || data0 === "power" || data0 === "context" || data0 === "diagnostics" || data0 === "sandbox_network" || data0 === "workflow" || data0 === "sessions" || data0 === "signin_method" || data0 === "builtin" || data0 === "all")) {
				const err4 = {
					instancePath: instancePath + "/capability",
					schemaPath: "#/properties/capability/enum",
					keyword: "enum",
					params: { allowedValues: schema24.properties.capability.enum },
					schema: schema24.properties.capability.enum,
					parentSchema: schema24.properties.capability,
					data: data0
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.effect !== void 0) {
			let data1 = data.effect;
			if (!(data1 === "allow" || data1 === "ask" || data1 === "deny" || data1 === "evaluate")) {
				const err5 = {
					instancePath: instancePath + "/effect",
					schemaPath: "#/properties/effect/enum",
					keyword: "enum",
					params: { allowedValues: schema24.properties.effect.enum },
					schema: schema24.properties.effect.enum,
					parentSchema: schema24.properties.effect,
					data: data1
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.match !== void 0) {
			let data2 = data.match;
			if (Array.isArray(data2)) {
				const len0 = data2.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data3 = data2[i0];
					if (typeof data3 !== "string") {
						const err6 = {
							instancePath: instancePath + "/match/" + i0,
							schemaPath: "#/properties/match/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema24.properties.match.items.type,
							parentSchema: schema24.properties.match.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			} else {
				const err7 = {
					instancePath: instancePath + "/match",
					schemaPath: "#/properties/match/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema24.properties.match.type,
					parentSchema: schema24.properties.match,
					data: data2
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.exclude !== void 0) {
			let data4 = data.exclude;
			if (Array.isArray(data4)) {
				const len1 = data4.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data5 = data4[i1];
					if (typeof data5 !== "string") {
						const err8 = {
							instancePath: instancePath + "/exclude/" + i1,
							schemaPath: "#/properties/exclude/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema24.properties.exclude.items.type,
							parentSchema: schema24.properties.exclude.items,
							data: data5
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
			} else {
				const err9 = {
					instancePath: instancePath + "/exclude",
					schemaPath: "#/properties/exclude/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema24.properties.exclude.type,
					parentSchema: schema24.properties.exclude,
					data: data4
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
	} else {
		const err10 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema24.type,
			parentSchema: schema24,
			data
		};
		if (vErrors === null) vErrors = [err10];
		else vErrors.push(err10);
		errors++;
	}
	validate75.errors = vErrors;
	return errors === 0;
}
function validate74(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (Array.isArray(data)) {
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) if (!validate75(data[i0], {
			instancePath: instancePath + "/" + i0,
			parentData: data,
			parentDataProperty: i0,
			rootData
		})) {
			vErrors = vErrors === null ? validate75.errors : vErrors.concat(validate75.errors);
			errors = vErrors.length;
		}
	} else {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			schema: schema23.type,
			parentSchema: schema23,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	validate74.errors = vErrors;
	return errors === 0;
}
const schema25 = {
	"type": "array",
	"items": {
		"enum": [
			"allow-all",
			"read-workspace",
			"edit-workspace",
			"read-all",
			"read-only-shell",
			"dev-shell",
			"approve-for-me"
		],
		"type": "string"
	}
};
function validate78(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (Array.isArray(data)) {
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) {
			let data0 = data[i0];
			if (typeof data0 !== "string") {
				const err0 = {
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/items/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema25.items.type,
					parentSchema: schema25.items,
					data: data0
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (!(data0 === "allow-all" || data0 === "read-workspace" || data0 === "edit-workspace" || data0 === "read-all" || data0 === "read-only-shell" || data0 === "dev-shell" || data0 === "approve-for-me")) {
				const err1 = {
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/items/enum",
					keyword: "enum",
					params: { allowedValues: schema25.items.enum },
					schema: schema25.items.enum,
					parentSchema: schema25.items,
					data: data0
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
	} else {
		const err2 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			schema: schema25.type,
			parentSchema: schema25,
			data
		};
		if (vErrors === null) vErrors = [err2];
		else vErrors.push(err2);
		errors++;
	}
	validate78.errors = vErrors;
	return errors === 0;
}
function validate73(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.rules === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "rules" },
				schema: schema22.required,
				parentSchema: schema22,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		for (const key0 in data) if (!(key0 === "$schema" || key0 === "rules" || key0 === "policies" || key0 === "version")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema22,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.rules !== void 0) {
			if (!validate74(data.rules, {
				instancePath: instancePath + "/rules",
				parentData: data,
				parentDataProperty: "rules",
				rootData
			})) {
				vErrors = vErrors === null ? validate74.errors : vErrors.concat(validate74.errors);
				errors = vErrors.length;
			}
		}
		if (data.policies !== void 0) {
			if (!validate78(data.policies, {
				instancePath: instancePath + "/policies",
				parentData: data,
				parentDataProperty: "policies",
				rootData
			})) {
				vErrors = vErrors === null ? validate78.errors : vErrors.concat(validate78.errors);
				errors = vErrors.length;
			}
		}
	} else {
		const err2 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema22.type,
			parentSchema: schema22,
			data
		};
		if (vErrors === null) vErrors = [err2];
		else vErrors.push(err2);
		errors++;
	}
	validate73.errors = vErrors;
	return errors === 0;
}

exports.default = permissions_default;
exports.validate = validate;