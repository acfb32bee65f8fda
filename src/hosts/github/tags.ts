import { memoize } from '../../common/collections.js';
import type { TagsOf } from '../../policy/gate-release.js';
import { type GitHubApi, ifRefused, NOT_VISIBLE } from './api.js';

interface Tag {
  name: string;
  commit: { sha: string };
}

const MOST_TAGS = 1_000;

export const tagsThrough = (api: GitHubApi): TagsOf =>
  memoize(async (repository: string) => {
    const [owner, repo] = repository.split('/');
    const tags = await api.list<Tag>('/tags', { owner, repo }, MOST_TAGS).catch(ifRefused<Tag[]>([], NOT_VISIBLE));
    return new Map(tags.map(({ name, commit }) => [name, commit.sha]));
  });
