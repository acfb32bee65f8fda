Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/sandbox.js
const validate = validate278;
var sandbox_default = validate278;
const schema62 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Kiro sandbox (.kiro/settings/sandbox.json)",
	"type": "object",
	"required": ["enabled"],
	"properties": {
		"$schema": {},
		"enabled": { "type": "boolean" },
		"networkAccess": {
			"enum": [
				"DEFAULT_BLOCKED",
				"COMMON_DEPENDENCIES",
				"DEFAULT_ALLOWED"
			],
			"default": "DEFAULT_BLOCKED"
		},
		"mcpSandboxing": {
			"type": "boolean",
			"default": false
		},
		"fsMode": {}
	},
	"additionalProperties": false
};
function validate278(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.enabled === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "enabled" },
				schema: schema62.required,
				parentSchema: schema62,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		for (const key0 in data) if (!(key0 === "$schema" || key0 === "enabled" || key0 === "networkAccess" || key0 === "mcpSandboxing" || key0 === "fsMode")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema62,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.enabled !== void 0) {
			let data0 = data.enabled;
			if (typeof data0 !== "boolean") {
				const err2 = {
					instancePath: instancePath + "/enabled",
					schemaPath: "#/properties/enabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema62.properties.enabled.type,
					parentSchema: schema62.properties.enabled,
					data: data0
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		if (data.networkAccess !== void 0) {
			let data1 = data.networkAccess;
			if (!(data1 === "DEFAULT_BLOCKED" || data1 === "COMMON_DEPENDENCIES" || data1 === "DEFAULT_ALLOWED")) {
				const err3 = {
					instancePath: instancePath + "/networkAccess",
					schemaPath: "#/properties/networkAccess/enum",
					keyword: "enum",
					params: { allowedValues: schema62.properties.networkAccess.enum },
					schema: schema62.properties.networkAccess.enum,
					parentSchema: schema62.properties.networkAccess,
					data: data1
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.mcpSandboxing !== void 0) {
			let data2 = data.mcpSandboxing;
			if (typeof data2 !== "boolean") {
				const err4 = {
					instancePath: instancePath + "/mcpSandboxing",
					schemaPath: "#/properties/mcpSandboxing/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema62.properties.mcpSandboxing.type,
					parentSchema: schema62.properties.mcpSandboxing,
					data: data2
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
	} else {
		const err5 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema62.type,
			parentSchema: schema62,
			data
		};
		if (vErrors === null) vErrors = [err5];
		else vErrors.push(err5);
		errors++;
	}
	validate278.errors = vErrors;
	return errors === 0;
}

exports.default = sandbox_default;
exports.validate = validate;