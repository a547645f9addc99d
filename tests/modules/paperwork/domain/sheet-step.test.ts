import { createMongoAbility } from '@casl/ability';
import { expect, test } from 'vitest';
import { checklistOf } from '@modules/paperwork/domain/checklist';

test('a sheet that nobody is asked to confirm is done, and counts no confirmations', () => {
  const date = '2027-02-01';
  const steps = checklistOf({
    booking: { date, status: 'confirmed' },
    ability: createMongoAbility(),
    sheets: { readable: [{ id: 1, date, status: 'published', confirmedBy: [], awaited: [] }], offSheet: [] },
  });
  expect(steps).toMatchObject([{ name: 'sheet', state: 'done', detail: 'sheet_published' }]);
});
