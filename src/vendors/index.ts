import type { NonEmpty } from '../common/collections.js';
import type { Vendor } from '../review/vendor.js';
import type { GuardedVendor } from '../tools/vendor.js';
import { claude } from './claude/vendor.js';
import { codex } from './codex/vendor.js';
import { copilot } from './copilot/vendor.js';
import { cursor } from './cursor/vendor.js';
import { gemini } from './gemini/vendor.js';
import { kiro } from './kiro/vendor.js';
import { opencode } from './opencode/vendor.js';

/** The vendor whose agents `new`, `migrate` and the editor write. */
export const MAIN_VENDOR = kiro;

/** Each is only tables here. Its code is loaded when a repository has one of its files. */
export const VENDORS: Readonly<NonEmpty<Vendor>> = [MAIN_VENDOR, claude, cursor, codex, gemini, opencode, copilot];

export const GUARDED_VENDORS = VENDORS.filter((vendor): vendor is GuardedVendor => 'guard' in vendor);

export const ENGINE_NAMES = MAIN_VENDOR.engines.map(({ name }) => name);
