import type { Identity } from '@platform/domain/ability';
import { pickFields } from '@platform/domain/fields';
import type { ApiRecord } from '@platform/domain/resource';
import { users } from '@modules/users/resource';

/** What `GET /api/profile` answers. */
export type Account = ApiRecord<typeof users> & Identity & { authenticated: true; isGranted: boolean };

/** What people change on their own account. The rest is an admin's to set. */
export const PROFILE_FIELDS = {
  ...pickFields(users.fields, [
    'name',
    'surname',
    'username',
    'profileType',
    'pictureId',
    'birthday',
    'phone',
    'language',
    'theme',
    'address',
    'postalCode',
    'city',
    'province',
    'country',
    'dni',
    'cif',
    'socialSecurityNumber',
    'iban',
    'profession',
    'interests',
    'summary',
    'socials',
    'curriculumId',
    'inDirectory',
  ]),
  email: { ...users.fields.email, required: true },
} as const;

/** Whoever changes these can redirect an account's recovery or its pay, so they need the password. */
export const GUARDED_FIELDS = ['email', 'iban'] as const;

/** What the holder of a mailed link may know of it. The first administrator's link has no account. */
export interface LinkState {
  valid: boolean;
  email: string | null;
}

/** What `GET /api/installation` tells anyone, signed in or not. */
export interface Installation {
  name: string | null;
  timeZone: string;
  registrationOpen: boolean;
  demo: boolean;
}
