export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Joins the files that each call of `make` gives. */
export const many = (count, make) => Object.assign({}, ...times(count, make));
