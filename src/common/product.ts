import manifest from '../../package.json' with { type: 'json' };

export const PRODUCT = {
  name: manifest.name,
  version: manifest.version,
  homepage: manifest.homepage,
};

export const docsUrl = (page: string): string => `${PRODUCT.homepage}/blob/main/docs/${page}`;
