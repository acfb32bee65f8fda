export const yamlParser = { load: () => import('./yaml.js') };
