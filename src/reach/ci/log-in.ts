// A job with nothing to log in with cannot run an agent. If its tests or its application start one, that is a stand-in.
import type { Tree } from '../../tree/tree.js';
import { type Closure, type Depth, prefilterOf } from '../prefilter/closure.js';
import { provides, type Signs } from '../prefilter/signs.js';

/** Matches a job that has a secret, a token for a cloud or a model, or a machine that is not GitHub's plain one. */
const MAY_LOG_IN =
  /\bsecrets\b(?!\.github_token)|\bvars\b|id-token|write-all|copilot-requests|models:|api_key|base_url|container:|runs-on:(?! *((ubuntu|windows|macos)-(latest|slim|[\d.]+)(-arm)?$|\nruns-on:))/m;

const isYaml = (path: string) => /\.ya?ml$/.test(path);

const isTest = (path: string) =>
  !isYaml(path) && /(^|\/)(tests?|__tests__|e2e)\/|(^|\/)test[_-][^/]*$|[._-](test|spec)\.\w+$|\.bats$/.test(path);

/** Scripts that lead to more files than this are the application. */
const MOST_TOOLS = 100;

/** Of all that a job may lead to, the part in which a start makes it a run. `permissions` are its workflow's. */
export function codeThatCounts(
  tree: Tree,
  whole: Closure,
  depth: Depth,
  permissions: string[],
  vendors: readonly Signs[],
): Closure {
  const steps = whole.texts.filter(({ path }) => isYaml(path));
  const mayLogIn =
    [...permissions, ...steps.map(({ plain }) => plain)].some((text) => MAY_LOG_IN.test(text)) ||
    provides({ texts: steps }, vendors);
  if (mayLogIn || whole.missing.length > 0) return whole;
  const without = (skips: (path: string) => boolean) => prefilterOf(tree).closureSoFar(steps, depth, { skips });
  const tools = without(isTest);
  if (tools.texts.length <= MOST_TOOLS) return tools;
  const started = new Set(steps.flatMap((text) => prefilterOf(tree).nextAfter(text, depth)).map(({ path }) => path));
  return without((path) => isTest(path) || !started.has(path));
}
