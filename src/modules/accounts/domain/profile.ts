import { users } from '@modules/users';
import type { Account } from '@platform/domain/account';
import { pickFields } from '@platform/domain/fields';
import type { ApiRecord } from '@platform/domain/resource';

/** What `GET /api/profile` returns. */
export type Profile = ApiRecord<typeof users> & Account;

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
    'notifyBy',
    'address',
    'postalCode',
    'city',
    'province',
    'country',
    'dni',
    'cif',
    'socialSecurityNumber',
    'iban',
    'sex',
    'nationality',
    'educationLevel',
    'municipalityCode',
    'profession',
    'interests',
    'summary',
    'socials',
    'curriculumId',
    'inDirectory',
  ]),
  email: { ...users.fields.email, required: true },
} as const;
