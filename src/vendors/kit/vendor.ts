import { lazy } from '../../common/collections.js';
import type { Layout } from '../../load/layout.js';
import type { VendorModel } from '../../load/vendor.js';
import type { VendorName } from '../../model/model.js';
import type { Vendor } from '../../review/vendor.js';

interface VendorSpec extends VendorName, Pick<Vendor, 'trust'>, Partial<Pick<Vendor, 'lints'>> {
  /** The releases, or the documentation, that the model follows. */
  modelledOn: string;
  layout: Layout;
  model: () => Promise<VendorModel>;
}

/** A vendor with one engine, which bears its id. */
export const vendorOf = ({ modelledOn, model, ...spec }: VendorSpec): Vendor => ({
  lints: () => Promise.resolve([]),
  ...spec,
  engines: [{ name: spec.id, modelledOn }],
  model: lazy(model),
});
