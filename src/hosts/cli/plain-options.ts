type Allowed = 'any' | readonly string[];

type Options<T extends Record<string, Allowed>> = {
  [Name in keyof T]?: T[Name] extends readonly string[] ? T[Name][number] : string;
};

/** Reads words that are all pairs of `--name value`, with known names and allowed values. Any others give undefined. */
export function plainOptions<T extends Record<string, Allowed>>(words: string[], known: T): Options<T> | undefined {
  const options: Record<string, string> = {};
  for (let index = 0; index < words.length; index += 2) {
    const [name, allowed] = Object.entries(known).find(([name]) => words[index] === `--${name}`) ?? [];
    const value = words[index + 1];
    if (name === undefined || value === undefined) return undefined;
    if (allowed !== 'any' && !allowed?.includes(value)) return undefined;
    options[name] = value;
  }
  return options;
}
