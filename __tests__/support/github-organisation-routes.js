// The operations that list and describe repositories. `github-organisation.js` holds their state.
import { found, Page, read } from './github-routes.js';

const listing = (hub, repositories, query) =>
  Object.assign(
    new Page(
      repositories.map(({ fields }) => fields),
      query,
    ),
    { headers: hub.listingHeaders },
  );

const isNamed = (hub, login, type) => hub.owner.type === type && login.toLowerCase() === hub.owner.login.toLowerCase();

export const ORGANISATION_ROUTES = {
  'repos/get': read('metadata', ({ fields }) => fields),
  'orgs/get': read('metadata', (hub, { org }) => {
    found(isNamed(hub, org, 'Organization'));
    const total_private_repos = [...hub.repositories.values()].filter(({ fields }) => fields.private).length;
    return { ...hub.owner, ...(hub.rights.administration && { total_private_repos }) };
  }),
  'repos/list-for-org': read('metadata', (hub, { org, ...query }) =>
    listing(hub, found(isNamed(hub, org, 'Organization') && hub.visible), query),
  ),
  // Whatever the token may see, this lists only public repositories.
  'repos/list-for-user': read('metadata', (hub, { username, ...query }) =>
    listing(hub, found(isNamed(hub, username, 'User') && hub.visible.filter(({ fields }) => !fields.private)), query),
  ),
  'repos/list-for-authenticated-user': read('metadata', (hub, query) =>
    listing(
      hub,
      hub.visible.filter(({ fields }) => fields.private || query.visibility !== 'private'),
      query,
    ),
  ),
};
