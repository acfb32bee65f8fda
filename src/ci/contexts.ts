/** Values by names such as `inputs.agent`, in lower case. */
export type Layer = ReadonlyMap<string, string>;

export const layerOf = (context: string, values: readonly (readonly [string, string])[]): Layer =>
  new Map(values.map(([key, value]) => [`${context}.${key}`.toLowerCase(), value]));

/** What the expressions of a step can see. Each step adds a little to what the one before saw, so nothing is copied. */
export class Contexts {
  /** The latest first. */
  constructor(private readonly layers: readonly Layer[]) {}

  get depth(): number {
    return this.layers.length;
  }

  get(name: string): string | undefined {
    for (const layer of this.layers) {
      const value = layer.get(name);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  all(): Layer {
    return new Map(this.layers.toReversed().flatMap((layer) => [...layer]));
  }

  under(layer: Layer): Contexts {
    return layer.size === 0 ? this : new Contexts([layer, ...this.layers]);
  }

  with(context: string, values: readonly (readonly [string, string])[]): Contexts {
    return this.under(layerOf(context, values));
  }
}
