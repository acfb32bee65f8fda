import type { Fact } from '../common/facts.js';
import type { LaunchName, LaunchSetting } from '../model/launch.js';

export interface SettingEdit extends Pick<LaunchSetting, 'kind' | 'name'> {
  how: 'added' | 'changed' | 'removed';
}

/** What can differ about hooks, servers and their code. */
export type OfLaunches =
  | {
      kind: 'started';
      remote: boolean;
      launches: (LaunchName & { trigger: string | undefined; oldName: string | undefined })[];
    }
  | { kind: 'stopped'; remote: boolean; topic: LaunchName['topic'] }
  | ((
      | {
          kind: 'launch-changed';
          trigger: string | undefined;
          remote: boolean;
          /** Undefined if only settings differ. Secrets are masked. */
          targets: { before: string; after: string } | undefined;
          settings: SettingEdit[];
        }
      | { kind: 'tightened'; usesTls: boolean; droppedScopes: string[] }
      | { kind: 'pinned'; package: string; version: string }
      | { kind: 'pin-moved'; package: string; from: string; version: string }
    ) & {
      launch: LaunchName;
      /** The file whose server now has the name. */
      takenOverIn?: string;
    })
  | {
      kind: 'firing';
      how:
        | 'more'
        | 'less'
        | 'guards-less'
        | 'cached-longer'
        | 'times-out-sooner'
        | 'not-sure'
        | 'in-background'
        | 'in-skill'
        | 'once'
        | 'fails-open'
        | 'needs-folder'
        | 'unconfirmed'
        | 'confirmed';
      command: string;
      /** A tool or a path for which it holds. */
      subject: string;
    }
  | { kind: 'matcher-incomparable'; reason: Fact; guard: boolean }
  | { kind: 'cut-short'; launch: LaunchName; before: string }
  | { kind: 'runner-settings'; path: string; launch: LaunchName; decidesCalls: boolean }
  /** A file or a folder that a guard looks for. `chain` leads from the guard's own file to the test. */
  | {
      kind: 'guard-switch';
      how: 'added' | 'edited' | 'deleted';
      path: string;
      launch: LaunchName;
      chain: readonly string[];
    }
  | { kind: 'guarded' }
  /** `asksInstead` is for a hook that answered permission prompts. */
  | { kind: 'guard-lost'; failure: Fact | undefined; isOwnGuard: boolean; asksInstead: boolean }
  | {
      kind: 'script';
      /** `altered` is a file whose text is the same, but not its mode or its checkout. */
      how: 'added' | 'edited' | 'altered' | 'deleted';
      path: string;
      task: string | undefined;
      /** Undefined for what the policy watches. */
      launch: LaunchName | undefined;
      /** Whether the code can allow or stop a tool call. What the policy watches is taken to. */
      decidesCalls: boolean;
      isStarted: boolean;
      /** The files that lead to it, from the one that holds the command. */
      chain: readonly string[];
    };
