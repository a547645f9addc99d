import { expect, test } from 'vitest';
import { isListParameter } from '@platform/domain/list-parameters';
import { resourceNamed } from '@platform/domain/registry';

test('a list keeps its own URL parameters and drops the rest', () => {
  const own =
    'q=a&page=2&size=10&sort=-date&status=done&date_gte=2026-01-01&lineup.userId=3&view=upcoming&id=1';
  const foreign = 'utm_source=mail&_hsenc=x&_end=1&sort=newest&view=grid&constructor=1&lineup=3&date.x=1';
  const kept = [...new URLSearchParams(`${own}&${foreign}`)].filter(([key, value]) =>
    isListParameter(resourceNamed('bookings'), key, value),
  );
  expect(new URLSearchParams(kept).toString()).toBe(own);
});
