// A job with nothing to log in with cannot run an agent. If its tests or its application start one, that is a stand-in.
import type { Closure } from '../prefilter/closure.js';
import { provides, type Signs } from '../prefilter/signs.js';
import { isManifest } from '../prefilter/tasks.js';

/** Matches a job that has a secret, a token for a cloud or a model, or a machine that is not GitHub's plain one. */
const MAY_LOG_IN =
  /\bsecrets\b(?!\.github_token)|\bvars\b|id-token|write-all|copilot-requests|models:|api_key|base_url|container:|runs-on:(?! *((ubuntu|windows|macos)-(latest|slim|[\d.]+)(-arm)?$|\nruns-on:))/m;

export const isYaml = ({ path }: { path: string }): boolean => /\.ya?ml$/.test(path);

/** `job` is all that the job may lead to, and `permissions` are its workflow's. */
export function mayLogIn(job: Closure, permissions: string[], vendors: readonly Signs[]): boolean {
  const steps = job.texts.filter(isYaml);
  const texts = [...permissions, ...steps.map(({ plain }) => plain)];
  return job.missing.length > 0 || texts.some((text) => MAY_LOG_IN.test(text)) || provides({ texts: steps }, vendors);
}

const MOST_TOOLS = 20;

/** Among this many files, most that a script names are what it checks or installs, and not what it starts. */
export const leadsFar = ({ texts }: Closure): boolean =>
  texts.filter((text) => !isYaml(text) && !isManifest(text.path)).length > MOST_TOOLS;
