// scripts/unicode-tables.js writes the module. Each table gives, in base 36, the lengths of the runs of code points
// that lie outside and inside a set, in turn.

/** By short name, such as `Lu`. */
export declare const GENERAL_CATEGORIES: Readonly<Record<string, string>>;
export declare const WORD_CHARACTERS: string;
export declare const CASED_CHARACTERS: string;
