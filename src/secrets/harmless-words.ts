// Tells by its form alone that a word is no secret: an everyday word, a path or a host.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Subcommands, targets, folders and settings that are too common to be anyone's secret. */
const EVERYDAY_WORDS = setOf(`
  add all api app apply apps assets audit auth bench bin branch build cache cat check checks ci clean client clone close
  cmd comment commit compose config configure console container copy coverage cp create data db debug delete deploy
  deployment deployments describe destroy dev development diff dist doc docs down download dump edit env examples exec
  export false fetch fix fmt format generate get head health help image images import index info infra init inspect
  install internal issue issues json latest lib lint list log login logout logs ls main master merge migrate mod new
  node_modules nodes off on open origin out output package packages patch pkg plan pod pods post pr prod production
  prune public publish pull push put release remove repo repos reset restart review rm run s3 scripts search secret
  secrets serve server service services set setup show spec src staging start status stop sync tag target test tests
  text tidy tmp tools true typecheck uninstall up update upgrade upload upstream users v1 v2 v3 validate vendor verify
  version view watch web workflow yaml dockerfile makefile readme license
`);

const FILE_ENDINGS = setOf(`
  bash bat c cc cfg cjs conf cpp crt cs csproj css csv env go gradle gz h hcl html ini ipynb jar java jks jpg js json
  jsonl jsx key kt lock log md mdx mjs mod mts patch pdf pem php png proto ps1 pub py rb rs scss sh sln sql svelte svg
  swift tar tf tfvars tgz toml ts tsx txt vue whl xml yaml yml zip
`);

export const isEverydayWord = (word: string): boolean =>
  word.split(':').every((part) => EVERYDAY_WORDS.has(part.toLowerCase()));

/** Words joined by marks or by capitals, with no digit. Few keys look like that, though a passphrase may. */
export const isSpeltOut = (name: string): boolean => /^(?:[._-]|(?:[A-Z][a-z])?[a-z]{1,20}(?![a-z]))*$/.test(name);

export const hasFileEnding = (name: string): boolean => FILE_ENDINGS.has(/\.(\w+)$/.exec(name)?.[1] ?? '');

/** It has plain ranges, since a Unicode property is slow to compile and the guard starts anew for each call. */
const PATH_CHARACTERS = /^[a-zA-Z\xc0-\u1fff\u3040-\ud7ff\d_./~@*+[\]-]+$/;

const STARTS_AT_KNOWN_FOLDER =
  /^(?:(?:\.\.?|~|\/(?:bin|dev|etc|home|opt|proc|root|srv|tmp|usr|var|Users))(?:\/|$)|\.[a-z]+\/|[/*]+$)/;

/** A slash alone does not make a path, since keys in base64 have them too. */
export function isPathLike(word: string): boolean {
  const path = word.replaceAll('\\', '/').replace(/^\$(?:HOME|PWD)\//, './');
  if (!PATH_CHARACTERS.test(path)) return false;
  if (STARTS_AT_KNOWN_FOLDER.test(path) || hasFileEnding(path)) return true;
  const names = path.split('/');
  if (names.length === 1) return path.startsWith('.') && isSpeltOut(path);
  // One letter before a slash is more likely an instruction to `sed`.
  return isEverydayWord(names[0] ?? '') || (/^\/?[^/]{2,}\//.test(path) && names.every(isSpeltOut));
}

const HOST =
  /^(?:localhost|\d{1,3}(?:\.\d{1,3}){3}|(?:[a-z\d-]+\.)+(?:com|org|net|io|dev|ai|app|cloud|co|edu|gov|internal|local|test|example))(?::\d{1,5})?$/;

export const isHost = (word: string): boolean => HOST.test(word);
