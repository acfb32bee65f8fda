Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/claude-settings.js
const validate = validate95;
var claude_settings_default = validate95;
const schema34 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Claude Code settings (.claude/settings.json)",
	"type": "object",
	"properties": {
		"permissions": {
			"type": "object",
			"properties": {
				"allow": { "type": "array" },
				"ask": { "type": "array" },
				"deny": { "type": "array" },
				"additionalDirectories": { "$ref": "#/definitions/texts" },
				"defaultMode": { "enum": [
					"default",
					"manual",
					"acceptEdits",
					"plan",
					"auto",
					"dontAsk",
					"bypassPermissions",
					"delegate"
				] },
				"disableBypassPermissionsMode": {
					"const": "disable",
					"errorMessage": "Write `\"disable\"`, or leave the key out."
				},
				"disableAutoMode": {
					"const": "disable",
					"errorMessage": "Write `\"disable\"`, or leave the key out."
				},
				"blockReadsOutsideWorkingDirectories": { "type": "boolean" },
				"blockWritesOutsideWorkingDirectories": { "type": "boolean" },
				"denyInsteadOfPrompting": true
			},
			"additionalProperties": false
		},
		"hooks": {
			"type": "object",
			"properties": {
				"SessionStart": { "$ref": "#/definitions/groups" },
				"Setup": { "$ref": "#/definitions/groups" },
				"InstructionsLoaded": { "$ref": "#/definitions/groups" },
				"UserPromptSubmit": { "$ref": "#/definitions/groups" },
				"UserPromptExpansion": { "$ref": "#/definitions/groups" },
				"MessageDisplay": { "$ref": "#/definitions/groups" },
				"PreToolUse": { "$ref": "#/definitions/groups" },
				"PermissionRequest": { "$ref": "#/definitions/groups" },
				"PostToolUse": { "$ref": "#/definitions/groups" },
				"PostToolUseFailure": { "$ref": "#/definitions/groups" },
				"PostToolBatch": { "$ref": "#/definitions/groups" },
				"PermissionDenied": { "$ref": "#/definitions/groups" },
				"Notification": { "$ref": "#/definitions/groups" },
				"SubagentStart": { "$ref": "#/definitions/groups" },
				"SubagentStop": { "$ref": "#/definitions/groups" },
				"TaskCreated": { "$ref": "#/definitions/groups" },
				"TaskCompleted": { "$ref": "#/definitions/groups" },
				"Stop": { "$ref": "#/definitions/groups" },
				"StopFailure": { "$ref": "#/definitions/groups" },
				"TeammateIdle": { "$ref": "#/definitions/groups" },
				"ConfigChange": { "$ref": "#/definitions/groups" },
				"CwdChanged": { "$ref": "#/definitions/groups" },
				"DirectoryAdded": { "$ref": "#/definitions/groups" },
				"FileChanged": { "$ref": "#/definitions/groups" },
				"WorktreeCreate": { "$ref": "#/definitions/groups" },
				"WorktreeRemove": { "$ref": "#/definitions/groups" },
				"PreCompact": { "$ref": "#/definitions/groups" },
				"PostCompact": { "$ref": "#/definitions/groups" },
				"SessionEnd": { "$ref": "#/definitions/groups" },
				"Elicitation": { "$ref": "#/definitions/groups" },
				"ElicitationResult": { "$ref": "#/definitions/groups" }
			},
			"additionalProperties": false
		},
		"env": { "type": "object" },
		"agent": { "type": "string" },
		"disableAllHooks": { "type": "boolean" },
		"disableAutoMode": {
			"const": "disable",
			"errorMessage": "Write `\"disable\"`, or leave the key out."
		},
		"enableAllProjectMcpServers": { "type": "boolean" },
		"enabledMcpjsonServers": { "$ref": "#/definitions/texts" },
		"disabledMcpjsonServers": { "$ref": "#/definitions/texts" },
		"enabledPlugins": { "type": "object" },
		"extraKnownMarketplaces": { "type": "object" },
		"statusLine": { "type": "object" },
		"apiKeyHelper": { "type": "string" },
		"sandbox": {
			"type": "object",
			"properties": {
				"allowAppleEvents": true,
				"allowUnsandboxedCommands": { "type": "boolean" },
				"autoAllowBashIfSandboxed": { "type": "boolean" },
				"bwrapPath": true,
				"credentials": true,
				"enabled": { "type": "boolean" },
				"enableWeakerNestedSandbox": true,
				"enableWeakerNetworkIsolation": true,
				"excludedCommands": { "$ref": "#/definitions/texts" },
				"failIfUnavailable": { "type": "boolean" },
				"filesystem": {
					"type": "object",
					"properties": {
						"allowManagedReadPathsOnly": true,
						"allowRead": { "$ref": "#/definitions/texts" },
						"allowWrite": { "$ref": "#/definitions/texts" },
						"denyRead": { "$ref": "#/definitions/texts" },
						"denyWrite": { "$ref": "#/definitions/texts" },
						"disabled": true
					},
					"additionalProperties": false
				},
				"ignoreViolations": true,
				"network": {
					"type": "object",
					"properties": {
						"allowAllUnixSockets": true,
						"allowedDomains": { "$ref": "#/definitions/texts" },
						"allowLocalBinding": true,
						"allowMachLookup": true,
						"allowManagedDomainsOnly": true,
						"allowUnixSockets": { "$ref": "#/definitions/texts" },
						"deniedDomains": { "$ref": "#/definitions/texts" },
						"httpProxyPort": true,
						"socksProxyPort": true,
						"strictAllowlist": true,
						"tlsTerminate": true
					},
					"additionalProperties": false
				},
				"ripgrep": true,
				"socatPath": true
			},
			"additionalProperties": false
		},
		"$schema": true,
		"additionalMarketplaces": true,
		"advisorModel": true,
		"agentPushNotifEnabled": { "type": "boolean" },
		"allowAllClaudeAiMcps": true,
		"allowedChannelPlugins": true,
		"allowedHttpHookUrls": { "type": "array" },
		"allowedMcpServers": { "type": "array" },
		"allowManagedHooksOnly": true,
		"allowManagedMcpServersOnly": true,
		"allowManagedPermissionRulesOnly": true,
		"alwaysThinkingEnabled": { "type": "boolean" },
		"askUserQuestionTimeout": true,
		"attribution": true,
		"autoCompactEnabled": { "type": "boolean" },
		"autoCompactWindow": { "type": "number" },
		"autoConnectIde": true,
		"autoInstallIdeExtension": true,
		"autoMemoryDirectory": true,
		"autoMemoryEnabled": { "type": "boolean" },
		"autoMode": true,
		"autoScrollEnabled": { "type": "boolean" },
		"autoUpdatesChannel": true,
		"availableModels": { "type": "array" },
		"awaySummaryEnabled": { "type": "boolean" },
		"awsAuthRefresh": true,
		"awsCredentialExport": true,
		"axScreenReader": { "type": "boolean" },
		"blockedMarketplaces": true,
		"browserExternalPageTools": true,
		"channelsEnabled": true,
		"claudeMd": true,
		"claudeMdExcludes": { "type": "array" },
		"cleanupPeriodDays": { "type": "number" },
		"companyAnnouncements": { "type": "array" },
		"crossSessionInbound": true,
		"defaultShell": true,
		"deniedMcpServers": { "type": "array" },
		"dialogExpiry": true,
		"diffTool": true,
		"disableAgentView": { "type": "boolean" },
		"disableArtifact": { "type": "boolean" },
		"disableBrowserExternalNavigation": true,
		"disableBundledSkills": { "type": "boolean" },
		"disableClaudeAiConnectors": { "type": "boolean" },
		"disableCommandPluginSources": true,
		"disableDeepLinkRegistration": true,
		"disableMobileSimulatorTools": true,
		"disableRemoteControl": { "type": "boolean" },
		"disableSideloadFlags": true,
		"disableSkillShellExecution": { "type": "boolean" },
		"disableWorkflows": { "type": "boolean" },
		"editorMode": true,
		"effortLevel": true,
		"emojiCompletionEnabled": { "type": "boolean" },
		"enableArtifact": true,
		"enableWorkflows": { "type": "boolean" },
		"enforceAvailableModels": { "type": "boolean" },
		"externalEditorContext": true,
		"fallbackModel": true,
		"fastMode": { "type": "boolean" },
		"fastModePerSessionOptIn": { "type": "boolean" },
		"feedbackSurveyRate": { "type": "number" },
		"fileCheckpointingEnabled": { "type": "boolean" },
		"fileSuggestion": true,
		"footerLinksRegexes": true,
		"forceLoginGatewayUrl": true,
		"forceLoginMethod": true,
		"forceLoginOrgUUID": true,
		"forceRemoteSettingsRefresh": true,
		"gcpAuthRefresh": true,
		"httpHookAllowedEnvVars": { "type": "array" },
		"includeCoAuthoredBy": { "type": "boolean" },
		"includeGitInstructions": { "type": "boolean" },
		"inputNeededNotifEnabled": { "type": "boolean" },
		"isolatePeerMachines": { "type": "boolean" },
		"keybindingFlavor": true,
		"language": true,
		"minimumVersion": true,
		"model": { "type": "string" },
		"modelOverrides": true,
		"otelHeadersHelper": true,
		"outputStyle": true,
		"parentSettingsBehavior": true,
		"permissionExplainerEnabled": true,
		"plansDirectory": true,
		"pluginConfigs": true,
		"pluginSuggestionMarketplaces": true,
		"pluginTrustMessage": true,
		"policyHelper": true,
		"preferredNotifChannel": true,
		"prefersReducedMotion": { "type": "boolean" },
		"processWrapper": true,
		"promptSuggestionEnabled": { "type": "boolean" },
		"prUrlTemplate": true,
		"remote": true,
		"remoteControlAtStartup": { "type": "boolean" },
		"requiredMaximumVersion": true,
		"requiredMinimumVersion": true,
		"respectGitignore": { "type": "boolean" },
		"respondToBashCommands": { "type": "boolean" },
		"showClearContextOnPlanAccept": { "type": "boolean" },
		"showThinkingSummaries": { "type": "boolean" },
		"showTurnDuration": { "type": "boolean" },
		"skillListingBudgetFraction": { "type": "number" },
		"skillListingMaxDescChars": { "type": "number" },
		"skillOverrides": true,
		"skipAutoPermissionPrompt": true,
		"skipDangerousModePermissionPrompt": true,
		"skipWebFetchPreflight": { "type": "boolean" },
		"spellcheck": true,
		"spinnerTipsEnabled": { "type": "boolean" },
		"spinnerTipsOverride": true,
		"spinnerVerbs": true,
		"sshConfigs": true,
		"sshHostAllowlist": true,
		"strictKnownMarketplaces": true,
		"strictPluginOnlyCustomization": true,
		"subagentStatusLine": true,
		"switchModelsOnFlag": { "type": "boolean" },
		"syncClaudeAiSkills": true,
		"syntaxHighlightingDisabled": { "type": "boolean" },
		"teammateDefaultModel": true,
		"teammateMode": true,
		"terminalProgressBarEnabled": { "type": "boolean" },
		"terminalTitleFromRename": { "type": "boolean" },
		"theme": true,
		"tui": true,
		"ultracode": { "type": "boolean" },
		"useAutoModeDuringPlan": true,
		"verbose": { "type": "boolean" },
		"viewMode": true,
		"vimInsertModeRemaps": true,
		"voice": true,
		"voiceEnabled": { "type": "boolean" },
		"wheelScrollAccelerationEnabled": { "type": "boolean" },
		"workflowKeywordTriggerEnabled": { "type": "boolean" },
		"workflowSizeGuideline": true,
		"worktree": true,
		"wslInheritsWindowsSettings": true
	},
	"additionalProperties": false,
	"definitions": {
		"texts": {
			"type": "array",
			"items": { "type": "string" }
		},
		"groups": {
			"type": "array",
			"items": {
				"type": "object",
				"properties": {
					"matcher": { "type": "string" },
					"hooks": {
						"type": "array",
						"items": { "$ref": "#/definitions/hook" }
					}
				},
				"additionalProperties": false,
				"required": ["hooks"],
				"errorMessage": "Write `{\"matcher\": \"\u2026\", \"hooks\": [{\"type\": \"command\", \"command\": \"\u2026\"}]}`."
			}
		},
		"hook": {
			"type": "object",
			"required": ["type"],
			"properties": {
				"type": { "enum": [
					"command",
					"http",
					"mcp_tool",
					"prompt",
					"agent"
				] },
				"command": { "type": "string" },
				"args": { "$ref": "#/definitions/texts" },
				"url": { "type": "string" },
				"if": { "type": "string" },
				"timeout": { "type": "number" },
				"async": { "type": "boolean" },
				"asyncRewake": true,
				"shell": true,
				"statusMessage": true,
				"once": true,
				"onFailure": true,
				"headers": true,
				"allowedEnvVars": true,
				"server": true,
				"tool": true,
				"input": true,
				"prompt": true,
				"model": true,
				"continueOnBlock": true
			},
			"additionalProperties": false
		}
	}
};
const func2 = Object.prototype.hasOwnProperty;
const schema35 = {
	"type": "array",
	"items": { "type": "string" }
};
function validate96(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
					schema: schema35.items.type,
					parentSchema: schema35.items,
					data: data0
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
	} else {
		const err1 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			schema: schema35.type,
			parentSchema: schema35,
			data
		};
		if (vErrors === null) vErrors = [err1];
		else vErrors.push(err1);
		errors++;
	}
	validate96.errors = vErrors;
	return errors === 0;
}
const schema36 = {
	"type": "array",
	"items": {
		"type": "object",
		"properties": {
			"matcher": { "type": "string" },
			"hooks": {
				"type": "array",
				"items": { "$ref": "#/definitions/hook" }
			}
		},
		"additionalProperties": false,
		"required": ["hooks"],
		"errorMessage": "Write `{\"matcher\": \"\u2026\", \"hooks\": [{\"type\": \"command\", \"command\": \"\u2026\"}]}`."
	}
};
const schema37 = {
	"type": "object",
	"required": ["type"],
	"properties": {
		"type": { "enum": [
			"command",
			"http",
			"mcp_tool",
			"prompt",
			"agent"
		] },
		"command": { "type": "string" },
		"args": { "$ref": "#/definitions/texts" },
		"url": { "type": "string" },
		"if": { "type": "string" },
		"timeout": { "type": "number" },
		"async": { "type": "boolean" },
		"asyncRewake": true,
		"shell": true,
		"statusMessage": true,
		"once": true,
		"onFailure": true,
		"headers": true,
		"allowedEnvVars": true,
		"server": true,
		"tool": true,
		"input": true,
		"prompt": true,
		"model": true,
		"continueOnBlock": true
	},
	"additionalProperties": false
};
function validate99(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.type === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "type" },
				schema: schema37.required,
				parentSchema: schema37,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		for (const key0 in data) if (!func2.call(schema37.properties, key0)) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema37,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.type !== void 0) {
			let data0 = data.type;
			if (!(data0 === "command" || data0 === "http" || data0 === "mcp_tool" || data0 === "prompt" || data0 === "agent")) {
				const err2 = {
					instancePath: instancePath + "/type",
					schemaPath: "#/properties/type/enum",
					keyword: "enum",
					params: { allowedValues: schema37.properties.type.enum },
					schema: schema37.properties.type.enum,
					parentSchema: schema37.properties.type,
					data: data0
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		if (data.command !== void 0) {
			let data1 = data.command;
			if (typeof data1 !== "string") {
				const err3 = {
					instancePath: instancePath + "/command",
					schemaPath: "#/properties/command/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema37.properties.command.type,
					parentSchema: schema37.properties.command,
					data: data1
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.args !== void 0) {
			if (!validate96(data.args, {
				instancePath: instancePath + "/args",
				parentData: data,
				parentDataProperty: "args",
				rootData
			})) {
				vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
				errors = vErrors.length;
			}
		}
		if (data.url !== void 0) {
			let data3 = data.url;
			if (typeof data3 !== "string") {
				const err4 = {
					instancePath: instancePath + "/url",
					schemaPath: "#/properties/url/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema37.properties.url.type,
					parentSchema: schema37.properties.url,
					data: data3
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.if !== void 0) {
			let data4 = data.if;
			if (typeof data4 !== "string") {
				const err5 = {
					instancePath: instancePath + "/if",
					schemaPath: "#/properties/if/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema37.properties.if.type,
					parentSchema: schema37.properties.if,
					data: data4
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.timeout !== void 0) {
			let data5 = data.timeout;
			if (!(typeof data5 == "number" && isFinite(data5))) {
				const err6 = {
					instancePath: instancePath + "/timeout",
					schemaPath: "#/properties/timeout/type",
					keyword: "type",
					params: { type: "number" },
					schema: schema37.properties.timeout.type,
					parentSchema: schema37.properties.timeout,
					data: data5
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
		if (data.async !== void 0) {
			let data6 = data.async;
			if (typeof data6 !== "boolean") {
				const err7 = {
					instancePath: instancePath + "/async",
					schemaPath: "#/properties/async/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema37.properties.async.type,
					parentSchema: schema37.properties.async,
					data: data6
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
	} else {
		const err8 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema37.type,
			parentSchema: schema37,
			data
		};
		if (vErrors === null) vErrors = [err8];
		else vErrors.push(err8);
		errors++;
	}
	validate99.errors = vErrors;
	return errors === 0;
}
function validate98(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (Array.isArray(data)) {
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) {
			let data0 = data[i0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.hooks === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/required",
						keyword: "required",
						params: { missingProperty: "hooks" },
						schema: schema36.items.required,
						parentSchema: schema36.items,
						data: data0
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				for (const key0 in data0) if (!(key0 === "matcher" || key0 === "hooks")) {
					const err1 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key0 },
						schema: false,
						parentSchema: schema36.items,
						data: data0
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.matcher !== void 0) {
					let data1 = data0.matcher;
					if (typeof data1 !== "string") {
						const err2 = {
							instancePath: instancePath + "/" + i0 + "/matcher",
							schemaPath: "#/items/properties/matcher/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema36.items.properties.matcher.type,
							parentSchema: schema36.items.properties.matcher,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
				if (data0.hooks !== void 0) {
					let data2 = data0.hooks;
					if (Array.isArray(data2)) {
						const len1 = data2.length;
						for (let i1 = 0; i1 < len1; i1++) if (!validate99(data2[i1], {
							instancePath: instancePath + "/" + i0 + "/hooks/" + i1,
							parentData: data2,
							parentDataProperty: i1,
							rootData
						})) {
							vErrors = vErrors === null ? validate99.errors : vErrors.concat(validate99.errors);
							errors = vErrors.length;
						}
					} else {
						const err3 = {
							instancePath: instancePath + "/" + i0 + "/hooks",
							schemaPath: "#/items/properties/hooks/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema36.items.properties.hooks.type,
							parentSchema: schema36.items.properties.hooks,
							data: data2
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
			} else {
				const err4 = {
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/items/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema36.items.type,
					parentSchema: schema36.items,
					data: data0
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
			params: { type: "array" },
			schema: schema36.type,
			parentSchema: schema36,
			data
		};
		if (vErrors === null) vErrors = [err5];
		else vErrors.push(err5);
		errors++;
	}
	validate98.errors = vErrors;
	return errors === 0;
}
function validate95(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!func2.call(schema34.properties, key0)) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema34,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.permissions !== void 0) {
			let data0 = data.permissions;
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				for (const key1 in data0) if (!func2.call(schema34.properties.permissions.properties, key1)) {
					const err1 = {
						instancePath: instancePath + "/permissions",
						schemaPath: "#/properties/permissions/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						schema: false,
						parentSchema: schema34.properties.permissions,
						data: data0
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.allow !== void 0) {
					let data1 = data0.allow;
					if (!Array.isArray(data1)) {
						const err2 = {
							instancePath: instancePath + "/permissions/allow",
							schemaPath: "#/properties/permissions/properties/allow/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema34.properties.permissions.properties.allow.type,
							parentSchema: schema34.properties.permissions.properties.allow,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
				if (data0.ask !== void 0) {
					let data2 = data0.ask;
					if (!Array.isArray(data2)) {
						const err3 = {
							instancePath: instancePath + "/permissions/ask",
							schemaPath: "#/properties/permissions/properties/ask/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema34.properties.permissions.properties.ask.type,
							parentSchema: schema34.properties.permissions.properties.ask,
							data: data2
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.deny !== void 0) {
					let data3 = data0.deny;
					if (!Array.isArray(data3)) {
						const err4 = {
							instancePath: instancePath + "/permissions/deny",
							schemaPath: "#/properties/permissions/properties/deny/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema34.properties.permissions.properties.deny.type,
							parentSchema: schema34.properties.permissions.properties.deny,
							data: data3
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data0.additionalDirectories !== void 0) {
					if (!validate96(data0.additionalDirectories, {
						instancePath: instancePath + "/permissions/additionalDirectories",
						parentData: data0,
						parentDataProperty: "additionalDirectories",
						rootData
					})) {
						vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
						errors = vErrors.length;
					}
				}
				if (data0.defaultMode !== void 0) {
					let data5 = data0.defaultMode;
					if (!(data5 === "default" || data5 === "manual" || data5 === "acceptEdits" || data5 === "plan" || data5 === "auto" || data5 === "dontAsk" || data5 === "bypassPermissions" || data5 === "delegate")) {
						const err5 = {
							instancePath: instancePath + "/permissions/defaultMode",
							schemaPath: "#/properties/permissions/properties/defaultMode/enum",
							keyword: "enum",
							params: { allowedValues: schema34.properties.permissions.properties.defaultMode.enum },
							schema: schema34.properties.permissions.properties.defaultMode.enum,
							parentSchema: schema34.properties.permissions.properties.defaultMode,
							data: data5
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
				if (data0.disableBypassPermissionsMode !== void 0) {
					let data6 = data0.disableBypassPermissionsMode;
					if ("disable" !== data6) {
						const err6 = {
							instancePath: instancePath + "/permissions/disableBypassPermissionsMode",
							schemaPath: "#/properties/permissions/properties/disableBypassPermissionsMode/const",
							keyword: "const",
							params: { allowedValue: "disable" },
							schema: "disable",
							parentSchema: schema34.properties.permissions.properties.disableBypassPermissionsMode,
							data: data6
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
				if (data0.disableAutoMode !== void 0) {
					let data7 = data0.disableAutoMode;
					if ("disable" !== data7) {
						const err7 = {
							instancePath: instancePath + "/permissions/disableAutoMode",
							schemaPath: "#/properties/permissions/properties/disableAutoMode/const",
							keyword: "const",
							params: { allowedValue: "disable" },
							schema: "disable",
							parentSchema: schema34.properties.permissions.properties.disableAutoMode,
							data: data7
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.blockReadsOutsideWorkingDirectories !== void 0) {
					let data8 = data0.blockReadsOutsideWorkingDirectories;
					if (typeof data8 !== "boolean") {
						const err8 = {
							instancePath: instancePath + "/permissions/blockReadsOutsideWorkingDirectories",
							schemaPath: "#/properties/permissions/properties/blockReadsOutsideWorkingDirectories/type",
							keyword: "type",
							params: { type: "boolean" },
							schema: schema34.properties.permissions.properties.blockReadsOutsideWorkingDirectories.type,
							parentSchema: schema34.properties.permissions.properties.blockReadsOutsideWorkingDirectories,
							data: data8
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
				if (data0.blockWritesOutsideWorkingDirectories !== void 0) {
					let data9 = data0.blockWritesOutsideWorkingDirectories;
					if (typeof data9 !== "boolean") {
						const err9 = {
							instancePath: instancePath + "/permissions/blockWritesOutsideWorkingDirectories",
							schemaPath: "#/properties/permissions/properties/blockWritesOutsideWorkingDirectories/type",
							keyword: "type",
							params: { type: "boolean" },
							schema: schema34.properties.permissions.properties.blockWritesOutsideWorkingDirectories.type,
							parentSchema: schema34.properties.permissions.properties.blockWritesOutsideWorkingDirectories,
							data: data9
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
			} else {
				const err10 = {
					instancePath: instancePath + "/permissions",
					schemaPath: "#/properties/permissions/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema34.properties.permissions.type,
					parentSchema: schema34.properties.permissions,
					data: data0
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
		}
		if (data.hooks !== void 0) {
			let data10 = data.hooks;
			if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
				for (const key2 in data10) if (!func2.call(schema34.properties.hooks.properties, key2)) {
					const err11 = {
						instancePath: instancePath + "/hooks",
						schemaPath: "#/properties/hooks/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key2 },
						schema: false,
						parentSchema: schema34.properties.hooks,
						data: data10
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (data10.SessionStart !== void 0) {
					if (!validate98(data10.SessionStart, {
						instancePath: instancePath + "/hooks/SessionStart",
						parentData: data10,
						parentDataProperty: "SessionStart",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.Setup !== void 0) {
					if (!validate98(data10.Setup, {
						instancePath: instancePath + "/hooks/Setup",
						parentData: data10,
						parentDataProperty: "Setup",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.InstructionsLoaded !== void 0) {
					if (!validate98(data10.InstructionsLoaded, {
						instancePath: instancePath + "/hooks/InstructionsLoaded",
						parentData: data10,
						parentDataProperty: "InstructionsLoaded",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.UserPromptSubmit !== void 0) {
					if (!validate98(data10.UserPromptSubmit, {
						instancePath: instancePath + "/hooks/UserPromptSubmit",
						parentData: data10,
						parentDataProperty: "UserPromptSubmit",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.UserPromptExpansion !== void 0) {
					if (!validate98(data10.UserPromptExpansion, {
						instancePath: instancePath + "/hooks/UserPromptExpansion",
						parentData: data10,
						parentDataProperty: "UserPromptExpansion",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.MessageDisplay !== void 0) {
					if (!validate98(data10.MessageDisplay, {
						instancePath: instancePath + "/hooks/MessageDisplay",
						parentData: data10,
						parentDataProperty: "MessageDisplay",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.PreToolUse !== void 0) {
					if (!validate98(data10.PreToolUse, {
						instancePath: instancePath + "/hooks/PreToolUse",
						parentData: data10,
						parentDataProperty: "PreToolUse",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.PermissionRequest !== void 0) {
					if (!validate98(data10.PermissionRequest, {
						instancePath: instancePath + "/hooks/PermissionRequest",
						parentData: data10,
						parentDataProperty: "PermissionRequest",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.PostToolUse !== void 0) {
					if (!validate98(data10.PostToolUse, {
						instancePath: instancePath + "/hooks/PostToolUse",
						parentData: data10,
						parentDataProperty: "PostToolUse",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.PostToolUseFailure !== void 0) {
					if (!validate98(data10.PostToolUseFailure, {
						instancePath: instancePath + "/hooks/PostToolUseFailure",
						parentData: data10,
						parentDataProperty: "PostToolUseFailure",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.PostToolBatch !== void 0) {
					if (!validate98(data10.PostToolBatch, {
						instancePath: instancePath + "/hooks/PostToolBatch",
						parentData: data10,
						parentDataProperty: "PostToolBatch",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.PermissionDenied !== void 0) {
					if (!validate98(data10.PermissionDenied, {
						instancePath: instancePath + "/hooks/PermissionDenied",
						parentData: data10,
						parentDataProperty: "PermissionDenied",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.Notification !== void 0) {
					if (!validate98(data10.Notification, {
						instancePath: instancePath + "/hooks/Notification",
						parentData: data10,
						parentDataProperty: "Notification",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.SubagentStart !== void 0) {
					if (!validate98(data10.SubagentStart, {
						instancePath: instancePath + "/hooks/SubagentStart",
						parentData: data10,
						parentDataProperty: "SubagentStart",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.SubagentStop !== void 0) {
					if (!validate98(data10.SubagentStop, {
						instancePath: instancePath + "/hooks/SubagentStop",
						parentData: data10,
						parentDataProperty: "SubagentStop",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.TaskCreated !== void 0) {
					if (!validate98(data10.TaskCreated, {
						instancePath: instancePath + "/hooks/TaskCreated",
						parentData: data10,
						parentDataProperty: "TaskCreated",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.TaskCompleted !== void 0) {
					if (!validate98(data10.TaskCompleted, {
						instancePath: instancePath + "/hooks/TaskCompleted",
						parentData: data10,
						parentDataProperty: "TaskCompleted",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.Stop !== void 0) {
					if (!validate98(data10.Stop, {
						instancePath: instancePath + "/hooks/Stop",
						parentData: data10,
						parentDataProperty: "Stop",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.StopFailure !== void 0) {
					if (!validate98(data10.StopFailure, {
						instancePath: instancePath + "/hooks/StopFailure",
						parentData: data10,
						parentDataProperty: "StopFailure",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.TeammateIdle !== void 0) {
					if (!validate98(data10.TeammateIdle, {
						instancePath: instancePath + "/hooks/TeammateIdle",
						parentData: data10,
						parentDataProperty: "TeammateIdle",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.ConfigChange !== void 0) {
					if (!validate98(data10.ConfigChange, {
						instancePath: instancePath + "/hooks/ConfigChange",
						parentData: data10,
						parentDataProperty: "ConfigChange",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.CwdChanged !== void 0) {
					if (!validate98(data10.CwdChanged, {
						instancePath: instancePath + "/hooks/CwdChanged",
						parentData: data10,
						parentDataProperty: "CwdChanged",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.DirectoryAdded !== void 0) {
					if (!validate98(data10.DirectoryAdded, {
						instancePath: instancePath + "/hooks/DirectoryAdded",
						parentData: data10,
						parentDataProperty: "DirectoryAdded",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.FileChanged !== void 0) {
					if (!validate98(data10.FileChanged, {
						instancePath: instancePath + "/hooks/FileChanged",
						parentData: data10,
						parentDataProperty: "FileChanged",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.WorktreeCreate !== void 0) {
					if (!validate98(data10.WorktreeCreate, {
						instancePath: instancePath + "/hooks/WorktreeCreate",
						parentData: data10,
						parentDataProperty: "WorktreeCreate",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.WorktreeRemove !== void 0) {
					if (!validate98(data10.WorktreeRemove, {
						instancePath: instancePath + "/hooks/WorktreeRemove",
						parentData: data10,
						parentDataProperty: "WorktreeRemove",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.PreCompact !== void 0) {
					if (!validate98(data10.PreCompact, {
						instancePath: instancePath + "/hooks/PreCompact",
						parentData: data10,
						parentDataProperty: "PreCompact",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.PostCompact !== void 0) {
					if (!validate98(data10.PostCompact, {
						instancePath: instancePath + "/hooks/PostCompact",
						parentData: data10,
						parentDataProperty: "PostCompact",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.SessionEnd !== void 0) {
					if (!validate98(data10.SessionEnd, {
						instancePath: instancePath + "/hooks/SessionEnd",
						parentData: data10,
						parentDataProperty: "SessionEnd",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.Elicitation !== void 0) {
					if (!validate98(data10.Elicitation, {
						instancePath: instancePath + "/hooks/Elicitation",
						parentData: data10,
						parentDataProperty: "Elicitation",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
				if (data10.ElicitationResult !== void 0) {
					if (!validate98(data10.ElicitationResult, {
						instancePath: instancePath + "/hooks/ElicitationResult",
						parentData: data10,
						parentDataProperty: "ElicitationResult",
						rootData
					})) {
						vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
						errors = vErrors.length;
					}
				}
			} else {
				const err12 = {
					instancePath: instancePath + "/hooks",
					schemaPath: "#/properties/hooks/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema34.properties.hooks.type,
					parentSchema: schema34.properties.hooks,
					data: data10
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
		}
		if (data.env !== void 0) {
			let data42 = data.env;
			if (!(data42 && typeof data42 == "object" && !Array.isArray(data42))) {
				const err13 = {
					instancePath: instancePath + "/env",
					schemaPath: "#/properties/env/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema34.properties.env.type,
					parentSchema: schema34.properties.env,
					data: data42
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
		}
		if (data.agent !== void 0) {
			let data43 = data.agent;
			if (typeof data43 !== "string") {
				const err14 = {
					instancePath: instancePath + "/agent",
					schemaPath: "#/properties/agent/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema34.properties.agent.type,
					parentSchema: schema34.properties.agent,
					data: data43
				};
				if (vErrors === null) vErrors = [err14];
				else vErrors.push(err14);
				errors++;
			}
		}
		if (data.disableAllHooks !== void 0) {
			let data44 = data.disableAllHooks;
			if (typeof data44 !== "boolean") {
				const err15 = {
					instancePath: instancePath + "/disableAllHooks",
					schemaPath: "#/properties/disableAllHooks/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.disableAllHooks.type,
					parentSchema: schema34.properties.disableAllHooks,
					data: data44
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		if (data.disableAutoMode !== void 0) {
			let data45 = data.disableAutoMode;
			if ("disable" !== data45) {
				const err16 = {
					instancePath: instancePath + "/disableAutoMode",
					schemaPath: "#/properties/disableAutoMode/const",
					keyword: "const",
					params: { allowedValue: "disable" },
					schema: "disable",
					parentSchema: schema34.properties.disableAutoMode,
					data: data45
				};
				if (vErrors === null) vErrors = [err16];
				else vErrors.push(err16);
				errors++;
			}
		}
		if (data.enableAllProjectMcpServers !== void 0) {
			let data46 = data.enableAllProjectMcpServers;
			if (typeof data46 !== "boolean") {
				const err17 = {
					instancePath: instancePath + "/enableAllProjectMcpServers",
					schemaPath: "#/properties/enableAllProjectMcpServers/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.enableAllProjectMcpServers.type,
					parentSchema: schema34.properties.enableAllProjectMcpServers,
					data: data46
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
		}
		if (data.enabledMcpjsonServers !== void 0) {
			if (!validate96(data.enabledMcpjsonServers, {
				instancePath: instancePath + "/enabledMcpjsonServers",
				parentData: data,
				parentDataProperty: "enabledMcpjsonServers",
				rootData
			})) {
				vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
				errors = vErrors.length;
			}
		}
		if (data.disabledMcpjsonServers !== void 0) {
			if (!validate96(data.disabledMcpjsonServers, {
				instancePath: instancePath + "/disabledMcpjsonServers",
				parentData: data,
				parentDataProperty: "disabledMcpjsonServers",
				rootData
			})) {
				vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
				errors = vErrors.length;
			}
		}
		if (data.enabledPlugins !== void 0) {
			let data49 = data.enabledPlugins;
			if (!(data49 && typeof data49 == "object" && !Array.isArray(data49))) {
				const err18 = {
					instancePath: instancePath + "/enabledPlugins",
					schemaPath: "#/properties/enabledPlugins/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema34.properties.enabledPlugins.type,
					parentSchema: schema34.properties.enabledPlugins,
					data: data49
				};
				if (vErrors === null) vErrors = [err18];
				else vErrors.push(err18);
				errors++;
			}
		}
		if (data.extraKnownMarketplaces !== void 0) {
			let data50 = data.extraKnownMarketplaces;
			if (!(data50 && typeof data50 == "object" && !Array.isArray(data50))) {
				const err19 = {
					instancePath: instancePath + "/extraKnownMarketplaces",
					schemaPath: "#/properties/extraKnownMarketplaces/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema34.properties.extraKnownMarketplaces.type,
					parentSchema: schema34.properties.extraKnownMarketplaces,
					data: data50
				};
				if (vErrors === null) vErrors = [err19];
				else vErrors.push(err19);
				errors++;
			}
		}
		if (data.statusLine !== void 0) {
			let data51 = data.statusLine;
			if (!(data51 && typeof data51 == "object" && !Array.isArray(data51))) {
				const err20 = {
					instancePath: instancePath + "/statusLine",
					schemaPath: "#/properties/statusLine/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema34.properties.statusLine.type,
					parentSchema: schema34.properties.statusLine,
					data: data51
				};
				if (vErrors === null) vErrors = [err20];
				else vErrors.push(err20);
				errors++;
			}
		}
		if (data.apiKeyHelper !== void 0) {
			let data52 = data.apiKeyHelper;
			if (typeof data52 !== "string") {
				const err21 = {
					instancePath: instancePath + "/apiKeyHelper",
					schemaPath: "#/properties/apiKeyHelper/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema34.properties.apiKeyHelper.type,
					parentSchema: schema34.properties.apiKeyHelper,
					data: data52
				};
				if (vErrors === null) vErrors = [err21];
				else vErrors.push(err21);
				errors++;
			}
		}
		if (data.sandbox !== void 0) {
			let data53 = data.sandbox;
			if (data53 && typeof data53 == "object" && !Array.isArray(data53)) {
				for (const key3 in data53) if (!func2.call(schema34.properties.sandbox.properties, key3)) {
					const err22 = {
						instancePath: instancePath + "/sandbox",
						schemaPath: "#/properties/sandbox/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key3 },
						schema: false,
						parentSchema: schema34.properties.sandbox,
						data: data53
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
				if (data53.allowUnsandboxedCommands !== void 0) {
					let data54 = data53.allowUnsandboxedCommands;
					if (typeof data54 !== "boolean") {
						const err23 = {
							instancePath: instancePath + "/sandbox/allowUnsandboxedCommands",
							schemaPath: "#/properties/sandbox/properties/allowUnsandboxedCommands/type",
							keyword: "type",
							params: { type: "boolean" },
							schema: schema34.properties.sandbox.properties.allowUnsandboxedCommands.type,
							parentSchema: schema34.properties.sandbox.properties.allowUnsandboxedCommands,
							data: data54
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
				}
				if (data53.autoAllowBashIfSandboxed !== void 0) {
					let data55 = data53.autoAllowBashIfSandboxed;
					if (typeof data55 !== "boolean") {
						const err24 = {
							instancePath: instancePath + "/sandbox/autoAllowBashIfSandboxed",
							schemaPath: "#/properties/sandbox/properties/autoAllowBashIfSandboxed/type",
							keyword: "type",
							params: { type: "boolean" },
							schema: schema34.properties.sandbox.properties.autoAllowBashIfSandboxed.type,
							parentSchema: schema34.properties.sandbox.properties.autoAllowBashIfSandboxed,
							data: data55
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				}
				if (data53.enabled !== void 0) {
					let data56 = data53.enabled;
					if (typeof data56 !== "boolean") {
						const err25 = {
							instancePath: instancePath + "/sandbox/enabled",
							schemaPath: "#/properties/sandbox/properties/enabled/type",
							keyword: "type",
							params: { type: "boolean" },
							schema: schema34.properties.sandbox.properties.enabled.type,
							parentSchema: schema34.properties.sandbox.properties.enabled,
							data: data56
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
				}
				if (data53.excludedCommands !== void 0) {
					if (!validate96(data53.excludedCommands, {
						instancePath: instancePath + "/sandbox/excludedCommands",
						parentData: data53,
						parentDataProperty: "excludedCommands",
						rootData
					})) {
						vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
						errors = vErrors.length;
					}
				}
				if (data53.failIfUnavailable !== void 0) {
					let data58 = data53.failIfUnavailable;
					if (typeof data58 !== "boolean") {
						const err26 = {
							instancePath: instancePath + "/sandbox/failIfUnavailable",
							schemaPath: "#/properties/sandbox/properties/failIfUnavailable/type",
							keyword: "type",
							params: { type: "boolean" },
							schema: schema34.properties.sandbox.properties.failIfUnavailable.type,
							parentSchema: schema34.properties.sandbox.properties.failIfUnavailable,
							data: data58
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
				}
				if (data53.filesystem !== void 0) {
					let data59 = data53.filesystem;
					if (data59 && typeof data59 == "object" && !Array.isArray(data59)) {
						for (const key4 in data59) if (!(key4 === "allowManagedReadPathsOnly" || key4 === "allowRead" || key4 === "allowWrite" || key4 === "denyRead" || key4 === "denyWrite" || key4 === "disabled")) {
							const err27 = {
								instancePath: instancePath + "/sandbox/filesystem",
								schemaPath: "#/properties/sandbox/properties/filesystem/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key4 },
								schema: false,
								parentSchema: schema34.properties.sandbox.properties.filesystem,
								data: data59
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
						if (data59.allowRead !== void 0) {
							if (!validate96(data59.allowRead, {
								instancePath: instancePath + "/sandbox/filesystem/allowRead",
								parentData: data59,
								parentDataProperty: "allowRead",
								rootData
							})) {
								vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
								errors = vErrors.length;
							}
						}
						if (data59.allowWrite !== void 0) {
							if (!validate96(data59.allowWrite, {
								instancePath: instancePath + "/sandbox/filesystem/allowWrite",
								parentData: data59,
								parentDataProperty: "allowWrite",
								rootData
							})) {
								vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
								errors = vErrors.length;
							}
						}
						if (data59.denyRead !== void 0) {
							if (!validate96(data59.denyRead, {
								instancePath: instancePath + "/sandbox/filesystem/denyRead",
								parentData: data59,
								parentDataProperty: "denyRead",
								rootData
							})) {
								vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
								errors = vErrors.length;
							}
						}
						if (data59.denyWrite !== void 0) {
							if (!validate96(data59.denyWrite, {
								instancePath: instancePath + "/sandbox/filesystem/denyWrite",
								parentData: data59,
								parentDataProperty: "denyWrite",
								rootData
							})) {
								vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
								errors = vErrors.length;
							}
						}
					} else {
						const err28 = {
							instancePath: instancePath + "/sandbox/filesystem",
							schemaPath: "#/properties/sandbox/properties/filesystem/type",
							keyword: "type",
							params: { type: "object" },
							schema: schema34.properties.sandbox.properties.filesystem.type,
							parentSchema: schema34.properties.sandbox.properties.filesystem,
							data: data59
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
				}
				if (data53.network !== void 0) {
					let data64 = data53.network;
					if (data64 && typeof data64 == "object" && !Array.isArray(data64)) {
						for (const key5 in data64) if (!func2.call(schema34.properties.sandbox.properties.network.properties, key5)) {
							const err29 = {
								instancePath: instancePath + "/sandbox/network",
								schemaPath: "#/properties/sandbox/properties/network/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key5 },
								schema: false,
								parentSchema: schema34.properties.sandbox.properties.network,
								data: data64
							};
							if (vErrors === null) vErrors = [err29];
							else vErrors.push(err29);
							errors++;
						}
						if (data64.allowedDomains !== void 0) {
							if (!validate96(data64.allowedDomains, {
								instancePath: instancePath + "/sandbox/network/allowedDomains",
								parentData: data64,
								parentDataProperty: "allowedDomains",
								rootData
							})) {
								vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
								errors = vErrors.length;
							}
						}
						if (data64.allowUnixSockets !== void 0) {
							if (!validate96(data64.allowUnixSockets, {
								instancePath: instancePath + "/sandbox/network/allowUnixSockets",
								parentData: data64,
								parentDataProperty: "allowUnixSockets",
								rootData
							})) {
								vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
								errors = vErrors.length;
							}
						}
						if (data64.deniedDomains !== void 0) {
							if (!validate96(data64.deniedDomains, {
								instancePath: instancePath + "/sandbox/network/deniedDomains",
								parentData: data64,
								parentDataProperty: "deniedDomains",
								rootData
							})) {
								vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
								errors = vErrors.length;
							}
						}
					} else {
						const err30 = {
							instancePath: instancePath + "/sandbox/network",
							schemaPath: "#/properties/sandbox/properties/network/type",
							keyword: "type",
							params: { type: "object" },
							schema: schema34.properties.sandbox.properties.network.type,
							parentSchema: schema34.properties.sandbox.properties.network,
							data: data64
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
				}
			} else {
				const err31 = {
					instancePath: instancePath + "/sandbox",
					schemaPath: "#/properties/sandbox/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema34.properties.sandbox.type,
					parentSchema: schema34.properties.sandbox,
					data: data53
				};
				if (vErrors === null) vErrors = [err31];
				else vErrors.push(err31);
				errors++;
			}
		}
		if (data.agentPushNotifEnabled !== void 0) {
			let data68 = data.agentPushNotifEnabled;
			if (typeof data68 !== "boolean") {
				const err32 = {
					instancePath: instancePath + "/agentPushNotifEnabled",
					schemaPath: "#/properties/agentPushNotifEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.agentPushNotifEnabled.type,
					parentSchema: schema34.properties.agentPushNotifEnabled,
					data: data68
				};
				if (vErrors === null) vErrors = [err32];
				else vErrors.push(err32);
				errors++;
			}
		}
		if (data.allowedHttpHookUrls !== void 0) {
			let data69 = data.allowedHttpHookUrls;
			if (!Array.isArray(data69)) {
				const err33 = {
					instancePath: instancePath + "/allowedHttpHookUrls",
					schemaPath: "#/properties/allowedHttpHookUrls/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema34.properties.allowedHttpHookUrls.type,
					parentSchema: schema34.properties.allowedHttpHookUrls,
					data: data69
				};
				if (vErrors === null) vErrors = [err33];
				else vErrors.push(err33);
				errors++;
			}
		}
		if (data.allowedMcpServers !== void 0) {
			let data70 = data.allowedMcpServers;
			if (!Array.isArray(data70)) {
				const err34 = {
					instancePath: instancePath + "/allowedMcpServers",
					schemaPath: "#/properties/allowedMcpServers/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema34.properties.allowedMcpServers.type,
					parentSchema: schema34.properties.allowedMcpServers,
					data: data70
				};
				if (vErrors === null) vErrors = [err34];
				else vErrors.push(err34);
				errors++;
			}
		}
		if (data.alwaysThinkingEnabled !== void 0) {
			let data71 = data.alwaysThinkingEnabled;
			if (typeof data71 !== "boolean") {
				const err35 = {
					instancePath: instancePath + "/alwaysThinkingEnabled",
					schemaPath: "#/properties/alwaysThinkingEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.alwaysThinkingEnabled.type,
					parentSchema: schema34.properties.alwaysThinkingEnabled,
					data: data71
				};
				if (vErrors === null) vErrors = [err35];
				else vErrors.push(err35);
				errors++;
			}
		}
		if (data.autoCompactEnabled !== void 0) {
			let data72 = data.autoCompactEnabled;
			if (typeof data72 !== "boolean") {
				const err36 = {
					instancePath: instancePath + "/autoCompactEnabled",
					schemaPath: "#/properties/autoCompactEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.autoCompactEnabled.type,
					parentSchema: schema34.properties.autoCompactEnabled,
					data: data72
				};
				if (vErrors === null) vErrors = [err36];
				else vErrors.push(err36);
				errors++;
			}
		}
		if (data.autoCompactWindow !== void 0) {
			let data73 = data.autoCompactWindow;
			if (!(typeof data73 == "number" && isFinite(data73))) {
				const err37 = {
					instancePath: instancePath + "/autoCompactWindow",
					schemaPath: "#/properties/autoCompactWindow/type",
					keyword: "type",
					params: { type: "number" },
					schema: schema34.properties.autoCompactWindow.type,
					parentSchema: schema34.properties.autoCompactWindow,
					data: data73
				};
				if (vErrors === null) vErrors = [err37];
				else vErrors.push(err37);
				errors++;
			}
		}
		if (data.autoMemoryEnabled !== void 0) {
			let data74 = data.autoMemoryEnabled;
			if (typeof data74 !== "boolean") {
				const err38 = {
					instancePath: instancePath + "/autoMemoryEnabled",
					schemaPath: "#/properties/autoMemoryEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.autoMemoryEnabled.type,
					parentSchema: schema34.properties.autoMemoryEnabled,
					data: data74
				};
				if (vErrors === null) vErrors = [err38];
				else vErrors.push(err38);
				errors++;
			}
		}
		if (data.autoScrollEnabled !== void 0) {
			let data75 = data.autoScrollEnabled;
			if (typeof data75 !== "boolean") {
				const err39 = {
					instancePath: instancePath + "/autoScrollEnabled",
					schemaPath: "#/properties/autoScrollEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.autoScrollEnabled.type,
					parentSchema: schema34.properties.autoScrollEnabled,
					data: data75
				};
				if (vErrors === null) vErrors = [err39];
				else vErrors.push(err39);
				errors++;
			}
		}
		if (data.availableModels !== void 0) {
			let data76 = data.availableModels;
			if (!Array.isArray(data76)) {
				const err40 = {
					instancePath: instancePath + "/availableModels",
					schemaPath: "#/properties/availableModels/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema34.properties.availableModels.type,
					parentSchema: schema34.properties.availableModels,
					data: data76
				};
				if (vErrors === null) vErrors = [err40];
				else vErrors.push(err40);
				errors++;
			}
		}
		if (data.awaySummaryEnabled !== void 0) {
			let data77 = data.awaySummaryEnabled;
			if (typeof data77 !== "boolean") {
				const err41 = {
					instancePath: instancePath + "/awaySummaryEnabled",
					schemaPath: "#/properties/awaySummaryEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.awaySummaryEnabled.type,
					parentSchema: schema34.properties.awaySummaryEnabled,
					data: data77
				};
				if (vErrors === null) vErrors = [err41];
				else vErrors.push(err41);
				errors++;
			}
		}
		if (data.axScreenReader !== void 0) {
			let data78 = data.axScreenReader;
			if (typeof data78 !== "boolean") {
				const err42 = {
					instancePath: instancePath + "/axScreenReader",
					schemaPath: "#/properties/axScreenReader/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.axScreenReader.type,
					parentSchema: schema34.properties.axScreenReader,
					data: data78
				};
				if (vErrors === null) vErrors = [err42];
				else vErrors.push(err42);
				errors++;
			}
		}
		if (data.claudeMdExcludes !== void 0) {
			let data79 = data.claudeMdExcludes;
			if (!Array.isArray(data79)) {
				const err43 = {
					instancePath: instancePath + "/claudeMdExcludes",
					schemaPath: "#/properties/claudeMdExcludes/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema34.properties.claudeMdExcludes.type,
					parentSchema: schema34.properties.claudeMdExcludes,
					data: data79
				};
				if (vErrors === null) vErrors = [err43];
				else vErrors.push(err43);
				errors++;
			}
		}
		if (data.cleanupPeriodDays !== void 0) {
			let data80 = data.cleanupPeriodDays;
			if (!(typeof data80 == "number" && isFinite(data80))) {
				const err44 = {
					instancePath: instancePath + "/cleanupPeriodDays",
					schemaPath: "#/properties/cleanupPeriodDays/type",
					keyword: "type",
					params: { type: "number" },
					schema: schema34.properties.cleanupPeriodDays.type,
					parentSchema: schema34.properties.cleanupPeriodDays,
					data: data80
				};
				if (vErrors === null) vErrors = [err44];
				else vErrors.push(err44);
				errors++;
			}
		}
		if (data.companyAnnouncements !== void 0) {
			let data81 = data.companyAnnouncements;
			if (!Array.isArray(data81)) {
				const err45 = {
					instancePath: instancePath + "/companyAnnouncements",
					schemaPath: "#/properties/companyAnnouncements/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema34.properties.companyAnnouncements.type,
					parentSchema: schema34.properties.companyAnnouncements,
					data: data81
				};
				if (vErrors === null) vErrors = [err45];
				else vErrors.push(err45);
				errors++;
			}
		}
		if (data.deniedMcpServers !== void 0) {
			let data82 = data.deniedMcpServers;
			if (!Array.isArray(data82)) {
				const err46 = {
					instancePath: instancePath + "/deniedMcpServers",
					schemaPath: "#/properties/deniedMcpServers/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema34.properties.deniedMcpServers.type,
					parentSchema: schema34.properties.deniedMcpServers,
					data: data82
				};
				if (vErrors === null) vErrors = [err46];
				else vErrors.push(err46);
				errors++;
			}
		}
		if (data.disableAgentView !== void 0) {
			let data83 = data.disableAgentView;
			if (typeof data83 !== "boolean") {
				const err47 = {
					instancePath: instancePath + "/disableAgentView",
					schemaPath: "#/properties/disableAgentView/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.disableAgentView.type,
					parentSchema: schema34.properties.disableAgentView,
					data: data83
				};
				if (vErrors === null) vErrors = [err47];
				else vErrors.push(err47);
				errors++;
			}
		}
		if (data.disableArtifact !== void 0) {
			let data84 = data.disableArtifact;
			if (typeof data84 !== "boolean") {
				const err48 = {
					instancePath: instancePath + "/disableArtifact",
					schemaPath: "#/properties/disableArtifact/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.disableArtifact.type,
					parentSchema: schema34.properties.disableArtifact,
					data: data84
				};
				if (vErrors === null) vErrors = [err48];
				else vErrors.push(err48);
				errors++;
			}
		}
		if (data.disableBundledSkills !== void 0) {
			let data85 = data.disableBundledSkills;
			if (typeof data85 !== "boolean") {
				const err49 = {
					instancePath: instancePath + "/disableBundledSkills",
					schemaPath: "#/properties/disableBundledSkills/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.disableBundledSkills.type,
					parentSchema: schema34.properties.disableBundledSkills,
					data: data85
				};
				if (vErrors === null) vErrors = [err49];
				else vErrors.push(err49);
				errors++;
			}
		}
		if (data.disableClaudeAiConnectors !== void 0) {
			let data86 = data.disableClaudeAiConnectors;
			if (typeof data86 !== "boolean") {
				const err50 = {
					instancePath: instancePath + "/disableClaudeAiConnectors",
					schemaPath: "#/properties/disableClaudeAiConnectors/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.disableClaudeAiConnectors.type,
					parentSchema: schema34.properties.disableClaudeAiConnectors,
					data: data86
				};
				if (vErrors === null) vErrors = [err50];
				else vErrors.push(err50);
				errors++;
			}
		}
		if (data.disableRemoteControl !== void 0) {
			let data87 = data.disableRemoteControl;
			if (typeof data87 !== "boolean") {
				const err51 = {
					instancePath: instancePath + "/disableRemoteControl",
					schemaPath: "#/properties/disableRemoteControl/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.disableRemoteControl.type,
					parentSchema: schema34.properties.disableRemoteControl,
					data: data87
				};
				if (vErrors === null) vErrors = [err51];
				else vErrors.push(err51);
				errors++;
			}
		}
		if (data.disableSkillShellExecution !== void 0) {
			let data88 = data.disableSkillShellExecution;
			if (typeof data88 !== "boolean") {
				const err52 = {
					instancePath: instancePath + "/disableSkillShellExecution",
					schemaPath: "#/properties/disableSkillShellExecution/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.disableSkillShellExecution.type,
					parentSchema: schema34.properties.disableSkillShellExecution,
					data: data88
				};
				if (vErrors === null) vErrors = [err52];
				else vErrors.push(err52);
				errors++;
			}
		}
		if (data.disableWorkflows !== void 0) {
			let data89 = data.disableWorkflows;
			if (typeof data89 !== "boolean") {
				const err53 = {
					instancePath: instancePath + "/disableWorkflows",
					schemaPath: "#/properties/disableWorkflows/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.disableWorkflows.type,
					parentSchema: schema34.properties.disableWorkflows,
					data: data89
				};
				if (vErrors === null) vErrors = [err53];
				else vErrors.push(err53);
				errors++;
			}
		}
		if (data.emojiCompletionEnabled !== void 0) {
			let data90 = data.emojiCompletionEnabled;
			if (typeof data90 !== "boolean") {
				const err54 = {
					instancePath: instancePath + "/emojiCompletionEnabled",
					schemaPath: "#/properties/emojiCompletionEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.emojiCompletionEnabled.type,
					parentSchema: schema34.properties.emojiCompletionEnabled,
					data: data90
				};
				if (vErrors === null) vErrors = [err54];
				else vErrors.push(err54);
				errors++;
			}
		}
		if (data.enableWorkflows !== void 0) {
			let data91 = data.enableWorkflows;
			if (typeof data91 !== "boolean") {
				const err55 = {
					instancePath: instancePath + "/enableWorkflows",
					schemaPath: "#/properties/enableWorkflows/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.enableWorkflows.type,
					parentSchema: schema34.properties.enableWorkflows,
					data: data91
				};
				if (vErrors === null) vErrors = [err55];
				else vErrors.push(err55);
				errors++;
			}
		}
		if (data.enforceAvailableModels !== void 0) {
			let data92 = data.enforceAvailableModels;
			if (typeof data92 !== "boolean") {
				const err56 = {
					instancePath: instancePath + "/enforceAvailableModels",
					schemaPath: "#/properties/enforceAvailableModels/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.enforceAvailableModels.type,
					parentSchema: schema34.properties.enforceAvailableModels,
					data: data92
				};
				if (vErrors === null) vErrors = [err56];
				else vErrors.push(err56);
				errors++;
			}
		}
		if (data.fastMode !== void 0) {
			let data93 = data.fastMode;
			if (typeof data93 !== "boolean") {
				const err57 = {
					instancePath: instancePath + "/fastMode",
					schemaPath: "#/properties/fastMode/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.fastMode.type,
					parentSchema: schema34.properties.fastMode,
					data: data93
				};
				if (vErrors === null) vErrors = [err57];
				else vErrors.push(err57);
				errors++;
			}
		}
		if (data.fastModePerSessionOptIn !== void 0) {
			let data94 = data.fastModePerSessionOptIn;
			if (typeof data94 !== "boolean") {
				const err58 = {
					instancePath: instancePath + "/fastModePerSessionOptIn",
					schemaPath: "#/properties/fastModePerSessionOptIn/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.fastModePerSessionOptIn.type,
					parentSchema: schema34.properties.fastModePerSessionOptIn,
					data: data94
				};
				if (vErrors === null) vErrors = [err58];
				else vErrors.push(err58);
				errors++;
			}
		}
		if (data.feedbackSurveyRate !== void 0) {
			let data95 = data.feedbackSurveyRate;
			if (!(typeof data95 == "number" && isFinite(data95))) {
				const err59 = {
					instancePath: instancePath + "/feedbackSurveyRate",
					schemaPath: "#/properties/feedbackSurveyRate/type",
					keyword: "type",
					params: { type: "number" },
					schema: schema34.properties.feedbackSurveyRate.type,
					parentSchema: schema34.properties.feedbackSurveyRate,
					data: data95
				};
				if (vErrors === null) vErrors = [err59];
				else vErrors.push(err59);
				errors++;
			}
		}
		if (data.fileCheckpointingEnabled !== void 0) {
			let data96 = data.fileCheckpointingEnabled;
			if (typeof data96 !== "boolean") {
				const err60 = {
					instancePath: instancePath + "/fileCheckpointingEnabled",
					schemaPath: "#/properties/fileCheckpointingEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.fileCheckpointingEnabled.type,
					parentSchema: schema34.properties.fileCheckpointingEnabled,
					data: data96
				};
				if (vErrors === null) vErrors = [err60];
				else vErrors.push(err60);
				errors++;
			}
		}
		if (data.httpHookAllowedEnvVars !== void 0) {
			let data97 = data.httpHookAllowedEnvVars;
			if (!Array.isArray(data97)) {
				const err61 = {
					instancePath: instancePath + "/httpHookAllowedEnvVars",
					schemaPath: "#/properties/httpHookAllowedEnvVars/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema34.properties.httpHookAllowedEnvVars.type,
					parentSchema: schema34.properties.httpHookAllowedEnvVars,
					data: data97
				};
				if (vErrors === null) vErrors = [err61];
				else vErrors.push(err61);
				errors++;
			}
		}
		if (data.includeCoAuthoredBy !== void 0) {
			let data98 = data.includeCoAuthoredBy;
			if (typeof data98 !== "boolean") {
				const err62 = {
					instancePath: instancePath + "/includeCoAuthoredBy",
					schemaPath: "#/properties/includeCoAuthoredBy/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.includeCoAuthoredBy.type,
					parentSchema: schema34.properties.includeCoAuthoredBy,
					data: data98
				};
				if (vErrors === null) vErrors = [err62];
				else vErrors.push(err62);
				errors++;
			}
		}
		if (data.includeGitInstructions !== void 0) {
			let data99 = data.includeGitInstructions;
			if (typeof data99 !== "boolean") {
				const err63 = {
					instancePath: instancePath + "/includeGitInstructions",
					schemaPath: "#/properties/includeGitInstructions/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.includeGitInstructions.type,
					parentSchema: schema34.properties.includeGitInstructions,
					data: data99
				};
				if (vErrors === null) vErrors = [err63];
				else vErrors.push(err63);
				errors++;
			}
		}
		if (data.inputNeededNotifEnabled !== void 0) {
			let data100 = data.inputNeededNotifEnabled;
			if (typeof data100 !== "boolean") {
				const err64 = {
					instancePath: instancePath + "/inputNeededNotifEnabled",
					schemaPath: "#/properties/inputNeededNotifEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.inputNeededNotifEnabled.type,
					parentSchema: schema34.properties.inputNeededNotifEnabled,
					data: data100
				};
				if (vErrors === null) vErrors = [err64];
				else vErrors.push(err64);
				errors++;
			}
		}
		if (data.isolatePeerMachines !== void 0) {
			let data101 = data.isolatePeerMachines;
			if (typeof data101 !== "boolean") {
				const err65 = {
					instancePath: instancePath + "/isolatePeerMachines",
					schemaPath: "#/properties/isolatePeerMachines/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.isolatePeerMachines.type,
					parentSchema: schema34.properties.isolatePeerMachines,
					data: data101
				};
				if (vErrors === null) vErrors = [err65];
				else vErrors.push(err65);
				errors++;
			}
		}
		if (data.model !== void 0) {
			let data102 = data.model;
			if (typeof data102 !== "string") {
				const err66 = {
					instancePath: instancePath + "/model",
					schemaPath: "#/properties/model/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema34.properties.model.type,
					parentSchema: schema34.properties.model,
					data: data102
				};
				if (vErrors === null) vErrors = [err66];
				else vErrors.push(err66);
				errors++;
			}
		}
		if (data.prefersReducedMotion !== void 0) {
			let data103 = data.prefersReducedMotion;
			if (typeof data103 !== "boolean") {
				const err67 = {
					instancePath: instancePath + "/prefersReducedMotion",
					schemaPath: "#/properties/prefersReducedMotion/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.prefersReducedMotion.type,
					parentSchema: schema34.properties.prefersReducedMotion,
					data: data103
				};
				if (vErrors === null) vErrors = [err67];
				else vErrors.push(err67);
				errors++;
			}
		}
		if (data.promptSuggestionEnabled !== void 0) {
			let data104 = data.promptSuggestionEnabled;
			if (typeof data104 !== "boolean") {
				const err68 = {
					instancePath: instancePath + "/promptSuggestionEnabled",
					schemaPath: "#/properties/promptSuggestionEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.promptSuggestionEnabled.type,
					parentSchema: schema34.properties.promptSuggestionEnabled,
					data: data104
				};
				if (vErrors === null) vErrors = [err68];
				else vErrors.push(err68);
				errors++;
			}
		}
		if (data.remoteControlAtStartup !== void 0) {
			let data105 = data.remoteControlAtStartup;
			if (typeof data105 !== "boolean") {
				const err69 = {
					instancePath: instancePath + "/remoteControlAtStartup",
					schemaPath: "#/properties/remoteControlAtStartup/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.remoteControlAtStartup.type,
					parentSchema: schema34.properties.remoteControlAtStartup,
					data: data105
				};
				if (vErrors === null) vErrors = [err69];
				else vErrors.push(err69);
				errors++;
			}
		}
		if (data.respectGitignore !== void 0) {
			let data106 = data.respectGitignore;
			if (typeof data106 !== "boolean") {
				const err70 = {
					instancePath: instancePath + "/respectGitignore",
					schemaPath: "#/properties/respectGitignore/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.respectGitignore.type,
					parentSchema: schema34.properties.respectGitignore,
					data: data106
				};
				if (vErrors === null) vErrors = [err70];
				else vErrors.push(err70);
				errors++;
			}
		}
		if (data.respondToBashCommands !== void 0) {
			let data107 = data.respondToBashCommands;
			if (typeof data107 !== "boolean") {
				const err71 = {
					instancePath: instancePath + "/respondToBashCommands",
					schemaPath: "#/properties/respondToBashCommands/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.respondToBashCommands.type,
					parentSchema: schema34.properties.respondToBashCommands,
					data: data107
				};
				if (vErrors === null) vErrors = [err71];
				else vErrors.push(err71);
				errors++;
			}
		}
		if (data.showClearContextOnPlanAccept !== void 0) {
			let data108 = data.showClearContextOnPlanAccept;
			if (typeof data108 !== "boolean") {
				const err72 = {
					instancePath: instancePath + "/showClearContextOnPlanAccept",
					schemaPath: "#/properties/showClearContextOnPlanAccept/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.showClearContextOnPlanAccept.type,
					parentSchema: schema34.properties.showClearContextOnPlanAccept,
					data: data108
				};
				if (vErrors === null) vErrors = [err72];
				else vErrors.push(err72);
				errors++;
			}
		}
		if (data.showThinkingSummaries !== void 0) {
			let data109 = data.showThinkingSummaries;
			if (typeof data109 !== "boolean") {
				const err73 = {
					instancePath: instancePath + "/showThinkingSummaries",
					schemaPath: "#/properties/showThinkingSummaries/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.showThinkingSummaries.type,
					parentSchema: schema34.properties.showThinkingSummaries,
					data: data109
				};
				if (vErrors === null) vErrors = [err73];
				else vErrors.push(err73);
				errors++;
			}
		}
		if (data.showTurnDuration !== void 0) {
			let data110 = data.showTurnDuration;
			if (typeof data110 !== "boolean") {
				const err74 = {
					instancePath: instancePath + "/showTurnDuration",
					schemaPath: "#/properties/showTurnDuration/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.showTurnDuration.type,
					parentSchema: schema34.properties.showTurnDuration,
					data: data110
				};
				if (vErrors === null) vErrors = [err74];
				else vErrors.push(err74);
				errors++;
			}
		}
		if (data.skillListingBudgetFraction !== void 0) {
			let data111 = data.skillListingBudgetFraction;
			if (!(typeof data111 == "number" && isFinite(data111))) {
				const err75 = {
					instancePath: instancePath + "/skillListingBudgetFraction",
					schemaPath: "#/properties/skillListingBudgetFraction/type",
					keyword: "type",
					params: { type: "number" },
					schema: schema34.properties.skillListingBudgetFraction.type,
					parentSchema: schema34.properties.skillListingBudgetFraction,
					data: data111
				};
				if (vErrors === null) vErrors = [err75];
				else vErrors.push(err75);
				errors++;
			}
		}
		if (data.skillListingMaxDescChars !== void 0) {
			let data112 = data.skillListingMaxDescChars;
			if (!(typeof data112 == "number" && isFinite(data112))) {
				const err76 = {
					instancePath: instancePath + "/skillListingMaxDescChars",
					schemaPath: "#/properties/skillListingMaxDescChars/type",
					keyword: "type",
					params: { type: "number" },
					schema: schema34.properties.skillListingMaxDescChars.type,
					parentSchema: schema34.properties.skillListingMaxDescChars,
					data: data112
				};
				if (vErrors === null) vErrors = [err76];
				else vErrors.push(err76);
				errors++;
			}
		}
		if (data.skipWebFetchPreflight !== void 0) {
			let data113 = data.skipWebFetchPreflight;
			if (typeof data113 !== "boolean") {
				const err77 = {
					instancePath: instancePath + "/skipWebFetchPreflight",
					schemaPath: "#/properties/skipWebFetchPreflight/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.skipWebFetchPreflight.type,
					parentSchema: schema34.properties.skipWebFetchPreflight,
					data: data113
				};
				if (vErrors === null) vErrors = [err77];
				else vErrors.push(err77);
				errors++;
			}
		}
		if (data.spinnerTipsEnabled !== void 0) {
			let data114 = data.spinnerTipsEnabled;
			if (typeof data114 !== "boolean") {
				const err78 = {
					instancePath: instancePath + "/spinnerTipsEnabled",
					schemaPath: "#/properties/spinnerTipsEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.spinnerTipsEnabled.type,
					parentSchema: schema34.properties.spinnerTipsEnabled,
					data: data114
				};
				if (vErrors === null) vErrors = [err78];
				else vErrors.push(err78);
				errors++;
			}
		}
		if (data.switchModelsOnFlag !== void 0) {
			let data115 = data.switchModelsOnFlag;
			if (typeof data115 !== "boolean") {
				const err79 = {
					instancePath: instancePath + "/switchModelsOnFlag",
					schemaPath: "#/properties/switchModelsOnFlag/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.switchModelsOnFlag.type,
					parentSchema: schema34.properties.switchModelsOnFlag,
					data: data115
				};
				if (vErrors === null) vErrors = [err79];
				else vErrors.push(err79);
				errors++;
			}
		}
		if (data.syntaxHighlightingDisabled !== void 0) {
			let data116 = data.syntaxHighlightingDisabled;
			if (typeof data116 !== "boolean") {
				const err80 = {
					instancePath: instancePath + "/syntaxHighlightingDisabled",
					schemaPath: "#/properties/syntaxHighlightingDisabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.syntaxHighlightingDisabled.type,
					parentSchema: schema34.properties.syntaxHighlightingDisabled,
					data: data116
				};
				if (vErrors === null) vErrors = [err80];
				else vErrors.push(err80);
				errors++;
			}
		}
		if (data.terminalProgressBarEnabled !== void 0) {
			let data117 = data.terminalProgressBarEnabled;
			if (typeof data117 !== "boolean") {
				const err81 = {
					instancePath: instancePath + "/terminalProgressBarEnabled",
					schemaPath: "#/properties/terminalProgressBarEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.terminalProgressBarEnabled.type,
					parentSchema: schema34.properties.terminalProgressBarEnabled,
					data: data117
				};
				if (vErrors === null) vErrors = [err81];
				else vErrors.push(err81);
				errors++;
			}
		}
		if (data.terminalTitleFromRename !== void 0) {
			let data118 = data.terminalTitleFromRename;
			if (typeof data118 !== "boolean") {
				const err82 = {
					instancePath: instancePath + "/terminalTitleFromRename",
					schemaPath: "#/properties/terminalTitleFromRename/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.terminalTitleFromRename.type,
					parentSchema: schema34.properties.terminalTitleFromRename,
					data: data118
				};
				if (vErrors === null) vErrors = [err82];
				else vErrors.push(err82);
				errors++;
			}
		}
		if (data.ultracode !== void 0) {
			let data119 = data.ultracode;
			if (typeof data119 !== "boolean") {
				const err83 = {
					instancePath: instancePath + "/ultracode",
					schemaPath: "#/properties/ultracode/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.ultracode.type,
					parentSchema: schema34.properties.ultracode,
					data: data119
				};
				if (vErrors === null) vErrors = [err83];
				else vErrors.push(err83);
				errors++;
			}
		}
		if (data.verbose !== void 0) {
			let data120 = data.verbose;
			if (typeof data120 !== "boolean") {
				const err84 = {
					instancePath: instancePath + "/verbose",
					schemaPath: "#/properties/verbose/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.verbose.type,
					parentSchema: schema34.properties.verbose,
					data: data120
				};
				if (vErrors === null) vErrors = [err84];
				else vErrors.push(err84);
				errors++;
			}
		}
		if (data.voiceEnabled !== void 0) {
			let data121 = data.voiceEnabled;
			if (typeof data121 !== "boolean") {
				const err85 = {
					instancePath: instancePath + "/voiceEnabled",
					schemaPath: "#/properties/voiceEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.voiceEnabled.type,
					parentSchema: schema34.properties.voiceEnabled,
					data: data121
				};
				if (vErrors === null) vErrors = [err85];
				else vErrors.push(err85);
				errors++;
			}
		}
		if (data.wheelScrollAccelerationEnabled !== void 0) {
			let data122 = data.wheelScrollAccelerationEnabled;
			if (typeof data122 !== "boolean") {
				const err86 = {
					instancePath: instancePath + "/wheelScrollAccelerationEnabled",
					schemaPath: "#/properties/wheelScrollAccelerationEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.wheelScrollAccelerationEnabled.type,
					parentSchema: schema34.properties.wheelScrollAccelerationEnabled,
					data: data122
				};
				if (vErrors === null) vErrors = [err86];
				else vErrors.push(err86);
				errors++;
			}
		}
		if (data.workflowKeywordTriggerEnabled !== void 0) {
			let data123 = data.workflowKeywordTriggerEnabled;
			if (typeof data123 !== "boolean") {
				const err87 = {
					instancePath: instancePath + "/workflowKeywordTriggerEnabled",
					schemaPath: "#/properties/workflowKeywordTriggerEnabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema34.properties.workflowKeywordTriggerEnabled.type,
					parentSchema: schema34.properties.workflowKeywordTriggerEnabled,
					data: data123
				};
				if (vErrors === null) vErrors = [err87];
				else vErrors.push(err87);
				errors++;
			}
		}
	} else {
		const err88 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema34.type,
			parentSchema: schema34,
			data
		};
		if (vErrors === null) vErrors = [err88];
		else vErrors.push(err88);
		errors++;
	}
	validate95.errors = vErrors;
	return errors === 0;
}

exports.default = claude_settings_default;
exports.validate = validate;