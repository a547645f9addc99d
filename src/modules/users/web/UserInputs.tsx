import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Fields } from '@platform/domain/fields';
import { rolesManagedBy } from '@platform/domain/roles';
import { useFormScope } from '@platform/web/crud/form/form-scope';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { MoreFields } from '@platform/web/crud/form/MoreFields';
import { useAccount } from '@platform/web/runtime';
import { users } from '../resource';

export const USER_SECTIONS = {
  account: ['name', 'surname', 'email', 'username', 'role', 'profileType', 'companyId', 'language'],
  personal: ['birthday', 'phone', 'address', 'postalCode', 'city', 'province', 'country', 'pictureId'],
  fiscal: [
    'dni',
    'cif',
    'socialSecurityNumber',
    'iban',
    'contributionGroup',
    'irpfRate',
    'commissionRate',
    'paysFee',
  ],
  socialSecurity: [
    'sex',
    'nationality',
    'educationLevel',
    'municipalityCode',
    'occupationCode',
    'categoryCode',
    'collectiveCode',
  ],
  professional: ['profession', 'interests', 'curriculumId', 'summary', 'socials', 'inDirectory'],
} as const;

const RARE = ['companyId', 'commissionRate', 'paysFee'];

/** The role's input, offering only the roles that this account may give. */
export const useRoleOverride = (): Fields => ({
  role: { ...users.fields.role, options: rolesManagedBy(useAccount().role) },
});

/** For the user form and the profile alike: each shows those of the fields that it was given. */
export function UserInputs(): ReactNode {
  const { t } = useTranslation();
  const { record } = useFormScope();
  // Whoever has a Social Security number will be asked for the rest.
  const isRegistrable = Boolean(Form.useWatch('socialSecurityNumber') ?? record.socialSecurityNumber);
  const { socialSecurity, ...sections } = USER_SECTIONS;
  return (
    <>
      {Object.entries(sections).map(([section, names]) => (
        <InputGroup
          key={section}
          title={t(`users.sections.${section}`)}
          names={[...names, ...(section === 'account' ? ['invite'] : [])].filter(
            (name) => !RARE.includes(name),
          )}
        />
      ))}
      <MoreFields
        title={t('users.sections.socialSecurity')}
        names={socialSecurity}
        isNeeded={isRegistrable}
      />
      <MoreFields names={RARE} />
    </>
  );
}
