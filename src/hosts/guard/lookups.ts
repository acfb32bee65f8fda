// What the guard looks up anew for each call, with no process started.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { jsonIn } from '../../common/records.js';
import type { HookEvent, Runtime } from '../../tools/guard/runtime.js';
import { statOf, textIfThere } from '../disk.js';

const firstOf = (...names: string[]) => names.map((name) => process.env[name]).find(Boolean);

export const ciActor = (): string | undefined => firstOf('GITHUB_ACTOR', 'GITLAB_USER_LOGIN');
export const ciRun = (): string | undefined => firstOf('GITHUB_RUN_ID', 'CI_PIPELINE_ID');
export const isUnattended = (): boolean => !['false', '0', undefined].includes(firstOf('GITHUB_ACTIONS', 'CI'));

/** Null with no branch checked out, and undefined if it cannot be told. */
export function branchIn(gitFolder: string | undefined): string | null | undefined {
  if (gitFolder === undefined) return undefined;
  const [head, ...rebased] = ['HEAD', 'rebase-merge/head-name', 'rebase-apply/head-name'].map((name) =>
    textIfThere(path.join(gitFolder, name)),
  );
  const branch = /refs\/heads\/(.+)/.exec([head, ...rebased].join('\n'))?.[1];
  // Git writes `.invalid` there when it keeps its refs in another form.
  if (head === undefined || branch === '.invalid') return undefined;
  return branch ?? firstOf('GITHUB_HEAD_REF', 'GITHUB_REF_NAME', 'CI_COMMIT_REF_NAME') ?? null;
}

/** The agent that the vendor's own record of a session names. It changes when the user switches. */
export function agentOfSession(
  runtime: Runtime,
  { session, folder }: HookEvent,
  workspace: string,
): string | undefined {
  if (session === undefined || !/^[\w-]+$/.test(session)) return undefined;
  const sessions = path.join(runtime.homeOf(process.env, homedir()), runtime.sessionsFolder);
  const expected = runtime.sessionFile(folder ?? workspace, session);
  // A window with several roots keeps its sessions under another name.
  const elsewhere = () =>
    (statOf(sessions) ? readdirSync(sessions) : [])
      .map((name) => path.join(sessions, expected.replace(/^[^/]*/, name)))
      .find(statOf);
  return runtime.agentIn(jsonIn(textIfThere([path.join(sessions, expected)].find(statOf) ?? elsewhere() ?? '') ?? ''));
}
