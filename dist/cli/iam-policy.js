Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/iam-policy.js
const validate = validate144;
var iam_policy_default = validate144;
const schema39 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "A role's AWS IAM identity policy",
	"type": "object",
	"required": ["Statement"],
	"properties": {
		"Version": { "type": "string" },
		"Id": { "type": "string" },
		"Statement": {
			"if": { "type": "array" },
			"then": { "items": { "$ref": "#/definitions/statement" } },
			"else": { "$ref": "#/definitions/statement" }
		}
	},
	"additionalProperties": false,
	"definitions": { "statement": {
		"type": "object",
		"required": ["Effect"],
		"properties": {
			"Sid": { "type": "string" },
			"Effect": { "enum": ["Allow", "Deny"] },
			"Action": {
				"type": ["string", "array"],
				"items": { "type": "string" }
			},
			"NotAction": {
				"type": ["string", "array"],
				"items": { "type": "string" }
			},
			"Resource": {
				"type": ["string", "array"],
				"items": { "type": "string" }
			},
			"NotResource": {
				"type": ["string", "array"],
				"items": { "type": "string" }
			},
			"Condition": {
				"type": "object",
				"additionalProperties": { "type": "object" }
			}
		},
		"additionalProperties": false
	} }
};
const schema40 = {
	"type": "object",
	"required": ["Effect"],
	"properties": {
		"Sid": { "type": "string" },
		"Effect": { "enum": ["Allow", "Deny"] },
		"Action": {
			"type": ["string", "array"],
			"items": { "type": "string" }
		},
		"NotAction": {
			"type": ["string", "array"],
			"items": { "type": "string" }
		},
		"Resource": {
			"type": ["string", "array"],
			"items": { "type": "string" }
		},
		"NotResource": {
			"type": ["string", "array"],
			"items": { "type": "string" }
		},
		"Condition": {
			"type": "object",
			"additionalProperties": { "type": "object" }
		}
	},
	"additionalProperties": false
};
function validate145(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.Effect === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "Effect" },
				schema: schema40.required,
				parentSchema: schema40,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		for (const key0 in data) if (!(key0 === "Sid" || key0 === "Effect" || key0 === "Action" || key0 === "NotAction" || key0 === "Resource" || key0 === "NotResource" || key0 === "Condition")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema40,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.Sid !== void 0) {
			let data0 = data.Sid;
			if (typeof data0 !== "string") {
				const err2 = {
					instancePath: instancePath + "/Sid",
					schemaPath: "#/properties/Sid/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema40.properties.Sid.type,
					parentSchema: schema40.properties.Sid,
					data: data0
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		if (data.Effect !== void 0) {
			let data1 = data.Effect;
			if (!(data1 === "Allow" || data1 === "Deny")) {
				const err3 = {
					instancePath: instancePath + "/Effect",
					schemaPath: "#/properties/Effect/enum",
					keyword: "enum",
					params: { allowedValues: schema40.properties.Effect.enum },
					schema: schema40.properties.Effect.enum,
					parentSchema: schema40.properties.Effect,
					data: data1
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.Action !== void 0) {
			let data2 = data.Action;
			if (typeof data2 !== "string" && !Array.isArray(data2)) {
				const err4 = {
					instancePath: instancePath + "/Action",
					schemaPath: "#/properties/Action/type",
					keyword: "type",
					params: { type: schema40.properties.Action.type },
					schema: schema40.properties.Action.type,
					parentSchema: schema40.properties.Action,
					data: data2
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (Array.isArray(data2)) {
				const len0 = data2.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data3 = data2[i0];
					if (typeof data3 !== "string") {
						const err5 = {
							instancePath: instancePath + "/Action/" + i0,
							schemaPath: "#/properties/Action/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema40.properties.Action.items.type,
							parentSchema: schema40.properties.Action.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
			}
		}
		if (data.NotAction !== void 0) {
			let data4 = data.NotAction;
			if (typeof data4 !== "string" && !Array.isArray(data4)) {
				const err6 = {
					instancePath: instancePath + "/NotAction",
					schemaPath: "#/properties/NotAction/type",
					keyword: "type",
					params: { type: schema40.properties.NotAction.type },
					schema: schema40.properties.NotAction.type,
					parentSchema: schema40.properties.NotAction,
					data: data4
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
			if (Array.isArray(data4)) {
				const len1 = data4.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data5 = data4[i1];
					if (typeof data5 !== "string") {
						const err7 = {
							instancePath: instancePath + "/NotAction/" + i1,
							schemaPath: "#/properties/NotAction/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema40.properties.NotAction.items.type,
							parentSchema: schema40.properties.NotAction.items,
							data: data5
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
			}
		}
		if (data.Resource !== void 0) {
			let data6 = data.Resource;
			if (typeof data6 !== "string" && !Array.isArray(data6)) {
				const err8 = {
					instancePath: instancePath + "/Resource",
					schemaPath: "#/properties/Resource/type",
					keyword: "type",
					params: { type: schema40.properties.Resource.type },
					schema: schema40.properties.Resource.type,
					parentSchema: schema40.properties.Resource,
					data: data6
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
			if (Array.isArray(data6)) {
				const len2 = data6.length;
				for (let i2 = 0; i2 < len2; i2++) {
					let data7 = data6[i2];
					if (typeof data7 !== "string") {
						const err9 = {
							instancePath: instancePath + "/Resource/" + i2,
							schemaPath: "#/properties/Resource/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema40.properties.Resource.items.type,
							parentSchema: schema40.properties.Resource.items,
							data: data7
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
			}
		}
		if (data.NotResource !== void 0) {
			let data8 = data.NotResource;
			if (typeof data8 !== "string" && !Array.isArray(data8)) {
				const err10 = {
					instancePath: instancePath + "/NotResource",
					schemaPath: "#/properties/NotResource/type",
					keyword: "type",
					params: { type: schema40.properties.NotResource.type },
					schema: schema40.properties.NotResource.type,
					parentSchema: schema40.properties.NotResource,
					data: data8
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
			if (Array.isArray(data8)) {
				const len3 = data8.length;
				for (let i3 = 0; i3 < len3; i3++) {
					let data9 = data8[i3];
					if (typeof data9 !== "string") {
						const err11 = {
							instancePath: instancePath + "/NotResource/" + i3,
							schemaPath: "#/properties/NotResource/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema40.properties.NotResource.items.type,
							parentSchema: schema40.properties.NotResource.items,
							data: data9
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
			}
		}
		if (data.Condition !== void 0) {
			let data10 = data.Condition;
			if (data10 && typeof data10 == "object" && !Array.isArray(data10)) for (const key1 in data10) {
				let data11 = data10[key1];
				if (!(data11 && typeof data11 == "object" && !Array.isArray(data11))) {
					const err12 = {
						instancePath: instancePath + "/Condition/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/Condition/additionalProperties/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema40.properties.Condition.additionalProperties.type,
						parentSchema: schema40.properties.Condition.additionalProperties,
						data: data11
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			else {
				const err13 = {
					instancePath: instancePath + "/Condition",
					schemaPath: "#/properties/Condition/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema40.properties.Condition.type,
					parentSchema: schema40.properties.Condition,
					data: data10
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
		}
	} else {
		const err14 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema40.type,
			parentSchema: schema40,
			data
		};
		if (vErrors === null) vErrors = [err14];
		else vErrors.push(err14);
		errors++;
	}
	validate145.errors = vErrors;
	return errors === 0;
}
function validate144(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.Statement === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "Statement" },
				schema: schema39.required,
				parentSchema: schema39,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		for (const key0 in data) if (!(key0 === "Version" || key0 === "Id" || key0 === "Statement")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema39,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.Version !== void 0) {
			let data0 = data.Version;
			if (typeof data0 !== "string") {
				const err2 = {
					instancePath: instancePath + "/Version",
					schemaPath: "#/properties/Version/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema39.properties.Version.type,
					parentSchema: schema39.properties.Version,
					data: data0
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		if (data.Id !== void 0) {
			let data1 = data.Id;
			if (typeof data1 !== "string") {
				const err3 = {
					instancePath: instancePath + "/Id",
					schemaPath: "#/properties/Id/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema39.properties.Id.type,
					parentSchema: schema39.properties.Id,
					data: data1
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.Statement !== void 0) {
			let data2 = data.Statement;
			const _errs7 = errors;
			let valid1 = true;
			const _errs8 = errors;
			if (!Array.isArray(data2)) {
				const err4 = {};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			var _valid0 = _errs8 === errors;
			errors = _errs7;
			if (vErrors !== null) {
				if (_errs7) vErrors.length = _errs7;
				else vErrors = null;
			}
			let ifClause0;
			if (_valid0) {
				const _errs10 = errors;
				if (Array.isArray(data2)) {
					const len0 = data2.length;
					for (let i0 = 0; i0 < len0; i0++) if (!validate145(data2[i0], {
						instancePath: instancePath + "/Statement/" + i0,
						parentData: data2,
						parentDataProperty: i0,
						rootData
					})) {
						vErrors = vErrors === null ? validate145.errors : vErrors.concat(validate145.errors);
						errors = vErrors.length;
					}
				}
				var _valid0 = _errs10 === errors;
				valid1 = _valid0;
				ifClause0 = "then";
			} else {
				const _errs12 = errors;
				if (!validate145(data2, {
					instancePath: instancePath + "/Statement",
					parentData: data,
					parentDataProperty: "Statement",
					rootData
				})) {
					vErrors = vErrors === null ? validate145.errors : vErrors.concat(validate145.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs12 === errors;
				valid1 = _valid0;
				ifClause0 = "else";
			}
			if (!valid1) {
				const err5 = {
					instancePath: instancePath + "/Statement",
					schemaPath: "#/properties/Statement/if",
					keyword: "if",
					params: { failingKeyword: ifClause0 },
					schema: schema39.properties.Statement.if,
					parentSchema: schema39.properties.Statement,
					data: data2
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
			schema: schema39.type,
			parentSchema: schema39,
			data
		};
		if (vErrors === null) vErrors = [err6];
		else vErrors.push(err6);
		errors++;
	}
	validate144.errors = vErrors;
	return errors === 0;
}

exports.default = iam_policy_default;
exports.validate = validate;