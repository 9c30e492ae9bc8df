import type { Runners } from '../runners/formats/runners.js';
import type { SourceStyle } from '../source/style.js';
import type { Caches } from './caches.js';
import type { CanaryStyle } from './canary.js';
import type { Layout } from './layout.js';
import type { Marks } from './marks.js';
import type { NoticeStyle } from './notices.js';
import type { Settings } from './settings.js';

/** All that we know of one language. Each is a folder beside this file, and is listed in all.ts. */
export interface Language extends SourceStyle {
  modules: {
    /** The name of the file that makes its folder a module. */
    manifest: RegExp;
    /** Whether a module's code is built only for a command that is run on it, or a manifest that names it. */
    areSealed: boolean;
  };
  layout: Layout;
  canary: CanaryStyle;
  marks: Marks;
  notices: NoticeStyle;
  settings: Settings;
  runners: Runners;
  caches: Caches;
}
