import { organisationDocument } from '../../report/html/organisation/page.js';
import type { OrganisationReport } from '../../tools/organisation/record.js';
import { pageAssets } from './templates.js';

export const htmlInventory = (report: OrganisationReport): string => organisationDocument(report, pageAssets());
