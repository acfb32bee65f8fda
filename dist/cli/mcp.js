Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/mcp.js
const validate = validate22;
var mcp_default = validate22;
const schema7 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Kiro MCP servers (.kiro/settings/mcp.json)",
	"type": "object",
	"properties": {
		"$schema": {},
		"mcpServers": { "$ref": "#/definitions/servers" }
	},
	"additionalProperties": false,
	"definitions": {
		"servers": {
			"type": "object",
			"additionalProperties": { "$ref": "#/definitions/server" },
			"errorMessage": "Give each server its settings: `{\"name\": {\"command\": \"\u2026\"}}`."
		},
		"server": {
			"type": "object",
			"properties": {
				"command": { "type": "string" },
				"args": {
					"type": "array",
					"items": { "type": "string" }
				},
				"cwd": {},
				"env": {
					"type": "object",
					"additionalProperties": { "type": "string" }
				},
				"url": { "type": "string" },
				"headers": {
					"type": "object",
					"additionalProperties": { "type": "string" }
				},
				"oauth": { "type": ["object", "null"] },
				"oauthScopes": {
					"type": "array",
					"items": { "type": "string" }
				},
				"type": { "type": "string" },
				"timeout": {
					"type": "integer",
					"minimum": 0
				},
				"requestTimeout": {},
				"waitForReady": {},
				"versionNegotiation": {},
				"description": {},
				"disabled": {
					"type": "boolean",
					"default": false
				},
				"disabledTools": {
					"type": "array",
					"items": { "type": "string" }
				},
				"autoApprove": {
					"type": "array",
					"items": { "type": "string" }
				}
			},
			"additionalProperties": false
		}
	}
};
const schema8 = {
	"type": "object",
	"additionalProperties": { "$ref": "#/definitions/server" },
	"errorMessage": "Give each server its settings: `{\"name\": {\"command\": \"\u2026\"}}`."
};
const schema9 = {
	"type": "object",
	"properties": {
		"command": { "type": "string" },
		"args": {
			"type": "array",
			"items": { "type": "string" }
		},
		"cwd": {},
		"env": {
			"type": "object",
			"additionalProperties": { "type": "string" }
		},
		"url": { "type": "string" },
		"headers": {
			"type": "object",
			"additionalProperties": { "type": "string" }
		},
		"oauth": { "type": ["object", "null"] },
		"oauthScopes": {
			"type": "array",
			"items": { "type": "string" }
		},
		"type": { "type": "string" },
		"timeout": {
			"type": "integer",
			"minimum": 0
		},
		"requestTimeout": {},
		"waitForReady": {},
		"versionNegotiation": {},
		"description": {},
		"disabled": {
			"type": "boolean",
			"default": false
		},
		"disabledTools": {
			"type": "array",
			"items": { "type": "string" }
		},
		"autoApprove": {
			"type": "array",
			"items": { "type": "string" }
		}
	},
	"additionalProperties": false
};
const func2 = Object.prototype.hasOwnProperty;
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!func2.call(schema9.properties, key0)) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema9,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.command !== void 0) {
			let data0 = data.command;
			if (typeof data0 !== "string") {
				const err1 = {
					instancePath: instancePath + "/command",
					schemaPath: "#/properties/command/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema9.properties.command.type,
					parentSchema: schema9.properties.command,
					data: data0
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		if (data.args !== void 0) {
			let data1 = data.args;
			if (Array.isArray(data1)) {
				const len0 = data1.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data2 = data1[i0];
					if (typeof data2 !== "string") {
						const err2 = {
							instancePath: instancePath + "/args/" + i0,
							schemaPath: "#/properties/args/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema9.properties.args.items.type,
							parentSchema: schema9.properties.args.items,
							data: data2
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/args",
					schemaPath: "#/properties/args/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema9.properties.args.type,
					parentSchema: schema9.properties.args,
					data: data1
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.env !== void 0) {
			let data3 = data.env;
			if (data3 && typeof data3 == "object" && !Array.isArray(data3)) for (const key1 in data3) {
				let data4 = data3[key1];
				if (typeof data4 !== "string") {
					const err4 = {
						instancePath: instancePath + "/env/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/env/additionalProperties/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema9.properties.env.additionalProperties.type,
						parentSchema: schema9.properties.env.additionalProperties,
						data: data4
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			else {
				const err5 = {
					instancePath: instancePath + "/env",
					schemaPath: "#/properties/env/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema9.properties.env.type,
					parentSchema: schema9.properties.env,
					data: data3
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.url !== void 0) {
			let data5 = data.url;
			if (typeof data5 !== "string") {
				const err6 = {
					instancePath: instancePath + "/url",
					schemaPath: "#/properties/url/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema9.properties.url.type,
					parentSchema: schema9.properties.url,
					data: data5
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
		if (data.headers !== void 0) {
			let data6 = data.headers;
			if (data6 && typeof data6 == "object" && !Array.isArray(data6)) for (const key2 in data6) {
				let data7 = data6[key2];
				if (typeof data7 !== "string") {
					const err7 = {
						instancePath: instancePath + "/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/headers/additionalProperties/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema9.properties.headers.additionalProperties.type,
						parentSchema: schema9.properties.headers.additionalProperties,
						data: data7
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			else {
				const err8 = {
					instancePath: instancePath + "/headers",
					schemaPath: "#/properties/headers/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema9.properties.headers.type,
					parentSchema: schema9.properties.headers,
					data: data6
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.oauth !== void 0) {
			let data8 = data.oauth;
			if (!(data8 && typeof data8 == "object" && !Array.isArray(data8)) && data8 !== null) {
				const err9 = {
					instancePath: instancePath + "/oauth",
					schemaPath: "#/properties/oauth/type",
					keyword: "type",
					params: { type: schema9.properties.oauth.type },
					schema: schema9.properties.oauth.type,
					parentSchema: schema9.properties.oauth,
					data: data8
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		if (data.oauthScopes !== void 0) {
			let data9 = data.oauthScopes;
			if (Array.isArray(data9)) {
				const len1 = data9.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data10 = data9[i1];
					if (typeof data10 !== "string") {
						const err10 = {
							instancePath: instancePath + "/oauthScopes/" + i1,
							schemaPath: "#/properties/oauthScopes/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema9.properties.oauthScopes.items.type,
							parentSchema: schema9.properties.oauthScopes.items,
							data: data10
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			} else {
				const err11 = {
					instancePath: instancePath + "/oauthScopes",
					schemaPath: "#/properties/oauthScopes/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema9.properties.oauthScopes.type,
					parentSchema: schema9.properties.oauthScopes,
					data: data9
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.type !== void 0) {
			let data11 = data.type;
			if (typeof data11 !== "string") {
				const err12 = {
					instancePath: instancePath + "/type",
					schemaPath: "#/properties/type/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema9.properties.type.type,
					parentSchema: schema9.properties.type,
					data: data11
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
		}
		if (data.timeout !== void 0) {
			let data12 = data.timeout;
			if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
				const err13 = {
					instancePath: instancePath + "/timeout",
					schemaPath: "#/properties/timeout/type",
					keyword: "type",
					params: { type: "integer" },
					schema: schema9.properties.timeout.type,
					parentSchema: schema9.properties.timeout,
					data: data12
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
			if (typeof data12 == "number" && isFinite(data12)) {
				if (data12 < 0 || isNaN(data12)) {
					const err14 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/minimum",
						keyword: "minimum",
						params: {
							comparison: ">=",
							limit: 0
						},
						schema: 0,
						parentSchema: schema9.properties.timeout,
						data: data12
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
		}
		if (data.disabled !== void 0) {
			let data13 = data.disabled;
			if (typeof data13 !== "boolean") {
				const err15 = {
					instancePath: instancePath + "/disabled",
					schemaPath: "#/properties/disabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema9.properties.disabled.type,
					parentSchema: schema9.properties.disabled,
					data: data13
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		if (data.disabledTools !== void 0) {
			let data14 = data.disabledTools;
			if (Array.isArray(data14)) {
				const len2 = data14.length;
				for (let i2 = 0; i2 < len2; i2++) {
					let data15 = data14[i2];
					if (typeof data15 !== "string") {
						const err16 = {
							instancePath: instancePath + "/disabledTools/" + i2,
							schemaPath: "#/properties/disabledTools/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema9.properties.disabledTools.items.type,
							parentSchema: schema9.properties.disabledTools.items,
							data: data15
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			} else {
				const err17 = {
					instancePath: instancePath + "/disabledTools",
					schemaPath: "#/properties/disabledTools/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema9.properties.disabledTools.type,
					parentSchema: schema9.properties.disabledTools,
					data: data14
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
		}
		if (data.autoApprove !== void 0) {
			let data16 = data.autoApprove;
			if (Array.isArray(data16)) {
				const len3 = data16.length;
				for (let i3 = 0; i3 < len3; i3++) {
					let data17 = data16[i3];
					if (typeof data17 !== "string") {
						const err18 = {
							instancePath: instancePath + "/autoApprove/" + i3,
							schemaPath: "#/properties/autoApprove/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema9.properties.autoApprove.items.type,
							parentSchema: schema9.properties.autoApprove.items,
							data: data17
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
			} else {
				const err19 = {
					instancePath: instancePath + "/autoApprove",
					schemaPath: "#/properties/autoApprove/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema9.properties.autoApprove.type,
					parentSchema: schema9.properties.autoApprove,
					data: data16
				};
				if (vErrors === null) vErrors = [err19];
				else vErrors.push(err19);
				errors++;
			}
		}
	} else {
		const err20 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema9.type,
			parentSchema: schema9,
			data
		};
		if (vErrors === null) vErrors = [err20];
		else vErrors.push(err20);
		errors++;
	}
	validate24.errors = vErrors;
	return errors === 0;
}
function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!validate24(data[key0], {
			instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
			parentData: data,
			parentDataProperty: key0,
			rootData
		})) {
			vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
			errors = vErrors.length;
		}
	} else {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema8.type,
			parentSchema: schema8,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	validate23.errors = vErrors;
	return errors === 0;
}
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(key0 === "$schema" || key0 === "mcpServers")) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema7,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.mcpServers !== void 0) {
			if (!validate23(data.mcpServers, {
				instancePath: instancePath + "/mcpServers",
				parentData: data,
				parentDataProperty: "mcpServers",
				rootData
			})) {
				vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
				errors = vErrors.length;
			}
		}
	} else {
		const err1 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema7.type,
			parentSchema: schema7,
			data
		};
		if (vErrors === null) vErrors = [err1];
		else vErrors.push(err1);
		errors++;
	}
	validate22.errors = vErrors;
	return errors === 0;
}

exports.default = mcp_default;
exports.validate = validate;