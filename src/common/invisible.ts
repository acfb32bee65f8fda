/** Runs of characters that a model reads and a person cannot see. */
export const INVISIBLE =
  /(?:[\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB\u{E0000}-\u{E007F}]|\p{Variation_Selector}{2,})+/gu;
