export * from '../../wording/terms.js';
