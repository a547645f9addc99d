import { expect, test } from 'vitest';
import { buildAbility } from '@platform/domain/ability';
import { createAccessControlProvider } from '@platform/web/providers/access-control-provider';

test.each([
  ['super_admin', true, true, true],
  ['admin', true, true, true],
  ['editor', true, true, false],
  ['partner', false, false, false],
  ['user', false, false, false],
])(
  'refine is told that %s: is granted %s, creates contracts %s, deletes them %s',
  async (role, ...expected) => {
    const account = { id: 1, role, approved: true, projectIds: [] };
    const provider = createAccessControlProvider(buildAbility(account), account);
    const answers = await Promise.all(
      ['isGranted', 'create', 'delete'].map((action) => provider.can({ resource: 'contracts', action })),
    );
    expect(answers.map(({ can }) => can)).toEqual(expected);
  },
);
