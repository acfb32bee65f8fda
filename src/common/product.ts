import manifest from '../../package.json' with { type: 'json' };

export const PRODUCT = {
  name: manifest.name,
  version: manifest.version,
  /** The repository on the web. It is empty until `npm run set-address` names one. */
  homepage: manifest.homepage,
};
