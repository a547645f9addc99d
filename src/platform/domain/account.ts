import type { Identity } from './ability';
import type { Locale } from './locales';
import type { RecordMeta } from './resource';

/** The resource whose records log in. A module declares it; the platform only refers to it. */
export const ACCOUNTS = 'users';

/** The part of `GET /api/profile` that the frame of every page needs. */
export type Account = RecordMeta &
  Identity & {
    authenticated: true;
    isGranted: boolean;
    needsSecondFactor: boolean;
    /** The modules that the organisation does not use. Here, an open tab learns of a change on its next page. */
    switchedOff: string[];
    name: string;
    language: Locale;
    theme: 'light' | 'dark';
    pictureId: number | null;
  };

/** What `GET /api/installation` tells anyone, signed in or not. */
export interface Installation {
  name: string | null;
  timeZone: string;
  registrationOpen: boolean;
  demo: boolean;
  /** A restored copy that is only being tried: nothing leaves it. */
  rehearsal: boolean;
}
