import type { Fields } from './fields';

export const ADDRESS_FIELDS = {
  address: { kind: 'text' },
  postalCode: { kind: 'postalCode' },
  city: { kind: 'text' },
  province: { kind: 'text' },
  country: { kind: 'text', format: 'country' },
} as const satisfies Fields;
