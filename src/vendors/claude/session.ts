// What a workspace's two files of settings state together.
import { memoize, memoizeWeakly } from '../../common/collections.js';
import type { Hook } from '../../model/launch.js';
import { perStoreAndKey, type Store } from '../../patterns/store.js';
import { Settings } from '../kit/settings.js';
import { type ClaudeFile, SETTINGS_PATH } from './layout.js';
import { type Setup, setupOf } from './permissions/setup.js';

export interface Session {
  /** The file that stands for the session in a report. */
  file: ClaudeFile | undefined;
  settings: Settings;
  setup: Setup;
  /** Hooks as `disableAllHooks` leaves them. */
  switched: (hooks: Hook[]) => Hook[];
}

const sessions = perStoreAndKey((_, shared: ClaudeFile | undefined) =>
  memoize((local: ClaudeFile | undefined): Session => {
    const settings = new Settings([local, shared].flatMap((file) => file?.loaded ?? []));
    const toggle = settings.ifOn('disableAllHooks');
    return {
      file: shared ?? local,
      settings,
      setup: setupOf(settings),
      switched: memoizeWeakly((hooks: Hook[]) =>
        toggle ? hooks.map((hook) => ({ ...hook, enabled: false, toggle })) : hooks,
      ),
    };
  }),
);

/** Commits with the same settings get the same object. */
export const sessionOf = (store: Store, files: readonly ClaudeFile[]): Session =>
  sessions(
    store,
    files.find(({ name }) => name === SETTINGS_PATH),
  )(files.find(({ name }) => name !== SETTINGS_PATH));
