import { describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { refusal } from '@support/payroll';

const app = useApp();
const ARTIST = { date: '2026-10-03', contractType: 'artistic', contributionGroup: 3, days: 1, irpfRate: 2 };

const preview = (values) => app.user.post('/api/payrolls/preview', { ...ARTIST, ...values });

describe('the preview', () => {
  test.each([
    [{ grossCents: 180_00 }, { netCents: 164_61, companyCostCents: 240_03, leftoverCents: 0 }],
    [{ grossCents: 800_00 }, { contributionBaseCents: 428_00, netCents: 755_96, companyCostCents: 942_75 }],
    [{ grossCents: 577_00 }, { companyCostCents: 690_39 }],
    [{ grossCents: 577_01 }, { companyCostCents: 719_76 }],
    [{ companyCostCents: 700_00 }, { grossCents: 577_00, companyCostCents: 690_39, leftoverCents: 9_61 }],
    [
      { contractType: 'permanent', contributionGroup: '5', days: 30, irpfRate: 12, grossCents: 2000_00 },
      { netCents: 1630_00, companyCostCents: 2643_00 },
    ],
  ])('of %j answers %j', async (input, expected) => {
    expect(await preview(input)).toMatchObject({ status: 200, body: expected });
  });

  test.each([
    [{}, { grossCents: 'gross_or_cost' }],
    [{ grossCents: 100_00, companyCostCents: 200_00 }, { grossCents: 'gross_or_cost' }],
    [{ grossCents: -1 }, { grossCents: 'too_small' }],
    [{ grossCents: 10.5 }, { grossCents: 'invalid_value' }],
    [{ grossCents: 1_000_000_01 }, { grossCents: 'too_large' }],
    [{ companyCostCents: 5_00 }, { companyCostCents: 'pay_below_contributions' }],
    [{ grossCents: 100_00, days: 0 }, { days: 'too_small' }],
    [{ grossCents: 100_00, days: 32 }, { days: 'too_large' }],
    [{ grossCents: 100_00, irpfRate: null }, { irpfRate: 'required' }],
    [{ grossCents: 100_00, contributionGroup: 12 }, { contributionGroup: 'invalid_value' }],
    [{ grossCents: 100_00, date: '2024-12-31' }, { date: 'no_rate_table' }],
    [{ grossCents: 100_00, contractType: 'freelance' }, { contractType: 'freelancer_has_no_payslip' }],
  ])('of %j is refused with %j', async (input, errors) => {
    expect(refusal(await preview(input))).toEqual([400, errors]);
  });

  test('is open to any account and to no guest', async () => {
    const body = { ...ARTIST, grossCents: 180_00 };
    expect((await app.partner.post('/api/payrolls/preview', body)).status).toBe(200);
    expect((await app.guest.post('/api/payrolls/preview', body)).status).toBe(401);
    expect((await app.guest.get('/api/payrolls/terms')).status).toBe(401);
  });
});
