// What the guard looks up anew for each call, with no process started.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { jsonIn } from '../../common/records.js';
import type { HookEvent, Runtime } from '../../tools/guard/runtime.js';
import { statOf, textIfThere } from '../disk.js';

/** The value of the first of some variables that is set and not empty. */
export const firstVariable = (...names: string[]): string | undefined =>
  names.map((name) => process.env[name]).find(Boolean);

export const ciActor = (): string | undefined => firstVariable('GITHUB_ACTOR', 'GITLAB_USER_LOGIN');
export const ciRun = (): string | undefined => firstVariable('GITHUB_RUN_ID', 'CI_PIPELINE_ID');
export const isUnattended = (): boolean => !['false', '0', undefined].includes(firstVariable('GITHUB_ACTIONS', 'CI'));

/** Git starts no branch's name with a dot. */
const branchNamedIn = (text = '') => /refs\/heads\/([^.].*)/.exec(text)?.[1];

/** Null with no branch checked out, and undefined if it cannot be told. Starting git would slow the call. */
export function branchIn(gitFolder: string | undefined): string | null | undefined {
  if (gitFolder === undefined) return undefined;
  const read = (name: string) => textIfThere(path.join(gitFolder, name));
  const head = read('HEAD') ?? '';
  const isDetached = /^[\da-f]{40,}\s*$/.test(head);
  if (!isDetached) return branchNamedIn(head);
  const rebased = branchNamedIn(read('rebase-merge/head-name') ?? read('rebase-apply/head-name'));
  return rebased ?? firstVariable('GITHUB_HEAD_REF', 'GITHUB_REF_NAME', 'CI_COMMIT_REF_NAME') ?? null;
}

/** The agent that the vendor's own record of a session names. It changes when the user switches. */
export function agentOfSession(
  runtime: Runtime,
  { session, folder }: HookEvent,
  workspace: string,
): string | undefined {
  const { sessions: files } = runtime;
  if (!files || session === undefined || !/^[\w-]+$/.test(session)) return undefined;
  const sessions = path.join(runtime.homeOf(process.env, homedir()), files.folder);
  const expected = files.fileOf(folder ?? workspace, session);
  // A window with several roots keeps its sessions under another name.
  const elsewhere = () =>
    (statOf(sessions) ? readdirSync(sessions) : [])
      .map((name) => path.join(sessions, expected.replace(/^[^/]*/, name)))
      .find(statOf);
  const usual = path.join(sessions, expected);
  const file = statOf(usual) ? usual : elsewhere();
  return file === undefined ? undefined : files.agentIn(jsonIn(textIfThere(file) ?? ''));
}
