import { modelPath } from '../../model/paths.js';
import { AND_BELOW } from '../../patterns/glob.js';
import type { Language } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';

export const folderAndBelow = (store: Store, folder: string): Language =>
  store.matching(modelPath(folder).replace(/\/$/, ''), AND_BELOW);
