import { lazy } from '../../common/collections.js';
import type { Layout } from '../../load/layout.js';
import type { VendorModel } from '../../load/vendor.js';
import type { VendorName } from '../../model/model.js';
import type { Vendor } from '../../review/vendor.js';

interface VendorSpec extends VendorName, Pick<Vendor, 'trust'> {
  /** The releases, or the documentation, that the model follows. */
  modelledOn: string;
  layout: Layout;
  model: () => Promise<VendorModel>;
}

/** A vendor with one engine, which bears its id, and with no rules of its own. */
export const vendorOf = ({ modelledOn, model, ...spec }: VendorSpec): Vendor => ({
  ...spec,
  engines: [{ name: spec.id, modelledOn }],
  model: lazy(model),
  lints: () => Promise.resolve([]),
});
