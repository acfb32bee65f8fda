export * from '../wording/quote.js';
